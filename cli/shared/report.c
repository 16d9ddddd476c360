#include "shared/report.h"

#include "shared/output.h"
#include "shared/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static uint64_t notes;

/* File names and arguments are quoted in messages, and must not steer the terminal. */
static void mask_controls(char *message) {
    for (unsigned char *at = (unsigned char *)message; *at; at++) {
        if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) {
            at[0] = at[1] = '?';
        } else if (*at < ' ' || *at == 0x7F) {
            *at = '?';
        }
    }
}

/* Allocates nothing, so that it can report that memory has run out. */
static void say_formatted(const char *format, va_list arguments) {
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);
    mask_controls(message);
    progress_step_aside();
    fprintf(stderr, "nonet: %s\n", message);
    progress_step_back();
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_formatted(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_formatted(format, arguments);
    va_end(arguments);
    output_abandon();
    /* Other threads may still be running, so skip the exit handlers. */
    _exit(STATUS_TROUBLE);
}

void *allocated(void *memory) {
    if (!memory) {
        fail("out of memory");
    }
    return memory;
}

void note(const char *format, ...) {
    if (notes++ < MOST_NOTES) {
        va_list arguments;
        va_start(arguments, format);
        say_formatted(format, arguments);
        va_end(arguments);
    }
}

void count_unsaid_notes(uint64_t count) {
    notes += count;
}

void finish_notes(void) {
    if (notes > MOST_NOTES) {
        uint64_t rest = notes - MOST_NOTES;
        say("%" PRIu64 " more message%s not shown", rest, rest == 1 ? "" : "s");
    }
    notes = 0;
}
