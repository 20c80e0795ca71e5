/* How a bot keeps its goal, and what gets past it. */
#include "games/hockey/outlook.h"
#include "games/hockey/table.h"

/* It reads a puck that only comes back. What fools it is a shot that was set up. */
static bool is_deliberate(const struct outlook *outlook)
{
    return outlook->is_rivals_shot && outlook->shot->set_up;
}

/* It misjudges a fast puck far more than a slow one. */
static fix mistake(const struct outlook *outlook)
{
    fix haste = fix_div(vec_length(outlook->puck.velocity), hockey_tuning.strike.shot_speed);
    fix error = fix_mul(outlook->bot->guard_error, fix_mul(haste, haste));
    if (outlook->shot->bent) {
        error = error / 100 * outlook->skill->bent_percent;
    }
    return is_deliberate(outlook) ? error : error / 100 * BOT.return_percent;
}

static bool is_weak_to(const struct outlook *outlook, struct aimed_shot shot)
{
    switch (outlook->skill->weakness) {
    case WEAK_ON_OPEN_SIDE:
        return int_sign(outlook->bot->wander) != shot.side;
    case WEAK_TO_BANKS:
        return shot.banks;
    case WEAK_TO_STRAIGHT_SHOTS:
        return !shot.banks;
    case WEAK_ON_ONE_SIDE:
        return shot.side < 0;
    default:
        return shot.side != outlook->bot->expected.side;
    }
}

static fix waiting_y(const struct outlook *outlook)
{
    fix followed = (outlook->puck.at.y - CENTRE_Y) / 100 * outlook->skill->follow_percent;
    bool expects_same = outlook->skill->weakness == WEAK_TO_CHANGE;
    fix lean = expects_same ? outlook->bot->expected.side * BOT.lean : 0;
    return CENTRE_Y + followed + lean + outlook->bot->wander;
}

static fix blocking_y(const struct outlook *outlook)
{
    const struct opponent *skill = outlook->skill;
    struct body puck = outlook->puck;
    int ticks =
        int_min((puck.at.x - skill->guard_x - PUCK_RADIUS) / -puck.velocity.x, BOT.farthest_look);
    struct body arrival = hockey_foresee(outlook->hockey, puck, ticks);
    bool has_banked = outlook->shot->walls > 0;
    bool will_bank = int_sign(arrival.velocity.y) != int_sign(puck.velocity.y);
    struct aimed_shot shot = {arrival.at.y < CENTRE_Y ? -1 : 1, has_banked || will_bank};
    bool is_fresh = outlook->shot->ticks < outlook->bot->fooled_ticks;
    if (outlook->knows_shot) {
        return arrival.at.y;
    }
    if (is_deliberate(outlook) && is_fresh && is_weak_to(outlook, shot)) {
        return waiting_y(outlook) - shot.side * skill->wrong_foot;
    }
    return arrival.at.y + mistake(outlook) + outlook->bot->tired_error;
}

static void remember_shot(const struct outlook *outlook)
{
    struct body puck = outlook->puck;
    if (outlook->is_rivals_shot && puck.at.x < outlook->skill->guard_x + 2 * CONTACT) {
        bool banked = outlook->shot->walls > 0;
        outlook->bot->faced = (struct aimed_shot){puck.at.y < CENTRE_Y ? -1 : 1, banked};
    }
}

/* The first place near its goal where it can be in time to meet the puck head on. That sends back
 * even one that is coming round a corner or off a post. False if there is none. */
static bool find_meeting(const struct outlook *outlook, struct vec *place)
{
    const struct vec goal = {0, CENTRE_Y};
    struct body puck = outlook->puck;
    for (int ticks = 1; ticks <= BOT.farthest_look && puck.at.x > 0; ticks++) {
        puck = hockey_coast(outlook->hockey, puck);
        if (puck.at.x >= PUCK_RADIUS && hockey_within(puck.at, goal, BOT.meeting_reach)) {
            *place = hockey_confine_mallet(0, vec_add(puck.at, vec_resize(puck.velocity, CONTACT)));
            if (hockey_within(outlook->self, *place, ticks * outlook->skill->speed)) {
                return true;
            }
        }
    }
    return false;
}

static struct vec usual_place(const struct outlook *outlook)
{
    struct body puck = outlook->puck;
    fix guard_x = outlook->skill->guard_x;
    bool is_coming = puck.velocity.x < -BOT.threat_speed && puck.at.x > guard_x;
    fix y = is_coming ? blocking_y(outlook) : waiting_y(outlook);
    fix span = outlook->skill->guard_span;
    struct vec place = {guard_x, int_clamp(y, CENTRE_Y - span, CENTRE_Y + span)};
    /* Going back, it must not run a puck that is behind it into its own goal. */
    if (puck.at.x < outlook->self.x) {
        bool is_home = outlook->self.x < guard_x + PUCK_RADIUS;
        place = is_home ? outlook->self : hockey_bot_skirt(outlook, place);
    }
    return place;
}

struct intent hockey_bot_guard(const struct outlook *outlook)
{
    struct intent intent = {0};
    bool is_fast = vec_length(outlook->puck.velocity) > hockey_tuning.controlled_speed;
    remember_shot(outlook);
    if (!outlook->is_wary || !is_fast || !find_meeting(outlook, &intent.place)) {
        intent.place = usual_place(outlook);
    }
    return intent;
}
