#include "commands/commands.h"
#include "commands/reasoning.h"
#include "shared/format.h"
#include "shared/input.h"
#include "shared/timeout.h"

#include <inttypes.h>

typedef struct {
    bool has_position, has_marks;
    nonet_grid entries;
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
    settings->entries = record->givens;
    if (record->candidates) {
        settings->has_marks = true;
        settings->marks = *record->candidates;
    }
    if (input_next(in, INPUT_WAIT, &record) == INPUT_RECORD) {
        fail("--position: %s holds more than one grid", input_name(in));
    }
    input_close(in);
}

static void answer_with_hint(const question *asked) {
    const hint_settings *settings = asked->settings;
    nonet_position position = position_of(asked->record);
    if (settings->has_position) {
        nonet_position_set_progress(&position, &settings->entries,
                                    settings->has_marks ? &settings->marks : NULL);
    }
    time_limit timer;
    nonet_logic_options options = {.size = sizeof options,
                                   .stop = start_time_limit(&timer, asked->arguments->timeout)};
    const nonet_hint *hint = NULL;
    nonet_status status = nonet_find_hint_at(asked->workspace, &position, &options, &hint);
    report_status(asked, status);
    if (asked->arguments->format == FORMAT_JSON) {
        nonet_json_hint(asked->out, asked->subject, status, hint);
        text_add(asked->out, "\n");
        return;
    }
    nonet_buffer words = {0};
    if (hint && hint->mistake_count) {
        text_printf(&words, "%s\n", hint->text);
    } else if (hint && hint->step_count == 0) {
        text_add(&words, "The puzzle is solved.\n");
    }
    for (size_t i = 0; hint && i < hint->step_count; i++) {
        add_step_words(&words, hint->steps[i], i + 1, is_board_format(asked->arguments->format));
    }
    /* The player's digits go on top, so that a given which was changed shows as it was typed. */
    nonet_grid shown;
    nonet_position_grid(&(nonet_position){.givens = position.entries, .entries = position.givens},
                        &shown);
    add_worded_answer(asked, settings->has_position ? &shown : NULL, status, &words);
}

static int run_hint(int argc, char **argv) {
    hint_settings settings = {0};
    const char *position = NULL;
    const option options[] = {
        {"position", 0, "GRID", "your digits or pencil marks so far, typed or in a file",
         .string = &position},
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
    .takes = TAKES_USUAL | TAKES_TIMEOUT,
    .run = run_hint,
};
