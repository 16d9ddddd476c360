#include "support/setup.h"

static void narrow(logic_board *board, const char *word) {
    unsigned kept = 0;
    for (const char *at = word + strcspn(word, "=:") + 1; *at > ' '; at++) {
        kept |= 1u << (*at - '1');
    }
    int cell = (word[1] - '1') * 9 + word[3] - '1';
    if (word[4] == ':') {
        nonet_board_place(board, cell, first_of(kept));
        return;
    }
    for (unsigned gone = ALL_DIGITS & ~kept; gone;) {
        int position = take_first(&gone);
        if (word[0] == 'r') {
            board_remove(board, cell, position);
        } else {
            int unit = 9 * (int)strcspn("rcb", (char[]){word[1], 0}) + word[2] - '1';
            board_remove(board, cell_at(unit, position), word[0] - '1');
        }
    }
}

void set_up_board(logic_board *board, const char *setup, const char *last_word) {
    nonet_board_load(board, &(nonet_grid){0}, NULL);
    for (const char *space; (space = strchr(setup, ' ')); setup = space + 1) {
        narrow(board, setup);
    }
    narrow(board, last_word ? last_word : setup);
}
