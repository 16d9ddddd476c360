/* The records that wait for a request's answers. Classic givens lie side by side, as the batch
 * solver takes them, and whatever else a record holds lies apart. */
#ifndef NONET_ANSWER_REQUEST_QUEUE_H
#define NONET_ANSWER_REQUEST_QUEUE_H

#include "rules/sudoku.h"

typedef struct queue {
    nonet_buffer grids; /* out of range for a record that is no classic puzzle */
    nonet_buffer places;
    nonet_buffer extras;
    size_t count, next;
    size_t prepared; /* the first so many have been worked on side by side */
    bool has_classic;
    bool has_marks; /* some classic puzzle has */

    nonet_buffer marks;               /* of nonet_queue_marks */
    nonet_buffer verdicts, solutions; /* of nonet_solve_queue */

    nonet_record record; /* the one taken last */
    nonet_buffer fields;
} queue;

void nonet_clear_queue(queue *self);
void nonet_release_queue(queue *self);

/* Both leave the queue as it was when memory runs out, and return false. */
bool nonet_queue_add(queue *self, const nonet_record *record);
bool nonet_queue_add_grids(queue *self, const nonet_grid *grids, size_t count, uint64_t first_line);

/* Reads the record at an index, with its puzzle into `sudoku`. NULL when memory runs out. */
const nonet_record *nonet_queue_get(queue *self, size_t index, nonet_sudoku *sudoku);

/* The candidates of every record, for a queue that `has_marks`. `sudoku` is scratch. */
const nonet_candidates *nonet_queue_marks(queue *self, nonet_sudoku *sudoku);

#endif
