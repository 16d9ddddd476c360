#include "system/signals.h"

#include "system/progress.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { SECONDS_TO_END_LINE = 2 }; /* then a reader that has stalled is given up on */

static atomic_bool busy; /* held while writing, and for good once a signal is ending the program */
static atomic_int caught;
static void (*_Atomic clean_up)(void);

void die_by(int number) {
    if (clean_up) {
        clean_up();
    }
    progress_wipe();
    signal(number, SIG_DFL);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

/* In the middle of a write, leaves it to the writer to end its line and then the program. */
static void on_signal(int number) {
    int earlier = 0;
    if (!atomic_compare_exchange_strong(&caught, &earlier, number)) {
        die_by(earlier);
    } else if (!atomic_exchange(&busy, true)) {
        die_by(number);
    }
    alarm(SECONDS_TO_END_LINE);
}

void hold_signals(void) {
    while (atomic_exchange(&busy, true)) {
        pause();
    }
}

void release_signals(void) {
    busy = false;
    if (caught) {
        die_by(caught);
    }
}

bool signal_is_waiting(void) {
    return caught != 0;
}

typedef void (*signal_handler)(int);

static signal_handler handler_for(int number) {
    switch (number) {
    case SIGCHLD:
    case SIGCONT:
    case SIGTSTP:
    case SIGTTIN:
    case SIGTTOU:
    case SIGURG:
    case SIGWINCH:
#ifdef __APPLE__
    case SIGINFO:
    case SIGIO:
#endif
        return SIG_DFL; /* these do not end a program */
    case SIGABRT:
    case SIGBUS:
    case SIGFPE:
    case SIGILL:
    case SIGSEGV:
    case SIGSYS:
    case SIGTRAP:
        return die_by; /* there is no going on after a crash */
    default:
        return on_signal;
    }
}

static void catch_signal(int number) {
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL) {
        sigaction(number, &(struct sigaction){.sa_handler = handler_for(number)}, NULL);
    }
}

void catch_usual_signals(void) {
    static const int usual[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM};
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
        catch_signal(usual[i]);
    }
    /* A limit on file size then shows as a failed write. */
    signal(SIGXFSZ, SIG_IGN);
}

void catch_all_signals(void (*before_dying)(void)) {
    clean_up = before_dying;
    for (int number = 1; number < NSIG; number++) {
        catch_signal(number);
    }
}
