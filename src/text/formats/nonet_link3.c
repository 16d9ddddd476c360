/* Version 3 of Nonet's share links, for any size and rules: #p= and the givens, then &v=3, and:
 *   &b=  the height of a box, or 0
 *   &r=  for each rule: its type, its number plus 1, its further parts, how many cells it has, and
 *        the step to each from the one before
 *   &m=  for each cell that is not a given, the set that the puzzle rules out
 *   &s=  for each cell, the player's digit times 4, plus 1 if notes follow and 2 if eliminations do
 *   &n=  the number of rules times 4, plus 1 if there is an m and 2 if there is an s
 * A step is doubled, and less 1 if it goes back. The further parts are an arrow's count of circle
 * cells, a negative rule's marks, or a quad's digits in five bits each.
 * Each is numbers in base 31, low digit first: 0-9 and A-U end a number, and V-Z and a-z go on. */
#include "text/formats/nonet_link3.h"
#include "rules/symbols.h"
#include "text/formats/import.h"

enum { BASE = 31, HAS_NOTES = 1, HAS_ELIMINATIONS = 2, FLAGS = 4, DIGIT_BITS = 5 };

/* Links are stored, so the types keep these numbers, and new ones go at the end. */
_Static_assert(RULE_CAGE == 8 && RULE_NEGATIVE == 17 && RULE_ARROW == 20 && RULE_SKYSCRAPER == 32,
               "the types of share links");

static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

static void add_number(nonet_buffer *out, uint32_t number) {
    for (; number >= BASE; number /= BASE) {
        add_char(out, alphabet[BASE + number % BASE]);
    }
    add_char(out, alphabet[number]);
}

static void add_rule(nonet_buffer *out, const nonet_sudoku *sudoku, const rule *which) {
    uint32_t parts = which->circle_count | which->marks;
    for (int i = 0; i < 4; i++) {
        parts |= which->digits[i] << DIGIT_BITS * i;
    }
    add_number(out, which->type);
    add_number(out, which->number + 1);
    add_number(out, parts);
    add_number(out, which->cell_count);
    const uint16_t *cells = cells_of_rule(sudoku, which);
    for (int i = 0; i < which->cell_count; i++) {
        int step = cells[i] - (i ? cells[i - 1] : 0);
        add_number(out, step < 0 ? -2 * step - 1 : 2 * step);
    }
}

static void add_work(nonet_buffer *out, const nonet_sudoku *sudoku) {
    add_string(out, "&s=");
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        digit_set notes = sudoku->has_notes ? sudoku->notes[cell] : 0;
        digit_set gone = sudoku->has_position ? sudoku->eliminated[cell] : 0;
        int entry = sudoku->has_position ? sudoku->entries[cell] : 0;
        add_number(out, entry * FLAGS + (notes ? HAS_NOTES : 0) + (gone ? HAS_ELIMINATIONS : 0));
        if (notes) {
            add_number(out, notes);
        }
        if (gone) {
            add_number(out, gone);
        }
    }
}

void nonet_write_link_3(const nonet_sudoku *sudoku, nonet_buffer *out) {
    add_string(out, "#p=");
    char *givens = buffer_extend(out, sudoku->cell_count);
    if (givens) {
        nonet_write_digits(sudoku, sudoku->givens, givens);
    }
    add_string(out, "&v=3&b=");
    add_number(out, sudoku->box_height);
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        add_string(out, i ? "" : "&r=");
        add_rule(out, sudoku, rule_at(sudoku, i));
    }
    add_string(out, sudoku->has_marks ? "&m=" : "");
    for (int cell = 0; sudoku->has_marks && cell < sudoku->cell_count; cell++) {
        if (!sudoku->givens[cell]) {
            add_number(out, all_digits_of(sudoku) & ~sudoku->marks[cell]);
        }
    }
    if (sudoku->has_position || sudoku->has_notes) {
        add_work(out, sudoku);
    }
    /* A link that is cut between two rules would be another puzzle. */
    add_string(out, "&n=");
    add_number(out, rule_count(sudoku) * FLAGS + sudoku->has_marks +
                        2 * (sudoku->has_position || sudoku->has_notes));
}

bool nonet_needs_link_3(const nonet_sudoku *sudoku) {
    if (!is_classic(sudoku) || !sudoku->has_position) {
        return !is_classic(sudoku);
    }
    nonet_candidates legal;
    nonet_legal_candidates((const nonet_grid *)sudoku->givens, &legal);
    for (int cell = 0; cell < CELLS; cell++) {
        digit_set notes = sudoku->has_notes ? sudoku->notes[cell] : 0;
        digit_set kept =
            sudoku->entries[cell] || sudoku->givens[cell] ? 0 : legal.cells[cell] & ~notes;
        if (sudoku->eliminated[cell] & ~kept) {
            return true;
        }
    }
    return false;
}

/* ---- Reading ------------------------------------------------------------------------------- */

static void refuse(importer *self) {
    nonet_import_fault(self, "this share link is cut short or damaged");
}

/* 0, with a fault, unless there is a number up to `most`. */
static uint32_t take_number(importer *self, span *code, uint32_t most) {
    uint64_t number = 0;
    for (uint64_t weight = 1; code->at < code->end && weight <= UINT32_MAX; weight *= BASE) {
        const char *symbol = memchr(alphabet, *code->at++, (size_t)2 * BASE);
        if (!symbol || (number += (symbol - alphabet) % BASE * weight) > most) {
            break;
        }
        if (symbol - alphabet < BASE) {
            return number;
        }
    }
    refuse(self);
    return 0;
}

static void take_rule(importer *self, span *code) {
    rule made = {.type = take_number(self, code, RULE_TYPES - 1)};
    made.number = (int)take_number(self, code, LARGEST_RULE_NUMBER + 1) - 1;
    uint32_t parts =
        take_number(self, code, made.type == RULE_QUAD ? 1 << 4 * DIGIT_BITS : MAX_SIZE);
    made.circle_count = made.type == RULE_ARROW ? parts : 0;
    made.marks = made.type == RULE_NEGATIVE ? parts : 0;
    for (int i = 0; made.type == RULE_QUAD && i < 4; i++) {
        made.digits[i] = parts >> DIGIT_BITS * i & ((1 << DIGIT_BITS) - 1);
    }
    int cell = 0;
    for (uint32_t left = take_number(self, code, MAX_CELLS); left > 0; left--) {
        int step = (int)take_number(self, code, 2 * MAX_CELLS);
        cell += step % 2 ? -(step + 1) / 2 : step / 2;
        nonet_import_index(self, cell);
    }
    nonet_import_made(self, made);
}

static void read_cells(importer *self, span marks, span work) {
    nonet_sudoku *sudoku = &self->sudoku;
    digit_set all = all_digits_of(sudoku);
    bool has_marks = length_of(marks) > 0;
    bool has_work = length_of(work) > 0;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        if (has_marks && !sudoku->givens[cell]) {
            nonet_import_marks(self, cell, all & ~take_number(self, &marks, all));
        }
        uint32_t head = has_work ? take_number(self, &work, FLAGS * self->size + FLAGS - 1) : 0;
        sudoku->entries[cell] = head / FLAGS;
        sudoku->notes[cell] = head & HAS_NOTES ? take_number(self, &work, all) : 0;
        sudoku->eliminated[cell] = head & HAS_ELIMINATIONS ? take_number(self, &work, all) : 0;
    }
    if (marks.at < marks.end || work.at < work.end) {
        refuse(self);
    }
}

static void read_link(importer *self, span givens, span link) {
    if (!nonet_read_digits(givens, &self->sudoku, self->sudoku.givens)) {
        refuse(self);
    }
    span box = nonet_link_parameter(link, "b");
    span total = trimmed_of(nonet_link_parameter(link, "n"), ".!:*");
    span marks = nonet_link_parameter(link, "m");
    span work = nonet_link_parameter(link, "s");
    uint32_t promised = take_number(self, &total, UINT32_MAX);
    int height = (int)take_number(self, &box, self->size / 2);
    if (height == 1 || (height && self->size % height)) {
        refuse(self);
        return;
    }
    self->sudoku.box_height = height;
    self->sudoku.box_width = height ? self->size / height : 0;
    for (span rules = nonet_link_parameter(link, "r");
         rules.at < rules.end && is_readable(self->out);) {
        take_rule(self, &rules);
    }
    if (promised != rule_count(&self->sudoku) * FLAGS + (length_of(marks) > 0) +
                        (length_of(work) > 0 ? 2 : 0)) {
        refuse(self);
    }
    read_cells(self, marks, work);
}

bool nonet_read_link_3(span line, draft *out) {
    for (span link; length_of(link = take_word(&line, " \t\"'`<>()[],;")) > 0;) {
        span fragment = {up_to(link, '#').end, link.end};
        if (!starts_with(fragment, "#p=") || !equals(nonet_link_parameter(fragment, "v"), "3")) {
            continue;
        }
        span givens = nonet_link_parameter(fragment, "p");
        importer self;
        out->source = link;
        if (nonet_start_import(&self, out, "shared", nonet_size_for(length_of(givens)))) {
            self.is_verbatim = true;
            read_link(&self, givens, fragment);
            nonet_end_import(&self);
        }
        return true;
    }
    return false;
}
