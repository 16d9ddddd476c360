/* The rules as words. A short form is used only where it reads back as just the same rules. */
#include "text/writing/rules.h"

#include "rules/breach.h"

bool nonet_shows_size(const nonet_sudoku *sudoku, const uint8_t *digits) {
    static const uint8_t fewest_givens[] = {[4] = 4, 4, 8, 6, 14, 0};
    int givens = 0;
    int letters = 0;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        givens += digits[cell] > 0;
        letters += digits[cell] > 9;
    }
    if (sudoku->size > 9) {
        return letters > 0 && letters < givens;
    }
    return givens >= fewest_givens[sudoku->size] && !nonet_find_breach(sudoku, digits, -1, NULL);
}

static void fill_patch(int size, const char *map, int start, int number, int *patches) {
    int waiting[MAX_CELLS] = {start};
    patches[start] = number;
    for (int count = 1; count > 0;) {
        int cell = waiting[--count];
        const int neighbours[] = {cell - size, cell + size, cell % size > 0 ? cell - 1 : -1,
                                  cell % size < size - 1 ? cell + 1 : -1};
        for (int i = 0; i < 4; i++) {
            int next = neighbours[i];
            if (next >= 0 && next < size * size && patches[next] < 0 && map[next] == map[start]) {
                patches[next] = number;
                waiting[count++] = next;
            }
        }
    }
}

int nonet_number_patches(int size, const char *map, int *patches) {
    int count = 0;
    memset(patches, -1, (size_t)size * size * sizeof *patches);
    for (int cell = 0; cell < size * size; cell++) {
        if (patches[cell] < 0 && map[cell] != '.') {
            fill_patch(size, map, cell, count++, patches);
        }
    }
    return count;
}

/* Gives each cell the number of its rule, among those of one type from `first` on. Returns how many
 * there are, up to one that overlaps them or whose cells are out of order. */
static int number_run(const nonet_sudoku *sudoku, size_t first, int *numbers) {
    memset(numbers, -1, sudoku->cell_count * sizeof *numbers);
    size_t index = first;
    for (;
         index < rule_count(sudoku) && rule_at(sudoku, index)->type == rule_at(sudoku, first)->type;
         index++) {
        const rule *which = rule_at(sudoku, index);
        const uint16_t *cells = cells_of_rule(sudoku, which);
        for (int i = 0; i < which->cell_count; i++) {
            if (numbers[cells[i]] >= 0 || (i > 0 && cells[i] < cells[i - 1])) {
                return (int)(index - first);
            }
        }
        for (int i = 0; i < which->cell_count; i++) {
            numbers[cells[i]] = (int)(index - first);
        }
    }
    return (int)(index - first);
}

/* Each of these writes some rules from `first` on in a short form, and returns how many; or 0. */

static int write_regions(const nonet_sudoku *sudoku, size_t first, nonet_buffer *out) {
    int numbers[MAX_CELLS];
    if (number_run(sudoku, first, numbers) != sudoku->size) {
        return 0;
    }
    add_string(out, " regions=");
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        add_char(out, (char)('a' + numbers[cell]));
    }
    return sudoku->size;
}

/* The letters go round the alphabet, so two cages that touch seldom share one. */
static int write_cages(const nonet_sudoku *sudoku, size_t first, nonet_buffer *out) {
    int numbers[MAX_CELLS];
    int patches[MAX_CELLS];
    char map[MAX_CELLS] = {0};
    int count = number_run(sudoku, first, numbers);
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        map[cell] = (char)(numbers[cell] < 0 ? '.' : 'a' + numbers[cell] % 26);
    }
    if (count < sudoku->size || nonet_number_patches(sudoku->size, map, patches) != count ||
        memcmp(patches, numbers, sudoku->cell_count * sizeof *numbers) != 0) {
        return 0;
    }
    add_string(out, " cages=");
    buffer_add(out, map, sudoku->cell_count);
    for (int i = 0; i < count; i++) {
        int sum = rule_at(sudoku, first + i)->number;
        nonet_format(out, sum == NO_NUMBER ? "%s?" : "%s%d", i ? "/" : ":", sum);
    }
    return count;
}

static int write_named(const nonet_sudoku *sudoku, size_t first, nonet_buffer *out) {
    int index = rule_at(sudoku, first)->type == RULE_WINDOW;
    nonet_sudoku named;
    named.rules = named.rule_cells = (nonet_buffer){0};
    nonet_clear_sudoku(&named, sudoku->size, sudoku->box_height, sudoku->box_width);
    size_t count = nonet_add_variant(&named, index, NULL) == NONET_OK ? rule_count(&named) : 0;
    for (size_t i = 0; i < count; i++) {
        const rule *own = first + i < rule_count(sudoku) ? rule_at(sudoku, first + i) : NULL;
        const rule *usual = rule_at(&named, i);
        if (!own || own->type != usual->type || own->cell_count != usual->cell_count ||
            memcmp(cells_of_rule(sudoku, own), cells_of_rule(&named, usual),
                   own->cell_count * sizeof(uint16_t)) != 0) {
            count = 0;
        }
    }
    nonet_release_sudoku(&named);
    add_string(out, count == 0 ? "" : index ? " windoku" : " diagonals");
    return (int)count;
}

static int write_short(const nonet_sudoku *sudoku, size_t first, nonet_buffer *out) {
    switch (rule_at(sudoku, first)->type) {
    case RULE_REGION:
        return write_regions(sudoku, first, out);
    case RULE_CAGE:
        return write_cages(sudoku, first, out);
    case RULE_DIAGONAL:
    case RULE_WINDOW:
        return write_named(sudoku, first, out);
    default:
        return 0;
    }
}

static void write_rule(const nonet_sudoku *sudoku, const rule *which, nonet_buffer *out) {
    const uint16_t *cells = cells_of_rule(sudoku, which);
    nonet_format(out, cells || which->marks ? " %s=" : " %s", nonet_rule_facts(which->type)->name);
    for (unsigned left = which->marks; left; left &= left - 1) {
        nonet_format(out, left == which->marks ? "%s" : "/%s",
                     nonet_rule_facts(RULE_WHITE_DOT + __builtin_ctz(left))->name);
    }
    if (which->number != NO_NUMBER) {
        nonet_format(out, "%d:", which->number);
    }
    for (int i = 0; i < 4 && which->digits[i]; i++) {
        nonet_format(out, i < 3 && which->digits[i + 1] ? "%D" : "%D:", which->digits[i]);
    }
    for (int i = 0; cells && i < which->cell_count; i++) {
        add_string(out, i == 0 ? "" : i == which->circle_count ? ":" : "-");
        nonet_format(out, "%C", sudoku->size, cells[i]);
    }
}

void nonet_write_rules(const nonet_sudoku *sudoku, nonet_buffer *out) {
    int implied = usual_box_height(sudoku->size);
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        implied = rule_at(sudoku, i)->type == RULE_REGION ? 0 : implied;
    }
    if (sudoku->box_height != implied ||
        (rule_count(sudoku) == 0 && !nonet_shows_size(sudoku, sudoku->givens))) {
        nonet_format(out, sudoku->box_height ? " box=%dx%d" : " box=none", sudoku->box_height,
                     sudoku->box_width);
    }
    for (size_t i = 0; i < rule_count(sudoku);) {
        int count = write_short(sudoku, i, out);
        if (count == 0) {
            write_rule(sudoku, rule_at(sudoku, i), out);
        }
        i += count ? count : 1;
    }
}
