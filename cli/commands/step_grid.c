#include "commands/step_grid.h"

#include "system/text.h"

#include <stdio.h>

static const char SYMBOLS[] = "123456789ABCDEFGHIJKLMNOP";

/* Room for a star, every digit and two signs. */
typedef struct {
    char text[NONET_MAX_SIZE + 4];
} cell_label;

/* Whether a list of candidates names the cell. Their digits go to `symbols`, in order. */
static bool symbols_in(const nonet_value *list, const char *cell, char *symbols) {
    uint32_t digits = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(nonet_member(&list->items[i], "cell")->text, cell) == 0) {
            digits |= 1u << (int)nonet_member(&list->items[i], "digit")->number;
        }
    }
    for (int digit = 1; digit <= NONET_MAX_SIZE; digit++) {
        if (digits >> digit & 1) {
            *symbols++ = SYMBOLS[digit - 1];
        }
    }
    *symbols = '\0';
    return digits != 0;
}

static cell_label label_of(const nonet_value *step, int cell, int size) {
    char name[32];
    snprintf(name, sizeof name, "r%dc%d", cell / size + 1, cell % size + 1);
    char placed[sizeof SYMBOLS];
    char removed[sizeof SYMBOLS];
    cell_label label = {{symbols_in(nonet_member(step, "cells"), name, placed) ? '*' : ' '}};
    char *end = label.text + 1;
    char digit = nonet_member(step, "grid")->text[cell];
    if (digit != '.') {
        memcpy(end, (char[]){'(', digit, ')'}, 3);
        return label;
    }
    symbols_in(nonet_member(step, "placements"), name, placed);
    symbols_in(nonet_member(step, "eliminations"), name, removed);
    for (const char *at = nonet_member(step, "candidates")->items[cell].text; *at; at++) {
        if (!strchr(placed, *at) && !strchr(removed, *at)) {
            *end++ = *at;
        }
    }
    end = *removed ? stpcpy(stpcpy(end, "-"), removed) : end;
    if (*placed) {
        stpcpy(stpcpy(end, "="), placed);
    }
    return label;
}

static void add_rule(nonet_buffer *out, const int *widths, int size, int box_width) {
    for (int column = 0; column < size; column++) {
        text_add(out, column % box_width ? "" : "+");
        memset(text_extend(out, widths[column]), '-', widths[column]);
    }
    text_add(out, "+\n");
}

void add_step_grid(nonet_buffer *out, const nonet_sudoku *sudoku, const nonet_value *step) {
    nonet_view view = nonet_sudoku_view(sudoku);
    int size = view.size;
    int box_width = view.box_width ? view.box_width : size;
    int band = size * (view.box_height ? view.box_height : size);
    cell_label labels[NONET_MAX_CELLS];
    int widths[NONET_MAX_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        labels[cell] = label_of(step, cell, size);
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
                nonet_member(step, "placements")->count ? "=placed" : "-removed");
}
