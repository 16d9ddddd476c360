#include "logic/steps/draft.h"

#include <stdlib.h>

enum { BUFFERS = 9 };

static nonet_buffer *buffer_of(step_draft *draft, int number) {
    nonet_buffer *buffers[BUFFERS] = {&draft->look,       &draft->text,        &draft->cells,
                                      &draft->units,      &draft->links,       &draft->eliminations,
                                      &draft->node_links, &draft->group_links, &draft->node_cells};
    return buffers[number];
}

void nonet_draft_free(step_draft *draft) {
    for (int i = 0; i < BUFFERS; i++) {
        nonet_buffer_free(buffer_of(draft, i));
    }
    free(draft);
}

static void show_cell(step_draft *draft, nonet_pattern_cell cell) {
    const nonet_pattern_cell *shown = buffer_items(&draft->cells);
    for (size_t i = 0; i < draft->cells.size / sizeof cell; i++) {
        if (memcmp(&shown[i], &cell, sizeof cell) == 0) {
            return;
        }
    }
    buffer_add(&draft->cells, &cell, sizeof cell);
}

void nonet_show_cells(step_draft *draft, cell_set cells, unsigned digits, nonet_role role) {
    const logic_board *board = draft->board;
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        if (!digits) {
            show_cell(draft, (nonet_pattern_cell){cell, 0, role});
        }
        unsigned held = board->candidates[cell] | digit_bit(board->grid.cells[cell]);
        for (held &= digits; held;) {
            show_cell(draft, (nonet_pattern_cell){cell, take_first(&held) + 1, role});
        }
    }
}

void nonet_show_units(step_draft *draft, uint32_t units, nonet_role role) {
    for (unsigned left = units; left;) {
        nonet_pattern_unit unit = {take_first(&left), role};
        buffer_add(&draft->units, &unit, sizeof unit);
    }
}

void nonet_show_link(step_draft *draft, const node_link *link) {
    buffer_add(&draft->node_links, link, sizeof *link);
}

void nonet_show_alternating(step_draft *draft, const step_node *nodes, int count) {
    for (int i = 0; i + 1 < count; i++) {
        nonet_show_link(
            draft, &(node_link){
                       .from = nodes[i], .to = nodes[i + 1], .from_on = i % 2, .to_on = !(i % 2)});
    }
}

static node_link link_at(const step_draft *draft, size_t index) {
    node_link link;
    memcpy(&link, draft->node_links.bytes + index * sizeof link, sizeof link);
    return link;
}

static nonet_node public_node(const logic_board *board, step_node node, uint8_t **room) {
    nonet_node result = {.cells = *room, .digit = node.digit + 1};
    for (; any_cell(node.cells); result.cell_count++) {
        *(*room)++ = take_cell(&node.cells);
    }
    result.als_cells = *room;
    for (; any_cell(node.als); result.als_cell_count++) {
        result.als_digits |= board->candidates[first_cell(node.als)];
        *(*room)++ = take_cell(&node.als);
    }
    return result;
}

static void publish_links(step_draft *draft) {
    size_t count = draft->node_links.size / sizeof(node_link);
    size_t cells = 0;
    for (size_t i = 0; i < count; i++) {
        node_link link = link_at(draft, i);
        cells += cell_count(link.from.cells) + cell_count(link.from.als) +
                 cell_count(link.to.cells) + cell_count(link.to.als);
    }
    uint8_t *room = count ? buffer_extend(&draft->node_cells, cells) : NULL;
    for (size_t i = 0; room && i < count; i++) {
        node_link link = link_at(draft, i);
        nonet_node from = public_node(draft->board, link.from, &room);
        nonet_node to = public_node(draft->board, link.to, &room);
        if (cells > 2 * count) {
            nonet_group_link grouped = {from, to, link.from_on, link.to_on, link.branch};
            buffer_add(&draft->group_links, &grouped, sizeof grouped);
        } else {
            nonet_link plain = {{first_cell(link.from.cells), from.digit},
                                {first_cell(link.to.cells), to.digit},
                                link.from_on,
                                link.to_on,
                                link.branch};
            buffer_add(&draft->links, &plain, sizeof plain);
        }
    }
}

void nonet_set_targets(step_draft *draft, cell_set cells, uint32_t units, unsigned digits) {
    nonet_targets *targets = &draft->step.targets;
    *targets = (nonet_targets){
        .cells = draft->target_cells, .units = draft->target_units, .digits = digits};
    while (any_cell(cells)) {
        draft->target_cells[targets->cell_count++] = take_cell(&cells);
    }
    for (unsigned left = units; left;) {
        draft->target_units[targets->unit_count++] = take_first(&left);
    }
}

void nonet_need_gone(step_draft *draft, cell_set cells, unsigned digits) {
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        draft->needs_gone.cells[cell] |= digits & ALL_DIGITS & ~draft->board->candidates[cell];
    }
}

void nonet_show_crosshatch(step_draft *draft, int unit, int digit, cell_set except) {
    cell_set open = nonet_cells_at(unit, draft->board->vacant[unit]) & ~except;
    nonet_need_gone(draft, open, 1u << digit);
    for (cell_set placed = board_filled_with(draft->board, digit); any_cell(placed);) {
        int cell = take_cell(&placed);
        if (any_cell(open & peers_of(cell))) {
            nonet_show_cells(draft, just(cell), 1u << digit, NONET_ROLE_SUPPORT);
            open &= ~peers_of(cell);
        }
    }
}

void nonet_show_position(nonet_step *step, const logic_board *board) {
    step->grid = board->grid;
    memcpy(step->candidates.cells, board->candidates, sizeof step->candidates.cells);
}

static void list_eliminations(step_draft *draft, const found_step *deduction) {
    uint16_t losses[CELLS] = {0};
    for (int i = 0; i < deduction->removal_count; i++) {
        losses[cell_of(deduction->removals[i])] |= 1u << digit_of(deduction->removals[i]);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        for (unsigned digits = losses[cell]; digits;) {
            nonet_cell_digit loss = {cell, take_first(&digits) + 1};
            buffer_add(&draft->eliminations, &loss, sizeof loss);
        }
    }
}

bool nonet_describe(step_draft *draft, const logic_board *board) {
    const found_step *deduction = &draft->deduction;
    for (int i = 0; i < BUFFERS; i++) {
        buffer_clear(buffer_of(draft, i));
    }
    draft->board = board;
    draft->needs_gone = (nonet_candidates){0};
    deduction->describe(draft, deduction);
    publish_links(draft);
    buffer_add(&draft->look, "", 1);
    buffer_add(&draft->text, "", 1);
    list_eliminations(draft, deduction);
    if (deduction->placed != NONE) {
        draft->placement =
            (nonet_cell_digit){cell_of(deduction->placed), digit_of(deduction->placed) + 1};
    }
    draft->step = (nonet_step){
        .technique = deduction->name,
        .id = deduction->technique->id,
        .targets = draft->step.targets,
        .family = deduction->technique->family,
        .rating = deduction->rating,
        .look = buffer_items(&draft->look),
        .text = buffer_items(&draft->text),
        .placements = &draft->placement,
        .placement_count = deduction->placed != NONE,
        .eliminations = buffer_items(&draft->eliminations),
        .elimination_count = draft->eliminations.size / sizeof(nonet_cell_digit),
        .cells = buffer_items(&draft->cells),
        .cell_count = draft->cells.size / sizeof(nonet_pattern_cell),
        .units = buffer_items(&draft->units),
        .unit_count = draft->units.size / sizeof(nonet_pattern_unit),
        .links = buffer_items(&draft->links),
        .link_count = draft->links.size / sizeof(nonet_link),
        .group_links = buffer_items(&draft->group_links),
        .group_link_count = draft->group_links.size / sizeof(nonet_group_link),
    };
    nonet_show_position(&draft->step, board);
    bool failed = false;
    for (int i = 0; i < BUFFERS; i++) {
        failed |= buffer_failed(buffer_of(draft, i));
    }
    return !failed;
}
