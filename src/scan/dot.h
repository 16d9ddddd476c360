/* The one vector instruction that the network needs. Every 64-bit CPU has it. */
#ifndef NONET_SCAN_DOT_H
#define NONET_SCAN_DOT_H

#include <stdint.h>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

typedef int16_t eight_shorts __attribute__((vector_size(16)));
typedef int32_t four_sums __attribute__((vector_size(16)));

/* Multiplies lane by lane, and adds the products in pairs. */
static inline four_sums dot_pairs(eight_shorts a, eight_shorts b) {
#if defined(__SSE2__)
    return (four_sums)_mm_madd_epi16((__m128i)a, (__m128i)b);
#elif defined(__aarch64__)
    int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return (four_sums)vpaddq_s32(low, vmull_high_s16((int16x8_t)a, (int16x8_t)b));
#elif defined(__wasm_simd128__)
    return (four_sums)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    four_sums sums = {0};
    for (int i = 0; i < 8; i++) {
        sums[i / 2] += a[i] * b[i];
    }
    return sums;
#endif
}

#endif
