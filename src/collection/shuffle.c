/* Random equivalent grids. Users store seeds, so the order of the draws may not change. */
#include "base/options.h"
#include "collection/collection.h"
#include "generate/random.h"
#include "grid/transform.h"

static bool draw_transform(const nonet_shuffle_options *options, grid_transform *transform) {
    nonet_shuffle_options chosen;
    if (!copy_options(&chosen, sizeof chosen, options, SIZE_THROUGH(nonet_shuffle_options, copy))) {
        return false;
    }
    /* The complement keeps these streams apart from those that generate the same seed's puzzles. */
    random_stream stream = random_start(chosen.seed, chosen.number, ~chosen.copy);
    memcpy(transform->digits, SAME_DIGITS, sizeof SAME_DIGITS);
    shuffle_lines(&stream, transform->rows);
    shuffle_lines(&stream, transform->columns);
    shuffle(&stream, &transform->digits[1], 9);
    transform->transposed = random_below(&stream, 2);
    return true;
}

nonet_status nonet_shuffle(const nonet_grid *grid, const nonet_shuffle_options *options,
                           nonet_grid *result) {
    grid_transform transform;
    if (!grid_is_valid(grid) || !result || !draw_transform(options, &transform)) {
        return NONET_INVALID;
    }
    nonet_grid original = *grid;
    transform_grid(&transform, &original, result);
    assert(nonet_has_clash(result) == nonet_has_clash(&original));
    return NONET_OK;
}

nonet_status nonet_shuffle_candidates(const nonet_candidates *candidates,
                                      const nonet_shuffle_options *options,
                                      nonet_candidates *result) {
    grid_transform transform;
    if (!candidates_are_valid(candidates) || !result || !draw_transform(options, &transform)) {
        return NONET_INVALID;
    }
    nonet_candidates shuffled = {0};
    for (int digit = 1; digit <= 9; digit++) {
        nonet_grid places;
        nonet_grid moved;
        for (int cell = 0; cell < CELLS; cell++) {
            places.cells[cell] = candidates->cells[cell] & digit_bit(digit) ? digit : 0;
        }
        transform_grid(&transform, &places, &moved);
        for (int cell = 0; cell < CELLS; cell++) {
            shuffled.cells[cell] |= digit_bit(moved.cells[cell]);
        }
    }
    *result = shuffled;
    return NONET_OK;
}
