/* Where results go: standard output, or a file that appears whole or not at all. A failed write
 * ends the program with a message, and a signal ends it after a whole line. */
#ifndef NONET_CLI_OUTPUT_H
#define NONET_CLI_OUTPUT_H

#include "system/text.h"

#include <stdbool.h>

/* NULL or "-" is standard output. One output is open at a time. */
void output_open(const char *path);

/* Not buffered: pass many lines at once. For one thread at a time. */
void output_write(const void *bytes, size_t size);

/* Nobody sees the file of -o before it is whole, so its parts may be written in any order. This
 * gives `size` bytes their place, for one thread at a time; or -1 for any other output. Then any
 * thread may write them there. Standard output is never written so, even if it is a file: a reader
 * such as `tail -f` would meet gaps, and a full disk would leave them. */
int64_t output_reserve(size_t size);
void output_write_at(int64_t place, const void *bytes, size_t size);

/* Writes the text and empties it. */
void output_text(nonet_buffer *lines);

/* Puts the file in its place, or drops it and leaves any earlier one as it was. */
void output_commit(void);
void output_abandon(void);

/* Whether results are being written into this open file, whose reader would then never finish. */
bool output_goes_to(int file);

bool output_is_terminal(const char *path);

/* For --help and the like: writes to standard output and exits with success. */
_Noreturn void print_and_exit(nonet_buffer *lines);

#endif
