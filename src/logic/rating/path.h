/* Finds one step after another, each by the first rung of the rating scale that applies. */
#ifndef NONET_LOGIC_RATING_PATH_H
#define NONET_LOGIC_RATING_PATH_H

#include "logic/board/guide.h"
#include "logic/rating/scale.h"

/* A position on its way to the solution. */
typedef struct solving_path {
    logic_board board;
    board_changes unseen[RUNGS];
    cell_set lone_marks;
    solution_guide guide;
    board_changes subsets; /* where there are any, which the guide can tell for all sizes at once */
    search_control control;
    found_step found;
    int rungs_tried; /* the later ones have seen nothing, so no changes are kept for them */
    bool in_order;   /* set by a caller that tries a rung only when the simpler ones have failed */
    bool is_guided, knows_subsets;
    nonet_grid solution; /* to check steps against; empty if unknown, or under NDEBUG */
} solving_path;

/* `allowed` is as for nonet_board_load. Returns false when two digits clash. */
bool nonet_path_start(solving_path *path, const nonet_grid *grid, const nonet_candidates *allowed);

/* Tries one rung of the scale, and leaves what it finds in `found`. */
bool nonet_path_try(solving_path *path, int number);

/* Finds the next step. NONET_LIMIT means that there is none. */
nonet_status nonet_path_next(solving_path *path, bool for_hint);

/* Applies `found` to the path's board. */
void nonet_path_apply(solving_path *path);

/* Whether every cell still has its digit of `solution`, placed or as a candidate. */
bool nonet_path_keeps_solution(const solving_path *path);

#endif
