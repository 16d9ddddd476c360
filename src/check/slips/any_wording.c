#include "check/slips/any.h"
#include "check/slips/slips.h"

static void say_contradiction(nonet_buffer *out, const nonet_sudoku *sudoku,
                              const diagnosis *found) {
    const breach *breaches = buffer_items(&found->breaches);
    size_t count = found->breaches.size / sizeof *breaches;
    for (size_t i = 0; i < count && i < CLASHES_SHOWN; i++) {
        add_string(out, i ? "; " : ": ");
        nonet_say_breach(out, sudoku, sudoku->givens, &breaches[i]);
    }
    add_string(out, count > CLASHES_SHOWN ? "; and more" : "");
    if (found->cage_total != NO_NUMBER) {
        nonet_format(out, "%s the cages add up to %d, not %d", count ? ";" : ":", found->cage_total,
                     sum_of_all_cells(sudoku));
    } else if (count == 0) {
        add_string(out, ", although no rule is plainly broken");
    }
}

void nonet_say_verdict(nonet_buffer *out, const nonet_sudoku *sudoku, const diagnosis *found) {
    bool differs[MAX_CELLS];
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        differs[cell] = digit_count(found->possible[cell]) > 1;
    }
    nonet_say_solutions(out, found->solutions, found->more_solutions, sudoku->size, differs);
    if (found->verdict == NONET_UNSOLVABLE) {
        say_contradiction(out, sudoku, found);
    }
    add_char(out, '.');
}

void nonet_say_repair(nonet_buffer *out, const nonet_sudoku *sudoku, const sudoku_repair *repair) {
    if (repair->rule == NO_RULE) {
        nonet_say_change(out, sudoku->size, repair->cell,
                         repair->value == NO_NUMBER ? 0 : repair->value,
                         sudoku->givens[repair->cell]);
        return;
    }
    const rule *which = rule_at(sudoku, repair->rule);
    add_string(out, repair->value == NO_NUMBER ? "remove " : "give ");
    nonet_name_rule(out, sudoku, which);
    if (repair->value != NO_NUMBER) {
        nonet_format(out, " the %s %d instead of %d", nonet_rule_facts(which->type)->number_key,
                     repair->value, which->number);
    }
}

void nonet_say_remedy(nonet_buffer *out, const nonet_sudoku *sudoku, const diagnosis *found,
                      bool knows_redundant) {
    if (found->verdict == NONET_UNIQUE) {
        if (knows_redundant) {
            nonet_say_redundant(out, sudoku->size, found->redundant);
        }
        return;
    }
    const sudoku_repair *repairs = buffer_items(&found->repairs);
    size_t count = found->repairs.size / sizeof *repairs;
    size_t shown = repairs_shown(count);
    for (size_t i = 0; i < shown; i++) {
        add_string(out, i ? separator(i, shown, ", or ") : "To mend it, ");
        nonet_say_repair(out, sudoku, &repairs[i]);
    }
    if (count > shown) {
        nonet_format(out, ". These are the likeliest of %d repairs", (int)count);
    } else if (count == 0) {
        add_string(out, found->more_repairs ? "No repair was found"
                                            : "No change to one cell or one rule makes it proper");
    }
    if (count == 0 && found->suspect != NO_RULE) {
        add_string(out, ". It has solutions if you change ");
        nonet_name_rule(out, sudoku, rule_at(sudoku, found->suspect));
    }
    add_string(out, found->more_repairs ? ". Some changes took too long to try." : ".");
}
