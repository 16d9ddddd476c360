/* Digging turns a full grid into a puzzle. It visits each symmetric group of cells once, in a
 * random order, and empties it if the puzzle keeps a single solution. */
#ifndef NONET_GENERATE_DIG_H
#define NONET_GENERATE_DIG_H

#include "generate/givens.h"
#include "generate/random.h"

enum { MOST_DIGS = 2048, LARGEST_GROUP = 4 };

typedef struct {
    int count;
    uint8_t sizes[CELLS];
    uint8_t cells[CELLS][LARGEST_GROUP];
} cell_groups;

/* One grid on its way to a puzzle. */
typedef struct {
    nonet_grid solution;
    given_cells given;
    uint8_t order[CELLS]; /* of the groups */
    uint8_t visited, givens;
    uint8_t fewest_givens;             /* digging ends at this many givens or fewer */
    const nonet_grid *protected_cells; /* optional: its filled cells stay given */
} dig;

/* Many digs, whose tests of uniqueness run side by side in the batch solver. */
typedef struct {
    nonet_batch *batch;
    cell_groups groups;
    int count;
    dig digs[MOST_DIGS];
    uint16_t testing[MOST_DIGS]; /* the dig that each trial belongs to */
    nonet_grid trials[MOST_DIGS];
    uint64_t solutions[MOST_DIGS];
} dig_wave;

void nonet_group_cells(nonet_symmetry symmetry, cell_groups *groups);

/* Adds a dig of a full grid, which ends early at `fewest_givens` givens. */
void nonet_add_dig(dig_wave *wave, const nonet_grid *solution, random_stream *stream,
                   int fewest_givens);

/* Digs them all to their ends. */
nonet_status nonet_dig_all(dig_wave *wave, const nonet_stop *stop);

nonet_grid nonet_dug_puzzle(const dig *finished);

#endif
