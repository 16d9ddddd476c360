#include "commands/commands.h"
#include "input/decoder.h"
#include "output/output.h"
#include "pipeline/question.h"
#include "system/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const result_forms FORMS = {.columns = "puzzle,status,position,doubtful"};

static const char NO_PICTURE[] = "this is no picture or PDF; try 'nonet convert'";

typedef struct {
    const arguments *arguments;
    _Atomic bool any_failed, any_read;
} scan_job;

static void add_csv_row(nonet_buffer *out, const nonet_scan *scan, const nonet_sudoku *sudoku) {
    add_form(out, sudoku, NULL, NONET_FORM_LINE);
    text_printf(out, ",%s,", nonet_status_name(scan->verdict));
    nonet_grid digits = scan->position.givens;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        digits.cells[cell] |= scan->position.entries.cells[cell];
    }
    add_form(out, sudoku, digits.cells, NONET_FORM_LINE);
    text_add(out, ",");
    for (int cell = 0, listed = 0; cell < NONET_CELLS; cell++) {
        if (scan->doubtful[cell]) {
            text_printf(out, "%s%s", listed++ ? " " : "", nonet_cell_name(cell));
        }
    }
}

static void add_scan(nonet_buffer *out, const arguments *parsed, const nonet_scan *scan) {
    nonet_sudoku *sudoku = allocated(nonet_sudoku_create());
    nonet_scan_sudoku(scan, sudoku);
    nonet_result result = {
        .status = scan->verdict, .status_name = nonet_status_name(scan->verdict), .sudoku = sudoku};
    if (parsed->format == FORMAT_JSON) {
        nonet_json_scan(out, NULL, scan);
        text_add(out, "\n");
    } else if (parsed->format == FORMAT_CSV) {
        add_csv_row(out, scan, sudoku);
        text_add(out, "\n");
    } else {
        add_result(&(question){&result, .arguments = parsed, .forms = &FORMS, .out = out});
    }
    nonet_sudoku_free(sudoku);
}

/* A picture that gives no puzzle is answered as any record that cannot be read. */
static void add_fault(nonet_buffer *out, const arguments *parsed, const char *fault) {
    nonet_request *request = start_request(parsed, "convert");
    nonet_queue(request, &(nonet_record){.fault = fault});
    const nonet_result *result = allocated((void *)nonet_ask_next(request, NULL));
    add_result(&(question){result, .arguments = parsed, .forms = &FORMS, .out = out});
    nonet_request_free(request);
}

static void answer_failure(scan_job *job, const char *name, const char *cause, reply *to) {
    add_fault(reply_text(to), job->arguments, cause);
    reply_note(to, "%s: %s", name, cause);
    reply_status(to, STATUS_TROUBLE);
    job->any_failed = true;
}

static void answer_grid(scan_job *job, const char *name, const nonet_scan *scan, reply *to) {
    const arguments *parsed = job->arguments;
    if (scan->refusal && parsed->format != FORMAT_JSON) {
        add_fault(reply_text(to), parsed, scan->message);
    } else {
        add_scan(reply_text(to), parsed, scan);
    }
    if (scan->refusal) {
        if (scan->count > 1) {
            reply_note(to, "%s: grid %d: %s", name, scan->number, scan->message);
        } else {
            reply_note(to, "%s: %s", name, scan->message);
        }
        reply_status(to, STATUS_TROUBLE);
        return;
    }
    job->any_read = true;
    reply_status(to, scan->verdict == NONET_UNIQUE ? STATUS_SUCCESS : STATUS_IMPROPER);
    if ((scan->marking || memchr(scan->doubtful, true, NONET_CELLS)) && reply_wait_for_turn(to)) {
        say_doubts(name, scan);
    }
}

static void answer_file(scan_job *job, const char *name, int file, reply *to) {
    frame_content *content = allocated(malloc(sizeof *content));
    ssize_t size = read(file, content->bytes, LARGEST_FRAME);
    size = size < 0 ? 0 : size; /* the decoder meets the same error, and words it */
    file_kind kind = kind_of_file(content->bytes, (size_t)size);
    if (kind == FILE_WORKBOOK || kind == FILE_GZIP) {
        answer_failure(job, name, NO_PICTURE, to);
        free(content);
        return;
    }
    decoder from =
        start_decoder(kind == FILE_PDF ? kind : FILE_PICTURE, file, content->bytes, (size_t)size);
    reply_puzzles(to, 0); /* each grid is counted as it comes */
    const char *place = name;
    frame next = next_frame(&from, content);
    for (; next.kind > FRAME_FAILURE; next = next_frame(&from, content)) {
        if (next.kind == FRAME_PART) {
            place = name_of_part(name, content->bytes);
        } else {
            answer_grid(job, place, &content->scan, to);
            double inputs_done = (double)reply_chunk(to).first + next.fraction;
            progress_advance(1, inputs_done / job->arguments->input_count);
        }
    }
    if (next.kind == FRAME_FAILURE) {
        answer_failure(job, place, kind == FILE_TEXT && size > 0 ? NO_PICTURE : content->bytes, to);
    }
    stop_decoder(&from);
    free(content);
}

static void answer_picture(void *worker, reply *to) {
    scan_job *job = worker;
    uint64_t index = reply_chunk(to).first;
    if (index == 0 && job->arguments->format == FORMAT_CSV) {
        text_printf(reply_text(to), "%s\n", FORMS.columns);
    }
    const char *name = job->arguments->inputs[index];
    bool is_standard = strcmp(name, "-") == 0;
    int file = is_standard ? STDIN_FILENO : open(name, O_RDONLY | O_CLOEXEC);
    name = is_standard ? "<stdin>" : name;
    if (file < 0) {
        answer_failure(job, name, strerror(errno), to);
        return;
    }
    if (isatty(file)) {
        answer_failure(job, name, "name a picture, as in 'nonet scan photo.jpg'", to);
    } else {
        answer_file(job, name, file, to);
    }
    if (!is_standard) {
        close(file);
    }
}

static int run_scan(int argc, char **argv) {
    arguments parsed = parse_arguments(&scan_command, NULL, argc, argv);
    char *standard_input[] = {"-"};
    if (parsed.input_count == 0) {
        parsed.inputs = standard_input;
        parsed.input_count = 1;
    }
    scan_job job = {.arguments = &parsed};
    const pipeline_plan plan = {.context = &job,
                                .smallest_chunk = 1,
                                .largest_chunk = 1,
                                .range = (uint64_t)parsed.input_count,
                                .work = answer_picture};
    output_open(parsed.output);
    exit_status status = run_pipeline(&plan, parsed.threads);
    if (job.any_read && !job.any_failed) {
        output_commit();
    } else {
        output_abandon();
    }
    return status;
}

const command scan_command = {
    .name = "scan",
    .summary = "read puzzles from photos and screenshots",
    .description =
        "Print every puzzle in each picture or PDF. Cells that were hard to read are\n"
        "named on standard error, so compare them with the picture. Digits that a player\n"
        "has added are no part of the puzzle; json and csv give them under 'position'.\n"
        "Only classic puzzles are read: lines, cages and odd regions are reported. Every\n"
        "other command takes a picture or a PDF as its INPUT too.\n",
    .examples = "  nonet scan photo.jpg\n"
                "  nonet scan --format json photo.jpg screenshot.png\n"
                "  nonet hint photo.jpg\n",
    .takes = TAKES_USUAL & ~TAKES_VARIANT,
    .run = run_scan,
};
