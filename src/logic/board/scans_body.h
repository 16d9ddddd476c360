/* The functions of scans.h, for the vectors that the including file is compiled for. */
#include "logic/board/scans.h"

#ifdef __AVX2__
#include <immintrin.h>
typedef uint16_t unit_vector __attribute__((vector_size(32)));
#else
typedef set_vector unit_vector;
#endif

enum {
    UNIT_LANES = sizeof(unit_vector) / sizeof(uint16_t),
    UNIT_VECTORS = UNIT_SLOTS / UNIT_LANES
};

/* A set for each unit. */
typedef struct unit_sets {
    unit_vector parts[UNIT_VECTORS];
} unit_sets;

static inline unit_vector load_part(const uint16_t *sets, int part) {
    unit_vector loaded;
    memcpy(&loaded, sets + UNIT_LANES * part, sizeof loaded);
    return loaded;
}

static inline unit_sets load_units(const uint16_t *sets) {
    unit_sets loaded;
    for (int i = 0; i < UNIT_VECTORS; i++) {
        loaded.parts[i] = load_part(sets, i);
    }
    return loaded;
}

static inline unit_sets without(unit_sets sets, const uint16_t *others) {
    for (int i = 0; i < UNIT_VECTORS; i++) {
        sets.parts[i] &= ~load_part(others, i);
    }
    return sets;
}

static inline unit_sets within(unit_sets sets, unit_sets others) {
    for (int i = 0; i < UNIT_VECTORS; i++) {
        sets.parts[i] &= others.parts[i];
    }
    return sets;
}

static inline void store_units(uint16_t *sets, unit_sets stored) {
    for (int i = 0; i < UNIT_VECTORS; i++) {
        memcpy(sets + UNIT_LANES * i, &stored.parts[i], sizeof(unit_vector));
    }
}

/* A bit for each unit whose lane is all ones. */
static inline unit_set passing_units(unit_sets tests) {
#ifdef __AVX2__
    __m256i bytes = _mm256_packs_epi16((__m256i)tests.parts[0], (__m256i)tests.parts[1]);
    return _mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, 0xD8));
#else
    return passing_lanes(tests.parts[0], tests.parts[1]) |
           passing_lanes(tests.parts[2], tests.parts[3]) << 16;
#endif
}

static inline unit_vector has_one(unit_vector sets) {
    return (unit_vector)(((sets & (sets - 1)) == 0) & (sets != 0));
}

static inline unit_set lone_units(unit_sets sets) {
    for (int i = 0; i < UNIT_VECTORS; i++) {
        sets.parts[i] = has_one(sets.parts[i]);
    }
    return passing_units(sets);
}

static unit_set units_with_twins(const logic_board *board) {
    unit_sets found = {0};
    for (int i = 0; i < UNIT_VECTORS; i++) {
        unit_vector spots[9];
#pragma GCC unroll 9
        for (int digit = 0; digit < 9; digit++) {
            spots[digit] = load_part(board->spots[digit], i);
            unit_vector has_twin = {0};
#pragma GCC unroll 9
            for (int other = 0; other < digit; other++) {
                has_twin |= (unit_vector)(spots[other] == spots[digit]);
            }
            found.parts[i] |= has_twin & has_one(spots[digit] & (spots[digit] - 1));
        }
    }
    return passing_units(found);
}

/* ---- Intersections ------------------------------------------------------------------------- */

/* The triads that have the digit: a bit for each box, in three fields of nine for its first row or
 * column, its second and its third. */
static inline unsigned triads_with(const uint16_t *spots, uint16_t first_triad, int step) {
    set_vector low = load_sets(spots + FIRST_BOX - 2);
    set_vector high = load_sets(spots + FIRST_BOX + 6);
    unsigned empty = 0;
    for (int line = 0; line < 3; line++) {
        uint16_t triad = first_triad << step * line;
        empty |=
            (passing_lanes((set_vector)((low & triad) == 0), (set_vector)((high & triad) == 0)) >>
                 2 &
             0777)
            << 9 * line;
    }
    return ~empty & 0777777777;
}

/* For pointing, a triad is the digit's only one in its box but not in its line. */
static inline unsigned lone_on_one_side(unsigned triads, unsigned beside_in_line, bool pointing) {
    unsigned beside_in_box = triads >> 9 | triads >> 18 | triads << 9 | triads << 18;
    return triads & (beside_in_box ^ beside_in_line) & (pointing ? beside_in_line : beside_in_box);
}

static unsigned intersecting_digits(const logic_board *board, unsigned digits, bool pointing) {
    unsigned found = 0;
    while (digits) {
        int digit = take_first(&digits);
        unsigned across = triads_with(board->spots[digit], RUN, 3);
        unsigned down = triads_with(board->spots[digit], STRIDE, 1);
        unsigned in_band = (across >> 1 & 0333333333) | (across >> 2 & 0111111111) |
                           (across << 1 & 0666666666) | (across << 2 & 0444444444);
        unsigned in_stack = (down >> 3 & 0077077077) | (down >> 6 & 0007007007) |
                            (down << 3 & 0770770770) | (down << 6 & 0700700700);
        found |= (unsigned)((lone_on_one_side(across, in_band, pointing) |
                             lone_on_one_side(down, in_stack, pointing)) != 0)
                 << digit;
    }
    return found;
}

/* ---- Singles ------------------------------------------------------------------------------- */

/* Placing them is most of the work of rating an easy puzzle, so the board is kept only half up to
 * date meanwhile: a placed digit leaves its own `spots` and `vacant`, the other digits' spots are
 * read through `vacant`, and the cells' candidates wait for catch_up. */
typedef struct placing {
    logic_board *board;
    int count; /* placed since the candidates were right */
    uint8_t cells[CELLS];
} placing;

static inline void note_placed(placing *self, int cell, int digit) {
    self->cells[self->count++] = cell;
    self->board->grid.cells[cell] = digit + 1;
}

/* All the digits are looked at before any is placed, since then no look waits for another. */
static void place_hidden_singles(placing *self, unit_set among) {
    logic_board *board = self->board;
    unit_sets vacant = load_units(board->vacant);
    while (self->count < board->empty_cells) {
        unit_set lone[9];
        unsigned digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            unit_sets spots = within(load_units(board->spots[digit]), vacant);
            store_units(board->spots[digit], spots);
            lone[digit] = lone_units(spots) & among;
            digits |= (unsigned)(lone[digit] != 0) << digit;
        }
        if (!digits) {
            break;
        }
        while (digits) {
            int digit = first_of(digits);
            int unit = first_of(lone[digit]);
            uint16_t *spots = board->spots[digit];
            int cell = cell_at(unit, first_of(spots[unit] | 1u << 8));
            /* Only a puzzle with no solution loses a single to another. */
            if (spots[unit] && !board->grid.cells[cell]) {
                note_placed(self, cell, digit);
                store_units(spots, without(load_units(spots), nonet_shadows[cell]));
                vacant = without(vacant, nonet_own_spots[cell]);
            }
            lone[digit] &= ~nonet_cell_facts[cell].unit_set;
            digits ^= (unsigned)!lone[digit] << digit;
        }
    }
    store_units(board->vacant, vacant);
}

static void place_naked_singles(placing *self) {
    logic_board *board = self->board;
    for (cell_set cells = nonet_board_cells_with(board, 1, 1); any_cell(cells);) {
        int cell = take_cell(&cells);
        int digit = first_of(board->candidates[cell]);
        /* A peer may just have taken it, if there is no solution. */
        if (board->spots[digit][row_of(cell)] & spot_of(cell, ROW)) {
            note_placed(self, cell, digit);
            store_units(board->spots[digit],
                        without(load_units(board->spots[digit]), nonet_shadows[cell]));
            store_units(board->vacant, without(load_units(board->vacant), nonet_own_spots[cell]));
        }
    }
}

static void catch_up(placing *self) {
    logic_board *board = self->board;
    board->empty_cells -= self->count;
    if (!board->empty_cells) {
        memset(board->constraints, 0, sizeof board->constraints);
        self->count = 0;
        return;
    }
    uint16_t placed[UNIT_SLOTS] = {0};
    for (; self->count; self->count--) {
        int cell = self->cells[self->count - 1];
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            placed[unit_of(cell, kind)] |= digit_bit(board->grid.cells[cell]);
        }
        board->changes.digits |= board->candidates[cell];
        board->candidates[cell] = 0;
    }
    for (int first = 0; first < 9; first += 3) {
        const uint16_t *box = &placed[FIRST_BOX + first];
        set_vector across =
            load_sets(&placed[FIRST_COLUMN]) |
            (set_vector){box[0], box[0], box[0], box[1], box[1], box[1], box[2], box[2]};
        for (int row = first; row < first + 3; row++) {
            uint16_t *cells = &board->candidates[9 * row];
            store_sets(cells, load_sets(cells) & ~(across | placed[row]));
            cells[8] &= ~(placed[FIRST_COLUMN + 8] | box[2] | placed[row]);
        }
    }
    unit_sets vacant = load_units(board->vacant);
    for (int digit = 0; digit < 9; digit++) {
        store_units(board->spots[digit], within(load_units(board->spots[digit]), vacant));
    }
    board->changes.cells = ~(cell_set){0};
    board->changes.units = ALL_UNITS;
}

static void place_every_single(logic_board *board, unit_set units, bool naked) {
    placing self;
    self.board = board;
    self.count = 0;
    do {
        place_hidden_singles(&self, units);
        if (self.count) {
            catch_up(&self);
        }
        if (naked && board->empty_cells) {
            place_naked_singles(&self);
        }
    } while (self.count);
}

/* A bit for each of 16 cells that is filled. */
static inline unsigned filled_among(const uint8_t *cells) {
    typedef uint8_t half_vector __attribute__((vector_size(8)));
    half_vector halves[2];
    memcpy(halves, cells, sizeof halves);
    return passing_lanes((set_vector)(__builtin_convertvector(halves[0], set_vector) != 0),
                         (set_vector)(__builtin_convertvector(halves[1], set_vector) != 0));
}

static bool load_digits(logic_board *board, const nonet_grid *grid) {
    unit_sets vacant;
    for (int unit = 0; unit < UNIT_SLOTS; unit++) {
        vacant.parts[unit / UNIT_LANES][unit % UNIT_LANES] = unit < UNITS ? ALL_DIGITS : 0;
    }
    for (int digit = 0; digit < 9; digit++) {
        store_units(board->spots[digit], vacant);
    }
    for (int cell = 0; cell < CELL_SLOTS; cell++) {
        board->candidates[cell] = cell < CELLS ? ALL_DIGITS : 0;
    }
    board->grid = *grid;
    board->empty_cells = CELLS;
    board->changes = everything_changed(board);
    board->shape = NULL;
    uint64_t first = 0;
    for (int cell = 0; cell < 64; cell += 16) {
        first |= (uint64_t)filled_among(grid->cells + cell) << cell;
    }
    uint64_t rest = filled_among(grid->cells + 64) | (unsigned)(grid->cells[CELLS - 1] != 0) << 16;
    uint64_t words[] = {first, rest};
    placing self;
    self.board = board;
    self.count = 0;
    bool clashes = false;
    for (int word = 0; word < 2; word++) {
        for (uint64_t left = words[word]; left; left &= left - 1) {
            int cell = 64 * word + __builtin_ctzll(left);
            uint16_t *spots = board->spots[grid->cells[cell] - 1];
            clashes |= !(spots[unit_of(cell, ROW)] & spot_of(cell, ROW));
            self.cells[self.count++] = cell;
            store_units(spots, without(load_units(spots), nonet_shadows[cell]));
            vacant = without(vacant, nonet_own_spots[cell]);
        }
    }
    store_units(board->vacant, vacant);
    catch_up(&self);
    return !clashes;
}
