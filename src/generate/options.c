#include "generate/options.h"

#include "base/options.h"
#include "generate/random.h"

static int clamp(int value, int lowest, int highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

static const char *read_ratings(nonet_generate_options *options) {
    int lowest = options->lowest_rating;
    int highest = options->highest_rating;
    if (lowest < 0 || (highest != 0 && (highest < lowest || highest < LOWEST_RATING))) {
        return "no rating lies in that range; ratings rise from 1.0";
    }
    options->lowest_rating = lowest < LOWEST_RATING ? LOWEST_RATING : lowest;
    options->highest_rating = highest ? clamp(highest, 0, NONET_RATING_STUCK) : NONET_RATING_STUCK;
    return NULL;
}

static bool is_empty_unit(const nonet_grid *pattern, int unit) {
    for (int offset = 0; offset < 9; offset++) {
        if (pattern->cells[unit_cell(unit, offset)]) {
            return false;
        }
    }
    return true;
}

/* Two such lines could be swapped in any solution. */
static bool has_two_empty_lines_together(const nonet_grid *pattern) {
    for (int first = FIRST_ROW; first < FIRST_BOX; first += 3) {
        int empty = 0;
        for (int line = first; line < first + 3; line++) {
            empty += is_empty_unit(pattern, line);
        }
        if (empty >= 2) {
            return true;
        }
    }
    return false;
}

static const char *read_pattern(nonet_generate_options *options) {
    if (!grid_is_valid(options->pattern)) {
        return "the pattern has a value above 9";
    }
    if (options->symmetry != NONET_SYMMETRY_DEFAULT || options->fewest_givens ||
        options->most_givens) {
        return "a pattern already fixes the symmetry and the number of givens";
    }
    options->symmetry = NONET_SYMMETRY_NONE;
    options->fewest_givens = options->most_givens = count_filled(options->pattern);
    if (options->most_givens < FEWEST_GIVENS) {
        return "the pattern has fewer than 17 givens, and no such puzzle has one solution";
    }
    if (has_two_empty_lines_together(options->pattern)) {
        return "the pattern leaves two rows of one band, or two columns of one stack, empty, and "
               "no such puzzle has one solution";
    }
    return NULL;
}

static const char *read_symmetry(settled_options *asked) {
    nonet_symmetry *symmetry = &asked->options.symmetry;
    if ((unsigned)*symmetry > NONET_SYMMETRY_DIAGONAL) {
        return "there is no such symmetry";
    }
    if (*symmetry == NONET_SYMMETRY_DEFAULT) {
        *symmetry = asked->options.minimal ? NONET_SYMMETRY_NONE : NONET_SYMMETRY_ROTATIONAL;
    }
    asked->group_size = *symmetry == NONET_SYMMETRY_NONE      ? 1
                        : *symmetry == NONET_SYMMETRY_QUARTER ? 4
                                                              : 2;
    return NULL;
}

static const char *read_givens(settled_options *asked) {
    int fewest = asked->options.fewest_givens;
    int most = asked->options.most_givens ? asked->options.most_givens : CELLS;
    if (fewest < 0 || fewest > most || most > CELLS) {
        return "a range of givens runs upwards, and ends at 81 or below";
    }
    if (most < FEWEST_GIVENS) {
        return "no puzzle with fewer than 17 givens has one solution";
    }
    if (fewest == CELLS) {
        return "a puzzle needs an empty cell";
    }
    fewest = clamp(fewest, FEWEST_GIVENS, CELLS);
    most = clamp(most, FEWEST_GIVENS, CELLS - 1);
    /* Only the centre stands outside the groups. */
    while (most % asked->group_size > 1) {
        most--;
    }
    asked->options.fewest_givens = fewest;
    asked->options.most_givens = most;
    return fewest > most ? "under a quarter turn, the givens number a multiple of 4, or one more"
                         : NULL;
}

static const char *read_technique(settled_options *asked) {
    if (!asked->options.technique) {
        return NULL;
    }
    const technique_info *technique = nonet_technique_with_id(asked->options.technique);
    if (!technique) {
        return "no technique has that id";
    }
    asked->technique = id_of_technique(technique);
    return technique->list ? NULL : "no puzzles are made for that technique";
}

static const char *read_recipe(settled_options *asked) {
    nonet_generate_options *options = &asked->options;
    bool searches = asked->givens_are_bounded || options->technique;
    if (options->recipe < 0 || options->recipe > NONET_LATEST_RECIPE) {
        return "there is no such recipe";
    }
    if (options->recipe == 1 && searches) {
        return "recipe 1 takes no pattern, technique or number of givens";
    }
    if (options->recipe == 0) {
        options->recipe = NONET_LATEST_RECIPE;
    }
    if (options->effort == 0) {
        options->effort = searches ? NONET_SEARCH_EFFORT : NONET_DEFAULT_EFFORT;
    }
    return NULL;
}

/* A step of the hash FNV-1a. */
static uint64_t mix(uint64_t key, int byte) {
    return (key ^ (uint8_t)byte) * 0x100000001B3;
}

static uint64_t key_of(const settled_options *asked) {
    const nonet_generate_options *options = &asked->options;
    if (options->recipe == 1) {
        return 1;
    }
    const int values[] = {options->recipe,        options->lowest_rating,   options->highest_rating,
                          (int)options->symmetry, options->minimal,         options->fewest_givens,
                          options->most_givens,   asked->givens_are_bounded};
    uint64_t key = 0xCBF29CE484222325;
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        key = mix(key, values[i]);
    }
    for (int cell = 0; options->pattern && cell < CELLS; cell++) {
        key = mix(key, options->pattern->cells[cell] != 0);
    }
    for (const char *letter = options->technique; letter && *letter; letter++) {
        key = mix(key, *letter);
    }
    return key;
}

const char *nonet_settle_options(const nonet_generate_options *options, settled_options *asked) {
    *asked = (settled_options){0};
    if (!options || !copy_options(&asked->options, sizeof asked->options, options,
                                  SIZE_THROUGH(nonet_generate_options, stop))) {
        return "the options are missing, or their size is not set";
    }
    nonet_generate_options *own = &asked->options;
    asked->givens_are_bounded = own->fewest_givens || own->most_givens || own->pattern;
    const char *error = read_recipe(asked);
    error = error ? error : read_ratings(own);
    error = error || !own->pattern ? error : read_pattern(own);
    error = error ? error : read_symmetry(asked);
    error = error ? error : read_givens(asked);
    error = error ? error : read_technique(asked);
    asked->key = key_of(asked);
    return error;
}

int nonet_givens_to_keep(const settled_options *asked, random_stream *stream) {
    const nonet_generate_options *options = &asked->options;
    int range = options->most_givens - options->fewest_givens + 1;
    int spread = random_below(stream, asked->givens_are_bounded ? range : 4);
    if (options->minimal) {
        return 0;
    }
    if (asked->givens_are_bounded) {
        return options->fewest_givens + spread;
    }
    /* Gentle puzzles keep as many as a newspaper's. The very lowest rating needs still more. */
    int highest = options->highest_rating;
    if (highest >= 25) {
        return 0;
    }
    return (highest >= 15 ? 31 : highest >= 12 ? 37 : 58) + spread;
}
