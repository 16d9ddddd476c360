/* "practice": whether a puzzle's givens need a technique, and where the basics first stall. */
#include "answer/verbs/verbs.h"
#include "grid/position.h"
#include "logic/steps/technique.h"

enum { TECHNIQUE };

static nonet_status check_technique(nonet_request *self) {
    const char *id = text_of(self, TECHNIQUE);
    if (!id) {
        return nonet_refuse(self, "practice needs a technique");
    }
    const technique_info *technique = nonet_technique_with_id(id);
    if (!technique || !technique->list) {
        return nonet_refuse(self, "no technique that can be practised has the id %q",
                            whole_text(id));
    }
    return NONET_OK;
}

static nonet_status find_practice(nonet_request *self, const nonet_sudoku *sudoku) {
    return nonet_find_practice(classic_grid(sudoku->givens), text_of(self, TECHNIQUE), self->stop,
                               self->state);
}

static void write_practice(json_writer *json, const nonet_request *self) {
    static const char *const needs[] = {"none", "enough", "more"};
    const nonet_practice *practice = self->state;
    put_status(json, self);
    if (self->result.status == NONET_OK) {
        nonet_grid grid;
        nonet_position_grid(&practice->position, &grid);
        nonet_put_string(json, "need", needs[practice->need]);
        nonet_put_grid(json, "position", &grid);
        nonet_put_candidates(json, "eliminated", &practice->position.eliminated);
    }
}

const verb nonet_practice_verb = {.name = "practice",
                                  .options =
                                      (const option[]){{"technique", .kind = OPTION_TEXT}, {0}},
                                  .classic_only = true,
                                  .state_size = sizeof(nonet_practice),
                                  .check = check_technique,
                                  .run = find_practice,
                                  .write = write_practice};
