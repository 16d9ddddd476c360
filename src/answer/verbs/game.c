/* "game": the pencil marks that a position shows and the strikes that count, after a move if one is
 * given. The position's notes are the marks. */
#include "answer/verbs/verbs.h"

#include "check/game/game.h"
#include "check/position/position.h"

enum { MOVE, CELL, DIGIT, HIDDEN, AUTO_MARKS, START };

static const char *move_name(int index) {
    static const char *const names[] = {"write", "erase", "mark", "strike", NULL};
    return names[index];
}

/* Whether a game that starts from a position takes its notes, even if there are none. */
enum { START_NOTED, START_UNNOTED };

static const char *start_name(int index) {
    static const char *const names[] = {"noted", "unnoted", NULL};
    return names[index];
}

static const option options[] = {
    [MOVE] = {"move", OPTION_CHOICE, .choice = move_name},
    [CELL] = {"cell", .kind = OPTION_TEXT},
    [DIGIT] = {"digit", OPTION_NUMBER, .most = MAX_SIZE},
    /* Each cell's marks that are out of sight while a peer holds their digit, between commas. */
    [HIDDEN] = {"hidden", .kind = OPTION_TEXT},
    [AUTO_MARKS] = {"auto-marks", .kind = OPTION_FLAG},
    [START] = {"start", OPTION_CHOICE, .choice = start_name},
    {0},
};

static bool read_sets(const char *text, nonet_candidates *sets) {
    int cell = 0;
    for (; *text && cell < CELLS; text++) {
        if (*text == ',') {
            cell++;
        } else if (*text >= '1' && *text <= '9') {
            sets->cells[cell] |= digit_bit(*text - '0');
        } else {
            return false;
        }
    }
    return cell == CELLS - 1;
}

static nonet_status make_move(nonet_request *self, nonet_game *game) {
    const char *name = is_given(self, CELL) ? text_of(self, CELL) : "";
    int cell = 0;
    while (cell < CELLS && !nonet_is_name(whole_text(name), nonet_cell_name(cell))) {
        cell++;
    }
    if (cell == CELLS) {
        return nonet_refuse(self, "cell takes a name such as r4c7, not %q", whole_text(name));
    }
    if (game->position.givens.cells[cell]) {
        return nonet_refuse(self, "%c is a given", cell);
    }
    if (nonet_game_move(game, number_of(self, MOVE), cell, (int)number_of(self, DIGIT)) !=
        NONET_OK) {
        return nonet_refuse(self, "digit takes one of the puzzle's, or 0 with the move erase");
    }
    return NONET_OK;
}

static nonet_status play(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_game *game = self->state;
    const nonet_position position = nonet_current_position(sudoku);
    const nonet_candidates notes =
        sudoku->has_notes ? classic_sets(sudoku->notes) : (nonet_candidates){0};
    *game = (nonet_game){.position = position, .marks = notes};
    if (is_given(self, START)) {
        nonet_game_start(game, &position, number_of(self, START) == START_NOTED ? &notes : NULL);
    }
    game->auto_marks = number_of(self, AUTO_MARKS);
    if (is_given(self, HIDDEN) && !read_sets(text_of(self, HIDDEN), &game->rubbed)) {
        return nonet_refuse(self, "hidden takes the digits of each cell, between commas");
    }
    return is_given(self, MOVE) ? make_move(self, game) : NONET_OK;
}

static void write_game(json_writer *json, const nonet_request *self) {
    const nonet_game *game = self->state;
    nonet_candidates shown;
    nonet_position seen;
    nonet_game_marks(game, &shown);
    nonet_game_position(game, &seen);
    nonet_put_grid(json, "entries", &game->position.entries);
    nonet_put_candidates(json, "eliminated", &game->position.eliminated);
    nonet_put_candidates(json, "marks", &game->marks);
    nonet_put_candidates(json, "hidden", &game->rubbed);
    nonet_put_candidates(json, "shown", &shown);
    nonet_put_candidates(json, "gone", &seen.eliminated);
}

const verb nonet_game_verb = {.name = "game",
                              .options = options,
                              .input = INPUT_POSITION,
                              .state_size = sizeof(nonet_game),
                              .run = play,
                              .write = write_game};
