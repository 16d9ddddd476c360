#include "rules/drawing/figures.h"

#include "rules/symbols.h"

#include <stdlib.h>

static const look RING = {GREY, 4, .fill = PAPER};
static const look OUTLINED = {INK, 2, .fill = PAPER};

/* The point `length` from one towards another. */
static point towards(point from, point to, int length) {
    int across = to.x - from.x;
    int down = to.y - from.y;
    int distance = abs(across) + abs(down) + 1;
    for (int i = 0; i < 4; i++) {
        distance = (distance + (across * across + down * down) / distance + 1) / 2;
    }
    return (point){from.x + across * length / distance, from.y + down * length / distance};
}

static point moved(point from, point direction, int length) {
    return (point){from.x + direction.x * length, from.y + direction.y * length};
}

static point middle_of(const point *points, int count) {
    point sum = {0, 0};
    for (int i = 0; i < count; i++) {
        sum = moved(sum, points[i], 1);
    }
    return count ? (point){sum.x / count, sum.y / count} : sum;
}

static void draw_number(const pen *self, int number, point centre, int size) {
    char text[16];
    nonet_buffer out = string_buffer(text, sizeof text);
    nonet_buffer_add_number(&out, number);
    nonet_draw_text(self, text, centre, size, false);
}

/* Two strokes that meet at `tip`, `length` long and as wide as `spread` hundredths of that. */
static void draw_head(const pen *self, look line, point tip, point from, int length, int spread) {
    point back = towards(tip, from, length);
    point side = {(back.y - tip.y) * spread / 100, (tip.x - back.x) * spread / 100};
    nonet_draw_line(self, line, (point[]){moved(back, side, 1), tip, moved(back, side, -1)}, 3);
}

/* ---- Sets of cells ------------------------------------------------------------------------- */

/* The pieces of a set that lies apart share a letter. A cage within another has its sum lower. */
static int draw_set(const pen *self, const figure *shown, const style *own) {
    point pieces[MAX_SIZE];
    rule_type type = shown->rule->type;
    int level = shown->crowding % 3;
    int inset = type == RULE_CAGE || type == RULE_EXTRA_REGION ? 8 + 6 * level : 0;
    int count = nonet_draw_outline(self, own->looks[0], inset, shown->cells, shown->count, pieces);
    pen over = *self;
    over.is_over = true;
    for (int i = 0; i < count; i++) {
        char text[16];
        nonet_buffer out = string_buffer(text, sizeof text);
        if (i == 0 && type == RULE_CAGE && shown->rule->number != NO_NUMBER) {
            nonet_buffer_add_number(&out, shown->rule->number);
        }
        for (int letter = shown->letter; count > 1 && letter >= 0; letter = letter / 26 - 1) {
            add_char(&out, (char)('a' + letter % 26));
        }
        if (*text) {
            point corner = {pieces[i].x + (type == RULE_CAGE ? -45 : 18),
                            pieces[i].y - 46 + (level == 1 ? 64 : level * 16)};
            nonet_draw_text(&over, text, corner, 27, true);
        }
    }
    return count > 1;
}

static int draw_diagonal(const pen *self, const figure *shown, const style *own) {
    point first = shown->cells[0];
    point last = shown->cells[shown->count - 1];
    point way = {last.x < first.x ? -1 : 1, last.y < first.y ? -1 : 1};
    nonet_draw_line(self, own->looks[0], (point[]){moved(first, way, -48), moved(last, way, 48)},
                    2);
    return 0;
}

static int draw_parity(const pen *self, const figure *shown, const style *own) {
    for (int i = 0; i < shown->count; i++) {
        if (shown->rule->type == RULE_ODD) {
            nonet_draw_circle(self, own->looks[0], shown->cells[i], 38);
        } else {
            nonet_draw_square(self, own->looks[0], shown->cells[i], 72);
        }
    }
    return 0;
}

/* ---- Marks between cells ------------------------------------------------------------------- */

static int draw_quad(const pen *self, const figure *shown, const style *own) {
    point centre = middle_of(shown->cells, shown->count);
    nonet_draw_circle(self, own->looks[0], centre, 30);
    const uint8_t *digits = shown->rule->digits;
    for (int i = 0; i < 4 && digits[i]; i += 2) {
        char text[] = {symbol_of(digits[i]), digits[i + 1] ? symbol_of(digits[i + 1]) : 0, 0};
        int down = !digits[2] ? 0 : i ? 12 : -12;
        nonet_draw_text(self, text, (point){centre.x, centre.y + down}, 26, false);
    }
    return 0;
}

static int draw_pair(const pen *self, const figure *shown, const style *own) {
    point edge = middle_of(shown->cells, 2);
    if (shown->crowding) {
        point step = {(shown->cells[1].y - edge.y) / 50, (shown->cells[1].x - edge.x) / 50};
        edge = moved(edge, step, shown->crowding % 2 ? 29 : -29);
    }
    rule_type type = shown->rule->type;
    nonet_draw_circle(self, own->looks[0], edge, type <= RULE_BLACK_DOT ? 11 : 15);
    if (type == RULE_X || type == RULE_V) {
        nonet_draw_text(self, type == RULE_X ? "X" : "V", edge, 32, false);
    } else if (type == RULE_GREATER) {
        point way = {(shown->cells[1].x - shown->cells[0].x) / CELL,
                     (shown->cells[1].y - shown->cells[0].y) / CELL};
        draw_head(self, own->looks[1], moved(edge, way, 8), moved(edge, way, -50), 16, 75);
    }
    return 0;
}

/* ---- Lines --------------------------------------------------------------------------------- */

static int draw_line(const pen *self, const figure *shown, const style *own) {
    const point *cells = shown->cells;
    rule_type type = shown->rule->type;
    for (int i = 0; i < 2 && own->looks[i].stroke; i++) {
        look line = own->looks[i];
        nonet_draw_line(self, line, cells, shown->count);
        if (type == RULE_THERMO || type == RULE_SLOW_THERMO) {
            nonet_draw_circle(self, (look){.fill = line.stroke}, cells[0], 23 + line.width / 2);
        }
    }
    if (type == RULE_BETWEEN) {
        nonet_draw_circle(self, RING, cells[0], 39);
        nonet_draw_circle(self, RING, cells[shown->count - 1], 39);
    } else if (type == RULE_WHISPER && shown->is_mixed) {
        nonet_draw_circle(self, OUTLINED, middle_of(cells, 2), 17);
        draw_number(self, shown->rule->number, middle_of(cells, 2), 26);
    }
    return 0;
}

/* The shaft leaves the circle from the cell that is nearest to its first. */
static int draw_arrow(const pen *self, const figure *shown, const style *own) {
    int circle = shown->rule->circle_count;
    const point *shaft = shown->cells + circle;
    int length = shown->count - circle;
    point from = shown->cells[0];
    for (int i = 1; i < circle; i++) {
        point other = shown->cells[i];
        bool is_nearer = abs(other.x - shaft->x) + abs(other.y - shaft->y) <
                         abs(from.x - shaft->x) + abs(from.y - shaft->y);
        from = is_nearer ? other : from;
    }
    nonet_draw_line(self, (look){GREY, .width = 82}, shown->cells, circle);
    nonet_draw_line(self, (look){PAPER, .width = 74}, shown->cells, circle);
    nonet_begin_path(self, own->looks[0], false);
    nonet_put_point(self, towards(from, shaft[0], 41));
    for (int i = 0; i < length; i++) {
        nonet_put_point(self, shaft[i]);
    }
    point before = length > 1 ? shaft[length - 2] : from;
    point tip = towards(shaft[length - 1], before, -22);
    nonet_put_point(self, tip);
    nonet_end_path(self);
    draw_head(self, own->looks[0], tip, before, 18, 80);
    return 0;
}

/* ---- Clues outside the grid ---------------------------------------------------------------- */

static int draw_little_killer(const pen *self, const figure *shown, const style *own) {
    point corner = moved(shown->cells[0], shown->direction, -50);
    point tip = moved(corner, shown->direction, -5);
    point tail = moved(corner, shown->direction, -18);
    nonet_draw_line(self, own->looks[0], (point[]){tail, tip}, 2);
    draw_head(self, own->looks[0], tip, tail, 8, 80);
    draw_number(self, shown->rule->number,
                moved(corner, shown->direction, shown->crowding ? -72 : -38), 34);
    return 0;
}

/* Where a puzzle has more than one sort, an X-sum is in a circle and a skyscraper in a square. */
static int draw_clue(const pen *self, const figure *shown, const style *own) {
    point centre = moved(shown->cells[0], shown->direction, -90 - 80 * shown->crowding);
    if (shown->is_mixed && shown->rule->type == RULE_X_SUM) {
        nonet_draw_circle(self, own->looks[0], centre, 34);
    } else if (shown->is_mixed && shown->rule->type == RULE_SKYSCRAPER) {
        nonet_draw_square(self, own->looks[0], centre, 60);
    }
    draw_number(self, shown->rule->number, centre, shown->rule->number > 99 ? 34 : 44);
    return 0;
}

const style nonet_rule_styles[RULE_TYPES] = {
    [RULE_REGION] = {"Jigsaw", DEPTH_OVER, draw_set, {{INK, .width = 6}}},
    [RULE_DIAGONAL] = {"Diagonal", DEPTH_THREAD, draw_diagonal, {{GREY, .width = 3}}},
    [RULE_WINDOW] = {"Windoku", DEPTH_AREA, draw_set, {{.fill = PALE}}},
    [RULE_EXTRA_REGION] = {"Extra region", DEPTH_AREA, draw_set, {{GREY, 2, .fill = PALE}}},
    [RULE_DISJOINT_GROUPS] = {.name = "Disjoint groups"},
    [RULE_ANTI_KNIGHT] = {.name = "Anti-knight"},
    [RULE_ANTI_KING] = {.name = "Anti-king"},
    [RULE_NON_CONSECUTIVE] = {.name = "Non-consecutive"},
    [RULE_CAGE] = {"Killer", DEPTH_OVER, draw_set, {{INK, 2, .dash = {6, 7}}}},
    [RULE_ODD] = {"Odd", DEPTH_BAND, draw_parity, {{GREY, 2, .fill = PALE}}},
    [RULE_EVEN] = {"Even", DEPTH_BAND, draw_parity, {{GREY, 2, .fill = PALE}}},
    [RULE_QUAD] = {"Quad", DEPTH_OVER, draw_quad, {{INK, 2, .fill = PAPER}}},
    [RULE_WHITE_DOT] = {"White dot", DEPTH_OVER, draw_pair, {{INK, 3, .fill = PAPER}}},
    [RULE_BLACK_DOT] = {"Black dot", DEPTH_OVER, draw_pair, {{PAPER, 2, .fill = INK}}},
    [RULE_X] = {"X", DEPTH_OVER, draw_pair, {{.fill = PAPER}}},
    [RULE_V] = {"V", DEPTH_OVER, draw_pair, {{.fill = PAPER}}},
    [RULE_GREATER] = {"Greater than", DEPTH_OVER, draw_pair, {{.fill = PAPER}, {INK, .width = 4}}},
    [RULE_NEGATIVE] = {.name = "All marks given"},
    [RULE_THERMO] = {"Thermo", DEPTH_LINE, draw_line, {{LIGHT, .width = 30}}},
    [RULE_SLOW_THERMO] = {"Slow thermo",
                          DEPTH_LINE,
                          draw_line,
                          {{GREY, .width = 32}, {PAPER, .width = 25}}},
    [RULE_ARROW] = {"Arrow", DEPTH_THREAD, draw_arrow, {{GREY, .width = 4}}},
    [RULE_WHISPER] = {"Whisper", DEPTH_LINE, draw_line, {{LIGHT, .width = 15}}},
    [RULE_RENBAN] = {"Renban", DEPTH_BAND, draw_line, {{PALE, .width = 56}}},
    [RULE_PALINDROME] = {"Palindrome", DEPTH_LINE, draw_line, {{LIGHT, 17, .dash = {0, 25}}}},
    [RULE_BETWEEN] = {"Between", DEPTH_THREAD, draw_line, {{GREY, .width = 4}}},
    [RULE_REGION_SUM] = {"Region sum", DEPTH_LINE, draw_line, {{LIGHT, 15, .dash = {24, 26}}}},
    [RULE_ZIPPER] = {"Zipper", DEPTH_LINE, draw_line, {{GREY, .width = 15}, {PAPER, .width = 9}}},
    [RULE_ENTROPIC] = {"Entropic",
                       DEPTH_LINE,
                       draw_line,
                       {{LIGHT, .width = 26}, {PAPER, 12, .dash = {0, 25}}}},
    [RULE_MODULAR] = {"Modular",
                      DEPTH_LINE,
                      draw_line,
                      {{GREY, .width = 3}, {GREY, 12, .dash = {0, 33}}}},
    [RULE_LITTLE_KILLER] = {"Little killer", DEPTH_OVER, draw_little_killer, {{INK, .width = 3}}},
    [RULE_SANDWICH] = {"Sandwich", DEPTH_OVER, draw_clue, {{.width = 0}}},
    [RULE_X_SUM] = {"X-sum", DEPTH_OVER, draw_clue, {{INK, .width = 2}}},
    [RULE_SKYSCRAPER] = {"Skyscraper", DEPTH_OVER, draw_clue, {{INK, .width = 2}}},
};
