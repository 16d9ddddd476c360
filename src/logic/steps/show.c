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

void nonet_show_units(step_builder *builder, unit_set units, nonet_role role) {
    for (unit_set left = units; left;) {
        nonet_pattern_unit unit = {take_unit(&left), role};
        buffer_add(&builder->units, &unit, sizeof unit);
    }
}

void nonet_show_rule(step_builder *builder, int index) {
    const uint16_t *shown = buffer_items(&builder->rules);
    for (size_t i = 0; i < builder->rules.size / sizeof *shown; i++) {
        if (shown[i] == index) {
            return;
        }
    }
    buffer_add(&builder->rules, &(uint16_t){index}, sizeof *shown);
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

void nonet_set_targets(step_builder *builder, cell_set cells, unit_set units, unsigned digits) {
    nonet_targets *targets = &builder->step.targets;
    *targets = (nonet_targets){
        .cells = builder->target_cells, .units = builder->target_units, .digits = digits};
    while (any_cell(cells)) {
        builder->target_cells[targets->cell_count++] = take_cell(&cells);
    }
    for (unit_set left = units; left;) {
        builder->target_units[targets->unit_count++] = take_unit(&left);
    }
}

void nonet_need_gone(step_builder *builder, cell_set cells, unsigned digits) {
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        builder->needs_gone.cells[cell] |= digits & ANY_DIGIT & ~builder->board->candidates[cell];
    }
}

void nonet_need_constraint(step_builder *builder, int constraint) {
    if (is_cell_constraint(constraint)) {
        nonet_need_gone(builder, just(constraint_cell(constraint)), ANY_DIGIT);
    } else {
        nonet_need_gone(builder, board_unit(builder->board, constraint_unit(constraint)),
                        1u << constraint_digit(constraint));
    }
}

void nonet_show_crosshatch(step_builder *builder, int unit, int digit, cell_set except) {
    const logic_board *board = builder->board;
    cell_set open = board_cells(board, unit, board->vacant[unit]) & ~except;
    nonet_need_gone(builder, open, 1u << digit);
    for (cell_set placed = board_filled_with(board, digit); any_cell(placed);) {
        int cell = take_cell(&placed);
        if (any_cell(open & board_peers(board, cell))) {
            nonet_show_cells(builder, just(cell), 1u << digit, NONET_ROLE_SUPPORT);
            open &= ~board_peers(board, cell);
        }
    }
}

void nonet_show_position(step_builder *builder, const logic_board *board) {
    memcpy(builder->candidates, board->candidates, sizeof builder->candidates);
#ifdef NONET_GENERAL_BOARD
    builder->grid = board->grid;
    builder->general = (nonet_general_position){board_size(board), builder->grid.cells,
                                                builder->candidates, board->shape->unit_names};
    builder->step.general = &builder->general;
#else
    builder->step.grid = board->grid;
    memcpy(builder->step.candidates.cells, board->candidates, sizeof builder->candidates);
#endif
}
