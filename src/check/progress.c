/* Where a player has got to, given apart from the puzzle. */
#include "grid/position.h"

nonet_status nonet_follow_progress(nonet_puzzle *puzzle, const nonet_puzzle *progress) {
    nonet_grid entries;
    if (!puzzle || !progress || nonet_position_grid(&progress->position, &entries) != NONET_OK) {
        return NONET_INVALID;
    }
    nonet_position *position = &puzzle->position;
    if (puzzle->has_position) {
        position->eliminated = (nonet_candidates){0};
    }
    if (progress->has_candidates && !progress->has_position) {
        return nonet_position_set_progress(position, &entries, &progress->candidates);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        position->eliminated.cells[cell] |=
            progress->position.eliminated.cells[cell] | progress->position.excluded.cells[cell];
    }
    return nonet_position_set_progress(position, &entries, NULL);
}
