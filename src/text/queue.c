#include "text/queue.h"

static draft *waiting_puzzle(const queue *self) {
    bool waits = (self->keeps & NONET_KEEP_SOLUTION) && self->awaits_solution && !self->has_ended &&
                 !queue_is_empty(self);
    draft *last = waits ? &drafts_in(&self->drafts)[draft_count(&self->drafts) - 1] : NULL;
    return last && last->carried.solution_role == ROLE_NONE ? last : NULL;
}

static bool completes_previous(const queue *self, const draft *item) {
    return self->awaits_solution && self->knows_previous &&
           nonet_extends(&item->givens, &self->previous);
}

static bool is_solution(const queue *self, const draft *item, standing place) {
    /* Whoever asks for solutions wants the wrong ones too. */
    if (waiting_puzzle(self) && !item->is_named && (is_full(item) || place == TITLED_SOLUTION)) {
        return true;
    }
    return is_full(item) &&
           (place == KEYED_SOLUTION || (place == TITLED_SOLUTION && self->awaits_solution) ||
            (place == MAY_BE_SOLUTION && completes_previous(self, item)));
}

static void take_solution(queue *self, draft *item, standing place) {
    draft *puzzle = waiting_puzzle(self);
    if (puzzle && !is_readable(item)) {
        nonet_offer_solution(&puzzle->carried, ROLE_SOLUTION,
                             item->source.at ? item->source : span_of(""));
    } else if (puzzle && (place != KEYED_SOLUTION || completes_previous(self, item))) {
        nonet_offer_grid(&puzzle->carried, ROLE_SOLUTION, &item->givens);
    }
    self->any_solution = true;
    self->awaits_solution = false;
    nonet_free_fields(&item->carried);
}

static void judge_variant(draft *item, const variant *above) {
    variant *kind = &item->variant;
    nonet_note_variant(kind, above);
    /* A puzzle that needs other rules has no one solution without them. */
    if (kind->is_doubtful &&
        (!is_readable(item) || nonet_solve(&item->givens, NULL) == NONET_UNIQUE)) {
        kind->name = NULL;
    } else if (*kind->name) {
        nonet_fault(item, "%q marks this as a variant (%s); Nonet solves only classic Sudoku",
                    span_of(kind->sign), kind->name);
    } else {
        nonet_fault(item, "%q marks this as a variant; Nonet solves only classic Sudoku",
                    span_of(kind->sign));
    }
}

void nonet_enqueue(queue *self, draft *item, standing place) {
    self->arrivals++;
    if (self->holds) {
        item->source = (span){0};
        nonet_push_draft(&self->held, item);
        return;
    }
    if (self->is_under_solution_title && place != KEYED_SOLUTION) {
        place = TITLED_SOLUTION;
    }
    self->is_under_solution_title = false;
    if (is_solution(self, item, place)) {
        take_solution(self, item, place);
        return;
    }
    self->any_kept = true;
    self->awaits_solution = !is_full(item);
    self->knows_previous = is_readable(item);
    self->previous = item->givens;
    self->unused_variant_line = 0;
    if (item->variant.name || self->variant.name) {
        judge_variant(item, &self->variant);
    }
    nonet_push_draft(&self->drafts, item);
}

draft *nonet_dequeue(queue *self) {
    draft *all = drafts_in(&self->drafts);
    size_t count = draft_count(&self->drafts);
    if (self->taken > 0) {
        nonet_free_fields(&all[self->taken - 1].carried);
    }
    if (self->taken + (waiting_puzzle(self) != NULL) < count) {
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
