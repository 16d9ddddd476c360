/* What a command is given for each result, and the pieces that it writes the result from. */
#ifndef NONET_CLI_QUESTION_H
#define NONET_CLI_QUESTION_H

#include "pipeline/keep.h"
#include "pipeline/pipeline.h"
#include "system/timeout.h"

typedef struct question question;
typedef void result_writer(const question *asked);

/* How a verb's results are written. JSON is the library's, and CSV follows from the columns. */
typedef struct {
    const char *columns;      /* the CSV header, of names that add_column knows */
    const char *json_members; /* those that are not columns too, with commas between */
    const char *invalid_row;  /* optional: the CSV row of a record that cannot be read */
    bool makes_puzzle;        /* the column "puzzle" is the new one, not the one asked about */
    bool keeps_marks;         /* a puzzle whose answer has `candidates` is written as those */

    /* Each is optional, and leaves out the last line break. By default a line or a board is the
     * result's puzzle, and its status if that is not `unique`. */
    result_writer *line, *board, *csv;
} result_forms;

/* One result, and where it goes. */
struct question {
    const nonet_result *result;
    const char *source; /* the name of its input */

    const arguments *arguments;
    const result_forms *forms;
    void *settings;       /* the job's */
    field_keeper *keeper; /* NULL without --keep */
    reply *reply;
    nonet_buffer *out; /* the reply's text */
    time_limit timer;
    double
        started; /* for a listener that tells progress: seconds_now() at the start of the record */
};

/* Writes the result in the format that was asked for, after any kept fields. */
void add_result(const question *asked);

/* For the last result of a verb whose listener has written the others. */
void add_if_invalid(const question *asked);

/* A member of the result's JSON. */
const nonet_value *member(const question *asked, const char *name);

/* Writes text in which "{name}" stands for a column, or for "-" if that has no value.
 * "{ratings}" is ER/EP/ED. */
void add_template(const question *asked, const char *text);

/* For the formats `grid` and `sheet`. With `digits`, such as a solution, those are shown, and the
 * givens among them are set apart. */
void add_rows(nonet_buffer *out, const arguments *parsed, const nonet_sudoku *sudoku,
              const uint8_t *digits);

/* Ends a line with a tab and the status, or a board with "# " and the status, unless it is
 * `unique`. */
void add_unusual_status(const question *asked);

/* Adds a message that starts with the puzzle's file and line. */
void note_puzzle(const question *asked, const char *format, ...) PRINTF_LIKE(2);

#endif
