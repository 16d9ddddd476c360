#include "commands/commands.h"
#include "commands/position.h"
#include "commands/reasoning.h"
#include "output/output.h"
#include "pipeline/format.h"
#include "system/report.h"
#include "system/timeout.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    typed_position position;
    nonet_buffer ids; /* of const char * */
    uint64_t most;
} steps_settings;

static void add_steps(const question *asked, const nonet_explanation *found, nonet_buffer *words) {
    for (size_t i = 0; i < found->step_count; i++) {
        const nonet_step *step = found->steps[i];
        add_step(words, asked->arguments->format, step, i + 1, step->family != NONET_FAMILY_SINGLE);
    }
}

static bool is_full(const nonet_grid *grid) {
    return memchr(grid->cells, 0, NONET_CELLS) == NULL;
}

/* Names the player's mistakes, if it is they and not the puzzle that leave no solution. */
static bool add_mistakes(const question *asked, const nonet_position *position,
                         const nonet_stop *stop, nonet_buffer *words) {
    nonet_logic_options options = {.size = sizeof options, .stop = stop};
    const nonet_hint *hint = NULL;
    if (nonet_find_mistakes_at(asked->workspace, position, &options, &hint) != NONET_OK ||
        !hint->mistake_count) {
        return false;
    }
    text_printf(words, "%s\n", hint->text);
    return true;
}

static void answer_with_steps(const question *asked) {
    const steps_settings *settings = asked->settings;
    nonet_position position = starting_position(&settings->position, asked->record);
    time_limit timer;
    nonet_steps_options options = {.size = sizeof options,
                                   .stop = start_time_limit(&timer, asked->arguments->timeout),
                                   .techniques = (const void *)settings->ids.bytes,
                                   .technique_count = settings->ids.size / sizeof(char *),
                                   .most_each = settings->most};
    const nonet_explanation *found = NULL;
    nonet_status status = nonet_steps(asked->workspace, &position, &options, &found);
    report_status(asked, status);
    if (asked->arguments->format == FORMAT_JSON) {
        nonet_json_steps(asked->out, asked->subject, status, found);
        text_add(asked->out, "\n");
        return;
    }
    nonet_buffer words = {0};
    nonet_grid shown = shown_grid(&position);
    if (status == NONET_OK && found->step_count == 0) {
        text_add(&words, is_full(&shown)           ? "The puzzle is solved.\n"
                         : options.technique_count ? "No step of that kind applies here.\n"
                                                   : "No step applies here.\n");
    } else if (found) {
        add_steps(asked, found, &words);
    } else if (status == NONET_UNSOLVABLE && add_mistakes(asked, &position, options.stop, &words)) {
        text_add(&words, "The position has no solution until that is mended.\n");
    }
    add_worded_answer(asked, &shown, status, &words);
}

static void choose_techniques(const string_list *lists, nonet_buffer *ids) {
    for (int i = 0; i < lists->count; i++) {
        for (char *id = lists->items[i], *next; id; id = next) {
            next = strchr(id, ',');
            if (next) {
                *next++ = '\0';
            }
            for (char *at = id; *at; at++) {
                *at = (char)tolower((unsigned char)*at);
            }
            nonet_technique technique;
            if (nonet_find_technique(id + strspn(id, " "), &technique) != NONET_OK) {
                fail("--technique: no technique has the id '%s'; 'nonet steps --list' names them",
                     id);
            }
            text_add_bytes(ids, (const char *)&technique.id, sizeof technique.id);
        }
    }
}

static _Noreturn void list_techniques(const arguments *parsed) {
    nonet_buffer list = {0};
    nonet_technique technique;
    for (size_t i = 0; nonet_technique_at(i, &technique) == NONET_OK; i++) {
        if (parsed->format == FORMAT_JSON) {
            nonet_json_technique(&list, &technique);
            text_add(&list, "\n");
        } else {
            text_printf(&list, "%s\t%s\t%s\n", technique.id, technique.name, technique.summary);
        }
    }
    print_and_exit(&list);
}

static int run_steps(int argc, char **argv) {
    steps_settings settings = {0};
    const char *position = NULL;
    string_list techniques = {0};
    bool list = false;
    const option options[] = {
        {"technique", 0, "ID,...", "look for only these, such as x-wing,skyscraper",
         .strings = &techniques},
        position_option(&position),
        {"most", 0, "N", "give at most N steps of each technique", .number = &settings.most,
         .least = 1, .most = INT32_MAX},
        {"list", 0, NULL, "print each technique's id, name and summary, and no steps",
         .flag = &list},
        {0},
    };
    arguments parsed = parse_arguments(&steps_command, options, argc, argv);
    if (list) {
        if (parsed.input_count || parsed.output || position || techniques.count || settings.most ||
            (parsed.format_given && parsed.format != FORMAT_JSON && parsed.format != FORMAT_LINE)) {
            fail_usage(&steps_command, "--list goes only with --format line or json");
        }
        list_techniques(&parsed);
    }
    choose_techniques(&techniques, &settings.ids);
    free(techniques.items);
    settings.position = read_position_option(position);
    job work = {.settings = &settings,
                .csv_header = "puzzle,status,steps",
                .reads_positions = true,
                .create_workspace = create_logic,
                .free_workspace = free_logic,
                .answer = answer_with_steps};
    int status = answer_all(&work, &parsed);
    nonet_buffer_free(&settings.ids);
    return status;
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
