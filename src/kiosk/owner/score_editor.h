/* The owner's page for deleting one score. */
#ifndef TTYCADE_KIOSK_OWNER_SCORE_EDITOR_H
#define TTYCADE_KIOSK_OWNER_SCORE_EDITOR_H

#include "kiosk/owner/services.h"

void owner_score_editor_open(struct ui *ui, struct scoreboard *board);

#endif
