/* What the calls of general.h share with the turns that find each solution. */
#ifndef NONET_SOLVE_GENERAL_SOLVER_H
#define NONET_SOLVE_GENERAL_SOLVER_H

#include "solve/general/general.h"
#include "solve/general/lanes/lanes.h"
#include "solve/general/learner/encode.h"
#include "solve/general/plain/search.h"

typedef enum learner_state { LEARNER_UNUSED, LEARNER_READY, LEARNER_TOO_LARGE } learner_state;

/* When the plain search gets help, in its measure of work. */
typedef struct schedule {
    uint64_t first;     /* its first turn on an anchor; each later one is half as long again */
    uint64_t for_sums;  /* sums are derived after a turn this long, since that takes a while */
    uint64_t for_lanes; /* they join after a turn this long, when the cells have earned weights */
    uint64_t learner_start; /* what it costs to state the problem in clauses */
} schedule;

struct general_solver {
    const nonet_sudoku *sudoku;
    model lowered;
    problem rules;
    schedule turns;
    enum { DERIVED_NOTHING, DERIVED_CLAIMS, DERIVED_ALL } derived;
    nonet_buffer scratch;

    const nonet_stop *stop;
    search boards;
    digit_set start[MAX_CELLS]; /* the digits that the call began with */
    digit_set guide[MAX_CELLS];

    /* The lanes are at work while the search has a mark. */
    lane_search lanes;
    bool has_found; /* a solution since they started, which is then in `found` */
    digit_set found[LANE_CELLS];

    encoding encoded;
    learner_state learning;
};

schedule nonet_plan_turns(const problem *rules);

/* Finds the next solution, which is then in `boards.now.cells`. */
nonet_status nonet_next_solution(general_solver *self);

#endif
