/* The search of many puzzles at once. Rounds alternate between reasoning, on all lanes in sliced
 * form, and stacking and fetching boards, lane by lane in packed form. */
#ifndef NONET_SOLVE_SLICED_SEARCH_H
#define NONET_SOLVE_SLICED_SEARCH_H

#include "solve/sliced/choose.h"
#include "solve/sliced/guess.h"
#include "solve/sliced/lanes.h"
#include "solve/sliced/sieve.h"
#include "solve/sliced/solutions.h"
#include "solve/sliced/swaps.h"

enum { ROUNDS_PER_REVIEW = 64, SIFTS_PER_POLL = 64 };

typedef struct {
    judgement judged;
    cell_choice choice;
    sieve sieve;
    solved_boards solved;
    lane_searches lanes;
} sliced_workspace;

/* More passes than this are wasted on lanes that have finished. */
static void propagate(lane_boards *boards, vector busy) {
    start_propagation(boards);
    make_pass(boards);
    place_naked_singles(boards);
    make_pass(boards);
    if (2 * count_lanes(busy & boards->changing) > count_lanes(busy)) {
        place_naked_singles(boards);
        make_pass(boards);
    }
    finish_propagation(boards);
}

STEP void keep_solved(sliced_workspace *space, const sliced_search *search, lane_set solved) {
    FOR_EACH_LANE(lane, solved) {
        add_solved(&space->solved, search, board_of(&space->lanes, lane),
                   space->lanes.puzzle[lane]->index);
    }
}

static void play_round(sliced_workspace *space, const sliced_search *search) {
    lane_searches *lanes = &space->lanes;
    lane_boards *boards = &lanes->boards;
    judgement *judged = &space->judged;
    vector busy = lanes->busy.plane;

    slice_lanes(lanes);
    propagate(boards, busy);
    judge(boards, busy, judged);
    swaps swapping = lanes->has_repeats ? find_swaps(boards, judged) : (swaps){0};
    if (any_bit(judged->stuck & ~swapping.last)) {
        choose_cells(boards, judged, &space->choice);
        note_guesses(boards, judged->stuck, space->choice.cells);
    }
    unslice(boards);

    stack_guesses(lanes, (lane_set){judged->stuck & ~swapping.all});
    double_solutions(lanes, (lane_set){swapping.all});
    if (wants_solutions(search)) {
        keep_solved(space, search, (lane_set){judged->solved});
    }
    count_solutions(lanes, *search, (lane_set){judged->solved | swapping.last});
    back_up(lanes, or3(judged->dead, judged->solved, swapping.last));
}

/* Gives idle lanes the boards that the sieve has left. */
STEP void load_undecided(lane_searches *lanes, sieve *from, const sliced_search *search) {
    lane_set idle = {~lanes->busy.plane};
    FOR_EACH_LANE(lane, idle) {
        if (from->waiting == 0) {
            return;
        }
        unsigned sifted = from->undecided[--from->waiting];
        copy_board(board_of(lanes, lane), packed_lane(from->boards.rows, sifted));
        start_puzzle(lanes, search, lane, from->first + sifted);
    }
}

/* Sifts the puzzles from `*next` on until the lanes are full. Returns false if it is stopped. */
static bool fill_lanes(sliced_workspace *space, const sliced_search *search, size_t *next) {
    for (unsigned sifts = 1;; sifts++) {
        load_undecided(&space->lanes, &space->sieve, search);
        if (*next == search->count || !any_bit(~space->lanes.busy.plane)) {
            return true;
        }
        if (sifts % SIFTS_PER_POLL == 0 && stop_requested(search->stop)) {
            return false;
        }
        *next = sift(&space->sieve, search, *next);
    }
}

static nonet_status play_rounds(sliced_workspace *space, const sliced_search *search) {
    lane_searches *lanes = &space->lanes;
    size_t next = 0;
    for (unsigned round = 1;; round++) {
        bool is_due = round % ROUNDS_PER_REVIEW == 0;
        if ((is_due && stop_requested(search->stop)) || !fill_lanes(space, search, &next)) {
            mark_unfinished(lanes, *search, next);
            return NONET_STOPPED;
        }
        if (next == search->count && space->sieve.waiting == 0) {
            review_lanes(lanes, *search, 1);
            share_work(lanes, search->puzzles);
            if (!any_bit(lanes->busy.plane)) {
                return NONET_OK;
            }
        } else if (is_due) {
            review_lanes(lanes, *search, ROUNDS_PER_REVIEW);
        }
        play_round(space, search);
    }
}

static nonet_status search_sliced(void *workspace, const sliced_search *search) {
    sliced_workspace *space = workspace;
    clear_lanes(&space->lanes, search->puzzles);
    clear_solved(&space->solved);
    space->sieve.waiting = 0;
    nonet_status status = play_rounds(space, search);
    if (wants_solutions(search)) {
        write_solved(&space->solved, search);
    }
    return status;
}

#endif
