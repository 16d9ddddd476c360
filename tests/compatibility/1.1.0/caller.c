/* A program written against version 1.1.0, with the declarations that it added. */
#include "../asserts.h"

#include <nonet.h>

#include <string.h>

FUNCTION(nonet_status, nonet_position_from_marks, const nonet_grid *, const nonet_candidates *,
         nonet_position *);
FUNCTION(bool, nonet_position_has_exclusions, const nonet_position *);
FUNCTION(nonet_status, nonet_position_grid, const nonet_position *, nonet_grid *);
FUNCTION(nonet_status, nonet_position_candidates, const nonet_position *, nonet_candidates *);
FUNCTION(nonet_status, nonet_position_puzzle, const nonet_position *, nonet_candidates *);
FUNCTION(nonet_status, nonet_peers, int, uint8_t *);
FUNCTION(nonet_status, nonet_survey_position, const nonet_position *, nonet_survey *);
FUNCTION(nonet_status, nonet_complete_position, const nonet_position *, const nonet_stop *,
         nonet_completion *);
FUNCTION(nonet_status, nonet_position_set_progress, nonet_position *, const nonet_grid *,
         const nonet_candidates *);
FUNCTION(nonet_status, nonet_count_eliminations, const nonet_grid *, const nonet_candidates *,
         size_t *);
FUNCTION(nonet_status, nonet_game_start, nonet_game *, const nonet_position *,
         const nonet_candidates *);
FUNCTION(nonet_status, nonet_game_move, nonet_game *, nonet_move, int, int);
FUNCTION(nonet_status, nonet_game_marks, const nonet_game *, nonet_candidates *);
FUNCTION(nonet_status, nonet_game_position, const nonet_game *, nonet_position *);
FUNCTION(void *, nonet_buffer_extend, nonet_buffer *, size_t);
FUNCTION(void, nonet_buffer_add_number, nonet_buffer *, uint64_t);
FUNCTION(void, nonet_buffer_add_tenths, nonet_buffer *, unsigned int);
FUNCTION(void, nonet_buffer_free, nonet_buffer *);
FUNCTION(nonet_status, nonet_solve_until, const nonet_grid *, const nonet_stop *, nonet_grid *);
FUNCTION(nonet_status, nonet_solve_candidates_until, const nonet_candidates *, const nonet_stop *,
         nonet_grid *);
FUNCTION(nonet_status, nonet_record_position, const nonet_record *, nonet_position *);
FUNCTION(nonet_status, nonet_read, const void *, size_t, nonet_puzzle *);
FUNCTION(nonet_status, nonet_record_puzzle, const nonet_record *, nonet_puzzle *);
FUNCTION(nonet_status, nonet_follow_progress, nonet_puzzle *, const nonet_puzzle *);
FUNCTION(nonet_status, nonet_reader_keep, nonet_reader *, unsigned int);
FUNCTION(bool, nonet_reader_gave_up, const nonet_reader *);
FUNCTION(size_t, nonet_read_plain_lines, const void *, size_t, nonet_grid *, size_t);
FUNCTION(size_t, nonet_batch_solve_lines, nonet_batch *, const char *, size_t, const nonet_stop *,
         char *);
FUNCTION(uint64_t, nonet_reader_plain_start, const nonet_reader *, size_t *);
FUNCTION(nonet_status, nonet_reader_pass_lines, nonet_reader *, uint64_t);
FUNCTION(nonet_status, nonet_write_link, const nonet_position *, const nonet_candidates *, char *);
FUNCTION(const char *, nonet_flaw_name, nonet_flaw);
FUNCTION(nonet_status, nonet_verify, const nonet_grid *, const nonet_candidates *, const char *,
         nonet_verification *);
FUNCTION(nonet_status, nonet_json_verify, nonet_buffer *, const nonet_subject *,
         const nonet_verification *);
FUNCTION(nonet_status, nonet_method_events, nonet_method, nonet_event_kind *, nonet_event_kind *);
FUNCTION(const char *, nonet_method_line, nonet_method, int);
FUNCTION(nonet_status, nonet_watch_start_within, nonet_watch *, const nonet_grid *,
         const nonet_candidates *, nonet_method);
FUNCTION(nonet_timeline *, nonet_timeline_create, void);
FUNCTION(void, nonet_timeline_free, nonet_timeline *);
FUNCTION(nonet_status, nonet_timeline_start, nonet_timeline *, const nonet_grid *,
         const nonet_candidates *, nonet_method);
FUNCTION(const nonet_scene *, nonet_timeline_scene, nonet_timeline *);
FUNCTION(nonet_status, nonet_timeline_seek, nonet_timeline *, uint64_t, const nonet_stop *);
FUNCTION(nonet_status, nonet_timeline_chart, nonet_timeline *, nonet_chart *);
FUNCTION(nonet_status, nonet_json_reasoning_code, nonet_buffer *);
FUNCTION(nonet_status, nonet_explain, nonet_logic *, const nonet_position *,
         const nonet_logic_options *, const nonet_explanation **);
FUNCTION(nonet_status, nonet_explain_start_at, nonet_logic *, const nonet_position *,
         const nonet_logic_options *);
FUNCTION(nonet_status, nonet_json_trace, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_explanation *);
FUNCTION(nonet_status, nonet_find_mistakes_at, nonet_logic *, const nonet_position *,
         const nonet_logic_options *, const nonet_hint **);
FUNCTION(nonet_status, nonet_find_hint_at, nonet_logic *, const nonet_position *,
         const nonet_logic_options *, const nonet_hint **);
FUNCTION(size_t, nonet_technique_count, void);
FUNCTION(nonet_status, nonet_technique_at, size_t, nonet_technique *);
FUNCTION(nonet_status, nonet_find_technique, const char *, nonet_technique *);
FUNCTION(nonet_status, nonet_steps, nonet_logic *, const nonet_position *,
         const nonet_steps_options *, const nonet_explanation **);
FUNCTION(nonet_status, nonet_find_practice, const nonet_grid *, const char *, const nonet_stop *,
         nonet_practice *);
FUNCTION(nonet_status, nonet_json_steps, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_explanation *);
FUNCTION(nonet_status, nonet_json_technique, nonet_buffer *, const nonet_technique *);
FUNCTION(nonet_status, nonet_json_practice, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_practice *);
FUNCTION(const char *, nonet_generate_error, const nonet_generate_options *);
FUNCTION(int, nonet_generate_recipe, const nonet_generate_options *);
FUNCTION(uint64_t, nonet_generate_effort, const nonet_generate_options *);
FUNCTION(const char *, nonet_generate_level, const nonet_generate_options *);
FUNCTION(nonet_status, nonet_read_pattern, const char *, size_t, nonet_grid *);
FUNCTION(nonet_status, nonet_json_generate, nonet_buffer *, const nonet_subject *,
         const nonet_generate_options *, uint64_t);
FUNCTION(nonet_status, nonet_canon, const nonet_grid *, nonet_grid *);
FUNCTION(nonet_set *, nonet_set_create, void);
FUNCTION(void, nonet_set_free, nonet_set *);
FUNCTION(size_t, nonet_set_size, const nonet_set *);
FUNCTION(bool, nonet_set_has, const nonet_set *, const nonet_grid *);
FUNCTION(nonet_status, nonet_set_add, nonet_set *, const nonet_grid *, size_t *);
FUNCTION(nonet_status, nonet_shuffle, const nonet_grid *, const nonet_shuffle_options *,
         nonet_grid *);
FUNCTION(nonet_status, nonet_shuffle_candidates, const nonet_candidates *,
         const nonet_shuffle_options *, nonet_candidates *);
FUNCTION(nonet_status, nonet_minimize, const nonet_grid *, const nonet_minimize_options *,
         nonet_grid *);
FUNCTION(nonet_status, nonet_describe_puzzle, nonet_logic *, const nonet_grid *,
         const nonet_describe_options *, nonet_description *);
FUNCTION(nonet_status, nonet_json_canon, nonet_buffer *, const nonet_subject *, const nonet_grid *);
FUNCTION(nonet_status, nonet_json_dedupe, nonet_buffer *, const nonet_subject *,
         const nonet_candidates *);
FUNCTION(nonet_status, nonet_json_shuffle, nonet_buffer *, const nonet_subject *,
         const nonet_grid *, const nonet_candidates *);
FUNCTION(nonet_status, nonet_json_minimize, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_grid *);
FUNCTION(nonet_status, nonet_json_describe, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_description *);
FUNCTION(bool, nonet_is_picture, const void *, size_t);
FUNCTION(const char *, nonet_refusal_name, nonet_refusal);
FUNCTION(const char *, nonet_refusal_message, nonet_refusal);
FUNCTION(nonet_status, nonet_scan_picture, const nonet_picture *, const nonet_scan_options *,
         nonet_scan *);
FUNCTION(nonet_status, nonet_straighten, const nonet_picture *, const nonet_scan *, int, uint8_t *);
FUNCTION(nonet_status, nonet_json_scan, nonet_buffer *, const nonet_subject *, const nonet_scan *);
FUNCTION(const char *, nonet_answer_status, nonet_status);
FUNCTION(const char *, nonet_rating_technique, nonet_status, const nonet_rating *);
FUNCTION(nonet_status, nonet_json_solve, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_grid *);
FUNCTION(nonet_status, nonet_json_count, nonet_buffer *, const nonet_subject *, nonet_status,
         uint64_t, uint64_t);
FUNCTION(nonet_status, nonet_json_check, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_report *);
FUNCTION(nonet_status, nonet_json_rate, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_rating *);
FUNCTION(nonet_status, nonet_json_hint, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_hint *);
FUNCTION(nonet_status, nonet_json_explain, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_explanation *);
FUNCTION(nonet_status, nonet_json_step, nonet_buffer *, const nonet_step *);
FUNCTION(nonet_status, nonet_json_survey, nonet_buffer *, const nonet_survey *);
FUNCTION(nonet_status, nonet_json_completion, nonet_buffer *, const nonet_subject *, nonet_status,
         const nonet_completion *);
FUNCTION(nonet_status, nonet_json_game, nonet_buffer *, const nonet_game *);
FUNCTION(const char *, nonet_scene_status, const nonet_scene *);
FUNCTION(nonet_status, nonet_json_event, nonet_buffer *, nonet_event);
FUNCTION(nonet_status, nonet_json_watch, nonet_buffer *, const nonet_subject *,
         const nonet_scene *);
FUNCTION(nonet_status, nonet_json_record, nonet_buffer *, const nonet_record *);
FUNCTION(nonet_status, nonet_json_invalid, nonet_buffer *, const nonet_subject *, const char *);
FUNCTION(nonet_status, nonet_json_scene, nonet_buffer *, const nonet_scene *, const nonet_chart *);

CONSTANT(NONET_PEERS, 20);
CONSTANT(NONET_MOVE_WRITE, 0);
CONSTANT(NONET_MOVE_ERASE, 1);
CONSTANT(NONET_MOVE_MARK, 2);
CONSTANT(NONET_MOVE_STRIKE, 3);
CONSTANT(NONET_FAULT_SIZE, 200);
CONSTANT(NONET_KEEP_FIELDS, 1);
CONSTANT(NONET_KEEP_SOLUTION, 2);
CONSTANT(NONET_MAX_FIELDS, 256);
CONSTANT(NONET_MAX_FIELD_BYTES, 262144);
CONSTANT(NONET_PLAIN_LINE_SIZE, 82);
CONSTANT(NONET_LINK_SIZE, 1152);
CONSTANT(NONET_FLAW_NONE, 0);
CONSTANT(NONET_FLAW_MISSING, 1);
CONSTANT(NONET_FLAW_LENGTH, 2);
CONSTANT(NONET_FLAW_CHARACTER, 3);
CONSTANT(NONET_FLAW_GIVEN, 4);
CONSTANT(NONET_FLAW_EMPTY, 5);
CONSTANT(NONET_FLAW_CLASH, 6);
CONSTANT(NONET_FLAW_EXCLUDED, 7);
CONSTANT(NONET_CHART_POINTS, 129);
CONSTANT(NONET_FAMILY_DIGIT, 9);
CONSTANT(NONET_FAMILY_ALS, 10);
CONSTANT(NONET_NEED_NONE, 0);
CONSTANT(NONET_NEED_ENOUGH, 1);
CONSTANT(NONET_NEED_MORE, 2);
CONSTANT(NONET_SEARCH_EFFORT, 500000);
CONSTANT(NONET_PIXELS_GREY, 1);
CONSTANT(NONET_PIXELS_RGB, 3);
CONSTANT(NONET_PIXELS_RGBA, 4);
CONSTANT(NONET_MAX_PIXELS, 100000000);
CONSTANT(NONET_REFUSAL_NONE, 0);
CONSTANT(NONET_REFUSAL_NO_GRID, 1);
CONSTANT(NONET_REFUSAL_CUT_OFF, 2);
CONSTANT(NONET_REFUSAL_OTHER_SIZE, 3);
CONSTANT(NONET_REFUSAL_NO_DIGITS, 4);
CONSTANT(NONET_REFUSAL_TOO_LARGE, 5);
CONSTANT(NONET_UNFINISHED, UINT64_C(1) << 63);

FIELD(nonet_position, givens, 0, 81);
FIELD(nonet_position, entries, 81, 81);
FIELD(nonet_position, excluded, 162, 162);
FIELD(nonet_position, eliminated, 324, 162);
FIXED_SIZE(nonet_position, 486);
FIELD(nonet_survey, fits, 0, 162);
FIELD(nonet_survey, clashing, 162, 81);
FIELD(nonet_survey, first_clash, 243, 4);
FIELD(nonet_survey, finished, 247, 1);
FIXED_SIZE(nonet_survey, 248);
FIELD(nonet_completion, solution, 0, 81);
FIELD(nonet_completion, blockers, 81, 81);
FIELD(nonet_completion, rival, 162, 81);
FIXED_SIZE(nonet_completion, 243);
FIELD(nonet_game, position, 0, 486);
FIELD(nonet_game, marks, 486, 162);
FIELD(nonet_game, rubbed, 648, 162);
FIELD(nonet_game, auto_marks, 810, 1);
FIXED_SIZE(nonet_game, 812);
FIELD(nonet_buffer, bytes, 0, 8);
FIELD(nonet_buffer, size, 8, 8);
FIELD(nonet_buffer, capacity, 16, 8);
FIELD(nonet_buffer, dropped, 24, 8);
FIELD(nonet_buffer, fixed, 32, 1);
FIXED_SIZE(nonet_buffer, 40);
FIELD(nonet_field, name, 0, 8);
FIELD(nonet_field, value, 8, 8);
FIXED_SIZE(nonet_field, 16);
FIELD(nonet_subject, puzzle, 0, 8);
FIELD(nonet_subject, fields, 8, 8);
FIELD(nonet_subject, field_count, 16, 8);
FIXED_SIZE(nonet_subject, 24);
FIELD(nonet_record, position, 112, 8);
FIELD(nonet_record, notes, 120, 8);
FIELD(nonet_record, fields, 128, 8);
FIELD(nonet_record, field_count, 136, 8);
FIELD(nonet_record, solution, 144, 8);
FIELD(nonet_puzzle, givens, 0, 81);
FIELD(nonet_puzzle, has_candidates, 81, 1);
FIELD(nonet_puzzle, has_position, 82, 1);
FIELD(nonet_puzzle, candidates, 84, 162);
FIELD(nonet_puzzle, position, 246, 486);
FIELD(nonet_puzzle, fault, 732, 200);
FIXED_SIZE(nonet_puzzle, 932);
FIELD(nonet_check_options, find_redundant, 24, 1);
FIELD(nonet_report, redundant, 232, 8);
FIELD(nonet_report, redundant_count, 240, 8);
FIELD(nonet_verification, flaw, 0, 4);
FIELD(nonet_verification, reason, 4, 124);
FIXED_SIZE(nonet_verification, 128);
FIELD(nonet_scene, line, 523, 1);
FIELD(nonet_scene, struck, 524, 162);
FIELD(nonet_scene, dead_ends, 688, 8);
FIELD(nonet_chart, interval, 0, 8);
FIELD(nonet_chart, count, 8, 8);
FIELD(nonet_chart, filled, 16, 129);
FIXED_SIZE(nonet_chart, 152);
FIELD(nonet_rate_options, position, 32, 8);
FIELD(nonet_rating, start_lower_bound, 32, 1);
FIELD(nonet_node, cells, 0, 8);
FIELD(nonet_node, cell_count, 8, 8);
FIELD(nonet_node, digit, 16, 1);
FIELD(nonet_node, als_digits, 18, 2);
FIELD(nonet_node, als_cells, 24, 8);
FIELD(nonet_node, als_cell_count, 32, 8);
FIXED_SIZE(nonet_node, 40);
FIELD(nonet_group_link, from, 0, 40);
FIELD(nonet_group_link, to, 40, 40);
FIELD(nonet_group_link, from_on, 80, 1);
FIELD(nonet_group_link, to_on, 81, 1);
FIELD(nonet_group_link, branch, 82, 1);
FIXED_SIZE(nonet_group_link, 88);
FIELD(nonet_targets, cells, 0, 8);
FIELD(nonet_targets, cell_count, 8, 8);
FIELD(nonet_targets, units, 16, 8);
FIELD(nonet_targets, unit_count, 24, 8);
FIELD(nonet_targets, digits, 32, 2);
FIXED_SIZE(nonet_targets, 40);
FIELD(nonet_step, id, 360, 8);
FIELD(nonet_step, targets, 368, 40);
FIELD(nonet_step, group_links, 408, 8);
FIELD(nonet_step, group_link_count, 416, 8);
FIELD(nonet_logic_options, size, 0, 8);
FIELD(nonet_logic_options, stop, 8, 8);
FIELD(nonet_logic_options, teach, 16, 1);
FIELD(nonet_explanation, steps, 0, 8);
FIELD(nonet_explanation, step_count, 8, 8);
FIELD(nonet_technique, id, 0, 8);
FIELD(nonet_technique, name, 8, 8);
FIELD(nonet_technique, summary, 16, 8);
FIELD(nonet_technique, family, 24, 4);
FIELD(nonet_technique, rating, 28, 4);
FIELD(nonet_technique, can_practise, 32, 1);
FIXED_SIZE(nonet_technique, 40);
FIELD(nonet_steps_options, size, 0, 8);
FIELD(nonet_steps_options, stop, 8, 8);
FIELD(nonet_steps_options, techniques, 16, 8);
FIELD(nonet_steps_options, technique_count, 24, 8);
FIELD(nonet_steps_options, most_each, 32, 8);
FIELD(nonet_practice, need, 0, 4);
FIELD(nonet_practice, position, 4, 486);
FIELD(nonet_practice, reached, 490, 81);
FIXED_SIZE(nonet_practice, 572);
FIELD(nonet_generate_options, fewest_givens, 56, 4);
FIELD(nonet_generate_options, most_givens, 60, 4);
FIELD(nonet_generate_options, pattern, 64, 8);
FIELD(nonet_generate_options, technique, 72, 8);
FIELD(nonet_shuffle_options, size, 0, 8);
FIELD(nonet_shuffle_options, seed, 8, 8);
FIELD(nonet_shuffle_options, number, 16, 8);
FIELD(nonet_shuffle_options, copy, 24, 8);
FIELD(nonet_minimize_options, size, 0, 8);
FIELD(nonet_minimize_options, seed, 8, 8);
FIELD(nonet_minimize_options, stop, 16, 8);
FIELD(nonet_describe_options, size, 0, 8);
FIELD(nonet_describe_options, marks, 8, 8);
FIELD(nonet_describe_options, stop, 16, 8);
FIELD(nonet_description, givens, 0, 4);
FIELD(nonet_description, symmetry, 8, 8);
FIELD(nonet_description, has_solution, 16, 1);
FIELD(nonet_description, has_canonical, 17, 1);
FIELD(nonet_description, solution, 18, 81);
FIELD(nonet_description, canonical, 99, 81);
FIELD(nonet_description, rating, 184, 8);
FIXED_SIZE(nonet_description, 192);
FIELD(nonet_picture, pixels, 0, 8);
FIELD(nonet_picture, width, 8, 4);
FIELD(nonet_picture, height, 12, 4);
FIELD(nonet_picture, stride, 16, 8);
FIELD(nonet_picture, format, 24, 4);
FIXED_SIZE(nonet_picture, 32);
FIELD(nonet_point, x, 0, 4);
FIELD(nonet_point, y, 4, 4);
FIXED_SIZE(nonet_point, 8);
FIELD(nonet_scan_options, size, 0, 8);
FIELD(nonet_scan_options, corners, 8, 8);
FIELD(nonet_scan_options, stop, 16, 8);
FIELD(nonet_scan, refusal, 0, 4);
FIELD(nonet_scan, position, 4, 486);
FIELD(nonet_scan, verdict, 492, 4);
FIELD(nonet_scan, doubtful, 496, 81);
FIELD(nonet_scan, corners, 580, 32);
FIELD(nonet_scan, crossings, 612, 800);
FIXED_SIZE(nonet_scan, 1412);

static const char text[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

static bool teaches(const nonet_position *position) {
    nonet_logic *logic = nonet_logic_create();
    nonet_logic_options teacher = {.size = sizeof teacher, .teach = true};
    nonet_steps_options few = {.size = sizeof few,
                               .techniques = (const char *[]){"naked-single"},
                               .technique_count = 1,
                               .most_each = 2};
    const nonet_hint *hint = NULL;
    const nonet_explanation *steps = NULL;
    bool works = nonet_find_hint_at(logic, position, &teacher, &hint) == NONET_OK &&
                 hint->steps[hint->step_count - 1]->placement_count == 1 &&
                 nonet_steps(logic, position, &few, &steps) == NONET_OK && steps->step_count == 2 &&
                 strcmp(steps->steps[1]->id, "naked-single") == 0;
    nonet_logic_free(logic);
    return works;
}

static bool shuffles_and_describes(const nonet_grid *puzzle) {
    nonet_logic *logic = nonet_logic_create();
    nonet_shuffle_options shuffling = {.size = sizeof shuffling, .seed = 1};
    nonet_describe_options describing = {.size = sizeof describing};
    nonet_grid copy;
    nonet_grid form;
    nonet_description facts;
    bool works = nonet_shuffle(puzzle, &shuffling, &copy) == NONET_OK &&
                 nonet_canon(puzzle, &form) == NONET_OK &&
                 nonet_describe_puzzle(logic, &copy, &describing, &facts) == NONET_UNIQUE &&
                 facts.givens == 30 && memcmp(&facts.canonical, &form, sizeof form) == 0;
    nonet_logic_free(logic);
    return works;
}

static bool plays_and_shares(const nonet_position *position) {
    nonet_game game;
    char link[NONET_LINK_SIZE];
    return nonet_game_start(&game, position, NULL) == NONET_OK &&
           nonet_game_move(&game, NONET_MOVE_WRITE, 2, 4) == NONET_OK &&
           nonet_write_link(&game.position, NULL, link) == NONET_OK &&
           strstr(link, "&v=2&s=400") != NULL;
}

static bool refuses_a_blank_picture(void) {
    enum { SIDE = 200 };
    static const uint8_t pixels[SIDE * SIDE];
    nonet_picture picture = {.pixels = pixels,
                             .width = SIDE,
                             .height = SIDE,
                             .stride = SIDE,
                             .format = NONET_PIXELS_GREY};
    nonet_scan_options options = {.size = sizeof options};
    nonet_scan scan;
    return nonet_scan_picture(&picture, &options, &scan) == NONET_OK &&
           scan.refusal == NONET_REFUSAL_NO_GRID;
}

int main(void) {
    nonet_puzzle puzzle;
    bool works = nonet_read(text, strlen(text), &puzzle) == NONET_OK && teaches(&puzzle.position) &&
                 shuffles_and_describes(&puzzle.givens) && plays_and_shares(&puzzle.position) &&
                 refuses_a_blank_picture();
    return works ? 0 : 1;
}
