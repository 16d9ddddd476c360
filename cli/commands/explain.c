#include "commands/commands.h"
#include "commands/reasoning.h"
#include "shared/format.h"
#include "shared/timeout.h"

static void answer_with_steps(const question *asked) {
    nonet_position position = position_of(asked->record);
    time_limit timer;
    nonet_logic_options options = {.size = sizeof options,
                                   .stop = start_time_limit(&timer, asked->arguments->timeout)};
    const nonet_explanation *explanation = NULL;
    nonet_status status = nonet_explain(asked->workspace, &position, &options, &explanation);
    report_status(asked, status);
    if (asked->arguments->format == FORMAT_JSON) {
        nonet_json_explain(asked->out, asked->subject, status, explanation);
        text_add(asked->out, "\n");
        return;
    }
    nonet_buffer words = {0};
    size_t count = explanation ? explanation->step_count : 0;
    for (size_t i = 0; i < count; i++) {
        add_step_words(&words, explanation->steps[i], i + 1,
                       is_board_format(asked->arguments->format));
    }
    if (status == NONET_OK && count == 0) {
        text_add(&words, "The puzzle is already solved.\n");
    }
    add_worded_answer(asked, NULL, status, &words);
}

static int run_explain(int argc, char **argv) {
    arguments parsed = parse_arguments(&explain_command, NULL, argc, argv);
    job work = {.csv_header = "puzzle,status,steps",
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
    .takes = TAKES_USUAL | TAKES_TIMEOUT,
    .run = run_explain,
};
