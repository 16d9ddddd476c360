/* What the commands that reason have in common. */
#ifndef NONET_CLI_REASONING_H
#define NONET_CLI_REASONING_H

#include "pipeline/answer.h"

void *create_logic(const void *settings);
void free_logic(void *workspace);

/* "3. X-wing (3.2): In rows...", in whole lines. Only a grid has room for the candidates. */
void add_step(nonet_buffer *out, output_format format, const nonet_step *step, size_t number,
              bool with_candidates);

/* Finishes the answer to one puzzle, given its `words`, in any format but JSON. A grid shows
 * the givens, or `shown` if that is not NULL. */
void add_worded_answer(const question *asked, const nonet_grid *shown, nonet_status status,
                       nonet_buffer *words);

#endif
