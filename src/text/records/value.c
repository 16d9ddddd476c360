/* The grids in one value: a text, a list of cells or rows, or a list of such things. */
#include "text/chars/plain.h"
#include "text/drafts/whole.h"
#include "text/records/records.h"

enum { SHORTEST_LISTED_GRID = 36, LONGEST_ROW_TEXT = 60, DEEPEST_JSON_IN_TEXT = 2 };

static void set_sources(records *self, size_t first, const node *value, bool has_own_lines) {
    for (size_t i = first; i < found_count(self); i++) {
        draft *item = found_at(self, i);
        item->source = (span){value->source, value->source};
        item->line = has_own_lines && item->line ? item->line - 1 : 0;
    }
}

/* A field of a table or a string may hold JSON again. */
static bool read_inner_json(records *self, span text) {
    if (self->nesting == DEEPEST_JSON_IN_TEXT || !is_one_of(*text.at, "{[") ||
        !memchr(text.at, ':', length_of(text))) {
        return false;
    }
    tree inner = {0};
    parsed status = nonet_parse_json(&inner, text);
    bool is_json = status == PARSED && inner.end == text.end;
    self->lacks_memory |= status == PARSED_NO_MEMORY;
    if (is_json) {
        self->nesting++;
        nonet_read_value(self, root_of(&inner));
        self->nesting--;
    }
    nonet_free_tree(&inner);
    return is_json;
}

static void read_text(records *self, span text) {
    nonet_grid givens;
    span core = trimmed_of(text, " \t\r\n");
    if (length_of(core) == CELLS && read_plain(core.at, &givens)) {
        nonet_push_draft(&self->found, &(draft){.givens = givens});
    } else if ((length_of(core) >= SHORTEST_GRID_TEXT ||
                (length_of(core) > 4 && nonet_is_rounded(core)) ||
                (length_of(core) > 4 && starts_with(core, "3x3"))) &&
               !read_inner_json(self, core)) {
        nonet_find_grids(&self->text, text, &self->found);
    }
}

bool nonet_list_cells(const node *list, const node *cells[CELLS]) {
    if (list->kind != NODE_LIST || (list->count != CELLS && list->count != 9)) {
        return false;
    }
    int count = 0;
    FOR_CHILDREN(item, list) {
        if (list->count == CELLS) {
            cells[count++] = item;
        } else if (item->kind != NODE_LIST || item->count != 9) {
            return false;
        }
        FOR_CHILDREN(cell, list->count == 9 ? item : NULL) {
            cells[count++] = cell;
        }
    }
    return count == CELLS;
}

/* The usual list, which needs no guessing. */
static bool read_plain_list(const node *list, nonet_grid *givens) {
    const node *cells[CELLS];
    if (!nonet_list_cells(list, cells)) {
        return false;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        span text = cells[cell]->text;
        bool is_empty = cells[cell]->kind == NODE_NULL || length_of(text) == 0;
        if (!is_empty && (length_of(text) != 1 || !is_cell(*text.at))) {
            return false;
        }
        givens->cells[cell] = is_empty ? 0 : digit_in(*text.at);
    }
    return true;
}

bool nonet_has_objects(const node *list) {
    for (const node *item = list + 1; item < list + list->extent; item++) {
        if (item->kind == NODE_OBJECT) {
            return true;
        }
    }
    return false;
}

bool nonet_is_collection(const node *value) {
    if (value->kind != NODE_LIST) {
        return false;
    }
    FOR_CHILDREN(item, value) {
        if (item->count >= SHORTEST_LISTED_GRID && item->kind == NODE_LIST) {
            return true;
        }
    }
    /* Every grid but a list of cells has long text, or is lists in a list. */
    for (const node *item = value + 1; item < value + value->extent; item++) {
        if (item->kind == NODE_STRING &&
            (length_of(item->text) > LONGEST_ROW_TEXT ||
             (nonet_size_for(length_of(item->text)) && length_of(item->text) != value->count &&
              !has_any(item->text, " ,|")))) {
            return true;
        }
        if (item->kind == NODE_LIST && item->count >= 4 && item->extent > 4 * item->count &&
            !nonet_has_objects(item)) {
            return true;
        }
        if (item->kind == NODE_LIST && item->count == 9 && item[1].kind == NODE_STRING &&
            length_of(item[1].text) >= 9) {
            return true;
        }
        if (item->kind == NODE_OBJECT && item->extent > SHORTEST_LISTED_GRID) {
            return true;
        }
    }
    return false;
}

/* As many lists as each has cells; or, under a name for a puzzle, one list of them all. */
static bool read_other_size(const records *self, const node *list, draft *out) {
    bool is_flat = list->extent == list->count + 1;
    bool has_strings = is_flat && list->count > 0 && list[1].kind == NODE_STRING &&
                       length_of(list[1].text) == list->count;
    int size = is_flat && !has_strings ? nonet_size_for(list->count) : list->count;
    if (size < MIN_SIZE || size > MAX_SIZE || size == 9 ||
        (is_flat ? meaning_of(self, list->name)->rank < RANK_BOARD
                 : list->extent != 1 + size + size * size)) {
        return false;
    }
    char cells[MAX_CELLS];
    int count = 0;
    for (const node *item = list + 1; item < list + list->extent; item++) {
        if (has_strings) {
            if (length_of(item->text) != size) {
                return false;
            }
            memcpy(cells + count, item->text.at, size);
            count += size;
            continue;
        }
        row cell = {0};
        if (item->kind >= NODE_LIST) {
            if (item->kind != NODE_LIST || item->count != size || is_flat || count % size != 0) {
                return false;
            }
            continue;
        }
        nonet_add_cell(&cell, item->text);
        if (cell.symbols[0] == '!' || count == size * size) {
            return false;
        }
        cells[count++] = cell.symbols[0];
    }
    if (count == size * size) {
        nonet_read_other_size((span){cells, cells + count}, out);
    }
    return count == size * size;
}

static bool read_cells(records *self, const node *list) {
    draft grid = {.is_listed = list->count == 9};
    bool is_read = read_plain_list(list, &grid.givens);
    if (!is_read) {
        clear_draft(&grid);
        is_read = read_other_size(self, list, &grid) || nonet_read_cell_objects(self, list, &grid);
    }
    if (is_read) {
        nonet_push_draft(&self->found, &grid);
    }
    return is_read;
}

/* A one-hot array is one puzzle, though its items look like grids. */
static bool is_one_hot(const node *list) {
    for (const node *item = list + 1; item < list + list->extent; item++) {
        if (item->kind != NODE_LIST && (unsigned)nonet_number_of(item) > 1) {
            return false;
        }
    }
    return true;
}

static void read_items(records *self, const node *list) {
    size_t first = found_count(self);
    const node *holder = NULL;
    FOR_CHILDREN(item, list) {
        size_t before = found_count(self);
        nonet_read_value(self, item);
        holder = found_count(self) > before ? item : holder;
    }
    /* In a chat, the reply is a later item than the puzzle. */
    if (found_count(self) == first + 1 && (self->keeps & NONET_KEEP_SOLUTION)) {
        fields carried = found_at(self, first)->carried;
        FOR_CHILDREN(item, list) {
            if (item > holder && item->kind == NODE_OBJECT) {
                nonet_offer_field(self, list->name, item, &carried);
            }
        }
        found_at(self, first)->carried = carried;
    }
}

void nonet_read_value(records *self, const node *value) {
    size_t first = found_count(self);
    if (value->kind == NODE_OBJECT) {
        nonet_read_object(self, value);
    } else if (value->kind != NODE_LIST) {
        read_text(self, value->text);
        set_sources(self, first, value, false);
    } else if (read_cells(self, value)) {
        set_sources(self, first, value, false);
    } else if (nonet_has_objects(value) || (nonet_is_collection(value) && !is_one_hot(value))) {
        read_items(self, value);
    } else {
        nonet_find_grids(&self->text, value->text, &self->found);
        set_sources(self, first, value, true);
    }
}

bool nonet_read_one_grid(records *self, const node *value, bool is_bare, draft *out) {
    size_t first = found_count(self);
    if (length_of(value->text) < CELLS || value->kind == NODE_OBJECT ||
        (is_bare && count_where(value->text, is_letter) > 0 && value->kind != NODE_LIST) ||
        nonet_is_collection(value)) {
        return false;
    }
    nonet_read_value(self, value);
    bool is_one = found_count(self) == first + 1 && is_readable(found_at(self, first)) &&
                  !found_at(self, first)->other_size;
    if (is_one) {
        *out = *found_at(self, first);
        out->carried = (fields){0};
    }
    nonet_truncate_drafts(&self->found, first);
    return is_one;
}
