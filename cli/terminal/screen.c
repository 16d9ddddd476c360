#include "terminal/screen.h"

#include "commands/watch.h"
#include "terminal/layout.h"

#include <curses.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    NARROW_CELL = 3, /* a digit between its marks */
    WIDE_CELL = 8,   /* room for candidates */
    LINES_AROUND_BOARD = 5,
    LINES_FOR_SPACING = 4,
};

const char *const counted_events[2][5] = {{"place", "reject", "remove"},
                                          {"force", "guess", "dead-end", "restore"}};

/* Each is also the number of its colour pair. */
typedef enum { LOOK_GIVEN = 1, LOOK_SOLVED, LOOK_EMPTY, LOOK_TRIED, LOOK_LAST, LOOK_CAUSE } look;

static const struct {
    const char *marks;
    short ink, ground;
    chtype weight;
} looks[] = {
    [LOOK_GIVEN] = {"  ", -1, -1, A_BOLD},
    [LOOK_SOLVED] = {"  ", COLOR_CYAN, -1, A_NORMAL},
    [LOOK_EMPTY] = {"  ", -1, -1, A_DIM},
    [LOOK_TRIED] = {"[]", COLOR_BLACK, COLOR_GREEN, A_NORMAL},
    [LOOK_LAST] = {"()", COLOR_WHITE, COLOR_BLUE, A_BOLD},
    [LOOK_CAUSE] = {"!!", COLOR_WHITE, COLOR_RED, A_BOLD},
};

void choose_colours(bool wanted) {
    if (wanted && has_colors() && start_color() == OK && use_default_colors() == OK) {
        for (look pair = LOOK_GIVEN; pair <= LOOK_CAUSE; pair++) {
            init_pair((short)pair, looks[pair].ink, looks[pair].ground);
        }
    }
}

/* Adds text at the cursor, and cuts it at the edge of the screen where ncurses would wrap it. */
static void put(chtype style, const char *words) {
    attrset(style);
    int room = COLS - 1 - getcurx(stdscr);
    if (room > 0) {
        addnstr(words, room);
    }
}

static void put_marked(look shown, const char *words) {
    char marked[32];
    snprintf(marked, sizeof marked, "%c%s%c", looks[shown].marks[0], words, looks[shown].marks[1]);
    put(looks[shown].weight | (COLOR_PAIRS ? COLOR_PAIR(shown) : 0), marked);
}

static void put_number(chtype style, uint64_t number) {
    char group[8];
    if (number >= 1000) {
        put_number(style, number / 1000);
    }
    snprintf(group, sizeof group, number >= 1000 ? ",%03d" : "%d", (int)(number % 1000));
    put(style, group);
}

static const char *text_in(const scene *shown, const char *name) {
    return nonet_member(shown->now, name)->text;
}

/* Whether the cell is one of a rule that rejects the digit, when no one cell is to blame. */
static bool is_in_broken_rule(const scene *shown, int cell) {
    if (!*text_in(shown, "rule") || *text_in(shown, "clash")) {
        return false;
    }
    const nonet_value *rule =
        &nonet_member(shown->geometry, "rules")->items[number_in(shown->now, "rule")];
    const nonet_value *cells = nonet_member(rule, "cells");
    bool has_cell = false;
    for (size_t i = 0; i < cells->count; i++) {
        has_cell |= (int)cells->items[i].number == cell;
    }
    return has_cell;
}

static look look_of(const scene *shown, int cell) {
    const char *name = nonet_member(shown->geometry, "cells")->items[cell].text;
    if (strcmp(name, text_in(shown, "cell")) == 0) {
        return strcmp(text_in(shown, "event"), "dead-end") == 0 ? LOOK_CAUSE : LOOK_TRIED;
    }
    if (strcmp(name, text_in(shown, "clash")) == 0 ||
        strcmp(name, text_in(shown, "dead_end")) == 0 || is_in_broken_rule(shown, cell)) {
        return LOOK_CAUSE;
    }
    if (strcmp(name, text_in(shown, "last_placed")) == 0 && !number_in(shown->now, "finished")) {
        return LOOK_LAST;
    }
    if (text_in(shown, "puzzle")[cell] != '.') {
        return LOOK_GIVEN;
    }
    return text_in(shown, "grid")[cell] != '.' ? LOOK_SOLVED : LOOK_EMPTY;
}

/* A digit, or a dot followed by as many candidates as fit. */
static void spell_cell(const scene *shown, int cell, look as, int room, char words[WIDE_CELL]) {
    bool rejected = as == LOOK_TRIED && strcmp(text_in(shown, "event"), "reject") == 0;
    int symbol = rejected ? SYMBOLS[number_in(shown->now, "digit")] : text_in(shown, "grid")[cell];
    const char *candidates =
        symbol == '.' && room > 1 ? nonet_member(shown->now, "candidates")->items[cell].text : "";
    if (snprintf(words, room + 1, "%c%s", symbol, candidates) > room) {
        words[room - 1] = '+';
    }
}

static void draw_board(const scene *shown, const layout *board) {
    draw_borders(board);
    for (int cell = 0; cell < board->size * board->size; cell++) {
        look as = look_of(shown, cell);
        char words[WIDE_CELL];
        spell_cell(shown, cell, as, board->cell_width - 2, words);
        int indent = (board->cell_width - 2 - (int)strlen(words)) / 2;
        move(line_of_row(board, cell / board->size),
             start_of_column(board, cell % board->size) + indent);
        put_marked(as, words);
    }
}

static void draw_heading(nonet_method method, double speed, bool paused) {
    put(A_BOLD, method_names[method]);
    put(A_NORMAL, "   ");
    if (isinf(speed)) {
        put(A_NORMAL, "full speed");
    } else {
        char few[16];
        snprintf(few, sizeof few, "%.3g", speed);
        speed < 1000 ? put(A_NORMAL, few) : put_number(A_NORMAL, (uint64_t)speed);
        put(A_NORMAL, speed == 1 ? " event a second" : " events a second");
    }
    if (paused) {
        put(A_NORMAL, "   ");
        put(A_REVERSE, " paused ");
    }
}

static void put_counter(const char *name, uint64_t count) {
    put(A_NORMAL, name);
    put(A_NORMAL, " ");
    put_number(A_BOLD, count);
    put(A_NORMAL, "   ");
}

static void draw_counters(const scene *shown) {
    for (const char *const *kind = counted_events[shown->method]; *kind; kind++) {
        put_counter(*kind, number_in(nonet_member(shown->now, "counts"), *kind));
    }
}

/* The open guesses of propagate, without the oldest ones if the line is too short. */
static void draw_depth(const scene *shown) {
    const nonet_value *guesses = nonet_member(shown->now, "guesses");
    const nonet_value *filled = nonet_member(nonet_member(shown->now, "chart"), "filled");
    put_counter("filled", (uint64_t)filled->items[filled->count - 1].number);
    put_counter("depth", guesses->count);
    if (shown->method == NONET_METHOD_BACKTRACK) {
        return;
    }
    const char *longest = number_in(shown->geometry, "size") > 9 ? "r10c10=1 " : "r1c1=1 ";
    int room = (COLS - getcurx(stdscr) - (int)sizeof "... ") / (int)strlen(longest);
    int first = (int)guesses->count > room ? (int)guesses->count - room : 0;
    put(A_NORMAL, first > 0 ? "... " : "");
    for (size_t i = first; i < guesses->count; i++) {
        char guess[16];
        snprintf(guess, sizeof guess, "%s=%c ", nonet_member(&guesses->items[i], "cell")->text,
                 SYMBOLS[number_in(&guesses->items[i], "digit")]);
        put(A_NORMAL, guess);
    }
}

static void draw_legend(nonet_method method) {
    put_marked(LOOK_TRIED, "tried");
    put(A_NORMAL, " ");
    put_marked(LOOK_LAST, "last placed");
    put(A_NORMAL, " ");
    put_marked(LOOK_CAUSE, method == NONET_METHOD_BACKTRACK ? "cause" : "dead end");
    if (method == NONET_METHOD_PROPAGATE) {
        put_marked(LOOK_EMPTY, ".123 candidates");
    }
}

static void draw_keys(bool paused) {
    const char *const keys[][2] = {
        {"q", " quit   "},   {"space", paused ? " play    " : " pause   "},
        {".", " step   "},   {"+", " faster   "},
        {"-", " slower   "}, {"n", " next puzzle"}};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        put(A_BOLD, keys[i][0]);
        put(A_DIM, keys[i][1]);
    }
}

/* The most telling layout that fits the window: regions and cages matter more than candidates. */
static bool choose_layout(const scene *shown, layout *board) {
    for (int choice = 0; choice < 4; choice++) {
        bool is_wide = choice % 2 == 0 && shown->method == NONET_METHOD_PROPAGATE;
        *board = layout_for(shown->geometry, is_wide ? WIDE_CELL : NARROW_CELL, choice < 2);
        if (LINES >= line_of_row(board, board->size) + LINES_AROUND_BOARD &&
            COLS > start_of_column(board, board->size)) {
            return true;
        }
    }
    return false;
}

void draw_screen(const scene *shown, double speed, bool paused) {
    erase();
    layout board;
    if (!choose_layout(shown, &board)) {
        attrset(A_NORMAL);
        mvprintw(0, 0, "The window is too small: %d by %d are needed. q quits.",
                 start_of_column(&board, board.size) + 1,
                 line_of_row(&board, board.size) + LINES_AROUND_BOARD);
        refresh();
        return;
    }
    const int left = board.left;
    int gap = LINES >= line_of_row(&board, board.size) + LINES_AROUND_BOARD + LINES_FOR_SPACING;
    move(gap, left);
    draw_heading(shown->method, speed, paused);
    board.top = gap + 1;
    draw_board(shown, &board);
    int y = line_of_row(&board, board.size);
    if (gap) {
        move(y, left);
        draw_legend(shown->method);
        y += 2;
    }
    move(y++, left);
    put(A_NORMAL, text_in(shown, "text"));
    move(y++, left);
    draw_counters(shown);
    move(y++, left);
    draw_depth(shown);
    move(y + gap, left);
    draw_keys(paused);
    refresh();
}
