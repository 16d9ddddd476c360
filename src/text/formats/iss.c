/* The text of the Interactive Sudoku Solver: .Type~argument~argument, again and again, on one line
 * or on many. Cells are named as R1C1, with a to g for 10 to 16. Givens have no type: .~R1C1_5. */
#include "text/formats/import.h"

static span take_argument(span *rest) {
    span argument = {rest->at + (rest->at < rest->end), rest->end};
    argument = up_to(argument, '~');
    rest->at = argument.end;
    return argument;
}

/* Takes the next constraint, as its type and its arguments, each of which starts with ~. */
static bool take_constraint(span *text, span *type, span *arguments) {
    span whole = take_word(text, ". \t\n");
    *type = up_to(whole, '~');
    *arguments = (span){type->end, whole.end};
    return length_of(whole) > 0;
}

static void add_cell(importer *self, span name) {
    bool is_name = length_of(name) == 4 && lower(name.at[0]) == 'r' && lower(name.at[2]) == 'c';
    nonet_import_cell(self, is_name ? base36(name.at[1]) - 1 : -1,
                      is_name ? base36(name.at[3]) - 1 : -1);
}

static void add_cells(importer *self, span arguments) {
    while (arguments.at < arguments.end) {
        add_cell(self, take_argument(&arguments));
    }
}

/* The one cell of this name, or 0 with a fault. */
static int cell_named(importer *self, span name) {
    add_cell(self, name);
    return self->count > 0 ? self->cells[--self->count] : 0;
}

static int number_in(importer *self, span argument) {
    int number = small_number(argument);
    if (number < 0) {
        nonet_import_fault(self, "a rule of this variant has %q, which is no number", argument);
    }
    return number;
}

static void read_givens(importer *self, rule_type type, span arguments) {
    (void)type;
    while (arguments.at < arguments.end) {
        span given = take_argument(&arguments);
        int cell = cell_named(self, take_word(&given, "_"));
        digit_set set = 0;
        for (span digit; length_of(digit = take_word(&given, "_")) > 0;) {
            set |= digit_bit(nonet_import_digit(self, small_number(digit), cell));
        }
        int held = self->sudoku.givens[cell];
        if (!set || (held && !(set & digit_bit(held)))) {
            nonet_import_damaged(self, "givens");
        } else if (digit_count(set) == 1) {
            self->sudoku.givens[cell] = lowest_digit(set);
        } else {
            nonet_import_marks(self, cell, set);
        }
    }
}

static void read_listed(importer *self, rule_type type, span arguments) {
    int number = NO_NUMBER;
    if (type == RULE_WHISPER && starts_with(arguments, "~r")) {
        number = 5;
    } else if (type == RULE_WHISPER || type == RULE_CAGE || type == RULE_MODULAR) {
        number = number_in(self, take_argument(&arguments));
    }
    if (type == RULE_MODULAR && number != 3) {
        nonet_refuse_rule(self->out, span_of("Modular, but not of 3"));
    }
    add_cells(self, arguments);
    if (nonet_rule_facts(type)->shape == SHAPE_PAIR) {
        nonet_import_pairs(self, type);
    } else if (type == RULE_EXTRA_REGION) {
        nonet_import_group(self);
    } else {
        bool has_none = type == RULE_MODULAR || (type == RULE_CAGE && number == 0);
        nonet_import_rule(self, type, has_none ? NO_NUMBER : number);
    }
}

/* An arrow with a pill starts with the pill's length. */
static void read_arrow(importer *self, rule_type type, span arguments) {
    int pill = starts_with(arguments, "~r") ? 1 : number_in(self, take_argument(&arguments));
    for (int i = 0; i < pill && is_readable(self->out); i++) {
        add_cell(self, take_argument(&arguments));
    }
    nonet_import_sort(self);
    add_cells(self, arguments);
    nonet_import_made(self, (rule){type, .number = NO_NUMBER, .circle_count = pill});
}

static void read_quad(importer *self, rule_type type, span arguments) {
    int corner = cell_named(self, take_argument(&arguments));
    rule quad = {type, .number = NO_NUMBER};
    for (int i = 0; i < 4; i++) {
        nonet_import_cell(self, corner / self->size + i / 2, corner % self->size + i % 2);
        if (arguments.at < arguments.end) {
            quad.digits[i] =
                nonet_import_digit(self, small_number(take_argument(&arguments)), corner);
        }
    }
    if (arguments.at < arguments.end) {
        nonet_import_damaged(self, "quads");
    }
    nonet_import_made(self, quad);
}

/* Its first cell is on an edge, and each edge has one direction. */
static void read_little_killer(importer *self, rule_type type, span arguments) {
    int sum = number_in(self, take_argument(&arguments));
    int cell = cell_named(self, take_argument(&arguments));
    int row = cell / self->size;
    int column = cell % self->size;
    int last = self->size - 1;
    if (row > 0 && row < last && column > 0 && column < last) {
        nonet_import_damaged(self, "little killers");
    }
    bool goes_down = row == 0 || (column == 0 && row < last);
    bool goes_right = column == 0 || row == last;
    nonet_import_ray(self, row, column, goes_down ? 1 : -1, goes_right ? 1 : -1);
    nonet_import_rule(self, type, sum);
}

static void add_clue(importer *self, rule_type type, span line, span clue, int end) {
    int index = length_of(line) == 2 && is_one_of(*line.at, "RCrc") ? base36(line.at[1]) - 1 : -2;
    if (length_of(clue) > 0) {
        bool is_row = starts_with(line, "r");
        nonet_import_clue(self, is_row ? index : end, is_row ? end : index);
        nonet_import_rule(self, type, number_in(self, clue));
    }
}

/* A sandwich is its sum and its line. The others are the line, and a clue for each end. */
static void read_clues(importer *self, rule_type type, span arguments) {
    span first = take_argument(&arguments);
    span second = take_argument(&arguments);
    if (type == RULE_SANDWICH) {
        add_clue(self, type, second, first, -1);
    } else {
        add_clue(self, type, first, second, -1);
        add_clue(self, type, first, take_argument(&arguments), self->size);
    }
}

static void read_diagonal(importer *self, rule_type type, span arguments) {
    (void)type;
    if (!equals(arguments, "~1") && !equals(arguments, "~-1")) {
        nonet_import_damaged(self, "diagonals");
    }
    nonet_import_diagonal(self, equals(arguments, "~1"));
}

static const struct {
    const char *name;
    rule_type type;
    void (*read)(importer *self, rule_type type, span arguments);
} kinds[] = {
    {"", RULE_TYPES, read_givens},
    {"given", RULE_TYPES, read_givens},
    {"cage", RULE_CAGE, read_listed},
    {"alldifferent", RULE_EXTRA_REGION, read_listed},
    {"thermo", RULE_THERMO, read_listed},
    {"whisper", RULE_WHISPER, read_listed},
    {"renban", RULE_RENBAN, read_listed},
    {"modular", RULE_MODULAR, read_listed},
    {"entropic", RULE_ENTROPIC, read_listed},
    {"regionsumline", RULE_REGION_SUM, read_listed},
    {"between", RULE_BETWEEN, read_listed},
    {"palindrome", RULE_PALINDROME, read_listed},
    {"zipper", RULE_ZIPPER, read_listed},
    {"whitedot", RULE_WHITE_DOT, read_listed},
    {"blackdot", RULE_BLACK_DOT, read_listed},
    {"x", RULE_X, read_listed},
    {"v", RULE_V, read_listed},
    {"greaterthan", RULE_GREATER, read_listed},
    {"antiknight", RULE_ANTI_KNIGHT, read_listed},
    {"antiking", RULE_ANTI_KING, read_listed},
    {"anticonsecutive", RULE_NON_CONSECUTIVE, read_listed},
    {"disjointsets", RULE_DISJOINT_GROUPS, read_listed},
    {"arrow", RULE_ARROW, read_arrow},
    {"pillarrow", RULE_ARROW, read_arrow},
    {"quad", RULE_QUAD, read_quad},
    {"littlekiller", RULE_LITTLE_KILLER, read_little_killer},
    {"sandwich", RULE_SANDWICH, read_clues},
    {"xsum", RULE_X_SUM, read_clues},
    {"skyscraper", RULE_SKYSCRAPER, read_clues},
    {"diagonal", RULE_DIAGONAL, read_diagonal},
};

static void read_constraint(importer *self, span type, span arguments) {
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (equals(type, kinds[i].name)) {
            kinds[i].read(self, kinds[i].type, arguments);
            return;
        }
    }
    if (equals(type, "windoku")) {
        nonet_import_variant(self, "windoku");
    } else if (equals(type, "strictkropki")) {
        self->negative |= MARK_WHITE_DOT | MARK_BLACK_DOT;
    } else if (equals(type, "strictxv")) {
        self->negative |= MARK_X | MARK_V;
    } else if (!nonet_is_word(type, "shape noboxes jigsaw searchpriority ")) {
        nonet_refuse_rule(self->out, type);
    }
}

/* The arguments of the constraint of this type; NULL at both ends if there is none. */
static span arguments_of(span text, const char *wanted) {
    for (span type, arguments; take_constraint(&text, &type, &arguments);) {
        if (equals(type, wanted)) {
            return arguments;
        }
    }
    return (span){0};
}

/* A jigsaw that does not say NoBoxes has its boxes too. */
static void read_regions(importer *self, span text) {
    int labels[MAX_CELLS];
    span layout = span_of("");
    int jigsaws = 0;
    for (span rest = text, type, arguments; take_constraint(&rest, &type, &arguments);) {
        jigsaws += equals(type, "jigsaw");
        while (equals(type, "jigsaw") && arguments.at < arguments.end) {
            layout = take_argument(&arguments);
        }
    }
    int count = self->sudoku.cell_count;
    if (jigsaws > 1 || (jigsaws && length_of(layout) != count)) {
        nonet_import_damaged(self, "jigsaw");
        return;
    }
    for (int cell = 0; cell < count; cell++) {
        labels[cell] = jigsaws ? (uint8_t)layout.at[cell] : -1;
    }
    if (arguments_of(text, "noboxes").at || !self->sudoku.box_height) {
        nonet_import_regions(self, labels);
        return;
    }
    for (int first = 0; jigsaws && first < count; first++) {
        for (int cell = first; cell < count && !memchr(layout.at, labels[first], first); cell++) {
            if (labels[cell] == labels[first]) {
                nonet_import_index(self, cell);
            }
        }
        if (self->count > 0) {
            nonet_import_group(self);
        }
    }
}

/* 6x6, and perhaps the digits, as 6 or 1-6. */
static int size_of(span text) {
    span arguments = arguments_of(text, "shape");
    if (!arguments.at) {
        return 9;
    }
    span sides = take_argument(&arguments);
    int size = small_number(take_word(&sides, "x"));
    span digits = take_argument(&arguments);
    digits.at += starts_with(digits, "1-") ? 2 : 0;
    bool is_usual = small_number(take_word(&sides, "x")) == size && arguments.at == arguments.end &&
                    (length_of(digits) == 0 || small_number(digits) == size);
    return is_usual ? size : 0;
}

static bool read_text(span text, bool must_be_proper, draft *out) {
    importer self;
    if (!size_of(text)) {
        return nonet_fault(
            out, "this ISS variant is not a square grid with the digits from 1 to its size");
    }
    if (!nonet_start_import(&self, out, "ISS", size_of(text))) {
        return true;
    }
    self.is_doubtful = must_be_proper;
    read_regions(&self, text);
    for (span type, arguments; is_readable(out) && take_constraint(&text, &type, &arguments);) {
        read_constraint(&self, type, arguments);
    }
    return nonet_end_import(&self);
}

/* A line of cells such as .A3.B has no small letter after its first capital, as .Cage has. */
bool nonet_is_iss(span line) {
    if (length_of(line) < 4 || *line.at != '.') {
        return false;
    }
    line.at += line.at[1] == '.';
    span type = {line.at + 1, find_any((span){line.at + 1, line.end}, ".~ ")};
    if (count_where(type, is_letter) < length_of(type) || starts_with(type, "xx")) {
        return false;
    }
    return (type.end < line.end && *type.end == '~') ||
           (length_of(type) > 1 && *type.at < 'a' && type.at[1] >= 'a');
}

bool nonet_read_iss(span line, draft *out) {
    span text = trimmed_of(line, " \t\"'`");
    const char *query = nonet_is_iss(text) ? NULL : find(text, "?q=.");
    if (query) {
        text = (span){query + strlen("?q="), find_any((span){query, text.end}, "&# \t)>\"")};
    }
    nonet_buffer plain = {0};
    span unescaped = query ? nonet_unescape(text, &plain) : text;
    bool is_read = nonet_is_iss(unescaped) && read_text(unescaped, false, out);
    out->source = is_read ? line : out->source;
    nonet_buffer_free(&plain);
    return is_read;
}

/* A file may have a puzzle on each line, or wrap one anywhere. */
static bool is_whole_puzzle(span line, span next) {
    if (occurrences(line, '.') < 2 || !nonet_is_iss(next)) {
        return false;
    }
    if (arguments_of(line, "shape").at && arguments_of(next, "shape").at) {
        return true;
    }
    draft trial = {0};
    read_text(line, true, &trial);
    nonet_free_fields(&trial.carried);
    return is_readable(&trial);
}

int nonet_read_iss_lines(span lines, bool is_final, draft *out) {
    span rest = lines;
    span first = take_line(&rest);
    span second = up_to(rest, '\n');
    if (is_whole_puzzle(first, trimmed(second))) {
        read_text(first, false, out);
        return (int)(rest.at - lines.at);
    }
    if (!is_final && nonet_is_iss(trimmed(last_line(lines)))) {
        return -1;
    }
    const char *end = rest.at;
    while (nonet_is_iss(take_line(&rest))) {
        end = rest.at;
    }
    read_text((span){lines.at, end}, false, out);
    return (int)(end - lines.at);
}
