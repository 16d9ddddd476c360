/* The same width as AVX2, with three-input instructions and twice the registers. It is for CPUs
 * on which the boards of wide.c would not fit the first-level cache. */
#include "solve/kernel.h"

#ifdef __x86_64__
#define VECTOR_BYTES 32
#define KERNEL nonet_avx512_kernel
#define KERNEL_ID NONET_KERNEL_AVX512
#include "solve/kernels/kernel_body.h"
#endif
