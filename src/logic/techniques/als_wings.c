/* ALS-XZ and ALS-XY-wing: two or three almost locked sets in a row, each pair of which cannot both
 * hold some digit. So one of the end sets must hold any other digit that they share. */
#include "logic/techniques/als_links.h"
#include "logic/techniques/techniques.h"

typedef struct als_pattern {
    int count;
    cell_set cells[3];
    unsigned digits[3];
    int links[2];    /* the digits between neighbours; of two sets, the second may be NONE */
    unsigned shared; /* the digits that the ends clear, unless two sets have two links */
} als_pattern;

static void write_set(step_builder *builder, const als_pattern *pattern, int index,
                      const char *name) {
    const cell_set *cells = &pattern->cells[index];
    nonet_say(&builder->text,
              several_cells(*cells) ? "Set %s (%C) holds all but one of %D. "
                                    : "Set %s (%C) is %|D. ",
              name, cells, pattern->digits[index]);
    nonet_show_cells(builder, *cells, ANY_DIGIT,
                     index == 1 ? NONET_ROLE_SUPPORT : NONET_ROLE_PATTERN);
    nonet_need_gone(builder, *cells, ANY_DIGIT);
}

static step_node node_in_set(const step_builder *builder, cell_set set, int digit) {
    return (step_node){.cells = set & board_holders(builder->board, digit),
                       .als = several_cells(set) ? set : (cell_set){0},
                       .digit = digit};
}

/* The sets as a chain from `end` in the first to `end` in the last. */
static void show_chain(step_builder *builder, const als_pattern *pattern, int end) {
    step_node nodes[6];
    int count = 0;
    for (int i = 0; i < pattern->count; i++) {
        nodes[count++] =
            node_in_set(builder, pattern->cells[i], i == 0 ? end : pattern->links[i - 1]);
        nodes[count++] = node_in_set(builder, pattern->cells[i],
                                     i + 1 == pattern->count ? end : pattern->links[i]);
    }
    nonet_show_alternating(builder, nodes, count);
}

static void describe_als(step_builder *builder, const found_step *step) {
    als_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    step_text *text = &builder->text;
    int first = pattern.links[0];
    int second = pattern.links[1];
    bool is_locked = pattern.count == 2 && second != NONE;
    unsigned links = 1u << first | (second == NONE ? 0 : 1u << second);
    nonet_write_look_for(builder, is_locked ? links : pattern.shared, 0);
    nonet_write_reason(builder, "");
    for (int i = 0; i < pattern.count; i++) {
        write_set(builder, &pattern, i, (char[]){(char)('A' + i), 0});
    }
    if (is_locked) {
        nonet_say(text,
                  "Their %is see each other, and so do their %is, so each set holds one of "
                  "those two and all its other digits. "
                  "A cell loses %|D if it sees every place for it in both sets, and another "
                  "digit if it sees every place in one.",
                  first, second, links);
        show_chain(builder, &pattern, second);
        nonet_show_link(builder,
                        &(node_link){.from = node_in_set(builder, pattern.cells[1], second),
                                     .to = node_in_set(builder, pattern.cells[0], second),
                                     .from_on = true});
        return;
    }
    if (pattern.count == 2) {
        nonet_say(text, "Their %is see each other, so one set goes without %i and must hold %D.",
                  first, first, pattern.shared);
    } else {
        nonet_say(
            text,
            "B must hold %i or %i, so either A loses %i or C loses %i. That set must then hold %D.",
            first, second, first, second, pattern.shared);
    }
    const char *last = pattern.count == 2 ? "B" : "C";
    if (rest_of(pattern.shared)) {
        nonet_say(text,
                  " Each of those digits leaves any cell that sees all its places in A and %s.",
                  last);
    } else {
        nonet_say(text, " No cell that sees every %D in A and %s can be %D.", pattern.shared, last,
                  pattern.shared);
    }
    show_chain(builder, &pattern, first_of(pattern.shared));
}

/* Which of `digits` some other cell has that sees all their places in both sets. */
static inline unsigned cleared_digits(const almost_locked_set *a, const almost_locked_set *b,
                                      unsigned digits) {
    unsigned cleared = 0;
    for (digits &= a->digits & b->digits; digits;) {
        int digit = take_first(&digits);
        cleared |= (unsigned)any_cell(a->common_peers[digit] & b->common_peers[digit]) << digit;
    }
    return cleared;
}

/* Sets in one unit make a naked subset, and three cells with three digits a wing. */
static void hold(step_search *search, const almost_locked_set *const sets[], als_pattern *pattern) {
    const logic_board *board = search->board;
    cell_set cells = {0};
    unsigned digits = 0;
    int size = 0;
    for (int i = 0; i < pattern->count; i++) {
        cells |= pattern->cells[i] = sets[i]->cells;
        digits |= pattern->digits[i] = sets[i]->digits;
        size += sets[i]->size;
    }
    if (!search->any_name &&
        (common_units(board, cells) || (cell_count(cells) == 3 && member_count(digits) == 3))) {
        return;
    }
    const almost_locked_set *a = sets[0];
    const almost_locked_set *b = sets[pattern->count - 1];
    bool is_locked = pattern->count == 2 && pattern->links[1] != NONE;
    found_step *step = begin_step(search, size);
    for (unsigned left = is_locked ? digits : pattern->shared; left;) {
        int digit = take_first(&left);
        bool in_each = is_locked && digit != pattern->links[0] && digit != pattern->links[1];
        cell_set losers = in_each ? a->common_peers[digit] | b->common_peers[digit]
                                  : a->common_peers[digit] & b->common_peers[digit];
        remove_from(board, losers, 1u << digit, step);
    }
    if (step->removal_count) {
        store_pattern(step, describe_als, pattern, sizeof *pattern);
        nonet_hold_step(search);
    }
}

void nonet_list_als_xz(step_search *search) {
    set_index index = nonet_index_sets(search);
    const almost_locked_set *sets = index.sets;
    linked_set *linked = index.linked;
    for (int i = 0; i < index.count && search_goes_on(search, 1 + i / 128); i++) {
        int count = nonet_list_linked(&index, &sets[i], i);
        for (const linked_set *other = linked; other < linked + count; other++) {
            unsigned links = other->links;
            unsigned shared = rest_of(links) ? 0 : cleared_digits(&sets[i], other->set, ~links);
            if (shared || member_count(links) == 2) {
                als_pattern pattern = {
                    .count = 2,
                    .shared = shared,
                    .links = {first_of(links), shared ? NONE : second_of(links)}};
                hold(search, (const almost_locked_set *[]){other->set, &sets[i]}, &pattern);
            }
        }
    }
}

static void try_set_wings(step_search *search, const almost_locked_set *pivot,
                          const linked_set *wings, int count) {
    for (const linked_set *c = wings; c < wings + count && search_goes_on(search, 1); c++) {
        for (const linked_set *a = wings; a < c; a++) {
            /* Each has one link, unless the search is for any name. */
            for (unsigned firsts = a->links; firsts;) {
                int first = take_first(&firsts);
                for (unsigned seconds = c->links & ~(1u << first); seconds;) {
                    int second = take_first(&seconds);
                    unsigned shared = cleared_digits(a->set, c->set, ~(1u << first | 1u << second));
                    if (shared) {
                        als_pattern pattern = {
                            .count = 3, .shared = shared, .links = {first, second}};
                        hold(search, (const almost_locked_set *[]){a->set, pivot, c->set},
                             &pattern);
                    }
                }
            }
        }
    }
}

void nonet_list_als_xy_wings(step_search *search) {
    set_index index = nonet_index_sets(search);
    const almost_locked_set *sets = index.sets;
    linked_set *linked = index.linked;
    for (int i = 0; i < index.count && search_goes_on(search, 1 + index.count / 128); i++) {
        int all = nonet_list_linked(&index, &sets[i], index.count);
        /* A set with two links to the pivot makes an ALS-XZ with it. */
        int count = 0;
        for (int j = 0; j < all; j++) {
            linked[count] = linked[j];
            count += search->any_name || !rest_of(linked[j].links);
        }
        try_set_wings(search, &sets[i], linked, count);
    }
}
