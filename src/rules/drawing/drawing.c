/* Places each rule among the others, so that none hides another. */
#include "rules/drawing/drawing.h"

#include "rules/drawing/figures.h"

enum { TOP, RIGHT, BOTTOM, LEFT, SIDES };

/* What has been drawn so far. */
typedef struct layout {
    const nonet_sudoku *sudoku;
    uint8_t outlines[MAX_CELLS];     /* a bit for each inset that is taken in the cell */
    uint8_t marks[MAX_CELLS][2];     /* on its right edge, and on its bottom edge */
    uint8_t clues[SIDES][MAX_SIZE];  /* outside the grid */
    uint8_t slants[SIDES][MAX_SIZE]; /* those of them that are little killers */
    int margin[SIDES];
    int letters;
    bool has_letters[RULE_TYPES];
} layout;

static point centre_of(int size, int cell) {
    return (point){cell % size * CELL + CELL / 2, cell / size * CELL + CELL / 2};
}

/* Whether the puzzle has whispers of two differences, or two sorts of plain clue outside. */
static bool is_mixed(const nonet_sudoku *sudoku, rule_type type) {
    const rule *first = NULL;
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *other = rule_at(sudoku, i);
        if (type == RULE_WHISPER ? other->type == type : other->type >= RULE_SANDWICH) {
            first = first ? first : other;
            if (other->type != first->type ||
                (type == RULE_WHISPER && other->number != first->number)) {
                return true;
            }
        }
    }
    return false;
}

static int take_inset(layout *self, const uint16_t *cells, int count) {
    unsigned taken = 0;
    for (int i = 0; i < count; i++) {
        taken |= self->outlines[cells[i]];
    }
    int inset = __builtin_ctz(~taken) % 8;
    for (int i = 0; i < count; i++) {
        self->outlines[cells[i]] |= 1 << inset;
    }
    return inset;
}

/* A diagonal of one cell lies in a corner, and is pointed at across it. */
static point direction_of(const figure *shown) {
    point first = shown->cells[0];
    if (shown->count == 1) {
        return (point){first.x < CELL ? 1 : -1, first.y < CELL ? -1 : 1};
    }
    return (point){(shown->cells[1].x - first.x) / CELL, (shown->cells[1].y - first.y) / CELL};
}

static void place_clue(layout *self, figure *shown) {
    int size = self->sudoku->size;
    shown->direction = direction_of(shown);
    int column = shown->cells[0].x / CELL - shown->direction.x;
    int row = shown->cells[0].y / CELL - shown->direction.y;
    const bool is_beyond[SIDES] = {row < 0, column >= size, row >= size, column < 0};
    for (int side = 0; side < SIDES; side++) {
        int place = side % 2 ? row : column;
        if (!is_beyond[side]) {
            continue;
        }
        bool is_slant = shown->rule->type == RULE_LITTLE_KILLER;
        if (place >= 0 && place < size) {
            shown->crowding = is_slant ? self->slants[side][place]++ : self->clues[side][place];
            self->clues[side][place] = (uint8_t)(shown->crowding + 1);
        }
        int room = 80 + (is_slant ? 20 : 80) * shown->crowding;
        self->margin[side] = room > self->margin[side] ? room : self->margin[side];
    }
}

static void draw_rule(json_writer *json, layout *self, size_t index, bool is_mixed_up) {
    const rule *which = rule_at(self->sudoku, index);
    const rule_facts *facts = nonet_rule_facts(which->type);
    const uint16_t *cells = cells_of_rule(self->sudoku, which);
    point centres[MAX_CELLS] = {0};
    for (int i = 0; i < which->cell_count; i++) {
        centres[i] = centre_of(self->sudoku->size, cells[i]);
    }
    figure shown = {which, centres, which->cell_count, .letter = self->letters,
                    .is_mixed = is_mixed_up};
    if (which->type == RULE_CAGE || which->type == RULE_EXTRA_REGION) {
        shown.crowding = take_inset(self, cells, which->cell_count);
    } else if (facts->shape == SHAPE_PAIR) {
        shown.crowding = self->marks[cells[cells[1] < cells[0]]][centres[0].x == centres[1].x]++;
    } else if (facts->shape == SHAPE_SLANT || facts->shape == SHAPE_WHOLE_LINE) {
        place_clue(self, &shown);
    }
    const style *own = &nonet_rule_styles[which->type];
    int letters =
        own->draw(&(pen){json, facts->name, index, own->depth == DEPTH_OVER}, &shown, own);
    self->letters += letters;
    self->has_letters[which->type] |= letters > 0;
}

static void put_shapes(json_writer *json, layout *drawn) {
    const nonet_sudoku *sudoku = drawn->sudoku;
    nonet_put_open(json, "shapes", '[');
    for (depth layer = 0; layer < DEPTHS; layer++) {
        memset(drawn->outlines, 0, sizeof drawn->outlines);
        for (rule_type type = 0; type < RULE_TYPES; type++) {
            const style *own = &nonet_rule_styles[type];
            if (!own->draw || own->depth != layer) {
                continue;
            }
            bool is_mixed_up = is_mixed(sudoku, type);
            for (size_t i = 0; i < rule_count(sudoku); i++) {
                if (rule_at(sudoku, i)->type == type) {
                    draw_rule(json, drawn, i, is_mixed_up);
                }
            }
        }
    }
    nonet_put_close(json, ']');
    nonet_put_open(json, "margin", '[');
    for (int side = 0; side < SIDES; side++) {
        nonet_put_length(json, NULL, drawn->margin[side]);
    }
    nonet_put_close(json, ']');
}

/* ---- The key ------------------------------------------------------------------------------- */

/* Within three cells by one. */
static void draw_sample(json_writer *json, const nonet_sudoku *sudoku, rule_type type) {
    static const point row[] = {{50, 50}, {150, 50}, {250, 50}};
    const rule_facts *facts = nonet_rule_facts(type);
    const style *own = &nonet_rule_styles[type];
    rule sample = {.type = type,
                   .number = type == RULE_SKYSCRAPER ? 3 : 12,
                   .circle_count = 1,
                   .digits = {1, 2}};
    figure shown = {&sample, row, 3, .is_mixed = type != RULE_WHISPER && is_mixed(sudoku, type)};
    const point pair[] = {{100, 50}, {200, 50}};
    const point slant[] = {{235, 135}};
    const point line[] = {{240, 50}};
    if (facts->shape == SHAPE_PAIR || facts->shape == SHAPE_SQUARE) {
        shown = (figure){&sample, pair, .count = 2};
    } else if (type == RULE_DIAGONAL || type == RULE_ODD || type == RULE_EVEN) {
        shown = (figure){&sample, row + 1, .count = 1};
    } else if (facts->shape == SHAPE_SLANT) {
        shown = (figure){&sample, slant, 1, .direction = {1, 1}};
    } else if (facts->shape == SHAPE_WHOLE_LINE) {
        shown = (figure){&sample, line, 1, {1, 0}, .is_mixed = shown.is_mixed};
    }
    nonet_put_open(json, "shapes", '[');
    if (own->draw) {
        own->draw(&(pen){json, facts->name, 0, own->depth == DEPTH_OVER}, &shown, own);
    }
    nonet_put_close(json, ']');
}

static void put_key(json_writer *json, const layout *drawn, bool has_all) {
    const nonet_sudoku *sudoku = drawn->sudoku;
    bool is_present[RULE_TYPES] = {0};
    bool uses_values[RULE_TYPES] = {0};
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *which = rule_at(sudoku, i);
        is_present[which->type] = true;
        uses_values[which->type] |= which->type == RULE_CAGE ? which->number != NO_NUMBER
                                                             : which->type >= RULE_NON_CONSECUTIVE;
    }
    nonet_put_open(json, "key", '[');
    for (rule_type type = 0; type < RULE_TYPES; type++) {
        if (!is_present[type] && !has_all) {
            continue;
        }
        char sentence[1024];
        nonet_buffer text = string_buffer(sentence, sizeof sentence);
        nonet_state_type(&text, sudoku, type);
        add_string(&text,
                   drawn->has_letters[type] ? " Pieces with the same letter belong together." : "");
        nonet_put_open(json, NULL, '{');
        nonet_put_string(json, "type", nonet_rule_facts(type)->name);
        nonet_put_string(json, "name", nonet_rule_styles[type].name);
        nonet_put_string(json, "text", sentence);
        nonet_put_bool(json, "uses_values", uses_values[type]);
        draw_sample(json, sudoku, type);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

void nonet_put_drawing(json_writer *json, const nonet_sudoku *sudoku, bool has_whole_key) {
    layout drawn = {.sudoku = sudoku};
    put_shapes(json, &drawn);
    put_key(json, &drawn, has_whole_key);
}
