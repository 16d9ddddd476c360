/* Words and pictures for alternating chains. */
#ifndef NONET_LOGIC_AIC_WORDING_H
#define NONET_LOGIC_AIC_WORDING_H

#include "logic/aic/argument.h"
#include "logic/steps/draft.h"

/* "r1c2 must be 5.", or what the step removes. */
void nonet_write_conclusion(nonet_buffer *text, const found_step *step);

/* Appends a line in Eureka notation for each branch that has a link. */
void nonet_write_eureka(nonet_buffer *text, const logic_board *board, const aic_argument *argument);

step_describer nonet_describe_aic;

/* Notes that the step relies on a constraint having no more candidates than now. */
static inline void need_constraint(step_draft *draft, int constraint) {
    if (is_cell_constraint(constraint)) {
        nonet_need_gone(draft, just(constraint_cell(constraint)), ALL_DIGITS);
    } else {
        nonet_need_gone(draft, cells_of(constraint_unit(constraint)),
                        1u << constraint_digit(constraint));
    }
}

#endif
