/* Words and pictures for alternating chains. */
#ifndef NONET_LOGIC_AIC_WORDING_H
#define NONET_LOGIC_AIC_WORDING_H

#include "logic/aic/argument.h"
#include "logic/steps/builder.h"

/* Appends a line in Eureka notation for each branch that has a link. */
void nonet_write_eureka(step_text *text, const logic_board *board, const aic_argument *argument);

step_describer nonet_describe_aic;

#endif
