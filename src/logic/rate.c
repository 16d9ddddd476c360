/* Rating follows the scale's path exactly, but for one short cut. Up to the XYZ-wing, techniques
 * only help one another, so the position in which they all run dry is the same in any order. Once
 * the rating has reached one of them, its steps need no longer come one at a time. */
#include "base/options.h"
#include "logic/techniques/techniques.h"
#include "logic/workspace.h"

typedef struct rating_run {
    ladder_climb *climb;
    nonet_rating *rating;
    const nonet_grid *puzzle;
    const nonet_candidates *marks;
    int ceiling;
    int hardest; /* of the steps taken, while `er` also counts the step being sought */
    bool has_placed, is_proper;
} rating_run;

/* Techniques that find a solution without assuming that there is just one have proved it. */
static nonet_status check_proper(rating_run *rater) {
    nonet_status verdict = rater->is_proper ? NONET_UNIQUE
                                            : nonet_logic_verdict(rater->puzzle, rater->marks,
                                                                  rater->climb->effort.stop);
    rater->is_proper = verdict == NONET_UNIQUE;
    return verdict;
}

/* Records that the next step rates at least this, and returns whether to go on. */
static nonet_status raise_to(rating_run *rater, int bound) {
    nonet_rating *rating = rater->rating;
    if (bound > rating->er) {
        rating->er = bound;
        rating->technique = "";
    }
    rating->ep = rater->has_placed ? rating->ep : rating->er;
    rating->ed = rater->hardest ? rating->ed : rating->er;
    rating->empty_cells = rater->climb->board.empty_cells;
    if (rating->er > rater->ceiling) {
        return NONET_LIMIT;
    }
    return stop_requested(rater->climb->effort.stop) ? NONET_STOPPED : NONET_OK;
}

static nonet_status find_step(rating_run *rater, int shortcut) {
    ladder_climb *climb = rater->climb;
    for (int row = 0; row < nonet_technique_count; row++) {
        const ladder_row *technique = &nonet_techniques[row];
        if (technique->hints_only || (technique->outdone_at && shortcut >= technique->outdone_at)) {
            continue;
        }
        nonet_status status = NONET_OK;
        if (technique->rating >= FIRST_UNIQUENESS_RATING) {
            status = check_proper(rater);
        }
        if (status == NONET_OK &&
            (technique->rating > rater->rating->er || technique->rating >= FIRST_CHAIN_RATING)) {
            status = raise_to(rater, technique->rating);
        }
        if (status != NONET_OK || nonet_climb_try(climb, row)) {
            return status;
        }
        if (climb->effort.status != NONET_OK) {
            return climb->effort.status;
        }
    }
    return NONET_UNSOLVABLE;
}

static nonet_status take_step(rating_run *rater) {
    const found_step *found = &rater->climb->found;
    nonet_status status = NONET_OK;
    if (found->rating > rater->rating->er) {
        status = raise_to(rater, found->rating);
    }
    if (found->rating > rater->hardest) {
        rater->hardest = found->rating;
        rater->rating->technique = name_of(found);
    }
    rater->has_placed |= found->placed != NONE;
    nonet_apply(&rater->climb->board, found);
    return status;
}

static nonet_status climb_to_the_end(rating_run *rater) {
    logic_board *board = &rater->climb->board;
    nonet_status status = NONET_OK;
    while (status == NONET_OK && board->empty_cells) {
        /* EP depends on the order of the steps up to the first digit. */
        int shortcut = rater->has_placed ? rater->hardest : 0;
        if (shortcut >= 12) {
            nonet_place_singles(board, shortcut >= 15 ? ALL_UNITS : BOXES, shortcut >= 23);
            if (!board->empty_cells) {
                break;
            }
        }
        status = find_step(rater, shortcut);
        if (status == NONET_UNSOLVABLE && rater->is_proper) {
            return raise_to(rater, NONET_RATING_STUCK) == NONET_LIMIT ? NONET_LIMIT : NONET_OK;
        }
        status = status == NONET_OK ? take_step(rater) : status;
    }
    return status;
}

nonet_status nonet_rate(nonet_logic *logic, const nonet_grid *puzzle,
                        const nonet_rate_options *options, const nonet_rating **rating) {
    if (rating) {
        *rating = NULL;
    }
    nonet_rate_options chosen;
    if (!copy_options(&chosen, sizeof chosen, options,
                      SIZE_THROUGH(nonet_rate_options, known_proper)) ||
        !logic || !rating || chosen.ceiling < 0 || !marked_grid_is_valid(puzzle, chosen.marks)) {
        return NONET_INVALID;
    }
    nonet_logic_begin(logic, chosen.stop, false);
    if (!nonet_climb_start(&logic->climb, puzzle, chosen.marks)) {
        return NONET_UNSOLVABLE;
    }
    rating_run rater = {.climb = &logic->climb,
                        .rating = &logic->rating,
                        .puzzle = puzzle,
                        .marks = chosen.marks,
                        .ceiling = chosen.ceiling ? chosen.ceiling : INT32_MAX,
                        .is_proper = chosen.known_proper};
    logic->rating = (nonet_rating){.technique = "", .lower_bound = true};
    *rating = &logic->rating;
    nonet_status status = climb_to_the_end(&rater);
    bool cut_short = status == NONET_LIMIT || status == NONET_STOPPED;
    nonet_status verdict = cut_short ? check_proper(&rater) : status;
    if (verdict != NONET_OK && verdict != NONET_STOPPED) {
        *rating = NULL;
        return verdict;
    }
    logic->rating.lower_bound = cut_short;
    logic->rating.empty_cells = logic->climb.board.empty_cells;
    return verdict == NONET_STOPPED ? verdict : status;
}
