#include "commands/candidates.h"

#include "system/text.h"

/* Room for a star, nine digits and two signs. */
typedef struct {
    char text[16];
} cell_label;

static unsigned digits_in(int cell, const nonet_cell_digit *items, size_t count) {
    unsigned digits = 0;
    for (size_t i = 0; i < count; i++) {
        digits |= items[i].cell == cell ? 1u << (items[i].digit - 1) : 0;
    }
    return digits;
}

static char *add_digits(char *end, char sign, unsigned digits) {
    if (sign && digits) {
        *end++ = sign;
    }
    for (int digit = 0; digit < 9; digit++) {
        if (digits >> digit & 1) {
            *end++ = (char)('1' + digit);
        }
    }
    return end;
}

static cell_label label_of(const nonet_step *step, int cell) {
    cell_label label = {" "};
    for (size_t i = 0; i < step->cell_count; i++) {
        if (step->cells[i].cell == cell) {
            label.text[0] = '*';
        }
    }
    char *end = label.text + 1;
    if (step->grid.cells[cell]) {
        *end++ = '(';
        *end++ = (char)('0' + step->grid.cells[cell]);
        *end = ')';
        return label;
    }
    unsigned placed = digits_in(cell, step->placements, step->placement_count);
    unsigned removed = digits_in(cell, step->eliminations, step->elimination_count);
    end = add_digits(end, 0, step->candidates.cells[cell] & ~placed & ~removed);
    add_digits(add_digits(end, '-', removed), '=', placed);
    return label;
}

static void add_rule(nonet_buffer *out, const int widths[9]) {
    for (int column = 0; column < 9; column++) {
        text_printf(out, "%s%.*s", column % 3 ? "" : "+", widths[column], "----------------");
    }
    text_add(out, "+\n");
}

void add_step_candidates(nonet_buffer *out, const nonet_step *step) {
    cell_label labels[NONET_CELLS];
    int widths[9] = {0};
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        labels[cell] = label_of(step, cell);
        int width = (int)strlen(labels[cell].text) + 1;
        widths[cell % 9] = width > widths[cell % 9] ? width : widths[cell % 9];
    }
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (cell % 27 == 0) {
            add_rule(out, widths);
        }
        text_printf(out, "%s%-*s%s", cell % 3 ? "" : "|", widths[cell % 9], labels[cell].text,
                    cell % 9 == 8 ? "|\n" : "");
    }
    add_rule(out, widths);
    text_printf(out, "(filled)   *used by the step   %s\n",
                step->placement_count ? "=placed" : "-removed");
}
