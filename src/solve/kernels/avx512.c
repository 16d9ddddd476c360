#include "solve/kernel.h"

#ifdef __x86_64__
#define VECTOR_BYTES 64
#define KERNEL nonet_avx512_kernel
#define KERNEL_ID NONET_KERNEL_AVX512
#include "solve/kernels/kernel_body.h"
#endif
