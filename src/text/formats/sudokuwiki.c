/* SudokuWiki's links: the name of the page says what the rules are, and bd= has the cells.
 *   After a prefix such as "S9B", in base 36: 1 to 9 is a given, 10 to 18 a placed digit, and more
 * is 18 and a set of candidates. Above those ten bits are a killer's sum and colour, and a jigsaw's
 *   region.
 *   Before that, in base 32: a set of candidates, shifted left, with the low bit set on a given.
 * Cells of a killer that touch and have one colour are a cage. */
#include "text/formats/import.h"

enum { PREFIX = 3, PACKED_SIZE = 2 * CELLS, LONGEST_PLAIN = 120, SUM_BITS = 6, COLOUR_BITS = 3 };

typedef struct wiki_kind {
    char letter;
    bool has_regions, has_cages;
    int width; /* characters a cell */
    const char *pages, *variant;
} wiki_kind;

static const wiki_kind kinds[] = {
    {'m', true, true, 5, "killerjigsaw", NULL},
    {'l', false, true, 4, "killer", NULL},
    {'j', true, false, 3, "jigsaw", NULL},
    {'x', false, false, 2, "sudokux", "diagonal"},
    {'w', false, false, 2, "windoku", "windoku"},
    {'c', false, false, 2, "coloursudoku", "disjoint-groups"},
    {'s', false, false, 2, "", NULL},
};

static bool has_prefix(span code) {
    return length_of(code) > PREFIX && is_letter(*code.at) &&
           (starts_with((span){code.at + 1, code.end}, "9b") || starts_with(code, "s6b")) &&
           (length_of(code) != PACKED_SIZE || starts_with(code, "s"));
}

static void add_cages(importer *self, const int *colours, const int *sums) {
    int labels[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        labels[cell] = cell;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (cell % 9 > 0 && colours[cell] == colours[cell - 1]) {
            nonet_join_labels(labels, CELLS, cell, cell - 1);
        }
        if (cell >= 9 && colours[cell] == colours[cell - 9]) {
            nonet_join_labels(labels, CELLS, cell, cell - 9);
        }
    }
    nonet_import_cages(self, labels, sums);
}

static bool read_newer_cell(nonet_sudoku *sudoku, int value, int cell) {
    int size = sudoku->size;
    if (value <= size) {
        sudoku->givens[cell] = value;
    } else if (value <= 2 * size) {
        sudoku->entries[cell] = value - size;
    } else {
        sudoku->eliminated[cell] = all_digits_of(sudoku) & ~(value - 2 * size);
    }
    return value <= 2 * size + (int)all_digits_of(sudoku);
}

static bool read_older_cell(nonet_sudoku *sudoku, int value, int cell) {
    unsigned digits = value >> 1;
    if (digit_count(digits) == 1) {
        (value & 1 ? sudoku->givens : sudoku->entries)[cell] = lowest_digit(digits);
        return true;
    }
    sudoku->eliminated[cell] = digits ? ALL_DIGITS & ~digits : 0;
    return !(value & 1);
}

static void read_packed(importer *self, span code, const wiki_kind *kind) {
    int layout[CELLS];
    int colours[CELLS];
    int sums[CELLS];
    int width = kind ? kind->width : 2;
    if (length_of(code) != self->sudoku.cell_count * width) {
        nonet_import_fault(self, "%d cells, not %d", length_of(code) / width,
                           self->sudoku.cell_count);
        return;
    }
    for (int cell = 0; cell < self->sudoku.cell_count; cell++, code.at += width) {
        span digits = {code.at, code.at + width};
        int value = nonet_number_in(digits, kind ? 36 : 32);
        int above = width > 2 ? value >> 10 : 0;
        if (value < 0 || !(kind ? read_newer_cell : read_older_cell)(&self->sudoku,
                                                                     value - above * 1024, cell)) {
            nonet_import_fault(self, "%q has no meaning in a SudokuWiki link", digits);
            return;
        }
        sums[cell] = above % (1 << SUM_BITS);
        colours[cell] = (above >> SUM_BITS) % (1 << COLOUR_BITS);
        layout[cell] = width > 3 ? above >> (SUM_BITS + COLOUR_BITS) : above;
    }
    if (kind && kind->has_regions) {
        nonet_import_regions(self, layout);
    }
    if (kind && kind->has_cages) {
        add_cages(self, colours, sums);
    }
}

/* 81 colours, a comma, and two digits for each cell. */
static void read_killer(importer *self, span code) {
    int colours[CELLS];
    int sums[CELLS];
    bool is_read = length_of(code) == 3 * CELLS + 1 && code.at[CELLS] == ',' &&
                   count_where(code, is_digit) == 3 * CELLS;
    for (int cell = 0; is_read && cell < CELLS; cell++) {
        const char *sum = code.at + CELLS + 1 + 2 * (size_t)cell;
        colours[cell] = digit_in(code.at[cell]);
        sums[cell] = small_number((span){sum, sum + 2});
    }
    if (is_read) {
        add_cages(self, colours, sums);
    } else {
        nonet_import_fault(self,
                           "this SudokuWiki link is of the variant killer, but lacks its cages");
    }
}

static void read_jigsaw(importer *self, span map) {
    int layout[CELLS];
    for (int cell = 0; cell < CELLS && length_of(map) == CELLS; cell++) {
        layout[cell] = (uint8_t)map.at[cell];
    }
    if (length_of(map) == CELLS) {
        nonet_import_regions(self, layout);
    } else {
        nonet_import_fault(self, "this SudokuWiki link is of the variant jigsaw, but has no "
                                 "jigmap: its shape is kept on the site");
    }
}

static void read_cells(importer *self, span code) {
    if (length_of(code) > LONGEST_PLAIN) {
        read_packed(self, code, NULL);
        return;
    }
    nonet_read_word(code, self->out);
    memcpy(self->sudoku.givens, self->out->givens.cells, CELLS);
    self->out->givens = (nonet_grid){0};
}

/* The prefix says more than the page. NULL for one that is not known. */
static const wiki_kind *kind_of(span page, span code) {
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (has_prefix(code) ? lower(*code.at) == kinds[i].letter
                             : find(page, kinds[i].pages) || !*kinds[i].pages) {
            return &kinds[i];
        }
    }
    return NULL;
}

static bool read_code(span link, span code, const wiki_kind *kind, draft *out) {
    importer self;
    if (!kind || starts_with(code, "s9x")) {
        return nonet_refuse_rule(out, (span){code.at, code.at + PREFIX});
    }
    nonet_start_import(&self, out, "SudokuWiki", starts_with(code, "s6b") ? 6 : 9);
    if (has_prefix(code)) {
        read_packed(&self, (span){code.at + PREFIX, code.end}, kind);
    } else {
        if (kind->has_regions) {
            read_jigsaw(&self, trimmed_of(nonet_link_parameter(link, "jigmap"), "."));
        }
        if (is_readable(out)) {
            (kind->has_cages ? read_killer : read_cells)(&self, code);
        }
    }
    if (kind->variant) {
        nonet_import_variant(&self, kind->variant);
    }
    return nonet_end_import(&self);
}

bool nonet_read_sudokuwiki_value(span value, span rest, draft *out) {
    if (has_prefix(value) || starts_with(value, "s9x") || length_of(value) > LONGEST_PLAIN) {
        return read_code(rest, trimmed_of(value, "."), kind_of(span_of(""), value), out);
    }
    nonet_read_link_word(value, rest, out);
    return true;
}

bool nonet_read_sudokuwiki_variant(span line, draft *out) {
    for (span link; length_of(link = take_word(&line, " \t\"'`<>()[];")) > 0;) {
        span code = nonet_link_parameter(link, "bd");
        if (length_of(code) == 0) {
            continue;
        }
        char room[6 * CELLS];
        nonet_buffer plain = string_buffer(room, sizeof room);
        code = nonet_unescape(code, &plain);
        code.end -= length_of(code) > CELLS && is_one_of(code.end[-1], ".,");
        span page = up_to(link, '?');
        page.at = find(page, "sudokuwiki.org") ? page.at : page.end;
        const wiki_kind *kind = kind_of(page, code);
        if (kind && kind->letter != 's') {
            out->source = link;
            return read_code(link, code, kind, out);
        }
    }
    return false;
}

/* A packed position without its link. */
bool nonet_read_sudokuwiki(span line, draft *out) {
    for (span word; length_of(word = take_word(&line, " \t\"'`,;:.=()<>")) > 0;) {
        if (length_of(word) < 2 * 36 || count_where(word, is_alphanumeric) < length_of(word)) {
            continue;
        }
        draft packed = {.line = out->line, .source = word};
        bool is_newer = has_prefix(word) && *word.at < 'a' && !nonet_size_for(length_of(word));
        bool may_be_older = length_of(word) == PACKED_SIZE && count_where(word, is_letter) > 0;
        if ((is_newer || may_be_older || starts_with(word, "s9b")) &&
            read_code(word, word, kind_of(span_of(""), word), &packed) &&
            (is_newer || nonet_is_plausible(&packed))) {
            *out = packed;
            return true;
        }
        nonet_free_fields(&packed.carried);
    }
    return false;
}
