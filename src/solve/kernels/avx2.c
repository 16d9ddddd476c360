#include "solve/kernel.h"

#ifdef __x86_64__
#define VECTOR_BYTES 32
#define KERNEL nonet_avx2_kernel
#define KERNEL_ID NONET_KERNEL_AVX2
#include "solve/kernels/kernel_body.h"
#endif
