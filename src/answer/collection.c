/* Answers that change or describe the puzzles of a collection. */
#include "answer/answer.h"

/* The new puzzle is the answer's `puzzle`, which is the member that other commands read. */
static json_writer begin_derived(nonet_buffer *out, const nonet_subject *subject,
                                 const nonet_grid *derived) {
    if (!subject || !subject->puzzle || !derived) {
        return nonet_begin_answer(out, NULL);
    }
    nonet_subject changed = *subject;
    changed.puzzle = derived;
    return nonet_begin_answer(out, &changed);
}

nonet_status nonet_json_canon(nonet_buffer *out, const nonet_subject *subject,
                              const nonet_grid *form) {
    json_writer json = nonet_begin_answer(out, subject);
    json.invalid |= !form;
    nonet_put_grid(&json, "canonical", form);
    return nonet_end_answer(&json);
}

nonet_status nonet_json_dedupe(nonet_buffer *out, const nonet_subject *subject,
                               const nonet_candidates *marks) {
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_candidate_line(&json, marks);
    return nonet_end_answer(&json);
}

nonet_status nonet_json_shuffle(nonet_buffer *out, const nonet_subject *subject,
                                const nonet_grid *shuffled, const nonet_candidates *marks) {
    json_writer json = begin_derived(out, subject, shuffled);
    nonet_put_candidate_line(&json, marks);
    nonet_put_grid(&json, "original", subject ? subject->puzzle : NULL);
    return nonet_end_answer(&json);
}

nonet_status nonet_json_minimize(nonet_buffer *out, const nonet_subject *subject,
                                 nonet_status status, const nonet_grid *minimal) {
    const nonet_grid *original = subject ? subject->puzzle : NULL;
    json_writer json = begin_derived(out, subject, status == NONET_UNIQUE ? minimal : original);
    nonet_put_string(&json, "status", nonet_answer_status(status));
    nonet_put_grid(&json, "original", original);
    return nonet_end_answer(&json);
}

/* Every description has the same members, so that they make a table. */
nonet_status nonet_json_describe(nonet_buffer *out, const nonet_subject *subject,
                                 nonet_status status, const nonet_description *description) {
    if (!description) {
        return NONET_INVALID;
    }
    const nonet_rating *rating = description->rating;
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "status", nonet_answer_status(status));
    nonet_put_grid(&json, "solution", description->has_solution ? &description->solution : NULL);
    nonet_put_number(&json, "givens", description->givens);
    nonet_put_rating(&json, rating);
    nonet_put_grid(&json, "canonical", description->has_canonical ? &description->canonical : NULL);
    if (rating) {
        nonet_put_string(&json, "technique", nonet_rating_technique(status, rating));
    } else {
        nonet_put_null(&json, "technique");
    }
    nonet_put_string(&json, "symmetry", description->symmetry);
    nonet_put_bool(&json, "lower_bound", rating && rating->lower_bound);
    return nonet_end_answer(&json);
}
