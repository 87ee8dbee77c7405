#ifndef LX7_CONSOLE_H
#define LX7_CONSOLE_H

void lx7_console_init(void);

#endif
