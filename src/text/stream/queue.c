#include "text/stream/queue.h"

#include "text/drafts/whole.h"

enum { MOST_UNREPLIED = 256 };

static draft *last_draft(const queue *self) {
    return &drafts_in(&self->drafts)[draft_count(&self->drafts) - 1];
}

static draft *waiting_puzzle(const queue *self) {
    bool waits = (self->keeps & NONET_KEEP_SOLUTION) && self->awaits_solution && !self->has_ended &&
                 !queue_is_empty(self);
    return waits ? last_draft(self) : NULL;
}

static bool completes_previous(const queue *self, const draft *item) {
    return self->awaits_solution && self->knows_previous &&
           nonet_extends(&item->givens, &self->previous);
}

static bool is_solution(const queue *self, const draft *item) {
    bool is_titled = is_solution_role(item->title) && !item->is_named;
    const draft *puzzle = waiting_puzzle(self);
    /* Whoever asks for solutions wants the wrong ones too. */
    if (puzzle && !item->is_named &&
        (is_titled ||
         (is_full(item) && !item->has_rules && puzzle->carried.reply_rank < REPLY_SOLUTION))) {
        return true;
    }
    return is_full(item) &&
           (item->context == KEYED_SOLUTION || (is_titled && self->follows_puzzle) ||
            (item->context == MAY_BE_SOLUTION && item->title != ROLE_STATE &&
             completes_previous(self, item)));
}

static void take_solution(queue *self, draft *item) {
    draft *puzzle = waiting_puzzle(self);
    reply_rank rank = item->title == ROLE_PREDICTION ? REPLY_ANSWER : REPLY_SOLUTION;
    if (puzzle && !is_readable(item)) {
        nonet_offer_text(&puzzle->carried, rank, item->source.at ? item->source : span_of(""));
    } else if (puzzle && (item->context != KEYED_SOLUTION || completes_previous(self, item))) {
        nonet_offer_draft(&puzzle->carried, rank, item);
    }
    self->any_solution = true;
    /* Under titles, a prediction and a solution may both follow, in either order. */
    self->awaits_solution = puzzle && is_solution_role(item->title);
    self->follows_puzzle &= is_solution_role(item->title);
    nonet_free_fields(&item->carried);
}

static void mark_as_unreplied(const queue *self, draft *item) {
    if (item->is_object && item->carried.reply_rank < REPLY_WHOLE) {
        nonet_offer_reply(&item->carried, REPLY_WHOLE, span_in(&self->reply_name), (span){0});
    }
}

static void note_reply(queue *self, draft *item) {
    bool is_reply = item->carried.reply_rank >= REPLY_WHOLE && item->carried.reply.size > 0;
    if (self->reply_name.size > 0) {
        mark_as_unreplied(self, item);
    } else if (item->is_object && is_reply) {
        add_string(&self->reply_name, item->carried.reply.bytes);
        for (size_t i = self->taken; i < draft_count(&self->drafts); i++) {
            mark_as_unreplied(self, &drafts_in(&self->drafts)[i]);
        }
    } else if (item->is_object || self->unreplied > 0) {
        self->unreplied += self->unreplied < MOST_UNREPLIED;
    }
}

static bool awaits_replies(const queue *self) {
    return self->unreplied > 0 && self->unreplied < MOST_UNREPLIED && !self->reply_name.size &&
           !self->has_ended;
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
    if (last->carried.sudoku.size > 0 || item->carried.sudoku.size > 0) {
        bool is_joined =
            above == ROLE_PUZZLE && *title == ROLE_STATE && nonet_add_whole_state(last, item);
        if (is_joined) {
            nonet_free_fields(&item->carried);
        }
        return is_joined;
    }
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

static void refuse_if_variant(draft *item) {
    variant *kind = &item->variant;
    /* A puzzle that needs other rules has no one solution without them. */
    if (kind->is_doubtful && (!is_readable(item) || item->has_rules || !nonet_is_improper(item))) {
        kind->name = NULL;
    } else if (*kind->name) {
        nonet_fault(
            item,
            "%q marks this as a variant (%s), but its rules are not in a form that Nonet reads",
            span_of(kind->evidence), kind->name);
    } else {
        nonet_fault(item,
                    "%q marks this as a variant, but its rules are not in a form that Nonet reads",
                    span_of(kind->evidence));
    }
}

static bool is_region_map(const nonet_grid *grid) {
    char line[CELLS];
    nonet_write_line(grid, line);
    return nonet_regions_in_text((span){line, line + CELLS}) == REGIONS_IRREGULAR;
}

void nonet_enqueue(queue *self, draft *item) {
    role title = item->title;
    if (is_solution(self, item)) {
        take_solution(self, item);
        return;
    }
    if (pair_with_last(self, item, &title)) {
        return;
    }
    if (item->may_be_cut && self->any_kept && !self->follows_other_size) {
        nonet_fault(item, "%d cells, not 81; for a %dx%d puzzle among others, add its box=",
                    item->other_size * item->other_size, item->other_size, item->other_size);
    }
    self->follows_other_size |= item->other_size && is_readable(item);
    if (item->other_size && is_readable(item) && !(self->keeps & NONET_KEEP_VARIANTS)) {
        nonet_fault(item, "this is no classic 9x9 puzzle, but a %dx%d variant", item->other_size,
                    item->other_size);
    }
    if (is_full(item) && !item->is_line && !item->is_named && is_region_map(&item->givens)) {
        nonet_fault(
            item, "this grid is a jigsaw's map; write it after the puzzle's cells, as regions=MAP");
    }
    if (item->is_listed && nonet_seems_boxes(item)) {
        nonet_fault(item,
                    "these lists clash as rows, and fit as boxes; if they are, name them boxes");
    }
    self->any_kept = true;
    self->follows_puzzle = !is_full(item) || item->is_line;
    self->awaits_solution = !is_full(item) && item->carried.reply_rank < REPLY_SOLUTION;
    /* A line's solution is a record of its own, so that the answers keep to their lines. */
    self->knows_previous = is_readable(item) && (!item->is_line || title == ROLE_PUZZLE);
    self->previous = item->givens;
    if (item->variant.name) {
        refuse_if_variant(item);
    }
    if (self->keeps & NONET_KEEP_SOLUTION) {
        note_reply(self, item);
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
    if (self->taken + last_waits < count && !awaits_replies(self)) {
        return &all[self->taken++];
    }
    if (self->taken > 0) {
        self->drafts.size = (count - self->taken) * sizeof *all;
        memmove(all, all + self->taken, self->drafts.size);
        self->taken = 0;
    }
    return NULL;
}

bool nonet_queue_in_doubt(const queue *self) {
    const draft *puzzle = waiting_puzzle(self);
    return self->unpaired || awaits_replies(self) ||
           (puzzle && puzzle->carried.reply_rank >= REPLY_SOLUTION);
}

void nonet_pause_queue(queue *self) {
    const draft *puzzle = waiting_puzzle(self);
    self->awaits_solution &= !puzzle || puzzle->carried.reply_rank < REPLY_SOLUTION;
    self->unpaired = ROLE_NONE;
    self->unreplied = self->unreplied ? MOST_UNREPLIED : 0;
}

void nonet_free_queue(queue *self) {
    nonet_free_drafts(&self->drafts);
    nonet_buffer_free(&self->reply_name);
}
