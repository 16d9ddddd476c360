/* A position in the page's saved game, when it is not classic: `shape` has the size, the box and
 * the rules. web/README.md has the rest. A classic one is read by its names, as any other record
 * is. */
#include "text/formats/import.h"
#include "text/formats/own_json.h"

/* A set of digits for each cell, between commas. */
static void read_sets(importer *self, const node *member, digit_set *sets) {
    span rest = nonet_text_of(member);
    if (occurrences(rest, ',') != self->sudoku.cell_count - 1 && !nonet_is_unset(member)) {
        nonet_import_damaged(self, "marks");
        return;
    }
    for (int cell = 0; rest.at < rest.end; rest.at++) {
        if (*rest.at == ',') {
            cell++;
        } else {
            sets[cell] |= digit_bit(nonet_import_digit(self, base36(*rest.at), cell));
        }
    }
}

/* Adds to the digits that are there. */
static void read_digits(importer *self, const node *member, uint8_t *digits) {
    uint8_t read[MAX_CELLS];
    if (nonet_is_unset(member)) {
        return;
    }
    if (!nonet_read_digits(nonet_text_of(member), &self->sudoku, read)) {
        nonet_import_damaged(self, "digits");
        return;
    }
    for (int cell = 0; cell < self->sudoku.cell_count; cell++) {
        digits[cell] = digits[cell] ? digits[cell] : read[cell];
    }
}

bool nonet_read_saved_game(const node *object, draft *out) {
    const node *shape = nonet_child(object, "shape");
    const node *givens = nonet_child(object, "givens");
    importer self;
    if (!is_kind(shape, NODE_OBJECT) || !nonet_has_shape(shape) || !is_kind(givens, NODE_STRING)) {
        return false;
    }
    if (!nonet_start_import(&self, out, "saved", nonet_size_for(length_of(givens->text)))) {
        return true;
    }
    nonet_sudoku *sudoku = &self.sudoku;
    self.is_verbatim = true;
    nonet_read_shape(shape, sudoku, out);
    read_digits(&self, givens, sudoku->givens);
    read_digits(&self, nonet_child(object, "player"), sudoku->entries);
    read_digits(&self, nonet_child(object, "solver"), sudoku->entries);
    read_sets(&self, nonet_child(object, "marks"), sudoku->notes);
    read_sets(&self, nonet_child(object, "struck"), sudoku->eliminated);
    if (!nonet_is_unset(nonet_child(object, "allowed"))) {
        digit_set *allowed =
            memset(nonet_use_marks(sudoku), 0, sudoku->cell_count * sizeof *allowed);
        read_sets(&self, nonet_child(object, "allowed"), allowed);
    }
    return nonet_end_import(&self);
}
