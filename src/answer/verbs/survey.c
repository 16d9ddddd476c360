/* "survey": what the rules alone say of a position, with no search. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"

static nonet_status survey(nonet_request *self, const nonet_sudoku *sudoku) {
    const nonet_position position = nonet_current_position(sudoku);
    return nonet_survey_position(&position, self->state);
}

static void write_survey(json_writer *json, const nonet_request *self) {
    const nonet_survey *survey = self->state;
    nonet_put_candidates(json, "fits", &survey->fits);
    nonet_put_flagged_cells(json, "clashing", survey->clashing);
    const nonet_clash *clash = &survey->first_clash;
    if (clash->digit) {
        nonet_put_open(json, "first_clash", '{');
        nonet_put_cell(json, "first", clash->first);
        nonet_put_cell(json, "second", clash->second);
        nonet_put_number(json, "digit", clash->digit);
        nonet_put_string(json, "unit", nonet_unit_name(clash->unit));
        nonet_put_close(json, '}');
    }
    nonet_put_bool(json, "finished", survey->finished);
}

const verb nonet_survey_verb = {.name = "survey",
                                .input = INPUT_POSITION,
                                .state_size = sizeof(nonet_survey),
                                .run = survey,
                                .write = write_survey};
