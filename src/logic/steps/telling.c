#include "logic/steps/telling.h"

#include <stdlib.h>

enum { BUFFERS = 6 };

static nonet_buffer *buffer_of(step_draft *telling, int number) {
    nonet_buffer *buffers[BUFFERS] = {&telling->look,  &telling->text,  &telling->cells,
                                      &telling->units, &telling->links, &telling->eliminations};
    return buffers[number];
}

void nonet_telling_free(step_draft *telling) {
    for (int i = 0; i < BUFFERS; i++) {
        nonet_buffer_free(buffer_of(telling, i));
    }
    free(telling);
}

static void show_cell(step_draft *telling, nonet_pattern_cell cell) {
    const nonet_pattern_cell *shown = buffer_items(&telling->cells);
    for (size_t i = 0; i < telling->cells.size / sizeof cell; i++) {
        if (memcmp(&shown[i], &cell, sizeof cell) == 0) {
            return;
        }
    }
    buffer_add(&telling->cells, &cell, sizeof cell);
}

void nonet_show_cells(step_draft *telling, cell_set cells, unsigned digits, nonet_role role) {
    const logic_board *board = telling->board;
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        if (!digits) {
            show_cell(telling, (nonet_pattern_cell){cell, 0, role});
        }
        unsigned held = board->candidates[cell] | digit_bit(board->grid.cells[cell]);
        for (held &= digits; held;) {
            show_cell(telling, (nonet_pattern_cell){cell, take_first(&held) + 1, role});
        }
    }
}

void nonet_show_units(step_draft *telling, uint32_t units, nonet_role role) {
    for (unsigned left = units; left;) {
        nonet_pattern_unit unit = {take_first(&left), role};
        buffer_add(&telling->units, &unit, sizeof unit);
    }
}

void nonet_need_gone(step_draft *telling, cell_set cells, unsigned digits) {
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        telling->needs_gone.cells[cell] |= digits & ALL_DIGITS & ~telling->board->candidates[cell];
    }
}

void nonet_show_position(nonet_step *step, const logic_board *board) {
    step->grid = board->grid;
    memcpy(step->candidates.cells, board->candidates, sizeof step->candidates.cells);
}

static void list_eliminations(step_draft *telling, const found_step *deduction) {
    uint16_t losses[CELLS] = {0};
    for (int i = 0; i < deduction->removal_count; i++) {
        losses[cell_of(deduction->removals[i])] |= 1u << digit_of(deduction->removals[i]);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        for (unsigned digits = losses[cell]; digits;) {
            nonet_cell_digit loss = {cell, take_first(&digits) + 1};
            buffer_add(&telling->eliminations, &loss, sizeof loss);
        }
    }
}

bool nonet_tell(step_draft *telling, const logic_board *board) {
    const found_step *deduction = &telling->deduction;
    for (int i = 0; i < BUFFERS; i++) {
        buffer_clear(buffer_of(telling, i));
    }
    telling->board = board;
    telling->needs_gone = (nonet_candidates){0};
    deduction->technique->tell(telling, deduction);
    buffer_add(&telling->look, "", 1);
    buffer_add(&telling->text, "", 1);
    list_eliminations(telling, deduction);
    if (deduction->placed != NONE) {
        telling->placement =
            (nonet_cell_digit){cell_of(deduction->placed), digit_of(deduction->placed) + 1};
    }
    telling->step = (nonet_step){
        .technique = name_of(deduction),
        .family = deduction->technique->family,
        .rating = deduction->rating,
        .look = buffer_items(&telling->look),
        .text = buffer_items(&telling->text),
        .placements = &telling->placement,
        .placement_count = deduction->placed != NONE,
        .eliminations = buffer_items(&telling->eliminations),
        .elimination_count = telling->eliminations.size / sizeof(nonet_cell_digit),
        .cells = buffer_items(&telling->cells),
        .cell_count = telling->cells.size / sizeof(nonet_pattern_cell),
        .units = buffer_items(&telling->units),
        .unit_count = telling->units.size / sizeof(nonet_pattern_unit),
        .links = buffer_items(&telling->links),
        .link_count = telling->links.size / sizeof(nonet_link),
    };
    nonet_show_position(&telling->step, board);
    bool failed = false;
    for (int i = 0; i < BUFFERS; i++) {
        failed |= buffer_failed(buffer_of(telling, i));
    }
    return !failed;
}
