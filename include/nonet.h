#include "nonet/core.h"
#include "nonet/solve.h"
#include "nonet/text.h"
#if __has_include("nonet/check.h")
#include "nonet/check.h"
#endif
#if __has_include("nonet/watch.h")
#include "nonet/watch.h"
#endif
#if __has_include("nonet/logic.h")
#include "nonet/logic.h"
#endif
#if __has_include("nonet/generate.h")
#include "nonet/generate.h"
#endif
