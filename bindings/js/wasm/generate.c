/* New puzzles. The script writes the texts, calls generate_ask, and then generate. */
#include "bridge.h"

enum { TEXT_SIZE = 4096, MOST_AT_ONCE = 1024 };

static char pattern_text[TEXT_SIZE], technique[TEXT_SIZE];
static nonet_grid pattern;
static nonet_generate_options options;

EXPORT(char *, generate_pattern_address, (void)) {
    return pattern_text;
}

EXPORT(char *, generate_technique_address, (void)) {
    return technique;
}

/* Returns NULL, or why the request is refused. A `level` that is not negative stands for the
 * ratings, and a negative size for a text that is not given. */
EXPORT(const char *, generate_ask,
       (uint64_t seed, uint64_t effort, int recipe, int level, int lowest_rating,
        int highest_rating, int fewest_givens, int most_givens, int symmetry, bool minimal,
        int pattern_size, int technique_size)) {
    options = (nonet_generate_options){.size = sizeof options,
                                       .seed = seed,
                                       .lowest_rating = lowest_rating,
                                       .highest_rating = highest_rating,
                                       .symmetry = symmetry,
                                       .minimal = minimal,
                                       .recipe = recipe,
                                       .effort = effort,
                                       .stop = &timeout,
                                       .fewest_givens = fewest_givens,
                                       .most_givens = most_givens,
                                       .pattern = pattern_size < 0 ? NULL : &pattern};
    if (level >= 0) {
        nonet_level_range(level, &options.lowest_rating, &options.highest_rating);
    }
    if (technique_size >= 0) {
        technique[technique_size] = '\0';
        options.technique = technique;
    }
    if (options.pattern && nonet_read_pattern(pattern_text, pattern_size, &pattern) != NONET_OK) {
        return "a pattern is one puzzle, or 81 cells with x for a given and . for none";
    }
    return nonet_generate_error(&options);
}

/* Reports each puzzle as progress. */
EXPORT(nonet_status, generate, (uint64_t start, size_t count)) {
    static nonet_generator *generator;
    static nonet_grid puzzles[MOST_AT_ONCE];
    if (!generator) {
        generator = required(nonet_generator_create(NONET_KERNEL_BEST));
    }
    nonet_status status = count > 0 && count - 1 > UINT64_MAX - start ? NONET_INVALID : NONET_OK;
    while (count > 0 && status == NONET_OK) {
        size_t made = 0;
        status = nonet_generate(generator, &options, start,
                                count < MOST_AT_ONCE ? count : MOST_AT_ONCE, puzzles, &made);
        for (size_t i = 0; i < made; i++, count--) {
            nonet_subject made_puzzle = {.puzzle = &puzzles[i]};
            nonet_status written = nonet_json_generate(&answer, &made_puzzle, &options, start++);
            if (written != NONET_OK) {
                return written;
            }
            report_progress();
        }
    }
    return status;
}
