/* The game ids of Solo, in Simon Tatham's collection: PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS].
 * 2x3 is boxes of two rows and three columns, 3 is short for 3x3, and 9j is a jigsaw. An x after
 * that adds the diagonals, and a k makes it a killer. */
#include "text/formats/solo.h"

enum { LONGEST_OPTIONS = 8 };

/* Numbers, with a to z for runs of 1 to 26 empty cells. An underscore only parts two numbers. */
static int read_numbers(importer *self, span code, bool may_be_long, int *numbers) {
    int count = 0;
    memset(numbers, 0, self->sudoku.cell_count * sizeof *numbers);
    while (code.at < code.end) {
        if (is_filled(*code.at)) {
            span digits = may_be_long ? take_digits(&code) : (span){code.at, code.at + 1};
            code.at = digits.end;
            numbers[count++ % self->sudoku.cell_count] = small_number(digits);
        } else if (*code.at >= 'a' && *code.at <= 'z') {
            count += *code.at++ - 'a' + 1;
        } else if (*code.at++ != '_') {
            nonet_import_fault(self, "%q has no meaning in a Solo id",
                               (span){code.at - 1, code.at});
        }
    }
    return count;
}

/* The inner edges are walked along the rows and then down the columns, with one wall more at the
 * end. _ is a wall, and a to y are 1 to 25 open edges and a wall. z is open edges alone: 25 to the
 * program that writes it, but 26 to some that read it. */
static void read_walls(importer *self, span code, int *labels) {
    int size = self->size;
    int half = size * (size - 1);
    int known = 0;
    for (const char *at = code.at; at < code.end; at++) {
        known += *at == '_'                ? 1
                 : *at == 'z'              ? 0
                 : *at >= 'a' && *at < 'z' ? *at - 'a' + 2
                                           : 4 * half;
    }
    int in_z = known + 26 * occurrences(code, 'z') == 2 * half + 1 ? 26 : 25;
    for (int cell = 0; cell < size * size; cell++) {
        labels[cell] = cell;
    }
    if (length_of(code) > 2 * half + 1 || known + in_z * occurrences(code, 'z') != 2 * half + 1 ||
        code.end[-1] == 'z') {
        nonet_import_damaged(self, "regions or cages");
        return;
    }
    for (int edge = 0; code.at < code.end; edge += *code.at++ != 'z') {
        for (int left = *code.at == '_'   ? 0
                        : *code.at == 'z' ? in_z
                                          : *code.at - 'a' + 1;
             left > 0; left--) {
            int line = edge % half / (size - 1);
            int place = edge % (size - 1);
            int cell = edge < half ? line * size + place : place * size + line;
            nonet_join_labels(labels, size * size, cell, cell + (edge < half ? 1 : size));
            edge++;
        }
    }
}

typedef struct solo_kind {
    int height, width; /* of a box; a jigsaw has a height of 1 */
    bool is_short;     /* 3 stands for 3x3 */
    span options;
} solo_kind;

static bool read_parameters(span text, solo_kind *kind) {
    kind->height = kind->width = small_number(take_digits(&text));
    bool has_width = starts_with(text, "x") && length_of(text) > 1 && is_digit(text.at[1]);
    text.at += has_width;
    kind->width = has_width ? small_number(take_digits(&text)) : kind->width;
    kind->is_short = !has_width && !starts_with(text, "j");
    kind->options = text;
    if (has_any(text, "j") || kind->width == 1) {
        kind->width = has_width ? kind->height * kind->width : kind->height;
        kind->height = 1;
    }
    return kind->height > 0 && kind->width > 0 && kind->height * kind->width <= MAX_SIZE &&
           length_of(text) <= LONGEST_OPTIONS &&
           count_where(text, is_letter) + count_where(text, is_digit) == length_of(text);
}

static span take_part(span *rest) {
    span part = up_to(*rest, ',');
    rest->at = part.end + (part.end < rest->end);
    return part;
}

bool nonet_start_solo(importer *self, span parameters, span code, draft *out) {
    solo_kind kind;
    bool is_known = read_parameters(parameters, &kind);
    if (!nonet_start_import(self, out, "Solo", is_known ? kind.height * kind.width : 0)) {
        return false;
    }
    int numbers[MAX_CELLS];
    int labels[MAX_CELLS];
    int cells = self->sudoku.cell_count;
    int count = read_numbers(self, take_part(&code), self->size > 9, numbers);
    if (count != cells) {
        nonet_import_fault(self, "%d cells, not %d", count, cells);
    }
    for (int cell = 0; cell < cells; cell++) {
        self->sudoku.givens[cell] =
            numbers[cell] ? nonet_import_digit(self, numbers[cell], cell) : 0;
    }
    if (kind.height == 1) {
        read_walls(self, take_part(&code), labels);
        nonet_import_regions(self, labels);
    } else {
        self->sudoku.box_height = kind.height;
        self->sudoku.box_width = kind.width;
    }
    if (has_any(kind.options, "x")) {
        nonet_import_variant(self, "diagonal");
    }
    if (has_any(kind.options, "k")) {
        read_walls(self, take_part(&code), labels);
        if (read_numbers(self, take_part(&code), true, numbers) != cells) {
            nonet_import_damaged(self, "sums");
        }
        nonet_import_cages(self, labels, numbers);
    }
    if (code.at < code.end) {
        nonet_import_damaged(self, "last part");
    }
    return true;
}

static bool is_solo_character(char c) {
    return (c >= 'a' && c <= 'z') || is_digit(c) || c == '_' || c == ',';
}

/* Without its "x3" an id looks like a numbered line, which may have a letter for each blank. */
static bool looks_like_solo_cells(span code, int size) {
    int length = length_of(code);
    int digits = count_where(code, is_digit);
    int cells = digits;
    for (const char *at = code.at; at < code.end; at++) {
        cells += is_letter(*at) ? *at - 'a' + 1 : 0;
    }
    if (count_where(code, is_solo_character) < length || digits == length ||
        (size <= 9 && has_any(code, "0"))) {
        return false;
    }
    return size == 9 ? digits >= FEWEST_GIVENS && length < 2 * CELLS &&
                           (length != CELLS || cells == CELLS)
           : size < 9 ? cells == size * size
                      : has_any(code, "_") && cells >= size * size;
}

/* Returns where the id ends, or NULL. A seed, such as 3x3#42, is no puzzle. */
static const char *read_solo_id(span id, draft *out) {
    solo_kind kind;
    if (length_of(id) < 3 || (is_digit(id.at[1]) && is_digit(id.at[2]))) {
        return NULL;
    }
    span parameters = {id.at, find_any(id, ":#")};
    if (parameters.end + 1 >= id.end || !read_parameters(parameters, &kind)) {
        return NULL;
    }
    int size = kind.height * kind.width;
    span code = {parameters.end + 1, parameters.end};
    for (int parts = 1 + (kind.height == 1) + 2 * has_any(kind.options, "k");
         parts > 0 && code.end < id.end; parts--) {
        code.end = up_to((span){code.end + 1, id.end}, ',').end;
    }
    code.end -= code.end[-1] == '.' && occurrences(code, '.') == 1;
    bool is_seed = *parameters.end == '#';
    bool is_killer = has_any(kind.options, "k") && occurrences(code, ',') == 2;
    if (size < MIN_SIZE ||
        (kind.is_short && (is_seed || !(is_killer || looks_like_solo_cells(code, size))))) {
        return NULL;
    }
    if (is_seed) {
        nonet_fault(out, "%q is a Solo seed, not a puzzle; copy the id from Game, Specific", id);
        return id.end;
    }
    /* In "4x4:1.3..", the size is only a label. */
    importer self;
    if (nonet_size_for(length_of(code)) &&
        (has_any(code, ".") || count_where(code, is_digit) == length_of(code))) {
        return NULL;
    }
    if (nonet_start_solo(&self, parameters, code, out)) {
        nonet_end_import(&self);
    }
    return code.end;
}

bool nonet_read_solo(span line, draft *out) {
    /* Beside a puzzle, a seed only says where it came from. */
    const char *signs = length_of(line) > CELLS ? ":" : ":#";
    for (span word; length_of(word = take_word(&line, " \t\"',;")) > 0;) {
        bool may_be_id = is_digit(*word.at) && contains_any(word, signs);
        const char *end =
            may_be_id ? read_solo_id((span){word.at, find_any(line, " \t\"';")}, out) : NULL;
        if (end) {
            out->source = (span){word.at, end};
            return true;
        }
    }
    return false;
}
