/* Work on all the units of a classic board at once, compiled for each width of vector. */
#ifndef NONET_LOGIC_BOARD_SCANS_H
#define NONET_LOGIC_BOARD_SCANS_H

#include "logic/board/board.h"

typedef struct board_scans {
    /* nonet_board_load with every candidate allowed. */
    bool (*load)(logic_board *board, const nonet_grid *grid);

    /* Places, in any order, singles in the given units, and naked ones if asked, until none is
     * left. */
    void (*place_singles)(logic_board *board, unit_set units, bool naked);

    /* The units in which two digits have the same two places. */
    unit_set (*units_with_twins)(const logic_board *board);

    /* Those of some digits that may have pointing, or claiming. */
    unsigned (*intersecting_digits)(const logic_board *board, unsigned digits, bool pointing);
} board_scans;

extern const board_scans nonet_portable_scans, nonet_avx2_scans;

static inline const board_scans *best_scans(void) {
#ifdef __x86_64__
    if (nonet_kernel_name(NONET_KERNEL_AVX2)) {
        return &nonet_avx2_scans;
    }
#endif
    return &nonet_portable_scans;
}

static inline void place_singles(logic_board *board, unit_set units, bool naked) {
    best_scans()->place_singles(board, units, naked);
}

#endif
