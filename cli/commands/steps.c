#include "commands/commands.h"
#include "commands/reasoning.h"
#include "output/output.h"

static bool is_full(const nonet_sudoku *sudoku) {
    nonet_view view = nonet_sudoku_view(sudoku);
    for (int cell = 0; cell < view.size * view.size; cell++) {
        if (!view.givens[cell] && !(view.entries && view.entries[cell])) {
            return false;
        }
    }
    return true;
}

/* Names the player's mistakes, if it is they and not the puzzle that leave no solution. */
static void add_mistakes(nonet_buffer *words, const question *asked) {
    nonet_request *request = start_request(&(arguments){.command = &steps_command}, "mistakes");
    const nonet_stop *stop = asked->arguments->timeout > 0 ? &asked->timer.stop : NULL;
    const nonet_hint *found = nonet_ask(request, asked->result->sudoku, stop)->hint;
    if (found && found->mistake_count) {
        text_printf(words, "%s\nThe position has no solution until that is mended.\n", found->text);
    }
    nonet_request_free(request);
}

static void add_steps(const question *asked) {
    const nonet_result *result = asked->result;
    nonet_buffer words = {0};
    for (size_t i = 0; i < result->step_count; i++) {
        add_step(&words, asked, i + 1, !is_single(result->steps[i]));
    }
    if (result->status == NONET_OK && result->step_count == 0) {
        text_add(&words, is_full(result->sudoku) ? "The puzzle is solved.\n"
                         : verb_option(asked->arguments, "technique")
                             ? "No step of that kind applies here.\n"
                             : "No step applies here.\n");
    } else if (result->status == NONET_UNSOLVABLE) {
        add_mistakes(&words, asked);
    }
    add_worded_answer(asked, &words, true);
}

static bool list_technique(const nonet_result *result, void *context) {
    question *asked = context;
    asked->result = result;
    add_result(asked);
    return true;
}

static void add_technique(const question *asked) {
    add_template(asked, "{id}\t{name}\t{summary}");
}

static _Noreturn void list_techniques(arguments *parsed) {
    if (parsed->input_count || parsed->output || parsed->verb_options[0].name ||
        (parsed->format_given && parsed->format != FORMAT_JSON && parsed->format != FORMAT_LINE)) {
        fail_usage(&steps_command, "--list goes only with --format line or json");
    }
    parsed->format = parsed->format == FORMAT_JSON ? FORMAT_JSON : FORMAT_LINE;
    nonet_buffer list = {0};
    question asked = {
        .arguments = parsed, .forms = &(result_forms){.line = add_technique}, .out = &list};
    nonet_request *request = start_request(parsed, "techniques");
    nonet_request_listen(request, list_technique, &asked);
    nonet_ask(request, NULL, NULL);
    nonet_request_free(request);
    print_and_exit(&list);
}

static int run_steps(int argc, char **argv) {
    bool list = false;
    const option options[] = {
        {"technique", 0, "ID,...", .help = "look for only these, such as x-wing,skyscraper"},
        position_option,
        {"most", 0, "N", .help = "give at most N steps of each technique"},
        {"list", 0, NULL, "print each technique's id, name and summary, and no steps",
         .flag = &list},
        {0},
    };
    arguments parsed = parse_arguments(&steps_command, options, argc, argv);
    if (list) {
        list_techniques(&parsed);
    }
    return answer_in_words(&parsed, "puzzle,status,steps", add_steps, NULL);
}

const command steps_command = {
    .name = "steps",
    .summary = "list every step that applies in a position",
    .description =
        "List every step that could be taken next, simplest first. Of the chains or large\n"
        "patterns of one technique that have the same result, the smallest is given.\n"
        "In a grid, each step but a single shows its candidates.\n",
    .examples = "  nonet steps puzzle.txt\n"
                "  nonet steps --position so-far.txt puzzle.txt\n"
                "  nonet steps --technique pointing,x-wing puzzle.txt\n"
                "  nonet steps --list\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT,
    .run = run_steps,
};
