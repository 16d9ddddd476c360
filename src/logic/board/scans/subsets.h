/* Tests of every unit at once for subsets. */
#ifndef NONET_LOGIC_BOARD_SCANS_SUBSETS_H
#define NONET_LOGIC_BOARD_SCANS_SUBSETS_H

#include "logic/board/scans/digits.h"

/* Twins are two digits with the same two places. */
static unit_set units_with_hidden_pairs(const logic_board *board, bool direct) {
    unit_sets found = {0};
    for (int i = 0; i < UNIT_VECTORS; i++) {
        unit_vector spots[9];
        unit_vector has_twin[9];
#pragma GCC unroll 9
        for (int digit = 0; digit < 9; digit++) {
            spots[digit] = load_part(board->spots[digit], i);
            has_twin[digit] = (unit_vector){0};
#pragma GCC unroll 9
            for (int other = 0; other < digit; other++) {
                has_twin[digit] |= (unit_vector)(spots[other] == spots[digit]);
                has_twin[other] |= (unit_vector)(spots[other] == spots[digit]);
            }
        }
        unit_vector paired = {0};
#pragma GCC unroll 9
        for (int digit = 0; digit < 9; digit++) {
            unit_vector own =
                spots[digit] & has_twin[digit] & has_one(spots[digit] & (spots[digit] - 1));
            paired |= own;
            spots[digit] ^= own;
        }
        unit_vector lost = {0};
#pragma GCC unroll 9
        for (int digit = 0; digit < 9; digit++) {
            unit_vector left = direct ? spots[digit] & ~paired : (unit_vector){0};
            lost |= spots[digit] & (unit_vector)((left & (left - 1)) == 0);
        }
        found.parts[i] = (unit_vector)((lost & paired) != 0);
    }
    return passing_units(found);
}

/* In each lane, nine sets each have a member of their own, as each digit of a unit has its spot in
 * the solution. A set that holds another's member takes in all that the other holds, and so grows
 * into the smallest subset that it is part of. If a subset lies within a larger one that grew from
 * outside it, then it removes something. */
static inline unit_vector has_useful_subset(unit_vector sets[9], const unit_vector own[9]) {
#pragma GCC unroll 9
    for (int via = 0; via < 9; via++) {
#pragma GCC unroll 9
        for (int i = 0; i < 9; i++) {
            if (i != via) {
                sets[i] |= sets[via] & ~(unit_vector)((sets[i] & own[via]) == 0);
            }
        }
    }
    unit_vector nested = {0};
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
#pragma GCC unroll 9
        for (int other = 0; other < i; other++) {
            nested |= (sets[i] ^ sets[other]) & ~(unit_vector)((sets[i] & sets[other]) == 0);
        }
    }
    return (unit_vector)(nested != 0);
}

static board_changes find_subsets(const logic_board *board, const solution_guide *guide) {
    uint16_t columns[9][16];
    rows_by_digit(board, columns);
    unit_sets in_units;
    unit_sets in_digits = {0};
    for (int part = 0; part < UNIT_VECTORS * 3 / 2; part++) {
        bool is_fish = part >= UNIT_VECTORS;
        int at = part % UNIT_VECTORS;
        unit_vector sets[9];
        unit_vector own[9];
        for (int i = 0; i < 9; i++) {
            sets[i] = load_part(is_fish ? columns[i] : board->spots[i], at);
            own[i] = load_part(is_fish ? guide->columns[i] : guide->spots[i], at);
        }
        (is_fish ? &in_digits : &in_units)->parts[at] = has_useful_subset(sets, own);
    }
    return (board_changes){.units = passing_units(in_units), .digits = passing_units(in_digits)};
}

#endif
