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

static void list_eliminations(step_draft *draft, const found_step *step) {
    nonet_candidates removals = nonet_removals_by_cell(step);
    for (int cell = 0; cell < CELLS; cell++) {
        for (unsigned digits = removals.cells[cell]; digits;) {
            nonet_cell_digit loss = {cell, take_first(&digits) + 1};
            buffer_add(&draft->eliminations, &loss, sizeof loss);
        }
    }
}

bool nonet_fill_draft(step_draft *draft, const found_step *step, const logic_board *board) {
    draft->found = *step;
    for (int i = 0; i < BUFFERS; i++) {
        buffer_clear(buffer_of(draft, i));
    }
    draft->board = board;
    draft->needs_gone = (nonet_candidates){0};
    step->describe(draft, step);
    publish_links(draft);
    add_char(&draft->look, '\0');
    add_char(&draft->text, '\0');
    list_eliminations(draft, step);
    if (step->placed != NONE) {
        draft->placement = (nonet_cell_digit){cell_of(step->placed), digit_of(step->placed) + 1};
    }
    draft->step = (nonet_step){
        .technique = step->name,
        .id = step->technique->id,
        .targets = draft->step.targets,
        .family = step->technique->family,
        .rating = step->rating,
        .look = buffer_items(&draft->look),
        .text = buffer_items(&draft->text),
        .placements = &draft->placement,
        .placement_count = step->placed != NONE,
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
