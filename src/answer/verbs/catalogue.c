/* What the teacher knows, whatever the puzzle. "techniques" lists them, and "reasoning-code" is how
 * it chooses among them, as pseudo-code. */
#include "answer/verbs/verbs.h"
#include "logic/logic.h"
#include "logic/steps/technique.h"

static nonet_status list_techniques(nonet_request *self, const nonet_sudoku *none) {
    (void)none;
    do {
        self->result.number = self->result.count++;
    } while (nonet_report_result(self, NONET_OK) && self->result.count < TECHNIQUES);
    return NONET_OK;
}

static void write_technique(json_writer *json, const nonet_request *self) {
    const technique_info *technique = &nonet_techniques[self->result.number];
    nonet_put_string(json, "id", technique->id);
    nonet_put_string(json, "name", technique->name);
    nonet_put_string(json, "family", nonet_family_name(technique->family));
    nonet_put_tenths(json, "rating", technique->rating);
    nonet_put_bool(json, "can_practise", technique->list != NULL);
    nonet_put_string(json, "summary", technique->summary);
}

const verb nonet_techniques_verb = {
    .name = "techniques", .input = INPUT_NONE, .run = list_techniques, .write = write_technique};

static void write_code(json_writer *json, const nonet_request *self) {
    (void)self;
    nonet_put_reasoning_code(json);
}

const verb nonet_reasoning_code_verb = {
    .name = "reasoning-code", .input = INPUT_NONE, .write = write_code};
