/* nonet-watch: plays a search on the terminal in time with the clock, and obeys the keys. */
#include "commands/watch.h"
#include "system/machine.h"
#include "system/progress.h"
#include "terminal/screen.h"

#include <curses.h>
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const double FRAME_SECONDS = 1.0 / 30;
static const double LAST_FRAME_SECONDS = 1.5;
enum { IDLE_MILLISECONDS = 200 };

typedef enum { ACTION_STAY, ACTION_NEXT, ACTION_QUIT } key_action;

typedef struct {
    const nonet_sudoku *sudoku;
    nonet_request *scenes, *geometry;
    scene shown;
} search;

/* These outlast a puzzle. */
static struct {
    FILE *keyboard;
    double speed;
    bool paused;
} player;

static const int fatal_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGALRM,
                                    SIGPIPE, SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM};
enum { FATAL_SIGNALS = sizeof fatal_signals / sizeof *fatal_signals };
static volatile sig_atomic_t pending_signal;

static void on_signal(int number) {
    pending_signal = number;
}

/* A signal waits until the terminal has been handed back. */
static void defer_signals(struct sigaction before[FATAL_SIGNALS]) {
    for (int i = 0; i < FATAL_SIGNALS; i++) {
        sigaction(fatal_signals[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN) {
            sigaction(fatal_signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
        }
    }
}

static void restore_signals(const struct sigaction before[FATAL_SIGNALS]) {
    for (int i = 0; i < FATAL_SIGNALS; i++) {
        sigaction(fatal_signals[i], &before[i], NULL);
    }
    if (pending_signal) {
        raise(pending_signal);
    }
}

static void start_curses(bool colour) {
    /* Standard input may be bringing the puzzles. */
    const char *terminal = ttyname(STDOUT_FILENO);
    player.keyboard = fopen("/dev/tty", "r");
    if (!player.keyboard && terminal) {
        player.keyboard = fopen(terminal, "r");
    }
    if (!player.keyboard || !newterm(NULL, stdout, player.keyboard) || !tigetstr("cup")) {
        endwin();
        fail("this terminal cannot show the animation; --format line lists the events");
    }
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(50);
    curs_set(0);
    choose_colours(colour);
}

/* The keys move between these speeds, and past the last there is no throttle. */
static double next_speed(double speed, bool faster) {
    static const double speeds[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 1e4, 1e5, 1e6, 1e7};
    double below = speed < 1 ? speed : 1;
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        if (faster && speeds[i] > speed) {
            return speeds[i];
        }
        below = speeds[i] < speed ? speeds[i] : below;
    }
    return faster ? INFINITY : below;
}

static bool frame_is_over(void *deadline) {
    return seconds_now() > *(double *)deadline;
}

/* Makes so many more events, for one frame at most. False if the givens allow no search. */
static bool advance(search *watch, uint64_t events) {
    char goal[24];
    snprintf(goal, sizeof goal, "%" PRIu64, number_in(watch->shown.now, "events") + events);
    nonet_request_set(watch->scenes, "events", goal);
    nonet_stop stop = {frame_is_over, &(double){seconds_now() + FRAME_SECONDS}};
    const nonet_result *result = nonet_ask(watch->scenes, watch->sudoku, &stop);
    watch->shown.now =
        allocated(result->status == NONET_NO_MEMORY ? NULL : (void *)nonet_result_data(result));
    return !result->error;
}

static key_action handle_key(int key, search *watch) {
    switch (key) {
    case ' ':
    case 'p':
        player.paused = !player.paused;
        break;
    case '.':
    case 's':
    case KEY_RIGHT:
        player.paused = true;
        advance(watch, 1);
        break;
    case '+':
    case '=':
    case KEY_UP:
        player.speed = next_speed(player.speed, true);
        break;
    case '-':
    case '_':
    case KEY_DOWN:
        player.speed = next_speed(player.speed, false);
        break;
    case '\f':
        clearok(curscr, TRUE);
        break;
    case 'n':
        return ACTION_NEXT;
    case 'q':
    case 'Q':
    case '\033':
        return ACTION_QUIT;
    default:
        break;
    }
    return pending_signal || !isatty(fileno(player.keyboard)) ? ACTION_QUIT : ACTION_STAY;
}

/* Makes the events that are due, for one frame at most. Returns the part of an event still owed. */
static double catch_up(search *watch, double due) {
    const double most = 1e12;
    uint64_t events = (uint64_t)(due < most ? due : most);
    if (events > 0) {
        advance(watch, events);
    }
    return due < most ? due - (double)events : 0;
}

static key_action play(search *watch) {
    double due = 0;
    double seconds_at_end = 0;
    double last_frame = seconds_now();
    while (seconds_at_end < LAST_FRAME_SECONDS) {
        bool finished = number_in(watch->shown.now, "finished");
        draw_screen(&watch->shown, player.speed, player.paused);

        int wait = (int)(1000 * (last_frame + FRAME_SECONDS - seconds_now()));
        timeout(player.paused ? IDLE_MILLISECONDS : wait * (wait > 0));
        key_action action = handle_key(getch(), watch);
        if (action != ACTION_STAY) {
            return action;
        }

        /* Time spent suspended is not made up for. */
        double now = seconds_now();
        double elapsed = now - last_frame < 1 ? now - last_frame : FRAME_SECONDS;
        last_frame = now;
        if (!player.paused && finished) {
            seconds_at_end += elapsed;
        } else if (!player.paused && elapsed > 0) {
            due = catch_up(watch, due + elapsed * player.speed);
        }
    }
    return ACTION_NEXT;
}

static void animate(const question *asked, search *watch) {
    struct sigaction before[FATAL_SIGNALS];
    progress_stop();
    defer_signals(before);
    if (!player.keyboard) {
        start_curses(asked->arguments->has_colour);
    }
    if (play(watch) == ACTION_QUIT) {
        reply_ends_run(asked->reply);
    }
    flushinp();
    endwin();
    fflush(stdout);
    restore_signals(before);
}

/* The board stays on the screen as far as the search got, with its counters. */
static void add_scene(const question *asked, const scene *shown) {
    uint8_t board[NONET_MAX_CELLS];
    const char *grid = nonet_member(shown->now, "grid")->text;
    for (int cell = 0; grid[cell]; cell++) {
        board[cell] = (uint8_t)(strchr(SYMBOLS, grid[cell]) - SYMBOLS);
    }
    add_rows(asked->out, asked->arguments, asked->result->sudoku, board);
    text_printf(asked->out, "# %s",
                number_in(shown->now, "finished") ? nonet_member(shown->now, "event")->text
                                                  : "stopped");
    for (const char *const *kind = counted_events[shown->method]; *kind; kind++) {
        text_printf(asked->out, ", %s %" PRIu64, *kind,
                    number_in(nonet_member(shown->now, "counts"), *kind));
    }
    text_add(asked->out, "\n");
}

static void watch_puzzle(const question *asked) {
    const watch_request *request = asked->settings;
    if (asked->result->status == NONET_MULTIPLE) {
        note_puzzle(asked, "the puzzle has several solutions; the search ends at its first");
    }
    search watch = {asked->result->sudoku,
                    allocated(nonet_request_create()),
                    allocated(nonet_request_create()),
                    {.method = request->method}};
    nonet_request_start(watch.geometry, "geometry");
    watch.shown.geometry =
        allocated((void *)nonet_result_data(nonet_ask(watch.geometry, watch.sudoku, NULL)));
    nonet_request_start(watch.scenes, "scene");
    nonet_request_set(watch.scenes, "method", method_names[request->method]);
    if (advance(&watch, 0)) {
        animate(asked, &watch);
        add_scene(asked, &watch.shown);
    } else {
        add_rows(asked->out, asked->arguments, watch.sudoku,
                 nonet_sudoku_view(watch.sudoku).givens);
        add_unusual_status(asked);
    }
    nonet_request_free(watch.scenes);
    nonet_request_free(watch.geometry);
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "");
    watch_request request = parse_watch_request(argc, argv);
    arguments parsed = request.arguments;
    parsed.threads = 1;
    player.speed = request.speed;
    job work = {.verb = "solve",
                .forms = {.board = watch_puzzle},
                .settings = &request,
                .largest_chunk = 1};
    return answer_all(&work, &parsed);
}
