#include "commands/commands.h"
#include "commands/reasoning.h"
#include "output/output.h"

typedef struct {
    uint64_t step; /* the only one to show, from 1; or 0 */
    bool nudge;
    bool is_interactive; /* a person is reading, so a long hint stops after its first step */
} hint_settings;

/* A pattern and the single that it leaves are read together. */
enum { STEPS_OF_SHORT_HINT = 2 };

static void add_hint_step(nonet_buffer *words, const question *asked, size_t number,
                          bool is_alone) {
    const hint_settings *settings = asked->settings;
    const nonet_step *step = asked->result->steps[number - 1];
    if (settings->nudge) {
        text_printf(words, "%s\n", step->look);
        return;
    }
    /* A single needs no candidates, unless it follows from steps that are not in view. */
    add_step(words, asked, number, !is_single(step) || (is_alone && number > 1));
}

static void add_steps(nonet_buffer *words, const question *asked, size_t count) {
    const hint_settings *settings = asked->settings;
    if (settings->step > count) {
        text_printf(words, "This hint ends at step %zu.\n", count);
        return;
    }
    const nonet_hint *hint = asked->result->hint;
    size_t first = settings->step ? (size_t)settings->step : 1;
    size_t last = hint->note ? hint->shown : count;
    if (settings->step || settings->nudge ||
        (settings->is_interactive && count > STEPS_OF_SHORT_HINT)) {
        last = first;
    }
    bool lacks_proof = false;
    for (size_t number = first; number <= last; number++) {
        add_hint_step(words, asked, number, first == last);
        lacks_proof |= brief_of(hint, number) != NULL;
    }
    if (settings->nudge) {
        return;
    }
    if (first == 1 && last == hint->shown && hint->note && *hint->note) {
        add_lines(words, hint->note, "", "",
                  is_board_format(asked->arguments->format) ? COMMENT_WIDTH : 0);
    }
    if (last < count) {
        text_printf(words, "Step %zu of %zu. Add --step %zu for the next, or --all for all.\n",
                    last, count, last + 1);
    } else if (lacks_proof) {
        text_add(words, "Add --all for the proof.\n");
    }
}

static void add_hint(const question *asked) {
    const nonet_hint *hint = asked->result->hint;
    nonet_buffer words = {0};
    if (hint->mistake_count) {
        text_printf(&words, "%s\n", hint->text);
    } else if (hint->step_count > 0) {
        add_steps(&words, asked, hint->step_count);
    } else if (asked->result->status == NONET_OK) {
        text_add(&words, "The puzzle is solved.\n");
    }
    add_worded_answer(asked, &words,
                      verb_option(asked->arguments, "position") ||
                          nonet_sudoku_view(asked->result->original).entries);
}

static int run_hint(int argc, char **argv) {
    hint_settings settings = {0};
    bool all = false;
    const option options[] = {
        position_option,
        {"nudge", 0, NULL, "say only where to look", .flag = &settings.nudge},
        {"step", 0, "N", "give only step N of the hint", .number = &settings.step, .least = 1},
        {"all", 0, NULL, "give every step of a long hint, with its proof", .flag = &all},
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
    if (!all && parsed.format != FORMAT_JSON && parsed.format != FORMAT_CSV) {
        set_verb_option(&parsed, "brief", "true");
    }
    return answer_in_words(&parsed, "puzzle,status,hint", add_hint, &settings);
}

const command hint_command = {
    .name = "hint",
    .summary = "give the reason for the next digit",
    .description =
        "Point out any wrong digit in the position, and any pencil marks that have lost\n"
        "the right digit. If there are none, give the steps that the next digit needs.\n"
        "A hint stops at 300 words, and on a terminal a long one comes a step at a time.\n"
        "A grid shows the candidates.\n"
        "The position may be digits, with or without the givens, or a pencil-mark grid.\n",
    .examples = "  nonet hint puzzle.txt\n"
                "  nonet hint --nudge puzzle.txt\n"
                "  nonet hint --position so-far.txt puzzle.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT,
    .run = run_hint,
};
