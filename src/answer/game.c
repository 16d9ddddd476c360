/* A game, with what its pencil marks come to. */
#include "answer/answer.h"

nonet_status nonet_json_game(nonet_buffer *out, const nonet_game *game) {
    nonet_candidates shown;
    nonet_position seen;
    if (nonet_game_marks(game, &shown) != NONET_OK ||
        nonet_game_position(game, &seen) != NONET_OK) {
        return NONET_INVALID;
    }
    json_writer json = nonet_begin_object(out);
    nonet_put_grid(&json, "entries", &game->position.entries);
    nonet_put_candidates(&json, "eliminated", &game->position.eliminated);
    nonet_put_candidates(&json, "marks", &game->marks);
    nonet_put_candidates(&json, "rubbed", &game->rubbed);
    nonet_put_candidates(&json, "shown", &shown);
    nonet_put_candidates(&json, "gone", &seen.eliminated);
    return nonet_end_answer(&json);
}
