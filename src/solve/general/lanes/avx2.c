#include "solve/general/lanes/round.h"

#ifdef __x86_64__
#define VECTOR_BYTES 32
#define PLAY_ROUND nonet_play_avx2_round
#include "solve/general/lanes/round_body.h"
#endif
