#include "text/parser.h"

bool nonet_take_section_line(parser *self, span line) {
    static const char *const others[] = {"[state]",  "[pencilmarks]", "[marks]",    "[colours]",
                                         "[colors]", "[colouring]",   "[solution]", NULL};
    sections *state = &self->sections;
    line = trimmed(line);
    if (line.at < line.end && !is_one_of(*line.at, "[#")) {
        return state->is_skipped;
    }
    bool is_puzzle = equals(line, "[puzzle]");
    bool is_other = equals_any(line, others);
    state->is_skipped = is_other && (self->found.any_kept || state->are_open);
    if (is_puzzle || (state->are_open && !is_other && self->found.held.size > 0 &&
                      (line.at < line.end || !state->is_first))) {
        nonet_close_all(self);
    }
    if (is_puzzle) {
        nonet_open_group(&self->groups, 0, false, self->line);
        state->are_open = true;
    }
    if (state->are_open && (is_puzzle || is_other)) {
        span name = trimmed_of(line, "[]");
        nonet_end_rows(&self->rows, &self->found);
        nonet_start_member(&self->groups, name, name);
        state->is_first = is_puzzle;
        state->is_skipped = is_other && !equals(name, "state") && !equals(name, "solution");
        return true;
    }
    return state->is_skipped;
}
