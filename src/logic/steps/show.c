/* A step's picture, and what it needs to be gone. */
#include "logic/steps/builder.h"

static void show_cell(step_builder *builder, nonet_pattern_cell cell) {
    const nonet_pattern_cell *shown = buffer_items(&builder->cells);
    for (size_t i = 0; i < builder->cells.size / sizeof cell; i++) {
        if (memcmp(&shown[i], &cell, sizeof cell) == 0) {
            return;
        }
    }
    buffer_add(&builder->cells, &cell, sizeof cell);
}

void nonet_show_cells(step_builder *builder, cell_set cells, unsigned digits, nonet_role role) {
    const logic_board *board = builder->board;
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        if (!digits) {
            show_cell(builder, (nonet_pattern_cell){cell, 0, role});
        }
        for (unsigned held = board_digits_in(board, cell) & digits; held;) {
            show_cell(builder, (nonet_pattern_cell){cell, take_first(&held) + 1, role});
        }
    }
}

void nonet_show_units(step_builder *builder, uint32_t units, nonet_role role) {
    for (unsigned left = units; left;) {
        nonet_pattern_unit unit = {take_first(&left), role};
        buffer_add(&builder->units, &unit, sizeof unit);
    }
}

void nonet_show_link(step_builder *builder, const node_link *link) {
    buffer_add(&builder->node_links, link, sizeof *link);
}

void nonet_show_alternating(step_builder *builder, const step_node *nodes, int count) {
    for (int i = 0; i + 1 < count; i++) {
        nonet_show_link(builder, &(node_link){.from = nodes[i],
                                              .to = nodes[i + 1],
                                              .from_on = i % 2,
                                              .to_on = !(i % 2)});
    }
}

void nonet_set_targets(step_builder *builder, cell_set cells, uint32_t units, unsigned digits) {
    nonet_targets *targets = &builder->step.targets;
    *targets = (nonet_targets){
        .cells = builder->target_cells, .units = builder->target_units, .digits = digits};
    while (any_cell(cells)) {
        builder->target_cells[targets->cell_count++] = take_cell(&cells);
    }
    for (unsigned left = units; left;) {
        builder->target_units[targets->unit_count++] = take_first(&left);
    }
}

void nonet_need_gone(step_builder *builder, cell_set cells, unsigned digits) {
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        builder->needs_gone.cells[cell] |= digits & ALL_DIGITS & ~builder->board->candidates[cell];
    }
}

void nonet_need_constraint(step_builder *builder, int constraint) {
    if (is_cell_constraint(constraint)) {
        nonet_need_gone(builder, just(constraint_cell(constraint)), ALL_DIGITS);
    } else {
        nonet_need_gone(builder, cells_of(constraint_unit(constraint)),
                        1u << constraint_digit(constraint));
    }
}

void nonet_show_crosshatch(step_builder *builder, int unit, int digit, cell_set except) {
    cell_set open = nonet_cells_at(unit, builder->board->vacant[unit]) & ~except;
    nonet_need_gone(builder, open, 1u << digit);
    for (cell_set placed = board_filled_with(builder->board, digit); any_cell(placed);) {
        int cell = take_cell(&placed);
        if (any_cell(open & peers_of(cell))) {
            nonet_show_cells(builder, just(cell), 1u << digit, NONET_ROLE_SUPPORT);
            open &= ~peers_of(cell);
        }
    }
}

void nonet_show_position(nonet_step *step, const logic_board *board) {
    step->grid = board->grid;
    memcpy(step->candidates.cells, board->candidates, sizeof step->candidates.cells);
}

const char *nonet_role_name(nonet_role role) {
    static const char *const names[] = {"pattern", "support", "assumption", "on", "off"};
    return (unsigned)role < sizeof names / sizeof *names ? names[role] : NULL;
}
