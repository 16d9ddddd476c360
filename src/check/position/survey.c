/* What the rules say of a position, with no search. */
#include "grid/geometry.h"
#include "grid/position.h"

nonet_status nonet_survey_position(const nonet_position *position, nonet_survey *survey) {
    nonet_grid grid;
    if (nonet_position_grid(position, &grid) != NONET_OK || !survey) {
        return NONET_INVALID;
    }
    *survey = (nonet_survey){.finished = true};
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned fits = ALL_DIGITS & ~position->excluded.cells[cell];
        for (cell_set peers = peers_of(cell); any_cell(peers);) {
            fits &= ~digit_bit(grid.cells[take_cell(&peers)]);
        }
        survey->fits.cells[cell] = fits;
        survey->clashing[cell] = (digit_bit(grid.cells[cell]) & ~fits) != 0;
        survey->finished &= grid.cells[cell] && !survey->clashing[cell];
    }
    size_t clashes = 0;
    return nonet_find_clashes(&grid, &survey->first_clash, 1, &clashes);
}
