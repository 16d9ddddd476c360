/* What the exports that reason share. */
#ifndef NONET_JS_LOGIC_H
#define NONET_JS_LOGIC_H

#include "bridge.h"

/* For calls that keep nothing in it once they have answered. */
nonet_logic *shared_logic(void);

extern const nonet_logic_options logic_options, teaching_options;

#endif
