#include "check/position/any.h"

typedef struct surveying {
    const nonet_sudoku *sudoku;
    position_survey *survey;
} surveying;

static int order_of(const breach *clash) {
    return clash->first * MAX_CELLS + clash->second;
}

static bool note_breach(const breach *found, void *context) {
    const surveying *work = context;
    position_survey *survey = work->survey;
    if (found->first != NO_CELL) {
        survey->clashing[found->first] = survey->clashing[found->second] = true;
    }
    for (int i = 0; found->first == NO_CELL && i < found->rule->cell_count; i++) {
        int cell = cells_of_rule(work->sudoku, found->rule)[i];
        survey->clashing[cell] |= survey->grid[cell] != 0;
    }
    if (found->is_repeat) {
        if (!survey->has_clash || order_of(found) < order_of(&survey->first_clash)) {
            survey->first_clash = *found;
        }
        survey->has_clash = true;
    } else if (!survey->has_broken) {
        survey->first_broken = *found;
        survey->has_broken = true;
    }
    return true;
}

void nonet_survey_sudoku(const nonet_sudoku *sudoku, const unit_map *map, position_survey *survey) {
    survey->has_clash = survey->has_broken = false;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        int given = sudoku->givens[cell];
        survey->grid[cell] = given || !sudoku->has_position ? given : sudoku->entries[cell];
        survey->fits[cell] =
            given || !sudoku->has_marks ? all_digits_of(sudoku) : sudoku->marks[cell];
        survey->clashing[cell] = (digit_bit(survey->grid[cell]) & ~survey->fits[cell]) != 0;
    }
    survey->is_finished = !nonet_visit_breaches(sudoku, survey->grid, NO_CELL, note_breach,
                                                &(surveying){sudoku, survey});
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        survey->is_finished &= survey->grid[cell] && !survey->clashing[cell];
        uint16_t peers[MAX_CELLS];
        for (int i = survey->grid[cell] ? nonet_peers_in(map, cell, peers) : 0; i-- > 0;) {
            survey->fits[peers[i]] &= ~digit_bit(survey->grid[cell]);
        }
    }
}
