#include "answer/verbs/solving.h"

#include "rules/rule.h"
#include "solve/solve.h"

bool nonet_solve_queue(nonet_request *self) {
    queue *waiting = &self->queue;
    size_t count = waiting->count;
    uint8_t *verdicts = buffer_refill(&waiting->verdicts, count);
    nonet_grid *solutions = buffer_refill(&waiting->solutions, count * sizeof *solutions);
    nonet_batch *batch = nonet_batch_of(self);
    if (!verdicts || !solutions || !batch) {
        return false;
    }
    if (!waiting->has_marks) {
        nonet_batch_solve(batch, buffer_items(&waiting->grids), count, self->stop, solutions,
                          verdicts);
        return true;
    }
    const nonet_candidates *marks = nonet_queue_marks(waiting, &self->queued);
    if (marks) {
        nonet_batch_solve_candidates(batch, marks, count, self->stop, solutions, verdicts);
    }
    return marks != NULL;
}

static nonet_status solve_givens(nonet_request *self, const nonet_sudoku *sudoku) {
    return nonet_solve_until(classic_grid(sudoku->givens), self->stop,
                             (nonet_grid *)self->solution);
}

nonet_status nonet_solve_alone(nonet_request *self, const nonet_sudoku *sudoku) {
    if (!is_classic(sudoku)) {
        nonet_status status = nonet_load_general(self, sudoku);
        return status == NONET_OK
                   ? nonet_general_solve(self->general, NULL, self->stop, self->solution, NULL)
                   : status;
    }
    nonet_candidates marks;
    return classic_marks(sudoku, &marks)
               ? nonet_solve_candidates_until(&marks, self->stop, (nonet_grid *)self->solution)
               : solve_givens(self, sudoku);
}

nonet_status nonet_solve_givens_first(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_status verdict =
        is_classic(sudoku) && sudoku->has_marks ? solve_givens(self, sudoku) : NONET_MULTIPLE;
    return verdict == NONET_MULTIPLE ? nonet_solve_alone(self, sudoku) : verdict;
}

bool nonet_is_same_puzzle(const nonet_sudoku *one, const nonet_sudoku *other) {
    size_t cells = one->cell_count;
    return nonet_same_rules(one, other) && one->has_marks == other->has_marks &&
           one->is_settled == other->is_settled && memcmp(one->givens, other->givens, cells) == 0 &&
           memcmp(one->marks, other->marks, one->has_marks * cells * sizeof(digit_set)) == 0;
}
