// The peer's field operations, each on a pair of elements that library.c keeps.
#ifndef PEER_LIBRARY_H
#define PEER_LIBRARY_H

void driver_field_set(const unsigned char first[32], const unsigned char second[32]);
void driver_field_mul(void);
void driver_field_sqr(void);
void driver_field_inv(void);

#endif
