/* Solo's saved games: lines of KEY:LENGTH:VALUE. PARAMS and DESC are the two halves of a game id.
 * Each MOVE, SOLVE or RESTART makes a state, and those past STATEPOS have been undone. */
#include "text/formats/saved.h"

enum { KEY_WIDTH = 8 };

static bool is_entry(span line) {
    return length_of(line) > KEY_WIDTH + 1 && line.at[KEY_WIDTH] == ':' && is_letter(*line.at) &&
           is_digit(line.at[KEY_WIDTH + 1]) && occurrences(line, ':') > 1;
}

/* R places a digit and P turns a note on or off, each as column,row,digit from 0,0. M notes every
 * digit in every empty cell. S is the solution. */
static bool play_move(span move, draft *out) {
    char kind = move.at < move.end ? *move.at++ : '\0';
    for (int cell = 0; is_one_of(kind, "MS") && cell < CELLS; cell++) {
        int digit = kind == 'S' ? small_number(take_word(&move, ",")) : out->entries.cells[cell];
        if (digit < 0 || digit > 9) {
            return false;
        }
        out->entries.cells[cell] = out->givens.cells[cell] ? 0 : digit;
        out->notes.cells[cell] = digit || out->givens.cells[cell] ? 0 : ALL_DIGITS;
    }
    if (!is_one_of(kind, "RP")) {
        return is_one_of(kind, "MS");
    }
    int column = small_number(take_word(&move, ","));
    int row = small_number(take_word(&move, ","));
    int digit = small_number(take_word(&move, ","));
    if (column < 0 || column > 8 || row < 0 || row > 8 || digit < 0 || digit > 9) {
        return false;
    }
    int cell = row * 9 + column;
    if (kind == 'P' && digit) {
        out->notes.cells[cell] ^= digit_bit(digit);
    } else {
        out->entries.cells[cell] = digit;
        out->notes.cells[cell] = 0;
    }
    return true;
}

static void read_entries(span lines, draft *out) {
    span parameters = span_of("");
    int moves = -1;
    bool has_puzzle = false;
    while (lines.at < lines.end && is_readable(out)) {
        span value = take_line(&lines);
        span name = trimmed(take_word(&value, ":"));
        int length = small_number(take_word(&value, ":"));
        value.at += value.at < value.end;
        if (length != length_of(value)) {
            nonet_refuse_damaged(out, "Solo", "lengths");
        } else if (equals(name, "game") && !equals(value, "solo")) {
            nonet_fault(out, "this is a saved game of %q, which is no Sudoku", value);
        } else if (equals(name, "cparams") || (equals(name, "params") && !length_of(parameters))) {
            parameters = value;
        } else if (equals(name, "desc")) {
            has_puzzle = nonet_read_solo_game(parameters, value, out);
        } else if (equals(name, "statepos")) {
            moves = small_number(value) - 1;
        } else if (moves > 0 && equals(name, "restart")) {
            moves--;
            out->entries = (nonet_grid){0};
            out->notes = (nonet_candidates){0};
        } else if (moves > 0 && (equals(name, "move") || equals(name, "solve"))) {
            moves = play_move(value, out) ? moves - 1 : -1;
        }
    }
    if (is_readable(out) && (!has_puzzle || moves != 0)) {
        nonet_refuse_damaged(out, "Solo", has_puzzle ? "moves" : "puzzle");
    }
}

int nonet_read_solo_save(span lines, bool is_final, draft *out) {
    span last = {lines.end - 1, lines.end - 1};
    while (last.at > lines.at && last.at[-1] != '\n') {
        last.at--;
    }
    bool starts_next = last.at > lines.at && starts_with(last, "savefile:");
    if (is_entry(last) && !starts_next && !is_final) {
        return -1;
    }
    span rest = lines;
    const char *end = take_line(&rest).end;
    for (span line = span_of(""); !starts_with(line, "savefile:");) {
        end = rest.at;
        if (!is_entry(line = take_line(&rest))) {
            break;
        }
    }
    read_entries((span){lines.at, end}, out);
    return (int)(end - lines.at);
}
