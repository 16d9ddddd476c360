/* Lets a signal end the program only between writes, and after cleaning up. */
#ifndef NONET_CLI_SIGNALS_H
#define NONET_CLI_SIGNALS_H

#include <stdbool.h>

/* Both leave alone a signal that is ignored, as under nohup, or that has a handler. The first is
 * for those by which people stop a program. The second takes over a hundred system calls. */
void catch_usual_signals(void);
void catch_all_signals(void (*before_dying)(void));

/* Between these two, a signal waits. */
void hold_signals(void);
void release_signals(void);
bool signal_is_waiting(void);

void die_by(int number);

#endif
