/* Pointing and claiming: within one unit, a digit is confined to the triad that another crosses. */
#include "logic/techniques/techniques.h"

#include <limits.h>

int nonet_locking_unit(const logic_board *board, int unit, int digit) {
    unsigned spots = board->spots[digit][unit];
    if (!rest_of(spots)) {
        return NONE;
    }
    int offset = first_of(spots);
    int cell = cell_at(unit, offset);
    int cover = NONE;
    if (!(spots & ~run_with(offset))) {
        cover = unit_of(cell, unit >= FIRST_BOX ? ROW : BOX);
    } else if (unit >= FIRST_BOX && !(spots & ~(STRIDE << offset % 3))) {
        cover = unit_of(cell, COLUMN);
    } else {
        return NONE;
    }
    return member_count(board->spots[digit][cover]) > member_count(spots) ? cover : NONE;
}

static set_vector lanes_in_a_run(set_vector sets) {
    return (set_vector)((without_first(sets) != 0) &
                        (((sets & RUN) == sets) | ((sets & RUN << 3) == sets) |
                         ((sets & RUN << 6) == sets)));
}

static set_vector lanes_in_a_triad(set_vector sets) {
    return lanes_in_a_run(sets) |
           (set_vector)((without_first(sets) != 0) &
                        (((sets & STRIDE) == sets) | ((sets & STRIDE << 1) == sets) |
                         ((sets & STRIDE << 2) == sets)));
}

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

/* The digit of `unit` lies in `cover`. */
typedef struct intersection_pattern {
    int unit, cover, digit;
    int solved_unit; /* where a direct step places the digit, or NONE */
} intersection_pattern;

static void describe(step_builder *builder, const found_step *step) {
    intersection_pattern lock;
    load_pattern(step, &lock, sizeof lock);
    int digit = lock.digit;
    cell_set triad = nonet_cells_at(lock.unit, crossing(lock.unit, lock.cover));
    nonet_format(&builder->look, "Look for %s%s: see where %i can go in %u.",
                 lock.solved_unit == NONE ? "" : "direct ",
                 lock.unit >= FIRST_BOX ? "pointing" : "claiming", digit, lock.unit);
    nonet_set_targets(builder, (cell_set){0}, 1u << lock.unit, 1u << digit);
    nonet_show_units(builder, 1u << lock.unit, NONET_ROLE_PATTERN);
    nonet_show_units(builder, 1u << lock.cover, NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, triad, 1u << digit, NONET_ROLE_PATTERN);
    nonet_show_crosshatch(builder, lock.unit, digit, triad);
    if (lock.solved_unit == NONE) {
        nonet_write_removals(&builder->text, step);
    } else {
        nonet_format(&builder->text, "%c is %i.", cell_of(step->placed), digit);
    }
    nonet_format(&builder->text, " In %u, %i can only go in %u, so it goes nowhere else in %u.",
                 lock.unit, digit, lock.cover, lock.cover);
    if (lock.solved_unit != NONE) {
        nonet_format(&builder->text, " That leaves it one place in %u.", lock.solved_unit);
        nonet_show_units(builder, 1u << lock.solved_unit, NONET_ROLE_SUPPORT);
        nonet_show_crosshatch(builder, lock.solved_unit, digit,
                              just(cell_of(step->placed)) | cells_of(lock.cover));
    }
}

static void conclude(const logic_board *board, intersection_pattern lock, found_step *found) {
    store_pattern(found, describe, &lock, sizeof lock);
    const uint16_t *spots = board->spots[lock.digit];
    if (lock.solved_unit == NONE) {
        unsigned outside = spots[lock.cover] & ~crossing(lock.cover, lock.unit);
        remove_from(board, nonet_cells_at(lock.cover, outside), 1u << lock.digit, found);
    } else {
        unsigned spot = spots[lock.solved_unit] & ~crossing(lock.solved_unit, lock.cover);
        found->placed = candidate_of(cell_at(lock.solved_unit, first_of(spot)), lock.digit);
    }
}

/* Those of the boxes, or of the lines, in which a digit's places make one triad. */
static inline unsigned confining_units(const uint16_t spots[32], uint32_t among) {
    return among == BOXES ? select_sets(spots, lanes_in_a_triad) & BOXES
                          : select_sets(spots, lanes_in_a_run) & LINES;
}

static bool find_intersection(const finder_input *input, uint32_t among, bool direct,
                              found_step *found) {
    const logic_board *board = input->board;
    intersection_pattern first = {0};
    int first_rank = INT_MAX;
    unsigned productive = 0;
    for (unsigned digits = input->unseen->digits; digits;) {
        int digit = take_first(&digits);
        for (unsigned units = confining_units(board->spots[digit], among); units;) {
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
    return find_intersection(input, BOXES, false, found);
}

bool nonet_find_claiming(const finder_input *input, found_step *found) {
    return find_intersection(input, LINES, false, found);
}

bool nonet_find_direct_pointing(const finder_input *input, found_step *found) {
    return find_intersection(input, BOXES, true, found);
}

bool nonet_find_direct_claiming(const finder_input *input, found_step *found) {
    return find_intersection(input, LINES, true, found);
}

static void list_intersections(step_search *search, uint32_t among) {
    const logic_board *board = search->board;
    for (int digit = 0; digit < 9 && !search->ended; digit++) {
        for (unsigned units = confining_units(board->spots[digit], among); units;) {
            int unit = take_first(&units);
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
    list_intersections(search, BOXES);
}

void nonet_list_claiming(step_search *search) {
    list_intersections(search, LINES);
}
