/* Trains the network that reads a cell, and prints its weights. tools/train-digits runs this. */
#include "chance.h"
#include "examples.h"
#include "fonts.h"
#include "model.h"
#include "scan/layers.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH = 128, REPORTS = 20 };

random_stream stream;

/* Every example is new when it is scored, so these are errors on unseen cells. */
typedef struct tally {
    int seen, wrong;
} tally;

enum { EMPTY, PRINTED, WRITTEN, KINDS };

static float logistic_gradient(float log_odds, bool truth) {
    return 1 / (1 + expf(-log_odds)) - (truth ? 1.0f : 0.0f);
}

/* Cross-entropy for the choices, and Huber's loss for the height. */
static void loss_gradient(const float *output, label truth, float *gradient) {
    memset(gradient, 0, sizeof(float) * OUTPUT_COUNT);
    gradient[OUTPUT_FILLED] = logistic_gradient(output[OUTPUT_FILLED], truth.digit);
    if (!truth.digit) {
        return;
    }
    gradient[OUTPUT_UPRIGHT] = 0.3f * logistic_gradient(output[OUTPUT_UPRIGHT], truth.is_upright);
    gradient[OUTPUT_HEIGHT] =
        0.2f * clamp(output[OUTPUT_HEIGHT] - HEIGHT_SCALE * truth.height, -1, 1);
    if (!truth.is_upright) {
        return;
    }
    gradient[OUTPUT_HANDWRITTEN] =
        0.4f * logistic_gradient(output[OUTPUT_HANDWRITTEN], truth.is_handwritten);
    for (int digit = 0; digit < 9; digit++) {
        float inverse = 0;
        for (int other = 0; other < 9; other++) {
            inverse += expf(lesser(output[other] - output[digit], 60));
        }
        gradient[digit] = 1 / inverse - (digit + 1 == truth.digit ? 1.0f : 0.0f);
    }
}

static void score(const float *output, label truth, tally tallies[KINDS]) {
    int best = 0;
    for (int digit = 1; digit < 9; digit++) {
        best = output[digit] > output[best] ? digit : best;
    }
    int kind = truth.is_handwritten ? WRITTEN : PRINTED;
    tally *count = &tallies[truth.digit ? kind : EMPTY];
    count->seen += truth.is_upright;
    count->wrong += truth.is_upright && (output[OUTPUT_FILLED] > 0 ? best + 1 : 0) != truth.digit;
}

static void learn_from_group(tally tallies[KINDS]) {
    float patches[GROUP * PATCH_AREA];
    float gradient[GROUP * OUTPUT_COUNT];
    label labels[GROUP];
    for (int i = 0; i < GROUP; i++) {
        labels[i] = draw_example(patches + i * PATCH_AREA);
    }
    const float *outputs = forward(patches);
    for (int i = 0; i < GROUP; i++) {
        score(outputs + i * OUTPUT_COUNT, labels[i], tallies);
        loss_gradient(outputs + i * OUTPUT_COUNT, labels[i], gradient + i * OUTPUT_COUNT);
    }
    backward(gradient);
}

static void report(long examples, tally tallies[KINDS]) {
    static const char *const NAMES[KINDS] = {"empty", "printed", "handwritten"};
    fprintf(stderr, "%8ld cells; wrong:", examples);
    for (int kind = 0; kind < KINDS; kind++) {
        fprintf(stderr, " %5.2f%% %s", 100.0 * tallies[kind].wrong / tallies[kind].seen,
                NAMES[kind]);
        tallies[kind] = (tally){0};
    }
    fputc('\n', stderr);
}

int main(int argc, char **argv) {
    bool is_handwriting = false;
    for (int i = 3; i < argc; i++) {
        if (strcmp(argv[i], "--handwriting") == 0) {
            is_handwriting = true;
        } else if (!load_font(argv[i], is_handwriting)) {
            fprintf(stderr, "%s has no digits to use\n", argv[i]);
        }
    }
    if (!font_count(FONT_UPRIGHT) || !font_count(FONT_ITALIC) || !font_count(FONT_HAND)) {
        fputs("Usage: train SEED CELLS FONT... --handwriting FONT...\n", stderr);
        return 2;
    }
    fprintf(stderr, "%d upright, %d italic and %d handwriting fonts\n", font_count(FONT_UPRIGHT),
            font_count(FONT_ITALIC), font_count(FONT_HAND));
    stream = random_start(strtoull(argv[1], NULL, 10), 0, 0);
    long steps = strtol(argv[2], NULL, 10) / BATCH;
    tally tallies[KINDS] = {0};
    start_model();
    for (long step = 1; step <= steps; step++) {
        for (int done = 0; done < BATCH; done += GROUP) {
            learn_from_group(tallies);
        }
        update((float)step / (float)steps);
        if (step * REPORTS % steps < REPORTS) {
            report(step * BATCH, tallies);
        }
    }
    write_weights(stdout);
    return fflush(stdout) != 0;
}
