#include "answer/verbs/generate.h"
#include "logic/logic.h"
#include "logic/steps/technique.h"

enum {
    NUMBER,
    DIFFICULTY,
    RATING,
    TECHNIQUE,
    GIVENS,
    PATTERN,
    SYMMETRY,
    MINIMAL,
    SEED,
    RECIPE,
    START,
    EFFORT,
    SIZE,
    VARIANT,
    SKIP,
    TAKE,
};

static const char *symmetry_name(int index) {
    static const char *const names[] = {"none",   "rotational", "quarter",
                                        "mirror", "diagonal",   NULL};
    return names[index];
}

static const char *level_name(int index) {
    return nonet_level_name(index);
}

/* Of the techniques that puzzles can be made for. */
static const char *practice_id(int index) {
    for (technique_id id = 0; id < TECHNIQUES; id++) {
        if (nonet_techniques[id].list && index-- == 0) {
            return nonet_techniques[id].id;
        }
    }
    return NULL;
}

const option nonet_generate_verb_options[] = {
    [NUMBER] = {"number", OPTION_NUMBER, .fallback = 1},
    [DIFFICULTY] = {"difficulty", OPTION_TEXT, .choice = level_name},
    [RATING] = {"rating", .kind = OPTION_TEXT},
    [TECHNIQUE] = {"technique", OPTION_CHOICE, .choice = practice_id},
    [GIVENS] = {"givens", .kind = OPTION_TEXT},
    [PATTERN] = {"pattern", .kind = OPTION_TEXT},
    [SYMMETRY] = {"symmetry", OPTION_CHOICE, .choice = symmetry_name},
    [MINIMAL] = {"minimal", .kind = OPTION_FLAG},
    [SEED] = {"seed", .kind = OPTION_NUMBER},
    [RECIPE] = {"recipe", OPTION_NUMBER, .least = 1, .most = NONET_LATEST_RECIPE},
    [START] = {"start", .kind = OPTION_NUMBER},
    [EFFORT] = {"effort", OPTION_NUMBER, .least = 1},
    [SIZE] = {"size", OPTION_NUMBER, .fallback = 9, .least = MIN_SIZE, .most = MAX_SIZE},
    [VARIANT] = {"variant", OPTION_TEXT, .choice = nonet_kind_name},
    /* These cut a run into parts, for threads. */
    [SKIP] = {"skip", .kind = OPTION_NUMBER},
    [TAKE] = {"take", OPTION_NUMBER, .fallback = UINT64_MAX},
    {0},
};

static bool is_figure(char character) {
    return character >= '0' && character <= '9';
}

/* Reads a number such as 7, or with `tenths` 7.2 as 72, and moves past it. -1 if there is none. */
static int take_bound(const char **at, bool tenths) {
    int number = -1;
    for (; is_figure(**at) && number < 1000; ++*at) {
        number = (number < 0 ? 0 : number * 10) + **at - '0';
    }
    if (number < 0 || !tenths) {
        return number;
    }
    number *= 10;
    if (**at == '.' && is_figure((*at)[1])) {
        number += (*at)[1] - '0';
        *at += 2 + strspn(*at + 2, "0");
    }
    return number;
}

/* Reads "LOW-HIGH", "LOW-" or one number, which stands for both. */
static bool read_range(const char *at, bool tenths, int top, int *lowest, int *highest) {
    *highest = *lowest = take_bound(&at, tenths);
    if (*at == '-') {
        at++;
        *highest = *at || *lowest < 0 ? take_bound(&at, tenths) : top;
    }
    return !*at && *highest >= 0;
}

static nonet_status read_ratings(nonet_request *self, nonet_generate_options *options) {
    const char *range = text_of(self, RATING);
    int *lowest = &options->lowest_rating;
    int *highest = &options->highest_rating;
    if (!read_range(range, true, NONET_RATING_STUCK, lowest, highest) || *lowest < 0 ||
        *lowest > NONET_RATING_STUCK) {
        return nonet_refuse(self, "rating takes a range such as 2.5-4.0, not %q",
                            whole_text(range));
    }
    if (*highest < *lowest || *highest < 10) {
        return nonet_refuse(self, "no rating lies in %s; ratings rise from 1.0", range);
    }
    return NONET_OK;
}

static nonet_status read_givens(nonet_request *self, nonet_generate_options *options) {
    const char *range = text_of(self, GIVENS);
    if (!read_range(range, false, CELLS, &options->fewest_givens, &options->most_givens) ||
        options->most_givens == 0) {
        return nonet_refuse(self, "givens takes a number or a range such as 22-25, not %q",
                            whole_text(range));
    }
    options->fewest_givens = options->fewest_givens < 0 ? 0 : options->fewest_givens;
    return NONET_OK;
}

static nonet_status read_levels(nonet_request *self, generate_state *state) {
    for (const char *list = text_of(self, DIFFICULTY); list;) {
        int level =
            nonet_choose(self, &nonet_generate_verb_options[DIFFICULTY], nonet_take_name(&list));
        if (level < 0) {
            return NONET_INVALID;
        }
        for (int i = 0; i < state->level_count; i++) {
            if ((int)state->levels[i] == level) {
                return nonet_refuse(self,
                                    "difficulty names %s twice, which would repeat its puzzles",
                                    nonet_level_name(level));
            }
        }
        state->levels[state->level_count++] = level;
    }
    if (state->level_count && is_given(self, RATING)) {
        return nonet_refuse(self, "give a difficulty or a rating, not both");
    }
    if (state->level_count > 1 && state->options.recipe == 1) {
        return nonet_refuse(self, "recipe 1 takes one level, since its levels share solutions");
    }
    return NONET_OK;
}

/* In a puzzle, x and * stand for empty cells. In a drawing, which has no digits, they mark the
 * givens: each becomes a digit, and the reader does the rest. */
static nonet_status read_pattern(nonet_request *self, generate_state *state) {
    const char *text = text_of(self, PATTERN);
    bool is_drawing = !strpbrk(text, "123456789");
    nonet_buffer copy = {0};
    for (const char *at = text; *at; at++) {
        add_char(&copy, (char)(is_drawing && strchr("xX#*@", *at) ? '1' : *at));
    }
    nonet_puzzle puzzle = {0};
    nonet_status status =
        buffer_failed(&copy) ? NONET_NO_MEMORY : nonet_read(copy.bytes, copy.size, &puzzle);
    nonet_buffer_free(&copy);
    state->pattern = puzzle.givens;
    state->options.pattern = &state->pattern;
    if (status != NONET_INVALID) {
        return status;
    }
    return nonet_refuse(
        self, "pattern takes one puzzle, or 81 cells with x for a given and . for none, not %q",
        whole_text(text));
}

static nonet_status read_extent(nonet_request *self, generate_state *state) {
    state->number = number_of(self, NUMBER);
    state->start = number_of(self, START);
    uint64_t levels = state->level_count ? state->level_count : 1;
    if ((state->number && state->number - 1 > UINT64_MAX - state->start) ||
        __builtin_mul_overflow(state->number, levels, &state->total)) {
        return nonet_refuse(self, "start and number reach past the last puzzle of a seed");
    }
    uint64_t skip = number_of(self, SKIP);
    state->first = skip < state->total ? skip : state->total;
    uint64_t left = state->total - state->first;
    state->end = state->first + (number_of(self, TAKE) < left ? number_of(self, TAKE) : left);
    return NONET_OK;
}

/* The first that is given of the options that only classic puzzles take, or NULL. */
static const char *classic_option(const nonet_request *self,
                                  const nonet_generate_options *options) {
    for (int index = RATING; index <= PATTERN; index++) {
        if (is_given(self, index)) {
            return nonet_generate_verb_options[index].name;
        }
    }
    return options->minimal ? "minimal" : options->recipe == 1 ? "recipe 1" : NULL;
}

static nonet_status read_kind(nonet_request *self, generate_state *state) {
    const nonet_generate_options *options = &state->options;
    kind_request *kind = &state->kind;
    *kind = (kind_request){.size = (int)number_of(self, SIZE),
                           .level = ANY_LEVEL,
                           .symmetry = options->symmetry,
                           .seed = options->seed,
                           .effort = options->effort};
    for (const char *list = text_of(self, VARIANT); list;) {
        int index =
            nonet_choose(self, &nonet_generate_verb_options[VARIANT], nonet_take_name(&list));
        if (index < 0) {
            return NONET_INVALID;
        }
        kind->kinds |= 1u << index;
    }
    state->is_classic = kind->size == 9 && !kind->kinds;
    if (state->is_classic) {
        return NONET_OK;
    }
    const char *classic = classic_option(self, options);
    if (classic) {
        return nonet_refuse(self, "%s is only for classic 9x9 puzzles", classic);
    }
    const char *refusal = nonet_kind_refusal(kind);
    for (int i = 0; i < state->level_count && !refusal; i++) {
        kind->level = state->levels[i];
        refusal = nonet_kind_refusal(kind);
    }
    return refusal ? nonet_refuse(self, "%s", refusal) : NONET_OK;
}

nonet_status nonet_read_generate_options(nonet_request *self) {
    generate_state *state = self->state;
    nonet_generate_options *options = &state->options;
    *options = (nonet_generate_options){
        .size = sizeof *options,
        .seed = number_of(self, SEED),
        .symmetry = is_given(self, SYMMETRY) ? NONET_SYMMETRY_NONE + number_of(self, SYMMETRY)
                                             : NONET_SYMMETRY_DEFAULT,
        .minimal = number_of(self, MINIMAL),
        .recipe = (int)number_of(self, RECIPE),
        .effort = number_of(self, EFFORT),
        .technique =
            is_given(self, TECHNIQUE) ? practice_id((int)number_of(self, TECHNIQUE)) : NULL};
    state->level_count = 0;
    nonet_status status = read_levels(self, state);
    status = status ? status : read_kind(self, state);
    status = status || !is_given(self, RATING) ? status : read_ratings(self, options);
    status = status || !is_given(self, GIVENS) ? status : read_givens(self, options);
    status = status || !is_given(self, PATTERN) ? status : read_pattern(self, state);
    status = status ? status : read_extent(self, state);
    const char *error = status ? NULL : nonet_settle_options(options, &state->settled);
    return error ? nonet_refuse(self, "%s", error) : status;
}
