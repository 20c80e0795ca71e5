/* How a bot keeps its goal, and what gets past it. */
#include "games/hockey/outlook.h"
#include "games/hockey/table.h"

/* It misjudges a fast puck more than a slow one, and more as a rally wears on. */
static fix mistake(const struct outlook *outlook)
{
    int tiring = int_min(outlook->hockey->rally_ticks, (BOT.most_tired - 1) * BOT.tiring_ticks);
    fix tiredness = FIX_ONE + FIX_RATIO(tiring, BOT.tiring_ticks);
    fix haste = fix_div(vec_length(outlook->puck.velocity), hockey_tuning.top_puck_speed);
    return fix_mul(outlook->bot->guard_error, fix_mul(haste, tiredness));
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
    bool has_banked = outlook->hockey->journey[outlook->bot->puck].walls > 0;
    bool will_bank = int_sign(arrival.velocity.y) != int_sign(puck.velocity.y);
    struct aimed_shot shot = {arrival.at.y < CENTRE_Y ? -1 : 1, has_banked || will_bank};
    bool is_fresh = outlook->shot_ticks < outlook->bot->fooled_ticks;
    if (outlook->knows_shot) {
        return arrival.at.y;
    }
    if (outlook->is_rivals_shot && is_fresh && is_weak_to(outlook, shot)) {
        return waiting_y(outlook) - shot.side * BOT.wrong_foot;
    }
    return arrival.at.y + mistake(outlook);
}

static void remember_shot(const struct outlook *outlook)
{
    struct body puck = outlook->puck;
    if (outlook->is_rivals_shot && puck.at.x < outlook->skill->guard_x + 2 * CONTACT) {
        bool banked = outlook->hockey->journey[outlook->bot->puck].walls > 0;
        outlook->bot->faced = (struct aimed_shot){puck.at.y < CENTRE_Y ? -1 : 1, banked};
    }
}

struct intent hockey_bot_guard(const struct outlook *outlook)
{
    struct body puck = outlook->puck;
    fix guard_x = outlook->skill->guard_x;
    bool is_coming = puck.velocity.x < -BOT.threat_speed && puck.at.x > guard_x;
    fix y = is_coming ? blocking_y(outlook) : waiting_y(outlook);
    struct vec place = {guard_x,
                        int_clamp(y, CENTRE_Y - BOT.guard_span, CENTRE_Y + BOT.guard_span)};
    remember_shot(outlook);
    /* Going back, it must not run a puck that is behind it into its own goal. */
    if (puck.at.x < outlook->self.x) {
        bool is_home = outlook->self.x < guard_x + PUCK_RADIUS;
        place = is_home ? outlook->self : hockey_bot_skirt(outlook, place);
    }
    return (struct intent){.place = place};
}
