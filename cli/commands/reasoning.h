/* What rate, hint and explain have in common. */
#ifndef NONET_CLI_REASONING_H
#define NONET_CLI_REASONING_H

#include "shared/answer.h"

void *create_logic(const void *settings);
void free_logic(void *workspace);

option timeout_option(double *seconds);

/* Limits the time spent on one puzzle, and on a terminal tells how a long rating is going. */
typedef struct {
    nonet_stop stop;
    const question *asked;
    const nonet_rating *rating; /* optional */
    double seconds, started, next_report;
} patience;

/* `seconds` is 0 for no limit. */
const nonet_stop *start_patience(patience *self, const question *asked, double seconds);

/* Pencil marks that leave a cell with nothing, which the library would take as no marks. */
bool has_dead_cell(const question *asked);

/* Deals with any status but NONET_OK: the messages and the exit status. Returns its word in the
 * output: "unique", "multiple", "unsolvable", "timeout" or "stuck". */
const char *report_status(const question *asked, nonet_status status);

/* 72 as "7.2". */
void add_tenths(text *out, int tenths);

/* "3. X-wing (3.2): In rows...", in whole lines. */
void add_step_words(text *out, const nonet_step *step, size_t number, bool fold);
void add_step_json(text *out, const nonet_step *step);

/* Finishes the answer to one puzzle, given its `words`, in any format but JSON. */
void add_worded_answer(const question *asked, const nonet_grid *shown, nonet_status status,
                       text *words);

#endif
