#include "games/hockey/awards.h"

void hockey_award(struct hockey *hockey, int player, int award)
{
    bool is_alone =
        seating_people(hockey->seating) == 1 && !hockey->was_shared && !hockey->had_guest;
    if (seat_has_person(hockey->seating, player) && is_alone && hockey->lesson == 0) {
        hockey->awards |= (award_set)1 << award;
    }
}

/* Only for a shot that was aimed, as mashing one key scores every kind of goal in the end. */
void hockey_award_goal(struct hockey *hockey, int scorer, const struct journey *journey)
{
    if (journey->hitter != scorer || !journey->aimed) {
        return;
    }
    if (journey->walls > 0) {
        hockey_award(hockey, scorer, AWARD_BANK_SHOT);
    }
    if (journey->bumpers > 0) {
        hockey_award(hockey, scorer, AWARD_PINBALL);
    }
    if (vec_length(journey->launch.velocity) >= hockey_tuning.rocket_speed) {
        hockey_award(hockey, scorer, AWARD_ROCKET);
    }
}

void hockey_award_win(struct hockey *hockey, int winner)
{
    hockey_award(hockey, winner, (int)hockey->level);
    if (hockey->score[1 - winner] == 0) {
        hockey_award(hockey, winner, AWARD_NO_WAY_IN);
    }
    if (hockey->worst_deficit[winner] >= hockey_tuning.comeback) {
        hockey_award(hockey, winner, AWARD_COMEBACK);
    }
    if (hockey->variant == HOCKEY_TWIN) {
        hockey_award(hockey, winner, AWARD_JUGGLER);
    }
    if (hockey->rungs_won == ALL_LEVELS) {
        hockey_award(hockey, winner, AWARD_TOP_RUNG);
    }
}
