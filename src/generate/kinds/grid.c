/* From a request to a sketch with a full grid, and from a sketch to a puzzle. */
#include "generate/kinds/maker.h"

static nonet_status add_regions(kind_maker *self) {
    int size = self->asked.size;
    uint16_t cells[MAX_SIZE][MAX_SIZE];
    int counts[MAX_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        cells[self->region_of[cell]][counts[self->region_of[cell]]++] = cell;
    }
    nonet_status status = NONET_OK;
    for (int cell = 0; cell < size * size && status == NONET_OK; cell++) {
        if (cells[self->region_of[cell]][0] == cell) {
            status = nonet_add_rule(&self->base, (rule){RULE_REGION, .cell_count = size},
                                    cells[self->region_of[cell]], NULL);
        }
    }
    return status;
}

static nonet_status set_rules(kind_maker *self, bool with_regions) {
    int size = self->asked.size;
    int height = with_regions ? 0 : usual_box_height(size);
    nonet_clear_sudoku(&self->base, size, height, height ? size / height : 0);
    nonet_status status = with_regions ? add_regions(self) : NONET_OK;
    for (puzzle_kind kind = 0; kind < KIND_JIGSAW && status == NONET_OK; kind++) {
        status =
            has_kind(&self->asked, kind) ? nonet_add_variant(&self->base, kind, NULL) : NONET_OK;
    }
    nonet_find_regions(&self->base, self->region_of);
    self->is_shaped = status == NONET_OK && nonet_map_units(&self->map, &self->base) &&
                      nonet_shape_sketch(&self->sketch, &self->map);
    return self->is_shaped ? NONET_OK : NONET_NO_MEMORY;
}

/* Regions cut from a path that winds down one band of columns and up the next. With bands as wide
 * as a box, they are the boxes. */
static void wind_regions(int size, uint8_t *region_of) {
    int band = usual_box_height(size) ? size / usual_box_height(size) : size < 7 ? 2 : 3;
    for (int left = 0, walked = 0; left < size; left += band) {
        int width = size - left < band ? size - left : band;
        for (int step = 0; step < size * width; step++) {
            int row = left / band % 2 ? size - 1 - step / width : step / width;
            int across = step / width % 2 ? width - 1 - step % width : step % width;
            region_of[row * size + left + across] = walked++ / size;
        }
    }
}

static void start_clues(kind_maker *self) {
    sketch *puzzle = &self->sketch;
    nonet_clear_clues(puzzle);
    for (int edge = 0;
         has_kind(&self->asked, KIND_NON_CONSECUTIVE) && edge < 2 * puzzle->cell_count; edge++) {
        int other = across_edge(puzzle->size, edge);
        if (other >= 0) {
            nonet_add_clue(puzzle, RULE_NON_CONSECUTIVE, (uint16_t[]){edge / 2, other}, 2);
        }
    }
}

/* From size 24, the search does not come within a hundred cells of a full grid that has windows or
 * disjoint groups. Those two rules, without any other, have a formula. */
static bool is_filled_by_formula(const kind_request *asked) {
    unsigned rules = asked->kinds % (1u << KIND_JIGSAW);
    return asked->size >= 24 && rules &&
           !(rules & ~(1u << KIND_WINDOKU | 1u << KIND_DISJOINT_GROUPS));
}

/* A digit is a pair. Its first half is the row's place in its band plus the column's group, and its
 * second half the column's place in its stack plus the band. The groups are the stacks, or else the
 * columns that windows share, with those between the windows as the last group. */
static void fill_by_formula(kind_maker *self) {
    sketch *puzzle = &self->sketch;
    int height = self->base.box_height;
    int width = self->base.box_width;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int row = cell / puzzle->size;
        int column = cell % puzzle->size;
        int window = column % (width + 1) ? column / (width + 1) : width - 1;
        int group = has_kind(&self->asked, KIND_WINDOKU) ? window : column / width;
        puzzle->solution[cell] =
            (row + group) % height * width + (column + row / height) % width + 1;
    }
}

/* Starting afresh is mostly quicker than backing out of a deep dead end, but some rules need a long
 * search. Every second attempt is short, every fourth twice as long, and so on. */
static nonet_status fill(kind_maker *self, uint64_t attempt) {
    int doublings = __builtin_ctzll((attempt + 1) | 1 << 8);
    start_clues(self);
    if (is_filled_by_formula(&self->asked)) {
        fill_by_formula(self);
        return nonet_stir_solution(&self->sketch, &self->stream, self->stop);
    }
    return nonet_fill_sketch(&self->sketch, &self->stream,
                             2 * self->sketch.cell_count << doublings);
}

static nonet_status fill_jigsaw(kind_maker *self, uint64_t attempt) {
    int size = self->asked.size;
    bool bends_first = size <= LARGEST_FILLED_JIGSAW;
    nonet_status status = bends_first ? NONET_OK : set_rules(self, false);
    if (bends_first) {
        wind_regions(size, self->region_of);
    } else if (status == NONET_OK) {
        status = fill(self, attempt);
    }
    if (status == NONET_OK) {
        bool is_bent = nonet_bend_regions(
            size, self->region_of, bends_first ? NULL : self->sketch.solution, &self->stream);
        status = is_bent ? set_rules(self, true) : NONET_LIMIT;
    }
    if (status == NONET_OK && bends_first) {
        status = fill(self, attempt);
    } else if (status == NONET_OK) {
        start_clues(self);
    }
    return status == NONET_UNSOLVABLE ? NONET_LIMIT : status;
}

nonet_status nonet_start_sketch(kind_maker *self, uint64_t attempt) {
    sketch *puzzle = &self->sketch;
    bool is_jigsaw = has_kind(&self->asked, KIND_JIGSAW);
    nonet_status status = is_jigsaw || self->is_shaped ? NONET_OK : set_rules(self, false);
    if (self->uses_left > 0) {
        self->uses_left--;
        start_clues(self);
    } else if (status == NONET_OK) {
        status = is_jigsaw ? fill_jigsaw(self, attempt) : fill(self, attempt);
        /* Such a grid takes longer to find than to weaken. */
        self->uses_left =
            status == NONET_OK && has_kind(&self->asked, KIND_NON_CONSECUTIVE) ? 15 : 0;
    }
    if (status != NONET_OK) {
        return status;
    }
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        puzzle->givens[cell] = has_kind(&self->asked, KIND_KILLER) ? 0 : puzzle->solution[cell];
    }
    return nonet_scatter_marks(puzzle, &self->asked, self->region_of, &self->stream) ? NONET_OK
                                                                                     : NONET_LIMIT;
}

bool nonet_finish_sketch(kind_maker *self) {
    const sketch *puzzle = &self->sketch;
    nonet_status status = nonet_sudoku_copy(self->made, &self->base);
    memcpy(self->made->givens, puzzle->givens, puzzle->cell_count);
    for (int index = 0; index < puzzle->clue_count && status == NONET_OK; index++) {
        const sketch_clue *clue = &puzzle->clues[index];
        if (!clue->is_gone && clue->type != RULE_NON_CONSECUTIVE) {
            const rule added = {clue->type, clue->count, .number = clue->sum, .circle_count = 1};
            status = nonet_add_rule(self->made, added, clue->cells, NULL);
        }
    }
    assert(status != NONET_INVALID);
    self->failure = status == NONET_OK ? self->failure : status;
    return status == NONET_OK;
}
