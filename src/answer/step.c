/* Steps, and the hints and explanations that are made of them. */
#include "answer/answer.h"
#include "logic/rating/scale.h"

/* Which fields of a step may be read. A caller built against 1.0.0 may pass a shorter one. */
typedef enum step_fields { FIELDS_OF_1_0, ALL_FIELDS } step_fields;

/* Leaves the object open. */
static void begin_candidate(json_writer *json, const char *key, int cell, int digit) {
    nonet_put_open(json, key, '{');
    nonet_put_string(json, "cell", nonet_cell_name(cell));
    nonet_put_number(json, "digit", digit);
}

/* Returns how many items may be read. */
static size_t begin_list(json_writer *json, const char *key, const void *items, size_t count) {
    json->invalid |= count && !items;
    nonet_put_open(json, key, '[');
    return items ? count : 0;
}

static void put_cell_digits(json_writer *json, const char *key, const nonet_cell_digit *items,
                            size_t count) {
    count = begin_list(json, key, items, count);
    for (size_t i = 0; i < count; i++) {
        begin_candidate(json, NULL, items[i].cell, items[i].digit);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

static void put_cells(json_writer *json, const nonet_step *step) {
    size_t count = begin_list(json, "cells", step->cells, step->cell_count);
    for (size_t i = 0; i < count; i++) {
        begin_candidate(json, NULL, step->cells[i].cell, step->cells[i].digit);
        nonet_put_string(json, "role", nonet_role_name(step->cells[i].role));
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

static void put_units(json_writer *json, const nonet_step *step) {
    size_t count = begin_list(json, "units", step->units, step->unit_count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_open(json, NULL, '{');
        nonet_put_string(json, "unit", nonet_unit_name(step->units[i].unit));
        nonet_put_string(json, "role", nonet_role_name(step->units[i].role));
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

static void put_link_end(json_writer *json, const char *key, nonet_cell_digit end, bool on) {
    begin_candidate(json, key, end.cell, end.digit);
    nonet_put_bool(json, "on", on);
    nonet_put_close(json, '}');
}

static void put_names(json_writer *json, const char *key, const uint8_t *items, size_t count,
                      const char *name(int)) {
    count = begin_list(json, key, items, count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_string(json, NULL, name(items[i]));
    }
    nonet_put_close(json, ']');
}

static void put_digits(json_writer *json, unsigned digits) {
    json->invalid |= digits > ALL_DIGITS;
    nonet_put_open(json, "digits", '[');
    for (; digits; digits &= digits - 1) {
        nonet_put_number(json, NULL, lowest_digit(digits));
    }
    nonet_put_close(json, ']');
}

static void put_targets(json_writer *json, const nonet_targets *targets) {
    nonet_put_open(json, "targets", '{');
    put_names(json, "cells", targets->cells, targets->cell_count, nonet_cell_name);
    put_names(json, "units", targets->units, targets->unit_count, nonet_unit_name);
    put_digits(json, targets->digits);
    nonet_put_close(json, '}');
}

/* Has every member of a plain link's end, so that a reader who knows only those still draws it. */
static void put_node(json_writer *json, const char *key, const nonet_node *node, bool on) {
    if (!node->cells || !node->cell_count) {
        json->invalid = true;
        return;
    }
    begin_candidate(json, key, node->cells[0], node->digit);
    nonet_put_bool(json, "on", on);
    if (node->cell_count > 1) {
        put_names(json, "cells", node->cells, node->cell_count, nonet_cell_name);
    }
    if (node->als_cell_count) {
        nonet_put_open(json, "als", '{');
        put_names(json, "cells", node->als_cells, node->als_cell_count, nonet_cell_name);
        put_digits(json, node->als_digits);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, '}');
}

static void put_group_links(json_writer *json, const nonet_step *step) {
    json->invalid |= step->group_link_count && !step->group_links;
    for (size_t i = 0; step->group_links && i < step->group_link_count; i++) {
        const nonet_group_link *link = &step->group_links[i];
        nonet_put_open(json, NULL, '{');
        put_node(json, "from", &link->from, link->from_on);
        put_node(json, "to", &link->to, link->to_on);
        nonet_put_number(json, "branch", link->branch);
        nonet_put_close(json, '}');
    }
}

static void put_links(json_writer *json, const nonet_step *step, step_fields fields) {
    size_t count = begin_list(json, "links", step->links, step->link_count);
    for (size_t i = 0; i < count; i++) {
        const nonet_link *link = &step->links[i];
        nonet_put_open(json, NULL, '{');
        put_link_end(json, "from", link->from, link->from_on);
        put_link_end(json, "to", link->to, link->to_on);
        nonet_put_number(json, "branch", link->branch);
        nonet_put_close(json, '}');
    }
    if (fields == ALL_FIELDS) {
        put_group_links(json, step);
    }
    nonet_put_close(json, ']');
}

static const char *id_of(const nonet_step *step, step_fields fields) {
    if (fields == ALL_FIELDS && step->id) {
        return step->id;
    }
    return step->technique ? nonet_technique_id(step->technique) : NULL;
}

static void put_step(json_writer *json, const nonet_step *step, step_fields fields) {
    if (!step) {
        json->invalid = true;
        return;
    }
    nonet_put_open(json, NULL, '{');
    nonet_put_string(json, "technique", step->technique);
    nonet_put_string(json, "family", nonet_family_name(step->family));
    nonet_put_tenths(json, "rating", step->rating);
    nonet_put_string(json, "look", step->look);
    nonet_put_string(json, "text", step->text);
    put_cell_digits(json, "placements", step->placements, step->placement_count);
    put_cell_digits(json, "eliminations", step->eliminations, step->elimination_count);
    put_cells(json, step);
    put_units(json, step);
    put_links(json, step, fields);
    nonet_put_grid(json, "grid", &step->grid);
    nonet_put_candidates(json, "candidates", &step->candidates);
    const char *id = id_of(step, fields);
    if (id) {
        nonet_put_string(json, "id", id);
    }
    if (fields == ALL_FIELDS) {
        put_targets(json, &step->targets);
    }
    nonet_put_close(json, '}');
}

static void put_steps(json_writer *json, const nonet_step *const *steps, size_t count,
                      step_fields fields) {
    count = begin_list(json, "steps", steps, count);
    for (size_t i = 0; i < count; i++) {
        put_step(json, steps[i], fields);
    }
    nonet_put_close(json, ']');
}

static void put_hint_members(json_writer *json, const nonet_hint *hint, step_fields fields) {
    size_t count = begin_list(json, "mistakes", hint->mistakes, hint->mistake_count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_string(json, NULL, nonet_cell_name(hint->mistakes[i].cell));
    }
    nonet_put_close(json, ']');
    nonet_put_string(json, "text", hint->text);
    put_steps(json, hint->steps, hint->step_count, fields);
}

nonet_status nonet_json_step(nonet_buffer *out, const nonet_step *step) {
    json_writer json = {.out = out};
    put_step(&json, step, ALL_FIELDS);
    return nonet_put_status(&json);
}

nonet_status nonet_json_hint(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                             const nonet_hint *hint) {
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "status", nonet_answer_status(status));
    put_hint_members(&json, hint ? hint : &(nonet_hint){.text = ""}, ALL_FIELDS);
    return nonet_end_answer(&json);
}

nonet_status nonet_json_explain(nonet_buffer *out, const nonet_subject *subject,
                                nonet_status status, const nonet_explanation *explanation) {
    json_writer json = nonet_begin_answer(out, subject);
    json.invalid |= status == NONET_OK && !explanation;
    nonet_explanation shown = explanation ? *explanation : (nonet_explanation){0};
    put_steps(&json, shown.steps, shown.step_count, ALL_FIELDS);
    nonet_put_string(&json, "status", nonet_answer_status(status));
    return nonet_end_answer(&json);
}

static nonet_buffer fixed_buffer(void *storage, size_t capacity) {
    return (nonet_buffer){.bytes = storage, .capacity = capacity, .fixed = true};
}

nonet_status nonet_write_step(const nonet_step *step, char *json, size_t capacity, size_t *length) {
    if (!length || (!json && capacity)) {
        return NONET_INVALID;
    }
    nonet_buffer out = fixed_buffer(json, capacity);
    json_writer writer = {.out = &out};
    put_step(&writer, step, FIELDS_OF_1_0);
    nonet_status status = nonet_put_status(&writer);
    *length = out.size + out.dropped;
    return status;
}

nonet_status nonet_write_hint(const nonet_hint *hint, char *json, size_t capacity, size_t *length) {
    if (!hint || !length || (!json && capacity)) {
        return NONET_INVALID;
    }
    nonet_buffer out = fixed_buffer(json, capacity);
    json_writer writer = nonet_begin_object(&out);
    put_hint_members(&writer, hint, FIELDS_OF_1_0);
    nonet_status status = nonet_end_answer(&writer);
    *length = out.size + out.dropped;
    return status;
}
