#include "commands/commands.h"
#include "commands/reasoning.h"

static void add_steps(const question *asked) {
    const bool *follows_rating = asked->settings;
    const nonet_result *result = asked->result;
    nonet_buffer words = {0};
    for (size_t i = 0; i < result->step_count; i++) {
        add_step(&words, asked, i + 1, !*follows_rating && !is_single(result->steps[i]));
    }
    if (result->status == NONET_OK && result->step_count == 0) {
        text_add(&words, "The puzzle is already solved.\n");
    }
    add_worded_answer(asked, &words, false);
}

static int run_explain(int argc, char **argv) {
    bool follows_rating = false;
    const option options[] = {
        {"teach", .help = "take the path that a teacher would show, as hints do (the default)"},
        {"no-teach", 0, NULL, "take the path that 'nonet rate' rates", .flag = &follows_rating},
        {"compact", .help = "write JSON with only each step's technique, place and result"},
        {0},
    };
    arguments parsed = parse_arguments(&explain_command, options, argc, argv);
    if (follows_rating && verb_option(&parsed, "teach")) {
        fail_usage(&explain_command, "give --teach or --no-teach, not both");
    }
    if (follows_rating) {
        set_verb_option(&parsed, "teach", "false");
    }
    if (verb_option(&parsed, "compact")) {
        if (parsed.format_given && parsed.format != FORMAT_JSON) {
            fail_usage(&explain_command, "--compact is a form of --format json");
        }
        parsed.format = FORMAT_JSON;
    }
    return answer_in_words(&parsed, "puzzle,status,steps", add_steps, &follows_rating);
}

const command explain_command = {
    .name = "explain",
    .summary = "solve puzzles step by step, in words",
    .description =
        "Give every step to the solution, with its technique, its rating and its reason.\n"
        "The steps are few and plain, as a teacher would choose them, and in a grid they\n"
        "show their candidates. An empty line ends each puzzle.\n",
    .examples = "  nonet explain puzzles.txt\n"
                "  nonet explain --no-teach puzzle.txt\n"
                "  nonet explain --format json puzzles.txt\n"
                "  nonet explain --compact puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT,
    .run = run_explain,
};
