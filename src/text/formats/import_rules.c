/* The rules of an import, from the shapes in which other programs give them. */
#include "rules/units.h"
#include "text/formats/import.h"

static bool is_inside(const importer *self, int row, int column) {
    return row >= 0 && row < self->size && column >= 0 && column < self->size;
}

void nonet_import_cell(importer *self, int row, int column) {
    if (!is_inside(self, row, column)) {
        nonet_import_fault(self, "a rule of this %s variant has a cell outside the %dx%d grid",
                           self->format, self->size, self->size);
    } else if (self->count == MAX_CELLS) {
        nonet_import_fault(self, "a rule has more than %d cells", MAX_CELLS);
    } else {
        self->cells[self->count++] = row * self->size + column;
    }
}

void nonet_import_index(importer *self, int cell) {
    nonet_import_cell(self, cell / self->size, cell % self->size);
}

void nonet_import_ray(importer *self, int row, int column, int down, int across) {
    bool is_outside = !is_inside(self, row, column);
    row += is_outside * down;
    column += is_outside * across;
    do {
        nonet_import_cell(self, row, column);
    } while ((down || across) && is_inside(self, row += down, column += across));
}

void nonet_import_clue(importer *self, int row, int column) {
    int down = (row == -1) - (row == self->size);
    int across = (column == -1) - (column == self->size);
    if (!down == !across) {
        nonet_import_damaged(self, "clues outside the grid");
    }
    nonet_import_ray(self, row, column, down, across);
}

static bool is_among(const uint16_t *cells, int count, int cell) {
    while (count > 0 && cells[count - 1] != cell) {
        count--;
    }
    return count > 0;
}

/* A closed line comes back to its first cell. Where that cell must count once, the line is opened;
 * for equal sums, at a border. */
static void open_loop(importer *self, rule_type type) {
    uint16_t *cells = self->cells;
    if (type == RULE_RENBAN) {
        int kept = 0;
        for (int i = 0; i < self->count; i++) {
            cells[kept] = cells[i];
            kept += !is_among(cells, kept, cells[i]);
        }
        self->count = kept;
    } else if (type == RULE_REGION_SUM && self->count > 2 && cells[0] == cells[self->count - 1]) {
        uint8_t layout[MAX_CELLS];
        nonet_find_regions(&self->sudoku, layout);
        int last = --self->count - 1;
        for (int turns = 0; turns < last && layout[cells[0]] == layout[cells[last]]; turns++) {
            uint16_t moved = cells[last];
            memmove(cells + 1, cells, last * sizeof *cells);
            cells[0] = moved;
        }
    }
}

static void add_rule(importer *self, rule made, const uint16_t *cells) {
    char cause[NONET_FAULT_SIZE];
    nonet_buffer why = string_buffer(cause, sizeof cause);
    if (is_readable(self->out) && nonet_add_rule(&self->sudoku, made, cells, &why) != NONET_OK) {
        nonet_import_fault(self, "this %s variant cannot be read: %s", self->format,
                           *cause ? cause : "out of memory");
    }
}

void nonet_import_made(importer *self, rule made) {
    made.cell_count = self->count;
    add_rule(self, made, self->cells);
    self->count = 0;
}

void nonet_import_rule(importer *self, rule_type type, int number) {
    open_loop(self, type);
    /* A click with a line tool leaves a line of one cell, which says nothing. */
    if (self->count == 1 && nonet_rule_facts(type)->shape == SHAPE_LINE) {
        self->count = 0;
        return;
    }
    nonet_import_made(self, (rule){type, .number = number});
}

void nonet_import_valued(importer *self, rule_type type, const node *value) {
    int number = nonet_number_of(value);
    bool is_absent = number < 0 && nonet_is_unset(value);
    if (number < 0 && !is_absent) {
        nonet_import_fault(self, "a %s of this variant has %q, which is no number",
                           nonet_rule_facts(type)->noun, value->text);
    }
    if (type == RULE_CAGE || !is_absent) {
        nonet_import_rule(self, type, type == RULE_CAGE && number == 0 ? NO_NUMBER : number);
    }
    self->count = 0;
}

static bool are_neighbours(const importer *self, int first, int second) {
    int gap = first < second ? second - first : first - second;
    return gap == self->size ||
           (gap == 1 && self->size > 0 && first / self->size == second / self->size);
}

static void add_pair(importer *self, rule_type type, int first, int second) {
    add_rule(self, (rule){type, 2, .number = NO_NUMBER}, (uint16_t[]){first, second});
}

void nonet_import_pairs(importer *self, rule_type type) {
    size_t before = rule_count(&self->sudoku);
    for (int i = 0; i < self->count; i++) {
        for (int j = i + 1; j < self->count && is_readable(self->out); j++) {
            if (are_neighbours(self, self->cells[i], self->cells[j])) {
                add_pair(self, type, self->cells[i], self->cells[j]);
            }
        }
    }
    if (rule_count(&self->sudoku) == before) {
        nonet_import_fault(self, "a %s of this variant is not between neighbours",
                           nonet_rule_facts(type)->noun);
    }
    self->count = 0;
}

void nonet_import_extremes(importer *self, bool are_largest) {
    for (int i = 0; i < self->count; i++) {
        int cell = self->cells[i];
        for (int other = 0; other < self->sudoku.cell_count; other++) {
            if (are_neighbours(self, cell, other) && !is_among(self->cells, self->count, other)) {
                add_pair(self, RULE_GREATER, are_largest ? cell : other,
                         are_largest ? other : cell);
            }
        }
    }
    self->count = 0;
}

void nonet_import_quad(importer *self, const node *digits) {
    rule quad = {RULE_QUAD, .number = NO_NUMBER};
    int count = 0;
    FOR_CHILDREN(item, digits) {
        int digit = nonet_number_of(item);
        if (count == 4 || digit < 1 || digit > self->size) {
            nonet_import_damaged(self, "quadruples");
            break;
        }
        quad.digits[count++] = digit;
    }
    if (count > 0) {
        nonet_import_made(self, quad);
    }
    self->count = 0;
}

void nonet_import_diagonal(importer *self, bool is_rising) {
    nonet_import_ray(self, 0, is_rising ? self->size - 1 : 0, 1, is_rising ? -1 : 1);
    nonet_import_rule(self, RULE_DIAGONAL, NO_NUMBER);
}

void nonet_import_group(importer *self) {
    int falling = 0;
    int rising = 0;
    for (int row = 0; row < self->size && self->count == self->size; row++) {
        falling += is_among(self->cells, self->count, row * (self->size + 1));
        rising += is_among(self->cells, self->count, (row + 1) * (self->size - 1));
    }
    if (falling == self->size || rising == self->size) {
        self->count = 0;
        nonet_import_diagonal(self, rising == self->size);
    } else {
        nonet_import_rule(self, RULE_EXTRA_REGION, NO_NUMBER);
    }
}

void nonet_import_variant(importer *self, const char *name) {
    int index = 0;
    while (strcmp(nonet_variant_name(index), name) != 0) {
        index++;
    }
    if (is_readable(self->out) && nonet_add_variant(&self->sudoku, index, NULL) != NONET_OK) {
        nonet_import_fault(self, "the variant %s does not fit this grid", name);
    }
}

/* Makes the cells of `first`'s label the next rule's, if it is the first that has the label. */
static bool gather(importer *self, const int *labels, int first) {
    for (int cell = 0; cell < self->sudoku.cell_count && labels[first] >= 0; cell++) {
        if (labels[cell] == labels[first]) {
            if (cell < first) {
                return false;
            }
            nonet_import_index(self, cell);
        }
    }
    return self->count > 0;
}

static bool are_boxes(const nonet_sudoku *sudoku, const int *labels) {
    for (int box = 0; box < sudoku->size; box++) {
        int label = labels[plain_unit_cell(sudoku, 2 * sudoku->size + box, 0)];
        for (int cell = 0; cell < sudoku->cell_count; cell++) {
            if (label < 0 || (labels[cell] == label) != (box_number(sudoku, cell) == box)) {
                return false;
            }
        }
    }
    return true;
}

void nonet_import_regions(importer *self, const int *labels) {
    nonet_sudoku *sudoku = &self->sudoku;
    for (int height = 1; height <= self->size; height++) {
        sudoku->box_height = height;
        sudoku->box_width = self->size / height;
        if (self->size % height == 0 && are_boxes(sudoku, labels)) {
            if (height == 1 || height == self->size) {
                sudoku->box_height = sudoku->box_width = 0; /* they are the rows or the columns */
            }
            return;
        }
    }
    sudoku->box_height = sudoku->box_width = 0;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        if (gather(self, labels, cell)) {
            nonet_import_rule(self, RULE_REGION, NO_NUMBER);
        }
    }
}

void nonet_import_cages(importer *self, const int *labels, const int *sums) {
    for (int cell = 0; cell < self->sudoku.cell_count; cell++) {
        if (!gather(self, labels, cell)) {
            continue;
        }
        int sum = 0;
        for (int i = 0; i < self->count; i++) {
            int other = sums[self->cells[i]];
            if (sum && other && other != sum) {
                nonet_import_fault(self, "the cage at %C of this variant has two sums", self->size,
                                   cell);
            }
            sum = other ? other : sum;
        }
        /* A larger area with no sum is only what the cages leave over. */
        if (sum || (self->count > 1 && self->count <= self->size)) {
            nonet_import_rule(self, RULE_CAGE, sum ? sum : NO_NUMBER);
        }
        self->count = 0;
    }
}

void nonet_join_labels(int *labels, int count, int first, int second) {
    int low = labels[first] < labels[second] ? labels[first] : labels[second];
    int high = labels[first] + labels[second] - low;
    for (int cell = 0; cell < count; cell++) {
        labels[cell] = labels[cell] == high ? low : labels[cell];
    }
}

void nonet_import_sort(importer *self) {
    for (int i = 1; i < self->count; i++) {
        for (uint16_t *at = &self->cells[i]; at > self->cells && at[-1] > *at; at--) {
            uint16_t later = at[-1];
            at[-1] = *at;
            *at = later;
        }
    }
}

void nonet_import_tiling(importer *self) {
    rule *rules = buffer_items(&self->sudoku.rules);
    bool is_covered[MAX_CELLS] = {0};
    int covered = 0;
    int found = 0;
    rule *layout[MAX_SIZE];
    for (size_t i = 0; i < rule_count(&self->sudoku) && found < self->size; i++) {
        if (rules[i].type == RULE_EXTRA_REGION && rules[i].cell_count == self->size) {
            layout[found++] = &rules[i];
            for (int place = 0; place < self->size; place++) {
                int cell = cells_of_rule(&self->sudoku, &rules[i])[place];
                covered += !is_covered[cell];
                is_covered[cell] = true;
            }
        }
    }
    while (!self->sudoku.box_height && covered == self->sudoku.cell_count && found > 0) {
        layout[--found]->type = RULE_REGION;
    }
}
