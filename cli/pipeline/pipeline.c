#include "pipeline/pipeline.h"

#include "output/output.h"
#include "system/machine.h"
#include "system/progress.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    /* Finished replies may wait behind a slow one until they hold this much for each thread. */
    BACKLOG_BYTES = 1 << 21,
    STACK_BYTES = 1 << 22, /* some C libraries give a thread very little */
};

typedef struct pipeline pipeline;

struct reply {
    pipeline *pipeline;
    reply *next;
    chunk chunk;
    nonet_buffer lines;
    nonet_buffer notes; /* terminated strings, end to end */
    uint64_t note_count;
    exit_status status;
    int64_t place; /* of its lines in the output, if they are still to be written */
    bool finished, ends_run;
};

struct pipeline {
    const pipeline_plan *plan;

    pthread_mutex_t taking; /* guards the next five */
    int threads;            /* 0 until the cores have been counted */
    uint64_t taken;
    bool all_taken;
    int others_started;
    pthread_t *others;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t advanced;
    reply *oldest, *newest, *spare;
    size_t backlog;
    bool writing, ended;
    exit_status status;
};

nonet_buffer *reply_text(reply *to) {
    return &to->lines;
}

chunk reply_chunk(const reply *to) {
    return to->chunk;
}

void reply_note(reply *to, const char *format, ...) {
    if (to->note_count++ < MOST_NOTES) {
        va_list values;
        va_start(values, format);
        text_vprintf(&to->notes, format, values);
        va_end(values);
        text_add_bytes(&to->notes, "", 1);
    }
}

void reply_status(reply *to, exit_status status) {
    to->status = status > to->status ? status : to->status;
}

void reply_puzzles(reply *to, size_t puzzles) {
    to->chunk.puzzles = puzzles;
}

void reply_ends_run(reply *to) {
    to->ends_run = true;
}

/* Only the oldest reply has its turn, so only one thread is ever here. */
static void take_turn(reply *oldest) {
    oldest->place = output_reserve(oldest->lines.size);
    if (oldest->place < 0) {
        output_text(&oldest->lines);
    }
    for (size_t at = 0; at < oldest->notes.size; at += strlen(oldest->notes.bytes + at) + 1) {
        note("%s", oldest->notes.bytes + at);
        oldest->note_count--;
    }
    count_unsaid_notes(oldest->note_count);
    oldest->notes.size = oldest->note_count = 0;
}

static void write_in_place(reply *placed) {
    output_write_at(placed->place, placed->lines.bytes, placed->lines.size);
    placed->lines.size = 0;
}

bool reply_wait_for_turn(reply *to) {
    pipeline *run = to->pipeline;
    pthread_mutex_lock(&run->lock);
    while (run->oldest != to) {
        pthread_cond_wait(&run->advanced, &run->lock);
    }
    bool wanted = !run->ended;
    pthread_mutex_unlock(&run->lock);
    return wanted;
}

double reply_flush(reply *to) {
    if (to->lines.size < REPLY_FLUSH_BYTES) {
        return 0;
    }
    double started = seconds_now();
    if (reply_wait_for_turn(to)) {
        take_turn(to);
        write_in_place(to);
    }
    to->lines.size = 0;
    return seconds_now() - started;
}

static size_t bytes_held(const reply *waiting) {
    return sizeof *waiting + waiting->lines.capacity + waiting->notes.capacity;
}

static void recycle(pipeline *run, reply *written) {
    run->backlog -= bytes_held(written);
    written->next = run->spare;
    run->spare = written;
}

/* Gives the oldest replies their turns for as long as they are finished. Returns those whose lines
 * have a place, and are still to be written. */
static reply *advance(pipeline *run) {
    reply *passed = NULL;
    for (reply **last = &passed; !run->writing && run->oldest && run->oldest->finished;) {
        reply *oldest = run->oldest;
        if (run->ended) {
            oldest->lines.size = 0;
        } else {
            run->writing = true;
            pthread_mutex_unlock(&run->lock);
            take_turn(oldest);
            progress_advance(oldest->chunk.puzzles, oldest->chunk.fraction);
            pthread_mutex_lock(&run->lock);
            run->writing = false;
            run->ended = oldest->ends_run;
            run->status = oldest->status > run->status ? oldest->status : run->status;
        }
        run->oldest = oldest->next;
        if (oldest->lines.size == 0) {
            recycle(run, oldest);
        } else {
            oldest->next = NULL;
            *last = oldest;
            last = &oldest->next;
        }
        pthread_cond_broadcast(&run->advanced);
    }
    return passed;
}

static void finish_reply(pipeline *run, reply *finished) {
    pthread_mutex_lock(&run->lock);
    finished->finished = true;
    run->backlog += bytes_held(finished);
    for (reply *placed = advance(run), *next; placed; placed = next) {
        next = placed->next;
        pthread_mutex_unlock(&run->lock);
        write_in_place(placed);
        pthread_mutex_lock(&run->lock);
        recycle(run, placed);
        pthread_cond_broadcast(&run->advanced);
    }
    pthread_mutex_unlock(&run->lock);
}

/* Waits for room, and adds an empty reply to the queue. NULL once the run has been ended. */
static reply *queue_reply(pipeline *run) {
    pthread_mutex_lock(&run->lock);
    while (run->backlog > (size_t)BACKLOG_BYTES * run->threads) {
        pthread_cond_wait(&run->advanced, &run->lock);
    }
    reply *fresh = NULL;
    if (!run->ended) {
        fresh = run->spare ? run->spare : allocated(calloc(1, sizeof *fresh));
        run->spare = fresh->next;
        *fresh = (reply){.pipeline = run, .lines = fresh->lines, .notes = fresh->notes};
        *(run->oldest ? &run->newest->next : &run->oldest) = fresh;
        run->newest = fresh;
    }
    pthread_mutex_unlock(&run->lock);
    return fresh;
}

static void *work_until_done(void *argument);

/* Threads start only as work appears, and the run goes on with fewer if one cannot be had. */
static void start_thread(pipeline *run) {
    if (!run->others) {
        run->threads = run->threads ? run->threads : usable_cores();
        run->others = allocated(calloc(run->threads, sizeof *run->others));
    }
    pthread_attr_t attributes;
    if (run->others_started + 1 < run->threads && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        pthread_t *thread = &run->others[run->others_started];
        run->others_started += pthread_create(thread, &attributes, work_until_done, run) == 0;
        pthread_attr_destroy(&attributes);
    }
}

static chunk take_numbers(pipeline *run, size_t wanted) {
    uint64_t first = run->taken;
    uint64_t range = run->plan->range;
    run->taken += range - first < wanted ? range - first : wanted;
    return (chunk){first, run->taken - first, (double)run->taken / (double)range,
                   run->taken == range};
}

static reply *take_chunk(pipeline *run, void *worker, size_t puzzles) {
    pthread_mutex_lock(&run->taking);
    reply *to = run->all_taken ? NULL : queue_reply(run);
    if (to) {
        to->chunk = run->plan->take ? run->plan->take(worker, puzzles) : take_numbers(run, puzzles);
    }
    run->all_taken = !to || to->chunk.is_last;
    if (!run->all_taken) {
        start_thread(run);
    }
    pthread_mutex_unlock(&run->taking);
    return to;
}

static size_t next_chunk_size(const pipeline_plan *plan, size_t puzzles, double seconds) {
    double wanted = plan->chunk_seconds > 0 ? plan->chunk_seconds : 0.02;
    /* Growth is capped because the next puzzles may be much harder than the last. */
    double factor = seconds * 8 > wanted ? wanted / seconds : 8;
    size_t size = (size_t)((double)puzzles * factor);
    size = size > plan->largest_chunk ? plan->largest_chunk : size;
    return size < plan->smallest_chunk ? plan->smallest_chunk : size;
}

static void *work_until_done(void *argument) {
    pipeline *run = argument;
    const pipeline_plan *plan = run->plan;
    void *worker = plan->create_worker ? plan->create_worker(plan->context) : plan->context;
    size_t size = plan->smallest_chunk;
    for (reply *to; (to = take_chunk(run, worker, size));) {
        double started = seconds_now();
        plan->work(worker, to);
        size = next_chunk_size(plan, to->chunk.puzzles, seconds_now() - started);
        finish_reply(run, to);
    }
    if (plan->free_worker) {
        plan->free_worker(worker);
    }
    return NULL;
}

exit_status run_pipeline(const pipeline_plan *plan, int threads) {
    pipeline run = {.plan = plan,
                    .threads = threads,
                    .taking = PTHREAD_MUTEX_INITIALIZER,
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .advanced = PTHREAD_COND_INITIALIZER};
    progress_start();
    work_until_done(&run);
    for (int i = 0; i < run.others_started; i++) {
        pthread_join(run.others[i], NULL);
    }
    progress_stop();
    finish_notes();

    while (run.spare) {
        reply *spare = run.spare;
        run.spare = spare->next;
        nonet_buffer_free(&spare->lines);
        nonet_buffer_free(&spare->notes);
        free(spare);
    }
    free(run.others);
    return run.status;
}
