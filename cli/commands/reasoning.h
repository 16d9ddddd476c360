/* What the commands that reason have in common. */
#ifndef NONET_CLI_REASONING_H
#define NONET_CLI_REASONING_H

#include "pipeline/answer.h"

static const option position_option = {
    "position", 0, "GRID", .help = "your digits or pencil marks so far, typed or in a file"};

/* Answers every puzzle from where --position says, with `add_words` for any format but JSON. */
int answer_in_words(arguments *parsed, const char *columns, result_writer *add_words,
                    void *settings);

/* Such a step can be followed without candidates, as can a rule that fills one cell by itself. */
static inline bool is_single(const nonet_step *step) {
    return step->family == NONET_FAMILY_SINGLE ||
           (step->family == NONET_FAMILY_RULE && step->placement_count == 1 &&
            step->cell_count == 1);
}

/* The few words that stand for the long proof of a hint's step, counted from 1; or NULL. */
static inline const char *brief_of(const nonet_hint *hint, size_t number) {
    return hint && hint->briefs ? hint->briefs[number - 1] : NULL;
}

/* A step of the result, counted from 1, as "3. X-wing (3.2): In rows...", in whole lines. Only a
 * grid has room for the candidates. */
void add_step(nonet_buffer *words, const question *asked, size_t number, bool with_candidates);

/* Finishes a result, given its `words`, in any format but JSON. */
void add_worded_answer(const question *asked, nonet_buffer *words, bool shows_position);

#endif
