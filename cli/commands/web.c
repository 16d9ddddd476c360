#include "commands/browser.h"
#include "commands/commands.h"
#include "commands/site.h"
#include "input/input.h"
#include "output/replace.h"
#include "system/installed.h"
#include "system/report.h"
#include "system/timeout.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A script may leave standard input open with nothing to send. */
enum { PIPE_MILLISECONDS = 2000, VERDICT_SECONDS = 2 };

static bool is_piped_to(void) {
    struct pollfd standard_input = {.fd = STDIN_FILENO, .events = POLLIN};
    return !isatty(STDIN_FILENO) && poll(&standard_input, 1, PIPE_MILLISECONDS) > 0;
}

/* Adds the puzzle's link, and returns the verdict on it. One that is slow to judge is left to the
 * page. */
static nonet_status add_link(nonet_buffer *fragment, const arguments *parsed,
                             const nonet_sudoku *read) {
    nonet_request *convert = start_request(parsed, "convert");
    const nonet_result *result = nonet_ask(convert, read, NULL);
    if (result->error) {
        fail("%s", result->error);
    }
    const nonet_sudoku *sudoku = result->sudoku;
    /* Pencil marks go in as they were written. */
    nonet_view view = nonet_sudoku_view(sudoku);
    bool is_marks = view.marks && !view.entries && is_classic(&view);
    text_add(fragment, is_marks ? "#p=" : "");
    add_form(fragment, sudoku, NULL, is_marks ? NONET_FORM_MARKS_LINE : NONET_FORM_LINK);
    nonet_request *request = start_request(&(arguments){.command = &web_command}, "complete");
    time_limit timer;
    nonet_status verdict =
        nonet_ask(request, sudoku, start_time_limit(&timer, VERDICT_SECONDS))->status;
    nonet_request_free(request);
    nonet_request_free(convert);
    return verdict == NONET_UNSOLVABLE || verdict == NONET_MULTIPLE ? verdict : NONET_UNIQUE;
}

/* Adds "#p=" and the first puzzle of the inputs, if there is one. */
static exit_status add_fragment(nonet_buffer *fragment, const arguments *parsed) {
    bool named = parsed->input_count > 0;
    if (!named && (parsed->output || !is_piped_to())) {
        return STATUS_SUCCESS;
    }
    input *in = input_open(parsed->inputs, parsed->input_count);
    const nonet_record *record = NULL;
    nonet_status verdict = NONET_UNIQUE;
    if (input_next(in, INPUT_WAIT, &record) == INPUT_RECORD) {
        if (record->fault) {
            fail("%s:%" PRIu64 ": %s", input_name(in), record->line, record->fault);
        }
        verdict = add_link(fragment, parsed, record->sudoku);
        if (verdict != NONET_UNIQUE) {
            say("%s:%" PRIu64 ": the puzzle has %s", input_name(in), record->line,
                verdict == NONET_MULTIPLE ? "several solutions" : "no solution");
        }
    } else if (named) {
        fail("%s: %s", input_name(in), input_failure(in));
    }
    input_close(in);
    return verdict == NONET_UNIQUE ? STATUS_SUCCESS : STATUS_IMPROPER;
}

static void print_link(const nonet_buffer *link) {
    if (puts(link->bytes) == EOF || fflush(stdout) != 0) {
        fail_to_write("standard output");
    }
}

static void open_page(const char *page, const nonet_buffer *fragment) {
    nonet_buffer link = link_to(page, fragment);
    if (open_in_browser(page, fragment)) {
        say("opened %s", link.bytes);
    } else {
        say("no browser could be started; open this link in one:");
        print_link(&link);
    }
    nonet_buffer_free(&link);
}

/* The page is the same for every puzzle, so the puzzle goes in a link to it. */
static void write_page(const char *page, const char *destination, const nonet_buffer *fragment) {
    copy_file(page, destination);
    char *written = strcmp(destination, "-") != 0 ? realpath(destination, NULL) : NULL;
    if (written && fragment->size > 0) {
        nonet_buffer link = link_to(written, fragment);
        print_link(&link);
        nonet_buffer_free(&link);
    }
    free(written);
}

static int run_web(int argc, char **argv) {
    const char *site = NULL;
    const option options[] = {
        {"site", .value = "FOLDER", .string = &site,
         .help = "write the page as a site that installs and works offline"},
        {0},
    };
    arguments parsed = parse_arguments(&web_command, options, argc, argv);
    if (site && (!*site || parsed.output || parsed.input_count)) {
        fail_usage(&web_command, "--site takes a folder, and no input or -o beside it");
    }
    if (parsed.input_count > 1) {
        fail_usage(&web_command, "the page opens on one puzzle, so give one input");
    }
    nonet_buffer fragment = {0};
    exit_status status = site ? STATUS_SUCCESS : add_fragment(&fragment, &parsed);
    char *page = find_page();
    if (!page) {
        fail("nonet.html was not built: install clang, lld, wasi-libc, libclang-rt-dev-wasm32, "
             "esbuild, openssl and zopfli, and build again");
    }
    if (site) {
        write_site(page, site);
    } else if (parsed.output) {
        write_page(page, parsed.output, &fragment);
    } else {
        open_page(page, &fragment);
    }
    free(page);
    nonet_buffer_free(&fragment);
    return status;
}

const command web_command = {
    .name = "web",
    .summary = "open the page in the browser",
    .description =
        "Open the page, on the first puzzle of the input if there is one. $BROWSER\n"
        "chooses the browser; when none starts, print the link. With -o, write the page\n"
        "instead: it is one file, which needs no network once it is on a disk. For a\n"
        "static host and a phone's home screen, use --site.\n",
    .examples = "  nonet web\n"
                "  nonet generate --difficulty hard | nonet web\n"
                "  nonet web -o sudoku.html\n"
                "  nonet web --site sudoku\n",
    .takes = TAKES_INPUT | TAKES_VARIANT | TAKES_OUTPUT,
    .run = run_web,
};
