/* Puts a report into sentences. */
#include "check/check.h"

enum { CLASHES_SHOWN = 3, CELLS_SHOWN = 12, REPAIRS_SHOWN = 4 };

static void say_clashes(words *out, const nonet_report *report) {
    size_t shown = report->clash_count < CLASHES_SHOWN ? report->clash_count : CLASHES_SHOWN;
    for (size_t i = 0; i < shown; i++) {
        const nonet_clash *clash = &report->clashes[i];
        nonet_say(out, i ? "; " : ": ");
        nonet_say(out, nonet_cell_name(clash->first));
        nonet_say(out, " and ");
        nonet_say(out, nonet_cell_name(clash->second));
        nonet_say(out, " clash (two ");
        nonet_say_number(out, clash->digit);
        nonet_say(out, "s in ");
        nonet_say(out, nonet_unit_name(clash->unit));
        nonet_say(out, ")");
    }
    if (report->clash_count > shown) {
        nonet_say(out, "; and ");
        nonet_say_count(out, report->clash_count - shown, "more pair");
    }
}

/* Names a contradiction that can be seen at a glance, if there is one. */
static void say_dead_end(words *out, const subject *puzzle) {
    nonet_candidates left;
    nonet_legal_candidates(&puzzle->givens, &left);
    for (int cell = 0; cell < CELLS; cell++) {
        left.cells[cell] &= puzzle->allowed.cells[cell];
        if (!left.cells[cell]) {
            nonet_say(out, ": no digit fits ");
            nonet_say(out, nonet_cell_name(cell));
            return;
        }
    }
    for (int unit = 0; unit < UNITS; unit++) {
        unsigned homeless = ALL_DIGITS;
        for (int position = 0; position < 9; position++) {
            homeless &= ~left.cells[unit_cell(unit, position)];
        }
        if (homeless) {
            nonet_say(out, ": ");
            nonet_say(out, nonet_unit_name(unit));
            nonet_say(out, " has no place for ");
            nonet_say_number(out, lowest_digit(homeless));
            return;
        }
    }
    nonet_say(out, ", although no givens clash");
}

static void say_differences(words *out, const nonet_report *report) {
    uint8_t cells[CELLS];
    size_t count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (digit_count(report->possible.cells[cell]) > 1) {
            cells[count++] = cell;
        }
    }
    nonet_say(out, ", which differ in ");
    nonet_say_count(out, count, "cell");
    nonet_say(out, ": ");
    size_t items = count > CELLS_SHOWN ? CELLS_SHOWN + 1 : count;
    for (size_t i = 0; i < items; i++) {
        nonet_say_separator(out, i, items, " and ");
        if (i < CELLS_SHOWN) {
            nonet_say(out, nonet_cell_name(cells[i]));
        } else {
            nonet_say_count(out, count - CELLS_SHOWN, "other");
        }
    }
}

void nonet_say_summary(words *out, const subject *puzzle, const nonet_report *report) {
    if (report->verdict == NONET_UNIQUE) {
        nonet_say(out, "The puzzle is proper: it has exactly one solution");
    } else if (report->verdict == NONET_MULTIPLE) {
        nonet_say(out, report->more_solutions ? "The puzzle has at least " : "The puzzle has ");
        nonet_say_count(out, report->solutions, "solution");
        say_differences(out, report);
    } else {
        nonet_say(out, "The puzzle has no solution");
        if (report->clash_count) {
            say_clashes(out, report);
        } else {
            say_dead_end(out, puzzle);
        }
    }
    nonet_say(out, ".");
}

static void say_repair(words *out, const nonet_repair *repair) {
    if (repair->digit) {
        nonet_say(out, "put ");
        nonet_say_number(out, repair->digit);
        nonet_say(out, " in ");
    } else if (repair->previous) {
        nonet_say(out, "remove the ");
        nonet_say_number(out, repair->previous);
        nonet_say(out, " from ");
    } else {
        nonet_say(out, "restore the candidates of ");
    }
    nonet_say(out, nonet_cell_name(repair->cell));
    if (repair->digit && repair->previous) {
        nonet_say(out, " instead of ");
        nonet_say_number(out, repair->previous);
    }
    nonet_say(out, repair->symmetric ? " (which restores the symmetry)" : "");
}

void nonet_say_advice(words *out, const subject *puzzle, const nonet_report *report) {
    if (report->verdict == NONET_UNIQUE) {
        return;
    }
    if (report->repair_count == 0) {
        nonet_say(out, "No change to one cell makes it proper");
        if (!puzzle->has_marks && puzzle->given_count + 1 < FEWEST_GIVENS) {
            nonet_say(out, ": it has ");
            nonet_say_count(out, puzzle->given_count, "given");
            nonet_say(out, ", and a proper puzzle has at least 17");
        }
        nonet_say(out, ".");
        return;
    }
    /* Naming one more takes no longer than saying that there is one more. */
    size_t shown = report->repair_count <= REPAIRS_SHOWN + 1 ? report->repair_count : REPAIRS_SHOWN;
    nonet_say(out, "To mend it, ");
    for (size_t i = 0; i < shown; i++) {
        nonet_say_separator(out, i, shown, ", or ");
        say_repair(out, &report->repairs[i]);
    }
    nonet_say(out, ".");
    if (report->repair_count > shown) {
        nonet_say(out, " These are the likeliest of ");
        nonet_say_count(out, report->repair_count, "repair");
        nonet_say(out, ".");
    }
}
