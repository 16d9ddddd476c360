#ifndef NONET_GRID_POSITION_H
#define NONET_GRID_POSITION_H

#include "grid/grid.h"

static inline bool position_is_valid(const nonet_position *position) {
    return position && grid_is_valid(&position->givens) && grid_is_valid(&position->entries) &&
           candidates_are_valid(&position->excluded) && candidates_are_valid(&position->eliminated);
}

#endif
