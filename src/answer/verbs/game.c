/* "game": the pencil marks and the strikes that a position shows, after a move if one is given.
 * The position's notes are the marks. */
#include "answer/verbs/verbs.h"

#include "check/game/game.h"
#include "check/position/position.h"
#include "rules/symbols.h"

enum { MOVE, CELL, DIGIT, HIDDEN, AUTO_MARKS };

static const char *move_name(int index) {
    static const char *const names[] = {"write", "erase", "mark", "strike", "eliminate", NULL};
    return names[index];
}

static const option options[] = {
    [MOVE] = {"move", OPTION_CHOICE, .choice = move_name},
    [CELL] = {"cell", .kind = OPTION_TEXT}, /* one name, or several between commas */
    [DIGIT] = {"digit", OPTION_NUMBER, .most = MAX_SIZE},
    /* What the last result had as `hidden`, between commas. */
    [HIDDEN] = {"hidden", .kind = OPTION_TEXT},
    [AUTO_MARKS] = {"auto-marks", .kind = OPTION_FLAG},
    {0},
};

static void release(void *state) {
    release_unit_map(&((game *)state)->units);
}

static bool read_sets(const char *text, const nonet_sudoku *sudoku, digit_set *sets) {
    int cell = 0;
    for (; *text && cell < sudoku->cell_count; text++) {
        int digit = sudoku->size;
        while (digit > 0 && symbol_of(digit) != *text) {
            digit--;
        }
        if (digit == 0 && *text != ',') {
            return false;
        }
        sets[cell] |= (digit_set)1 << digit >> 1;
        cell += *text == ',';
    }
    return cell == sudoku->cell_count - 1;
}

static nonet_status make_move(nonet_request *self, game *played) {
    const nonet_sudoku *sudoku = played->sudoku;
    uint16_t cells[MAX_CELLS];
    bool is_listed[MAX_CELLS] = {0};
    int count = 0;
    for (const char *list = is_given(self, CELL) ? text_of(self, CELL) : ""; list;) {
        span name = nonet_take_name(&list);
        int cell = nonet_cell_named(sudoku->size, name);
        if (cell < 0) {
            return nonet_refuse(self, "cell takes a name such as r4c2, not %q", name);
        }
        if (sudoku->givens[cell]) {
            return nonet_refuse(self, "%C is a given", sudoku->size, cell);
        }
        if (!is_listed[cell]) {
            cells[count++] = (uint16_t)cell;
        }
        is_listed[cell] = true;
    }
    game_move move = number_of(self, MOVE);
    int digit = (int)number_of(self, DIGIT);
    if (digit > sudoku->size || (digit == 0) != (move == MOVE_ERASE)) {
        return nonet_refuse(self, "digit takes 1 to %d, or 0 with the move erase", sudoku->size);
    }
    nonet_play(played, move, cells, count, digit);
    return NONET_OK;
}

/* A copy that tells the puzzle's eliminations from the player's, with room for entries and notes.
 */
static nonet_status copy_position(nonet_sudoku *copy, const nonet_sudoku *sudoku) {
    nonet_status status = nonet_sudoku_copy(copy, sudoku);
    if (is_classic(sudoku) && !sudoku->is_settled) {
        const nonet_position position = nonet_current_position(sudoku);
        nonet_set_classic_position(copy, &position);
    }
    if (!copy->has_position) {
        nonet_use_entries(copy);
    }
    if (!copy->has_notes) {
        digit_set *notes = nonet_use_notes(copy);
        memcpy(notes, sudoku->notes, sudoku->has_notes ? sudoku->cell_count * sizeof *notes : 0);
    }
    return status;
}

static nonet_status play(nonet_request *self, const nonet_sudoku *sudoku) {
    game *played = self->state;
    self->result.sudoku = played->sudoku = &self->made;
    if (copy_position(played->sudoku, sudoku) != NONET_OK ||
        !nonet_map_units(&played->units, sudoku)) {
        return NONET_NO_MEMORY;
    }
    memset(played->hidden, 0, sizeof played->hidden);
    if (is_given(self, HIDDEN) && !read_sets(text_of(self, HIDDEN), sudoku, played->hidden)) {
        return nonet_refuse(self, "hidden takes the digits of each cell, between commas");
    }
    return is_given(self, MOVE) ? make_move(self, played) : NONET_OK;
}

static void write_game(json_writer *json, const nonet_request *self) {
    const game *played = self->state;
    const nonet_sudoku *sudoku = played->sudoku;
    digit_set shown[MAX_CELLS];
    digit_set struck[MAX_CELLS];
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        shown[cell] = nonet_shown_marks(played, cell, number_of(self, AUTO_MARKS));
        struck[cell] = nonet_shown_strikes(played, cell);
    }
    nonet_put_digits(json, "entries", sudoku, sudoku->entries);
    nonet_put_sets(json, "eliminated", sudoku->eliminated, sudoku->cell_count);
    nonet_put_sets(json, "marks", sudoku->notes, sudoku->cell_count);
    nonet_put_sets(json, "hidden", played->hidden, sudoku->cell_count);
    nonet_put_sets(json, "shown", shown, sudoku->cell_count);
    nonet_put_sets(json, "struck", struck, sudoku->cell_count);
}

const verb nonet_game_verb = {.name = "game",
                              .options = options,
                              .input = INPUT_POSITION,
                              .state_size = sizeof(game),
                              .release = release,
                              .run = play,
                              .write = write_game};
