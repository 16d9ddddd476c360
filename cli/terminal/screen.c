#include "terminal/screen.h"

#include "commands/watch.h"

#include <curses.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    BOARD_HEIGHT = 13,
    NARROW_CELL = 3, /* a digit between its marks */
    WIDE_CELL = 8,   /* room for candidates */
    LINES_AROUND_BOARD = 5,
    LINES_FOR_SPACING = 4,
};

const uint8_t counted_events[2][5] = {
    {NONET_EVENT_PLACE, NONET_EVENT_REJECT, NONET_EVENT_REMOVE},
    {NONET_EVENT_FORCE, NONET_EVENT_GUESS, NONET_EVENT_DEAD_END, NONET_EVENT_RESTORE}};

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

static int board_width(int cell_width) {
    return 9 * cell_width + 4;
}

static void draw_rules(int top, int left, int cell_width) {
    const chtype joints[3][3] = {{ACS_ULCORNER, ACS_TTEE, ACS_URCORNER},
                                 {ACS_LTEE, ACS_PLUS, ACS_RTEE},
                                 {ACS_LLCORNER, ACS_BTEE, ACS_LRCORNER}};
    int box_width = 3 * cell_width + 1;
    attrset(A_NORMAL);
    for (int rule = 0; rule < 4; rule++) {
        mvhline(top + 4 * rule, left, ACS_HLINE, board_width(cell_width));
        mvvline(top, left + box_width * rule, ACS_VLINE, BOARD_HEIGHT);
    }
    for (int across = 0; across < 4; across++) {
        for (int down = 0; down < 4; down++) {
            mvaddch(top + 4 * down, left + box_width * across,
                    joints[(down + 1) / 2][(across + 1) / 2]);
        }
    }
}

static look look_of(const nonet_scene *scene, int cell) {
    if (cell == scene->event.cell) {
        return scene->event.kind == NONET_EVENT_DEAD_END ? LOOK_CAUSE : LOOK_TRIED;
    }
    if (cell == scene->event.cause) {
        return LOOK_CAUSE;
    }
    if (cell == scene->last_placed && !scene->finished) {
        return LOOK_LAST;
    }
    if (scene->givens.cells[cell]) {
        return LOOK_GIVEN;
    }
    return scene->board.cells[cell] ? LOOK_SOLVED : LOOK_EMPTY;
}

/* A digit, or a dot followed by as many candidates as fit. */
static void spell_cell(const nonet_scene *scene, int cell, int room, char words[WIDE_CELL]) {
    bool rejected = cell == scene->event.cell && scene->event.kind == NONET_EVENT_REJECT;
    int digit = rejected ? scene->event.digit : scene->board.cells[cell];
    int length = 0;
    words[length++] = ".123456789"[digit];
    for (int candidate = 0; !digit && room > 1 && candidate < 9; candidate++) {
        if (scene->candidates.cells[cell] >> candidate & 1) {
            bool fits = length < room;
            length += fits;
            words[length - 1] = fits ? (char)('1' + candidate) : '+';
        }
    }
    words[length] = '\0';
}

static void draw_board(const nonet_scene *scene, int top, int left, int cell_width) {
    draw_rules(top, left, cell_width);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int row = cell / 9;
        int column = cell % 9;
        char words[WIDE_CELL];
        spell_cell(scene, cell, cell_width - 2, words);
        int indent = (cell_width - 2 - (int)strlen(words)) / 2;
        move(top + 1 + row + row / 3, left + 1 + column * cell_width + column / 3 + indent);
        put_marked(look_of(scene, cell), words);
    }
}

static void draw_heading(const nonet_scene *scene, double speed, bool paused) {
    put(A_BOLD, method_names[scene->method]);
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

static void draw_counters(const nonet_scene *scene) {
    for (const uint8_t *kind = counted_events[scene->method]; *kind; kind++) {
        put_counter(event_names[*kind], scene->counts[*kind]);
    }
}

/* The open guesses of propagate, without the oldest ones if the line is too short. */
static void draw_depth(const nonet_scene *scene) {
    put_counter("filled", scene->filled);
    put_counter("depth", scene->depth);
    if (scene->method == NONET_METHOD_BACKTRACK) {
        return;
    }
    int room = (COLS - getcurx(stdscr) - (int)sizeof "... ") / (int)strlen("r1c1=1 ");
    int first = scene->depth > room ? scene->depth - room : 0;
    put(A_NORMAL, first > 0 ? "... " : "");
    for (int i = first; i < scene->depth; i++) {
        char guess[16];
        snprintf(guess, sizeof guess, "%s=%d ", nonet_cell_name(scene->guesses[i].cell),
                 scene->guesses[i].digit);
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

void draw_screen(const nonet_scene *scene, double speed, bool paused) {
    const int left = 1;
    erase();
    if (LINES < BOARD_HEIGHT + LINES_AROUND_BOARD || COLS <= left + board_width(NARROW_CELL)) {
        attrset(A_NORMAL);
        mvaddstr(0, 0, "The window is too small; q quits.");
        refresh();
        return;
    }
    int gap = LINES >= BOARD_HEIGHT + LINES_AROUND_BOARD + LINES_FOR_SPACING;
    bool wide = scene->method == NONET_METHOD_PROPAGATE && COLS > left + board_width(WIDE_CELL);

    int y = gap;
    move(y++, left);
    draw_heading(scene, speed, paused);
    draw_board(scene, y, left, wide ? WIDE_CELL : NARROW_CELL);
    y += BOARD_HEIGHT;
    if (gap) {
        move(y, left);
        draw_legend(scene->method);
        y += 2;
    }
    move(y++, left);
    put(A_NORMAL, scene->sentence);
    move(y++, left);
    draw_counters(scene);
    move(y++, left);
    draw_depth(scene);
    move(y + gap, left);
    draw_keys(paused);
    refresh();
}
