/* A game: how a player's moves change the digits, the pencil marks and the strikes.
 *
 * Marks are notes. Many players note only some candidates, so no mark rules anything out, whether
 * it is written, missing or taken back. Only a strike does, and a strike counts while it shows. */
#ifndef NONET_CHECK_GAME_GAME_H
#define NONET_CHECK_GAME_GAME_H

#include "rules/units.h"

typedef struct game {
    nonet_sudoku *sudoku; /* with all three of `entries`, `notes` and `eliminated` in use */
    unit_map units;
    digit_set hidden[MAX_CELLS]; /* marks that are out of sight while a peer holds their digit */
} game;

typedef enum game_move {
    MOVE_WRITE,     /* enters the digit, and hides it among the marks of the cell's peers */
    MOVE_ERASE,     /* takes out the entries or, if there are none, the marks and strikes */
    MOVE_MARK,      /* writes a mark, even over a strike; or takes it out if every cell shows it */
    MOVE_STRIKE,    /* strikes a candidate, or takes the strike back if every cell shows it */
    MOVE_ELIMINATE, /* strikes, and never takes back, as a hint does */
} game_move;

/* One move in any number of cells. It passes over givens, and marks and strikes over entries. */
void nonet_play(game *self, game_move move, const uint16_t *cells, int count, int digit);

/* What a cell shows, which is nothing once it is filled. With `auto_marks`, every candidate that is
 * left shows as a mark. */
digit_set nonet_shown_marks(const game *self, int cell, bool auto_marks);
digit_set nonet_shown_strikes(const game *self, int cell);

#endif
