/* A player's moves and pencil marks. The game's position is `input`. */
#include "bridge.h"

static struct { nonet_candidates marks, rubbed; } notes;

EXPORT(void *, notes_address, (void)) {
    return &notes;
}

static nonet_game input_game(bool auto_marks) {
    return (nonet_game){input, notes.marks, notes.rubbed, auto_marks};
}

EXPORT(nonet_status, game_start, (bool has_marks)) {
    nonet_game game;
    nonet_status status = nonet_game_start(&game, &input, has_marks ? &notes.marks : NULL);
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
