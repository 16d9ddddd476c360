/* Grids that have an object for each cell, as GNOME Sudoku and many programs write them. */
#include "rules/classic.h"
#include "text/records/records.h"

typedef struct cell_object {
    unsigned parts; /* a bit for each that it has */
    int numbers[PARTS];
} cell_object;

typedef struct cell_list {
    int count, placed, valued;
    bool has_flags, has_regions;
    cell_object cells[CELLS];
} cell_list;

/* 0 for a blank, and -1 for what is no cell. */
static int digit_of(const node *value) {
    span text = value->text;
    if (value->kind >= NODE_LIST || !nonet_is_set(text)) {
        return value->kind >= NODE_LIST ? -1 : 0;
    }
    bool is_whole = length_of(text) == 1 || equals((span){text.at + 1, text.end}, ".0");
    return is_whole && is_cell(*text.at) ? digit_in(*text.at) : -1;
}

bool nonet_is_numbered_row(const node *object) {
    int numbered = 0;
    FOR_CHILDREN(member, object->kind == NODE_OBJECT && object->count == 9 ? object : NULL) {
        numbered +=
            length_of(member->name) == 1 && is_digit(*member->name.at) && digit_of(member) >= 0;
    }
    return numbered == 9;
}

static bool set_part(cell_object *cell, cell_part part, const node *value) {
    cell->parts |= 1u << part;
    cell->numbers[part] = digit_of(value);
    return cell->numbers[part] >= 0;
}

/* False for a value that no cell has. */
static bool add_part(cell_object *cell, cell_part part, const node *value) {
    if (part == PART_NOTES) {
        for (const node *note = value; note < value + value->extent; note++) {
            int digit = digit_of(note);
            cell->numbers[part] |= digit > 0 ? (int)digit_bit(digit) : 0;
        }
    } else if (part == PART_GIVEN || part == PART_EDITABLE) {
        cell->parts |= 1u << part;
        cell->numbers[part] = nonet_is_set(value->text);
    } else if (part == PART_PLACE && value->kind < NODE_LIST) {
        cell->parts |= 1u << part;
        cell->numbers[part] = nonet_number_of(value);
    } else if (part == PART_PLACE) {
        return value->count != 2 || (set_part(cell, PART_ROW, value + 1) &&
                                     set_part(cell, PART_COLUMN, value + 1 + value[1].extent));
    } else if (part != PART_OTHER) {
        return set_part(cell, part, value);
    }
    return true;
}

static void add_cell(cell_list *to, const cell_object *cell) {
    to->has_flags |= cell->parts & (1u << PART_EDITABLE | 1u << PART_GIVEN);
    to->valued += cell->numbers[PART_VALUE] > 0;
    to->placed += (cell->parts >> PART_ROW & cell->parts >> PART_COLUMN) & 1;
    if (to->count < CELLS) {
        to->has_regions |=
            (cell->parts & 1u << PART_REGION) && cell->numbers[PART_REGION] != box_of(to->count);
        to->cells[to->count] = *cell;
    }
    to->count++;
}

static bool add_item(records *self, const node *item, cell_list *to) {
    if (nonet_is_numbered_row(item)) {
        FOR_CHILDREN(member, item) {
            add_cell(to, &(cell_object){.numbers[PART_VALUE] = digit_of(member)});
        }
        return true;
    }
    cell_object cell = {0};
    FOR_CHILDREN(member, item) {
        /* A step or a repair names its cell. */
        if (is_named(member, "cell") ||
            (member->kind == NODE_STRING && length_of(member->text) >= CELLS) ||
            !add_part(&cell, meaning_of(self, member->name)->cell_part, member)) {
            return false;
        }
    }
    add_cell(to, &cell);
    return item->kind == NODE_OBJECT || item->kind == NODE_NULL;
}

/* Rows and columns count from 0 or from 1. Returns which, or -1 if the cells do not tell. */
static int first_number(const cell_list *list) {
    bool has_zero = false;
    bool has_nine = false;
    for (int i = 0; i < list->count; i++) {
        const int *numbers = list->cells[i].numbers;
        has_zero |= numbers[PART_ROW] == 0 || numbers[PART_COLUMN] == 0;
        has_nine |= numbers[PART_ROW] == 9 || numbers[PART_COLUMN] == 9;
    }
    return has_zero == has_nine ? -1 : has_nine;
}

/* The same for indexes, if there is one for each cell, and the digits do not clash only by them. */
static int first_index(const cell_list *list) {
    bool is_seen[CELLS + 1] = {0};
    nonet_grid listed = {0};
    uint8_t indexed[CELLS + 1] = {0};
    for (int i = 0; i < CELLS; i++) {
        const cell_object *cell = &list->cells[i];
        unsigned index = cell->numbers[PART_PLACE];
        if (!(cell->parts & 1u << PART_PLACE) || index > CELLS || is_seen[index]) {
            return -1;
        }
        is_seen[index] = true;
        listed.cells[i] = indexed[index] = cell->numbers[PART_VALUE];
    }
    int first = is_seen[CELLS];
    bool is_worse = nonet_has_clash(classic_grid(indexed + first)) && !nonet_has_clash(&listed);
    return is_seen[0] == first || is_worse ? -1 : first;
}

static bool is_given(const cell_object *cell) {
    return cell->parts & 1u << PART_EDITABLE ? !cell->numbers[PART_EDITABLE]
                                             : cell->numbers[PART_GIVEN];
}

static bool read_cells(const cell_list *list, draft *out) {
    bool is_placed = list->placed == list->count;
    int first = is_placed ? first_number(list) : 0;
    if (first < 0) {
        return nonet_fault(out,
                           "cannot tell whether these cells count their rows from 0 or from 1");
    }
    int base = is_placed ? -1 : first_index(list);
    bool has_givens = false;
    for (int i = 0; i < list->count; i++) {
        has_givens |= is_given(&list->cells[i]) && list->cells[i].numbers[PART_VALUE];
    }
    for (int i = 0; i < list->count; i++) {
        const int *numbers = list->cells[i].numbers;
        int cell = is_placed  ? (numbers[PART_ROW] - first) * 9 + numbers[PART_COLUMN] - first
                   : base < 0 ? i
                              : numbers[PART_PLACE] - base;
        nonet_grid *to = is_given(&list->cells[i]) || !has_givens ? &out->givens : &out->entries;
        to->cells[cell] = numbers[PART_VALUE];
        out->notes.cells[cell] = numbers[PART_NOTES];
    }
    out->variant = nonet_variant(list->has_regions ? "jigsaw" : NULL, span_of("region"));
    return true;
}

bool nonet_read_cell_objects(records *self, const node *list, draft *out) {
    enum { FEWEST_CELLS = 16 };
    cell_list cells;
    memset(&cells, 0, offsetof(cell_list, cells));
    FOR_CHILDREN(item, list) {
        if (item->kind != NODE_LIST && !add_item(self, item, &cells)) {
            return false;
        }
        FOR_CHILDREN(cell, item->kind == NODE_LIST ? item : NULL) {
            if (!add_item(self, cell, &cells)) {
                return false;
            }
        }
    }
    bool is_expected = cells.has_flags || meaning_of(self, list->name)->rank >= RANK_BOARD;
    bool is_sparse = cells.placed == cells.count && cells.count >= FEWEST_GIVENS &&
                     cells.count < CELLS && is_expected;
    if (cells.valued > 0 && (cells.count == CELLS || is_sparse)) {
        return read_cells(&cells, out);
    }
    return cells.valued > 0 && is_expected && cells.count >= FEWEST_CELLS &&
           nonet_fault_in_count(out, cells.count);
}
