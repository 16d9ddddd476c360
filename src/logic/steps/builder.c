#include "logic/steps/builder.h"

#include <stdlib.h>

enum { BUFFERS = 10 };

static nonet_buffer *buffer_of(step_builder *builder, int number) {
    nonet_buffer *buffers[BUFFERS] = {
        &builder->look.bytes, &builder->text.bytes,   &builder->cells,      &builder->units,
        &builder->links,      &builder->eliminations, &builder->node_links, &builder->group_links,
        &builder->node_cells, &builder->rules};
    return buffers[number];
}

void nonet_builder_free(step_builder *builder) {
    for (int i = 0; i < BUFFERS; i++) {
        nonet_buffer_free(buffer_of(builder, i));
    }
    free(builder);
}

static node_link link_at(const step_builder *builder, size_t index) {
    node_link link;
    memcpy(&link, builder->node_links.bytes + index * sizeof link, sizeof link);
    return link;
}

static nonet_node public_node(const logic_board *board, step_node node, uint16_t **room) {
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

static void publish_links(step_builder *builder) {
    size_t count = builder->node_links.size / sizeof(node_link);
    size_t cells = 0;
    for (size_t i = 0; i < count; i++) {
        node_link link = link_at(builder, i);
        cells += cell_count(link.from.cells) + cell_count(link.from.als) +
                 cell_count(link.to.cells) + cell_count(link.to.als);
    }
    uint16_t *room = count ? buffer_extend(&builder->node_cells, cells * sizeof *room) : NULL;
    for (size_t i = 0; room && i < count; i++) {
        node_link link = link_at(builder, i);
        nonet_node from = public_node(builder->board, link.from, &room);
        nonet_node to = public_node(builder->board, link.to, &room);
        if (cells > 2 * count) {
            nonet_group_link grouped = {from, to, link.from_on, link.to_on, link.branch};
            buffer_add(&builder->group_links, &grouped, sizeof grouped);
        } else {
            nonet_link plain = {{first_cell(link.from.cells), from.digit},
                                {first_cell(link.to.cells), to.digit},
                                link.from_on,
                                link.to_on,
                                link.branch};
            buffer_add(&builder->links, &plain, sizeof plain);
        }
    }
}

static void list_eliminations(step_builder *builder, const found_step *step) {
    board_marks removals = nonet_removals_by_cell(step);
    for (int cell = 0; cell < board_cell_count(builder->board); cell++) {
        for (unsigned digits = removals.cells[cell]; digits;) {
            nonet_cell_digit loss = {cell, take_first(&digits) + 1};
            buffer_add(&builder->eliminations, &loss, sizeof loss);
        }
    }
}

bool nonet_build_step(step_builder *builder, const found_step *step, const logic_board *board) {
    builder->found = *step;
    for (int i = 0; i < BUFFERS; i++) {
        buffer_clear(buffer_of(builder, i));
    }
    builder->board = builder->look.board = builder->text.board = board;
    builder->needs_gone = (board_marks){0};
    assert(step->placed != NONE || step->removal_count > 0);
    step->describe(builder, step);
    assert(builder->look.bytes.size + builder->look.bytes.dropped > 0);
    publish_links(builder);
    add_char(&builder->look.bytes, '\0');
    add_char(&builder->text.bytes, '\0');
    list_eliminations(builder, step);
    if (step->placed != NONE) {
        builder->placement = (nonet_cell_digit){cell_of(step->placed), digit_of(step->placed) + 1};
    }
    builder->step = (nonet_step){
        .technique = step->name,
        .id = step->technique->id,
        .targets = builder->step.targets,
        .family = step->technique->family,
        .rating = step->rating,
        .look = buffer_items(&builder->look.bytes),
        .text = buffer_items(&builder->text.bytes),
        .placements = &builder->placement,
        .placement_count = step->placed != NONE,
        .eliminations = buffer_items(&builder->eliminations),
        .elimination_count = builder->eliminations.size / sizeof(nonet_cell_digit),
        .cells = buffer_items(&builder->cells),
        .cell_count = builder->cells.size / sizeof(nonet_pattern_cell),
        .units = buffer_items(&builder->units),
        .unit_count = builder->units.size / sizeof(nonet_pattern_unit),
        .links = buffer_items(&builder->links),
        .link_count = builder->links.size / sizeof(nonet_link),
        .group_links = buffer_items(&builder->group_links),
        .group_link_count = builder->group_links.size / sizeof(nonet_group_link),
        .rules = buffer_items(&builder->rules),
        .rule_count = builder->rules.size / sizeof(uint16_t),
    };
    nonet_show_position(builder, board);
    bool failed = false;
    for (int i = 0; i < BUFFERS; i++) {
        failed |= buffer_failed(buffer_of(builder, i));
    }
    return !failed;
}
