#include "support/links.h"

#include "grid/grid.h"

#include <string.h>

enum { MOST_LINKS = 256 };

typedef struct {
    nonet_group_link links[MOST_LINKS];
    size_t count;
} link_list;

static nonet_node lone_node(const nonet_cell_digit *candidate) {
    return (nonet_node){.cells = &candidate->cell, .cell_count = 1, .digit = candidate->digit};
}

static void gather_links(const nonet_step *step, link_list *list) {
    list->count = step->link_count + step->group_link_count;
    assert_in_range(list->count, 1, MOST_LINKS);
    for (size_t i = 0; i < list->count; i++) {
        const nonet_link *link = step->link_count ? &step->links[i] : NULL;
        list->links[i] = link ? (nonet_group_link){lone_node(&link->from), lone_node(&link->to),
                                                   link->from_on, link->to_on, link->branch}
                              : step->group_links[i];
    }
}

static bool includes(const nonet_node *node, int cell) {
    bool found = false;
    for (size_t i = 0; i < node->cell_count; i++) {
        found |= node->cells[i] == cell;
    }
    return found;
}

static bool are_same(const nonet_node *a, const nonet_node *b) {
    return a->digit == b->digit && a->cell_count == b->cell_count &&
           memcmp(a->cells, b->cells, a->cell_count * sizeof *a->cells) == 0;
}

static bool rules_out(const nonet_node *node, int cell, int digit) {
    bool all = true;
    for (size_t i = 0; i < node->cell_count; i++) {
        all &= digit == node->digit ? are_peers(node->cells[i], cell) : node->cells[i] == cell;
    }
    return all;
}

static bool has(const nonet_step *step, int cell, int digit) {
    return step->candidates.cells[cell] & digit_bit(digit);
}

static void assert_is_set(const nonet_step *step, const nonet_node *node) {
    unsigned digits = 0;
    for (size_t i = 0; i < node->als_cell_count; i++) {
        int cell = node->als_cells[i];
        digits |= step->candidates.cells[cell];
        assert_true(step->candidates.cells[cell]);
        assert_int_equal(includes(node, cell), has(step, cell, node->digit));
        for (size_t j = 0; j < i; j++) {
            assert_true(are_peers(cell, node->als_cells[j]));
        }
    }
    assert_int_equal(digits, node->als_digits);
    assert_int_equal(digit_count(digits), node->als_cell_count + 1);
}

static bool are_all_places(const nonet_step *step, const nonet_node *nodes, size_t count) {
    bool any_unit = false;
    for (int unit = 0; unit < UNITS; unit++) {
        int places = 0;
        int missed = 0;
        for (int position = 0; position < 9; position++) {
            int cell = unit_cell(unit, position);
            bool is_named = false;
            for (size_t i = 0; i < count; i++) {
                is_named |= includes(&nodes[i], cell) && nodes[i].digit == nodes->digit;
            }
            places += has(step, cell, nodes->digit);
            missed += has(step, cell, nodes->digit) && !is_named;
        }
        any_unit |= places && !missed;
    }
    return any_unit;
}

static bool are_all_digits(const nonet_step *step, const nonet_node *nodes, size_t count) {
    if (!nodes->cells) {
        return false;
    }
    unsigned digits = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_here = nodes[i].cell_count == 1 && nodes[i].cells[0] == nodes->cells[0];
        digits |= is_here ? digit_bit(nodes[i].digit) : 0;
    }
    return digits == step->candidates.cells[nodes->cells[0]];
}

enum { IN_CELL = 1, IN_UNIT = 2, GROUPED = 4, IN_SET = 8, WEAK_IN_CELL = 16 };

/* Returns what kind of link it is. */
static unsigned assert_link_holds(const nonet_step *step, const nonet_group_link *link) {
    const nonet_node ends[] = {link->from, link->to};
    assert_true(link->from_on != link->to_on);
    for (const nonet_node *end = ends; end < ends + 2; end++) {
        for (size_t i = 0; i < end->cell_count; i++) {
            assert_true(has(step, end->cells[i], end->digit));
        }
    }
    if (link->from_on) {
        for (size_t i = 0; i < link->to.cell_count; i++) {
            assert_true(rules_out(&link->from, link->to.cells[i], link->to.digit));
        }
        return link->from.digit == link->to.digit ? 0 : WEAK_IN_CELL;
    }
    if (link->from.digit == link->to.digit) {
        assert_true(are_all_places(step, ends, 2));
        return link->from.cell_count + link->to.cell_count > 2 ? GROUPED : IN_UNIT;
    }
    if (!link->from.als_cell_count) {
        assert_true(are_all_digits(step, ends, 2));
        return IN_CELL;
    }
    assert_int_equal(link->from.als_cell_count, link->to.als_cell_count);
    assert_memory_equal(link->from.als_cells, link->to.als_cells,
                        link->to.als_cell_count * sizeof *link->to.als_cells);
    assert_is_set(step, &link->from);
    assert_is_set(step, &link->to);
    return IN_SET;
}

static const char *closest_id(unsigned kinds) {
    if (kinds & IN_SET) {
        return kinds & ~(IN_SET | IN_CELL) ? "als-aic" : "als-chain";
    }
    if (kinds & GROUPED) {
        return "grouped-aic";
    }
    if (kinds == IN_UNIT) {
        return "x-chain";
    }
    return kinds == IN_CELL ? "xy-chain" : "aic";
}

static void assert_results_follow(const nonet_step *step, const nonet_node *ends, size_t count) {
    for (const nonet_node *end = ends; end < ends + count; end++) {
        for (size_t i = 0; i < step->elimination_count; i++) {
            assert_true(rules_out(end, step->eliminations[i].cell, step->eliminations[i].digit));
        }
        for (size_t i = 0; i < step->placement_count; i++) {
            nonet_node placed = lone_node(&step->placements[i]);
            assert_true(are_same(end, &placed));
        }
    }
}

static bool loop_rules_out(const nonet_step *step, const link_list *list, nonet_cell_digit gone) {
    bool follows = false;
    for (const nonet_group_link *link = list->links; link < list->links + list->count; link++) {
        if (link->from_on) {
            follows |= rules_out(&link->from, gone.cell, gone.digit) &&
                       rules_out(&link->to, gone.cell, gone.digit);
            continue;
        }
        bool sees_all = link->from.als_digits & digit_bit(gone.digit) &&
                        gone.digit != link->from.digit && gone.digit != link->to.digit;
        for (size_t i = 0; i < link->from.als_cell_count; i++) {
            int cell = link->from.als_cells[i];
            sees_all &= !has(step, cell, gone.digit) || are_peers(cell, gone.cell);
        }
        follows |= sees_all;
    }
    return follows;
}

static void assert_branches_hold(const nonet_step *step, const link_list *list) {
    nonet_cell_digit candidates[9] = {0};
    nonet_node starts[9] = {0};
    nonet_node ends[9] = {0};
    size_t count = 0;
    for (size_t i = 0; i < step->cell_count && count < 9; i++) {
        if (step->cells[i].role == NONET_ROLE_ASSUMPTION) {
            candidates[count] = (nonet_cell_digit){step->cells[i].cell, step->cells[i].digit};
            starts[count] = ends[count] = lone_node(&candidates[count]);
            count++;
        }
    }
    assert_true(count >= 3);
    assert_true(strcmp(step->id, "unit-forcing-chain") == 0 ? are_all_places(step, starts, count)
                                                            : are_all_digits(step, starts, count));
    for (const nonet_group_link *link = list->links; link < list->links + list->count; link++) {
        assert_true(link->branch < count && are_same(&link->from, &ends[link->branch]));
        ends[link->branch] = link->to;
    }
    assert_results_follow(step, ends, count);
}

/* Reads "r2c89", "r78c3" or "b3p158" into a flag for each cell, and returns what follows. */
static const char *read_cells(const char *at, bool cells[CELLS]) {
    const char *first = at + 1;
    const char *second = first + strspn(first, "123456789") + 1;
    const char *end = second + strspn(second, "123456789");
    memset(cells, 0, CELLS);
    for (const char *a = first; a < second - 1; a++) {
        for (const char *b = second; b < end; b++) {
            cells[unit_cell((*at == 'b' ? FIRST_BOX : 0) + *a - '1', *b - '1')] = true;
        }
    }
    return end;
}

static const char *assert_names(const char *at, const uint16_t *cells, size_t count) {
    bool named[CELLS];
    bool wanted[CELLS] = {0};
    for (size_t i = 0; i < count; i++) {
        wanted[cells[i]] = true;
    }
    at = read_cells(at, named);
    assert_memory_equal(named, wanted, CELLS);
    return at;
}

static void assert_notation_matches(const nonet_step *step, const link_list *list) {
    const char *at = strstr(step->text, "\n(");
    for (const nonet_group_link *link = list->links; at && link < list->links + list->count;
         link++) {
        if (link->from_on) {
            continue;
        }
        at = strchr(at, '=');
        assert_non_null(at);
        while (*at != '(') {
            at--;
        }
        const char *close = strchr(at, ')');
        assert_int_equal(at[1] - '0', link->from.digit);
        assert_int_equal(close[-1] - '0', link->to.digit);
        if (link->from.als_cell_count) {
            at = assert_names(close + 1, link->from.als_cells, link->from.als_cell_count);
        } else {
            at = assert_names(close + 1, link->from.cells, link->from.cell_count);
            at = *at == '=' ? assert_names(at + 1, link->to.cells, link->to.cell_count) : at;
        }
    }
    assert_true(at && !strchr(at, '='));
}

bool is_alternating(const nonet_step *step) {
    return strstr(step->text, "\n(") != NULL && step->family != NONET_FAMILY_ALS;
}

void assert_chain_holds(const nonet_step *step) {
    static link_list list;
    gather_links(step, &list);
    assert_notation_matches(step, &list);
    unsigned kinds = 0;
    bool is_loop = !list.links[list.count - 1].to_on;
    for (size_t i = 0; i < list.count; i++) {
        kinds |= assert_link_holds(step, &list.links[i]);
    }
    if (list.links->from_on) {
        assert_branches_hold(step, &list);
        return;
    }
    for (size_t i = 0; i + 1 < list.count + is_loop; i++) {
        const nonet_group_link *next = &list.links[(i + 1) % list.count];
        assert_true(are_same(&list.links[i].to, &next->from) &&
                    list.links[i].to_on == next->from_on);
    }
    assert_string_equal(step->id, closest_id(kinds));
    if (!is_loop) {
        assert_results_follow(step, (nonet_node[]){list.links->from, list.links[list.count - 1].to},
                              2);
    }
    for (size_t i = 0; is_loop && i < step->elimination_count; i++) {
        assert_true(loop_rules_out(step, &list, step->eliminations[i]));
    }
}

static int places_left(const nonet_candidates *left, int unit, int digit) {
    int places = 0;
    for (int position = 0; position < 9; position++) {
        places += (left->cells[unit_cell(unit, position)] & digit_bit(digit)) != 0;
    }
    return places;
}

void assert_net_holds(const nonet_step *step) {
    nonet_candidates left = step->candidates;
    for (const nonet_pattern_cell *fact = step->cells; fact < step->cells + step->cell_count;
         fact++) {
        int cell = fact->cell;
        if (fact->role == NONET_ROLE_ASSUMPTION) {
            assert_true(step->elimination_count == 1 && step->eliminations->cell == cell &&
                        step->eliminations->digit == fact->digit);
        } else if (fact->role == NONET_ROLE_ON) {
            assert_true(left.cells[cell] & digit_bit(fact->digit));
            assert_true(left.cells[cell] == digit_bit(fact->digit) ||
                        places_left(&left, row_of(cell), fact->digit) == 1 ||
                        places_left(&left, FIRST_COLUMN + column_of(cell), fact->digit) == 1 ||
                        places_left(&left, FIRST_BOX + box_of(cell), fact->digit) == 1);
        } else {
            continue;
        }
        for (int other = 0; other < CELLS; other++) {
            left.cells[other] &= are_peers(cell, other) ? ~digit_bit(fact->digit) : ALL_DIGITS;
        }
        left.cells[cell] = digit_bit(fact->digit);
    }
    if (step->unit_count) {
        int digit = strchr(step->text, ':')[-1] - '0';
        assert_true(places_left(&step->candidates, step->units->unit, digit) > 0);
        assert_int_equal(places_left(&left, step->units->unit, digit), 0);
    } else {
        assert_true(step->candidates.cells[step->cells->cell] && !left.cells[step->cells->cell]);
    }
}
