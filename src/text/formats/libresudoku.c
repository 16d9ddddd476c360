/* LibreSudoku's backups: `boards`, and `savedGames` with the `uid` of their boards. A game's notes
 * are row,column,digit; triples, with rows and columns from 0 and a letter for 10 and more. A
 * killer's cages are JSON within a string. */
#include "rules/classic.h"
#include "text/formats/import.h"

typedef struct saved_game {
    int uid;
    const node *game;
} saved_game;

static int take_number(span *triple) {
    span word = take_word(triple, ",");
    return length_of(word) == 1 ? base36(*word.at) : -1;
}

static bool read_notes(span text, int size, digit_set *notes) {
    for (span triple; length_of(triple = take_word(&text, ";")) > 0;) {
        int row = take_number(&triple);
        int column = take_number(&triple);
        int digit = take_number(&triple);
        if (row < 0 || row >= size || column < 0 || column >= size || digit < 1 || digit > size) {
            return false;
        }
        notes[row * size + column] |= digit_bit(digit);
    }
    return true;
}

bool nonet_read_triples(span text, nonet_candidates *notes) {
    digit_set sets[CELLS] = {0};
    bool is_read = read_notes(text, 9, sets);
    *notes = classic_sets(sets);
    return is_read;
}

static void read_cages(importer *self, span text) {
    tree json = {0};
    const node *cages = nonet_parse_json(&json, text) == PARSED ? root_of(&json) : NULL;
    if (!is_kind(cages, NODE_LIST) || cages->count == 0) {
        nonet_import_fault(self,
                           "this LibreSudoku board is of the variant killer, but lacks its cages");
    }
    FOR_CHILDREN(cage, cages) {
        const node *cells = nonet_child(cage, "cells");
        FOR_CHILDREN(cell, cells) {
            nonet_import_cell(self, nonet_number_of(nonet_child(cell, "row")),
                              nonet_number_of(nonet_child(cell, "col")));
        }
        nonet_import_valued(self, RULE_CAGE, nonet_child(cage, "sum"));
    }
    nonet_free_tree(&json);
}

static void read_board(const node *board, const node *game, draft *out) {
    const node *givens = nonet_child(board, "initialboard");
    span type = nonet_text_of(nonet_child(board, "type"));
    span cages = nonet_text_of(nonet_child(board, "killercages"));
    importer self;
    if (!nonet_start_import(&self, out, "LibreSudoku",
                            nonet_size_for(length_of(nonet_text_of(givens))))) {
        return;
    }
    nonet_refuse_other_keys(board, "uid initialboard solvedboard type folderid killercages ", out);
    if (starts_with(type, "killer") || length_of(cages) > 0) {
        read_cages(&self, cages);
    } else if (length_of(type) > 0 && !starts_with(type, "default")) {
        nonet_refuse_rule(out, type);
    }
    if (!nonet_read_digits(nonet_text_of(givens), &self.sudoku, self.sudoku.givens)) {
        nonet_import_damaged(&self, "board");
    }
    if (game &&
        (!nonet_read_digits(nonet_text_of(nonet_child(game, "currentboard")), &self.sudoku,
                            self.sudoku.entries) ||
         !read_notes(nonet_text_of(nonet_child(game, "notes")), self.size, self.sudoku.notes))) {
        nonet_import_damaged(&self, "saved game");
    }
    nonet_import_solution(&self, nonet_child(board, "solvedboard"));
    nonet_end_import(&self);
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
