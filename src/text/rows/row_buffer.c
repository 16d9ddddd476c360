/* Nine good rows, evenly spaced and free of clashes, are a grid at once. Anything else may be a
 * heading, an empty row of a spreadsheet, or a damaged grid that runs into the next. Then the rows
 * wait, and are cut into pieces in the way that leaves the least to explain. */
#include "text/rows/row_buffer.h"

#include "text/rows/other_sizes.h"

/* What each oddity adds to the cost of a way to cut the rows. */
enum {
    COST_EMPTY_GRID = -1,
    COST_BLANK_ROWS = 1,
    COST_SKIPPED_HEADING = 1,
    COST_SKIPPED_TITLE = 2,
    COST_HEADING_AS_ROW = 2,
    COST_CUT_WITHOUT_GAP = 2,
    COST_UNEVEN_GAPS = 3,
    COST_LINE = 1,
    COST_OTHER_SIZE = 2,
    COST_CLASH = 4,
    COST_BAD_ROW = 6,
    COST_FRAGMENT = 10, /* and 1 for each row too few or too many */
    COST_IMPOSSIBLE = 10000,
};

enum { LONGEST_FRAGMENT = 12, BANDED_HEIGHT = 11, NARROWEST_ROW = MIN_SIZE };

typedef enum {
    PIECE_GRID,
    PIECE_OTHER_SIZE,
    PIECE_HEADED_OTHER_SIZE,
    PIECE_LINE, /* the last kind that is a puzzle */
    PIECE_SKIPPED,
    PIECE_FRAGMENT,
    PIECE_UNCLEAR
} piece_kind;

typedef struct piece {
    piece_kind kind;
    int height;
    int cost; /* with all the pieces after it */
} piece;

/* Whether more rows may come: never, perhaps, or surely. */
typedef enum { ROWS_ENDED, ROWS_PAUSED, ROWS_GO_ON } rows_end;

/* ---- Rows that may not be rows ------------------------------------------------------------- */

/* Only blanks, of a kind that also makes rules and spacing: --------- or ,,,,,,,, */
static bool is_blank_row(const row *cells) {
    return cells->digits + cells->words == 0 && cells->blanks && !(cells->blanks & BY_SYMBOL);
}

/* Column numbers, from 1 or from 0. */
static bool is_heading(const row *cells) {
    int column = 0;
    while (column < cells->width && cells->cells[column] >= CELL_EMPTY) {
        column++;
    }
    int first = column < cells->width && cells->cells[column] == CELL_BLANK ? 0 : 1;
    int counted = 0;
    for (; column < cells->width; column++) {
        if (cells->cells[column] != CELL_EMPTY) {
            int number = first + counted++;
            if (number > 9 || cells->cells[column] != (number ? digit_bit(number) : CELL_BLANK)) {
                return false;
            }
        }
    }
    return counted >= 9;
}

static int cost_of_skipping(const row *cells) {
    if (is_blank_row(cells) || cells->may_be_rule) {
        return 0;
    }
    if (is_heading(cells)) {
        return COST_SKIPPED_HEADING;
    }
    return cells->may_be_title ? COST_SKIPPED_TITLE : COST_IMPOSSIBLE;
}

static void remove_rows(row_buffer *self, int first, int count) {
    self->height -= count;
    memmove(&self->rows[first], &self->rows[first + count], (self->height - first) * sizeof(row));
}

/* A blank row is a rule once the rows near it turn out to write their blanks another way. */
static void turn_blank_rows_into_rules(row_buffer *self) {
    unsigned styles = 0;
    int filled = 0;
    int first = self->height > 9 ? self->height - 9 : 0;
    bool has_blank_row = false;
    for (int i = first; i < self->height; i++) {
        has_blank_row |= is_blank_row(&self->rows[i]);
    }
    for (int i = first; has_blank_row && i < self->height; i++) {
        if (!is_blank_row(&self->rows[i]) && !self->rows[i].may_be_title &&
            !is_heading(&self->rows[i])) {
            styles |= self->rows[i].blanks;
            filled++;
        }
    }
    /* A row or two with no blank at all do not show that spaces are no blanks. */
    unsigned undecided = styles == 0 && filled < 3 ? BY_SPACE : 0;
    /* Beside written blanks, empty fields are padding. */
    styles = styles & ~BY_NOTHING ? styles & ~BY_NOTHING : BY_NOTHING | undecided;
    for (int i = self->height - 1; filled > 0 && i >= first; i--) {
        const row *cells = &self->rows[i];
        if (is_blank_row(cells) && !(cells->blanks & styles)) {
            *(i + 1 < self->height ? &self->rows[i + 1].gap : &self->gap) += cells->gap + 1;
            remove_rows(self, i, 1);
        }
    }
}

/* ---- What a piece costs -------------------------------------------------------------------- */

static bool has_gap_before(const row_buffer *self, int index, rows_end end) {
    return index < self->height ? self->rows[index].gap > 0 : end == ROWS_ENDED || self->gap > 0;
}

/* A grid is nine rows, or eleven when blank ones part its bands. */
static void choose_rows(const row_buffer *self, int first, int height, const row *rows[9]) {
    for (int i = 0; i < 9; i++) {
        rows[i] = &self->rows[first + i + (height == BANDED_HEIGHT ? i / 3 : 0)];
    }
}

static int cost_of_gaps(const row *const rows[9], bool stands_apart) {
    bool even = true;
    bool slight = stands_apart;
    for (int i = 1; i < 9; i++) {
        even &= rows[i]->gap == rows[i % 3 ? 1 : 3]->gap;
        slight &= rows[i]->gap <= 1 && !is_heading(rows[i]);
    }
    if (even) {
        return 0;
    }
    return slight && !(rows[1]->gap && is_heading(rows[0])) ? COST_UNEVEN_GAPS : COST_IMPOSSIBLE;
}

static int cost_of_grid(const row_buffer *self, int first, int height, rows_end end) {
    if (first + height > self->height ||
        (height == BANDED_HEIGHT &&
         !(is_blank_row(&self->rows[first + 3]) && is_blank_row(&self->rows[first + 7])))) {
        return COST_IMPOSSIBLE;
    }
    const row *rows[9];
    choose_rows(self, first, height, rows);
    bool stands_apart =
        has_gap_before(self, first, end) && has_gap_before(self, first + height, end);
    int cost = cost_of_gaps(rows, stands_apart);
    if (cost == COST_IMPOSSIBLE) {
        return cost;
    }
    draft trial = {0};
    nonet_read_rows(rows, &trial);
    int blank = 0;
    for (int i = 0; i < 9; i++) {
        blank += is_blank_row(rows[i]);
    }
    if (blank == 9) {
        return stands_apart && cost == 0 && !trial.fault[0] ? COST_EMPTY_GRID : COST_IMPOSSIBLE;
    }
    if (trial.fault[0]) {
        return cost + COST_BAD_ROW;
    }
    if (!stands_apart || cost > 0) {
        bool has_blanks = has_empty_cell(&trial.givens);
        cost += blank > 0 || height == BANDED_HEIGHT ? COST_BLANK_ROWS : 0;
        cost += has_blanks && is_heading(rows[0]) ? COST_HEADING_AS_ROW : 0;
    }
    return cost + (nonet_has_clash(&trial.givens) ? COST_CLASH : 0);
}

static void consider(piece *best, piece_kind kind, int height, int cost) {
    if (cost < best->cost) {
        *best = (piece){.kind = kind, .height = height, .cost = cost};
    }
}

/* Sets `plan[i]` to the first piece of the cheapest way to cut the rows from i on. */
static void plan_cuts(const row_buffer *self, rows_end end, piece plan[MOST_BUFFERED_ROWS + 1]) {
    plan[self->height] = (piece){.kind = PIECE_FRAGMENT};
    for (int i = self->height - 1; i >= 0; i--) {
        piece best = {.cost = COST_IMPOSSIBLE};
        int rest = self->height - i;
        for (int height = 9; height <= BANDED_HEIGHT && height <= rest; height += 2) {
            consider(&best, PIECE_GRID, height,
                     cost_of_grid(self, i, height, end) + plan[i + height].cost);
        }
        int skipping = cost_of_skipping(&self->rows[i]) + plan[i + 1].cost;
        if (skipping == best.cost && best.cost < COST_IMPOSSIBLE && end != ROWS_GO_ON &&
            plan[i + 1].kind != PIECE_FRAGMENT) {
            best.kind = PIECE_UNCLEAR;
        }
        consider(&best, PIECE_SKIPPED, 1, skipping);
        for (int has_heading = 0; has_heading < 2; has_heading++) {
            int height = nonet_other_height(&self->rows[i], rest, has_heading);
            if (height > 0) {
                consider(&best, has_heading ? PIECE_HEADED_OTHER_SIZE : PIECE_OTHER_SIZE, height,
                         COST_OTHER_SIZE - has_heading + !has_gap_before(self, i, end) +
                             !has_gap_before(self, i + height, end) + plan[i + height].cost);
            }
        }
        if (nonet_is_small_puzzle(&self->rows[i])) {
            consider(&best, PIECE_LINE, 1, COST_LINE + plan[i + 1].cost);
        }
        for (int height = 1; height <= LONGEST_FRAGMENT && height <= rest; height++) {
            int cost = COST_FRAGMENT + (height < 9 ? 9 - height : height - 9) +
                       (has_gap_before(self, i + height, end) ? 0 : COST_CUT_WITHOUT_GAP);
            consider(&best, PIECE_FRAGMENT, height, cost + plan[i + height].cost);
        }
        /* The last rows of a full buffer are the start of something that has yet to come. */
        best.cost = end == ROWS_GO_ON && rest < 9 ? 0 : best.cost;
        plan[i] = best;
    }
}

/* ---- Taking pieces off the buffer ----------------------------------------------------------- */

/* Returns false for a few short lists, which data files have for many other things. */
static bool describe_fragment(const row_buffer *self, int height, draft *out) {
    int full_rows = 0;
    for (int i = 0; i < height; i++) {
        full_rows += self->rows[i].width >= 8 && self->rows[i].width <= 10;
    }
    if (self->rows[0].is_listed && full_rows < 3) {
        return false;
    }
    if (height == 1 && full_rows == 1 && self->follows_grid && self->rows[0].gap == 0) {
        return nonet_fault(out,
                           "a tenth row: the grid above has too many, or starts with a heading");
    }
    if (height == 1) {
        return self->rows[0].width == 9 ? nonet_fault(out, "the grid has 1 row, not 9")
                                        : nonet_fault_in_count(out, self->rows[0].width);
    }
    if (height == 9) {
        return nonet_fault(out, "cannot tell whether these rows are one grid; close the gaps "
                                "between them");
    }
    int width = self->rows[0].width;
    for (int i = 1; width < 8 && i < height; i++) {
        if (self->rows[i].width != width) {
            return nonet_fault(out, "the rows have %d and %d cells; write . for an empty cell",
                               width, self->rows[i].width);
        }
    }
    bool is_other = width < 8 || (width > BANDED_HEIGHT && self->rows[0].is_lettered);
    if (is_other && height == width && (self->rows[0].blanks & BY_NOTHING)) {
        return nonet_fault(out, "cannot tell the grid from its margin; write 0 in its empty cells");
    }
    return nonet_fault(out, "the grid has %d rows, not %d", height, is_other ? width : 9);
}

static void read_piece(const row_buffer *self, piece first, draft *out) {
    if (first.kind == PIECE_GRID) {
        const row *rows[9];
        choose_rows(self, 0, first.height, rows);
        nonet_read_rows(rows, out);
        out->is_listed = rows[0]->is_listed;
    } else if (first.kind == PIECE_LINE) {
        nonet_read_other_size((span){self->rows->symbols, self->rows->symbols + self->rows->width},
                              out);
        out->may_be_cut = true;
    } else {
        nonet_read_other_rows(self->rows, first.height, first.kind == PIECE_HEADED_OTHER_SIZE, out);
    }
    if (first.kind == PIECE_OTHER_SIZE || (self->rows->blanks & BY_NOTHING)) {
        nonet_find_smaller_grids(self->rows, first.height, out);
    }
}

static void take_piece(row_buffer *self, piece first, finds *found) {
    draft *out = &(draft){.line = self->rows[0].line};
    if (first.kind <= PIECE_LINE) {
        read_piece(self, first, out);
        if (self->title.size > 0) {
            nonet_add_field(&out->carried, span_of("title"), span_in(&self->title));
            self->title.size = 0;
        }
        found->title = self->rows[0].title ? self->rows[0].title : found->title;
        /* Nonet's own grids are framed, and it never puts a solution after its puzzle. */
        add_find(found, out, self->rows[0].is_framed ? STANDS_ALONE : MAY_BE_SOLUTION);
    } else if (first.kind == PIECE_UNCLEAR) {
        nonet_fault(out, "cannot tell whether this row belongs to the grid; remove the rows around "
                         "it, or write 0 in its empty cells");
        add_find(found, out, STANDS_ALONE);
    } else if (first.kind == PIECE_FRAGMENT && describe_fragment(self, first.height, out)) {
        add_find(found, out, STANDS_ALONE);
    }
    self->follows_grid = first.kind == PIECE_GRID;
    remove_rows(self, 0, first.height);
}

static bool is_sure_grid(const row_buffer *self, int first) {
    return cost_of_grid(self, first, 9, ROWS_GO_ON) == 0;
}

static void take_sure_pieces(row_buffer *self, finds *found) {
    while (self->height >= 9 && !self->is_enclosed) {
        const row *top = &self->rows[0];
        bool may_skip = cost_of_skipping(top) < COST_IMPOSSIBLE && !is_blank_row(top);
        if (is_sure_grid(self, 0) && !(top->may_be_title && top->width == 9)) {
            take_piece(self, (piece){.kind = PIECE_GRID, .height = 9}, found);
        } else if (may_skip && cost_of_grid(self, 0, 9, ROWS_GO_ON) >= COST_BAD_ROW &&
                   is_sure_grid(self, 1)) {
            take_piece(self, (piece){.kind = PIECE_SKIPPED, .height = 1}, found);
        } else {
            return;
        }
    }
}

/* Before a row of another width, short rules are just that, unless they complete a small grid. */
static void drop_rules(row_buffer *self, int width) {
    int run = 0;
    while (run < self->height &&
           self->rows[self->height - 1 - run].width == self->rows[self->height - 1].width) {
        run++;
    }
    for (; run > 0; run--) {
        const row *last = &self->rows[self->height - 1];
        if (!last->may_be_rule || last->width == width || run % last->width == 0) {
            return;
        }
        self->gap += last->gap + 1;
        self->height--;
    }
}

void nonet_add_row(row_buffer *self, const row *next, finds *found) {
    if (next->width > WIDEST_ROW) {
        add_gap(self);
        return;
    }
    if (self->height == 0 && next->width < NARROWEST_ROW) {
        self->follows_row = false;
        return;
    }
    drop_rules(self, next->width);
    row *added = &self->rows[self->height++];
    *added = *next;
    added->gap = self->follows_row ? self->gap : 1;
    self->gap = 0;
    self->follows_row = true;
    turn_blank_rows_into_rules(self);
    take_sure_pieces(self, found);
    if (self->height == MOST_BUFFERED_ROWS) {
        piece plan[MOST_BUFFERED_ROWS + 1];
        plan_cuts(self, ROWS_GO_ON, plan);
        take_piece(self, plan[0], found);
        take_sure_pieces(self, found);
    }
}

void nonet_add_ruled_line(row_buffer *self, row *drawn, finds *found) {
    bool fits = self->height == 0 || self->rows[self->height - 1].width == drawn->width ||
                (self->gap > 0 && self->rows[self->height - 1].width < 9);
    if (fits && drawn->width >= NARROWEST_ROW && drawn->width < 9 && drawn->words == 0 &&
        !(drawn->blanks & (BY_DASH | BY_STAR))) {
        drawn->may_be_rule = drawn->may_be_title = true;
        nonet_add_row(self, drawn, found);
    } else {
        add_gap(self);
    }
}

void nonet_end_rows(row_buffer *self, finds *found) {
    if (self->height > 0) {
        piece plan[MOST_BUFFERED_ROWS + 1];
        plan_cuts(self, ROWS_ENDED, plan);
        for (const piece *next = plan; self->height > 0; next += next->height) {
            take_piece(self, *next, found);
        }
    }
    self->follows_row = self->is_enclosed = false;
}

bool nonet_rows_in_doubt(const row_buffer *self) {
    return self->height > 0 && !self->is_enclosed &&
           (self->height >= 9 || nonet_other_height(self->rows, self->height, false) ||
            nonet_is_small_puzzle(&self->rows[0]));
}

void nonet_flush_rows(row_buffer *self, finds *found) {
    piece plan[MOST_BUFFERED_ROWS + 1];
    plan_cuts(self, ROWS_PAUSED, plan);
    int as_grid = self->height == 9 ? cost_of_grid(self, 0, 9, ROWS_PAUSED) : COST_IMPOSSIBLE;
    if (as_grid < COST_BAD_ROW) {
        plan[0] = (piece){.kind = PIECE_GRID, .height = 9, .cost = as_grid};
    }
    int ready = 0;
    for (int i = 0; i < self->height; i += plan[i].height) {
        int after = i + plan[i].height;
        /* A poor grid that starts with a heading is more likely waiting for its last row. */
        bool lacks_row = !has_gap_before(self, after, ROWS_PAUSED) && after == self->height &&
                         cost_of_skipping(&self->rows[i]) < COST_IMPOSSIBLE &&
                         plan[i].cost >= COST_BAD_ROW;
        bool is_ready = plan[i].kind == PIECE_GRID ? !lacks_row : plan[i].kind <= PIECE_LINE;
        ready = is_ready ? after : ready;
    }
    for (int i = 0; i < ready; i += plan[i].height) {
        take_piece(self, plan[i], found);
    }
}
