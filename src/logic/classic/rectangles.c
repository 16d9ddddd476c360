/* Unique and hidden rectangles. Four cells in two rows, two columns and two boxes cannot end up
 * with only two digits unless one is a given, so a corner may have lost one of the two already. */
#include "logic/classic/deadly.h"
#include "logic/techniques/choices.h"

typedef struct rectangle {
    int corners[4]; /* in order round it, the first two in a row */
    deadly_pattern deadly;
} rectangle;

typedef void rectangle_user(step_search *search, rectangle *shape);

static found_step *begin_rectangle(step_search *search, const deadly_pattern *deadly, int type) {
    static const char *const names[] = {"Hidden rectangle",        "Unique rectangle type 1",
                                        "Unique rectangle type 2", "Unique rectangle type 3",
                                        "Unique rectangle type 4", "Unique rectangle type 5",
                                        "Unique rectangle type 6"};
    found_step *step = begin_step(search, 4 + (type == 3 ? cell_count(deadly->support) : 0));
    step->name = names[type];
    nonet_store_deadly(step, deadly);
    return step;
}

static void offer(step_search *search, const deadly_pattern *deadly, int type, cell_set losers,
                  unsigned digits) {
    remove_from(search->board, losers, digits, begin_rectangle(search, deadly, type));
    nonet_hold_step(search);
}

/* Whether these units have no place for the digit outside the rectangle. */
static bool is_locked(const logic_board *board, const deadly_pattern *deadly, uint32_t units,
                      int digit) {
    for (unsigned left = units; left;) {
        int unit = take_first(&left);
        unsigned spots = board->spots[digit][unit];
        if (member_count(spots) != 2 || any_cell(nonet_cells_at(unit, spots) & ~deadly->cells)) {
            return false;
        }
    }
    return true;
}

static bool try_locked(step_search *search, deadly_pattern *deadly, deadly_escape escape,
                       uint32_t units, int digit) {
    deadly->escape = escape;
    deadly->units = units;
    deadly->digits = 1u << digit;
    return is_locked(search->board, deadly, units, digit);
}

static void try_type_3(step_search *search, deadly_pattern deadly, int unit) {
    const logic_board *board = search->board;
    uint16_t cells[9];
    gather_cells(board, unit, cells);
    unsigned others = board->vacant[unit] & ~nonet_spots_of(unit, deadly.roof);
    deadly.escape = NAKED_SUBSET;
    for (int size = member_count(deadly.extras); size <= member_count(others); size++) {
        subset_choice choices[MAX_SUBSETS];
        int count = nonet_list_subsets(cells, others, size - 1, deadly.extras, size, choices);
        for (const subset_choice *choice = choices; choice < choices + count; choice++) {
            if (nonet_has_tight_part(cells, choice->members) ||
                member_count(covered_by_others(cells, ~choice->members)) < size) {
                continue;
            }
            deadly.support = nonet_cells_at(unit, choice->members);
            deadly.digits = choice->covered;
            deadly.units = common_units(board, deadly.support | deadly.roof);
            offer(search, &deadly, 3, nonet_common_peers(deadly.support | deadly.roof),
                  deadly.digits);
        }
    }
}

static void try_two_roof_cells(step_search *search, rectangle *shape) {
    deadly_pattern *deadly = &shape->deadly;
    uint32_t shared = common_units(search->board, deadly->roof);
    for (unsigned units = shared; units && rest_of(deadly->extras);) {
        try_type_3(search, *deadly, take_first(&units));
    }
    for (unsigned digits = deadly->pair; digits;) {
        int digit = take_first(&digits);
        for (unsigned units = shared; units;) {
            if (try_locked(search, deadly, LOCKED_IN_ROOF, 1u << take_first(&units), digit)) {
                offer(search, deadly, 4, deadly->roof, deadly->pair & ~deadly->digits);
            }
        }
        for (int kind = ROW; kind <= COLUMN && !shared; kind++) {
            uint32_t lines =
                1u << unit_of(shape->corners[0], kind) | 1u << unit_of(shape->corners[2], kind);
            if (try_locked(search, deadly, LOCKED_IN_LINES, lines, digit)) {
                offer(search, deadly, 6, deadly->roof, deadly->digits);
            }
        }
    }
}

static void use_unique(step_search *search, rectangle *shape) {
    deadly_pattern *deadly = &shape->deadly;
    if (!several_cells(deadly->roof)) {
        deadly->escape = ONE_ROOF_CELL;
        offer(search, deadly, 1, deadly->roof, deadly->pair);
        return;
    }
    if (!rest_of(deadly->extras)) {
        deadly->escape = ONE_EXTRA_DIGIT;
        offer(search, deadly, common_units(search->board, deadly->roof) ? 2 : 5,
              nonet_common_peers(deadly->roof), deadly->extras);
    }
    if (cell_count(deadly->roof) == 2) {
        try_two_roof_cells(search, shape);
    }
}

static void use_hidden(step_search *search, rectangle *shape) {
    deadly_pattern *deadly = &shape->deadly;
    for (int i = 0; i < 4 && (search->any_name || several_cells(deadly->roof)); i++) {
        int corner = shape->corners[i];
        if (has_cell(deadly->roof, shape->corners[i ^ 2])) {
            continue;
        }
        deadly->support = just(corner);
        for (unsigned digits = deadly->pair; digits;) {
            if (try_locked(search, deadly, LOCKED_AT_CORNER,
                           nonet_cell_facts[corner].unit_set & LINES, take_first(&digits))) {
                offer(search, deadly, 0, just(corner), deadly->pair & ~deadly->digits);
            }
        }
    }
}

/* Whether the two digits can still fill the corners in at least one of their two ways. */
static bool can_be_deadly(const logic_board *board, const int corners[4], unsigned pair) {
    unsigned diagonal = board->candidates[corners[0]] & board->candidates[corners[2]] & pair;
    unsigned other = board->candidates[corners[1]] & board->candidates[corners[3]] & pair;
    return diagonal && other && (diagonal | other) == pair;
}

/* Each rectangle is used once, from the first of its corners that has just the pair. */
static void try_corners(step_search *search, const int corners[4], rectangle_user *use) {
    const logic_board *board = search->board;
    unsigned pair = board->candidates[corners[0]];
    if (!can_be_deadly(board, corners, pair)) {
        return;
    }
    rectangle shape = {.deadly = {.pair = pair}};
    for (int i = 0; i < 4; i++) {
        unsigned digits = board->candidates[corners[i]];
        if (digits == pair && corners[i] < corners[0]) {
            return;
        }
        shape.corners[i] = corners[i];
        shape.deadly.cells |= just(corners[i]);
        shape.deadly.extras |= digits & ~pair;
        if (digits & ~pair) {
            shape.deadly.roof |= just(corners[i]);
        }
    }
    if (shape.deadly.extras) {
        use(search, &shape);
    }
}

static void list_rectangles(step_search *search, rectangle_user *use) {
    const logic_board *board = search->board;
    for (cell_set bare = nonet_board_cells_with(board, 2, 2); any_cell(bare);) {
        int cell = take_cell(&bare);
        int row = unit_of(cell, ROW);
        int column = unit_of(cell, COLUMN);
        const uint16_t *low = board->spots[first_of(board->candidates[cell])];
        const uint16_t *high = board->spots[second_of(board->candidates[cell])];
        for (unsigned columns = (low[row] | high[row]) & ~spot_of(cell, ROW); columns;) {
            int beside = cell_at(row, take_first(&columns));
            for (unsigned rows = (low[column] | high[column]) & rectangle_rows(cell, beside);
                 rows;) {
                int below = cell_at(column, take_first(&rows));
                try_corners(search, (int[]){cell, beside, below + beside - cell, below}, use);
            }
        }
    }
}

void nonet_list_unique_rectangles(step_search *search) {
    list_rectangles(search, use_unique);
}

void nonet_list_hidden_rectangles(step_search *search) {
    list_rectangles(search, use_hidden);
}
