/* The line that shows how a long run is going. It appears only when standard error is a terminal,
 * and only after a second. Any thread may call these. */
#ifndef NONET_CLI_PROGRESS_H
#define NONET_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

void progress_start(void);
void progress_stop(void);

/* More puzzles are done, and with them `fraction` of the whole; 0 when that is not known. */
void progress_advance(uint64_t puzzles, double fraction);

/* While the user is typing there is nothing to show, and the clock starts again afterwards. */
void progress_wait_for_user(bool waiting);

/* Around any other write to the terminal: the line is wiped, and stays away in between. */
void progress_hide(void);
void progress_unhide(void);

/* Wipes the line from a signal handler. */
void progress_wipe(void);

#endif
