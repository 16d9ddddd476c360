/* "canon": a puzzle's canonical form. "dedupe" tells whether an equivalent one came before. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"
#include "collection/collection.h"

static nonet_status find_form(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_grid form;
    nonet_canon(classic_grid(sudoku->givens), &form);
    set_classic(&self->made, &form);
    self->result.sudoku = &self->made;
    if (nonet_needs_marks(sudoku)) {
        nonet_warn(self, "warning: this is the form of the givens, without the pencil marks");
    }
    return NONET_OK;
}

static void write_form(json_writer *json, const nonet_request *self) {
    nonet_put_digits(json, "canonical", &self->made, self->made.givens);
}

const verb nonet_canon_verb = {.name = "canon", .run = find_form, .write = write_form};

/* ---- Repeats ------------------------------------------------------------------------------- */

enum { EXACT };

typedef struct dedupe_state {
    nonet_buffer forms; /* of the prepared queue */
    nonet_buffer key;   /* of a puzzle that is not classic */
    nonet_set *own_set;
} dedupe_state;

static void release(void *state) {
    nonet_buffer_free(&((dedupe_state *)state)->forms);
    nonet_buffer_free(&((dedupe_state *)state)->key);
    nonet_set_free(((dedupe_state *)state)->own_set);
}

static void find_key(const nonet_request *self, const nonet_grid *givens, nonet_grid *key) {
    *key = *givens;
    if (!number_of(self, EXACT)) {
        nonet_canon(givens, key);
    }
}

/* The forms take the time, and unlike the set they can be found on many threads at once. */
static bool find_keys(nonet_request *self) {
    const nonet_grid *grids = buffer_items(&self->queue.grids);
    nonet_grid *forms =
        buffer_refill(&((dedupe_state *)self->state)->forms, self->queue.grids.size);
    for (size_t i = 0; forms && i < self->queue.count; i++) {
        find_key(self, &grids[i], &forms[i]);
    }
    return forms != NULL;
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
    self->result.count = nonet_set_size(set);
    self->result.is_repeat = number < known;
    return status == NONET_LIMIT
               ? nonet_refuse(self, "no room after %L distinct puzzles", (uint64_t)known)
               : status;
}

static void write_marks(json_writer *json, const nonet_request *self) {
    nonet_put_marks(json, self->subject);
}

const verb nonet_dedupe_verb = {.name = "dedupe",
                                .options = (const option[]){{"exact", .kind = OPTION_FLAG}, {0}},
                                .state_size = sizeof(dedupe_state),
                                .release = release,
                                .takes_any = true,
                                .prepare = find_keys,
                                .run = dedupe,
                                .write = write_marks};
