#include "commands/commands.h"
#include "shared/format.h"
#include "shared/input.h"
#include "shared/installed.h"
#include "shared/machine.h"
#include "shared/output.h"
#include "shared/report.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* A browser that is still running after this long has opened the page. */
static const double BROWSER_SECONDS = 2;
/* A script may leave standard input open with nothing to send. */
enum { PIPE_MILLISECONDS = 2000 };

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

static bool is_piped_to(void) {
    struct pollfd standard_input = {.fd = STDIN_FILENO, .events = POLLIN};
    return !isatty(STDIN_FILENO) && poll(&standard_input, 1, PIPE_MILLISECONDS) > 0;
}

/* Adds "#p=" and the first puzzle of the inputs, if there is one. */
static exit_status add_fragment(text *fragment, const arguments *parsed) {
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
        text_add(fragment, "#p=");
        if (record->candidates) {
            nonet_write_candidate_line(record->candidates,
                                       text_extend(fragment, NONET_CANDIDATE_LINE));
            verdict = nonet_solve_candidates(record->candidates, NULL);
        } else {
            add_line(fragment, &record->givens);
            verdict = nonet_solve(&record->givens, NULL);
        }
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

/* A terminated string. */
static text link_to(const char *path, const text *fragment) {
    text link = {0};
    text_add(&link, "file://");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        text_printf(&link, isalnum(*at) || strchr("/-._~", *at) ? "%c" : "%%%02X", *at);
    }
    text_printf(&link, "%.*s%c", (int)fragment->size, fragment->size ? fragment->bytes : "", '\0');
    return link;
}

static void print_link(const text *link) {
    if (puts(link->bytes) == EOF || fflush(stdout) != 0) {
        fail("standard output: cannot write: %s", strerror(errno));
    }
}

static void copy_page(const char *page, const char *destination) {
    FILE *file = fopen(page, "rb");
    output_open(destination);
    char bytes[1 << 16];
    for (size_t size; file && (size = fread(bytes, 1, sizeof bytes, file)) > 0;) {
        output_write(bytes, size);
    }
    if (!file || ferror(file)) {
        fail("%s: %s", page, strerror(errno));
    }
    fclose(file);
    output_commit();
}

/* The link reaches the shell as $1, so nothing in it is ever run. The browser gets a session of its
 * own, to outlive the terminal. */
static bool starts(const char *script, const char *link) {
    pid_t child = fork();
    if (child == 0) {
        setsid();
        int nowhere = open("/dev/null", O_RDWR);
        for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
            dup2(nowhere, file);
        }
        execl("/bin/sh", "sh", "-c", script, "sh", link, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    double deadline = seconds_now() + BROWSER_SECONDS;
    while (child > 0 && waitpid(child, &status, WNOHANG) == 0 && seconds_now() < deadline) {
        poll(NULL, 0, 10);
    }
    return child > 0 && status == 0;
}

/* `browsers` has the form of $BROWSER: commands between colons, with %s for the link if it does not
 * come last. */
static bool open_with(const char *browsers, const char *link) {
    bool opened = false;
    for (const char *at = browsers; *at && !opened; at += strspn(at, ":")) {
        int length = (int)strcspn(at, ":");
        const char *slot = memmem(at, length, "%s", 2);
        int head = slot ? (int)(slot - at) : length;
        int tail = slot ? length - head - 2 : 0;
        text script = {0};
        text_printf(&script, "%.*s%s\"$1\"%.*s%c", head, at, slot ? "" : " ", tail,
                    at + length - tail, '\0');
        opened = length > 0 && starts(script.bytes, link);
        text_free(&script);
        at += length;
    }
    return opened;
}

static const char *system_browsers(const char *link) {
#ifdef __APPLE__
    (void)link;
    return "open";
#else
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) {
        return "";
    }
    /* With no desktop to hand over to, xdg-open makes a path of the link and loses the puzzle. */
    return strchr(link, '#') && !is_set("XDG_CURRENT_DESKTOP")
               ? "x-www-browser:firefox:chromium:xdg-open"
               : "xdg-open:x-www-browser:firefox:chromium";
#endif
}

static void open_page(const char *page, const text *fragment) {
    text link = link_to(page, fragment);
    const char *chosen = getenv("BROWSER");
    if (open_with(chosen && *chosen ? chosen : system_browsers(link.bytes), link.bytes)) {
        say("opened %s", link.bytes);
    } else {
        say("no browser could be started; open this link in one:");
        print_link(&link);
    }
    text_free(&link);
}

/* The page is the same for every puzzle, so the puzzle goes in a link to it. */
static void write_page(const char *page, const char *destination, const text *fragment) {
    copy_page(page, destination);
    char *written = strcmp(destination, "-") != 0 ? realpath(destination, NULL) : NULL;
    if (written && fragment->size > 0) {
        text link = link_to(written, fragment);
        print_link(&link);
        text_free(&link);
    }
    free(written);
}

static int run_web(int argc, char **argv) {
    arguments parsed = parse_arguments(&web_command, NULL, argc, argv);
    if (parsed.input_count > 1) {
        fail_usage(&web_command, "the page opens on one puzzle, so give one input");
    }
    text fragment = {0};
    exit_status status = add_fragment(&fragment, &parsed);
    char *page = find_page();
    if (!page) {
        fail("nonet.html was not built: install clang, lld, wasi-libc, libclang-rt-dev-wasm32 and "
             "esbuild, and build again");
    }
    if (parsed.output) {
        write_page(page, parsed.output, &fragment);
    } else {
        open_page(page, &fragment);
    }
    free(page);
    text_free(&fragment);
    return status;
}

const command web_command = {
    .name = "web",
    .summary = "open the page in the browser",
    .description =
        "Open the page, on the first puzzle of the input if there is one. $BROWSER chooses\n"
        "the browser; when none starts, print the link. With -o, write the page instead:\n"
        "it is one file, which works offline and from any static host.\n",
    .examples = "  nonet web\n"
                "  nonet generate --difficulty hard | nonet web\n"
                "  nonet web -o sudoku.html\n",
    .takes = TAKES_INPUT | TAKES_OUTPUT,
    .run = run_web,
};
