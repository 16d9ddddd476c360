/* Arithmetic for pictures. Only + - * / are used, which IEEE 754 rounds alike everywhere: libm's
 * functions and fused multiply-adds would make a reading depend on the machine. */
#ifndef NONET_SCAN_NUMBERS_H
#define NONET_SCAN_NUMBERS_H

#include <stdint.h>
#include <string.h>

/* GCC does not fuse in ISO C, and does not know the pragma. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

/* Gives `low` for a NaN. */
static inline float clamp(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

static inline float magnitude(float value) {
    return __builtin_fabsf(value);
}

static inline int nearest(float value) {
    return (int)(value + (value < 0 ? -0.5f : 0.5f));
}

/* Newton's method, from a guess that halves the exponent. */
static inline float square_root(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = (bits >> 1) + (127u << 22);
    float root;
    memcpy(&root, &bits, sizeof root);
    root = (root + value / root) / 2;
    return (root + value / root) / 2;
}

/* The value that has `rank` others below it. Reorders `values`. */
float nonet_ranked(float *values, int count, int rank);

typedef struct point {
    float x, y;
} point;

static inline point plus(point a, point b) {
    return (point){a.x + b.x, a.y + b.y};
}

static inline point minus(point a, point b) {
    return (point){a.x - b.x, a.y - b.y};
}

static inline point times(point a, float factor) {
    return (point){a.x * factor, a.y * factor};
}

static inline point between(point a, point b, float share) {
    return plus(a, times(minus(b, a), share));
}

static inline float cross(point a, point b) {
    return a.x * b.y - a.y * b.x;
}

static inline float dot(point a, point b) {
    return a.x * b.x + a.y * b.y;
}

static inline float length(point a) {
    return square_root(dot(a, a));
}

#endif
