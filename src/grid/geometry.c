#include "grid/geometry.h"

#define THREE(f, n, step) f(n), f((n) + (step)), f((n) + 2 * (step))
#define NINE(f, n) THREE(f, n, 1), THREE(f, (n) + 3, 1), THREE(f, (n) + 6, 1)
#define TWENTY_SEVEN(f, n) NINE(f, n), NINE(f, (n) + 9), NINE(f, (n) + 18)

#define BOX_OF(c) ((c) / 27 * 3 + (c) % 9 / 3)

/* What a cell is, and what it sees, in one band of 27 bits. */
#define SELF_IN(c, band) ((uint64_t)((c) / 27 == (band)) << (c) % 27)
#define ROW_AND_BOX(c) (0x1FFull << (c) % 27 / 9 * 9 | 0x1C0E07ull << (c) % 9 / 3 * 3)
#define PEERS_IN(c, band)                                                                          \
    ((0x40201ull << (c) % 9 | ((c) / 27 == (band)) * ROW_AND_BOX(c)) & ~SELF_IN(c, band))
#define CELL_SET(in, c)                                                                            \
    { in(c, 0) | in(c, 1) << 27, in(c, 2) }

#define FACTS(c)                                                                                   \
    {                                                                                              \
        .self = CELL_SET(SELF_IN, c), .peers = CELL_SET(PEERS_IN, c),                              \
        .unit_set =                                                                                \
            1u << (FIRST_BOX + BOX_OF(c)) | 1u << (c) / 9 | 1u << (FIRST_COLUMN + (c) % 9),        \
        .spot = {1 << ((c) / 9 % 3 * 3 + (c) % 3), 1 << (c) % 9, 1 << (c) / 9},                    \
        .unit = {FIRST_BOX + BOX_OF(c), (c) / 9, FIRST_COLUMN + (c) % 9},                          \
    }

const cell_geometry nonet_cell_facts[CELLS] = {TWENTY_SEVEN(FACTS, 0), TWENTY_SEVEN(FACTS, 27),
                                               TWENTY_SEVEN(FACTS, 54)};

#define SAME(n) (n)
#define LATTICE(c, near, far)                                                                      \
    { THREE(SAME, c, near), THREE(SAME, (c) + (far), near), THREE(SAME, (c) + 2 * (far), near) }
#define ROW_CELLS(n) LATTICE(9 * (n), 1, 3)
#define COLUMN_CELLS(n) LATTICE(n, 9, 27)
#define BOX_CELLS(n) LATTICE((n) / 3 * 27 + (n) % 3 * 3, 1, 9)

#define EACH_OF_NINE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8)

const uint8_t nonet_unit_cells[UNITS][9] = {EACH_OF_NINE(ROW_CELLS), EACH_OF_NINE(COLUMN_CELLS),
                                            EACH_OF_NINE(BOX_CELLS)};

/* What a cell sees of each row, column and box, itself included. */
#define OF_LINE(n, own, across)                                                                    \
    ((n) == (own) ? 0x1FF : (n) / 3 == (own) / 3 ? RUN << (across) / 3 * 3 : 1 << (across))
#define OF_ROW(n, c) OF_LINE(n, (c) / 9, (c) % 9)
#define OF_COLUMN(n, c) OF_LINE(n, (c) % 9, (c) / 9)
#define OF_BOX(n, c)                                                                               \
    ((n) == BOX_OF(c) ? 0x1FF                                                                      \
                      : ((n) / 3 == (c) / 27) * (RUN << (c) / 9 % 3 * 3) |                         \
                            ((n) % 3 == (c) % 9 / 3) * (STRIDE << (c) % 3))
#define OF_EACH(f, c)                                                                              \
    f(0, c), f(1, c), f(2, c), f(3, c), f(4, c), f(5, c), f(6, c), f(7, c), f(8, c)
#define SHADOW(c)                                                                                  \
    { OF_EACH(OF_ROW, c), OF_EACH(OF_COLUMN, c), OF_EACH(OF_BOX, c) }

const uint16_t nonet_shadows[CELLS][32] = {TWENTY_SEVEN(SHADOW, 0), TWENTY_SEVEN(SHADOW, 27),
                                           TWENTY_SEVEN(SHADOW, 54)};

#define OWN(c)                                                                                     \
    {                                                                                              \
        [(c) / 9] = 1 << (c) % 9, [FIRST_COLUMN + (c) % 9] = 1 << (c) / 9,                         \
               [FIRST_BOX + BOX_OF(c)] = 1 << ((c) / 9 % 3 * 3 + (c) % 3)                          \
    }

const uint16_t nonet_own_spots[CELLS][32] = {TWENTY_SEVEN(OWN, 0), TWENTY_SEVEN(OWN, 27),
                                             TWENTY_SEVEN(OWN, 54)};

#define BITS_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define BITS_4(n) BITS_2(n), BITS_2((n) + 1), BITS_2((n) + 1), BITS_2((n) + 2)
#define BITS_6(n) BITS_4(n), BITS_4((n) + 1), BITS_4((n) + 1), BITS_4((n) + 2)
#define BITS_8(n) BITS_6(n), BITS_6((n) + 1), BITS_6((n) + 1), BITS_6((n) + 2)

const uint8_t nonet_nine_bit_counts[512] = {BITS_8(0), BITS_8(1)};

cell_set nonet_cells_at(int unit, unsigned spots) {
    cell_set cells = {0};
    while (spots) {
        cells |= just(cell_at(unit, take_first(&spots)));
    }
    return cells;
}

unsigned nonet_spots_of(int unit, cell_set cells) {
    unsigned spots = 0;
    for (int position = 0; position < 9; position++) {
        spots |= (unsigned)has_cell(cells, cell_at(unit, position)) << position;
    }
    return spots;
}

cell_set nonet_common_peers(cell_set cells) {
    cell_set common = peers_of(take_cell(&cells));
    while (any_cell(cells)) {
        common &= peers_of(take_cell(&cells));
    }
    return common;
}

int nonet_list_peers(int cell, cell_set among, uint16_t peers[PEERS]) {
    uint8_t by_kind[UNIT_KINDS][8];
    int counts[UNIT_KINDS] = {0};
    for (among &= peers_of(cell); any_cell(among);) {
        int peer = take_cell(&among);
        int kind = kind_of(shared_unit(cell, peer));
        by_kind[kind][counts[kind]++] = peer;
    }
    int count = 0;
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        for (int i = 0; i < counts[kind]; i++) {
            peers[count++] = by_kind[kind][i];
        }
    }
    return count;
}
