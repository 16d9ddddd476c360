#include "pipeline/answer.h"

#include "output/output.h"
#include "pipeline/chunks.h"
#include "system/machine.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    DEFAULT_LARGEST_CHUNK = 64,
    FEWEST_LINES = 24, /* for the short path, which starts the whole batch solver for any number */
};

typedef struct {
    const job *job;
    const arguments *arguments;
    size_t largest_chunk;
    chunk_source from;
    nonet_request *_Atomic spare; /* which checked the options, for the first worker */
} job_state;

typedef struct {
    job_state *state;
    input_chunk taken;
    question asked;
    nonet_batch *batch;  /* for plain lines, once there are any */
    bool met_odd_puzzle; /* in its last chunk, so that the short path would be work done twice */
} worker;

static nonet_request *start_job_request(const job *work, const arguments *parsed) {
    return start_request(parsed, work->verb ? work->verb : parsed->command->name);
}

static void note_warnings(const question *asked) {
    for (const char *line = asked->result->warnings; *line; line = strchr(line, '\n') + 1) {
        note_puzzle(asked, "%.*s", (int)strcspn(line, "\n"), line);
    }
}

/* Waiting for an earlier puzzle, or for a slow reader, is not this puzzle's time. */
static bool pass_on(const nonet_result *result, void *context) {
    worker *self = context;
    self->asked.result = result;
    note_warnings(&self->asked);
    if (result->status == NONET_MULTIPLE) {
        reply_status(self->asked.reply, STATUS_IMPROPER);
    }
    self->state->job->listen(&self->asked);
    self->asked.timer.deadline += reply_flush(self->asked.reply);
    return true;
}

static void *create_worker(void *context) {
    job_state *shared = context;
    const job *work = shared->job;
    worker *self = allocated(calloc(1, sizeof *self));
    self->state = shared;
    nonet_request *spare = atomic_exchange(&shared->spare, NULL);
    self->taken.request = spare ? spare : start_job_request(work, shared->arguments);
    self->taken.lines = allocated(malloc(shared->largest_chunk * NONET_PLAIN_LINE_SIZE));
    self->asked =
        (question){.arguments = shared->arguments,
                   .forms = &work->forms,
                   .settings = work->settings,
                   .keeper = shared->from.columns ? keeper_create(shared->from.columns) : NULL};
    nonet_request_listen(self->taken.request, work->listen ? pass_on : NULL, self);
    nonet_request_share(self->taken.request, work->shared_set);
    return self;
}

static void free_worker(void *argument) {
    worker *self = argument;
    nonet_request_free(self->taken.request);
    nonet_batch_free(self->batch);
    keeper_free(self->asked.keeper);
    relay_close(&self->taken.through);
    free(self->taken.lines);
    free(self);
}

static chunk take_chunk(void *argument, size_t wanted) {
    worker *self = argument;
    return take_input_chunk(&self->state->from, &self->taken, wanted);
}

/* The short path. Returns how many of the chunk's lines it has answered. */
static size_t answer_lines(worker *self) {
    const input_chunk *taken = &self->taken;
    if (!self->state->from.wants_lines || taken->queued || taken->line_count < FEWEST_LINES ||
        self->met_odd_puzzle) {
        return 0;
    }
    self->batch = self->batch ? self->batch : allocated(nonet_batch_create(chosen_kernel()));
    question *asked = &self->asked;
    const nonet_stop *stop =
        start_batch_limit(&asked->timer, asked->arguments->timeout, taken->line_count);
    return self->state->job->answer_lines(asked, self->batch, taken->lines, taken->line_count,
                                          stop);
}

/* Adds the messages, and sets the exit status, that a result deserves. */
static void report_result(const question *asked) {
    const nonet_result *result = asked->result;
    note_warnings(asked);
    switch (result->status) {
    case NONET_OK:
    case NONET_LIMIT:
        break;
    case NONET_UNSOLVABLE:
    case NONET_MULTIPLE:
        reply_status(asked->reply, STATUS_IMPROPER);
        break;
    case NONET_STOPPED:
        note_puzzle(asked, "stopped at the time limit");
        break;
    case NONET_INVALID:
        note_puzzle(asked, "%s", result->error);
        reply_status(asked->reply, STATUS_TROUBLE);
        break;
    case NONET_NO_MEMORY:
        fail("%s", result->error ? result->error : "out of memory");
    }
}

static void answer_queue(worker *self) {
    const job *work = self->state->job;
    question *asked = &self->asked;
    nonet_request *request = self->taken.request;
    double timeout = asked->arguments->timeout;
    nonet_prepare(request, start_batch_limit(&asked->timer, timeout, self->taken.queued));
    if (work->shared_set) {
        reply_wait_for_turn(asked->reply);
    }
    for (size_t i = 0; i < self->taken.queued; i++) {
        asked->started = work->listen && !work->forms.makes_puzzle ? seconds_now() : 0;
        asked->result = nonet_ask_next(request, start_time_limit(&asked->timer, timeout));
        report_result(asked);
        self->met_odd_puzzle |= asked->result->status != NONET_OK || *asked->result->warnings;
        (work->answer ? work->answer : add_result)(asked);
        if (asked->out->size >= REPLY_FLUSH_BYTES) {
            reply_flush(asked->reply);
        }
    }
}

static void answer_chunk(void *argument, reply *to) {
    worker *self = argument;
    input_chunk *taken = &self->taken;
    question *asked = &self->asked;
    asked->source = taken->source;
    asked->reply = to;
    asked->out = reply_text(to);
    if (taken->is_first && asked->arguments->format == FORMAT_CSV) {
        if (asked->keeper) {
            columns_write_names(self->state->from.columns, asked->out);
        }
        text_printf(asked->out, "%s\n", asked->forms->columns);
    }
    if (taken->unread.count > 0) {
        taken->line_count = plain_run_read(taken->unread, taken->lines);
        reply_puzzles(to, taken->line_count);
    }
    queue_lines(taken, answer_lines(self));
    self->met_odd_puzzle = false;
    if (self->state->job->numbers_puzzles) {
        set_number(taken->request, "start", taken->first_number);
    }
    if (taken->queued) {
        answer_queue(self);
    }
    if (taken->failure) {
        reply_note(to, "%s: %s", taken->source, taken->failure);
        reply_status(to, STATUS_TROUBLE);
    }
}

static exit_status run_job(job_state *shared) {
    const job *work = shared->job;
    const arguments *parsed = shared->arguments;
    chunk_source *from = &shared->from;
    shared->largest_chunk = work->largest_chunk ? work->largest_chunk : DEFAULT_LARGEST_CHUNK;
    from->input = input_open(parsed->inputs, parsed->input_count);
    input_keep(from->input, (from->columns ? NONET_KEEP_FIELDS : 0) |
                                (work->reads_proposals ? NONET_KEEP_SOLUTION : 0));
    input_choose_answer(from->input, work->proposal_field);
    from->has_text = from->columns || work->reads_proposals;
    from->wants_lines = work->answer_lines && !from->columns && !verb_option(parsed, "variant");
    pipeline_plan plan = {.context = shared,
                          .smallest_chunk = work->smallest_chunk ? work->smallest_chunk : 1,
                          .largest_chunk = shared->largest_chunk,
                          .create_worker = create_worker,
                          .free_worker = free_worker,
                          .take = take_chunk,
                          .work = answer_chunk};
    exit_status status = run_pipeline(&plan, parsed->threads);
    close_chunk_source(from);
    return status;
}

int answer_all(const job *work, const arguments *parsed) {
    job_state shared = {.job = work, .arguments = parsed, .spare = start_job_request(work, parsed)};
    output_open(parsed->output);
    if (parsed->keep) {
        shared.from.columns = columns_create(parsed, work->forms.columns, work->forms.json_members);
    }
    exit_status status = run_job(&shared);
    columns_free(shared.from.columns);

    /* A bad record has its line in the output, which is still whole; unread input has not. */
    if (shared.from.has_failed || shared.from.puzzles == 0) {
        output_abandon();
    } else {
        output_commit();
    }
    return status;
}

bool gather_all(const job *work, const arguments *parsed, exit_status *status) {
    job_state shared = {.job = work, .arguments = parsed};
    exit_status gathered = run_job(&shared);
    *status = gathered > *status ? gathered : *status;
    return !shared.from.has_failed && shared.from.puzzles > 0;
}
