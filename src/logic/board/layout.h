/* The board itself, from the types and limits of a geometry. */
#ifndef NONET_LOGIC_BOARD_LAYOUT_H
#define NONET_LOGIC_BOARD_LAYOUT_H

#define UNUSED __attribute__((unused))

/* Where candidates have gone. A technique that found nothing need only look there again. */
typedef struct board_changes {
    cell_set cells;
    unit_set units;
    unsigned digits;
} board_changes;

/* A constraint is a set of candidates of which exactly one is true: the places for a digit in a
 * unit, or the digits of a cell. Chains treat the two alike. */
enum {
    FIRST_CELL_CONSTRAINT = BOARD_DIGITS * UNIT_SLOTS,
    CONSTRAINTS = FIRST_CELL_CONSTRAINT + CELL_SLOTS
};

/* A rule that ties a cell to another, as a dot does, beyond keeping their digits apart. */
typedef struct rule_link {
    uint16_t cell; /* the other */
    uint16_t clue;
    stored_set excluded[BOARD_DIGITS]; /* [the first cell's digit]: what the other cannot be */
} rule_link;

typedef struct link_table {
    nonet_buffer links; /* cell by cell */
    int starts[BOARD_CELLS + 1];
} link_table;

static inline const rule_link *links_of(const link_table *table, int cell, int *count) {
    *count = table->starts[cell + 1] - table->starts[cell];
    return *count ? (const rule_link *)table->links.bytes + table->starts[cell] : NULL;
}

typedef struct board_shape board_shape;

typedef struct logic_board {
    union {
        struct {
            stored_set spots[BOARD_DIGITS][UNIT_SLOTS]; /* the offsets that can hold the digit */
            stored_set candidates[CELL_SLOTS];          /* none once the cell is filled */
        };
        stored_set constraints[CONSTRAINTS];
    };
    stored_set vacant[UNIT_SLOTS]; /* the empty offsets */
    board_changes changes;
    board_grid grid;
    int empty_cells;
    const board_shape *shape; /* none for the classic geometry */
} logic_board;

#endif
