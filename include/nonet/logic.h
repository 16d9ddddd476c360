/* ---- Levels ------------------------------------------------------------------------------ */

/* Ratings are on the scale of Sudoku Explainer 1.2.1, as whole tenths: 72 means 7.2. A puzzle that
 * no technique can finish rates NONET_RATING_STUCK. */
enum { NONET_RATING_STUCK = 200 };

typedef enum nonet_level {
    NONET_LEVEL_EASY = 0,    /* below 1.5 */
    NONET_LEVEL_MEDIUM = 1,  /* below 2.5 */
    NONET_LEVEL_HARD = 2,    /* below 4.2 */
    NONET_LEVEL_EXPERT = 3,  /* below 6.5 */
    NONET_LEVEL_EXTREME = 4, /* from 6.5 */
} nonet_level;

enum { NONET_LEVELS = 5 };

/* "easy", "medium", "hard", "expert" or "extreme". NULL when out of range. */
NONET_API const char *nonet_level_name(nonet_level level);
NONET_API nonet_level nonet_level_of(int rating);

/* The lowest and the highest rating that belong to a level. */
NONET_API nonet_status nonet_level_range(nonet_level level, int *lowest, int *highest);

/* ---- Rating ------------------------------------------------------------------------------ */

/* A workspace for rating, explaining and hinting. It owns every result that it hands out, which
 * lasts until the workspace is next used or freed; later versions may add fields at the end of
 * nonet_rating, nonet_step, nonet_explanation and nonet_hint. Results are the same on every CPU.
 *
 * Wherever a function takes `marks`, they are pencil marks that narrow the empty cells, or NULL.
 * A cell whose set is empty has not been marked, and has all its legal candidates. */
typedef struct nonet_logic nonet_logic;

NONET_API nonet_logic *nonet_logic_create(void);
NONET_API void nonet_logic_free(nonet_logic *logic);

/* Set `size` to the size of the struct, and leave at zero what you do not need. */
typedef struct nonet_rate_options {
    size_t size;
    const nonet_candidates *marks;
    const nonet_stop *stop;
    int ceiling;       /* give up with NONET_LIMIT once ER is known to be above this; 0 for none */
    bool known_proper; /* skip the check for one solution; if that is untrue, so is the rating */

    /* Rated in place of `puzzle` and `marks`, which may then be NULL. The player's work is taken to
     * be right, and a cell that is left with no candidate makes it NONET_UNSOLVABLE. */
    const nonet_position *position;
} nonet_rate_options;

typedef struct nonet_rating {
    int er;                 /* the hardest step; 0 for a grid that is already full */
    int ep;                 /* the hardest step up to the first digit placed */
    int ed;                 /* the first step */
    const char *technique;  /* of the first step that rates `er`; "" when there was none */
    bool lower_bound;       /* unfinished: the true ER, EP and ED are at least these */
    int empty_cells;        /* how many were still to fill */
    bool start_lower_bound; /* no digit was placed yet; once one is, EP and ED are exact */
} nonet_rating;

/* Rates a puzzle; `options` may be NULL. An improper puzzle gives NONET_MULTIPLE or
 * NONET_UNSOLVABLE. After NONET_OK `*rating` is exact, after NONET_LIMIT or NONET_STOPPED it is a
 * lower bound, and otherwise it is NULL. `*rating` is set before the work starts and kept up to
 * date, so the stop callback may read it to show progress. */
NONET_API nonet_status nonet_rate(nonet_logic *logic, const nonet_grid *puzzle,
                                  const nonet_rate_options *options, const nonet_rating **rating);

/* ---- Steps ------------------------------------------------------------------------------- */

/* The techniques of a family are drawn alike. Later versions may add families and roles. */
typedef enum nonet_family {
    NONET_FAMILY_SINGLE = 0,
    NONET_FAMILY_INTERSECTION = 1, /* pointing and claiming */
    NONET_FAMILY_SUBSET = 2,
    NONET_FAMILY_FISH = 3,
    NONET_FAMILY_WING = 4,
    NONET_FAMILY_UNIQUENESS = 5, /* unique rectangles and loops, and BUG */
    NONET_FAMILY_EXCLUSION = 6,
    NONET_FAMILY_CHAIN = 7,   /* one line of links, or a cycle */
    NONET_FAMILY_FORCING = 8, /* several branches that meet */
    NONET_FAMILY_DIGIT = 9,   /* patterns of one digit: skyscrapers, kites, colouring */
    NONET_FAMILY_ALS = 10,    /* almost locked sets */
} nonet_family;

typedef enum nonet_role {
    NONET_ROLE_PATTERN = 0,    /* the pattern itself: a subset, a pivot, the base of a fish */
    NONET_ROLE_SUPPORT = 1,    /* what it leans on or acts through: pincers, extras, cover units */
    NONET_ROLE_ASSUMPTION = 2, /* a candidate that a chain starts from */
    NONET_ROLE_ON = 3,         /* a candidate that a chain makes true */
    NONET_ROLE_OFF = 4,        /* a candidate that a chain makes false */
} nonet_role;

/* The enumerator's last word in lower case, as in the JSON. NULL when out of range. */
NONET_API const char *nonet_family_name(nonet_family family);
NONET_API const char *nonet_role_name(nonet_role role);

typedef struct nonet_cell_digit {
    uint8_t cell, digit;
} nonet_cell_digit;

typedef struct nonet_pattern_cell {
    uint8_t cell;
    uint8_t digit; /* a candidate of the cell, or the digit that fills it; 0 for the whole cell */
    uint8_t role;  /* a nonet_role */
} nonet_pattern_cell;

typedef struct nonet_pattern_unit {
    uint8_t unit;
    uint8_t role; /* NONET_ROLE_PATTERN or NONET_ROLE_SUPPORT */
} nonet_pattern_unit;

/* "Since `from` is true (or false), `to` is true (or false)". Links come in the order of the
 * argument. One that needs several earlier facts appears once for each. */
typedef struct nonet_link {
    nonet_cell_digit from, to;
    bool from_on, to_on;
    uint8_t branch; /* which line of a forcing chain it belongs to, from 0 */
} nonet_link;

/* A digit in a group of cells. It is true when one of them holds the digit. */
typedef struct nonet_node {
    const uint8_t *cells; /* at least one */
    size_t cell_count;
    uint8_t digit;

    /* The almost locked set whose places for the digit these are, if it has any cells. */
    uint16_t als_digits; /* as in nonet_candidates */
    const uint8_t *als_cells;
    size_t als_cell_count;
} nonet_node;

/* A nonet_link between nodes. */
typedef struct nonet_group_link {
    nonet_node from, to;
    bool from_on, to_on;
    uint8_t branch;
} nonet_group_link;

/* What a step's `look` names, and no more: showing these does not give the answer away. */
typedef struct nonet_targets {
    const uint8_t *cells;
    size_t cell_count;
    const uint8_t *units;
    size_t unit_count;
    uint16_t digits; /* as in nonet_candidates */
} nonet_targets;

/* One deduction. It places or eliminates at least one candidate. */
typedef struct nonet_step {
    const char *technique; /* such as "Hidden single" or "X-wing"; never freed */
    nonet_family family;
    int rating;
    const char *look; /* one sentence on where to look, which does not give the answer away */
    const char *text; /* the reasoning in ASCII; a chain takes several lines, joined by '\n' */
    const nonet_cell_digit *placements;
    size_t placement_count;
    const nonet_cell_digit *eliminations; /* without those that a placement makes in its peers */
    size_t elimination_count;
    const nonet_pattern_cell *cells;
    size_t cell_count;
    const nonet_pattern_unit *units;
    size_t unit_count;
    const nonet_link *links;
    size_t link_count;
    nonet_grid grid;             /* the position before the step */
    nonet_candidates candidates; /* its candidates; none in a filled cell */

    const char *id; /* the technique for programs, such as "hidden-single"; never freed */
    nonet_targets targets;
    const nonet_group_link *group_links; /* a chain with any group is all here, not in `links` */
    size_t group_link_count;
} nonet_step;

/* For explanations and hints. Set `size` to the size of the struct, and leave at zero what you do
 * not need. NULL stands for all zeros. */
typedef struct nonet_logic_options {
    size_t size;
    const nonet_stop *stop;
    bool teach; /* take the teacher's path in place of the rating's */
} nonet_logic_options;

typedef struct nonet_explanation {
    const nonet_step *const *steps;
    size_t step_count;
} nonet_explanation;

/* Gives every step from a position to the solution, along the path that nonet_rate takes. The
 * player's work is taken to be right, so a mistake gives NONET_UNSOLVABLE. After NONET_STOPPED, or
 * NONET_LIMIT when no technique applies, `*explanation` has the steps so far. After any other
 * failure it is NULL. */
NONET_API nonet_status nonet_explain(nonet_logic *logic, const nonet_position *position,
                                     const nonet_logic_options *options,
                                     const nonet_explanation **explanation);

/* Starts the same explanation for nonet_explain_next. The stop serves this call alone. */
NONET_API nonet_status nonet_explain_start_at(nonet_logic *logic, const nonet_position *position,
                                              const nonet_logic_options *options);

/* The same for a grid and its marks, with no stop. An improper one gives NONET_MULTIPLE or
 * NONET_UNSOLVABLE. */
NONET_API nonet_status nonet_explain_start(nonet_logic *logic, const nonet_grid *puzzle,
                                           const nonet_candidates *marks);

/* Finds the next step and applies it. NONET_OK with a NULL `*step` means that the grid is full, and
 * NONET_LIMIT that no technique applies. After NONET_STOPPED it may be called again. Rating or
 * hinting with the same workspace ends the explanation, and this then gives NONET_INVALID. */
NONET_API nonet_status nonet_explain_next(nonet_logic *logic, const nonet_stop *stop,
                                          const nonet_step **step);

/* As nonet_json_explain, but each step has only its `id`, `where` and `result`, which is
 * what `nonet explain --compact` prints. */
NONET_API nonet_status nonet_json_trace(nonet_buffer *out, const nonet_subject *subject,
                                        nonet_status status, const nonet_explanation *explanation);

/* ---- Hints ------------------------------------------------------------------------------- */

typedef enum nonet_mistake_kind {
    NONET_MISTAKE_ENTRY = 0, /* the cell holds a wrong digit */
    NONET_MISTAKE_MARKS = 1, /* the cell's pencil marks have lost the right digit */
} nonet_mistake_kind;

typedef struct nonet_mistake {
    uint8_t cell;
    uint8_t kind; /* a nonet_mistake_kind */
} nonet_mistake;

typedef struct nonet_hint {
    const nonet_mistake *mistakes; /* in order of cells */
    size_t mistake_count;
    const char *text; /* the mistakes in words, a line each, without the right digits; or "" */
    const nonet_step *const *steps; /* none while there are mistakes, or once the grid is full */
    size_t step_count;              /* the last step, and no other, places a digit */
} nonet_hint;

/* Compares the player's work with the solution of the puzzle (`givens` and `excluded`), and gives a
 * hint with no steps. An improper puzzle gives NONET_MULTIPLE or NONET_UNSOLVABLE. `*hint` is NULL
 * unless the result is NONET_OK. With nothing excluded this is quick, and never stops early. */
NONET_API nonet_status nonet_find_mistakes_at(nonet_logic *logic, const nonet_position *position,
                                              const nonet_logic_options *options,
                                              const nonet_hint **hint);

/* The same, and if there is no mistake, the steps up to the next digit, leaving out those that the
 * digit does not need. NONET_LIMIT means that no technique applies. */
NONET_API nonet_status nonet_find_hint_at(nonet_logic *logic, const nonet_position *position,
                                          const nonet_logic_options *options,
                                          const nonet_hint **hint);

/* The same two for a position in parts. `position` holds the player's digits, with or without the
 * givens, or is NULL. */
NONET_API nonet_status nonet_find_mistakes(nonet_logic *logic, const nonet_grid *puzzle,
                                           const nonet_grid *position,
                                           const nonet_candidates *marks, const nonet_hint **hint);
NONET_API nonet_status nonet_find_hint(nonet_logic *logic, const nonet_grid *puzzle,
                                       const nonet_grid *position, const nonet_candidates *marks,
                                       const nonet_stop *stop, const nonet_hint **hint);

/* The same for a puzzle that may need `limits`, marks of its own, to have one solution. */
NONET_API nonet_status nonet_find_hint_within(nonet_logic *logic, const nonet_grid *puzzle,
                                              const nonet_candidates *limits,
                                              const nonet_grid *position,
                                              const nonet_candidates *marks, const nonet_stop *stop,
                                              const nonet_hint **hint);

/* Each writes one JSON object on one line, as docs/techniques.md describes, with no terminator, and
 * sets `length` to its full length. NONET_LIMIT means that this is more than `capacity`, so call
 * again with more room; `json` may be NULL when `capacity` is 0. They read a step no further than
 * `candidates`, so only nonet_json_step and its kin write targets and group links. */
NONET_API nonet_status nonet_write_step(const nonet_step *step, char *json, size_t capacity,
                                        size_t *length);
NONET_API nonet_status nonet_write_hint(const nonet_hint *hint, char *json, size_t capacity,
                                        size_t *length);
