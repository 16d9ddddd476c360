#ifndef NONET_TEXT_FORMATS_SOLO_H
#define NONET_TEXT_FORMATS_SOLO_H

#include "text/formats/import.h"

/* As nonet_start_import, with the puzzle of the two halves of a game id. */
bool nonet_start_solo(importer *self, span parameters, span code, draft *out);

#endif
