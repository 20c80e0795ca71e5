/* What the arcade is told: the score, and in the end who won and what to try next. */
#ifndef TTYCADE_HOCKEY_REPORT_H
#define TTYCADE_HOCKEY_REPORT_H

#include "games/hockey/state.h"

const char *hockey_name_of(const struct hockey *hockey, int player);
void hockey_report(const struct hockey *hockey, struct game_report *report);

#endif
