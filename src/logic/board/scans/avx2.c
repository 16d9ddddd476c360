#include "logic/board/scans.h"

#ifdef __x86_64__
#define SCANS nonet_avx2_scans
#include "logic/board/scans/all.h"
#endif
