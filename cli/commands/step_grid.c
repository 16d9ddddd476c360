#include "commands/step_grid.h"

#include "system/text.h"

static const char SYMBOLS[] = "123456789ABCDEFGHIJKLMNOP";

/* Room for a star, every digit and two signs. */
typedef struct {
    char text[NONET_MAX_SIZE + 4];
} cell_label;

/* The digits that a list of candidates has for the cell. */
static uint32_t digits_in(const nonet_cell_digit *list, size_t count, int cell) {
    uint32_t digits = 0;
    for (size_t i = 0; i < count; i++) {
        digits |= list[i].cell == cell ? 1u << (list[i].digit - 1) : 0;
    }
    return digits;
}

/* Writes the sign and the digits, if there are any, and returns their end. */
static char *add_digits(char *end, const char *sign, uint32_t digits) {
    for (end = digits ? stpcpy(end, sign) : end; digits; digits &= digits - 1) {
        *end++ = SYMBOLS[__builtin_ctz(digits)];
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
    const nonet_general_position *general = step->general;
    int digit = general ? general->digits[cell] : step->grid.cells[cell];
    if (digit) {
        memcpy(label.text + 1, (char[]){'(', SYMBOLS[digit - 1], ')'}, 3);
        return label;
    }
    uint32_t candidates = general ? general->candidates[cell] : step->candidates.cells[cell];
    uint32_t placed = digits_in(step->placements, step->placement_count, cell);
    uint32_t removed = digits_in(step->eliminations, step->elimination_count, cell);
    char *end = add_digits(label.text + 1, "", candidates & ~placed & ~removed);
    add_digits(add_digits(end, "-", removed), "=", placed);
    return label;
}

static void add_rule(nonet_buffer *out, const int *widths, int size, int box_width) {
    for (int column = 0; column < size; column++) {
        text_add(out, column % box_width ? "" : "+");
        memset(text_extend(out, widths[column]), '-', widths[column]);
    }
    text_add(out, "+\n");
}

void add_step_grid(nonet_buffer *out, const nonet_sudoku *sudoku, const nonet_step *step) {
    nonet_view view = nonet_sudoku_view(sudoku);
    int size = view.size;
    int box_width = view.box_width ? view.box_width : size;
    int band = size * (view.box_height ? view.box_height : size);
    cell_label labels[NONET_MAX_CELLS];
    int widths[NONET_MAX_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        labels[cell] = label_of(step, cell);
        int width = (int)strlen(labels[cell].text) + 1;
        widths[cell % size] = width > widths[cell % size] ? width : widths[cell % size];
    }
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % band == 0) {
            add_rule(out, widths, size, box_width);
        }
        text_printf(out, "%s%-*s%s", cell % box_width ? "" : "|", widths[cell % size],
                    labels[cell].text, cell % size == size - 1 ? "|\n" : "");
    }
    add_rule(out, widths, size, box_width);
    text_printf(out, "(filled)   *used by the step   %s\n",
                step->placement_count ? "=placed" : "-removed");
}
