#include "system/report.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

typedef void (*hook)(void);

static void do_nothing(void) {
}

static _Atomic hook before_message = do_nothing, after_message = do_nothing;
static _Atomic hook before_failing = do_nothing;
static uint64_t notes;

void reserve_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        /* open takes the lowest free number. The wrong direction makes each use fail as before. */
        if (fcntl(stream, F_GETFD) < 0 &&
            (stream == STDIN_FILENO ? open("/dev/null", O_WRONLY) : open("/", O_RDONLY)) < 0) {
            fail("a standard stream is closed");
        }
    }
}

void around_messages(void (*before)(void), void (*after)(void)) {
    before_message = before;
    after_message = after;
}

void on_failure(void (*clean_up)(void)) {
    before_failing = clean_up;
}

/* The size of the character at `at`, or 0 if it is a control or not UTF-8. */
static int printable_size(const unsigned char *at) {
    if (*at < 0x80) {
        return *at >= ' ' && *at != 0x7F;
    }
    /* Anything lower is an overlong form, or one of the controls U+0080 to U+009F. */
    static const uint32_t lowest[] = {[2] = 0xA0, [3] = 0x800, [4] = 0x10000};
    int size = 2 + (*at >= 0xE0) + (*at >= 0xF0);
    uint32_t code = *at & (0x7FU >> size);
    for (int i = 1; i < size; i++) {
        if ((at[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (at[i] & 0x3F);
    }
    int is_character = code >= lowest[size] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return *at >= 0xC0 && *at < 0xF8 && is_character ? size : 0;
}

/* File names and arguments are quoted in messages, and must not steer the terminal. */
static void mask_controls(char *message) {
    for (unsigned char *at = (unsigned char *)message; *at;) {
        int size = printable_size(at);
        if (size == 0) {
            *at++ = '?';
        }
        at += size;
    }
}

/* Allocates nothing, so that it can report that memory has run out. */
static void say_formatted(const char *format, va_list arguments) {
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);
    mask_controls(message);
    before_message();
    fprintf(stderr, "nonet: %s\n", message);
    after_message();
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_formatted(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    /* Threads may fail together, as on a full disk. The first must finish its cleaning up. */
    static atomic_flag has_failed = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&has_failed)) {
        pause();
    }
    va_list arguments;
    va_start(arguments, format);
    say_formatted(format, arguments);
    va_end(arguments);
    before_failing();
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
