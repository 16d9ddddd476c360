#include "input/input.h"

#include "input/decoder.h"
#include "input/typed.h"
#include "output/output.h"
#include "output/replace.h"
#include "system/machine.h"
#include "system/progress.h"
#include "system/report.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    /* How long rows that may not be a whole grid wait for the line that would settle it. */
    DOUBT_MILLISECONDS = 100,
};

struct input {
    char **names;
    int count, started;
    uint64_t total_bytes, bytes_read;
    unsigned keeps;
    const char *answer;
    bool was_cut_short;

    /* The current input; `reader` is NULL between two. */
    nonet_reader *reader;
    const char *file_name, *name; /* the second has its page or sheet too */
    const char *failure;
    int file;
    bool is_terminal, may_block, ended, had_record, had_fault, has_paused, has_bytes;
    size_t filled;         /* of the buffer */
    size_t run_head;       /* the bytes of a run that were in the buffer when it started */
    nonet_buffer returned; /* what a run took from a pipe and had no use for */
    size_t returned_at;

    /* Of an input that is not text. */
    decoder decoder;
    uint64_t file_size, bytes_before; /* of it, and of the inputs before it */
    const char *next_part;            /* which starts once the reader has run dry */
    bool has_decoded_record;
    nonet_record decoded_record; /* a scan, or why there is nothing to read */
    nonet_sudoku *scanned;
    char decoder_failure[512];

    frame_content buffer; /* last, and never cleared: a short input touches little of it */
};

static bool is_standard_input(const char *name) {
    return strcmp(name, "-") == 0;
}

static uint64_t total_size(char **names, int count) {
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        struct stat file;
        int failed =
            is_standard_input(names[i]) ? fstat(STDIN_FILENO, &file) : stat(names[i], &file);
        if (!failed && !S_ISREG(file.st_mode)) {
            return 0;
        }
        total += failed ? 0 : (uint64_t)file.st_size;
    }
    return total;
}

input *input_open(char **names, int count) {
    static char *standard_input[] = {"-"};
    input *in = memset(allocated(malloc(sizeof *in)), 0, offsetof(input, buffer));
    in->names = count ? names : standard_input;
    in->count = count ? count : 1;
    in->total_bytes = total_size(in->names, in->count);
    return in;
}

void input_choose_answer(input *in, const char *field) {
    in->answer = field;
}

void input_keep(input *in, unsigned what) {
    in->keeps = what;
}

static void end_reading(input *in) {
    nonet_reader_finish(in->reader);
    in->ended = true;
}

static void start_reader(input *in) {
    nonet_reader_free(in->reader);
    in->reader = allocated(nonet_reader_create());
    if (nonet_reader_keep(in->reader, in->keeps | NONET_KEEP_STATE | NONET_KEEP_VARIANTS) !=
        NONET_OK) {
        fail("out of memory");
    }
    if (in->answer && nonet_reader_choose_answer(in->reader, in->answer) != NONET_OK) {
        fail("--answer needs the name of a field, in UTF-8");
    }
    in->ended = in->has_bytes = false;
}

static void start_next(input *in) {
    const char *name = in->names[in->started++];
    start_reader(in);
    in->name = in->file_name = is_standard_input(name) ? "<stdin>" : name;
    in->failure = in->next_part = NULL;
    in->had_record = in->had_fault = false;
    in->returned_at = in->returned.size = 0;
    in->file = is_standard_input(name) ? STDIN_FILENO : open(name, O_RDONLY | O_CLOEXEC);
    struct stat file;
    if (in->file >= 0 && output_goes_to(in->file)) {
        in->failure = "this input is also the output; use -o to replace it";
        in->ended = true;
    } else if (in->file >= 0 && fstat(in->file, &file) == 0) {
        in->may_block = !S_ISREG(file.st_mode);
        in->file_size = in->may_block ? 0 : (uint64_t)file.st_size;
        in->is_terminal = in->may_block && isatty(in->file);
        if (in->is_terminal) {
            say("type or paste puzzles; Ctrl-D ends");
        }
    } else if (errno != EACCES && looks_like_puzzle(name)) {
        in->name = in->file_name = "<argument>";
        nonet_reader_feed(in->reader, name, strlen(name));
        end_reading(in);
    } else {
        in->failure = strerror(errno);
        in->ended = true;
    }
}

static void close_current(input *in) {
    stop_decoder(&in->decoder);
    if (in->reader && in->file >= 0 && !is_standard_input(in->names[in->started - 1])) {
        close(in->file);
    }
    nonet_reader_free(in->reader);
    in->reader = NULL;
}

void input_close(input *in) {
    close_current(in);
    nonet_sudoku_free(in->scanned);
    nonet_buffer_free(&in->returned);
    free(in);
}

static bool is_ready(const input *in, int milliseconds) {
    int source = in->decoder.kind ? in->decoder.socket : in->file;
    return in->returned.size > 0 ||
           poll(&(struct pollfd){.fd = source, .events = POLLIN}, 1, milliseconds) > 0;
}

static bool arrives_in_time(const input *in, double deadline) {
    return !in->may_block || is_ready(in, seconds_now() < deadline ? GRACE_MILLISECONDS : 0);
}

static void feed(input *in, size_t size) {
    in->has_bytes = true;
    in->filled = size;
    nonet_reader_feed(in->reader, in->buffer.bytes, size);
}

static void give_record(input *in, nonet_record record) {
    in->decoded_record = record;
    in->has_decoded_record = true;
    in->was_cut_short |= record.fault != NULL;
}

/* Each grid of a picture or a page is a record, with its number as its line. */
static void take_scan(input *in, const nonet_scan *scan) {
    in->scanned = in->scanned ? in->scanned : allocated(nonet_sudoku_create());
    bool is_read = nonet_scan_sudoku(scan, in->scanned) == NONET_OK;
    give_record(in, (nonet_record){.line = (uint64_t)scan->number,
                                   .fault = is_read ? NULL : scan->message,
                                   .sudoku = is_read ? in->scanned : NULL});
    say_doubts(in->name, scan);
}

/* The reader is not told of the end, or it would take half a line for a whole one. */
static void take_failure(input *in, const char *cause) {
    snprintf(in->decoder_failure, sizeof in->decoder_failure, "%.500s", cause);
    if (in->had_record || in->has_bytes) {
        in->failure = in->decoder_failure;
    } else {
        give_record(in, (nonet_record){.line = 1, .fault = in->decoder_failure});
    }
    in->ended = true;
}

static void take_frame(input *in) {
    frame next = next_frame(&in->decoder, &in->buffer);
    double done = next.kind <= FRAME_FAILURE ? 1 : next.fraction;
    in->bytes_read = in->bytes_before + (uint64_t)(done * (double)in->file_size);
    switch ((frame_kind)next.kind) {
    case FRAME_TEXT:
        if (nonet_reader_state(in->reader) < NONET_READING_DONE) {
            feed(in, next.size);
        }
        break;
    case FRAME_SCAN:
        take_scan(in, &in->buffer.scan);
        break;
    case FRAME_PART:
        in->next_part = name_of_part(in->file_name, in->buffer.bytes);
        end_reading(in);
        break;
    case FRAME_FAILURE:
        take_failure(in, in->buffer.bytes);
        break;
    case FRAME_END:
        end_reading(in);
        break;
    }
}

static void take_bytes(input *in, size_t size) {
    file_kind kind = in->has_bytes ? FILE_TEXT : kind_of_file(in->buffer.bytes, size);
    if (kind == FILE_TEXT) {
        in->bytes_read += size;
        feed(in, size);
    } else {
        in->decoder = start_decoder(kind, in->file, in->buffer.bytes, size);
        in->bytes_before = in->bytes_read;
        in->may_block = true;
    }
}

static ssize_t read_bytes(input *in) {
    size_t size = in->returned.size - in->returned_at;
    if (size == 0) {
        return read(in->file, in->buffer.bytes, LARGEST_FRAME);
    }
    size = size < LARGEST_FRAME ? size : LARGEST_FRAME;
    memcpy(in->buffer.bytes, in->returned.bytes + in->returned_at, size);
    in->returned_at += size;
    if (in->returned_at == in->returned.size) {
        in->returned_at = in->returned.size = 0;
    }
    return (ssize_t)size;
}

static void read_more(input *in) {
    if (in->decoder.kind) {
        take_frame(in);
        return;
    }
    if (in->may_block && !in->has_paused &&
        nonet_reader_state(in->reader) == NONET_READING_IN_DOUBT &&
        !is_ready(in, DOUBT_MILLISECONDS)) {
        nonet_reader_pause(in->reader);
        in->has_paused = true;
        return;
    }
    in->has_paused = false;
    if (in->is_terminal) {
        progress_wait_for_user(true);
    }
    ssize_t size = read_bytes(in);
    int cause = errno;
    if (in->is_terminal) {
        progress_wait_for_user(false);
    }
    if (size > 0) {
        take_bytes(in, (size_t)size);
    } else if (size == 0) {
        end_reading(in);
    } else if (cause == EAGAIN) {
        is_ready(in, -1);
    } else if (cause != EINTR) {
        in->failure = strerror(cause);
        in->ended = true;
    }
}

/* A reader that gives up on one sheet ends only that: take_frame passes over the rest of it. */
static bool has_ended(input *in) {
    in->was_cut_short |= nonet_reader_state(in->reader) == NONET_READING_GAVE_UP;
    return in->ended ||
           (in->name == in->file_name && nonet_reader_state(in->reader) >= NONET_READING_DONE);
}

input_event input_next(input *in, double deadline, const nonet_record **record) {
    for (;;) {
        if (!in->reader) {
            if (in->started == in->count) {
                return INPUT_END;
            }
            if (deadline != INPUT_WAIT) {
                return INPUT_PAUSE;
            }
            start_next(in);
        }
        *record = in->has_decoded_record ? &in->decoded_record : nonet_reader_next(in->reader);
        in->has_decoded_record = false;
        if (*record) {
            if ((*record)->fault && !in->had_fault) {
                in->had_fault = true;
                never_replace(in->file);
            }
            in->had_record = true;
            return INPUT_RECORD;
        }
        if (in->next_part) {
            /* Records that are taken together have one name. */
            if (deadline != INPUT_WAIT) {
                return INPUT_PAUSE;
            }
            in->name = in->next_part;
            in->next_part = NULL;
            start_reader(in);
        } else if (has_ended(in)) {
            close_current(in);
            in->name = in->had_record ? in->name : in->file_name;
            if (in->failure || !in->had_record) {
                return INPUT_FAILURE;
            }
        } else if (deadline == INPUT_WAIT || arrives_in_time(in, deadline)) {
            read_more(in);
        } else {
            return INPUT_PAUSE;
        }
    }
}

size_t input_plain_lines(input *in, size_t most, const char **start, uint64_t *line) {
    size_t unread = 0;
    *line = in->has_bytes ? nonet_reader_plain_start(in->reader, &unread) : 0;
    *start = in->buffer.bytes + in->filled - unread;
    size_t count = nonet_read_plain_lines(*start, unread, NULL, most);
    if (count > 0) {
        nonet_reader_pass_lines(in->reader, count);
    }
    return count;
}

plain_run *input_start_run(input *in, uint64_t *line) {
    bool is_text = in->has_bytes && !in->decoder.kind && !in->is_terminal;
    *line = is_text && !in->ended && in->returned.size == 0
                ? nonet_reader_plain_start(in->reader, &in->run_head)
                : 0;
    if (*line && in->may_block) {
        return plain_run_start_pipe(in->file, in->buffer.bytes + in->filled - in->run_head,
                                    in->run_head);
    }
    off_t offset = *line ? lseek(in->file, 0, SEEK_CUR) : -1;
    return offset < 0 ? NULL : plain_run_start(in->file, (uint64_t)offset - in->run_head);
}

/* The bytes in so many lines of the run that `read` has not brought. */
static uint64_t beyond_buffer(const input *in, uint64_t run_lines) {
    uint64_t size = run_lines * NONET_PLAIN_LINE_SIZE;
    return size > in->run_head ? size - in->run_head : 0;
}

uint64_t input_end_run(input *in, plain_run *run) {
    uint64_t lines = plain_run_end(run, &in->returned);
    nonet_reader_pass_lines(in->reader, lines);
    in->bytes_read += beyond_buffer(in, lines);
    if (!in->may_block && lseek(in->file, (off_t)beyond_buffer(in, lines), SEEK_CUR) < 0) {
        in->failure = strerror(errno);
        in->ended = true;
    }
    return lines;
}

const char *input_name(const input *in) {
    return in->name;
}

const char *input_failure(const input *in) {
    return in->failure ? in->failure : "no puzzle found";
}

bool input_was_cut_short(const input *in) {
    return in->was_cut_short;
}

double input_fraction(const input *in, uint64_t run_lines) {
    uint64_t bytes = in->bytes_read + beyond_buffer(in, run_lines);
    bool known = in->total_bytes > 0 && bytes <= in->total_bytes;
    return known ? (double)bytes / (double)in->total_bytes : 0;
}
