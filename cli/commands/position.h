/* Where a player has got to: in the input itself, or in --position. */
#ifndef NONET_CLI_POSITION_H
#define NONET_CLI_POSITION_H

#include "options/command.h"

typedef struct {
    bool is_given;
    nonet_puzzle progress;
} typed_position;

static inline option position_option(const char **name) {
    return (option){"position", 0, "GRID", "your digits or pencil marks so far, typed or in a file",
                    .string = name};
}

/* `name` is a grid or a file, or NULL without the option. Fails unless it holds one grid. */
typed_position read_position_option(const char *name);

/* The record's position, with the option's work in place of its own. */
nonet_position starting_position(const typed_position *typed, const nonet_record *record);

/* The player's digits go on top, so that a given which was changed shows as it was typed. */
nonet_grid shown_grid(const nonet_position *position);

#endif
