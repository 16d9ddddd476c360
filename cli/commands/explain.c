#include "commands/commands.h"
#include "commands/reasoning.h"
#include "pipeline/format.h"
#include "system/timeout.h"

typedef struct {
    bool teach, compact;
} explain_settings;

static void answer_with_steps(const question *asked) {
    const explain_settings *settings = asked->settings;
    nonet_position position = position_of(asked->record);
    time_limit timer;
    nonet_logic_options options = {.size = sizeof options,
                                   .stop = start_time_limit(&timer, asked->arguments->timeout),
                                   .teach = settings->teach};
    const nonet_explanation *explanation = NULL;
    nonet_status status = nonet_explain(asked->workspace, &position, &options, &explanation);
    report_status(asked, status);
    if (asked->arguments->format == FORMAT_JSON) {
        (settings->compact ? nonet_json_trace : nonet_json_explain)(asked->out, asked->subject,
                                                                    status, explanation);
        text_add(asked->out, "\n");
        return;
    }
    nonet_buffer words = {0};
    size_t count = explanation ? explanation->step_count : 0;
    for (size_t i = 0; i < count; i++) {
        const nonet_step *step = explanation->steps[i];
        add_step(&words, asked->arguments->format, step, i + 1,
                 settings->teach && step->family != NONET_FAMILY_SINGLE);
    }
    if (status == NONET_OK && count == 0) {
        text_add(&words, "The puzzle is already solved.\n");
    }
    add_worded_answer(asked, NULL, status, &words);
}

static int run_explain(int argc, char **argv) {
    explain_settings settings = {0};
    const option options[] = {
        {"teach", 0, NULL, "take the path that a teacher would show, as hints do",
         .flag = &settings.teach},
        {"compact", 0, NULL, "write JSON with only each step's technique, place and result",
         .flag = &settings.compact},
        {0},
    };
    arguments parsed = parse_arguments(&explain_command, options, argc, argv);
    if (settings.compact) {
        if (parsed.format_given && parsed.format != FORMAT_JSON) {
            fail_usage(&explain_command, "--compact is a form of --format json");
        }
        parsed.format = FORMAT_JSON;
    }
    job work = {.settings = &settings,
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
        "These are the steps that 'nonet rate' rates; --teach gives fewer and plainer\n"
        "ones, which in a grid show their candidates. An empty line ends each puzzle.\n",
    .examples = "  nonet explain puzzles.txt\n"
                "  nonet explain --teach puzzle.txt\n"
                "  nonet explain --format json puzzles.txt\n"
                "  nonet explain --compact puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT,
    .run = run_explain,
};
