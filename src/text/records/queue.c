#include "text/records/queue.h"

static draft *last_draft(const queue *self) {
    return &drafts_in(&self->drafts)[draft_count(&self->drafts) - 1];
}

static draft *waiting_puzzle(const queue *self) {
    bool waits = (self->keeps & NONET_KEEP_SOLUTION) && self->awaits_solution && !self->has_ended &&
                 !queue_is_empty(self);
    return waits && last_draft(self)->carried.solution_role == ROLE_NONE ? last_draft(self) : NULL;
}

static bool completes_previous(const queue *self, const draft *item) {
    return self->awaits_solution && self->knows_previous &&
           nonet_extends(&item->givens, &self->previous);
}

static bool is_solution(const queue *self, const draft *item, grid_context context) {
    /* Whoever asks for solutions wants the wrong ones too. */
    if (waiting_puzzle(self) && !item->is_named && (is_full(item) || context == TITLED_SOLUTION)) {
        return true;
    }
    return is_full(item) &&
           (context == KEYED_SOLUTION || (context == TITLED_SOLUTION && self->awaits_solution) ||
            (context == MAY_BE_SOLUTION && completes_previous(self, item)));
}

static void take_solution(queue *self, draft *item, grid_context context) {
    draft *puzzle = waiting_puzzle(self);
    if (puzzle && !is_readable(item)) {
        nonet_offer_solution(&puzzle->carried, ROLE_SOLUTION,
                             item->source.at ? item->source : span_of(""));
    } else if (puzzle && (context != KEYED_SOLUTION || completes_previous(self, item))) {
        nonet_offer_grid(&puzzle->carried, ROLE_SOLUTION, &item->givens);
    }
    self->any_solution = true;
    self->awaits_solution = false;
    nonet_free_fields(&item->carried);
}

static bool is_state_of(const draft *puzzle, const draft *state, role title) {
    if (title == ROLE_BOARD || title == ROLE_SOLUTION) {
        return nonet_extends(&state->givens, &puzzle->givens);
    }
    return (title == ROLE_STATE || (state->has_marks && is_marks_role(title))) &&
           nonet_is_related(state, puzzle);
}

/* Joins "Puzzle:" and "Current:", in either order. Returns whether `item` is used up. */
static bool pair_with_last(queue *self, draft *item, role *title) {
    role above = self->unpaired;
    self->unpaired = ROLE_NONE;
    if (above == ROLE_NONE || !is_readable(item)) {
        return false;
    }
    draft *last = last_draft(self);
    if (above == ROLE_PUZZLE && is_state_of(last, item, *title)) {
        nonet_add_state(last, item);
        nonet_free_fields(&item->carried);
        return true;
    }
    if (*title == ROLE_PUZZLE && is_state_of(item, last, above)) {
        nonet_add_state(item, last);
        nonet_truncate_drafts(&self->drafts, draft_count(&self->drafts) - 1);
        *title = ROLE_NONE;
    }
    return false;
}

static void refuse_if_variant(draft *item, const variant *above) {
    variant *kind = &item->variant;
    nonet_note_variant(kind, above);
    /* A puzzle that needs other rules has no one solution without them. */
    if (kind->is_doubtful &&
        (!is_readable(item) || nonet_solve(&item->givens, NULL) == NONET_UNIQUE)) {
        kind->name = NULL;
    } else if (*kind->name) {
        nonet_fault(item, "%q marks this as a variant (%s); Nonet solves only classic Sudoku",
                    span_of(kind->evidence), kind->name);
    } else {
        nonet_fault(item, "%q marks this as a variant; Nonet solves only classic Sudoku",
                    span_of(kind->evidence));
    }
}

void nonet_enqueue(queue *self, draft *item, grid_context context) {
    if (self->holds) {
        item->source = (span){0};
        nonet_push_draft(&self->held, item);
        return;
    }
    role title = self->title;
    self->title = ROLE_NONE;
    if (title == ROLE_SOLUTION && context != KEYED_SOLUTION) {
        context = TITLED_SOLUTION;
    } else if (title == ROLE_STATE && context == MAY_BE_SOLUTION) {
        context = STANDS_ALONE;
    }
    if (is_solution(self, item, context)) {
        take_solution(self, item, context);
        return;
    }
    if (pair_with_last(self, item, &title)) {
        return;
    }
    self->any_kept = true;
    self->awaits_solution = !is_full(item);
    self->knows_previous = is_readable(item);
    self->previous = item->givens;
    self->unused_variant_line = 0;
    if (item->variant.name || self->variant.name) {
        refuse_if_variant(item, &self->variant);
    }
    nonet_push_draft(&self->drafts, item);
    if ((self->keeps & NONET_KEEP_STATE) && (title == ROLE_PUZZLE || title == ROLE_STATE) &&
        is_readable(item) && !buffer_failed(&self->drafts)) {
        self->unpaired = title;
    }
}

draft *nonet_dequeue(queue *self) {
    draft *all = drafts_in(&self->drafts);
    size_t count = draft_count(&self->drafts);
    if (self->taken > 0) {
        nonet_free_fields(&all[self->taken - 1].carried);
    }
    bool last_waits = (self->unpaired && !self->has_ended) || waiting_puzzle(self);
    if (self->taken + last_waits < count) {
        return &all[self->taken++];
    }
    if (self->taken > 0) {
        self->drafts.size = (count - self->taken) * sizeof *all;
        memmove(all, all + self->taken, self->drafts.size);
        self->taken = 0;
    }
    return NULL;
}

void nonet_free_queue(queue *self) {
    nonet_truncate_drafts(&self->drafts, 0);
    nonet_truncate_drafts(&self->held, 0);
    nonet_buffer_free(&self->drafts);
    nonet_buffer_free(&self->held);
}
