/* Where to start looking for a grid: four-sided areas that lines enclose. */
#ifndef NONET_SCAN_REGIONS_H
#define NONET_SCAN_REGIONS_H

#include "scan/image.h"
#include "scan/quad.h"

typedef struct region_list {
    quad *regions; /* the largest, in order, between dark lines or light ones */
    int count, room;
} region_list;

/* `frames` (optional) gets the outlines of what may be the joined lines of a whole grid. */
nonet_status nonet_find_quads(const image *level, const nonet_stop *stop, region_list *list,
                              region_list *frames);

#endif
