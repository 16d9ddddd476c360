#include "commands/commands.h"
#include "commands/reasoning.h"
#include "shared/format.h"

static void answer_with_steps(const question *asked) {
    nonet_logic *logic = asked->workspace;
    text *out = asked->out;
    bool as_json = asked->arguments->format == FORMAT_JSON;
    patience timer;
    const nonet_stop *stop = start_patience(&timer, asked, *(const double *)asked->settings);
    nonet_status status = has_dead_cell(asked)
                              ? NONET_UNSOLVABLE
                              : nonet_explain_start(logic, asked->givens, asked->candidates);
    if (as_json) {
        add_json_puzzle(out, asked->givens);
        text_add(out, ",\"steps\":[");
    }
    text words = {0};
    size_t count = 0;
    const nonet_step *step = NULL;
    while (status == NONET_OK && (status = nonet_explain_next(logic, stop, &step)) == NONET_OK &&
           step) {
        if (as_json) {
            text_add(out, count++ ? "," : "");
            add_step_json(out, step);
        } else {
            add_step_words(&words, step, ++count, is_board_format(asked->arguments->format));
        }
    }
    if (as_json) {
        text_printf(out, "],\"status\":\"%s\"}\n", report_status(asked, status));
        return;
    }
    if (status == NONET_OK && count == 0) {
        text_add(&words, "The puzzle is already solved.\n");
    }
    add_worded_answer(asked, asked->givens, status, &words);
}

static int run_explain(int argc, char **argv) {
    double seconds = 0;
    const option options[] = {timeout_option(&seconds), {0}};
    arguments parsed = parse_arguments(&explain_command, options, argc, argv);
    job work = {.settings = &seconds,
                .csv_header = "puzzle,status,steps",
                .create_workspace = create_logic,
                .free_workspace = free_logic,
                .answer = answer_with_steps};
    return answer_all(&work, &parsed);
}

const command explain_command = {
    .name = "explain",
    .summary = "solve puzzles step by step, in words",
    .description =
        "Give every step to the solution, with its technique, its rating and its reason.\n"
        "These are the steps that 'nonet rate' rates. An empty line ends each puzzle.\n",
    .examples = "  nonet explain puzzles.txt\n"
                "  nonet explain --format json puzzles.txt\n",
    .takes = TAKES_ALL,
    .run = run_explain,
};
