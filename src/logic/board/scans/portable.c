#define SCANS nonet_portable_scans
#include "logic/board/scans/all.h"
