#include "answer/answer.h"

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

static void put_links(json_writer *json, const nonet_step *step) {
    size_t count = begin_list(json, "links", step->links, step->link_count);
    for (size_t i = 0; i < count; i++) {
        const nonet_link *link = &step->links[i];
        nonet_put_open(json, NULL, '{');
        put_link_end(json, "from", link->from, link->from_on);
        put_link_end(json, "to", link->to, link->to_on);
        nonet_put_number(json, "branch", link->branch);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

void nonet_put_step(json_writer *json, const char *key, const nonet_step *step) {
    if (!step) {
        json->invalid = true;
        return;
    }
    nonet_put_open(json, key, '{');
    nonet_put_string(json, "technique", step->technique);
    nonet_put_string(json, "family", nonet_family_name(step->family));
    nonet_put_tenths(json, "rating", step->rating);
    nonet_put_string(json, "look", step->look);
    nonet_put_string(json, "text", step->text);
    put_cell_digits(json, "placements", step->placements, step->placement_count);
    put_cell_digits(json, "eliminations", step->eliminations, step->elimination_count);
    put_cells(json, step);
    put_units(json, step);
    put_links(json, step);
    nonet_put_grid(json, "grid", &step->grid);
    nonet_put_candidates(json, "candidates", &step->candidates);
    nonet_put_close(json, '}');
}

static void put_hint_members(json_writer *json, const nonet_hint *hint) {
    size_t count = begin_list(json, "mistakes", hint->mistakes, hint->mistake_count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_string(json, NULL, nonet_cell_name(hint->mistakes[i].cell));
    }
    nonet_put_close(json, ']');
    nonet_put_string(json, "text", hint->text);
    count = begin_list(json, "steps", hint->steps, hint->step_count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_step(json, NULL, hint->steps[i]);
    }
    nonet_put_close(json, ']');
}

nonet_status nonet_json_step(nonet_buffer *out, const nonet_step *step) {
    json_writer json = {.out = out};
    nonet_put_step(&json, NULL, step);
    return nonet_put_status(&json);
}

nonet_status nonet_json_hint(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                             const nonet_hint *hint) {
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "status", nonet_answer_status(status));
    put_hint_members(&json, hint ? hint : &(nonet_hint){.text = ""});
    return nonet_end_answer(&json);
}

nonet_status nonet_write_step(const nonet_step *step, char *json, size_t capacity, size_t *length) {
    if (!length || (!json && capacity)) {
        return NONET_INVALID;
    }
    nonet_buffer out = {.bytes = json, .capacity = capacity, .fixed = true};
    nonet_status status = nonet_json_step(&out, step);
    *length = out.size + out.dropped;
    return status;
}

nonet_status nonet_write_hint(const nonet_hint *hint, char *json, size_t capacity, size_t *length) {
    if (!hint || !length || (!json && capacity)) {
        return NONET_INVALID;
    }
    nonet_buffer out = {.bytes = json, .capacity = capacity, .fixed = true};
    json_writer writer = nonet_begin_object(&out);
    put_hint_members(&writer, hint);
    nonet_status status = nonet_end_answer(&writer);
    *length = out.size + out.dropped;
    return status;
}
