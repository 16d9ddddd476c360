#include "grid/grid.h"

/* Counts all that is written, and stores what fits. */
typedef struct json_writer {
    char *bytes;
    size_t capacity, length;
    bool invalid;
} json_writer;

static void put_char(json_writer *json, char character) {
    if (json->length < json->capacity) {
        json->bytes[json->length] = character;
    }
    json->length++;
}

static void put(json_writer *json, const char *text) {
    while (*text) {
        put_char(json, *text++);
    }
}

static void put_number(json_writer *json, unsigned number) {
    if (number >= 10) {
        put_number(json, number / 10);
    }
    put_char(json, (char)('0' + number % 10));
}

/* The names of things that are out of range are NULL. */
static void put_string(json_writer *json, const char *before, const char *text) {
    json->invalid |= !text;
    put(json, before);
    put_char(json, '"');
    for (; text && *text; text++) {
        if (*text == '\n') {
            put(json, "\\n");
        } else if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ') {
            put(json, "\\u00");
            put_number(json, *text / 16);
            put_char(json, "0123456789abcdef"[*text % 16]);
        } else {
            put_char(json, *text);
        }
    }
    put_char(json, '"');
}

/* Leaves the object open. */
static void put_candidate(json_writer *json, int cell, int digit) {
    put_string(json, "{\"cell\":", nonet_cell_name(cell));
    put(json, ",\"digit\":");
    put_number(json, digit);
}

static void put_cell_digit(json_writer *json, const void *item) {
    const nonet_cell_digit *candidate = item;
    put_candidate(json, candidate->cell, candidate->digit);
    put(json, "}");
}

static void put_pattern_cell(json_writer *json, const void *item) {
    const nonet_pattern_cell *cell = item;
    put_candidate(json, cell->cell, cell->digit);
    put_string(json, ",\"role\":", nonet_role_name(cell->role));
    put(json, "}");
}

static void put_pattern_unit(json_writer *json, const void *item) {
    const nonet_pattern_unit *unit = item;
    put_string(json, "{\"unit\":", nonet_unit_name(unit->unit));
    put_string(json, ",\"role\":", nonet_role_name(unit->role));
    put(json, "}");
}

static void put_link_end(json_writer *json, const char *before, nonet_cell_digit end, bool on) {
    put(json, before);
    put_candidate(json, end.cell, end.digit);
    put(json, on ? ",\"on\":true}" : ",\"on\":false}");
}

static void put_link(json_writer *json, const void *item) {
    const nonet_link *link = item;
    put_link_end(json, "{\"from\":", link->from, link->from_on);
    put_link_end(json, ",\"to\":", link->to, link->to_on);
    put(json, ",\"branch\":");
    put_number(json, link->branch);
    put(json, "}");
}

static void put_digits(json_writer *json, const void *item) {
    put_char(json, '"');
    for (unsigned digits = *(const uint16_t *)item; digits; digits &= digits - 1) {
        put_number(json, lowest_digit(digits));
    }
    put_char(json, '"');
}

static void put_list(json_writer *json, const char *before, const void *items, size_t count,
                     size_t size, void put_item(json_writer *, const void *)) {
    json->invalid |= count && !items;
    put(json, before);
    put_char(json, '[');
    for (size_t i = 0; items && i < count; i++) {
        put(json, i ? "," : "");
        put_item(json, (const char *)items + i * size);
    }
    put_char(json, ']');
}

static void put_step(json_writer *json, const void *item) {
    const nonet_step *step = *(const nonet_step *const *)item;
    if (!step || step->rating < 0 || !grid_is_valid(&step->grid) ||
        !candidates_are_valid(&step->candidates)) {
        json->invalid = true;
        return;
    }
    put_string(json, "{\"technique\":", step->technique);
    put_string(json, ",\"family\":", nonet_family_name(step->family));
    put(json, ",\"rating\":");
    put_number(json, step->rating / 10);
    put(json, ".");
    put_number(json, step->rating % 10);
    put_string(json, ",\"look\":", step->look);
    put_string(json, ",\"text\":", step->text);
    put_list(json, ",\"placements\":", step->placements, step->placement_count,
             sizeof *step->placements, put_cell_digit);
    put_list(json, ",\"eliminations\":", step->eliminations, step->elimination_count,
             sizeof *step->eliminations, put_cell_digit);
    put_list(json, ",\"cells\":", step->cells, step->cell_count, sizeof *step->cells,
             put_pattern_cell);
    put_list(json, ",\"units\":", step->units, step->unit_count, sizeof *step->units,
             put_pattern_unit);
    put_list(json, ",\"links\":", step->links, step->link_count, sizeof *step->links, put_link);
    char line[CELLS + 1] = "";
    nonet_write_line(&step->grid, line);
    put_string(json, ",\"grid\":", line);
    put_list(json, ",\"candidates\":", step->candidates.cells, CELLS, sizeof(uint16_t), put_digits);
    put(json, "}");
}

static void put_mistake(json_writer *json, const void *item) {
    put_string(json, "", nonet_cell_name(((const nonet_mistake *)item)->cell));
}

static void put_hint(json_writer *json, const void *item) {
    const nonet_hint *hint = item;
    put_list(json, "{\"mistakes\":", hint->mistakes, hint->mistake_count, sizeof *hint->mistakes,
             put_mistake);
    put_string(json, ",\"text\":", hint->text);
    put_list(json, ",\"steps\":", hint->steps, hint->step_count, sizeof(nonet_step *), put_step);
    put(json, "}");
}

static nonet_status write_object(json_writer json, const void *item,
                                 void put_item(json_writer *, const void *), size_t *length) {
    if (!item || !length || (!json.bytes && json.capacity)) {
        return NONET_INVALID;
    }
    put_item(&json, item);
    *length = json.length;
    if (json.invalid) {
        return NONET_INVALID;
    }
    return json.length > json.capacity ? NONET_LIMIT : NONET_OK;
}

nonet_status nonet_write_step(const nonet_step *step, char *json, size_t capacity, size_t *length) {
    return write_object((json_writer){.bytes = json, .capacity = capacity}, &step, put_step,
                        length);
}

nonet_status nonet_write_hint(const nonet_hint *hint, char *json, size_t capacity, size_t *length) {
    return write_object((json_writer){.bytes = json, .capacity = capacity}, hint, put_hint, length);
}
