/* Drafts of other sizes and rules, which carry their whole puzzle packed. */
#ifndef NONET_TEXT_DRAFTS_WHOLE_H
#define NONET_TEXT_DRAFTS_WHOLE_H

#include "text/drafts/draft.h"
#include "text/writing/rules.h"

/* The side of a grid of so many cells, from 4 to 25; or 0. */
int nonet_size_for(int cells);

/* Makes it an empty grid with the usual boxes. */
void nonet_start_sudoku(nonet_sudoku *sudoku, int size);

/* Starts a puzzle of as many cells as `cells` has characters. Past 9 they are 1-9A-P; or A-Y, if a
 * letter is too high for that; or 0-9A-O, if there is another blank than 0. Returns the first cell
 * that is no digit of the grid and no blank, or -1. */
int nonet_read_symbols(span cells, nonet_sudoku *sudoku);

/* Whether the text is just 1-9A-P or a blank for each cell. */
bool nonet_read_digits(span text, const nonet_sudoku *sudoku, uint8_t *digits);

/* `size` characters a cell, each its digit or a blank. One candidate makes a given. */
bool nonet_read_mark_symbols(span text, nonet_sudoku *sudoku);

void nonet_set_whole(draft *out, const nonet_sudoku *sudoku);

/* Reads a plain grid of another size, or says why it is none. */
void nonet_read_other_size(span cells, draft *out);

/* The givens of any draft, and all else of one that is whole. False if memory ran out. */
bool nonet_get_whole(const draft *item, nonet_sudoku *sudoku);

/* Reading cannot be stopped, so this search is short, and may give NONET_STOPPED. A puzzle that
 * lacks a rule has solutions that are quick to find. */
nonet_status nonet_quick_verdict(const nonet_sudoku *sudoku);

/* Whether it is known to have no solution, or several. */
bool nonet_is_improper(const draft *item);

/* Takes the rows of a grid for its boxes, unless that makes a worse puzzle of it. */
void nonet_read_by_boxes(draft *item);

/* Whether its rows clash, and would make a proper puzzle if they were its boxes. */
bool nonet_seems_boxes(const draft *item);

/* Gives a plain grid of another size boxes of so many rows, if such boxes can fill it. */
void nonet_set_box_height(draft *item, int height);

/* nonet_add_state for the digits of any size. False if the sizes differ. */
bool nonet_add_whole_state(draft *puzzle, const draft *state);

/* Offers a grid that has followed a puzzle as the one to mark. */
void nonet_offer_draft(fields *to, reply_rank rank, const draft *grid);

#endif
