/* The best score of the day in each table, for a kiosk's attract mode. It has a file of its own,
 * laid out as the scores are, because on a busy kiosk it is seldom among the top ten. */
#ifndef TTYCADE_ARCADE_SCORES_TODAY_H
#define TTYCADE_ARCADE_SCORES_TODAY_H

#include "arcade/scores/scores.h"

enum store_result today_load(struct scores *today, const char *folder, struct failure *failure);
/* Writes only if the score beats the day's best. */
enum store_result today_offer(struct scores *today, const char *folder, const struct score *score,
                              struct failure *failure);
/* One score, whoever signed it; or with NULL, all. */
enum store_result today_forget(struct scores *today, const char *folder, const struct score *score,
                               struct failure *failure);
/* Of that table; failing that, of the same at another level; or NULL. */
const struct score *today_best(const struct scores *today, const struct table_key *key);

#endif
