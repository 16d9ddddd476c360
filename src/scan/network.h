/* The network that reads a cell, in whole numbers. */
#ifndef NONET_SCAN_NETWORK_H
#define NONET_SCAN_NETWORK_H

#include "scan/layers.h"
#include "scan/patch.h"

typedef struct network network;

/* Unpacks the weights. Returns NULL when memory runs out; release it with free. */
network *nonet_create_network(void);

void nonet_run_network(const network *net, const float ink[PATCH_AREA], float output[OUTPUT_COUNT]);

#endif
