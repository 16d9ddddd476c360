#include "answer/json/step.h"

#include "answer/json/answer.h"
#include "logic/logic.h"

void nonet_put_unit_name(json_writer *json, const char *key, const nonet_step *step, int unit) {
    nonet_put_string(json, key,
                     step->general ? step->general->unit_names[unit] : nonet_unit_name(unit));
}

/* Leaves the object open. */
static void begin_candidate(json_writer *json, const char *key, int size, int cell, int digit) {
    nonet_put_open(json, key, '{');
    nonet_put_cell(json, "cell", size, cell);
    nonet_put_number(json, "digit", digit);
}

static void put_cell_digits(json_writer *json, const char *key, int size,
                            const nonet_cell_digit *items, size_t count) {
    count = begin_list(json, key, items, count);
    for (size_t i = 0; i < count; i++) {
        begin_candidate(json, NULL, size, items[i].cell, items[i].digit);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

static void put_pattern(json_writer *json, const nonet_step *step) {
    size_t count = begin_list(json, "cells", step->cells, step->cell_count);
    for (size_t i = 0; i < count; i++) {
        begin_candidate(json, NULL, step_size(step), step->cells[i].cell, step->cells[i].digit);
        nonet_put_string(json, "role", nonet_role_name(step->cells[i].role));
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
    count = begin_list(json, "units", step->units, step->unit_count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_open(json, NULL, '{');
        nonet_put_unit_name(json, "unit", step, step->units[i].unit);
        nonet_put_string(json, "role", nonet_role_name(step->units[i].role));
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

static void put_digits(json_writer *json, int size, uint32_t digits) {
    json->invalid |= digits >> size != 0;
    nonet_put_open(json, "digits", '[');
    for (; digits; digits &= digits - 1) {
        nonet_put_number(json, NULL, lowest_digit(digits));
    }
    nonet_put_close(json, ']');
}

static void put_targets(json_writer *json, const nonet_step *step) {
    const nonet_targets *targets = &step->targets;
    nonet_put_open(json, "targets", '{');
    nonet_put_cells(json, "cells", step_size(step), targets->cells, targets->cell_count);
    size_t count = begin_list(json, "units", targets->units, targets->unit_count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_unit_name(json, NULL, step, targets->units[i]);
    }
    nonet_put_close(json, ']');
    put_digits(json, step_size(step), targets->digits);
    nonet_put_close(json, '}');
}

/* A group has every member of a lone cell, so that a reader who knows only those still draws it. */
static void put_node(json_writer *json, const char *key, int size, const nonet_node *node,
                     bool on) {
    if (!node->cells || !node->cell_count) {
        json->invalid = true;
        return;
    }
    begin_candidate(json, key, size, node->cells[0], node->digit);
    nonet_put_bool(json, "on", on);
    if (node->cell_count > 1) {
        nonet_put_cells(json, "cells", size, node->cells, node->cell_count);
    }
    if (node->als_cell_count) {
        nonet_put_open(json, "als", '{');
        nonet_put_cells(json, "cells", size, node->als_cells, node->als_cell_count);
        put_digits(json, size, node->als_digits);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, '}');
}

static void put_link(json_writer *json, int size, const nonet_group_link *link) {
    nonet_put_open(json, NULL, '{');
    put_node(json, "from", size, &link->from, link->from_on);
    put_node(json, "to", size, &link->to, link->to_on);
    nonet_put_number(json, "branch", link->branch);
    nonet_put_close(json, '}');
}

static nonet_node lone_node(const nonet_cell_digit *end) {
    return (nonet_node){.cells = &end->cell, .cell_count = 1, .digit = end->digit};
}

static void put_links(json_writer *json, const nonet_step *step) {
    size_t count = begin_list(json, "links", step->links, step->link_count);
    for (size_t i = 0; i < count; i++) {
        const nonet_link *link = &step->links[i];
        put_link(json, step_size(step),
                 &(nonet_group_link){lone_node(&link->from), lone_node(&link->to), link->from_on,
                                     link->to_on, link->branch});
    }
    json->invalid |= step->group_link_count && !step->group_links;
    for (size_t i = 0; step->group_links && i < step->group_link_count; i++) {
        put_link(json, step_size(step), &step->group_links[i]);
    }
    nonet_put_close(json, ']');
}

void nonet_put_step(json_writer *json, const char *key, const nonet_step *step, const char *brief) {
    if (!step) {
        json->invalid = true;
        return;
    }
    int size = step_size(step);
    nonet_put_open(json, key, '{');
    nonet_put_string(json, "technique", step->technique);
    nonet_put_string(json, "family", nonet_family_name(step->family));
    nonet_put_tenths(json, "rating", step->rating);
    nonet_put_string(json, "look", step->look);
    nonet_put_string(json, "text", step->text);
    if (brief) {
        nonet_put_string(json, "brief", brief);
    }
    put_cell_digits(json, "placements", size, step->placements, step->placement_count);
    put_cell_digits(json, "eliminations", size, step->eliminations, step->elimination_count);
    put_pattern(json, step);
    put_links(json, step);
    if (step->general) {
        nonet_put_board(json, size, step->general->digits, step->general->candidates);
    } else {
        nonet_put_grid(json, "grid", &step->grid);
        nonet_put_candidates(json, "candidates", &step->candidates);
    }
    nonet_put_string(json, "id", step->id);
    put_targets(json, step);
    if (step->general) {
        nonet_put_numbers(json, "rules", step->rules, step->rule_count);
    }
    nonet_put_close(json, '}');
}

void nonet_put_steps(json_writer *json, const nonet_step *const *steps, size_t count,
                     const char *const *briefs) {
    count = begin_list(json, "steps", steps, count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_step(json, NULL, steps[i], briefs ? briefs[i] : NULL);
    }
    nonet_put_close(json, ']');
}

nonet_status nonet_json_step(nonet_buffer *out, const nonet_step *step) {
    json_writer json = {.out = out};
    nonet_put_step(&json, NULL, step, NULL);
    return nonet_put_status(&json);
}
