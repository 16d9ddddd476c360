/* New puzzles. */
#include "bridge.h"

/* Puzzle `number` of a seed, of any level if `level` is negative. */
EXPORT(nonet_status, generate, (int level, uint64_t seed, uint64_t number)) {
    static nonet_generator *generator;
    if (!generator) {
        generator = required(nonet_generator_create(NONET_KERNEL_BEST));
    }
    nonet_generate_options options = {.size = sizeof options, .seed = seed, .stop = &timeout};
    if (level >= 0) {
        nonet_level_range(level, &options.lowest_rating, &options.highest_rating);
    }
    nonet_grid puzzle;
    nonet_status status = nonet_generate(generator, &options, number, 1, &puzzle, NULL);
    if (status != NONET_OK) {
        return status;
    }
    return nonet_json_generated(&answer, &(nonet_subject){.puzzle = &puzzle}, seed, number);
}
