/* The geometry of any puzzle, for board.h: tables that nonet_shape_board fills. Two cells may be
 * peers without sharing a unit, as in a cage or a knight's move apart. classic.h says what each
 * question means. */
#ifndef NONET_LOGIC_BOARD_GENERAL_H
#define NONET_LOGIC_BOARD_GENERAL_H

#include "grid/bits.h"
#include "logic/board/general_names.h"
#include "rules/units.h"

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 unit_set;
#else
typedef uint64_t unit_set;
#endif

enum { IS_CLASSIC_BOARD = false };
enum { BOARD_DIGITS = MAX_SIZE, BOARD_CELLS = MAX_CELLS, BOARD_PEERS = MAX_CELLS };
enum { UNIT_SLOTS = 8 * sizeof(unit_set), CELL_SLOTS = MAX_CELLS };
enum { BOARD_UNITS = UNIT_SLOTS - 1 }; /* any more count only for their peers */
enum { SET_WORDS = CELL_WORDS, CELLS_IN_WORD = 64 };

/* Only the first SET_WORDS count. The size of a vector must be a power of two. */
typedef uint64_t cell_set __attribute__((vector_size(128), aligned(8)));
typedef digit_set stored_set;

typedef struct board_grid {
    uint8_t cells[MAX_CELLS];
} board_grid;

typedef struct board_marks {
    digit_set cells[MAX_CELLS];
} board_marks;

#include "logic/board/layout.h"

struct board_shape {
    int size, cell_count, unit_count;
    unit_set boxes; /* or a jigsaw's regions */
    unit_map map;
    unit_set units_of[MAX_CELLS];
    uint8_t offsets[MAX_CELLS][UNIT_SLOTS]; /* of a cell, in each of its units */
    const char *unit_names[UNIT_SLOTS];
    char cell_names[MAX_CELLS][sizeof "r25c25"];
    const link_table *links;
    struct clue_set *clues; /* the rules beyond units and peers; see clues/clue.h */
};

/* False when memory runs out. Free it with release_unit_map. */
bool nonet_shape_board(board_shape *shape, const nonet_sudoku *sudoku);

/* Takes a candidate from an empty cell, or puts it back. */
void nonet_board_set(logic_board *board, int cell, int digit, bool is_candidate);

static inline void board_remove(logic_board *board, int cell, int digit) {
    nonet_board_set(board, cell, digit, false);
}

/* ---- Sets ---------------------------------------------------------------------------------- */

static inline int member_count(unsigned set) {
    return __builtin_popcount(set);
}

static inline int first_unit(unit_set units) {
    uint64_t low = (uint64_t)units;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(units >> 32 >> 32));
}

static inline bool has_cell(cell_set set, int cell) {
    return set[cell / 64] >> cell % 64 & 1;
}

static inline void add_cell(cell_set *set, int cell) {
    (*set)[cell / 64] |= UINT64_C(1) << cell % 64;
}

static inline cell_set just(int cell) {
    cell_set set = {0};
    add_cell(&set, cell);
    return set;
}

static inline bool any_cell(cell_set set) {
    uint64_t any = 0;
    for (int word = 0; word < SET_WORDS; word++) {
        any |= set[word];
    }
    return any != 0;
}

static inline int cell_count(cell_set set) {
    int count = 0;
    for (int word = 0; word < SET_WORDS; word++) {
        count += set[word] ? __builtin_popcountll(set[word]) : 0;
    }
    return count;
}

static inline bool several_cells(cell_set set) {
    return cell_count(set) > 1;
}

static inline int take_cell(cell_set *set) {
    int word = 0;
    while (word < SET_WORDS - 1 && !(*set)[word]) {
        word++;
    }
    int cell = 64 * word + __builtin_ctzll((*set)[word]);
    (*set)[word] &= (*set)[word] - 1;
    return cell;
}

static inline int first_cell(cell_set set) {
    return take_cell(&set);
}

/* ---- Questions ----------------------------------------------------------------------------- */

static inline int board_size(const logic_board *board) {
    return board->shape->size;
}

static inline int board_cell_count(const logic_board *board) {
    return board->shape->cell_count;
}

static inline int board_unit_count(const logic_board *board) {
    return board->shape->unit_count;
}

static inline const char *board_cell_name(const logic_board *board, int cell) {
    return board->shape->cell_names[cell];
}

static inline const char *board_unit_name(const logic_board *board, int unit) {
    return board->shape->unit_names[unit];
}

static inline int board_cell(const logic_board *board, int unit, int offset) {
    return board->shape->map.units[unit].cells[offset];
}

static inline unit_set board_units_of(const logic_board *board, int cell) {
    return board->shape->units_of[cell];
}

static inline unit_set board_boxes(const logic_board *board) {
    return board->shape->boxes;
}

/* Or its row, in a grid without boxes. */
static inline int board_box_of(const logic_board *board, int cell) {
    unit_set boxes = board_units_of(board, cell) & board_boxes(board);
    return boxes ? first_unit(boxes) : cell / board_size(board);
}

static inline bool board_sees(const logic_board *board, int cell, int other) {
    return is_peer(&board->shape->map, cell, other);
}

static inline const rule_link *board_rule_links(const logic_board *board, int cell, int *count) {
    return links_of(board->shape->links, cell, count);
}

cell_set board_peers(const logic_board *board, int cell);
cell_set board_common_peers(const logic_board *board, cell_set cells);
cell_set board_cells(const logic_board *board, int unit, unsigned spots);
cell_set board_holders(const logic_board *board, int digit);
unsigned board_spots(const logic_board *board, int unit, cell_set cells);
unsigned board_spots_seen(const logic_board *board, int unit, int cell);
unsigned board_crossing(const logic_board *board, int unit, int across);
int board_other_unit(const logic_board *board, int unit, unsigned spots);
int board_list_peers(const logic_board *board, int cell, cell_set among, uint16_t *peers);
unit_set units_with_one(const logic_board *board, const stored_set *sets);
unit_set units_with_two(const logic_board *board, const stored_set *sets);
unit_set confining_units(const logic_board *board, const stored_set *spots, bool boxes);

#endif
