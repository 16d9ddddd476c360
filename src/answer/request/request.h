/* A request from the inside: what a verb is, and what it works with. */
#ifndef NONET_ANSWER_REQUEST_REQUEST_H
#define NONET_ANSWER_REQUEST_REQUEST_H

#include "answer/json/answer.h"
#include "answer/request/queue.h"
#include "grid/format.h"
#include "logic/general.h"
#include "rules/classic.h"
#include "solve/general/general.h"

typedef enum option_kind {
    OPTION_FLAG,   /* "true" or "false" */
    OPTION_NUMBER, /* a whole number */
    OPTION_CHOICE, /* a name, which stands for its index */
    OPTION_TEXT,
    OPTION_PUZZLE, /* in any form, read into the request's `other`; a verb has at most one */
} option_kind;

typedef struct option {
    const char *name;
    option_kind kind;
    uint64_t fallback;          /* the default */
    uint64_t least, most;       /* of a number; `most` 0 means no bound */
    const char *(*choice)(int); /* the name at an index from 0, or NULL past the last */
} option;

enum { MOST_OPTIONS = 20 };

typedef struct setting {
    bool is_given;
    uint64_t number;   /* of a flag, a number or a choice */
    nonet_buffer text; /* terminated */
} setting;

/* What a verb is asked about. */
typedef enum verb_input {
    INPUT_PUZZLE,   /* its givens and pencil marks; a warning says if the player's work mattered */
    INPUT_POSITION, /* the player's work too */
    INPUT_NONE,
} verb_input;

typedef struct verb {
    const char *name;
    const option *options; /* optional; ends with one that has no name */
    verb_input input;
    bool classic_only;
    bool names_status;  /* `run` sets the result's `status_name` when it returns NONET_OK */
    bool names_clashes; /* its answer does, so it gives no warning of them */

    /* The size of its `state`, which is zeroed when the request starts. */
    size_t state_size;
    void (*release)(void *state); /* optional */

    /* Optional: turns the options into `state`, and refuses those that do not go together. */
    nonet_status (*check)(nonet_request *self);

    /* Optional: works on the whole queue, and returns whether it could. */
    bool (*prepare)(nonet_request *self);

    /* Optional: fills the result, and `state` for `write`. Returns the status. */
    nonet_status (*run)(nonet_request *self, const nonet_sudoku *sudoku);

    /* Optional: writes the members that follow the puzzle. */
    void (*write)(json_writer *json, const nonet_request *self);
} verb;

struct nonet_request {
    nonet_result result; /* first, so that a result leads back to its request */
    nonet_result
        blank; /* zeros: GCC copies them in a few moves, and clears by a slow instruction */

    const verb *verb;
    setting settings[MOST_OPTIONS]; /* in the order of the verb's options */
    nonet_kernel kernel;
    unsigned variants; /* a bit for each nonet_variant_name whose rules every puzzle gets */
    bool is_checked;
    nonet_status fault; /* NONET_OK, or the request is spoilt and `error` says why */
    void *state;
    nonet_buffer state_storage;

    const nonet_stop *stop;
    nonet_listener *listener;
    void *listener_context;
    nonet_set *shared_set;

    queue queue;
    const nonet_record *record; /* of the puzzle in hand, if that was queued; or NULL */
    uint64_t answered;          /* records taken from the queue since the start */

    /* The puzzle in hand, if it was queued; that of an option; and one that the verb makes. */
    nonet_sudoku queued, other, made;
    uint8_t solution[MAX_CELLS];
    bool has_subject;            /* the JSON starts with a `puzzle` */
    const nonet_sudoku *subject; /* that puzzle */

    nonet_buffer error, warnings;
    struct result_data *data;

    /* Made on first need, and kept from one verb to the next. */
    nonet_batch *batch;
    nonet_logic *logic;
    nonet_generator *generator;
    general_solver *general;
    general_logic *general_logic;
};

/* NULL if there is none of that name. */
const verb *nonet_find_verb(const char *name);

static inline bool is_given(const nonet_request *self, int index) {
    return self->settings[index].is_given;
}

static inline uint64_t number_of(const nonet_request *self, int index) {
    return self->settings[index].number;
}

/* NULL unless it is given. */
static inline const char *text_of(const nonet_request *self, int index) {
    return is_given(self, index) ? self->settings[index].text.bytes : NULL;
}

static inline span whole_text(const char *text) {
    return (span){text, text + strlen(text)};
}

/* Takes the first name of a list such as "easy, hard", and moves past it; NULL after the last. */
span nonet_take_name(const char **list);

/* Whether `text` is `name` in any case. */
bool nonet_is_name(span text, const char *name);

/* The index of a name among an option's choices. If there is none, refuses and returns -1. */
int nonet_choose(nonet_request *self, const option *among, span name);

/* Each takes the format of nonet_format. Refusing returns NONET_INVALID, to pass on. */
nonet_status nonet_refuse(nonet_request *self, const char *format, ...);
void nonet_warn(nonet_request *self, const char *format, ...);

/* Warns if the player's eliminations, which the verb leaves out, would change the verdict. */
void nonet_warn_of_ignored_work(nonet_request *self, const nonet_sudoku *sudoku);

/* Warns of the first two givens that clash, if any do. */
void nonet_warn_of_clash(nonet_request *self, const nonet_sudoku *sudoku);

/* Hands the result as it stands to the listener, and returns whether that wants more. */
bool nonet_report_result(nonet_request *self, nonet_status status);

/* NULL when memory runs out. */
nonet_batch *nonet_batch_of(nonet_request *self);
nonet_logic *nonet_logic_of(nonet_request *self);

/* Makes the request's `general` if need be, and loads the puzzle into it. */
nonet_status nonet_load_general(nonet_request *self, const nonet_sudoku *sudoku);

/* Both take NULL. */
void nonet_outdate_result_data(struct result_data *data);
void nonet_free_result_data(struct result_data *data);

/* Whether `prepare` has seen the puzzle in hand, which is then number `queue.next` of its work. */
static inline bool is_prepared(const nonet_request *self) {
    return self->record && self->queue.next < self->queue.prepared;
}

/* Makes `made` the puzzle of the result and of its JSON. */
static inline void answer_with_made(nonet_request *self) {
    self->result.sudoku = self->subject = &self->made;
    self->has_subject = true;
}

static inline void put_status(json_writer *json, const nonet_request *self) {
    nonet_put_string(json, "status", self->result.status_name);
}

#endif
