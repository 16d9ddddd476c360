/* "generate": new puzzles from a seed. */
#include "answer/verbs/generate.h"

#include "generate/options.h"
#include "logic/logic.h"

/* Many at once fill the batch solver, and so cost much less each. */
enum { MOST_AT_ONCE = 4096 };

static void release(void *state) {
    nonet_buffer_free(&((generate_state *)state)->puzzles);
}

static nonet_status give_up(nonet_request *self, uint64_t made) {
    const generate_state *state = self->state;
    const nonet_generate_options *options = &state->options;
    bool only_rating = !options->technique && !options->pattern && !options->most_givens;
    if (nonet_refuse(self,
                     "gave up after %L of %L puzzles: none of %L grids tried for the next %s or "
                     "raise the effort",
                     made, state->total, state->settled.effort,
                     only_rating ? "had such a rating; widen the range"
                                 : "would do; ask for less") == NONET_NO_MEMORY) {
        return NONET_NO_MEMORY;
    }
    self->result.error = self->error.bytes;
    return NONET_LIMIT;
}

/* Makes and reports the next puzzles of the run, and moves `next` past them. */
static nonet_status make_some(nonet_request *self, uint64_t *next) {
    generate_state *state = self->state;
    nonet_generate_options *options = &state->options;
    if (state->level_count) {
        nonet_level_range(state->levels[*next / state->number], &options->lowest_rating,
                          &options->highest_rating);
    }
    options->stop = self->stop;
    nonet_settle_options(options, &state->settled);

    uint64_t first = state->start + *next % state->number;
    uint64_t count = state->number - *next % state->number;
    count = count < state->end - *next ? count : state->end - *next;
    count = count < MOST_AT_ONCE ? count : MOST_AT_ONCE;
    nonet_grid *puzzles = buffer_refill(&state->puzzles, count * sizeof *puzzles);
    if (!puzzles) {
        return NONET_NO_MEMORY;
    }
    size_t made = 0;
    nonet_status status = nonet_generate(self->generator, options, first, count, puzzles, &made);
    for (size_t i = 0; i < made; i++, ++*next) {
        set_classic(&self->made, &puzzles[i]);
        answer_with_made(self);
        self->result.number = first + i;
        self->result.count++;
        if (!nonet_report_result(self, NONET_OK)) {
            *next = state->end;
            return NONET_OK;
        }
    }
    return status == NONET_LIMIT ? give_up(self, *next) : status;
}

static nonet_status generate(nonet_request *self, const nonet_sudoku *none) {
    (void)none;
    const generate_state *state = self->state;
    /* With nothing to make, the number of the result is the length of the whole run. */
    self->result.number = state->total;
    if (state->first < state->end && !self->generator) {
        self->generator = nonet_generator_create(self->kernel);
    }
    nonet_status status = NONET_OK;
    for (uint64_t next = state->first; status == NONET_OK && next < state->end;) {
        status = self->generator ? make_some(self, &next) : NONET_NO_MEMORY;
    }
    return status;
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
    if (state->settled.recipe > 1) {
        nonet_level level = nonet_level_of(state->settled.lowest_rating);
        bool is_fixed = level == nonet_level_of(state->settled.highest_rating);
        nonet_put_number(json, "recipe", state->settled.recipe);
        nonet_put_optional(json, "level", is_fixed ? nonet_level_name(level) : NULL);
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
