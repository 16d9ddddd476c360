/* The start and the end of an import, and its cells. */
#include "text/formats/import.h"

#include "rules/breach.h"
#include "rules/classic.h"
#include "rules/symbols.h"

bool nonet_start_import(importer *self, draft *out, const char *format, int size) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
        nonet_fault(out, "this %s puzzle is not a square grid from 4x4 to 25x25", format);
        return false;
    }
    memset(self, 0, offsetof(importer, cells));
    self->out = out;
    self->format = format;
    self->size = size;
    self->sudoku.rules = self->sudoku.rule_cells = (nonet_buffer){0};
    nonet_start_sudoku(&self->sudoku, size);
    nonet_use_entries(&self->sudoku);
    nonet_use_eliminated(&self->sudoku);
    nonet_use_notes(&self->sudoku);
    return true;
}

void nonet_import_fault(importer *self, const char *format, ...) {
    if (is_readable(self->out)) {
        nonet_buffer message = string_buffer(self->out->fault, NONET_FAULT_SIZE);
        va_list values;
        va_start(values, format);
        nonet_format_list(&message, format, values);
        va_end(values);
    }
}

void nonet_import_damaged(importer *self, const char *part) {
    nonet_refuse_damaged(self->out, self->format, part);
}

int nonet_import_digit(importer *self, int digit, int cell) {
    if (digit >= 1 && digit <= self->size) {
        return digit;
    }
    nonet_import_fault(self, "%C holds no digit from 1 to %d", self->size, cell, self->size);
    return 0;
}

digit_set nonet_import_set(importer *self, const node *list, int cell) {
    digit_set set = 0;
    FOR_CHILDREN(item, list) {
        set |= digit_bit(nonet_import_digit(self, nonet_number_of(item), cell));
    }
    return set;
}

void nonet_import_marks(importer *self, int cell, digit_set allowed) {
    nonet_use_marks(&self->sudoku)[cell] &= allowed;
}

void nonet_import_solution(importer *self, const node *value) {
    bool is_list = is_kind(value, NODE_LIST);
    span text = nonet_text_of(value);
    self->has_solution = (is_list ? value->extent - 1 : length_of(text)) == self->sudoku.cell_count;
    for (int cell = 0; self->has_solution && cell < self->sudoku.cell_count; cell++) {
        int digit = is_list ? nonet_number_of(&value[cell + 1]) : base36(text.at[cell]);
        self->has_solution = digit >= 1 && digit <= self->size;
        self->solution[cell] = digit;
    }
}

/* With no dots at all, "all white dots are given" is the non-consecutive rule. */
static void add_negative(importer *self) {
    bool has_dots = false;
    for (size_t i = 0; i < rule_count(&self->sudoku); i++) {
        int type = rule_at(&self->sudoku, i)->type;
        has_dots |= type == RULE_WHITE_DOT || type == RULE_BLACK_DOT;
    }
    if ((self->negative & (MARK_WHITE_DOT | MARK_BLACK_DOT)) == MARK_WHITE_DOT && !has_dots) {
        self->negative &= ~MARK_WHITE_DOT;
        nonet_import_rule(self, RULE_NON_CONSECUTIVE, NO_NUMBER);
    }
    if (self->negative) {
        nonet_import_made(self,
                          (rule){RULE_NEGATIVE, .number = NO_NUMBER, .marks = self->negative});
    }
}

static void check_whole(importer *self) {
    char cause[NONET_FAULT_SIZE];
    nonet_buffer why = string_buffer(cause, sizeof cause);
    if (!nonet_rules_fit(&self->sudoku, &why)) {
        nonet_import_fault(self, "this %s variant cannot be read: %s", self->format, cause);
        return;
    }
    span word = nonet_check_prose(self);
    bool is_held = self->has_solution && (self->is_doubtful || !is_classic(&self->sudoku));
    if (is_held && !nonet_is_solution(&self->sudoku, self->solution)) {
        nonet_import_fault(self,
                           "the solution in this %s puzzle does not fit its givens and rules as "
                           "Nonet reads them, so it is another variant, or damaged",
                           self->format);
    }
    if (!is_readable(self->out) || (!self->is_doubtful && length_of(word) == 0)) {
        return;
    }
    nonet_status verdict = nonet_quick_verdict(&self->sudoku);
    if (length_of(word) > 0 && (verdict == NONET_MULTIPLE || verdict == NONET_UNSOLVABLE)) {
        nonet_import_fault(self,
                           "this variant may have a rule that is only in its text, at %q: without "
                           "it there is no one solution. If it is unfinished, take the text out",
                           word);
    } else if (verdict == NONET_MULTIPLE) {
        nonet_import_fault(self,
                           "this %s puzzle has more solutions than its own by the rules that it "
                           "lists, so it is a variant with a rule that is only drawn or told",
                           self->format);
    }
}

/* Makes the marks and the flags say what the arrays hold. */
static void settle(nonet_sudoku *sudoku) {
    digit_set noted = 0;
    digit_set worked = 0;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        int given = sudoku->givens[cell];
        sudoku->entries[cell] = sudoku->entries[cell] == given ? 0 : sudoku->entries[cell];
        if (given && sudoku->has_marks) {
            sudoku->marks[cell] = digit_bit(given);
        }
        noted |= sudoku->notes[cell];
        worked |= sudoku->entries[cell] | sudoku->eliminated[cell];
    }
    sudoku->has_notes = noted;
    sudoku->has_position = noted || worked;
    sudoku->is_settled = true;
}

static void hand_over(importer *self) {
    const nonet_sudoku *sudoku = &self->sudoku;
    draft *out = self->out;
    if (!is_classic(sudoku) || self->is_verbatim) {
        nonet_set_whole(out, sudoku);
    }
    if (is_classic(sudoku)) {
        out->givens = *classic_grid(sudoku->givens);
        out->entries = *classic_grid(sudoku->entries);
        out->eliminated = classic_sets(sudoku->eliminated);
        out->notes = classic_sets(sudoku->notes);
        out->is_settled = out->has_marks = classic_marks(sudoku, &out->marks) != NULL;
    }
    /* A player's digits are marked rather than the solution. */
    int entered = 0;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        entered |= sudoku->entries[cell];
    }
    if (self->has_solution && !entered) {
        char line[MAX_CELLS];
        nonet_write_digits(sudoku, self->solution, line);
        nonet_offer_text(&out->carried, REPLY_SOLUTION, (span){line, line + sudoku->cell_count});
    }
}

bool nonet_end_import(importer *self) {
    add_negative(self);
    settle(&self->sudoku);
    if (is_readable(self->out)) {
        check_whole(self);
    }
    if (is_readable(self->out)) {
        hand_over(self);
    }
    nonet_release_sudoku(&self->sudoku);
    return true;
}
