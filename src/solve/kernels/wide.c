/* AVX-512 at its full width, for 512 lanes. Their boards need 48 KiB of first-level cache. One
 * board does not fill such vectors, so the single search stays that of avx512.c. */
#include "solve/kernel.h"

#ifdef __x86_64__
#define VECTOR_BYTES 64
#include "solve/sliced/search.h"

_Static_assert(_Alignof(sliced_workspace) <= WORKSPACE_ALIGNMENT, "vectors must be aligned");

static nonet_status search_single(puzzle_list puzzle, single_search *search) {
    return nonet_avx512_kernel.search_single(puzzle, search);
}

const search_kernel nonet_wide_kernel = {
    .id = NONET_KERNEL_AVX512,
    .search_single = search_single,
    .search_sliced = search_sliced,
    .workspace_size = sizeof(sliced_workspace),
};
#endif
