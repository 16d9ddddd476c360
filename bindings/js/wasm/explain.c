/* Solving like a person: all at once, or a step at a time in a workspace of its own. */
#include "logic.h"

static const nonet_logic_options *options_for(bool teach) {
    return teach ? &teaching_options : &logic_options;
}

EXPORT(nonet_status, explain, (bool teach)) {
    const nonet_explanation *explanation = NULL;
    nonet_status status = nonet_explain(shared_logic(), &input, options_for(teach), &explanation);
    return nonet_json_explain(&answer, &subject, status, explanation);
}

EXPORT(nonet_logic *, explainer_create, (void)) {
    return required(nonet_logic_create());
}

EXPORT(void, explainer_free, (nonet_logic * logic)) {
    nonet_logic_free(logic);
}

EXPORT(nonet_status, explainer_start, (nonet_logic * logic, bool teach)) {
    return nonet_explain_start_at(logic, &input, options_for(teach));
}

EXPORT(nonet_status, explainer_next, (nonet_logic * logic)) {
    const nonet_step *step = NULL;
    nonet_status status = nonet_explain_next(logic, &timeout, &step);
    return step ? nonet_json_step(&answer, step) : status;
}
