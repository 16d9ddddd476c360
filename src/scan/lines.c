#include "scan/lines.h"

/* A side is sampled in pieces along its length, each of two profiles across it. */
enum { PIECES = 6, MAX_HALF_WIDTH = 4 };
enum { BORDER = MAX_HALF_WIDTH + 1, MAX_OFFSETS = 2 * MAX_REACH + 1 };
enum { MAX_PROFILE = MAX_OFFSETS + 2 * BORDER };

/* A difference of this many greys is half convincing. */
#define FAINT 2.5f

/* What a line pays, where 1 is a clear side: for lying at the end of its reach, and for each step
 * that it moves from one side to the next, squared. */
#define COST_OF_DISTANCE 0.3f
#define COST_OF_BENDING 0.035f

typedef struct profile {
    float evenness[MAX_PROFILE]; /* of the slope along the side, whatever its size: 0 to 1 */
    float edge[MAX_PROFILE];     /* the slope, as far as the pieces agree on it */
} profile;

/* A digit's stroke may be far darker than a line, but it is in few of the pieces, and never in
 * those at both ends. */
static void measure(const pyramid *images, const segment *at, int size, profile *found) {
    const image *level = nonet_level_for(images, length(at->across), 22);
    point step = times(at->across, 1.0f / STEPS_PER_CELL);
    point back = times(step, (float)(size - 1) / 2);
    float votes[PIECES][MAX_PROFILE] = {0};
    float sums[MAX_PROFILE] = {0};
    float squares[MAX_PROFILE] = {0};
    for (int piece = 0; piece < PIECES; piece++) {
        float grey[2][MAX_PROFILE] = {0};
        for (int i = 0; i < 2; i++) {
            float along = 0.115f + 0.07f * (float)(piece * 2 + i);
            nonet_add_samples(level, minus(between(at->from, at->to, along), back), step, size,
                              grey[i]);
        }
        for (int i = 1; i < size - 1; i++) {
            float first = grey[0][i + 1] - grey[0][i - 1];
            float second = grey[1][i + 1] - grey[1][i - 1];
            votes[piece][i] = (first + second) / (magnitude(first + second) + 2 * FAINT);
            sums[i] += first + second;
            squares[i] += first * first + second * second;
        }
    }
    *found = (profile){0};
    for (int i = 1; i < size - 1; i++) {
        float vote = 0;
        for (int piece = 0; piece < PIECES; piece++) {
            vote += votes[piece][i] / PIECES;
        }
        float ends = greater(lesser(votes[0][i] * vote, votes[PIECES - 1][i] * vote), 0);
        float slope = magnitude(sums[i]) / (2 * PIECES);
        float steadiness = slope * slope / (squares[i] / (2 * PIECES) + 1);
        found->evenness[i] = (magnitude(vote) + steadiness) / 2;
        found->edge[i] = vote * magnitude(vote) * steadiness * (0.5f + ends) *
                         square_root(square_root(slope + 1e-3f));
    }
}

/* Two opposite edges make a line between them, and a lone one is half as good. */
static float line_at(const float *edge) {
    float best = magnitude(edge[0]);
    for (int half = 1; half <= MAX_HALF_WIDTH; half++) {
        if (edge[-half] * edge[half] < 0) {
            float before = magnitude(edge[-half]);
            float after = magnitude(edge[half]);
            best = greater(best, lesser(before + after, 4 * lesser(before, after)));
        }
    }
    return best;
}

static void score_offsets(const profile *found, int reach, float scores[MAX_OFFSETS]) {
    float best = 0;
    for (int offset = 0; offset <= 2 * reach; offset++) {
        scores[offset] = line_at(found->edge + BORDER + offset);
        best = greater(best, scores[offset]);
    }
    for (int offset = 0; offset <= 2 * reach; offset++) {
        float distance = (float)(offset - reach) / (float)reach;
        scores[offset] = scores[offset] / (best + 0.3f) - COST_OF_DISTANCE * distance * distance;
    }
}

static void record_offset(segment *at, const profile *found, int offset, int reach) {
    at->shift = times(at->across, (float)(offset - reach) / STEPS_PER_CELL);
    at->support = at->boldness = 0;
    for (int i = BORDER + offset - 3; i <= BORDER + offset + 3; i++) {
        at->support = greater(at->support, found->evenness[i]);
        at->boldness += magnitude(found->edge[i]);
    }
    at->support = clamp((at->support - 0.33f) / 0.5f, 0, 1); /* noise and text reach a third */
}

/* Viterbi's algorithm: the best offsets for all the sides together. */
void nonet_follow_line(const pyramid *images, segment *sides, int count, int reach) {
    profile profiles[MAX_SIDES];
    uint8_t came_from[MAX_SIDES][MAX_OFFSETS] = {0};
    float totals[MAX_OFFSETS] = {0};
    int offsets = 2 * reach + 1;
    for (int i = 0; i < count; i++) {
        float scores[MAX_OFFSETS] = {0};
        measure(images, &sides[i], offsets + 2 * BORDER, &profiles[i]);
        score_offsets(&profiles[i], reach, scores);
        for (int offset = 0; offset < offsets; offset++) {
            float best = -1e9f;
            came_from[i][offset] = (uint8_t)offset;
            for (int before = 0; before < offsets; before++) {
                float total = totals[before] -
                              COST_OF_BENDING * (float)((offset - before) * (offset - before));
                if (total > best) {
                    best = total;
                    came_from[i][offset] = (uint8_t)before;
                }
            }
            scores[offset] += best;
        }
        memcpy(totals, scores, sizeof totals);
    }
    int offset = 0;
    for (int other = 1; other < offsets; other++) {
        offset = totals[other] > totals[offset] ? other : offset;
    }
    for (int i = count - 1; i >= 0; i--) {
        record_offset(&sides[i], &profiles[i], offset, reach);
        offset = came_from[i][offset];
    }
}
