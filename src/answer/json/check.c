/* What "check" found. */
#include "answer/json/answer.h"
#include "check/slips/any.h"

/* ---- In a classic puzzle ------------------------------------------------------------------- */

void nonet_put_report(json_writer *json, const nonet_report *report) {
    nonet_put_open(json, "clashes", '[');
    for (size_t i = 0; i < report->clash_count; i++) {
        const nonet_clash *clash = &report->clashes[i];
        nonet_put_cells(json, NULL, 9, (uint16_t[]){clash->first, clash->second}, 2);
    }
    nonet_put_close(json, ']');
    bool differs[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        differs[cell] = digit_count(report->possible.cells[cell]) > 1;
    }
    nonet_put_flagged_cells(json, "differing", 9, differs);
    nonet_put_open(json, "repairs", '[');
    for (size_t i = 0; i < report->repair_count; i++) {
        nonet_put_open(json, NULL, '{');
        nonet_put_cell(json, "cell", 9, report->repairs[i].cell);
        nonet_put_number(json, "digit", report->repairs[i].digit);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
    nonet_put_string(json, "summary", report->summary);
    nonet_put_string(json, "advice", report->advice);
    if (report->redundant) {
        nonet_put_open(json, "redundant", '[');
        for (size_t i = 0; i < report->redundant_count; i++) {
            nonet_put_cell(json, NULL, 9, report->redundant[i]);
        }
        nonet_put_close(json, ']');
        nonet_put_bool(json, "minimal",
                       report->verdict == NONET_UNIQUE && !report->redundant_count);
    }
}

/* ---- In any other -------------------------------------------------------------------------- */

static void put_clashes(json_writer *json, int size, const breach *breaches, size_t count) {
    nonet_put_open(json, "clashes", '[');
    for (size_t i = 0; i < count; i++) {
        if (breaches[i].is_repeat) {
            nonet_put_cells(json, NULL, size, (uint16_t[]){breaches[i].first, breaches[i].second},
                            2);
        }
    }
    nonet_put_close(json, ']');
}

static void put_breach(json_writer *json, const nonet_sudoku *sudoku, const breach *found,
                       nonet_buffer *text) {
    nonet_put_open(json, NULL, '{');
    if (found->rule) {
        nonet_put_number(json, "rule", found->rule - rule_at(sudoku, 0));
    }
    if (found->rule && found->first == NO_CELL) {
        nonet_put_cells(json, "cells", sudoku->size, cells_of_rule(sudoku, found->rule),
                        found->rule->cell_count);
    } else {
        nonet_put_cells(json, "cells", sudoku->size, (uint16_t[]){found->first, found->second}, 2);
    }
    nonet_say_breach(text, sudoku, sudoku->givens, found);
    nonet_put_words(json, "text", text);
    nonet_put_close(json, '}');
}

static void put_repair(json_writer *json, const nonet_sudoku *sudoku, const sudoku_repair *repair,
                       nonet_buffer *text) {
    nonet_put_open(json, NULL, '{');
    nonet_put_cell(json, "cell", sudoku->size, repair->cell);
    if (repair->rule == NO_RULE) {
        nonet_put_number(json, "digit", repair->value == NO_NUMBER ? 0 : repair->value);
    } else {
        const rule_facts *facts = nonet_rule_facts(rule_at(sudoku, repair->rule)->type);
        nonet_put_number(json, "rule", repair->rule);
        nonet_put_string(json, "type", facts->name);
        if (repair->value == NO_NUMBER) {
            nonet_put_bool(json, "remove", true);
        } else {
            nonet_put_number(json, facts->number_key, repair->value);
        }
    }
    nonet_say_repair(text, sudoku, repair);
    nonet_put_words(json, "text", text);
    nonet_put_close(json, '}');
}

void nonet_put_diagnosis(json_writer *json, const nonet_sudoku *sudoku, const diagnosis *found,
                         bool knows_redundant) {
    const breach *breaches = buffer_items(&found->breaches);
    size_t breach_count = found->breaches.size / sizeof *breaches;
    const sudoku_repair *repairs = buffer_items(&found->repairs);
    nonet_buffer text = {0};
    bool differs[MAX_CELLS];
    bool is_minimal = found->verdict == NONET_UNIQUE;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        differs[cell] = digit_count(found->possible[cell]) > 1;
        is_minimal &= !found->redundant[cell];
    }
    put_clashes(json, sudoku->size, breaches, breach_count);
    nonet_put_open(json, "broken", '[');
    for (size_t i = 0; i < breach_count; i++) {
        put_breach(json, sudoku, &breaches[i], &text);
    }
    nonet_put_close(json, ']');
    nonet_put_flagged_cells(json, "differing", sudoku->size, differs);
    nonet_put_open(json, "repairs", '[');
    for (size_t i = 0; i < found->repairs.size / sizeof *repairs; i++) {
        put_repair(json, sudoku, &repairs[i], &text);
    }
    nonet_put_close(json, ']');
    nonet_put_bool(json, "repairs_limit_reached", found->more_repairs);
    nonet_say_verdict(&text, sudoku, found);
    nonet_put_words(json, "summary", &text);
    nonet_say_remedy(&text, sudoku, found, knows_redundant);
    nonet_put_words(json, "advice", &text);
    if (knows_redundant) {
        nonet_put_flagged_cells(json, "redundant", sudoku->size, found->redundant);
        nonet_put_bool(json, "minimal", is_minimal);
    }
    nonet_buffer_free(&text);
}
