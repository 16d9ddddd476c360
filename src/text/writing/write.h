/* The forms of a classic puzzle that only nonet_sudoku_write gives out. */
#ifndef NONET_TEXT_WRITING_WRITE_H
#define NONET_TEXT_WRITING_WRITE_H

#include <nonet.h>

/* Writes nine rows of nine comma-separated fields, with nothing in the field of an empty cell. */
nonet_status nonet_write_sheet(const nonet_grid *grid, char text[NONET_TEXT_SIZE]);

/* Writes a pencil-mark grid: the candidates of each cell side by side, or '!' where there is none.
 */
nonet_status nonet_write_candidate_grid(const nonet_candidates *candidates,
                                        char text[NONET_TEXT_SIZE]);

/* Writes nine characters a cell, each its digit or '.', with no terminator. */
nonet_status nonet_write_candidate_line(const nonet_candidates *candidates,
                                        char line[NONET_CANDIDATE_LINE]);

/* Writes what follows the page's address in a share link, as a terminated string: "#p=" and the
 * puzzle, then "&v=2&s=" and the player's digits, eliminations and notes if there are any. `notes`
 * may be NULL. */
enum { NONET_LINK_SIZE = 1152 };
nonet_status nonet_write_link(const nonet_position *position, const nonet_candidates *notes,
                              char link[NONET_LINK_SIZE]);

#endif
