/* Sue de Coq: cells of a triad, with some of its line and some of its box, have as many digits as
 * cells, and no digit can be used twice. So every digit is used. */
#include "logic/techniques/techniques.h"

/* The cells that the line, or the box, adds to those of the triad. */
typedef struct sue_de_coq_side {
    int unit;
    cell_set cells;
    unsigned digits;
} sue_de_coq_side;

typedef struct sue_de_coq_pattern {
    cell_set core;
    unsigned digits; /* of the core */
    sue_de_coq_side line, box;
} sue_de_coq_pattern;

/* What a side's unit must hold within the pattern. */
static unsigned confined(const sue_de_coq_pattern *pattern, const sue_de_coq_side *side) {
    const sue_de_coq_side *other = side == &pattern->line ? &pattern->box : &pattern->line;
    return side->digits | (pattern->digits & ~other->digits);
}

static void describe(step_builder *builder, const found_step *step) {
    sue_de_coq_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    cell_set sides = pattern.line.cells | pattern.box.cells;
    unsigned repeated = pattern.line.digits & pattern.box.digits;
    nonet_say(&builder->look, "Look for a Sue de Coq on %D where %u crosses %u.", pattern.digits,
              pattern.line.unit, pattern.box.unit);
    uint32_t units = 1u << pattern.line.unit | 1u << pattern.box.unit;
    nonet_set_targets(builder, (cell_set){0}, units, pattern.digits);
    nonet_write_reason(builder, "%C, with %C in %u and %C in %u, have only %D between them. ",
                       &pattern.core, &pattern.line.cells, pattern.line.unit, &pattern.box.cells,
                       pattern.box.unit, pattern.digits | pattern.line.digits | pattern.box.digits);
    nonet_say(&builder->text, repeated ? "Only %D can be used twice" : "No digit can be used twice",
              repeated);
    nonet_say(&builder->text,
              ", so it takes them all to fill these cells. That uses up %D in %u, and %D in %u.",
              confined(&pattern, &pattern.line), pattern.line.unit,
              confined(&pattern, &pattern.box), pattern.box.unit);
    nonet_show_units(builder, units, NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, pattern.core, ALL_DIGITS, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, sides, ALL_DIGITS, NONET_ROLE_SUPPORT);
    nonet_need_gone(builder, pattern.core | sides, ALL_DIGITS);
}

/* A side, and how many more cells it brings than new digits. */
typedef struct side_choice {
    uint16_t spots, digits;
    int gain;
} side_choice;

enum { MAX_SIDES = 1 << 7 };

static int list_sides(const logic_board *board, int unit, const sue_de_coq_pattern *pattern,
                      side_choice sides[MAX_SIDES]) {
    unsigned core = nonet_spots_of(unit, pattern->core);
    unsigned open = board->vacant[unit] & ~core;
    uint16_t digits[512];
    int count = 0;
    digits[0] = 0;
    for (unsigned spots = -open & open; spots != open; spots = (spots - open) & open) {
        digits[spots] = digits[rest_of(spots)] | board->candidates[cell_at(unit, first_of(spots))];
        int gain = member_count(spots) - member_count(digits[spots] & ~pattern->digits);
        /* With no spare digit it is a naked subset; with too many, the core cannot make up for
         * them. */
        int spare = member_count(digits[spots]) - member_count(spots);
        if (gain > 0 && spare > 0 && spare < member_count(core)) {
            sides[count++] = (side_choice){spots, digits[spots], gain};
        }
    }
    return count;
}

static void conclude(step_search *search, sue_de_coq_pattern *pattern, side_choice line,
                     side_choice box) {
    const logic_board *board = search->board;
    pattern->line.cells = nonet_cells_at(pattern->line.unit, line.spots);
    pattern->line.digits = line.digits;
    pattern->box.cells = nonet_cells_at(pattern->box.unit, box.spots);
    pattern->box.digits = box.digits;
    cell_set cells = pattern->core | pattern->line.cells | pattern->box.cells;
    if (any_cell(pattern->line.cells & pattern->box.cells) || common_units(board, cells)) {
        return;
    }
    cell_set rest_of_line = cells_of(pattern->line.unit) & ~pattern->core & ~pattern->line.cells;
    cell_set rest_of_box = cells_of(pattern->box.unit) & ~pattern->core & ~pattern->box.cells;
    found_step *step = begin_step(search, cell_count(cells));
    for (cell_set left = (rest_of_line | rest_of_box) & ~cells; any_cell(left);) {
        int cell = take_cell(&left);
        unsigned digits = has_cell(rest_of_line, cell) ? confined(pattern, &pattern->line) : 0;
        digits |= has_cell(rest_of_box, cell) ? confined(pattern, &pattern->box) : 0;
        remove_from(board, just(cell), digits, step);
    }
    store_pattern(step, describe, pattern, sizeof *pattern);
    nonet_hold_step(search);
}

static void try_core(step_search *search, int line, int box, unsigned spots) {
    const logic_board *board = search->board;
    sue_de_coq_pattern pattern = {
        .core = nonet_cells_at(line, spots), .line.unit = line, .box.unit = box};
    for (unsigned left = spots; left;) {
        pattern.digits |= board->candidates[cell_at(line, take_first(&left))];
    }
    int spare = member_count(pattern.digits) - member_count(spots);
    if (spare < 2) {
        return;
    }
    side_choice in_line[MAX_SIDES];
    side_choice in_box[MAX_SIDES];
    int line_count = list_sides(board, line, &pattern, in_line);
    int box_count = line_count ? list_sides(board, box, &pattern, in_box) : 0;
    for (int i = 0; i < line_count; i++) {
        for (int j = 0; j < box_count; j++) {
            if (in_line[i].gain + in_box[j].gain == spare &&
                !(in_line[i].digits & in_box[j].digits & pattern.digits)) {
                conclude(search, &pattern, in_line[i], in_box[j]);
            }
        }
    }
}

void nonet_list_sue_de_coq(step_search *search) {
    for (int line = 0; line < FIRST_BOX && search_goes_on(search, 2); line++) {
        for (int first = 0; first < 9; first += 3) {
            unsigned triad = search->board->vacant[line] & RUN << first;
            for (unsigned spots = triad; spots; spots = (spots - 1) & triad) {
                if (rest_of(spots)) {
                    try_core(search, line, unit_of(cell_at(line, first), BOX), spots);
                }
            }
        }
    }
}
