#ifndef NONET_TESTS_DRAWN_H
#define NONET_TESTS_DRAWN_H

#include "logic/board/board.h"

/* Starts from an empty grid with every candidate. "r1c1:5" fills a cell, "r1c1=12" leaves it two
 * candidates, and "5r1=27" leaves 5 the second and seventh places of row 1 (or `c`, or `b`).
 * `last_word`, unless it is NULL, replaces the setup's own. */
void draw_board(logic_board *board, const char *setup, const char *last_word);

#endif
