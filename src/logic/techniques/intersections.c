/* Pointing and claiming: within one unit, a digit is confined to the triad that another crosses. */
#include "logic/techniques/techniques.h"

#include <limits.h>

int nonet_locking_unit(const logic_board *board, int unit, int digit) {
    unsigned spots = board->spots[digit][unit];
    if (!rest_of(spots)) {
        return NONE;
    }
    int cover = board_other_unit(board, unit, spots);
    return cover != NONE && member_count(board->spots[digit][cover]) > member_count(spots) ? cover
                                                                                           : NONE;
}

/* The digit of `unit` lies in `cover`. */
typedef struct intersection_pattern {
    int unit, cover, digit;
    int solved_unit; /* where a direct step places the digit, or NONE */
} intersection_pattern;

static void describe_intersection(step_builder *builder, const found_step *step) {
    const logic_board *board = builder->board;
    intersection_pattern lock;
    load_pattern(step, &lock, sizeof lock);
    int digit = lock.digit;
    cell_set triad = board_cells(board, lock.unit, board_crossing(board, lock.unit, lock.cover));
    nonet_say(&builder->look, "Look for %s%s: see where %i can go in %u.",
              lock.solved_unit == NONE ? "" : "direct ",
              board_boxes(board) >> lock.unit & 1 ? "pointing" : "claiming", digit, lock.unit);
    nonet_set_targets(builder, (cell_set){0}, unit_bit(lock.unit), 1u << digit);
    nonet_show_units(builder, unit_bit(lock.unit), NONET_ROLE_PATTERN);
    nonet_show_units(builder, unit_bit(lock.cover), NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, triad, 1u << digit, NONET_ROLE_PATTERN);
    nonet_show_crosshatch(builder, lock.unit, digit, triad);
    if (lock.solved_unit == NONE) {
        nonet_write_removals(&builder->text, step);
    } else {
        nonet_say(&builder->text, "%c is %i.", cell_of(step->placed), digit);
    }
    nonet_say(&builder->text, " In %u, %i can only go in %u, so it goes nowhere else in %u.",
              lock.unit, digit, lock.cover, lock.cover);
    if (lock.solved_unit != NONE) {
        nonet_say(&builder->text, " That leaves it one place in %u.", lock.solved_unit);
        nonet_show_units(builder, unit_bit(lock.solved_unit), NONET_ROLE_SUPPORT);
        nonet_show_crosshatch(builder, lock.solved_unit, digit,
                              just(cell_of(step->placed)) | board_unit(board, lock.cover));
    }
}

static void conclude(const logic_board *board, intersection_pattern lock, found_step *found) {
    store_pattern(found, describe_intersection, &lock, sizeof lock);
    const stored_set *spots = board->spots[lock.digit];
    if (lock.solved_unit == NONE) {
        unsigned outside = spots[lock.cover] & ~board_crossing(board, lock.cover, lock.unit);
        remove_from(board, board_cells(board, lock.cover, outside), 1u << lock.digit, found);
    } else {
        unsigned spot =
            spots[lock.solved_unit] & ~board_crossing(board, lock.solved_unit, lock.cover);
        found->placed =
            candidate_of(board_cell(board, lock.solved_unit, first_of(spot)), lock.digit);
    }
}

static void list_intersections(step_search *search, bool boxes) {
    const logic_board *board = search->board;
    for (int digit = 0; digit < board_size(board) && !search->ended; digit++) {
        for (unit_set units = confining_units(board, board->spots[digit], boxes); units;) {
            int unit = take_unit(&units);
            int cover = nonet_locking_unit(board, unit, digit);
            if (cover != NONE) {
                found_step *step = begin_step(search, member_count(board->spots[digit][unit]));
                conclude(board, (intersection_pattern){unit, cover, digit, NONE}, step);
                offer_step(search);
            }
        }
    }
}

void nonet_list_pointing(step_search *search) {
    list_intersections(search, true);
}

void nonet_list_claiming(step_search *search) {
    list_intersections(search, false);
}

#ifndef NONET_GENERAL_BOARD /* The finders of the rating scale */

/* The first other unit of `unit`'s kind that would be left with one place for the digit. */
static int unit_left_with_one(const logic_board *board, int unit, int cover, int digit) {
    int kind = kind_of(unit);
    int step = kind == COLUMN ? 1 : 3;
    for (int i = 0; i < 3; i++) {
        int other = unit_of(cell_at(cover, i * step), kind);
        unsigned spots = board->spots[digit][other];
        if (other != unit && rest_of(spots) && member_count(spots & ~crossing(other, cover)) == 1) {
            return other;
        }
    }
    return NONE;
}

static bool find_intersection(const finder_input *input, bool boxes, bool direct,
                              found_step *found) {
    const logic_board *board = input->board;
    intersection_pattern first = {0};
    int first_rank = INT_MAX;
    unsigned productive = 0;
    unsigned likely = input->unseen->digits &
                      best_scans()->intersecting_digits(
                          board, boxes ? POINTING | (direct ? LEAVING_BOX_SINGLE : 0) : CLAIMING);
    while (likely) {
        int digit = take_first(&likely);
        for (unsigned units = confining_units(board, board->spots[digit], boxes); units;) {
            int unit = take_first(&units);
            int cover = nonet_locking_unit(board, unit, digit);
            if (cover == NONE) {
                continue;
            }
            int solved_unit = direct ? unit_left_with_one(board, unit, cover, digit) : NONE;
            if (direct && solved_unit == NONE) {
                continue;
            }
            productive |= 1u << digit;
            if (intersection_rank(unit, cover, digit) < first_rank) {
                first_rank = intersection_rank(unit, cover, digit);
                first = (intersection_pattern){unit, cover, digit, solved_unit};
            }
        }
    }
    input->unseen->digits = productive;
    if (productive) {
        conclude(board, first, found);
    }
    return productive != 0;
}

bool nonet_find_pointing(const finder_input *input, found_step *found) {
    return find_intersection(input, true, false, found);
}

bool nonet_find_claiming(const finder_input *input, found_step *found) {
    return find_intersection(input, false, false, found);
}

bool nonet_find_direct_pointing(const finder_input *input, found_step *found) {
    return find_intersection(input, true, true, found);
}

bool nonet_find_direct_claiming(const finder_input *input, found_step *found) {
    return find_intersection(input, false, true, found);
}

#endif
