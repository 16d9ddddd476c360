/* Writes grids and candidates as text. */
#include "text/writing/write.h"
#include "grid/format.h"
#include "grid/grid.h"

#include <string.h>

/* A ruled grid is a frame around cells that some function draws. `widths` is the room that each
 * column takes, and `margin` what is left over in a stack. */
typedef struct ruled {
    int widths[9];
    const char *margin;
    void (*draw)(nonet_buffer *out, const struct ruled *grid, int cell);
    const nonet_grid *digits, *givens;
    const nonet_candidates *candidates;
} ruled;

static void draw_rule(nonet_buffer *out, const ruled *grid) {
    for (int column = 0; column < 9; column += 3) {
        const int *widths = &grid->widths[column];
        add_char(out, '+');
        for (int left = widths[0] + widths[1] + widths[2] + (int)strlen(grid->margin); left > 0;
             left--) {
            add_char(out, '-');
        }
    }
    add_string(out, "+\n");
}

static void draw_ruled(const ruled *grid, char *text) {
    nonet_buffer out = string_buffer(text, NONET_TEXT_SIZE);
    for (int cell = 0; cell < CELLS; cell++) {
        if (cell % 27 == 0) {
            draw_rule(&out, grid);
        }
        if (cell % 3 == 0) {
            add_char(&out, '|');
            add_string(&out, grid->margin);
        }
        grid->draw(&out, grid, cell);
        add_string(&out, column_of(cell) == 8 ? "|\n" : "");
    }
    draw_rule(&out, grid);
}

static void draw_between(nonet_buffer *out, const char *before, int digit, const char *after) {
    add_string(out, before);
    add_char(out, digit ? '0' + digit : '.');
    add_string(out, after);
}

static void draw_digit(nonet_buffer *out, const ruled *grid, int cell) {
    draw_between(out, "", grid->digits->cells[cell], " ");
}

static void draw_coloured(nonet_buffer *out, const ruled *grid, int cell) {
    int digit = grid->digits->cells[cell];
    if (digit) {
        draw_between(out, grid->givens->cells[cell] ? "\x1b[1m" : "\x1b[36m", digit, "\x1b[0m ");
    } else {
        draw_digit(out, grid, cell);
    }
}

static void draw_bracketed(nonet_buffer *out, const ruled *grid, int cell) {
    int digit = grid->digits->cells[cell];
    bool given = digit && grid->givens->cells[cell];
    draw_between(out, given ? "[" : " ", digit, given ? "]" : " ");
}

nonet_status nonet_write_grid(const nonet_grid *grid, const nonet_grid *givens,
                              nonet_emphasis emphasis, char text[NONET_TEXT_SIZE]) {
    if (!grid_is_valid(grid) || (givens && !grid_is_valid(givens)) || !text ||
        (unsigned)emphasis > NONET_EMPHASIS_BRACKETS) {
        return NONET_INVALID;
    }
    bool brackets = givens && emphasis == NONET_EMPHASIS_BRACKETS;
    ruled frame = {.margin = " ", .draw = draw_digit, .digits = grid, .givens = givens};
    if (brackets) {
        frame.margin = "";
        frame.draw = draw_bracketed;
    } else if (givens && emphasis == NONET_EMPHASIS_COLOUR) {
        frame.draw = draw_coloured;
    }
    for (int column = 0; column < 9; column++) {
        frame.widths[column] = brackets ? 3 : 2;
    }
    draw_ruled(&frame, text);
    return NONET_OK;
}

static void draw_candidates(nonet_buffer *out, const ruled *grid, int cell) {
    size_t end = out->size + grid->widths[column_of(cell)];
    unsigned digits = grid->candidates->cells[cell];
    add_string(out, digits ? "" : "!");
    for (; digits; digits &= digits - 1) {
        nonet_buffer_add_number(out, lowest_digit(digits));
    }
    while (out->size < end) {
        add_char(out, ' ');
    }
}

nonet_status nonet_write_candidate_grid(const nonet_candidates *candidates,
                                        char text[NONET_TEXT_SIZE]) {
    if (!candidates_are_valid(candidates) || !text) {
        return NONET_INVALID;
    }
    ruled frame = {.margin = " ", .draw = draw_candidates, .candidates = candidates};
    for (int cell = 0; cell < CELLS; cell++) {
        int width = candidates->cells[cell] ? digit_count(candidates->cells[cell]) + 1 : 2;
        int *widest = &frame.widths[column_of(cell)];
        *widest = width > *widest ? width : *widest;
    }
    draw_ruled(&frame, text);
    return NONET_OK;
}

nonet_status nonet_write_sheet(const nonet_grid *grid, char text[NONET_TEXT_SIZE]) {
    if (!grid_is_valid(grid) || !text) {
        return NONET_INVALID;
    }
    nonet_buffer out = string_buffer(text, NONET_TEXT_SIZE);
    for (int cell = 0; cell < CELLS; cell++) {
        if (grid->cells[cell]) {
            nonet_buffer_add_number(&out, grid->cells[cell]);
        }
        add_char(&out, column_of(cell) == 8 ? '\n' : ',');
    }
    return NONET_OK;
}

nonet_status nonet_write_candidate_line(const nonet_candidates *candidates,
                                        char line[NONET_CANDIDATE_LINE]) {
    if (!candidates_are_valid(candidates) || !line) {
        return NONET_INVALID;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        for (int digit = 1; digit <= 9; digit++) {
            *line++ = candidates->cells[cell] & digit_bit(digit) ? '0' + digit : '.';
        }
    }
    return NONET_OK;
}
