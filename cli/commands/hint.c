#include "commands/commands.h"
#include "commands/reasoning.h"
#include "shared/format.h"
#include "shared/input.h"

#include <inttypes.h>

typedef struct {
    double seconds;
    bool has_position, has_marks;
    nonet_grid position;
    nonet_candidates marks;
} hint_settings;

static void read_position(const char *name, hint_settings *settings) {
    char *names[] = {(char *)name};
    input *in = input_open(names, 1);
    const nonet_record *record = NULL;
    if (input_next(in, INPUT_WAIT, &record) != INPUT_RECORD) {
        fail("--position: %s: %s", input_name(in), input_failure(in));
    }
    if (record->fault) {
        fail("--position: %s:%" PRIu64 ": %s", input_name(in), record->line, record->fault);
    }
    settings->has_position = true;
    settings->position = record->givens;
    if (record->candidates) {
        settings->has_marks = true;
        settings->marks = *record->candidates;
    }
    if (input_next(in, INPUT_WAIT, &record) == INPUT_RECORD) {
        fail("--position: %s holds more than one grid", input_name(in));
    }
    input_close(in);
}

static nonet_status find_hint(const question *asked, const nonet_hint **hint) {
    const hint_settings *settings = asked->settings;
    const nonet_candidates *limits = asked->candidates;
    const nonet_candidates *marks = settings->has_marks ? &settings->marks : NULL;
    if (has_dead_cell(asked)) {
        return NONET_UNSOLVABLE;
    }
    /* Marks that the puzzle can do without are the player's own, and may hold mistakes. */
    if (limits && !marks && nonet_solve(asked->givens, NULL) == NONET_UNIQUE) {
        marks = limits;
        limits = NULL;
    }
    patience timer;
    return nonet_find_hint_within(asked->workspace, asked->givens, limits,
                                  settings->has_position ? &settings->position : NULL, marks,
                                  start_patience(&timer, asked, settings->seconds), hint);
}

static void add_json(const question *asked, nonet_status status, const nonet_hint *hint) {
    text *out = asked->out;
    add_json_puzzle(out, asked->givens);
    text_printf(out, ",\"status\":\"%s\"", report_status(asked, status));
    const nonet_hint nothing = {.text = ""};
    hint = hint ? hint : &nothing;
    size_t length = 0;
    nonet_write_hint(hint, NULL, 0, &length);
    char *members = text_extend(out, length);
    nonet_write_hint(hint, members, length, &length);
    members[0] = ','; /* in place of the brace, as the object is already open */
    text_add(out, "\n");
}

static void answer_with_hint(const question *asked) {
    const hint_settings *settings = asked->settings;
    const nonet_hint *hint = NULL;
    nonet_status status = find_hint(asked, &hint);
    if (asked->arguments->format == FORMAT_JSON) {
        add_json(asked, status, hint);
        return;
    }
    text words = {0};
    if (hint && hint->mistake_count) {
        text_printf(&words, "%s\n", hint->text);
    } else if (hint && hint->step_count == 0) {
        text_add(&words, "The puzzle is solved.\n");
    }
    for (size_t i = 0; hint && i < hint->step_count; i++) {
        add_step_words(&words, hint->steps[i], i + 1, is_board_format(asked->arguments->format));
    }
    nonet_grid shown = settings->position;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        shown.cells[cell] = shown.cells[cell] ? shown.cells[cell] : asked->givens->cells[cell];
    }
    add_worded_answer(asked, settings->has_position ? &shown : asked->givens, status, &words);
}

static int run_hint(int argc, char **argv) {
    hint_settings settings = {0};
    const char *position = NULL;
    const option options[] = {
        {"position", 0, "GRID", "your digits or pencil marks so far, typed or in a file",
         .string = &position},
        timeout_option(&settings.seconds),
        {0},
    };
    arguments parsed = parse_arguments(&hint_command, options, argc, argv);
    if (position) {
        read_position(position, &settings);
    }
    job work = {.settings = &settings,
                .csv_header = "puzzle,status,hint",
                .create_workspace = create_logic,
                .free_workspace = free_logic,
                .answer = answer_with_hint};
    return answer_all(&work, &parsed);
}

const command hint_command = {
    .name = "hint",
    .summary = "give the reason for the next digit",
    .description =
        "Point out any wrong digit in the position, and any pencil marks that have lost\n"
        "the right digit. If there are none, give the steps that the next digit needs.\n"
        "The position may be digits, with or without the givens, or a pencil-mark grid.\n",
    .examples = "  nonet hint puzzle.txt\n"
                "  nonet hint --position so-far.txt puzzle.txt\n",
    .takes = TAKES_ALL,
    .run = run_hint,
};
