/* Writing a puzzle in each form but JSON. */
#include "text/writing/write.h"
#include "check/position/position.h"
#include "rules/symbols.h"
#include "text/formats/nonet_link3.h"
#include "text/writing/rules.h"

static nonet_status write_classic(const nonet_sudoku *sudoku, const uint8_t *digits,
                                  nonet_form form, char text[NONET_TEXT_SIZE]) {
    const nonet_grid *givens = classic_grid(sudoku->givens);
    const nonet_grid *shown = classic_grid(digits);
    nonet_candidates sets = {0};
    switch (form) {
    case NONET_FORM_GRID:
        return nonet_write_grid(shown, NULL, NONET_EMPHASIS_NONE, text);
    case NONET_FORM_COLOUR:
        return nonet_write_grid(shown, givens, NONET_EMPHASIS_COLOUR, text);
    case NONET_FORM_BRACKETS:
        return nonet_write_grid(shown, givens, NONET_EMPHASIS_BRACKETS, text);
    case NONET_FORM_SHEET:
        return nonet_write_sheet(shown, text);
    case NONET_FORM_MARKS_GRID:
    case NONET_FORM_MARKS_LINE:
        if (!classic_marks(sudoku, &sets)) {
            nonet_legal_candidates(givens, &sets);
        }
        text[NONET_CANDIDATE_LINE] = '\0';
        return form == NONET_FORM_MARKS_GRID ? nonet_write_candidate_grid(&sets, text)
                                             : nonet_write_candidate_line(&sets, text);
    case NONET_FORM_LINK: {
        nonet_position position = nonet_current_position(sudoku);
        sets = sudoku->has_notes ? classic_sets(sudoku->notes) : sets;
        return nonet_write_link(&position, &sets, text);
    }
    default:
        return NONET_INVALID;
    }
}

nonet_status nonet_sudoku_write(const nonet_sudoku *sudoku, const uint8_t *digits, nonet_form form,
                                nonet_buffer *out) {
    if (sudoku && out && form == NONET_FORM_LINK && nonet_needs_link_3(sudoku)) {
        nonet_write_link_3(sudoku, out);
        return buffer_status(out);
    }
    if (sudoku && out && !is_classic(sudoku)) {
        return nonet_write_variant(sudoku, digits, form, out);
    }
    if (!sudoku || !out || (digits && !grid_is_valid(classic_grid(digits)))) {
        return NONET_INVALID;
    }
    digits = digits ? digits : sudoku->givens;
    if (form == NONET_FORM_LINE) {
        char *line = buffer_extend(out, sudoku->cell_count);
        if (line) {
            nonet_write_digits(sudoku, digits, line);
        }
        return buffer_status(out);
    }
    char text[NONET_TEXT_SIZE];
    nonet_status status = write_classic(sudoku, digits, form, text);
    if (status != NONET_OK) {
        return status;
    }
    add_string(out, text);
    return buffer_status(out);
}
