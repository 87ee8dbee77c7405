#ifndef MSECP_LIBC_STRING_H
#define MSECP_LIBC_STRING_H

#include <stddef.h>

void *memcpy(void *to, const void *from, size_t length);
void *memmove(void *to, const void *from, size_t length);
void *memset(void *to, int value, size_t length);
int memcmp(const void *a, const void *b, size_t length);
void *memchr(const void *bytes, int value, size_t length);
size_t strlen(const char *text);
int strcmp(const char *a, const char *b);
int strncmp(const char *a, const char *b, size_t limit);
char *strcpy(char *to, const char *from);
char *strchr(const char *text, int character);
size_t strspn(const char *text, const char *set);
size_t strcspn(const char *text, const char *set);

#endif
