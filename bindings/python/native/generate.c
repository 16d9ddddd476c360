#include "workspace.h"

#include <string.h>

enum { MOST_AT_ONCE = 1024 };

/* As nonet/_generate.py lays it out. A string is NULL when it is not given. */
typedef struct {
    uint64_t seed, effort;
    const char *level, *pattern, *technique;
    int lowest_rating, highest_rating, fewest_givens, most_givens, symmetry, recipe;
    bool minimal;
} request;

static bool set_level(nonet_generate_options *options, const char *name) {
    for (nonet_level level = 0; nonet_level_name(level); level++) {
        if (strcmp(name, nonet_level_name(level)) == 0) {
            nonet_level_range(level, &options->lowest_rating, &options->highest_rating);
            return true;
        }
    }
    return false;
}

/* Lists up to MOST_AT_ONCE puzzles: fewer than `count` if it is stopped or gives up. */
EXPORT(const char *, generate,
       (workspace * space, const request *asked, uint64_t start, size_t count)) {
    nonet_grid pattern;
    nonet_generate_options options = {.size = sizeof options,
                                      .seed = asked->seed,
                                      .lowest_rating = asked->lowest_rating,
                                      .highest_rating = asked->highest_rating,
                                      .symmetry = asked->symmetry,
                                      .minimal = asked->minimal,
                                      .recipe = asked->recipe,
                                      .effort = asked->effort,
                                      .stop = &space->stop,
                                      .fewest_givens = asked->fewest_givens,
                                      .most_givens = asked->most_givens,
                                      .pattern = asked->pattern ? &pattern : NULL,
                                      .technique = asked->technique};
    if (asked->level && !set_level(&options, asked->level)) {
        return refuse(space, "the levels are easy, medium, hard, expert and extreme");
    }
    if (asked->pattern &&
        nonet_read_pattern(asked->pattern, strlen(asked->pattern), &pattern) != NONET_OK) {
        return refuse(space,
                      "a pattern is one puzzle, or 81 cells with x for a given and . for none");
    }
    if (nonet_generate_error(&options)) {
        return refuse(space, nonet_generate_error(&options));
    }
    if (!space->generator) {
        space->generator = nonet_generator_create(NONET_KERNEL_BEST);
    }
    begin_call(space);
    nonet_grid puzzles[MOST_AT_ONCE];
    size_t made = 0;
    if (!space->generator || nonet_generate(space->generator, &options, start,
                                            count < MOST_AT_ONCE ? count : MOST_AT_ONCE, puzzles,
                                            &made) == NONET_NO_MEMORY) {
        return NULL;
    }
    for (size_t i = 0; i < made; i++) {
        separate_item(space);
        nonet_json_generate(&space->answer, &(nonet_subject){.puzzle = &puzzles[i]}, &options,
                            start + i);
    }
    return end_call(space);
}
