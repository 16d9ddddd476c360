/* The source that each kernel compiles, after defining VECTOR_BYTES, KERNEL and KERNEL_ID. */
#include "solve/single/search.h"

const search_kernel KERNEL = {
    .id = KERNEL_ID,
    .search_single = search_single,
};
