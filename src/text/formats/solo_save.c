/* Solo's saved games: lines of KEY:LENGTH:VALUE. PARAMS and DESC are the two halves of a game id.
 * Each MOVE, SOLVE or RESTART makes a state, and those past STATEPOS have been undone. */
#include "text/formats/solo.h"

enum { KEY_WIDTH = 8 };

static bool is_entry(span line) {
    return length_of(line) > KEY_WIDTH + 1 && line.at[KEY_WIDTH] == ':' && is_letter(*line.at) &&
           is_digit(line.at[KEY_WIDTH + 1]) && occurrences(line, ':') > 1;
}

/* Returns the key, and leaves the value in `entry`. */
static span take_key(span *entry, draft *out) {
    span name = trimmed(take_word(entry, ":"));
    int length = small_number(take_word(entry, ":"));
    entry->at += entry->at < entry->end;
    if (length != length_of(*entry)) {
        nonet_refuse_damaged(out, "Solo", "lengths");
    }
    return name;
}

/* Empty if there is none. */
static span value_of(span lines, const char *wanted, draft *out) {
    while (lines.at < lines.end) {
        span value = take_line(&lines);
        if (equals(take_key(&value, out), wanted)) {
            return value;
        }
    }
    return lines;
}

/* R places a digit and P turns a note on or off, each as column,row,digit from 0,0. M notes every
 * digit in every empty cell. S is the solution. */
static bool play_move(nonet_sudoku *game, span move) {
    char kind = move.at < move.end ? *move.at++ : '\0';
    for (int cell = 0; is_one_of(kind, "MS") && cell < game->cell_count; cell++) {
        int digit = kind == 'S' ? small_number(take_word(&move, ",")) : game->entries[cell];
        if (digit < 0 || digit > game->size) {
            return false;
        }
        game->entries[cell] = digit;
        game->notes[cell] = digit || game->givens[cell] ? 0 : all_digits_of(game);
    }
    if (!is_one_of(kind, "RP")) {
        return is_one_of(kind, "MS");
    }
    int column = small_number(take_word(&move, ","));
    int row = small_number(take_word(&move, ","));
    int digit = small_number(take_word(&move, ","));
    if (column < 0 || column >= game->size || row < 0 || row >= game->size || digit < 0 ||
        digit > game->size) {
        return false;
    }
    int cell = row * game->size + column;
    if (kind == 'P' && digit) {
        game->notes[cell] ^= digit_bit(digit);
    } else {
        game->entries[cell] = digit;
        game->notes[cell] = 0;
    }
    return true;
}

static void read_entries(span lines, draft *out) {
    span game = value_of(lines, "game", out);
    span current = value_of(lines, "cparams", out);
    span parameters = length_of(current) > 0 ? current : value_of(lines, "params", out);
    if (!equals(game, "solo")) {
        nonet_fault(out, "this is a saved game of %q, which is no Sudoku", game);
    }
    importer self;
    if (!is_readable(out) ||
        !nonet_start_solo(&self, parameters, value_of(lines, "desc", out), out)) {
        return;
    }
    int moves = small_number(value_of(lines, "statepos", out)) - 1;
    while (lines.at < lines.end && moves > 0) {
        span value = take_line(&lines);
        span name = take_key(&value, out);
        if (equals(name, "restart")) {
            moves--;
            memset(self.sudoku.entries, 0, sizeof self.sudoku.entries);
            memset(self.sudoku.notes, 0, sizeof self.sudoku.notes);
        } else if (equals(name, "move") || equals(name, "solve")) {
            moves = play_move(&self.sudoku, value) ? moves - 1 : -1;
        }
    }
    if (moves != 0) {
        nonet_import_damaged(&self, "moves");
    }
    nonet_end_import(&self);
}

int nonet_read_solo_save(span lines, bool is_final, draft *out) {
    span last = last_line(lines);
    bool starts_next = last.at > lines.at && starts_with(last, "savefile:");
    if (is_entry(last) && !starts_next && !is_final) {
        return -1;
    }
    span rest = lines;
    take_line(&rest);
    const char *end = rest.at;
    for (span line; is_entry(line = take_line(&rest)) && !starts_with(line, "savefile:");) {
        end = rest.at;
    }
    read_entries((span){lines.at, end}, out);
    return (int)(end - lines.at);
}
