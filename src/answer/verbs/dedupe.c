/* "dedupe": whether an equivalent puzzle came before, or one with an equivalent solution. */
#include "answer/verbs/solving.h"

#include "check/position/position.h"
#include "collection/collection.h"

enum { EXACT, SOLUTIONS };

/* The solutions of a test set are added, and those of the puzzles after it are only compared. */
enum { SOLUTIONS_IGNORE, SOLUTIONS_ADD, SOLUTIONS_COMPARE };

static const char *solutions_choice(int index) {
    static const char *const names[] = {"ignore", "add", "compare", NULL};
    return names[index];
}

static const option options[] = {
    [EXACT] = {"exact", .kind = OPTION_FLAG},
    [SOLUTIONS] = {"solutions", OPTION_CHOICE, .choice = solutions_choice},
    {0},
};

typedef struct dedupe_state {
    nonet_buffer forms; /* of the prepared queue */
    nonet_buffer key;   /* of a solution, or a puzzle that is not classic */
    nonet_set *own_set;
} dedupe_state;

static void release(void *state) {
    dedupe_state *held = state;
    nonet_buffer_free(&held->forms);
    nonet_buffer_free(&held->key);
    nonet_set_free(held->own_set);
}

/* `key` may be `grid`. */
static void find_key(const nonet_request *self, const nonet_grid *grid, nonet_grid *key) {
    if (number_of(self, EXACT)) {
        *key = *grid;
    } else {
        nonet_canon(grid, key);
    }
}

/* Leaves each key in place of its solution. */
static bool find_solution_keys(nonet_request *self) {
    bool is_solved = nonet_solve_queue(self);
    nonet_grid *solutions = buffer_items(&self->queue.solutions);
    for (size_t i = 0; is_solved && i < self->queue.count; i++) {
        if (self->queue.verdicts.bytes[i] == NONET_UNIQUE) {
            find_key(self, &solutions[i], &solutions[i]);
        }
    }
    return is_solved;
}

/* The forms take the time, and unlike the set they can be found on many threads at once. */
static bool find_keys(nonet_request *self) {
    const nonet_grid *grids = buffer_items(&self->queue.grids);
    nonet_grid *forms =
        buffer_refill(&((dedupe_state *)self->state)->forms, self->queue.grids.size);
    for (size_t i = 0; forms && i < self->queue.count; i++) {
        find_key(self, &grids[i], &forms[i]);
    }
    return forms && (!number_of(self, SOLUTIONS) || find_solution_keys(self));
}

static nonet_status add_to_set(nonet_request *self, const nonet_sudoku *sudoku, nonet_set *set,
                               size_t *number) {
    dedupe_state *state = self->state;
    if (!is_classic(sudoku)) {
        buffer_clear(&state->key);
        nonet_add_puzzle_key(&state->key, sudoku);
        return nonet_set_add_key(set, &state->key, number);
    }
    nonet_grid key;
    if (is_prepared(self)) {
        key = ((const nonet_grid *)buffer_items(&state->forms))[self->queue.next];
    } else {
        find_key(self, classic_grid(sudoku->givens), &key);
    }
    return nonet_set_add(set, &key, number);
}

/* Returns the verdict, and for a proper puzzle fills the key. That starts with a 0, which keeps it
 * apart from every puzzle's. */
static nonet_status find_solution_key(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_status verdict;
    const uint8_t *digits = prepared_solution(self, &verdict);
    if (!digits || sudoku->has_marks) {
        verdict = nonet_solve_givens_first(self, sudoku);
        digits = self->solution;
        /* A killer's solution, say, is also that of classic puzzles. */
        if (verdict == NONET_UNIQUE && sudoku->size == 9 && sudoku->box_height == 3) {
            find_key(self, classic_grid(digits), (nonet_grid *)self->solution);
        }
    }
    nonet_buffer *key = &((dedupe_state *)self->state)->key;
    buffer_clear(key);
    add_char(key, 0);
    buffer_add(key, digits, sudoku->cell_count);
    return verdict;
}

static nonet_status use_solution(nonet_request *self, const nonet_sudoku *sudoku, nonet_set *set) {
    const nonet_buffer *key = &((dedupe_state *)self->state)->key;
    nonet_status verdict = find_solution_key(self, sudoku);
    if (verdict != NONET_UNIQUE) {
        return verdict <= NONET_MULTIPLE ? NONET_OK : verdict;
    }
    size_t number = 0;
    if (number_of(self, SOLUTIONS) == SOLUTIONS_ADD) {
        return nonet_set_add_key(set, key, &number);
    }
    if (!self->result.is_repeat && nonet_set_find_key(set, key, &number)) {
        self->result.is_repeat = true;
        self->result.number = number;
    }
    return buffer_failed(key) ? NONET_NO_MEMORY : NONET_OK;
}

static nonet_status dedupe(nonet_request *self, const nonet_sudoku *sudoku) {
    dedupe_state *state = self->state;
    if (is_classic(sudoku) && nonet_needs_marks(sudoku)) {
        nonet_warn(self, "warning: a puzzle that needs its pencil marks is not compared");
        return NONET_OK;
    }
    if (is_classic(sudoku) && sudoku->has_marks) {
        set_classic(&self->made, classic_grid(sudoku->givens));
        answer_with_made(self);
    }
    if (!self->shared_set && !state->own_set) {
        state->own_set = nonet_set_create();
    }
    nonet_set *set = self->shared_set ? self->shared_set : state->own_set;
    if (!set) {
        return NONET_NO_MEMORY;
    }
    size_t known = nonet_set_size(set);
    size_t number = 0;
    nonet_status status = add_to_set(self, sudoku, set, &number);
    self->result.number = number;
    self->result.is_repeat = number < known;
    if (status == NONET_LIMIT) {
        return nonet_refuse(self, "no room after %L distinct puzzles", (uint64_t)known);
    }
    if (status == NONET_OK && number_of(self, SOLUTIONS)) {
        status = use_solution(self, sudoku, set);
    }
    self->result.count = nonet_set_size(set);
    return status;
}

static void write_marks(json_writer *json, const nonet_request *self) {
    nonet_put_marks(json, self->subject);
}

const verb nonet_dedupe_verb = {.name = "dedupe",
                                .options = options,
                                .state_size = sizeof(dedupe_state),
                                .release = release,
                                .prepare = find_keys,
                                .run = dedupe,
                                .write = write_marks};
