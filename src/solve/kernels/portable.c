/* SSE2, NEON, WebAssembly SIMD, or whatever the compiler makes of 16-byte vectors. */
#define VECTOR_BYTES 16
#define KERNEL nonet_portable_kernel
#define KERNEL_ID NONET_KERNEL_PORTABLE
#include "solve/kernels/kernel_body.h"
