/* The search of many puzzles at once. Rounds alternate between reasoning, on all lanes in sliced
 * form, and guessing, lane by lane in packed form. */
#ifndef NONET_SOLVE_SLICED_SEARCH_H
#define NONET_SOLVE_SLICED_SEARCH_H

#include "solve/sliced/choose.h"
#include "solve/sliced/lanes.h"

enum { ROUNDS_PER_REVIEW = 64 };

typedef struct {
    propagation state;
    judgement judged;
    lane_searches lanes;
} sliced_workspace;

static void play_round(sliced_workspace *space, const sliced_search *search) {
    lane_searches *lanes = &space->lanes;
    const judgement *judged = &space->judged;
    vector busy = lanes->busy.plane;

    slice(&lanes->boards);
    propagate(&lanes->boards, &space->state);
    judge(&lanes->boards, &space->state, &space->judged);
    if (any_bit(busy & judged->stuck)) {
        choose_cells(&lanes->boards, judged);
    }
    unslice(&lanes->boards);

    guess(lanes, (lane_set){busy & judged->stuck});
    record_solutions(lanes, *search, (lane_set){busy & judged->solved});
    back_up(lanes, busy & (judged->dead | judged->solved));
}

static nonet_status search_sliced(void *workspace, const sliced_search *search) {
    sliced_workspace *space = workspace;
    lane_searches *lanes = &space->lanes;
    memset(&lanes->boards, 0, sizeof lanes->boards);
    lanes->busy.plane = lanes->stacking.plane = splat(0);
    size_t next = 0;
    for (unsigned round = 1;; round++) {
        if (round % ROUNDS_PER_REVIEW == 0 && stop_requested(search->stop)) {
            mark_unfinished(lanes, *search, next);
            return NONET_STOPPED;
        }
        if (next == search->count) {
            review_lanes(lanes, *search, 1);
            share_work(lanes);
        } else {
            if (round % ROUNDS_PER_REVIEW == 0) {
                review_lanes(lanes, *search, ROUNDS_PER_REVIEW);
            }
            next = load_puzzles(lanes, *search, next);
        }
        if (!any_bit(lanes->busy.plane)) {
            return NONET_OK;
        }
        play_round(space, search);
    }
}

#endif
