#include "logic/steps/draft.h"

void nonet_write_losses(nonet_buffer *text, const uint16_t losses[CELLS]) {
    cell_set left = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (losses[cell]) {
            left |= just(cell);
        }
    }
    for (bool is_first = true; any_cell(left); is_first = false) {
        unsigned digits = losses[first_cell(left)];
        cell_set alike = {0};
        for (cell_set others = left; any_cell(others);) {
            int cell = take_cell(&others);
            if (losses[cell] == digits) {
                alike |= just(cell);
            }
        }
        left &= ~alike;
        if (!is_first) {
            add_string(text, any_cell(left) ? ", " : ", and ");
        }
        nonet_format(text, "%C cannot be %|D", &alike, digits);
    }
}

void nonet_write_removals(nonet_buffer *text, const found_step *deduction) {
    uint16_t losses[CELLS] = {0};
    for (int i = 0; i < deduction->removal_count; i++) {
        losses[cell_of(deduction->removals[i])] |= 1u << digit_of(deduction->removals[i]);
    }
    nonet_write_losses(text, losses);
    add_char(text, '.');
}
