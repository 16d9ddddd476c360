/* A game: how a player's moves change the digits and the pencil marks. */
#ifndef NONET_CHECK_GAME_GAME_H
#define NONET_CHECK_GAME_GAME_H

#include <nonet.h>

/* A position with its player's pencil marks. Many players note only some candidates, so a mark that
 * was never written rules nothing out. Zero is an empty grid with no marks. */
typedef struct nonet_game {
    nonet_position position; /* `eliminated` holds the strikes; reason from nonet_game_position */
    nonet_candidates marks;
    nonet_candidates rubbed; /* marks that are out of sight for as long as a peer holds the digit */
    bool auto_marks;         /* every candidate is shown, whether it was written or not */
} nonet_game;

typedef enum nonet_move {
    NONET_MOVE_WRITE = 0, /* enters the digit, and rubs it out of the marks of the cell's peers */
    NONET_MOVE_ERASE = 1, /* takes out the entry or, if there is none, the marks; takes digit 0 */

    /* Writes a mark, in place of any entry, or takes it out. That is a strike only where the cell
     * showed all its candidates. Taking out the last written mark leaves the cell unmarked. */
    NONET_MOVE_MARK = 2,

    /* Eliminates a candidate, as a hint does. The cell is marked with all those that are left, so
     * that the loss is seen. */
    NONET_MOVE_STRIKE = 3,
} nonet_move;

/* Begins a game in which marks show what the position rules out. `marks` are the player's, or NULL
 * to mark every empty cell if anything is ruled out, and none otherwise. */
nonet_status nonet_game_start(nonet_game *game, const nonet_position *position,
                              const nonet_candidates *marks);

/* A move on a given is NONET_INVALID. */
nonet_status nonet_game_move(nonet_game *game, nonet_move move, int cell, int digit);

/* The marks to show. A filled cell has none. */
nonet_status nonet_game_marks(const nonet_game *game, nonet_candidates *shown);

/* The position for hints and mistakes. It has lost only the strikes that the player can see: those
 * in a marked cell, of a digit that is not shown there. */
nonet_status nonet_game_position(const nonet_game *game, nonet_position *position);

#endif
