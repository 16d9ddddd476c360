/* Rating follows the scale's path exactly, but for two short cuts. Up to the XYZ-wing, techniques
 * only help one another, so the position in which they all run dry is the same in any order. Once
 * the rating has reached one of them, its steps need no longer come one at a time. The other is
 * try_to_finish. */
#include "base/options.h"
#include "logic/board/scans.h"
#include "logic/calls/workspace.h"
#include "logic/guided/guided.h"

#include <assert.h>

typedef struct rating_run {
    solving_path *path;
    nonet_rating *rating;
    const nonet_candidates *allowed;
    int ceiling;
    int hardest;         /* of the steps taken, while `er` also counts the step being sought */
    int tried_to_finish; /* with chains up to this rating */
    bool has_placed, is_proper, wants_guide;
} rating_run;

/* Checks that there is one solution, which then guides the searches. For that it is found even if
 * the caller vouches for the puzzle. The digits placed so far are in every solution. */
static nonet_status solve_for_guide(rating_run *run, const nonet_stop *stop) {
    solving_path *path = run->path;
    nonet_grid solution;
    nonet_status verdict = nonet_logic_solve(&path->board.grid, run->allowed, stop, &solution);
    run->wants_guide = false;
    if (verdict == NONET_UNIQUE) {
        nonet_guide_load(&path->guide, &solution);
        run->is_proper = path->is_guided = true;
    }
    return run->is_proper && verdict != NONET_STOPPED ? NONET_OK : verdict;
}

/* Records that the next step rates at least this, and returns whether to go on. */
static nonet_status raise_to(rating_run *run, int bound) {
    nonet_rating *rating = run->rating;
    if (bound > rating->er) {
        rating->er = bound;
        rating->technique = "";
    }
    rating->ep = run->has_placed ? rating->ep : rating->er;
    rating->ed = run->hardest ? rating->ed : rating->er;
    rating->empty_cells = run->path->board.empty_cells;
    if (rating->er > run->ceiling) {
        return NONET_LIMIT;
    }
    return stop_requested(run->path->control.stop) ? NONET_STOPPED : NONET_OK;
}

static nonet_status find_step(rating_run *run, int shortcut) {
    solving_path *path = run->path;
    for (int number = 0; number < RUNGS; number++) {
        const scale_rung *rung = &nonet_scale[number];
        if (rung->hints_only || (rung->redundant_from && shortcut >= rung->redundant_from)) {
            continue;
        }
        nonet_status status = NONET_OK;
        if (rung->rating >= FIRST_GUIDED_RATING && run->wants_guide) {
            status = solve_for_guide(run, path->control.stop);
        }
        if (status == NONET_OK &&
            (rung->rating > run->rating->er || rung->rating >= FIRST_CHAIN_RATING)) {
            status = raise_to(run, rung->rating);
        }
        if (status != NONET_OK || nonet_path_try(path, number)) {
            return status;
        }
        if (path->control.status != NONET_OK) {
            return path->control.status;
        }
    }
    return NONET_UNSOLVABLE;
}

static nonet_status take_step(rating_run *run) {
    const found_step *found = &run->path->found;
    nonet_status status = NONET_OK;
    if (found->rating > run->rating->er) {
        status = raise_to(run, found->rating);
    }
    if (found->rating > run->hardest) {
        run->hardest = found->rating;
        run->rating->technique = found->name;
    }
    run->has_placed |= found->placed != NONE;
    run->rating->start_lower_bound = !run->has_placed;
    /* The basics place a single more cheaply. */
    if (found->technique->family != NONET_FAMILY_SINGLE || found->rating < BOX_SINGLE_RATING) {
        nonet_path_apply(run->path);
    }
    return status;
}

/* Takes, in any order, the singles and intersections that rate no more than `level`. */
static void take_basics(logic_board *board, int level) {
    const board_scans *scans = best_scans();
    unsigned kinds = level >= CLAIMING_RATING ? POINTING | CLAIMING : POINTING;
    for (bool more = level >= BOX_SINGLE_RATING; more;) {
        scans->place_singles(board, level >= LINE_SINGLE_RATING ? ALL_UNITS : BOXES,
                             level >= NAKED_SINGLE_RATING);
        more = level >= POINTING_RATING && board->empty_cells &&
               scans->take_intersections(board, kinds);
    }
}

/* If chains that rate no higher can solve the puzzle, no later step will raise the rating: a chain
 * holds until singles make it needless, whatever other steps are taken first. */
static bool try_to_finish(rating_run *run) {
    solving_path *path = run->path;
    run->tried_to_finish = run->hardest;
    logic_board board = path->board;
    while (board.empty_cells && path->is_guided &&
           nonet_take_chains(&path->control, &path->guide, &board, run->hardest)) {
        take_basics(&board, run->hardest);
    }
    if (!board.empty_cells) {
        path->board = board;
        assert(nonet_path_keeps_solution(path));
    }
    return !board.empty_cells;
}

static nonet_status rate_all_steps(rating_run *run) {
    logic_board *board = &run->path->board;
    nonet_status status = NONET_OK;
    while (status == NONET_OK && board->empty_cells) {
        /* EP depends on the order of the steps up to the first digit. */
        int shortcut = run->has_placed ? run->hardest : 0;
        take_basics(board, shortcut);
        assert(nonet_path_keeps_solution(run->path));
        if (!board->empty_cells || (shortcut > run->tried_to_finish && try_to_finish(run))) {
            break;
        }
        status = find_step(run, shortcut);
        if (status == NONET_UNSOLVABLE && run->is_proper) {
            return raise_to(run, NONET_RATING_STUCK) == NONET_LIMIT ? NONET_LIMIT : NONET_OK;
        }
        status = status == NONET_OK ? take_step(run) : status;
    }
    return status;
}

static bool always(void *context) {
    (void)context;
    return true;
}

static nonet_status rate_grid(nonet_logic *logic, const nonet_grid *puzzle,
                              const nonet_candidates *allowed, const nonet_rate_options *options,
                              const nonet_rating **rating) {
    nonet_logic_begin(logic, options->stop, false);
    if (!nonet_path_start(&logic->path, puzzle, allowed)) {
        return NONET_UNSOLVABLE;
    }
    logic->path.in_order = true;
    rating_run run = {.path = &logic->path,
                      .rating = &logic->rating,
                      .allowed = allowed,
                      .ceiling = options->ceiling ? options->ceiling : INT32_MAX,
                      .tried_to_finish = FIRST_CHAIN_RATING,
                      .is_proper = options->known_proper};
    /* For the few searches that are then left, a solve would not pay. */
    run.wants_guide = !run.is_proper || run.ceiling >= FIRST_UNIQUENESS_RATING;
    logic->rating = (nonet_rating){.technique = "", .lower_bound = true, .start_lower_bound = true};
    *rating = &logic->rating;
    nonet_status status = rate_all_steps(&run);
    bool cut_short = status == NONET_LIMIT || status == NONET_STOPPED;
    /* A caller need say "stop" only once. An improper puzzle is still named if that is quick. */
    const nonet_stop *stop =
        status == NONET_STOPPED ? &(nonet_stop){.requested = always} : options->stop;
    /* Techniques that fill the grid without assuming that it has one solution have proved it. */
    nonet_status verdict = cut_short ? NONET_OK : status;
    if (cut_short && !run.is_proper) {
        verdict = nonet_logic_solve(puzzle, allowed, stop, NULL);
    }
    if (verdict != NONET_OK && verdict != NONET_STOPPED) {
        *rating = NULL;
        return verdict;
    }
    logic->rating.lower_bound = cut_short;
    logic->rating.start_lower_bound &= cut_short;
    logic->rating.empty_cells = logic->path.board.empty_cells;
    return verdict == NONET_STOPPED ? verdict : status;
}

static bool has_only_givens(const nonet_position *position) {
    static const nonet_grid empty;
    return memcmp(&position->entries, &empty, sizeof empty) == 0 &&
           !nonet_position_has_exclusions(position) && !has_any_candidate(&position->eliminated);
}

/* An empty set is a cell that has not been marked. NULL if an argument is invalid. */
static const nonet_position *
marked_position(const nonet_grid *givens, const nonet_candidates *marks, nonet_position *position) {
    if (!givens || !candidates_are_valid(marks)) {
        return NULL;
    }
    *position = (nonet_position){.givens = *givens};
    for (int cell = 0; cell < CELLS; cell++) {
        position->excluded.cells[cell] = marks->cells[cell] ? ALL_DIGITS & ~marks->cells[cell] : 0;
    }
    return position;
}

nonet_status nonet_rate(nonet_logic *logic, const nonet_grid *puzzle,
                        const nonet_rate_options *options, const nonet_rating **rating) {
    if (rating) {
        *rating = NULL;
    }
    nonet_rate_options chosen;
    if (!copy_options(&chosen, sizeof chosen, options,
                      SIZE_THROUGH(nonet_rate_options, known_proper)) ||
        !logic || !rating || chosen.ceiling < 0) {
        return NONET_INVALID;
    }
    /* An easy puzzle takes so little time that the work on a position would add a tenth. */
    if (chosen.position ? has_only_givens(chosen.position) : !chosen.marks) {
        puzzle = chosen.position ? &chosen.position->givens : puzzle;
        return grid_is_valid(puzzle) ? rate_grid(logic, puzzle, NULL, &chosen, rating)
                                     : NONET_INVALID;
    }
    nonet_position marked;
    const nonet_position *position =
        chosen.position ? chosen.position : marked_position(puzzle, chosen.marks, &marked);
    nonet_grid grid;
    if (nonet_position_grid(position, &grid) != NONET_OK) {
        return NONET_INVALID;
    }
    if (nonet_has_excluded_entry(position)) {
        return NONET_UNSOLVABLE;
    }
    nonet_candidates sets;
    const nonet_candidates *allowed =
        nonet_allowed_digits(&position->excluded, &position->eliminated, &sets);
    return rate_grid(logic, &grid, allowed, &chosen, rating);
}
