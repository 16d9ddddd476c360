/* Messages and exit statuses. */
#ifndef NONET_CLI_REPORT_H
#define NONET_CLI_REPORT_H

#include "shared/text.h"

/* The higher one wins. */
typedef enum {
    STATUS_SUCCESS = 0,
    STATUS_IMPROPER = 1, /* a puzzle had no solution, or several */
    STATUS_TROUBLE = 2,  /* wrong usage, unreadable input, a failed write */
} exit_status;

enum { MOST_NOTES = 20 };

/* Writes "nonet: " and the message to standard error, without its control characters. */
void say(const char *format, ...) PRINTF_LIKE(1);

/* Says the message, discards any unfinished output file, and exits with STATUS_TROUBLE. */
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);

/* Passes a fresh allocation through, or fails if it is NULL. */
void *allocated(void *memory) __attribute__((returns_nonnull));

/* Messages about single records: the first MOST_NOTES are said, and finish_notes counts the rest.
 * These are for one thread at a time. */
void note(const char *format, ...) PRINTF_LIKE(1);
void count_unsaid_notes(uint64_t count);
void finish_notes(void);

#endif
