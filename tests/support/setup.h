/* Boards drawn for a test. */
#ifndef NONET_TESTS_SETUP_H
#define NONET_TESTS_SETUP_H

#include "logic/board.h"

/* A setup starts from an empty grid with every candidate. "r1c1:5" fills a cell, "r1c1=12" leaves
 * it two candidates, and "5r1=27" leaves 5 the second and seventh places of row 1 (or `c`, or `b`).
 * `last_word` replaces the setup's own, unless it is NULL. */
void set_up_board(logic_board *board, const char *setup, const char *last_word);

#endif
