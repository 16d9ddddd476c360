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
    if (!(spots & ~(RUN << offset / 3 * 3))) {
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

typedef struct unit_crossing {
    int rank, unit, cover, digit;
} unit_crossing;

static void conclude(const logic_board *board, unit_crossing lock, bool direct, found_step *found) {
    found->pattern =
        (step_pattern){.cells = nonet_cells_at(lock.unit, crossing(lock.unit, lock.cover)),
                       .digits = 1u << lock.digit,
                       .units = 1u << lock.unit,
                       .cover = 1u << lock.cover};
    if (direct) {
        int other = unit_left_with_one(board, lock.unit, lock.cover, lock.digit);
        unsigned spot = board->spots[lock.digit][other] & ~crossing(other, lock.cover);
        found->placed = candidate_of(cell_at(other, first_of(spot)), lock.digit);
        found->pattern.extras = other;
    } else {
        unsigned outside = board->spots[lock.digit][lock.cover] & ~crossing(lock.cover, lock.unit);
        remove_from(board, nonet_cells_at(lock.cover, outside), 1u << lock.digit, found);
    }
}

static bool find_intersection(const technique_input *search, uint32_t among, bool direct,
                              found_step *found) {
    const logic_board *board = search->board;
    unit_crossing first = {.rank = INT_MAX};
    unsigned productive = 0;
    for (unsigned digits = search->unseen->digits; digits;) {
        int digit = take_first(&digits);
        const uint16_t *spots = board->spots[digit];
        unsigned units = among == BOXES ? select_sets(spots, lanes_in_a_triad) & BOXES
                                        : select_sets(spots, lanes_in_a_run) & LINES;
        while (units) {
            int unit = take_first(&units);
            int cover = nonet_locking_unit(board, unit, digit);
            if (cover == NONE ||
                (direct && unit_left_with_one(board, unit, cover, digit) == NONE)) {
                continue;
            }
            productive |= 1u << digit;
            unit_crossing lock = {intersection_rank(unit, cover, digit), unit, cover, digit};
            first = lock.rank < first.rank ? lock : first;
        }
    }
    search->unseen->digits = productive;
    if (productive) {
        conclude(board, first, direct, found);
    }
    return productive != 0;
}

bool nonet_find_pointing(const technique_input *search, found_step *found) {
    return find_intersection(search, BOXES, false, found);
}

bool nonet_find_claiming(const technique_input *search, found_step *found) {
    return find_intersection(search, LINES, false, found);
}

bool nonet_find_direct_pointing(const technique_input *search, found_step *found) {
    return find_intersection(search, BOXES, true, found);
}

bool nonet_find_direct_claiming(const technique_input *search, found_step *found) {
    return find_intersection(search, LINES, true, found);
}
