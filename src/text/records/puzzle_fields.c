/* Chooses the fields of an object that hold its puzzles. The best name wins, and then nothing that
 * any other field holds can add a record. Only where no name says are all the fields searched. */
#include "text/drafts/whole.h"
#include "text/records/records.h"

static puzzle_rank rank_of(const records *self, const node *member) {
    puzzle_rank rank = meaning_of(self, member->name)->rank;
    nonet_grid mask;
    return rank == RANK_GIVENS && nonet_read_mask(member, &mask) ? RANK_NONE : rank;
}

/* The name speaks for the field itself, and not for a list of things under it. */
static puzzle_rank own_rank_of(const records *self, const node *member) {
    puzzle_rank rank = rank_of(self, member);
    return rank > RANK_INPUT && !nonet_is_collection(member) ? rank : RANK_NONE;
}

static void keep_drafts(records *self, size_t first,
                        bool (*is_kept)(const draft *item, const void *context),
                        const void *context) {
    size_t kept = first;
    for (size_t i = first; i < found_count(self); i++) {
        if (is_kept(found_at(self, i), context)) {
            nonet_move_draft(&self->found, i, kept++);
        }
    }
    nonet_truncate_drafts(&self->found, kept);
}

/* Removes the drafts from `first` up to `end`. */
static void remove_drafts(records *self, size_t first, size_t end) {
    for (; end < found_count(self); first++, end++) {
        nonet_move_draft(&self->found, end, first);
    }
    nonet_truncate_drafts(&self->found, first);
}

static bool is_open_puzzle(const draft *item, const void *unused) {
    (void)unused;
    return (is_readable(item) && !is_full(item)) || item->variant.name;
}

static const draft *first_where(const records *self, size_t first,
                                bool (*test)(const draft *item, const void *context)) {
    for (size_t i = first; i < found_count(self); i++) {
        if (test(found_at(self, i), NULL)) {
            return found_at(self, i);
        }
    }
    return NULL;
}

/* A prompt may show a solution, a row as an example, or the puzzle twice. */
static void pick_from_text(records *self, size_t first) {
    if (first_where(self, first, is_open_puzzle)) {
        keep_drafts(self, first, is_open_puzzle, NULL);
    }
    if (found_count(self) == first + 2) {
        draft *puzzle = found_at(self, first);
        const draft *later = puzzle + 1;
        if (is_readable(puzzle) && is_readable(later) &&
            nonet_extends(&later->givens, &puzzle->givens)) {
            nonet_add_state(puzzle, later);
            nonet_truncate_drafts(&self->found, first + 1);
        }
    }
}

static void read_member(records *self, const node *member, bool is_named) {
    size_t first = found_count(self);
    nonet_read_value(self, member);
    if (found_count(self) > first + 1 && member->kind == NODE_STRING &&
        !is_one_of(*member->text.at, "[{") && count_where(member->text, is_letter) > 0) {
        pick_from_text(self, first);
    }
    for (size_t i = first; i < found_count(self); i++) {
        found_at(self, i)->member = member;
        found_at(self, i)->is_named |= is_named;
    }
}

/* A field such as "puzzle" holds none. Unless it is empty, the fault is not `is_named`, so that in
 * {"puzzle": 17, "board": PUZZLE} a field of a lower rank still wins. */
static void add_lack_of_puzzle(records *self, const node *member, bool has_several) {
    draft fault = {.member = member, .source = {member->source, member->source}};
    const char *noun = self->is_row ? "column" : "field";
    span text = trimmed(member->text);
    if (has_several) {
        nonet_fault(&fault, "the puzzle %s holds several puzzles", noun);
    } else if (member->kind == NODE_NULL || length_of(text) == 0) {
        fault.is_named = nonet_fault(&fault, "the puzzle %s is empty", noun);
    } else if (equals(text, "-")) {
        fault.is_named = nonet_fault_passed_on(&fault);
    } else {
        nonet_fault(&fault, "the puzzle %s holds %q, which is not a puzzle", noun, text);
    }
    nonet_push_draft(&self->found, &fault);
}

static void read_named_member(records *self, const node *member, puzzle_rank rank) {
    size_t first = found_count(self);
    read_member(self, member, true);
    size_t count = found_count(self) - first;
    if (rank < RANK_QUESTION || member->kind == NODE_OBJECT) {
        return;
    }
    bool is_plural = lower(member->name.end[-1]) == 's';
    bool is_prose = member->kind == NODE_STRING && rank == RANK_QUESTION &&
                    count_where(member->text, is_letter) > CELLS / 4;
    if (count == 0 && is_plural && (member->kind == NODE_LIST || !self->is_row)) {
        return;
    }
    if (count > 1 && (!is_plural || self->is_row)) {
        bool has_puzzles = first_where(self, first + 1, is_open_puzzle);
        nonet_truncate_drafts(&self->found, has_puzzles ? first : first + 1);
        if (has_puzzles) {
            add_lack_of_puzzle(self, member, true);
        }
    } else if (count == 0) {
        add_lack_of_puzzle(self, member, false);
    } else if (is_prose && !is_open_puzzle(found_at(self, first), NULL)) {
        found_at(self, first)->is_named = false;
    }
}

static bool is_named_draft(const draft *item, const void *unused) {
    (void)unused;
    return item->is_named;
}

/* "board" and "grid" may be one puzzle, before and after some play. */
static bool is_not_repeat(const draft *item, const void *first_draft) {
    const draft *first = first_draft;
    const node *member = item->member;
    const node *other = first->member;
    return item == first || !is_readable(item) || !is_readable(first) ||
           (!is_full(item) && !nonet_extends(&item->givens, &first->givens)) ||
           lower(*member->name.at) == lower(*other->name.at);
}

/* Returns the rank of the names that hold the puzzle. With RANK_NONE, `found` may still have the
 * fault of a field that lacks its puzzle. */
static puzzle_rank read_best_named(records *self, const node *object, unsigned ranks) {
    size_t first = found_count(self);
    for (puzzle_rank rank = RANK_PUZZLE; rank > RANK_INPUT; rank--) {
        size_t before = found_count(self);
        FOR_CHILDREN(member, ranks >> rank & 1 ? object : NULL) {
            if (own_rank_of(self, member) == rank) {
                read_named_member(self, member, rank);
            }
        }
        if (first_where(self, before, is_named_draft)) {
            remove_drafts(self, first, before);
            keep_drafts(self, first, is_not_repeat, found_at(self, first));
            return rank;
        }
        nonet_truncate_drafts(&self->found, first + 1);
    }
    return RANK_NONE;
}

/* How a draft came to be found, in an object that names no puzzle of its own. The later are surer:
 * {"a": DAMAGED, "b": SOLUTION, "c": PUZZLE, "input": PUZZLE, "d": {"puzzle": PUZZLE}}. */
typedef enum { BY_DAMAGE, BY_FULL_GRID, BY_GRID, BY_INPUT, BY_INNER_NAME } evidence;

typedef struct choice {
    const records *from;
    evidence best;
    const node *like; /* a member that has the best */
} choice;

static evidence evidence_for(const records *self, const draft *item) {
    const node *member = item->member;
    if (item->is_named) {
        return BY_INNER_NAME;
    }
    if (!is_open_puzzle(item, NULL)) {
        return is_readable(item) ? BY_FULL_GRID : BY_DAMAGE;
    }
    if (meaning_of(self, member->name)->rank == RANK_INPUT) {
        return BY_INPUT;
    }
    return item->may_be_cut ? BY_DAMAGE : BY_GRID;
}

/* A long number or a link is no damaged puzzle, but what looks like the puzzles beside it is. */
static bool is_like(const node *member, const node *other) {
    int difference = length_of(member->text) - length_of(other->text);
    return member->kind == other->kind && difference * 8 <= length_of(other->text) &&
           -difference * 8 <= length_of(other->text);
}

/* The surest count. So do the items of a list, and the objects beside an object that names its
 * puzzle, since those are records in their own right. */
static bool is_chosen(const draft *item, const void *context) {
    const choice *made = context;
    const node *member = item->member;
    evidence own = evidence_for(made->from, item);
    if (member->kind == NODE_LIST && item->source.at != member->source &&
        (own != BY_FULL_GRID || member == made->like) &&
        (own != BY_DAMAGE || made->best != BY_INNER_NAME || member == made->like)) {
        return true;
    }
    if (made->best == BY_INNER_NAME) {
        return own == BY_INNER_NAME || (member->kind == NODE_OBJECT &&
                                        (own != BY_DAMAGE || made->like->kind == NODE_OBJECT));
    }
    if (own == BY_DAMAGE) {
        return member == made->like || (made->best != BY_INPUT && is_like(member, made->like));
    }
    return own == made->best;
}

/* Under "killer", a puzzle is one. */
static void read_unnamed_member(records *self, const node *member) {
    key meaning = *meaning_of(self, member->name);
    size_t first = found_count(self);
    bool is_list_of_games = meaning.role == ROLE_STATE && nonet_is_collection(member);
    bool is_game = meaning.role == ROLE_STATE && member->kind == NODE_OBJECT;
    if ((meaning.role > ROLE_PUZZLE && !is_list_of_games && !is_game) ||
        (meaning.sign > SIGN_WEAK_FLAG && !(meaning.sign == SIGN_BOXES && member->count == 9)) ||
        nonet_regions_of(member) != REGIONS_NONE ||
        (meaning.rank == RANK_GIVENS && rank_of(self, member) == RANK_NONE)) {
        return;
    }
    read_member(self, member, meaning.rank > RANK_INPUT);
    bool is_one_list = found_count(self) == first + 1 && member->kind == NODE_LIST;
    if (is_one_list && nonet_is_word(member->name, "columns cols ")) {
        nonet_transpose_draft(found_at(self, first));
    } else if (is_one_list && names_boxes(member->name)) {
        nonet_read_by_boxes(found_at(self, first));
    }
    variant by_key = nonet_variant(meaning.variant, span_of(meaning.text));
    for (size_t i = first; meaning.sign == SIGN_FLAG && i < found_count(self); i++) {
        draft *item = found_at(self, i);
        if (!item->is_named && !nonet_is_plausible(item)) {
            nonet_truncate_drafts(&self->found, first);
            return;
        }
        if (!item->has_rules) {
            nonet_note_variant(&item->variant, &by_key);
        }
    }
}

/* `found` may have such a fault from `first` on, which only a name can outweigh. */
static void read_unnamed(records *self, const node *object, size_t first) {
    size_t own = found_count(self);
    FOR_CHILDREN(member, object) {
        if (own_rank_of(self, member) == RANK_NONE) {
            read_unnamed_member(self, member);
        }
    }
    choice made = {.from = self};
    for (size_t i = own; i < found_count(self); i++) {
        evidence strength = evidence_for(self, found_at(self, i));
        if (!made.like || strength > made.best) {
            made.best = strength;
            made.like = found_at(self, i)->member;
        }
    }
    if (own > first && made.best < BY_INPUT) {
        nonet_truncate_drafts(&self->found, own);
    } else if (made.like) {
        keep_drafts(self, own, is_chosen, &made);
        remove_drafts(self, first, own);
        if (self->is_row) {
            nonet_truncate_drafts(&self->found, first + 1);
        }
    }
}

/* "board" says less than "puzzle": other lists of rows beside it are other boards. */
static void read_other_boards(records *self, const node *object, size_t first) {
    const node *board = found_at(self, first)->member;
    FOR_CHILDREN(member, board->kind == NODE_LIST ? object : NULL) {
        const key *meaning = meaning_of(self, member->name);
        draft other;
        if (member->kind == NODE_LIST && meaning->role == ROLE_NONE && !meaning->sign &&
            !meaning->rank && nonet_read_one_grid(self, member, true, &other) && !is_full(&other) &&
            !nonet_has_clash(&other.givens) &&
            !nonet_extends(&other.givens, &found_at(self, first)->givens)) {
            other.member = member;
            nonet_push_draft(&self->found, &other);
        }
    }
}

/* With no puzzle in sight, a state of play, pencil marks or an unfinished answer is one. */
static void read_stand_ins(records *self, const node *object) {
    size_t first = found_count(self);
    for (role part = ROLE_STATE; part <= ROLE_ASIDE && found_count(self) == first; part++) {
        FOR_CHILDREN(member, part == ROLE_STRUCK ? NULL : object) {
            draft grid = {.member = member, .source = {member->source, member->source}};
            if (meaning_of(self, member->name)->role != part) {
                continue;
            }
            if (is_marks_role(part) && nonet_read_sets(self, member, &grid.marks)) {
                for (int cell = 0; cell < CELLS; cell++) {
                    grid.marks.cells[cell] |= grid.marks.cells[cell] ? 0 : ALL_DIGITS;
                }
                nonet_givens_from_marks(&grid);
            } else if (!nonet_read_one_grid(self, member, false, &grid) ||
                       (part > ROLE_NOTES && !nonet_is_plausible(&grid) && !is_full(&grid))) {
                continue;
            }
            grid.member = member;
            grid.context = is_full(&grid) && part > ROLE_NOTES ? KEYED_SOLUTION : STANDS_ALONE;
            nonet_push_draft(&self->found, &grid);
        }
    }
}

/* A reply with no puzzle would leave the verdicts out of step with the records. */
static bool refuse_lone_reply(records *self, const node *object) {
    FOR_CHILDREN(member, (self->keeps & NONET_KEEP_SOLUTION) && object->count > 1 ? object : NULL) {
        if (meaning_of(self, member->name)->reply >= REPLY_WHOLE) {
            draft fault = {.is_named = true};
            nonet_fault(&fault, "the record has %q, but no puzzle", member->name);
            nonet_push_draft(&self->found, &fault);
            return true;
        }
    }
    return false;
}

void nonet_find_puzzles(records *self, const node *object, bool is_root) {
    size_t first = found_count(self);
    unsigned ranks = 0;
    FOR_CHILDREN(member, object) {
        ranks |= 1u << meaning_of(self, member->name)->rank;
    }
    puzzle_rank rank = read_best_named(self, object, ranks);
    if (rank == RANK_BOARD && !self->is_row) {
        read_other_boards(self, object, first);
    } else if (rank == RANK_NONE) {
        read_unnamed(self, object, first);
    }
    if (found_count(self) == first && (is_root || length_of(object->name) == 0) && !self->is_row &&
        !refuse_lone_reply(self, object) && !self->follows_puzzles) {
        read_stand_ins(self, object);
    }
}
