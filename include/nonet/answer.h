/* ---- Answers as JSON --------------------------------------------------------------------- */

/* A status as answers show it: nonet_status_name, but "timeout" for NONET_STOPPED and "stuck" for
 * NONET_LIMIT. */
NONET_API const char *nonet_answer_status(nonet_status status);

/* A rating's technique as answers show it: "none" for a full grid, and the status for a bound. */
NONET_API const char *nonet_rating_technique(nonet_status status, const nonet_rating *rating);

/* Each appends the object that the command of its name prints with `--format json`, without the
 * line break. `status` is what the call that gave the result returned, and the result may be NULL
 * wherever that call gives none. They return NONET_LIMIT when a fixed buffer is full. */
NONET_API nonet_status nonet_json_solve(nonet_buffer *out, const nonet_subject *subject,
                                        nonet_status status, const nonet_grid *solution);
NONET_API nonet_status nonet_json_count(nonet_buffer *out, const nonet_subject *subject,
                                        nonet_status status, uint64_t count, uint64_t limit);
NONET_API nonet_status nonet_json_check(nonet_buffer *out, const nonet_subject *subject,
                                        nonet_status status, const nonet_report *report);
NONET_API nonet_status nonet_json_rate(nonet_buffer *out, const nonet_subject *subject,
                                       nonet_status status, const nonet_rating *rating);
NONET_API nonet_status nonet_json_hint(nonet_buffer *out, const nonet_subject *subject,
                                       nonet_status status, const nonet_hint *hint);
NONET_API nonet_status nonet_json_explain(nonet_buffer *out, const nonet_subject *subject,
                                          nonet_status status,
                                          const nonet_explanation *explanation);
NONET_API nonet_status nonet_json_step(nonet_buffer *out, const nonet_step *step);

/* The members of these two structs, with cells by name. A completion starts as `solve` does. */
NONET_API nonet_status nonet_json_survey(nonet_buffer *out, const nonet_survey *survey);
NONET_API nonet_status nonet_json_completion(nonet_buffer *out, const nonet_subject *subject,
                                             nonet_status status,
                                             const nonet_completion *completion);

/* A game's `entries`, `eliminated`, `marks` and `rubbed`; then `shown`, from nonet_game_marks, and
 * `gone`, what nonet_game_position has eliminated. */
NONET_API nonet_status nonet_json_game(nonet_buffer *out, const nonet_game *game);

/* How a search ended, as answers show it: "solved", "unsolvable", or "stopped" before its end. */
NONET_API const char *nonet_scene_status(const nonet_scene *scene);

/* An event as `nonet watch` lists it, and a search as `nonet watch --summary` counts it. */
NONET_API nonet_status nonet_json_event(nonet_buffer *out, nonet_event event);
NONET_API nonet_status nonet_json_watch(nonet_buffer *out, const nonet_subject *subject,
                                        const nonet_scene *scene);

/* A record as `nonet convert` prints it, and any command's answer to one that cannot be read. */
NONET_API nonet_status nonet_json_record(nonet_buffer *out, const nonet_record *record);
NONET_API nonet_status nonet_json_invalid(nonet_buffer *out, const nonet_subject *subject,
                                          const char *error);

/* A search at one moment, with the members that `nonet watch` gives its event. `chart` may be
 * NULL. */
NONET_API nonet_status nonet_json_scene(nonet_buffer *out, const nonet_scene *scene,
                                        const nonet_chart *chart);

/* Moves a puzzle's position to where a player has got, as `nonet hint --position` does. `progress`
 * is a whole position, pencil marks, or digits with or without the givens. */
NONET_API nonet_status nonet_follow_progress(nonet_puzzle *puzzle, const nonet_puzzle *progress);
