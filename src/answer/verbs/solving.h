/* What the verbs that need a puzzle's solution have in common. */
#ifndef NONET_ANSWER_VERBS_SOLVING_H
#define NONET_ANSWER_VERBS_SOLVING_H

#include "answer/verbs/verbs.h"

/* A verb's `prepare`: solves the classic puzzles of the queue side by side. */
bool nonet_solve_queue(nonet_request *self);

/* What that found of the puzzle in hand. NULL unless it reached a verdict. */
static inline const uint8_t *prepared_solution(const nonet_request *self, nonet_status *verdict) {
    const queue *solved = &self->queue;
    *verdict = is_prepared(self) ? (uint8_t)solved->verdicts.bytes[solved->next] : NONET_STOPPED;
    return *verdict <= NONET_MULTIPLE
               ? ((const nonet_grid *)buffer_items(&solved->solutions))[solved->next].cells
               : NULL;
}

/* Each returns the verdict on one puzzle, and leaves any solution in the request's `solution`. In
 * the second, a classic puzzle's pencil marks count only if its givens have several solutions. */
nonet_status nonet_solve_alone(nonet_request *self, const nonet_sudoku *sudoku);
nonet_status nonet_solve_givens_first(nonet_request *self, const nonet_sudoku *sudoku);

/* Whether they have the same rules, givens and pencil marks. */
bool nonet_is_same_puzzle(const nonet_sudoku *one, const nonet_sudoku *other);

#endif
