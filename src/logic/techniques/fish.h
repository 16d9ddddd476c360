/* What plain and finned fish share. */
#ifndef NONET_LOGIC_TECHNIQUES_FISH_H
#define NONET_LOGIC_TECHNIQUES_FISH_H

#include "logic/techniques/choices.h"
#include "logic/techniques/techniques.h"

typedef struct fish_pattern {
    int digit;
    int first_base;       /* the first row or the first column */
    unsigned base, cover; /* sets of lines */
    cell_set fins;
} fish_pattern;

static inline cell_set cells_across(const logic_board *board, int first_line, unsigned lines,
                                    unsigned spots) {
    cell_set cells = {0};
    while (lines) {
        cells |= board_cells(board, first_line + take_first(&lines), spots);
    }
    return cells;
}

void nonet_conclude_fish(const logic_board *board, const fish_pattern *fish, found_step *found);

typedef void fish_lister(step_search *search, const stored_set lines[BOARD_DIGITS],
                         fish_pattern fish);

static inline void list_both_ways(step_search *search, fish_lister *list) {
    const logic_board *board = search->board;
    for (int digit = 0; digit < board_size(board) && !search->ended; digit++) {
        for (int first = 0; first <= board_size(board); first += board_size(board)) {
            stored_set lines[BOARD_DIGITS] = {0};
            memcpy(lines, &board->spots[digit][first], board_size(board) * sizeof *lines);
            list(search, lines, (fish_pattern){.digit = digit, .first_base = first});
        }
    }
}

#endif
