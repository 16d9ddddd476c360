/* Eureka notation: "=" is a strong link and "-" a weak one, as in (5=7)r1c4 - (7)r2c4=r2c89. */
#include "logic/aic/wording.h"

static void write_run(step_text *text, const char *prefix, unsigned members) {
    nonet_say(text, prefix);
    while (members) {
        nonet_say(text, "%i", take_first(&members));
    }
}

/* Cells of one line as r2c89 or r78c3, and others by their places in a box, as b3p158. */
static void write_cells(step_text *text, int unit, unsigned spots) {
    unsigned rows = 0;
    unsigned columns = 0;
    for (unsigned left = spots; left;) {
        int cell = cell_at(unit, take_first(&left));
        rows |= 1u << row_of(cell);
        columns |= 1u << column_of(cell);
    }
    bool in_line = !rest_of(rows) || !rest_of(columns);
    write_run(text, in_line ? "r" : "b", in_line ? rows : 1u << unit % 9);
    write_run(text, in_line ? "c" : "p", in_line ? columns : spots);
}

static void write_link(step_text *text, const logic_board *board, const strong_link *link) {
    nonet_say(text, "(%i", link->from.digit);
    if (link->set) {
        unsigned ends = 1u << link->from.digit | 1u << link->to.digit;
        write_run(text, "=", digits_of_set(board, link) & ~ends);
        nonet_say(text, "%i)", link->to.digit);
        write_cells(text, link->unit, link->set);
    } else {
        nonet_say(text, ")");
        write_cells(text, link->unit, link->from.spots);
        nonet_say(text, "=");
        write_cells(text, link->unit, link->to.spots);
    }
}

void nonet_write_eureka(step_text *text, const logic_board *board, const aic_argument *argument) {
    for (int branch = 0; branch < argument->branch_count; branch++) {
        int start = branch_start(argument, branch);
        const char *joint = "\n";
        if (argument->stem != NONE && start < argument->branch_ends[branch]) {
            int candidate = argument->branch_candidates[branch];
            nonet_say(text, "\n(%i)%c", digit_of(candidate), cell_of(candidate));
            joint = " - ";
        }
        for (int i = start; i < argument->branch_ends[branch]; i++, joint = " - ") {
            nonet_say(text, joint);
            write_link(text, board, &argument->links[i]);
        }
    }
    if (is_loop(board, argument)) {
        nonet_say(text, " - loop");
    }
}
