#include "rules/sudoku.h"

#include <assert.h>
#include <stdlib.h>

static bool box_fits(int size, int height, int width) {
    return (height == 0 && width == 0) ||
           (height > 1 && width > 1 && height < size && width < size && height * width == size);
}

void nonet_clear_sudoku(nonet_sudoku *sudoku, int size, int box_height, int box_width) {
    assert(size >= MIN_SIZE && size <= MAX_SIZE && box_fits(size, box_height, box_width));
    sudoku->size = size;
    sudoku->cell_count = size * size;
    sudoku->box_height = box_height;
    sudoku->box_width = box_width;
    sudoku->has_marks = sudoku->has_position = sudoku->has_notes = sudoku->is_settled = false;
    buffer_clear(&sudoku->rules);
    buffer_clear(&sudoku->rule_cells);
    memset(sudoku->givens, 0, sudoku->cell_count);
}

void nonet_release_sudoku(nonet_sudoku *sudoku) {
    nonet_buffer_free(&sudoku->rules);
    nonet_buffer_free(&sudoku->rule_cells);
}

nonet_sudoku *nonet_sudoku_create(void) {
    nonet_sudoku *sudoku = calloc(1, sizeof *sudoku);
    if (sudoku) {
        nonet_clear_sudoku(sudoku, 9, 3, 3);
    }
    return sudoku;
}

void nonet_sudoku_free(nonet_sudoku *sudoku) {
    if (sudoku) {
        nonet_release_sudoku(sudoku);
        free(sudoku);
    }
}

/* ---- The parts that a puzzle may lack ------------------------------------------------------ */

digit_set *nonet_use_marks(nonet_sudoku *sudoku) {
    for (int cell = 0; !sudoku->has_marks && cell < sudoku->cell_count; cell++) {
        int given = sudoku->givens[cell];
        sudoku->marks[cell] = given ? digit_bit(given) : all_digits_of(sudoku);
    }
    sudoku->has_marks = true;
    return sudoku->marks;
}

uint8_t *nonet_use_entries(nonet_sudoku *sudoku) {
    if (!sudoku->has_position) {
        memset(sudoku->entries, 0, sudoku->cell_count);
        memset(sudoku->eliminated, 0, sudoku->cell_count * sizeof(digit_set));
    }
    sudoku->has_position = true;
    return sudoku->entries;
}

digit_set *nonet_use_eliminated(nonet_sudoku *sudoku) {
    nonet_use_entries(sudoku);
    return sudoku->eliminated;
}

digit_set *nonet_use_notes(nonet_sudoku *sudoku) {
    if (!sudoku->has_notes) {
        memset(sudoku->notes, 0, sudoku->cell_count * sizeof(digit_set));
    }
    sudoku->has_notes = true;
    return sudoku->notes;
}

/* ---- Copying ------------------------------------------------------------------------------- */

enum { HEAD_SIZE = offsetof(nonet_sudoku, rules), ARRAYS = 5 };

typedef struct array_in_use {
    size_t offset, size;
} array_in_use;

static void find_arrays(const nonet_sudoku *sudoku, array_in_use arrays[ARRAYS]) {
    size_t digits = sudoku->cell_count;
    size_t sets = digits * sizeof(digit_set);
    arrays[0] = (array_in_use){offsetof(nonet_sudoku, givens), digits};
    arrays[1] = (array_in_use){offsetof(nonet_sudoku, entries), sudoku->has_position * digits};
    arrays[2] = (array_in_use){offsetof(nonet_sudoku, marks), sudoku->has_marks * sets};
    arrays[3] = (array_in_use){offsetof(nonet_sudoku, eliminated), sudoku->has_position * sets};
    arrays[4] = (array_in_use){offsetof(nonet_sudoku, notes), sudoku->has_notes * sets};
}

static bool replace_bytes(nonet_buffer *buffer, const char *bytes, size_t size) {
    buffer_clear(buffer);
    if (size) {
        buffer_add(buffer, bytes, size);
    }
    return !buffer_failed(buffer);
}

nonet_status nonet_sudoku_copy(nonet_sudoku *copy, const nonet_sudoku *sudoku) {
    if (!copy || !sudoku) {
        return NONET_INVALID;
    }
    if (copy == sudoku) {
        return NONET_OK;
    }
    if (!replace_bytes(&copy->rules, sudoku->rules.bytes, sudoku->rules.size) ||
        !replace_bytes(&copy->rule_cells, sudoku->rule_cells.bytes, sudoku->rule_cells.size)) {
        nonet_clear_sudoku(copy, 9, 3, 3);
        return NONET_NO_MEMORY;
    }
    memcpy(copy, sudoku, HEAD_SIZE);
    array_in_use arrays[ARRAYS];
    find_arrays(sudoku, arrays);
    for (int i = 0; i < ARRAYS; i++) {
        memcpy((char *)copy + arrays[i].offset, (const char *)sudoku + arrays[i].offset,
               arrays[i].size);
    }
    return NONET_OK;
}

void nonet_pack_sudoku(nonet_buffer *out, const nonet_sudoku *sudoku) {
    buffer_add(out, sudoku, HEAD_SIZE);
    array_in_use arrays[ARRAYS];
    find_arrays(sudoku, arrays);
    for (int i = 0; i < ARRAYS; i++) {
        buffer_add(out, (const char *)sudoku + arrays[i].offset, arrays[i].size);
    }
    const size_t sizes[] = {sudoku->rules.size, sudoku->rule_cells.size};
    buffer_add(out, sizes, sizeof sizes);
    buffer_add(out, sudoku->rules.bytes, sizes[0]);
    buffer_add(out, sudoku->rule_cells.bytes, sizes[1]);
}

bool nonet_unpack_sudoku(nonet_sudoku *sudoku, const char *bytes) {
    memcpy(sudoku, bytes, HEAD_SIZE);
    bytes += HEAD_SIZE;
    array_in_use arrays[ARRAYS];
    find_arrays(sudoku, arrays);
    for (int i = 0; i < ARRAYS; bytes += arrays[i++].size) {
        memcpy((char *)sudoku + arrays[i].offset, bytes, arrays[i].size);
    }
    size_t sizes[2];
    memcpy(sizes, bytes, sizeof sizes);
    bytes += sizeof sizes;
    return replace_bytes(&sudoku->rules, bytes, sizes[0]) &&
           replace_bytes(&sudoku->rule_cells, bytes + sizes[0], sizes[1]);
}

/* ---- Views --------------------------------------------------------------------------------- */

nonet_view nonet_sudoku_view(const nonet_sudoku *sudoku) {
    if (!sudoku) {
        return (nonet_view){0};
    }
    return (nonet_view){.size = sudoku->size,
                        .box_height = sudoku->box_height,
                        .box_width = sudoku->box_width,
                        .rule_count = rule_count(sudoku),
                        .givens = sudoku->givens,
                        .marks = sudoku->has_marks ? sudoku->marks : NULL,
                        .entries = sudoku->has_position ? sudoku->entries : NULL,
                        .eliminated = sudoku->has_position ? sudoku->eliminated : NULL,
                        .notes = sudoku->has_notes ? sudoku->notes : NULL};
}

static bool digits_fit(const uint8_t *digits, int size) {
    uint8_t highest = 0;
    for (int cell = 0; digits && cell < size * size; cell++) {
        highest = digits[cell] > highest ? digits[cell] : highest;
    }
    return highest <= size;
}

static bool sets_fit(const digit_set *sets, int size) {
    digit_set seen = 0;
    for (int cell = 0; sets && cell < size * size; cell++) {
        seen |= sets[cell];
    }
    return seen >> size == 0;
}

static bool view_fits(const nonet_sudoku *sudoku, const nonet_view *view) {
    int size = view->size;
    bool keeps_shape = size == sudoku->size && view->box_height == sudoku->box_height &&
                       view->rule_count == rule_count(sudoku);
    return size >= MIN_SIZE && size <= MAX_SIZE &&
           box_fits(size, view->box_height, view->box_width) &&
           (view->rule_count == 0 || keeps_shape) && view->givens &&
           digits_fit(view->givens, size) && digits_fit(view->entries, size) &&
           sets_fit(view->marks, size) && sets_fit(view->eliminated, size) &&
           sets_fit(view->notes, size);
}

/* The view may be the puzzle's own. */
static void copy_or_clear(void *to, const void *from, size_t size) {
    if (from) {
        memmove(to, from, size);
    } else {
        memset(to, 0, size);
    }
}

nonet_status nonet_sudoku_set(nonet_sudoku *sudoku, const nonet_view *view) {
    if (!sudoku || !view || !view_fits(sudoku, view)) {
        return NONET_INVALID;
    }
    if (view->rule_count == 0) {
        buffer_clear(&sudoku->rules);
        buffer_clear(&sudoku->rule_cells);
    }
    size_t cells = (size_t)view->size * view->size;
    sudoku->size = view->size;
    sudoku->cell_count = (int)cells;
    sudoku->box_height = view->box_height;
    sudoku->box_width = view->box_width;
    sudoku->is_settled &= view->givens == sudoku->givens;
    sudoku->has_marks = view->marks != NULL;
    sudoku->has_position = view->entries || view->eliminated || view->notes;
    sudoku->has_notes = view->notes != NULL;
    memmove(sudoku->givens, view->givens, cells);
    if (sudoku->has_position) {
        copy_or_clear(sudoku->entries, view->entries, cells);
        copy_or_clear(sudoku->eliminated, view->eliminated, cells * sizeof(digit_set));
        copy_or_clear(sudoku->notes, view->notes, cells * sizeof(digit_set));
    }
    for (size_t cell = 0; view->marks && cell < cells; cell++) {
        int given = sudoku->givens[cell];
        sudoku->marks[cell] = given ? digit_bit(given) : view->marks[cell];
    }
    return NONET_OK;
}
