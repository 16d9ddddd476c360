#include "commands/commands.h"
#include "commands/position.h"
#include "commands/reasoning.h"
#include "output/output.h"
#include "pipeline/format.h"
#include "system/timeout.h"

typedef struct {
    typed_position position;
    uint64_t step; /* the only one to show, from 1; or 0 */
    bool nudge;
    bool is_interactive; /* a person is reading, so a long hint stops after its first step */
} hint_settings;

/* A pattern and the single that it leaves are read together. */
enum { STEPS_OF_SHORT_HINT = 2 };

static void add_hint_step(nonet_buffer *words, const question *asked, const nonet_hint *hint,
                          size_t number, bool is_alone) {
    const hint_settings *settings = asked->settings;
    const nonet_step *step = hint->steps[number - 1];
    if (settings->nudge) {
        text_printf(words, "%s\n", step->look);
        return;
    }
    /* A single needs no candidates, unless it follows from steps that are not in view. */
    add_step(words, asked->arguments->format, step, number,
             step->family != NONET_FAMILY_SINGLE || (is_alone && number > 1));
}

static void add_steps(nonet_buffer *words, const question *asked, const nonet_hint *hint) {
    const hint_settings *settings = asked->settings;
    size_t count = hint->step_count;
    if (settings->step > count) {
        text_printf(words, "This hint ends at step %zu.\n", count);
    } else if (settings->step || settings->nudge ||
               (settings->is_interactive && count > STEPS_OF_SHORT_HINT)) {
        size_t number = settings->step ? (size_t)settings->step : 1;
        add_hint_step(words, asked, hint, number, true);
        if (number < count && !settings->nudge) {
            text_printf(words, "Step %zu of %zu. Add --step %zu for the next, or --all for all.\n",
                        number, count, number + 1);
        }
    } else {
        for (size_t number = 1; number <= count; number++) {
            add_hint_step(words, asked, hint, number, false);
        }
    }
}

static void answer_with_hint(const question *asked) {
    const hint_settings *settings = asked->settings;
    nonet_position position = starting_position(&settings->position, asked->record);
    time_limit timer;
    nonet_logic_options options = {.size = sizeof options,
                                   .stop = start_time_limit(&timer, asked->arguments->timeout),
                                   .teach = true};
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
    } else if (hint) {
        add_steps(&words, asked, hint);
    }
    nonet_grid shown = shown_grid(&position);
    bool has_work = settings->position.is_given || asked->record->position;
    add_worded_answer(asked, has_work ? &shown : NULL, status, &words);
}

static int run_hint(int argc, char **argv) {
    hint_settings settings = {0};
    const char *position = NULL;
    bool all = false;
    const option options[] = {
        position_option(&position),
        {"nudge", 0, NULL, "say only where to look", .flag = &settings.nudge},
        {"step", 0, "N", "give only step N of the hint", .number = &settings.step, .least = 1},
        {"all", 0, NULL, "give a long hint whole, even on a terminal", .flag = &all},
        {0},
    };
    arguments parsed = parse_arguments(&hint_command, options, argc, argv);
    if (parsed.format == FORMAT_JSON && (settings.step || settings.nudge)) {
        fail_usage(&hint_command,
                   "JSON has every step and its nudge; leave out --step and --nudge");
    }
    settings.step = all ? 0 : settings.step;
    settings.is_interactive =
        !all && is_board_format(parsed.format) && output_is_terminal(parsed.output);
    settings.position = read_position_option(position);
    job work = {.settings = &settings,
                .csv_header = "puzzle,status,hint",
                .reads_positions = true,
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
        "On a terminal a long hint comes a step at a time. A grid shows the candidates.\n"
        "The position may be digits, with or without the givens, or a pencil-mark grid.\n",
    .examples = "  nonet hint puzzle.txt\n"
                "  nonet hint --nudge puzzle.txt\n"
                "  nonet hint --position so-far.txt puzzle.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT,
    .run = run_hint,
};
