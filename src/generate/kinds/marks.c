/* Lays dots, signs and lines on a full grid, as a setter would: one mark to an edge, and lines that
 * share no cell and never cross. */
#include "generate/kinds/sketch.h"

typedef struct scattering {
    sketch *sketch;
    const kind_request *asked;
    random_stream *stream;
    bool has_line[MAX_CELLS];
    bool is_crossed[MAX_CELLS];    /* a line runs slantwise through the cell's lower right corner */
    bool is_marked[2 * MAX_CELLS]; /* by edge */
} scattering;

puzzle_kind nonet_kind_of_mark(rule_type type) {
    switch (type) {
    case RULE_WHITE_DOT:
    case RULE_BLACK_DOT:
        return KIND_KROPKI;
    case RULE_X:
    case RULE_V:
        return KIND_XV;
    case RULE_GREATER:
        return KIND_GREATER;
    case RULE_THERMO:
        return KIND_THERMO;
    default:
        return type == RULE_ARROW ? KIND_ARROW : KINDS;
    }
}

/* The flag of the edge or the corner that a step between two touching cells passes through. */
static bool *passage(scattering *self, int a, int b) {
    int size = self->sketch->size;
    int upper = a < b ? a : b;
    int lower = a < b ? b : a;
    if (upper / size == lower / size || upper % size == lower % size) {
        return &self->is_marked[2 * upper + (upper / size != lower / size)];
    }
    return &self->is_crossed[upper - (lower % size < upper % size)];
}

/* The next cell of a line: a free one with a digit from `least` to `most`, or -1. Lower digits
 * leave room for a longer line, and steps across an edge look calmer than slanting ones. */
static int next_cell(scattering *self, int from, int least, int most) {
    int size = self->sketch->size;
    int best = -1;
    int best_cost = INT32_MAX;
    for (int step = 0; step < 9; step++) {
        int row = from / size + step / 3 - 1;
        int column = from % size + step % 3 - 1;
        int cell = row * size + column;
        if (row < 0 || row >= size || column < 0 || column >= size || self->has_line[cell]) {
            continue;
        }
        int digit = self->sketch->solution[cell];
        int cost = digit + (step % 2 ? 0 : size / 2) + random_below(self->stream, size / 3 + 1);
        if (digit >= least && digit <= most && cost < best_cost && !*passage(self, from, cell)) {
            best = cell;
            best_cost = cost;
        }
    }
    return best;
}

static void set_step(scattering *self, const uint16_t *cells, int index, bool is_taken) {
    self->has_line[cells[index]] = is_taken;
    if (index > 0) {
        *passage(self, cells[index - 1], cells[index]) = is_taken;
    }
}

/* Returns the number of cells that the line takes, or 0 if none could be drawn from here. */
static int draw_line(scattering *self, rule_type type, int start) {
    const uint8_t *solution = self->sketch->solution;
    int size = self->sketch->size;
    int longest = type == RULE_ARROW ? 4 : size < 6 ? size - 1 : size < 9 ? 5 : 6;
    uint16_t cells[LONGEST_CLUE] = {start};
    int count = 1;
    int rest = solution[start]; /* of an arrow's sum */
    set_step(self, cells, 0, true);
    while (count < longest && (type == RULE_THERMO || rest > 0)) {
        int last = cells[count - 1];
        int next = type == RULE_THERMO
                       ? next_cell(self, last, solution[last] + 1, size)
                       : next_cell(self, last, count > 1 ? rest : size, rest - (count == 1));
        if (next < 0 && type == RULE_ARROW) {
            next = next_cell(self, last, 1, rest - 1);
        }
        if (next < 0) {
            break;
        }
        rest -= solution[next];
        cells[count] = next;
        set_step(self, cells, count++, true);
    }
    if (count >= 3 && (type == RULE_THERMO || rest == 0)) {
        nonet_add_clue(self->sketch, type, cells, count);
        return count;
    }
    while (count-- > 0) {
        set_step(self, cells, count, false);
    }
    return 0;
}

/* Lines of both types together cover about half the grid. */
static void draw_lines(scattering *self, rule_type type, int share) {
    const sketch *on = self->sketch;
    uint16_t starts[MAX_CELLS];
    list_in_random_order(self->stream, starts, on->cell_count);
    for (int i = 0, covered = 0; i < on->cell_count && covered < on->cell_count / share; i++) {
        bool leaves_room = type == RULE_ARROW || on->solution[starts[i]] <= (on->size + 1) / 2;
        covered += !self->has_line[starts[i]] && leaves_room ? draw_line(self, type, starts[i]) : 0;
    }
}

/* The mark for two digits, or RULE_TYPES. Signs stand only within a region, as they do in print. */
static rule_type mark_for(scattering *self, int high, int low, bool may_sign) {
    if (has_kind(self->asked, KIND_XV) && (high + low == 5 || high + low == 10)) {
        return high + low == 5 ? RULE_V : RULE_X;
    }
    bool is_white = high == low + 1;
    bool is_black = high == 2 * low;
    if (has_kind(self->asked, KIND_KROPKI) && (is_white || is_black)) {
        return is_black && (!is_white || random_below(self->stream, 2)) ? RULE_BLACK_DOT
                                                                        : RULE_WHITE_DOT;
    }
    return has_kind(self->asked, KIND_GREATER) && may_sign ? RULE_GREATER : RULE_TYPES;
}

static void mark_edges(scattering *self, const uint8_t *region_of) {
    sketch *on = self->sketch;
    for (int edge = 0; edge < 2 * on->cell_count; edge++) {
        int cell = edge / 2;
        int other = across_edge(on->size, edge);
        if (other < 0 || self->is_marked[edge]) {
            continue;
        }
        bool falls = on->solution[cell] > on->solution[other];
        rule_type type =
            mark_for(self, on->solution[falls ? cell : other], on->solution[falls ? other : cell],
                     region_of[cell] == region_of[other]);
        bool turns = type == RULE_GREATER && !falls;
        if (type != RULE_TYPES) {
            nonet_add_clue(on, type, (uint16_t[]){turns ? other : cell, turns ? cell : other}, 2);
        }
    }
}

bool nonet_scatter_marks(sketch *self, const kind_request *asked, const uint8_t *region_of,
                         random_stream *stream) {
    unsigned missing = asked->kinds >> KIND_KROPKI << KIND_KROPKI;
    if (missing) {
        scattering work = {self, asked, .stream = stream};
        int share = has_kind(asked, KIND_THERMO) && has_kind(asked, KIND_ARROW) ? 4 : 2;
        if (has_kind(asked, KIND_ARROW)) {
            draw_lines(&work, RULE_ARROW, share);
        }
        if (has_kind(asked, KIND_THERMO)) {
            draw_lines(&work, RULE_THERMO, share);
        }
        mark_edges(&work, region_of);
    }
    for (int index = 0; index < self->clue_count; index++) {
        missing &= ~(1u << nonet_kind_of_mark(self->clues[index].type));
    }
    for (int cell = 0; has_kind(asked, KIND_KILLER) && cell < self->cell_count; cell++) {
        nonet_add_clue(self, RULE_CAGE, &(uint16_t){cell}, 1);
    }
    return !missing;
}
