/* The one place that knows instruction sets. A kernel first defines VECTOR_BYTES: 16, 32 or 64. */
#ifndef NONET_SOLVE_VECTOR_H
#define NONET_SOLVE_VECTOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#define INLINE static inline __attribute__((always_inline))
/* For the steps of a round: each keeps the registers to itself, and has a name in a profile. */
#define STEP static __attribute__((noinline, unused))
/* For short loops over arrays that should live in registers. */
#define UNROLLED _Pragma("GCC unroll 81")
/* For loops whose body is long enough: unrolled, it would outgrow the instruction caches. */
#define ROLLED _Pragma("GCC unroll 1")

typedef uint32_t vector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint8_t byte_vector __attribute__((vector_size(VECTOR_BYTES)));

/* A vector is a row of 16-byte blocks; shuffles are cheap within a block. */
typedef uint8_t block __attribute__((vector_size(16)));
typedef uint32_t word_block __attribute__((vector_size(16)));
enum { BLOCKS = VECTOR_BYTES / 16 };

/* Lists a block's shuffle indices once for each block of a vector. */
#if VECTOR_BYTES == 16
#define EACH_BLOCK(indices) indices(0)
#elif VECTOR_BYTES == 32
#define EACH_BLOCK(indices) indices(0), indices(1)
#else
#define EACH_BLOCK(indices) indices(0), indices(1), indices(2), indices(3)
#endif

#if defined(__clang__) || __GNUC__ >= 12
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

/* AVX-512 does any bitwise function of a, b and c in one instruction, which takes the function's
 * truth table. Compilers do not reliably find that by themselves. */
#if defined(__AVX512VL__) && VECTOR_BYTES == 32
#define BY_TRUTH_TABLE(a, b, c, table)                                                             \
    (vector) _mm256_ternarylogic_epi32((__m256i)(a), (__m256i)(b), (__m256i)(c), table)
#elif defined(__AVX512F__) && VECTOR_BYTES == 64
#define BY_TRUTH_TABLE(a, b, c, table)                                                             \
    (vector) _mm512_ternarylogic_epi32((__m512i)(a), (__m512i)(b), (__m512i)(c), table)
#endif
#ifdef BY_TRUTH_TABLE
#define APPLY(formula, a, b, c) BY_TRUTH_TABLE(a, b, c, formula(0xF0, 0xCC, 0xAA) & 0xFF)
#else
#define APPLY(formula, a, b, c) formula(a, b, c)
#endif
#define TERNARY(name, formula)                                                                     \
    INLINE vector name(vector a, vector b, vector c) {                                             \
        return APPLY(formula, a, b, c);                                                            \
    }

#define OR3(a, b, c) ((a) | (b) | (c))
#define AND3(a, b, c) ((a) & (b) & (c))
#define XOR3(a, b, c) ((a) ^ (b) ^ (c))
#define MAJORITY(a, b, c) (((a) & (b)) | (((a) | (b)) & (c)))
#define CHOOSE(a, b, c) ((((b) ^ (c)) & (a)) ^ (c))
#define OR_BOTH(a, b, c) ((a) | ((b) & (c)))
#define OR_UNLESS(a, b, c) ((a) | ((b) & ~(c)))
#define DROP_BOTH(a, b, c) ((a) & ~((b) & (c)))
#define DROP_UNLESS(a, b, c) ((a) & ~((b) & ~(c)))

TERNARY(or3, OR3)
TERNARY(and3, AND3)
TERNARY(xor3, XOR3)
TERNARY(majority, MAJORITY)       /* at least two of the three */
TERNARY(choose, CHOOSE)           /* b where a is set, c elsewhere */
TERNARY(or_both, OR_BOTH)         /* a, and wherever both b and c are */
TERNARY(or_unless, OR_UNLESS)     /* a, and b unless c */
TERNARY(drop_both, DROP_BOTH)     /* a, except where both b and c are */
TERNARY(drop_unless, DROP_UNLESS) /* a, except where b is, unless c */

INLINE vector splat(uint32_t word) {
    return (vector){0} + word;
}

/* A full adder. Without three-input instructions, its two outputs share a gate. */
INLINE vector add_bits(vector a, vector b, vector *carry) {
    vector c = *carry;
#ifdef BY_TRUTH_TABLE
    *carry = majority(a, b, c);
    return xor3(a, b, c);
#else
    *carry = (a & b) | ((a ^ b) & c);
    return a ^ b ^ c;
#endif
}

/* Trades the bits of `low` under `mask << distance` for the bits of `high` under `mask`. */
INLINE void exchange_bits(vector *low, vector *high, int distance, vector mask) {
#ifdef BY_TRUTH_TABLE
    vector old_low = *low;
    *low = choose(mask, old_low, *high << distance);
    *high = choose(mask, old_low >> distance, *high);
#else
    vector differing = (*low >> distance ^ *high) & mask;
    *low ^= differing << distance;
    *high ^= differing;
#endif
}

INLINE block load_block(const void *bytes) {
    block loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

/* The top bit of each of the 16 bytes. */
INLINE unsigned top_bits(block bytes) {
#if defined(__SSE2__)
    return (unsigned)_mm_movemask_epi8((__m128i)bytes);
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask((v128_t)bytes);
#else
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    const uint64_t tops = 0x8080808080808080;
    const uint64_t gather = 0x0002040810204081;
    return (unsigned)((halves[0] & tops) * gather >> 56 | (halves[1] & tops) * gather >> 56 << 8);
#endif
}

INLINE block higher_bytes(block a, block b) {
#if defined(__SSE2__)
    return (block)_mm_max_epu8((__m128i)a, (__m128i)b);
#else
    return a ^ ((a ^ b) & (block)(b > a));
#endif
}

/* table[index] for each byte, where every index is below 10. */
INLINE block look_up(block table, block indices) {
#if defined(__AVX2__)
    return (block)_mm_shuffle_epi8((__m128i)table, (__m128i)indices);
#elif defined(__aarch64__)
    return (block)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)indices);
#elif defined(__wasm_simd128__)
    return (block)wasm_i8x16_swizzle((v128_t)table, (v128_t)indices);
#else
    block found = {0};
    UNROLLED for (uint8_t index = 0; index < 10; index++) {
        found |= (block)(indices == index) & table[index];
    }
    return found;
#endif
}

INLINE bool any_bit(vector bits) {
#if defined(__AVX512F__) && VECTOR_BYTES == 64
    return _mm512_test_epi32_mask((__m512i)bits, (__m512i)bits) != 0;
#elif defined(__AVX2__) && VECTOR_BYTES == 32
    return !_mm256_testz_si256((__m256i)bits, (__m256i)bits);
#else
    word_block blocks[BLOCKS];
    memcpy(blocks, &bits, sizeof blocks);
    for (int i = 1; i < BLOCKS; i++) {
        blocks[0] |= blocks[i];
    }
    return top_bits((block)(blocks[0] == 0)) != 0xFFFF;
#endif
}

#endif
