/* A puzzle's size and rules, as docs/variants.md has them. */
#include "answer/json/answer.h"
#include "rules/rule.h"

static void put_rule(json_writer *json, const nonet_sudoku *sudoku, const rule *which) {
    const rule_facts *facts = nonet_rule_facts(which->type);
    const uint16_t *cells = cells_of_rule(sudoku, which);
    int circle = which->circle_count;
    nonet_put_open(json, NULL, '{');
    nonet_put_string(json, "type", facts->name);
    if (cells) {
        nonet_put_cells(json, "cells", sudoku->size, cells + circle, which->cell_count - circle);
        if (circle) {
            nonet_put_cells(json, "circle", sudoku->size, cells, circle);
        }
    }
    if (which->number != NO_NUMBER) {
        nonet_put_number(json, facts->number_key, which->number);
    }
    if (which->digits[0]) {
        nonet_put_open(json, "digits", '[');
        for (int i = 0; i < 4 && which->digits[i]; i++) {
            nonet_put_number(json, NULL, which->digits[i]);
        }
        nonet_put_close(json, ']');
    }
    if (which->marks) {
        nonet_put_open(json, "marks", '[');
        for (unsigned left = which->marks; left; left &= left - 1) {
            nonet_put_string(json, NULL,
                             nonet_rule_facts(RULE_WHITE_DOT + __builtin_ctz(left))->name);
        }
        nonet_put_close(json, ']');
    }
    nonet_put_close(json, '}');
}

void nonet_put_size(json_writer *json, const nonet_sudoku *sudoku) {
    nonet_put_number(json, "size", sudoku->size);
    if (sudoku->box_height) {
        nonet_put_numbers(json, "box", (uint16_t[]){sudoku->box_height, sudoku->box_width}, 2);
    } else {
        nonet_put_null(json, "box");
    }
}

void nonet_put_shape(json_writer *json, const nonet_sudoku *sudoku) {
    nonet_put_size(json, sudoku);
    nonet_put_open(json, "rules", '[');
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        put_rule(json, sudoku, rule_at(sudoku, i));
    }
    nonet_put_close(json, ']');
}
