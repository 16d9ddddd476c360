#include "grid/position.h"

#include <string.h>

static bool is_marks_alone(const nonet_puzzle *puzzle) {
    return puzzle->has_candidates &&
           memcmp(&puzzle->position.entries, &(nonet_grid){0}, sizeof(nonet_grid)) == 0;
}

nonet_status nonet_follow_progress(nonet_puzzle *puzzle, const nonet_puzzle *progress) {
    nonet_grid entries;
    if (!puzzle || !progress || nonet_position_grid(&progress->position, &entries) != NONET_OK) {
        return NONET_INVALID;
    }
    nonet_position *position = &puzzle->position;
    if (!is_marks_alone(puzzle)) {
        position->eliminated = (nonet_candidates){0};
    }
    if (is_marks_alone(progress)) {
        return nonet_position_set_progress(position, &entries, &progress->candidates);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        position->eliminated.cells[cell] |= progress->position.eliminated.cells[cell];
    }
    return nonet_position_set_progress(position, &entries, NULL);
}
