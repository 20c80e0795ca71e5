/* Finds the display among all the cards, whose numbers change from boot to boot and some of which
 * have no outputs. The best that a survey turns up is either used or explained. */
#ifndef TTYCADE_DRM_OUTPUTS_H
#define TTYCADE_DRM_OUTPUTS_H

#include "backends/drm/survey.h"
#include "system/failure.h"

bool outputs_find(const struct backend_options *options, bool probe, struct output *output,
                  struct failure *failure);
/* Says why an output with that verdict cannot be used, and what to do. Returns false. */
bool output_explain(const struct output *output, const struct backend_options *options,
                    struct failure *failure);
/* For --list-devices. */
void outputs_print_all(const struct backend_options *options);

#endif
