/* What the answers need of collections, beyond nonet.h. */
#ifndef NONET_COLLECTION_COLLECTION_H
#define NONET_COLLECTION_COLLECTION_H

#include "solve/general/general.h"

size_t nonet_set_size(const nonet_set *set);

/* Moves and renames each cell's candidates as nonet_shuffle does a grid's digits. */
nonet_status nonet_shuffle_candidates(const nonet_candidates *candidates,
                                      const nonet_shuffle_options *options,
                                      nonet_candidates *result);

/* As nonet_minimize, in place, for a puzzle of any size and rules that the solver has loaded. Its
 * rules and pencil marks stay. */
nonet_status nonet_minimize_sudoku(general_solver *solver, nonet_sudoku *sudoku, uint64_t seed,
                                   const nonet_stop *stop);

/* Appends bytes that are the same for two puzzles exactly when one repeats the other. */
void nonet_add_puzzle_key(nonet_buffer *key, const nonet_sudoku *sudoku);

/* As nonet_set_add, for any bytes. They are numbered among the grids. */
nonet_status nonet_set_add_key(nonet_set *set, const nonet_buffer *key, size_t *number);

/* Whether such bytes have been added, and if so, their number. */
bool nonet_set_find_key(const nonet_set *set, const nonet_buffer *key, size_t *number);

/* "quarter", "rotational", "mirror", "diagonal" or "none", for the filled cells of any grid. */
const char *nonet_symmetry_name(int size, const uint8_t *digits);

#endif
