#include "rules/drawing/shapes.h"

#include <stdlib.h>

void nonet_put_length(json_writer *json, const char *key, int length) {
    int whole = abs(length) / CELL;
    int part = abs(length) % CELL;
    nonet_begin_value(json, key);
    add_string(json->out, length < 0 ? "-" : "");
    nonet_buffer_add_number(json->out, whole);
    buffer_add(json->out, (char[]){'.', (char)('0' + part / 10), (char)('0' + part % 10)},
               part % 10 ? 3
               : part    ? 2
                         : 0);
}

static void begin_shape(const pen *self, const char *kind, look style) {
    static const char *const colours[] = {NULL, "ink", "grey", "light", "pale", "paper"};
    json_writer *json = self->json;
    nonet_put_open(json, NULL, '{');
    nonet_put_string(json, "kind", kind);
    nonet_put_string(json, "type", self->type);
    nonet_put_number(json, "rule", self->rule);
    nonet_put_bool(json, "over", self->is_over);
    if (style.stroke) {
        nonet_put_string(json, "stroke", colours[style.stroke]);
        nonet_put_length(json, "width", style.width);
    }
    if (style.fill) {
        nonet_put_string(json, "fill", colours[style.fill]);
    }
    if (style.dash[1]) {
        nonet_put_open(json, "dash", '[');
        for (int i = 0; i < (style.dash[3] ? 4 : 2); i++) {
            nonet_put_length(json, NULL, style.dash[i]);
        }
        nonet_put_close(json, ']');
    }
}

void nonet_begin_path(const pen *self, look style, bool is_closed) {
    begin_shape(self, "path", style);
    nonet_put_bool(self->json, "closed", is_closed);
    nonet_put_open(self->json, "lines", '[');
    nonet_put_open(self->json, NULL, '[');
}

void nonet_put_point(const pen *self, point at) {
    nonet_put_length(self->json, NULL, at.x);
    nonet_put_length(self->json, NULL, at.y);
}

void nonet_next_line(const pen *self) {
    nonet_put_close(self->json, ']');
    nonet_put_open(self->json, NULL, '[');
}

void nonet_end_path(const pen *self) {
    nonet_put_close(self->json, ']');
    nonet_put_close(self->json, ']');
    nonet_put_close(self->json, '}');
}

static void draw_path(const pen *self, look style, const point *points, int count, bool is_closed) {
    nonet_begin_path(self, style, is_closed);
    for (int i = 0; i < count; i++) {
        nonet_put_point(self, points[i]);
    }
    if (count == 1) {
        nonet_put_point(self, points[0]); /* a line of no length still has its round ends */
    }
    nonet_end_path(self);
}

void nonet_draw_line(const pen *self, look style, const point *points, int count) {
    draw_path(self, style, points, count, false);
}

void nonet_draw_square(const pen *self, look style, point centre, int side) {
    int left = centre.x - side / 2;
    int top = centre.y - side / 2;
    const point corners[] = {
        {left, top}, {left + side, top}, {left + side, top + side}, {left, top + side}};
    draw_path(self, style, corners, 4, true);
}

static void put_place(const pen *self, point at) {
    nonet_put_length(self->json, "x", at.x);
    nonet_put_length(self->json, "y", at.y);
}

void nonet_draw_circle(const pen *self, look style, point centre, int radius) {
    begin_shape(self, "circle", style);
    put_place(self, centre);
    nonet_put_length(self->json, "radius", radius);
    nonet_put_close(self->json, '}');
}

void nonet_draw_text(const pen *self, const char *text, point at, int size, bool is_in_corner) {
    begin_shape(self, "text", (look){.fill = INK});
    put_place(self, at);
    nonet_put_length(self->json, "size", size);
    nonet_put_string(self->json, "text", text);
    nonet_put_bool(self->json, "corner", is_in_corner);
    nonet_put_close(self->json, '}');
}

/* ---- Outlines ------------------------------------------------------------------------------ */

/* The set's cells, with a border of empty ones. Bit 0 says that a cell is in it, and bit 1 + d that
 * the edge which is walked in direction d has been drawn. */
typedef uint8_t cell_map[NONET_MAX_SIZE + 2][NONET_MAX_SIZE + 2];

/* Clockwise from the right. */
static point ahead(point from, int direction) {
    static const point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (point){from.x + steps[direction % 4].x, from.y + steps[direction % 4].y};
}

static uint8_t *marks_of(cell_map map, point cell) {
    return &map[cell.y + 1][cell.x + 1];
}

/* Walks round one loop with the set on the right, from the top edge of `cell`. Returns whether that
 * was the outside of a piece and not a hole, which the walk goes round the other way. */
static bool walk_round(const pen *self, cell_map map, point cell, int inset) {
    int turns = 0;
    for (int way = 0; !(*marks_of(map, cell) & 2 << way);) {
        *marks_of(map, cell) |= 2 << way;
        point next = ahead(cell, way);
        point next_left = ahead(next, way + 3);
        int turn = !*marks_of(map, next) ? 1 : *marks_of(map, next_left) ? -1 : 0;
        if (turn) {
            point forward = ahead((point){0, 0}, way);
            int along = CELL / 2 - turn * inset;
            int across = CELL / 2 - inset;
            nonet_put_point(
                self, (point){cell.x * CELL + CELL / 2 + forward.x * along + forward.y * across,
                              cell.y * CELL + CELL / 2 + forward.y * along - forward.x * across});
        }
        cell = turn > 0 ? cell : turn < 0 ? next_left : next;
        way = (way + 4 + turn) % 4;
        turns += turn;
    }
    return turns > 0;
}

int nonet_draw_outline(const pen *self, look style, int inset, const point *centres, int count,
                       point *pieces) {
    cell_map map = {0};
    for (int i = 0; i < count; i++) {
        *marks_of(map, (point){centres[i].x / CELL, centres[i].y / CELL}) = 1;
    }
    int loops = 0;
    int piece_count = 0;
    nonet_begin_path(self, style, true);
    for (int i = 0; i < NONET_MAX_CELLS; i++) {
        point cell = {i % NONET_MAX_SIZE, i / NONET_MAX_SIZE};
        if ((*marks_of(map, cell) & 3) != 1 || *marks_of(map, ahead(cell, 3))) {
            continue;
        }
        if (loops++) {
            nonet_next_line(self);
        }
        if (walk_round(self, map, cell, inset) && pieces) {
            pieces[piece_count++] = (point){cell.x * CELL + CELL / 2, cell.y * CELL + CELL / 2};
        }
    }
    nonet_end_path(self);
    return piece_count;
}
