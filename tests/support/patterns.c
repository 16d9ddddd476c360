#include "support/patterns.h"

#include "grid/geometry.h"

#include <string.h>

#define REQUIRE(condition)                                                                         \
    if (!(condition)) {                                                                            \
        return #condition;                                                                         \
    }

enum { PATTERN = NONET_ROLE_PATTERN, SUPPORT = NONET_ROLE_SUPPORT };

/* A step's picture, by role. */
typedef struct picture {
    const nonet_step *step;
    cell_set cells[2], losers;
    unsigned digits[2], lost;
    uint32_t units[2];
    uint16_t drawn[2][CELLS], losses[CELLS];
    bool is_whole;
} picture;

static bool is(const picture *p, const char *part_of_id) {
    return strstr(p->step->id, part_of_id) != NULL;
}

static bool same(cell_set a, cell_set b) {
    return !any_cell(a ^ b);
}

static cell_set in_units(uint32_t units) {
    cell_set cells = {0};
    for (unsigned left = units; left;) {
        cells |= nonet_cells_at(take_first(&left), ALL_DIGITS);
    }
    return cells;
}

static cell_set holding(const picture *p, unsigned digits) {
    cell_set cells = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        cells |= p->step->candidates.cells[cell] & digits ? just(cell) : (cell_set){0};
    }
    return cells;
}

static unsigned digits_of(const picture *p, cell_set cells) {
    unsigned digits = 0;
    while (any_cell(cells)) {
        digits |= p->step->candidates.cells[take_cell(&cells)];
    }
    return digits;
}

static uint32_t units_of(cell_set cells, int kind) {
    uint32_t units = 0;
    while (any_cell(cells)) {
        units |= 1u << unit_of(take_cell(&cells), kind);
    }
    return units;
}

static bool in_one_unit(cell_set cells) {
    return !rest_of(units_of(cells, ROW)) || !rest_of(units_of(cells, COLUMN)) ||
           !rest_of(units_of(cells, BOX));
}

/* Whether the step takes just those digits from those cells. */
static bool clears(const picture *p, cell_set cells, unsigned digits) {
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned due = has_cell(cells, cell) ? p->step->candidates.cells[cell] & digits : 0;
        if (p->is_whole ? p->losses[cell] != due : p->losses[cell] & ~due) {
            return false;
        }
    }
    return true;
}

static int size_in_id(const picture *p) {
    return is(p, "pair") || is(p, "x-wing") ? 2 : is(p, "triple") || is(p, "swordfish") ? 3 : 4;
}

static const char *single_fault(const picture *p) {
    nonet_cell_digit placed = p->step->placements[0];
    if (is(p, "naked")) {
        REQUIRE(p->step->candidates.cells[placed.cell] == digit_bit(placed.digit));
        return NULL;
    }
    REQUIRE(!rest_of(p->units[PATTERN]));
    REQUIRE(
        same(in_units(p->units[PATTERN]) & holding(p, digit_bit(placed.digit)), just(placed.cell)));
    return NULL;
}

static const char *subset_fault(const picture *p) {
    cell_set cells = p->cells[PATTERN];
    unsigned digits = p->digits[PATTERN];
    REQUIRE(cell_count(cells) == size_in_id(p) && member_count(digits) == size_in_id(p) &&
            in_one_unit(cells));
    if (is(p, "naked")) {
        REQUIRE(digits_of(p, cells) == digits && clears(p, nonet_common_peers(cells), digits));
    } else {
        REQUIRE(same(in_units(p->units[PATTERN]) & holding(p, digits), cells) &&
                clears(p, cells, ~digits));
    }
    return NULL;
}

/* An intersection is a fish of one unit. */
static const char *fish_fault(const picture *p) {
    bool is_fish = p->step->family == NONET_FAMILY_FISH;
    uint32_t base = p->units[PATTERN];
    uint32_t cover = p->units[SUPPORT];
    int size = is_fish ? size_in_id(p) : 1;
    cell_set places = in_units(base) & holding(p, p->lost);
    cell_set fins = places & ~in_units(cover);
    REQUIRE(!rest_of(p->lost) && digit_count(base) == size && digit_count(cover) == size);
    REQUIRE(base >> first_of(base) / 9 * 9 <= ALL_DIGITS &&
            cover >> first_of(cover) / 9 * 9 <= ALL_DIGITS);
    REQUIRE(!(base & BOXES) != is(p, "pointing") && !(cover & BOXES) != is(p, "claiming"));
    REQUIRE(same(places & ~fins, p->cells[PATTERN]) && any_cell(fins) == is(p, "finned"));
    REQUIRE(!is_fish || same(fins, p->cells[SUPPORT]));
    cell_set losers = in_units(cover) & ~in_units(base);
    REQUIRE(clears(p, any_cell(fins) ? losers & nonet_common_peers(fins) : losers, p->lost));
    return NULL;
}

static const char *turbot_fault(const picture *p) {
    uint32_t units = p->units[PATTERN];
    cell_set inner = p->cells[SUPPORT];
    cell_set outer = p->cells[PATTERN];
    REQUIRE(digit_count(units) == 2 && cell_count(inner | outer) == 4 && !rest_of(p->lost));
    for (unsigned left = units; left;) {
        cell_set places = in_units(1u << take_first(&left)) & holding(p, p->lost);
        REQUIRE(cell_count(places) == 2 && cell_count(places & inner) == 1 &&
                cell_count(places & outer) == 1);
    }
    REQUIRE(!any_cell(inner & ~in_units(p->units[SUPPORT])) && !rest_of(p->units[SUPPORT]));
    bool parallel = first_of(units) / 9 == first_of(rest_of(units)) / 9;
    bool level = !rest_of(units_of(inner, ROW)) || !rest_of(units_of(inner, COLUMN));
    REQUIRE(is(p, "skyscraper") == (!(units & BOXES) && parallel && level));
    REQUIRE(is(p, "kite") == (!(units & BOXES) && !parallel && !rest_of(units_of(inner, BOX))));
    REQUIRE(clears(p, nonet_common_peers(outer) & ~inner, p->lost));
    return NULL;
}

static const char *empty_rectangle_fault(const picture *p) {
    cell_set places = in_units(p->units[PATTERN]) & holding(p, p->lost);
    cell_set ends = in_units(p->units[SUPPORT]) & holding(p, p->lost);
    REQUIRE(p->units[PATTERN] & BOXES && same(places, p->cells[PATTERN]) &&
            same(ends, p->cells[SUPPORT]));
    cell_set seen = peers_of(first_cell(p->losers));
    REQUIRE(cell_count(ends) == 2 && cell_count(ends & ~seen) == 1 && !several_cells(p->losers));
    REQUIRE(!any_cell(places & ~seen & ~peers_of(first_cell(ends & ~seen))));
    return NULL;
}

static bool are_only_places(const picture *p, int a, int b) {
    uint32_t shared = nonet_cell_facts[a].unit_set & nonet_cell_facts[b].unit_set;
    for (unsigned left = shared; left;) {
        if (cell_count(in_units(1u << take_first(&left)) & holding(p, p->digits[PATTERN])) == 2) {
            return true;
        }
    }
    return false;
}

static const char *colouring_fault(const picture *p) {
    const nonet_step *step = p->step;
    cell_set cells = p->cells[PATTERN] | p->cells[SUPPORT];
    cell_set reached = just(step->links[0].from.cell);
    REQUIRE(member_count(p->digits[PATTERN]) == (is(p, "remote") ? 2 : 1) &&
            cell_count(cells) >= 4);
    REQUIRE(!is(p, "remote") || digits_of(p, cells) == p->digits[PATTERN]);
    for (const nonet_link *link = step->links; link < step->links + step->link_count; link++) {
        int from = link->from.cell;
        int to = link->to.cell;
        REQUIRE(has_cell(reached, from) &&
                has_cell(p->cells[PATTERN], from) != has_cell(p->cells[PATTERN], to));
        REQUIRE(is(p, "remote") ? are_peers(from, to) : are_only_places(p, from, to));
        reached |= just(to);
    }
    REQUIRE(same(reached, cells));
    if (p->units[SUPPORT]) {
        REQUIRE(several_cells(p->cells[PATTERN] & in_units(p->units[SUPPORT])));
        REQUIRE(clears(p, p->cells[PATTERN], p->digits[PATTERN]));
        return NULL;
    }
    cell_set losers = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (any_cell(peers_of(cell) & p->cells[PATTERN]) &&
            any_cell(peers_of(cell) & p->cells[SUPPORT])) {
            losers |= just(cell) & ~cells;
        }
    }
    REQUIRE(clears(p, losers, p->digits[PATTERN]));
    return NULL;
}

static const char *wing_fault(const picture *p) {
    cell_set pivot = p->cells[PATTERN];
    cell_set pincers = p->cells[SUPPORT];
    REQUIRE(cell_count(pincers) == 2 && !rest_of(p->lost));
    if (is(p, "w-wing")) {
        REQUIRE(cell_count(pivot) == 2 && member_count(digits_of(p, pivot)) == 2);
        REQUIRE(same(in_units(p->units[SUPPORT]) & holding(p, p->digits[SUPPORT]), pincers));
        REQUIRE(clears(p, nonet_common_peers(pivot), p->lost));
        return NULL;
    }
    REQUIRE(cell_count(pivot) == 1 && member_count(digits_of(p, pivot)) == (is(p, "xyz") ? 3 : 2));
    REQUIRE(member_count(digits_of(p, pivot | pincers)) == 3 &&
            !any_cell(pincers & ~nonet_common_peers(pivot)));
    REQUIRE(clears(p, nonet_common_peers((pivot | pincers) & holding(p, p->lost)), p->lost));
    return NULL;
}

static const char *rectangle_fault(const picture *p, const nonet_grid *givens) {
    cell_set corners = p->cells[PATTERN];
    REQUIRE(cell_count(corners) == 4 && member_count(p->digits[PATTERN]) == 2);
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        REQUIRE(digit_count(units_of(corners, kind)) == 2);
    }
    REQUIRE(!strstr(p->step->technique, "type 3") ||
            !any_cell(p->losers & ~in_units(p->units[SUPPORT])));
    REQUIRE(any_cell(corners & ~holding(p, ALL_DIGITS)) == is(p, "avoidable"));
    while (any_cell(corners)) {
        REQUIRE(!givens->cells[take_cell(&corners)]);
    }
    return NULL;
}

static const char *grave_fault(const picture *p) {
    int places[UNITS][9] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned digits = p->step->candidates.cells[cell] & ~p->drawn[PATTERN][cell];
        REQUIRE(p->step->grid.cells[cell] || member_count(digits) == 2);
        while (digits) {
            int digit = take_first(&digits);
            for (int kind = BOX; kind < UNIT_KINDS; kind++) {
                places[unit_of(cell, kind)][digit]++;
            }
        }
    }
    for (int i = 0; i < UNITS * 9; i++) {
        REQUIRE((places[i / 9][i % 9] & ~2) == 0);
    }
    return NULL;
}

static cell_set set_of(const uint16_t *cells, size_t count) {
    cell_set set = {0};
    for (size_t i = 0; i < count; i++) {
        set |= just(cells[i]);
    }
    return set;
}

static const char *sets_fault(const picture *p) {
    const nonet_step *step = p->step;
    size_t count = step->link_count + step->group_link_count;
    REQUIRE(is(p, "als-xz") ? count == 3 || count == 4 : count == 5);
    for (const nonet_group_link *link = step->group_links; step->group_link_count && count--;
         link++) {
        cell_set from = set_of(link->from.cells, link->from.cell_count);
        cell_set to = set_of(link->to.cells, link->to.cell_count);
        cell_set set = set_of(link->from.als_cells, link->from.als_cell_count) | from;
        REQUIRE(in_one_unit(set) && member_count(digits_of(p, set)) == cell_count(set) + 1);
        REQUIRE(same(from, set & holding(p, digit_bit(link->from.digit))));
        REQUIRE(link->from_on ? link->from.digit == link->to.digit &&
                                    !any_cell(to & ~nonet_common_peers(from))
                              : link->from.digit != link->to.digit &&
                                    same(to, set & holding(p, digit_bit(link->to.digit))));
    }
    return NULL;
}

static const char *sue_de_coq_fault(const picture *p) {
    cell_set line = in_units(p->units[SUPPORT] & LINES);
    cell_set box = in_units(p->units[SUPPORT] & BOXES);
    cell_set core = p->cells[PATTERN];
    REQUIRE(several_cells(core) && !any_cell(core & ~(line & box)) &&
            !any_cell(p->cells[SUPPORT] & ~(line | box)));
    REQUIRE(member_count(digits_of(p, core)) >= cell_count(core) + 2);
    return NULL;
}

/* Whether a filling of the drawn cells gives each drawn unit the digits that it has nowhere else,
 * and avoids the deadly pattern. */
static bool is_acceptable(const picture *p, const uint16_t filling[CELLS]) {
    for (unsigned units = p->units[SUPPORT]; units;) {
        int unit = take_first(&units);
        unsigned due = 0;
        unsigned met = 0;
        for (int i = 0; i < 9; i++) {
            int cell = cell_at(unit, i);
            due |= p->step->candidates.cells[cell];
            met |= filling[cell] ? filling[cell] : p->step->candidates.cells[cell];
        }
        if (due & ~met) {
            return false;
        }
    }
    bool escapes = p->step->family != NONET_FAMILY_UNIQUENESS;
    for (cell_set left = p->cells[PATTERN]; any_cell(left);) {
        int cell = take_cell(&left);
        escapes |=
            (filling[cell] & (is(p, "bug") ? p->drawn[PATTERN][cell] : ~p->digits[PATTERN])) != 0;
    }
    return escapes;
}

static bool can_fill(const picture *p, cell_set left, cell_set filled, uint16_t filling[CELLS]) {
    if (!any_cell(left)) {
        return is_acceptable(p, filling);
    }
    int cell = NONE;
    unsigned digits = 0;
    for (cell_set others = left; any_cell(others);) {
        int other = take_cell(&others);
        unsigned own = p->step->candidates.cells[other] | digit_bit(p->step->grid.cells[other]);
        for (cell_set peers = filled & peers_of(other); any_cell(peers);) {
            own &= ~filling[take_cell(&peers)];
        }
        if (cell == NONE || member_count(own) < member_count(digits)) {
            cell = other;
            digits = own;
        }
    }
    while (digits) {
        filling[cell] = 1u << take_first(&digits);
        if (can_fill(p, left & ~just(cell), filled | just(cell), filling)) {
            return true;
        }
    }
    return false;
}

/* Whether each candidate that goes would leave no way to fill the drawn cells. */
static bool proves_by_trial(const picture *p) {
    for (size_t i = 0; i < p->step->elimination_count; i++) {
        nonet_cell_digit loss = p->step->eliminations[i];
        uint16_t filling[CELLS] = {0};
        filling[loss.cell] = digit_bit(loss.digit);
        cell_set cells = p->cells[PATTERN] | p->cells[SUPPORT];
        if (can_fill(p, cells & ~just(loss.cell), just(loss.cell), filling)) {
            return false;
        }
    }
    return true;
}

static cell_set cells_named(const char *text, size_t length) {
    cell_set cells = {0};
    for (const char *at = text; at < text + length; at++) {
        if (at[0] == 'r' && at[1] >= '1' && at[1] <= '9') {
            cells |= just((at[1] - '1') * 9 + at[3] - '1');
        }
    }
    return cells;
}

/* The first sentence is the result, and the rest names only cells that are drawn. */
static const char *wording_fault(const picture *p) {
    const char *text = p->step->text;
    cell_set result = p->step->placement_count ? just(p->step->placements[0].cell) : p->losers;
    REQUIRE(same(cells_named(text, strcspn(text, ".")), result));
    REQUIRE(!any_cell(cells_named(text, strlen(text)) &
                      ~(result | p->cells[PATTERN] | p->cells[SUPPORT])));
    REQUIRE(text[strlen(text) - 1] == '.' && !strstr(text, "  "));
    return NULL;
}

static const char *shape_fault(const picture *p, const nonet_grid *givens) {
    switch (p->step->family) {
    case NONET_FAMILY_SINGLE:
        return single_fault(p);
    case NONET_FAMILY_SUBSET:
        return subset_fault(p);
    case NONET_FAMILY_INTERSECTION:
    case NONET_FAMILY_FISH:
        return fish_fault(p);
    case NONET_FAMILY_DIGIT:
        return is(p, "colouring") ? colouring_fault(p)
               : is(p, "empty")   ? empty_rectangle_fault(p)
                                  : turbot_fault(p);
    case NONET_FAMILY_WING:
        REQUIRE(proves_by_trial(p));
        return is(p, "remote") ? colouring_fault(p) : wing_fault(p);
    case NONET_FAMILY_UNIQUENESS:
        REQUIRE(proves_by_trial(p));
        return is(p, "bug") ? grave_fault(p) : rectangle_fault(p, givens);
    case NONET_FAMILY_ALS:
        REQUIRE(proves_by_trial(p));
        return is(p, "sue-de-coq") ? sue_de_coq_fault(p) : sets_fault(p);
    default:
        return "not a pattern";
    }
}

const char *pattern_fault(const nonet_step *step, const nonet_grid *givens, bool is_whole) {
    picture p = {.step = step, .is_whole = is_whole};
    for (const nonet_pattern_cell *cell = step->cells; cell < step->cells + step->cell_count;
         cell++) {
        unsigned held =
            step->candidates.cells[cell->cell] | digit_bit(step->grid.cells[cell->cell]);
        REQUIRE(cell->role <= SUPPORT && held & digit_bit(cell->digit));
        p.cells[cell->role] |= just(cell->cell);
        p.digits[cell->role] |= digit_bit(cell->digit);
        p.drawn[cell->role][cell->cell] |= digit_bit(cell->digit);
    }
    for (size_t i = 0; i < step->unit_count; i++) {
        p.units[step->units[i].role] |= 1u << step->units[i].unit;
    }
    for (size_t i = 0; i < step->elimination_count; i++) {
        nonet_cell_digit loss = step->eliminations[i];
        p.losers |= just(loss.cell);
        p.lost |= digit_bit(loss.digit);
        p.losses[loss.cell] |= digit_bit(loss.digit);
    }
    const char *fault = shape_fault(&p, givens);
    return fault ? fault : wording_fault(&p);
}
