/* Messages and exit statuses. */
#ifndef NONET_CLI_REPORT_H
#define NONET_CLI_REPORT_H

#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* The higher one wins. */
typedef enum {
    STATUS_SUCCESS = 0,
    STATUS_IMPROPER = 1, /* a puzzle had no solution, or several */
    STATUS_TROUBLE = 2,  /* wrong usage, unreadable input, a failed write */
} exit_status;

enum { MOST_NOTES = 20 };

/* For the start of main. A closed standard stream stays unusable, but no file can take its number
 * and so receive what was meant for the stream. */
void reserve_standard_streams(void);

/* For whatever else draws on standard error, and has to make way for each message. */
void around_messages(void (*before)(void), void (*after)(void));

/* What fail calls before it exits. */
void on_failure(void (*clean_up)(void));

/* Writes "nonet: " and the message to standard error, with "?" for each byte of a control character
 * or of broken UTF-8. */
void say(const char *format, ...) PRINTF_LIKE(1);

/* Says the message, cleans up, and exits with STATUS_TROUBLE. */
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);

/* Passes a fresh allocation through, or fails if it is NULL. */
void *allocated(void *memory) __attribute__((returns_nonnull));

/* Messages about single records: the first MOST_NOTES are said, and finish_notes counts the rest.
 * These are for one thread at a time. */
void note(const char *format, ...) PRINTF_LIKE(1);
void count_unsaid_notes(uint64_t count);
void finish_notes(void);

#endif
