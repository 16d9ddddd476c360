/* "generate": new puzzles from a seed. */
#include "answer/verbs/generate.h"

#include "logic/logic.h"

/* Many at once fill the batch solver, and so cost much less each. */
enum { MOST_AT_ONCE = 4096 };

static void release(void *state) {
    nonet_buffer_free(&((generate_state *)state)->puzzles);
    nonet_kind_maker_free(((generate_state *)state)->maker);
}

/* `outcome` says what none of the grids did, and what else to try. */
static nonet_status give_up(nonet_request *self, uint64_t made, uint64_t effort,
                            const char *outcome) {
    const generate_state *state = self->state;
    if (nonet_refuse(self,
                     "gave up after %L of %L puzzles: none of %L grids tried for the next %s or "
                     "raise the effort",
                     made, state->total, effort, outcome) == NONET_NO_MEMORY) {
        return NONET_NO_MEMORY;
    }
    self->result.error = self->error.bytes;
    return NONET_LIMIT;
}

/* Reports `made`, and moves `next` past it; or to the end, if the listener has had enough. */
static void report_made(nonet_request *self, uint64_t *next) {
    const generate_state *state = self->state;
    answer_with_made(self);
    self->result.number = state->start + *next % state->number;
    self->result.count++;
    *next = nonet_report_result(self, NONET_OK) ? *next + 1 : state->end;
}

static nonet_status make_other(nonet_request *self, uint64_t *next) {
    generate_state *state = self->state;
    state->maker = state->maker ? state->maker : nonet_kind_maker_create();
    if (!state->maker) {
        return NONET_NO_MEMORY;
    }
    state->kind.level = state->level_count ? (int)state->levels[*next / state->number] : ANY_LEVEL;
    self->has_subject = false; /* until `made` is whole again */
    self->result.sudoku = NULL;
    nonet_status status =
        nonet_make_kind(state->maker, &state->kind, state->start + *next % state->number,
                        self->stop, &self->made, &state->made_level);
    if (status == NONET_OK) {
        report_made(self, next);
    } else if (status == NONET_UNSOLVABLE) {
        return nonet_refuse(self, "no grid of size %d obeys all those rules", state->kind.size);
    } else if (status == NONET_LIMIT) {
        return give_up(self, *next, nonet_kind_effort(&state->kind),
                       state->made_level == ANY_LEVEL
                           ? "could be filled by those rules; ask for fewer"
                           : "reached that level; choose another");
    }
    return status;
}

/* Makes and reports the next puzzles of the run, and moves `next` past them. */
static nonet_status make_classic(nonet_request *self, uint64_t *next) {
    generate_state *state = self->state;
    nonet_generate_options *options = &state->options;
    if (state->level_count) {
        nonet_level_range(state->levels[*next / state->number], &options->lowest_rating,
                          &options->highest_rating);
    }
    options->stop = self->stop;
    self->generator = self->generator ? self->generator : nonet_generator_create(self->kernel);
    nonet_settle_options(options, &state->settled);

    uint64_t first = state->start + *next % state->number;
    uint64_t count = state->number - *next % state->number;
    count = count < state->end - *next ? count : state->end - *next;
    count = count < MOST_AT_ONCE ? count : MOST_AT_ONCE;
    nonet_grid *puzzles = buffer_refill(&state->puzzles, count * sizeof *puzzles);
    if (!puzzles || !self->generator) {
        return NONET_NO_MEMORY;
    }
    size_t made = 0;
    nonet_status status = nonet_generate(self->generator, options, first, count, puzzles, &made);
    for (size_t i = 0; i < made; i++) {
        set_classic(&self->made, &puzzles[i]);
        report_made(self, next);
        if (*next == state->end) {
            return NONET_OK;
        }
    }
    bool only_rating = !options->technique && !options->pattern && !options->most_givens;
    const char *outcome =
        only_rating ? "had such a rating; widen the range" : "would do; ask for less";
    return status == NONET_LIMIT ? give_up(self, *next, state->settled.options.effort, outcome)
                                 : status;
}

static nonet_status generate(nonet_request *self, const nonet_sudoku *none) {
    (void)none;
    const generate_state *state = self->state;
    /* With nothing to make, the number of the result is the length of the whole run. */
    self->result.number = state->total;
    nonet_status status = NONET_OK;
    for (uint64_t next = state->first; status == NONET_OK && next < state->end;) {
        status = state->is_classic ? make_classic(self, &next) : make_other(self, &next);
    }
    return status;
}

/* NULL if the ratings span more than one. */
static const char *level_of_range(const nonet_generate_options *settled) {
    nonet_level level = nonet_level_of(settled->lowest_rating);
    return level == nonet_level_of(settled->highest_rating) ? nonet_level_name(level) : NULL;
}

static void write_origin(json_writer *json, const nonet_request *self) {
    const generate_state *state = self->state;
    if (self->result.status != NONET_OK) {
        put_status(json, self);
    }
    if (!self->has_subject) {
        return;
    }
    /* A string, because many JSON readers round a large number. */
    char digits[sizeof "18446744073709551615"];
    nonet_buffer seed = string_buffer(digits, sizeof digits);
    nonet_buffer_add_number(&seed, state->options.seed);
    nonet_put_string(json, "seed", digits);
    nonet_put_number(json, "number", self->result.number);
    const nonet_generate_options *settled = &state->settled.options;
    if (settled->recipe > 1) {
        nonet_put_number(json, "recipe", settled->recipe);
        nonet_put_optional(json, "level",
                           state->is_classic ? level_of_range(settled)
                                             : nonet_level_name(state->made_level));
    }
}

const verb nonet_generate_verb = {.name = "generate",
                                  .options = nonet_generate_verb_options,
                                  .input = INPUT_NONE,
                                  .state_size = sizeof(generate_state),
                                  .release = release,
                                  .check = nonet_read_generate_options,
                                  .run = generate,
                                  .write = write_origin};
