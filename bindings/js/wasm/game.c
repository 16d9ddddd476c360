/* A player's moves and pencil marks. The game's position is `input`. */
#include "bridge.h"

#include <string.h>

static nonet_candidates marks, rubbed;

EXPORT(nonet_candidates *, marks_address, (void)) {
    return &marks;
}

EXPORT(nonet_candidates *, rubbed_address, (void)) {
    return &rubbed;
}

static nonet_game input_game(bool auto_marks) {
    return (nonet_game){input, marks, rubbed, auto_marks};
}

EXPORT(nonet_status, game_start, (bool has_marks)) {
    nonet_game game;
    nonet_status status = nonet_game_start(&game, &input, has_marks ? &marks : NULL);
    return status == NONET_OK ? nonet_json_game(&answer, &game) : status;
}

EXPORT(nonet_status, game_view, (bool auto_marks)) {
    const nonet_game game = input_game(auto_marks);
    return nonet_json_game(&answer, &game);
}

EXPORT(nonet_status, game_move, (bool auto_marks, nonet_move move, int cell, int digit)) {
    nonet_game game = input_game(auto_marks);
    nonet_status status = nonet_game_move(&game, move, cell, digit);
    return status == NONET_OK ? nonet_json_game(&answer, &game) : status;
}

/* Answers with the text of the link, not JSON. */
EXPORT(nonet_status, link, (void)) {
    char link[NONET_LINK_SIZE];
    nonet_status status = nonet_write_link(&input, &marks, link);
    if (status == NONET_OK) {
        size_t size = strlen(link);
        memcpy(required(nonet_buffer_extend(&answer, size)), link, size);
    }
    return status;
}
