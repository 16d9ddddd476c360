/* Whether a puzzle needs a technique. Seeds depend on the answer, so it rests only on what each
 * technique removes in all: not on the order of its steps, nor on the teacher's choice. */
#include "logic/catalogue/practice.h"

#include "logic/techniques/techniques.h"

/* The basics, and then what an avoidable rectangle is allowed besides. Reasoning within one unit
 * treats the rectangle's two ways round alike, so the basics alone do not fill its corners. */
static const technique_id basics[] = {
    ID_HIDDEN_SINGLE, ID_NAKED_SINGLE, ID_POINTING,        ID_CLAIMING,   ID_NAKED_PAIR,
    ID_HIDDEN_PAIR,   ID_NAKED_TRIPLE, ID_HIDDEN_TRIPLE,   ID_XY_WING,    ID_XYZ_WING,
    ID_W_WING,        ID_SKYSCRAPER,   ID_TWO_STRING_KITE, ID_TURBOT_FISH};
enum { SINGLES = 2, BASICS = 8, WIDER_BASICS = sizeof basics / sizeof *basics };

/* How many of them go with a technique. */
static int basics_for(technique_id id) {
    int count = 0;
    while (count < BASICS && basics[count] != id) {
        count++;
    }
    return id == ID_AVOIDABLE_RECTANGLE ? WIDER_BASICS : count;
}

static void take_basics(step_search *search, logic_board *board, int count) {
    for (int next = 0; next < count && board->empty_cells;) {
        if (next == 0) {
            place_singles(board, ALL_UNITS, count >= SINGLES);
            next = SINGLES;
        } else {
            next = nonet_take_all_steps(search, board, basics[next]) ? 0 : next + 1;
        }
    }
}

/* Candidates that the digits themselves rule out are not listed as eliminated. */
static nonet_position position_of(const nonet_grid *puzzle, const logic_board *board) {
    nonet_position position = {.givens = *puzzle};
    logic_board plain;
    nonet_board_load(&plain, &board->grid, NULL);
    for (int cell = 0; cell < CELLS; cell++) {
        position.entries.cells[cell] = puzzle->cells[cell] ? 0 : board->grid.cells[cell];
        position.eliminated.cells[cell] = plain.candidates[cell] & ~board->candidates[cell];
    }
    return position;
}

nonet_status nonet_practice_of(const nonet_grid *puzzle, technique_id id, const nonet_stop *stop,
                               nonet_practice *practice) {
    int simpler = basics_for(id);
    search_control control = {.stop = stop};
    step_search search = {
        .control = &control, .givens = filled_cells(puzzle), .has_proper_givens = true};
    logic_board board;
    nonet_board_load(&board, puzzle, NULL);
    take_basics(&search, &board, simpler);
    *practice = (nonet_practice){.position = position_of(puzzle, &board)};
    while (board.empty_cells && nonet_take_all_steps(&search, &board, id)) {
        take_basics(&search, &board, simpler);
        practice->need = board.empty_cells ? NONET_NEED_MORE : NONET_NEED_ENOUGH;
    }
    practice->reached = board.grid;
    nonet_search_free(&search);
    nonet_control_free(&control);
    return control.status;
}

nonet_status nonet_find_practice(const nonet_grid *puzzle, const char *id, const nonet_stop *stop,
                                 nonet_practice *practice) {
    const technique_info *technique = id ? nonet_technique_with_id(id) : NULL;
    if (!technique || !technique->list || !practice) {
        return NONET_INVALID;
    }
    nonet_status verdict = nonet_solve(puzzle, NULL);
    return verdict == NONET_UNIQUE
               ? nonet_practice_of(puzzle, id_of_technique(technique), stop, practice)
               : verdict;
}
