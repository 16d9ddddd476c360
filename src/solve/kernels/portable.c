/* SSE2, NEON, WebAssembly SIMD, or whatever the compiler makes of 16-byte vectors. */
#define VECTOR_BYTES 16
#define KERNEL nonet_portable_kernel
#define KERNEL_ID NONET_KERNEL_PORTABLE

#ifndef NONET_FOR_PAGE
#include "solve/kernels/kernel_body.h"
#else
/* The page has one puzzle at a time, so it is spared the size of the sliced search. */
#include "solve/single/search.h"

static nonet_status leave_to_single_search(void *workspace, const sliced_search *search) {
    (void)workspace;
    for (size_t i = 0; i < search->count; i++) {
        search->found[i] = NONET_UNFINISHED;
    }
    return NONET_OK;
}

const search_kernel KERNEL = {
    .id = KERNEL_ID, .search_single = search_single, .search_sliced = leave_to_single_search};
#endif
