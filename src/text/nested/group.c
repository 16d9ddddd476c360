#include "text/nested/group.h"

#include "text/nested/pairing.h"

static size_t held_count(const groups *self) {
    return draft_count(&self->found->held);
}

static draft *held_at(const groups *self, size_t index) {
    return &drafts_in(&self->found->held)[index];
}

static bool keeps_fields(const groups *self) {
    return self->found->keeps & NONET_KEEP_FIELDS;
}

/* ---- Members ------------------------------------------------------------------------------- */

void nonet_start_member(groups *self, span name, span original) {
    if (buffer_failed(&self->stack)) {
        return;
    }
    nonet_end_member(self);
    group *top = top_group(self);
    top->member = (member){
        .key = *nonet_look_up_key(&self->keys, name), .is_open = true, .first = held_count(self)};
    /* A data frame numbers the values of each column. */
    if (small_number(name) >= 0 && top != buffer_items(&self->stack)) {
        top->member.key.sign = top[-1].member.key.sign;
        top->member.key.variant = top[-1].member.key.variant;
    }
    nonet_start_sets(&self->sets, &top->member.key);
    nonet_note_cell_key(&top->cell, &top->member.key, top->is_listed);
    top->name.size = top->value.size = 0;
    if (keeps_fields(self)) {
        buffer_add(&top->name, original.at, length_of(original));
    }
}

void nonet_note_value(groups *self, span value, span original, uint64_t line) {
    group *top = top_group(self);
    member *current = &top->member;
    if (!current->is_open) {
        return;
    }
    current->is_set = current->is_set || nonet_is_set(value);
    if (current->key.sign != SIGN_NONE) {
        variant found = nonet_variant_in_value(&current->key, value);
        nonet_note_variant(&current->variant, &found);
    }
    if (sets_take_values(&self->sets)) {
        nonet_add_to_sets(&self->sets, value, line);
    }
    if (top->cell.part != PART_OTHER) {
        nonet_note_cell_value(&top->cell, value);
    }
    top->cell.is_ruled_out |= length_of(value) >= CELLS;
    if (keeps_fields(self) && top->value.size <= NONET_MAX_FIELD_BYTES && !equals(value, "null")) {
        add_string(&top->value, top->value.size ? " " : "");
        buffer_add(&top->value, original.at, length_of(original));
    }
}

void nonet_note_text(groups *self, span text, span original) {
    if (buffer_failed(&self->stack)) {
        return;
    }
    group *outer = top_group(self) - 1;
    nonet_end_member(self);
    self->stack.size -= sizeof(group);
    nonet_note_value(self, text, original, outer->line);
    outer->member.has_groups = false;
    self->stack.size += sizeof(group);
}

static bool has_puzzles(const groups *self, const member *current) {
    for (size_t i = current->first; i < held_count(self); i++) {
        if (held_at(self, i)->role == ROLE_PUZZLE || nonet_is_plausible(held_at(self, i))) {
            return true;
        }
    }
    return false;
}

/* The variant that a whole value marks, where no one item of it does. */
static const char *variant_of_value(const groups *self, const member *current) {
    switch (current->key.sign) {
    case SIGN_FLAG:
    case SIGN_CAGES:
        return current->is_set && current->has_groups ? current->key.variant : NULL;
    case SIGN_WEAK_FLAG:
        return current->is_set && current->has_shapes ? current->key.variant : NULL;
    case SIGN_REGIONS: {
        regions listed = nonet_regions_in(self->sets.numbers, self->sets.scalars);
        bool has_shapes = current->has_shapes && self->sets.scalars >= 9 && !self->sets.has_words;
        return listed == REGIONS_IRREGULAR || (listed == REGIONS_NONE && has_shapes)
                   ? current->key.variant
                   : NULL;
    }
    default:
        return NULL;
    }
}

/* Under "killer", a puzzle is one. Anything else there makes the puzzles beside it so. */
static void note_member_variant(groups *self, group *top) {
    member *current = &top->member;
    sign_kind kind = current->key.sign;
    variant by_key = nonet_variant(current->key.variant, span_of(current->key.text));
    if (kind >= SIGN_FLAG && kind != SIGN_CAGES && has_puzzles(self, current) &&
        nonet_regions_in(self->sets.numbers, self->sets.scalars) == REGIONS_NONE) {
        for (size_t i = current->first; kind == SIGN_FLAG && i < held_count(self); i++) {
            nonet_note_variant(&held_at(self, i)->variant, &by_key);
        }
        return;
    }
    if (variant_of_value(self, current)) {
        nonet_note_variant(&current->variant, &by_key);
    }
    if (kind >= SIGN_FLAG && (current->variant.name || kind == SIGN_REGIONS)) {
        nonet_truncate_drafts(&self->found->held, current->first);
    }
    if (current->key.role < ROLE_ASIDE) {
        nonet_note_variant(&top->variant, &current->variant);
    }
}

/* A key speaks for all that is under it, but a nearer key that says "puzzle" is believed. */
static void apply_role(draft *item, const key *under) {
    if (item->role == ROLE_NONE && under->role <= ROLE_PUZZLE) {
        item->is_named |= under->names_puzzle;
    }
    span name = span_of(under->text);
    item->is_origin |=
        item->role == ROLE_NONE && (equals(name, "original") || starts_with(name, "input_"));
    bool yields = item->role < ROLE_PUZZLE || under->role == ROLE_PRIVATE ||
                  (under->role == ROLE_ASIDE && item->role != ROLE_PUZZLE) ||
                  (is_solution_role(under->role) && is_full(item));
    if (yields && under->role > item->role) {
        item->role = under->role;
    }
}

static void carry_member(groups *self, group *top) {
    const member *current = &top->member;
    size_t drafts = held_count(self) - current->first;
    draft *only = drafts == 1 && !current->has_groups ? held_at(self, current->first) : NULL;
    if (only && top->depth > 0 && current->key.role == ROLE_NONE && !is_full(only) &&
        !only->is_origin) {
        nonet_add_field(&only->carried, span_of("key"), span_in(&top->name));
    } else if (only && is_full(only) && !only->is_named) {
        char line[CELLS];
        nonet_write_line(&only->givens, line);
        nonet_add_field(&top->carried, span_in(&top->name), (span){line, line + CELLS});
    } else if ((drafts == 0 && !current->has_groups && !top->has_released) ||
               (only && (current->key.role >= ROLE_SOLUTION || only->is_origin))) {
        nonet_add_field(&top->carried, span_in(&top->name), span_in(&top->value));
    }
    top->carried.text.dropped += top->name.dropped + top->value.dropped;
}

void nonet_end_member(groups *self) {
    group *top = top_group(self);
    member *current = &top->member;
    if (!current->is_open) {
        return;
    }
    current->is_open = false;
    top->is_set |= current->is_set;
    nonet_end_cell_list(&self->cells, self->stack.size, current->key.role, self->found);
    nonet_end_sets(&self->sets, &self->found->held, current->first);
    if (current->key.sign != SIGN_NONE || current->variant.name) {
        note_member_variant(self, top);
    }
    for (size_t i = current->first; i < held_count(self); i++) {
        apply_role(held_at(self, i), &current->key);
    }
    if (keeps_fields(self)) {
        carry_member(self, top);
    }
    nonet_start_sets(&self->sets, &(key){0});
}

/* ---- Groups -------------------------------------------------------------------------------- */

void nonet_open_group(groups *self, int depth, bool is_listed, uint64_t line) {
    group *outer = top_group(self);
    if (outer) {
        outer->member.has_groups = outer->member.has_shapes = true;
    }
    group added = {.depth = depth, .is_listed = is_listed, .line = line, .first = held_count(self)};
    buffer_add(&self->stack, &added, sizeof added);
    nonet_start_sets(&self->sets, &(key){0});
    self->found->holds = self->stack.size > 0;
}

/* Pairs the group's drafts and gives them what it says of all. Returns the number of puzzles. */
static size_t pair_group(groups *self, const group *whole) {
    size_t puzzles = nonet_pair_drafts(self->found, whole->first);
    for (size_t i = whole->first; i < held_count(self); i++) {
        nonet_note_variant(&held_at(self, i)->variant, &whole->variant);
        nonet_prepend_fields(&held_at(self, i)->carried, &whole->carried);
    }
    return puzzles;
}

static void release(groups *self, bool has_released) {
    queue *found = self->found;
    nonet_pair_last(found, has_released);
    found->holds = false;
    for (size_t i = 0; i < held_count(self); i++) {
        draft *item = held_at(self, i);
        grid_context context = item->is_named ? STANDS_ALONE : MAY_BE_SOLUTION;
        nonet_enqueue(found, item, is_solution_role(item->role) ? KEYED_SOLUTION : context);
    }
    found->held.size = 0;
    found->holds = self->stack.size > 0;
}

/* "meta": {"id": 7} is the field "meta.id" of the puzzle beside it. */
static void carry_outwards(group *outer, const fields *inner) {
    size_t prefix = outer->name.size;
    const char *name = inner->text.bytes;
    for (int i = 0; i < inner->count && !fields_lack_memory(inner); i++) {
        const char *value = name + strlen(name) + 1;
        add_char(&outer->name, '.');
        add_string(&outer->name, name);
        nonet_add_field(&outer->carried, span_in(&outer->name), span_of(value));
        outer->name.size = prefix;
        name = value + strlen(value) + 1;
    }
    outer->carried.overflowed |= inner->overflowed;
    outer->carried.text.dropped += inner->text.dropped;
}

/* A group with no puzzle describes the one round it, unless it is one of a list of things. */
static void describe_outer(group *outer, const group *inner, size_t drafts) {
    sign_kind kind = outer->member.key.sign;
    if (!inner->is_listed || (kind >= SIGN_TYPE && kind <= SIGN_RULES)) {
        nonet_note_variant(&outer->member.variant, &inner->variant);
    }
    if (!inner->is_listed && drafts == 0) {
        carry_outwards(outer, &inner->carried);
    }
}

static void free_group(group *self) {
    nonet_free_fields(&self->carried);
    nonet_buffer_free(&self->name);
    nonet_buffer_free(&self->value);
}

void nonet_close_group(groups *self) {
    if (!top_group(self)) {
        return; /* there was no memory to open it */
    }
    nonet_end_member(self);
    if (self->cells.owner == self->stack.size) {
        self->cells.frame_columns = 0;
    }
    group inner = *top_group(self);
    self->stack.size -= sizeof inner;
    group *outer = top_group(self);
    size_t puzzles = pair_group(self, &inner);
    size_t drafts = held_count(self) - inner.first;
    /* A killer may have no givens, and a collection may give its kind last. */
    bool is_unreported = inner.has_released ? !inner.has_released_variant
                                            : !outer && puzzles == 0 && inner.depth > 0 &&
                                                  !has_puzzles(self, &(member){0});
    if (inner.variant.name && !inner.variant.is_doubtful && is_unreported) {
        nonet_push_draft(&self->found->held,
                         &(draft){.line = inner.line, .variant = inner.variant});
    }
    if (outer) {
        outer->member.is_set |= inner.is_set;
        if (puzzles == 0 && !inner.has_released) {
            describe_outer(outer, &inner, drafts);
        }
    } else {
        release(self, inner.has_released);
    }
    if (drafts == 0 && inner.depth > 0) {
        nonet_add_cell_object(&self->cells, &inner.cell, inner.is_listed, self->stack.size,
                              inner.line);
    }
    free_group(&inner);
    if (held_count(self) >= MOST_HELD) {
        nonet_release_held(self);
    }
}

void nonet_release_held(groups *self) {
    group *all = buffer_items(&self->stack);
    bool has_released = all->has_released;
    for (size_t level = self->stack.size / sizeof *all; level-- > 0;) {
        group *open = &all[level];
        variant by_key = nonet_variant(open->member.key.variant, span_of(open->member.key.text));
        for (size_t i = open->member.first; open->member.is_open && i < held_count(self); i++) {
            apply_role(held_at(self, i), &open->member.key);
            if (open->member.key.sign == SIGN_FLAG) {
                nonet_note_variant(&held_at(self, i)->variant, &by_key);
            }
        }
        pair_group(self, open);
        open->has_released_variant =
            open->variant.name && (!open->has_released || open->has_released_variant);
        open->has_released = true;
        open->first = open->member.first = 0;
    }
    release(self, has_released);
}

void nonet_free_groups(groups *self) {
    for (; top_group(self); self->stack.size -= sizeof(group)) {
        free_group(top_group(self));
    }
    nonet_buffer_free(&self->stack);
}
