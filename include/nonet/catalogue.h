/* ---- Techniques -------------------------------------------------------------------------- */

/* An entry of the catalogue. Its strings are never freed. */
typedef struct nonet_technique {
    const char *id;      /* as in a step, such as "x-wing" */
    const char *name;    /* a step may have a closer one, such as "Unique rectangle type 2" */
    const char *summary; /* how it works, in a few sentences for a learner */
    nonet_family family;
    int rating;        /* of a typical step */
    bool can_practise; /* false for those that only the rating scale looks for */
} nonet_technique;

/* The catalogue is in the order in which techniques are best learnt. Later versions may add to it
 * anywhere, so store ids and not indexes. An unknown one gives NONET_INVALID. */
NONET_API size_t nonet_technique_count(void);
NONET_API nonet_status nonet_technique_at(size_t index, nonet_technique *technique);
NONET_API nonet_status nonet_find_technique(const char *id, nonet_technique *technique);

/* Set `size` to the size of the struct, and leave at zero what you do not need. NULL stands for all
 * zeros. */
typedef struct nonet_steps_options {
    size_t size;
    const nonet_stop *stop;
    const char *const *techniques; /* the ids to look for; with none, all */
    size_t technique_count;
    size_t most_each; /* steps of one technique; 0 for no limit */
} nonet_steps_options;

/* Lists every step that applies in a position, lowest rating first. Where many patterns or chains
 * of a technique have one result, the smallest stands for them. A technique that only the rating
 * scale looks for gives at most one step, and only if it is asked for or nothing else applies.
 *
 * The player's work is taken to be right, so a mistake gives NONET_UNSOLVABLE. Uniqueness
 * techniques are left out unless the givens alone have one solution. After NONET_STOPPED `*steps`
 * has those found so far, and after any other failure it is NULL. */
NONET_API nonet_status nonet_steps(nonet_logic *logic, const nonet_position *position,
                                   const nonet_steps_options *options,
                                   const nonet_explanation **steps);

typedef enum nonet_need {
    NONET_NEED_NONE = 0, /* the basics finish the puzzle, or stall where the technique is no help */
    NONET_NEED_ENOUGH = 1, /* the basics stall, and with the technique they finish */
    NONET_NEED_MORE = 2,   /* the technique helps, but they stall again */
} nonet_need;

typedef struct nonet_practice {
    nonet_need need;
    nonet_position position; /* where the basics first stall, or the solution */
    nonet_grid reached;      /* how far they get with the technique */
} nonet_practice;

/* Tells whether a puzzle is practice for a technique, and where. The basics are singles,
 * intersections, pairs and triples; for one of those, the ones before it in the catalogue. An
 * avoidable rectangle also gets wings, skyscrapers, kites and turbot fish, since the basics alone
 * do not set one up. Whenever they stall, all the steps of the technique are taken together, so no
 * choice of step comes into it. An improper puzzle gives NONET_MULTIPLE or NONET_UNSOLVABLE, and an
 * id without `can_practise` NONET_INVALID. `stop` may be NULL. */
NONET_API nonet_status nonet_find_practice(const nonet_grid *puzzle, const char *id,
                                           const nonet_stop *stop, nonet_practice *practice);

/* What `nonet steps --format json` prints; `steps` may be NULL wherever nonet_steps gives none. */
NONET_API nonet_status nonet_json_steps(nonet_buffer *out, const nonet_subject *subject,
                                        nonet_status status, const nonet_explanation *steps);

/* A nonet_technique's members. */
NONET_API nonet_status nonet_json_technique(nonet_buffer *out, const nonet_technique *technique);

/* `puzzle` and `status`; after NONET_OK, `need` ("none", "enough" or "more"), and the position as
 * `position` (81 characters) and `eliminated` (81 strings of digits). */
NONET_API nonet_status nonet_json_practice(nonet_buffer *out, const nonet_subject *subject,
                                           nonet_status status, const nonet_practice *practice);
