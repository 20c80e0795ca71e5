/* Finds the display among all the cards, whose numbers change from boot to boot and some of which
 * have no outputs. The best that a survey turns up is either used or explained. */
#ifndef TTYCADE_DRM_OUTPUTS_H
#define TTYCADE_DRM_OUTPUTS_H

#include "backends/drm/survey.h"

/* The best among the cards in a folder, whether or not it is usable. */
struct output outputs_best(const char *folder, const struct screen_wish *wish);
bool outputs_find(const struct screen_wish *wish, struct screen_offer *offer,
                  struct screen_refusal *refusal);
/* For --list-devices. */
void outputs_print_all(const struct backend_options *options);

#endif
