/* A pipe of a thread's own. Linux moves bytes into it from another pipe without copying them, so a
 * thread needs only a moment's turn at the input, and copies them out while others take theirs. */
#ifndef NONET_CLI_RELAY_H
#define NONET_CLI_RELAY_H

#include <stdbool.h>
#include <stddef.h>

/* Zero is one that is not open yet. */
typedef struct {
    int ends[2];
    bool is_tried, is_open;
    size_t held;
} relay;

/* With room for a whole chunk, the two ends of a pipe need not take turns. A user has only so much
 * such room, so ask only when much is passing. Any other kind of file stays as it is. */
void widen_pipe(int file);

/* Moves up to `size` bytes that have arrived. It moves none where the system cannot. */
size_t relay_take(relay *self, int file, size_t size);

/* Copies out the next `size` of the bytes that it holds. */
void relay_give(relay *self, char *bytes, size_t size);

void relay_close(relay *self);

#endif
