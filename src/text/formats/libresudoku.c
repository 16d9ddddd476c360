/* LibreSudoku's backups: `boards`, and `savedGames` with the `uid` of their boards. A game's notes
 * are row,column,digit; triples, with rows and columns from 0. */
#include "text/formats/saved.h"

typedef struct saved_game {
    int uid;
    const node *game;
} saved_game;

bool nonet_read_triples(span text, nonet_candidates *notes) {
    *notes = (nonet_candidates){0};
    for (span triple; length_of(triple = take_word(&text, ";")) > 0;) {
        int row = small_number(take_word(&triple, ","));
        int column = small_number(take_word(&triple, ","));
        int digit = small_number(take_word(&triple, ","));
        if (row < 0 || row > 8 || column < 0 || column > 8 || digit < 1 || digit > 9) {
            return false;
        }
        notes->cells[row * 9 + column] |= digit_bit(digit);
    }
    return true;
}

static bool read_cells(const node *object, const char *name, nonet_grid *grid) {
    draft read = {0};
    nonet_read_word(nonet_text_of(nonet_child(object, name)), &read);
    *grid = read.givens;
    return is_readable(&read);
}

static void read_board(const node *board, const node *game, draft *out) {
    span type = nonet_text_of(nonet_child(board, "type"));
    if (length_of(type) > 0 && !starts_with(type, "default")) {
        nonet_refuse_variant(out, nonet_variant_in_name(type).name, type);
        return;
    }
    if (nonet_refuse_other_keys(board, "uid initialboard solvedboard type folderid ", out)) {
        return;
    }
    nonet_read_word(nonet_text_of(nonet_child(board, "initialboard")), out);
    nonet_grid grid;
    if (game && is_readable(out)) {
        if (!read_cells(game, "currentboard", &grid) ||
            !nonet_read_triples(nonet_text_of(nonet_child(game, "notes")), &out->notes)) {
            nonet_refuse_damaged(out, "LibreSudoku", "saved game");
        }
        nonet_add_entries(out, &grid);
    }
    if (read_cells(board, "solvedboard", &grid)) {
        nonet_offer_key(out, &grid);
    }
}

bool nonet_read_libresudoku(const node *object, nonet_buffer *drafts) {
    const node *boards = nonet_child(object, "boards");
    const node *games = boards ? nonet_child(object, "savedgames") : NULL;
    if (!games || boards->count == 0 || !nonet_child(boards + 1, "initialboard")) {
        return false;
    }
    nonet_buffer index = {0};
    FOR_CHILDREN(game, games) {
        saved_game saved = {nonet_number_of(nonet_child(game, "uid")), game};
        buffer_add(&index, &saved, sizeof saved);
    }
    const saved_game *all = buffer_items(&index);
    FOR_CHILDREN(board, boards) {
        int uid = nonet_number_of(nonet_child(board, "uid"));
        const node *game = NULL;
        for (size_t i = 0; !game && i < index.size / sizeof *all; i++) {
            game = all[i].uid == uid ? all[i].game : NULL;
        }
        draft out = {.source = {board->source, board->source}};
        read_board(board, game, &out);
        nonet_push_draft(drafts, &out);
    }
    drafts->dropped += index.dropped;
    nonet_buffer_free(&index);
    return true;
}
