/* ---- Watching a search ------------------------------------------------------------------- */

/* The two classic methods, as machines that advance an event at a time. They are for showing how a
 * search goes, and stop at the first solution; nonet_solve is the fast way to an answer. */
typedef enum nonet_method {
    /* Works down each column in turn, from the left, and tries 1 to 9 in each empty cell. */
    NONET_METHOD_BACKTRACK = 0,
    /* Scans along the rows for the first empty cell with at most one candidate. When there is
     * none, guesses the lowest digit of the first cell with the fewest. */
    NONET_METHOD_PROPAGATE = 1,
} nonet_method;

typedef enum nonet_event_kind {
    NONET_EVENT_NONE = 0, /* the search has not begun */

    /* Backtrack */
    NONET_EVENT_PLACE = 1,
    NONET_EVENT_REJECT = 2, /* the digit clashes with a peer, or is outside the limits */
    NONET_EVENT_REMOVE = 3, /* undoes a place, after which no digit fitted some later cell */

    /* Propagate */
    NONET_EVENT_FORCE = 4,    /* the cell had one candidate */
    NONET_EVENT_GUESS = 5,    /* made after copying the board */
    NONET_EVENT_DEAD_END = 6, /* the cell has no candidate */
    NONET_EVENT_RESTORE = 7,  /* undoes a guess, and rules its digit out of its cell */

    /* The last event of either method */
    NONET_EVENT_SOLVED = 8,
    NONET_EVENT_UNSOLVABLE = 9,
} nonet_event_kind;

enum { NONET_EVENT_KINDS = 10, NONET_NO_CELL = 255 };

/* "backtrack" or "propagate"; "place", "dead-end" and so on. NULL when out of range. */
NONET_API const char *nonet_method_name(nonet_method method);
NONET_API const char *nonet_event_name(nonet_event_kind kind);

/* The kinds of event that a method has before its last are those from `first` to `last`. */
NONET_API nonet_status nonet_method_events(nonet_method method, nonet_event_kind *first,
                                           nonet_event_kind *last);

/* A line of the method as pseudo-code, from 0: ASCII, and indented by two spaces a level. NULL past
 * the last one. */
NONET_API const char *nonet_method_line(nonet_method method, int line);

typedef struct nonet_event {
    uint8_t kind;  /* a nonet_event_kind */
    uint8_t cell;  /* or NONET_NO_CELL */
    uint8_t digit; /* or 0 */
    /* For a reject, the peer that holds the digit: in the row if there is one, else in the column,
     * else in the box. For a remove, the cell that ran out of digits. Otherwise, and for a digit
     * that only the limits rule out, NONET_NO_CELL. */
    uint8_t cause;
} nonet_event;

typedef struct nonet_guess {
    uint8_t cell, digit;
} nonet_guess;

/* A machine as its latest event left it. The machine owns it, and later versions may add fields at
 * the end. */
typedef struct nonet_scene {
    uint64_t events;        /* how many there have been, of all kinds */
    const uint64_t *counts; /* the same for each nonet_event_kind */

    const char *sentence; /* the event in ASCII words, on one line */
    nonet_event event;
    nonet_method method;
    bool finished; /* `event` is the last one */

    nonet_grid givens;
    nonet_grid board;
    nonet_candidates candidates; /* a filled cell has just its digit */
    uint8_t filled;              /* cells of the board, givens included */
    uint8_t last_placed;         /* the newest digit still on the board, or NONET_NO_CELL */

    /* Choices that may yet be taken back, oldest first: every digit that backtrack has on the
     * board, or the open guesses of propagate. */
    uint8_t depth;
    nonet_guess guesses[NONET_CELLS];

    uint8_t line;            /* of nonet_method_line: the one that made `event` */
    nonet_candidates struck; /* those that propagate's `event` took from empty cells */
    uint64_t dead_ends;      /* how often a cell has been left with no digit to try */
} nonet_scene;

/* A machine of fixed size, some 20 KB. A new one is set to backtrack on an empty grid. */
typedef struct nonet_watch nonet_watch;

NONET_API nonet_watch *nonet_watch_create(void);
NONET_API void nonet_watch_free(nonet_watch *watch);

/* Begins again on `puzzle`. Clashing givens give NONET_UNSOLVABLE, and leave the machine as it
 * was; nonet_find_clashes names them. */
NONET_API nonet_status nonet_watch_start(nonet_watch *watch, const nonet_grid *puzzle,
                                         nonet_method method);

/* The same for a puzzle with pencil marks of its own: an empty cell takes only the digits that
 * `limits` has for it. NULL allows them all. */
NONET_API nonet_status nonet_watch_start_within(nonet_watch *watch, const nonet_grid *puzzle,
                                                const nonet_candidates *limits,
                                                nonet_method method);

/* Makes `copy` carry on exactly as `watch` would, without allocating. To step back, use a
 * nonet_timeline. */
NONET_API nonet_status nonet_watch_copy(nonet_watch *copy, const nonet_watch *watch);

/* Advances by one event and returns it. After the last one, or given NULL, it does nothing and
 * returns an event of kind NONET_EVENT_NONE. */
NONET_API nonet_event nonet_watch_step(nonet_watch *watch);

/* Advances by `events` at full speed, and returns how many there were: fewer only at the end. */
NONET_API uint64_t nonet_watch_run(nonet_watch *watch, uint64_t events);

/* Valid until the machine is next changed or freed. NULL for NULL. */
NONET_API const nonet_scene *nonet_watch_scene(nonet_watch *watch);

/* ---- Winding a search back and forth ----------------------------------------------------- */

/* A machine that can also go back, however far it has run, in a fixed 3 MB. */
typedef struct nonet_timeline nonet_timeline;

NONET_API nonet_timeline *nonet_timeline_create(void);
NONET_API void nonet_timeline_free(nonet_timeline *timeline);

/* As nonet_watch_start_within and nonet_watch_scene. */
NONET_API nonet_status nonet_timeline_start(nonet_timeline *timeline, const nonet_grid *puzzle,
                                            const nonet_candidates *limits, nonet_method method);
NONET_API const nonet_scene *nonet_timeline_scene(nonet_timeline *timeline);

/* Goes to the moment after so many events, or to the end if there are fewer. After NONET_STOPPED
 * it stands somewhere before that moment, and may be called again. */
NONET_API nonet_status nonet_timeline_seek(nonet_timeline *timeline, uint64_t events,
                                           const nonet_stop *stop);

enum { NONET_CHART_POINTS = 129 };

/* How many cells were filled at the start, after every `interval` events, and lastly now. */
typedef struct nonet_chart {
    uint64_t interval;
    size_t count;
    uint8_t filled[NONET_CHART_POINTS];
} nonet_chart;

NONET_API nonet_status nonet_timeline_chart(nonet_timeline *timeline, nonet_chart *chart);

/* ---- Reasoning as pseudo-code ------------------------------------------------------------ */

/* The teacher's way of solving, as JSON: `code` has its lines, in the form of nonet_method_line.
 * `lines` gives the index of the one that takes a step of each family, and of "solved". */
NONET_API nonet_status nonet_json_reasoning_code(nonet_buffer *out);
