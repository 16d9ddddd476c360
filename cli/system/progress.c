#include "system/progress.h"

#include "system/machine.h"
#include "system/report.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double QUIET_SECONDS = 1.0;
static const long TICK_NANOSECONDS = 200000000;
static const char WIPE[] = "\r\033[K";

static struct {
    pthread_mutex_t lock;
    pthread_cond_t stopped;
    pthread_t ticker;
    bool running, waiting_for_user;
    atomic_bool on_screen;
    double started, fraction;
    uint64_t puzzles;
} progress = {.lock = PTHREAD_MUTEX_INITIALIZER, .stopped = PTHREAD_COND_INITIALIZER};

static void draw(double seconds) {
    char share[16] = "";
    if (progress.fraction > 0) {
        snprintf(share, sizeof share, " (%d%%)", (int)(100 * progress.fraction));
    }
    progress.on_screen = true;
    if (progress.puzzles == 0) {
        fprintf(stderr, "%snonet: working, %.0f s", WIPE, seconds);
    } else {
        fprintf(stderr, "%snonet: %" PRIu64 " done%s, %.0f s", WIPE, progress.puzzles, share,
                seconds);
    }
}

static void *tick(void *unused) {
    pthread_mutex_lock(&progress.lock);
    while (progress.running) {
        double seconds = seconds_now() - progress.started;
        if (seconds >= QUIET_SECONDS && !progress.waiting_for_user) {
            draw(seconds);
        }
        struct timespec next;
        clock_gettime(CLOCK_REALTIME, &next);
        next.tv_sec += (next.tv_nsec + TICK_NANOSECONDS) / 1000000000;
        next.tv_nsec = (next.tv_nsec + TICK_NANOSECONDS) % 1000000000;
        pthread_cond_timedwait(&progress.stopped, &progress.lock, &next);
    }
    pthread_mutex_unlock(&progress.lock);
    return unused;
}

void progress_start(void) {
    around_messages(progress_hide, progress_unhide);
    pthread_mutex_lock(&progress.lock);
    progress.started = seconds_now();
    progress.running =
        isatty(STDERR_FILENO) && pthread_create(&progress.ticker, NULL, tick, NULL) == 0;
    pthread_mutex_unlock(&progress.lock);
}

void progress_stop(void) {
    progress_hide();
    bool was_running = progress.running;
    progress.running = false;
    pthread_cond_signal(&progress.stopped);
    progress_unhide();
    if (was_running) {
        pthread_join(progress.ticker, NULL);
    }
}

void progress_advance(uint64_t puzzles, double fraction) {
    pthread_mutex_lock(&progress.lock);
    progress.puzzles += puzzles;
    progress.fraction = fraction;
    pthread_mutex_unlock(&progress.lock);
}

void progress_wait_for_user(bool waiting) {
    progress_hide();
    progress.waiting_for_user = waiting;
    progress.started = seconds_now();
    progress_unhide();
}

void progress_hide(void) {
    pthread_mutex_lock(&progress.lock);
    progress_wipe();
}

void progress_unhide(void) {
    pthread_mutex_unlock(&progress.lock);
}

void progress_wipe(void) {
    if (atomic_exchange(&progress.on_screen, false)) {
        ssize_t ignored = write(STDERR_FILENO, WIPE, sizeof WIPE - 1);
        (void)ignored;
    }
}
