#include "net/pace.h"

/* From these round trips on, the delay is a tick longer. It shortens again a margin below them. */
static const int longer_from_ms[LONGEST_DELAY - 1] = {50, 150};
#define MARGIN_MS 20

#define LEADS_AVERAGED 24
/* Sitting out a tick takes 2 off the excess, so this much leaves the other side with less. */
#define EXCESS_TO_YIELD FIX_RATIO(3, 2)

int pace_delay(int delay, int round_trip_ms)
{
    int wanted = 1;
    for (int i = 0; i < COUNT_OF(longer_from_ms); i++) {
        int margin = delay > i + 1 ? MARGIN_MS : 0;
        wanted += round_trip_ms >= longer_from_ms[i] - margin;
    }
    return wanted;
}

void pace_note_leads(struct pace *pace, int own, int theirs)
{
    pace->excess_lead += (FIX(own - theirs) - pace->excess_lead) / LEADS_AVERAGED;
}

bool pace_yields(struct pace *pace)
{
    pace->ticks_since_yield = int_min(pace->ticks_since_yield + 1, YIELD_SPACING);
    if (pace->ticks_since_yield < YIELD_SPACING || pace->excess_lead < EXCESS_TO_YIELD) {
        return false;
    }
    pace->ticks_since_yield = 0;
    return true;
}
