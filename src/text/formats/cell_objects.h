/* Grids that have an object for each cell, as f-puzzles and GNOME Sudoku write them. */
#ifndef NONET_TEXT_FORMATS_CELL_OBJECTS_H
#define NONET_TEXT_FORMATS_CELL_OBJECTS_H

#include "text/records/queue.h"

/* What an object says, in case it is a cell. */
typedef struct cell_object {
    cell_part part; /* of the current key */
    unsigned parts; /* a bit for each that has had a value */
    int numbers[PARTS];
    bool is_ruled_out; /* by a value that no cell has */
    int numbered;
    uint8_t numbered_digits[9];
} cell_object;

typedef struct listed_cell {
    uint8_t digit, row, column;
    bool is_given;
    uint16_t notes;
} listed_cell;

/* The cells under one key. */
typedef struct cell_list {
    size_t owner; /* tells that key's group from those within it */
    uint64_t line;
    int count, placed, valued, frame_columns;
    bool has_flags, has_regions, is_ruled_out;
    listed_cell cells[CELLS];
} cell_list;

void nonet_note_cell_key(cell_object *self, const key *under, bool is_listed);
void nonet_note_cell_value(cell_object *self, span value); /* unless the key was PART_OTHER */

/* Takes an object that has ended. */
void nonet_add_cell_object(cell_list *self, const cell_object *cell, bool is_listed, size_t owner,
                           uint64_t line);

/* If the cells are `owner`'s, and make a grid or nearly, queues that. */
void nonet_end_cell_list(cell_list *self, size_t owner, role part, queue *found);

static inline bool has_all_cells(const cell_list *self) {
    return self->count == CELLS;
}

#endif
