/* Work on all the units of a classic board at once, compiled for each width of vector. */
#ifndef NONET_LOGIC_BOARD_SCANS_H
#define NONET_LOGIC_BOARD_SCANS_H

#include "logic/board/guide.h"

enum { POINTING = 1, CLAIMING = 2, LEAVING_BOX_SINGLE = 4 };

typedef struct board_scans {
    /* nonet_board_load with every candidate allowed. */
    bool (*load)(logic_board *board, const nonet_grid *grid);

    /* Places, in any order, singles in BOXES or in ALL_UNITS, and naked ones if asked, until none
     * is left. */
    void (*place_singles)(logic_board *board, unit_set units, bool naked);

    /* The units that may have a hidden pair which removes something, or leaves a single. */
    unit_set (*units_with_hidden_pairs)(const logic_board *board, bool direct);

    /* The digits that may have intersections of some kinds. */
    unsigned (*intersecting_digits)(const logic_board *board, unsigned kinds);

    /* Takes all the intersections of some kinds at once. False if there is none. */
    bool (*take_intersections)(logic_board *board, unsigned kinds);

    /* The units that have a subset, and the digits that have a fish, which removes something. */
    board_changes (*find_subsets)(const logic_board *board, const solution_guide *guide);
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
