/* The searches from pencil marks: a set of digits for each cell in place of givens. Each does what
 * its namesake in nonet.h does, and finds only the solutions that lie within the sets. */
#ifndef NONET_SOLVE_SOLVE_H
#define NONET_SOLVE_SOLVE_H

#include <nonet.h>

/* For the hardest marks, this borrows a nonet_batch if there is memory for one. */
nonet_status nonet_solve_candidates_until(const nonet_candidates *puzzle, const nonet_stop *stop,
                                          nonet_grid *solution);

nonet_status nonet_count_candidates(const nonet_candidates *puzzle, uint64_t limit,
                                    const nonet_stop *stop, uint64_t *count);
nonet_status nonet_enumerate_candidates(const nonet_candidates *puzzle, nonet_visitor *visit,
                                        void *context, const nonet_stop *stop);
nonet_status nonet_batch_solve_candidates(nonet_batch *batch, const nonet_candidates *puzzles,
                                          size_t count, const nonet_stop *stop,
                                          nonet_grid *solutions, uint8_t *verdicts);
nonet_status nonet_batch_count_candidates(nonet_batch *batch, const nonet_candidates *puzzles,
                                          size_t count, uint64_t limit, const nonet_stop *stop,
                                          uint64_t *counts);

#endif
