#define VECTOR_BYTES 16
#define PLAY_ROUND nonet_play_portable_round
#include "solve/general/lanes/round_body.h"
