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
static inline bool is_single(const nonet_value *step) {
    const char *family = nonet_member(step, "family")->text;
    return strcmp(family, "single") == 0 ||
           (strcmp(family, "rule") == 0 && nonet_member(step, "placements")->count == 1 &&
            nonet_member(step, "cells")->count == 1);
}

/* "3. X-wing (3.2): In rows...", in whole lines. Only a grid has room for the candidates. */
void add_step(nonet_buffer *words, const question *asked, const nonet_value *step, size_t number,
              bool with_candidates);

/* Finishes a result, given its `words`, in any format but JSON. */
void add_worded_answer(const question *asked, nonet_buffer *words, bool shows_position);

#endif
