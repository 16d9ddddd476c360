/* New puzzles. */
#include "bridge.h"

/* The first puzzle of a seed, as `nonet generate --difficulty LEVEL --seed SEED` makes it. */
EXPORT(const char *, generate, (nonet_level level, uint64_t seed)) {
    static nonet_generator *generator;
    if (!generator) {
        generator = required(nonet_generator_create(NONET_KERNEL_BEST));
    }
    nonet_generate_options options = {.size = sizeof options, .seed = seed};
    nonet_level_range(level, &options.lowest_rating, &options.highest_rating);
    nonet_grid puzzle;

    json_begin();
    if (nonet_generate(generator, &options, 0, 1, &puzzle, NULL) == NONET_OK) {
        json_grid("givens", &puzzle);
    }
    return json_end();
}
