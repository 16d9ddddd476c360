/* The source that each kernel compiles, after defining VECTOR_BYTES, KERNEL and KERNEL_ID. */
#include "solve/single/search.h"
#include "solve/sliced/search.h"

_Static_assert(_Alignof(sliced_workspace) <= WORKSPACE_ALIGNMENT, "vectors must be aligned");

const search_kernel KERNEL = {
    .id = KERNEL_ID,
    .search_single = search_single,
    .search_sliced = search_sliced,
    .workspace_size = sizeof(sliced_workspace),
};
