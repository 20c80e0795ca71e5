/* All of it thinks as player 1, defending x = 0. */
#include "games/hockey/bot.h"

#include "games/hockey/table.h"

#define BOT hockey_tuning.bot

/* What a bot believes just now. */
struct outlook {
    const struct opponent *skill;
    struct bot *bot;
    struct body puck;
    struct vec self, rival;
    int rally_ticks;
};

void hockey_bot_start(struct bot *bot, enum level level, uint32_t seed)
{
    bot->level = level;
    bot->rng = rng_seeded(seed);
}

/* Where the puck will be, if it meets nothing but flat walls. */
static struct body foresee(struct body puck, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        puck.at = vec_add(puck.at, puck.velocity);
        fix y = int_clamp(puck.at.y, PUCK_RADIUS, TABLE_WIDE - PUCK_RADIUS);
        fix x = int_clamp(puck.at.x, PUCK_RADIUS, TABLE_LONG - PUCK_RADIUS);
        if (y != puck.at.y) {
            puck.velocity.y = -fix_mul(puck.velocity.y, hockey_tuning.wall_bounce);
        }
        if (x != puck.at.x) {
            puck.velocity.x = -fix_mul(puck.velocity.x, hockey_tuning.wall_bounce);
        }
        puck.at = (struct vec){x, y};
    }
    return puck;
}

/* Its mistakes are drawn afresh each time the puck changes halves. */
static void make_up_mind(const struct outlook *outlook)
{
    struct bot *bot = outlook->bot;
    const struct opponent *skill = outlook->skill;
    bool is_mine = outlook->puck.at.x < CENTRE_X;
    if (is_mine && !bot->puck_was_mine) {
        bot->shot = rng_chance(&bot->rng, skill->bank_percent) ? SHOT_BANK : SHOT_STRAIGHT;
        bot->aim_error = FIX(rng_between(&bot->rng, -skill->aim_error, skill->aim_error));
    } else if (!is_mine && bot->puck_was_mine) {
        bot->guard_error = FIX(rng_between(&bot->rng, -skill->guard_error, skill->guard_error));
    }
    bot->puck_was_mine = is_mine;
}

/* It misjudges a fast puck more than a slow one, and more as a rally wears on. */
static fix guarding_mistake(const struct outlook *outlook)
{
    int tiring = int_min(outlook->rally_ticks, (BOT.most_tired - 1) * BOT.tiring_ticks);
    fix tiredness = FIX_ONE + FIX_RATIO(tiring, BOT.tiring_ticks);
    fix haste = fix_div(vec_length(outlook->puck.velocity), hockey_tuning.top_puck_speed);
    return fix_mul(outlook->bot->guard_error, fix_mul(haste, tiredness));
}

static struct vec guard_place(const struct outlook *outlook)
{
    struct body puck = outlook->puck;
    fix y = CENTRE_Y + (puck.at.y - CENTRE_Y) / BOT.guard_divisor;
    if (puck.velocity.x < -BOT.threat_speed && puck.at.x > BOT.guard_x) {
        int ticks =
            int_min((puck.at.x - BOT.guard_x - PUCK_RADIUS) / -puck.velocity.x, BOT.farthest_look);
        fix straight = puck.at.y + puck.velocity.y * ticks;
        y = outlook->skill->reads_banks ? foresee(puck, ticks).at.y : straight;
        y += guarding_mistake(outlook);
    }
    return (struct vec){BOT.guard_x,
                        int_clamp(y, CENTRE_Y - BOT.guard_span, CENTRE_Y + BOT.guard_span)};
}

static struct vec shot_way(const struct outlook *outlook, struct vec puck)
{
    const fix open_side = GOAL_HALF_WIDTH - PUCK_RADIUS - BOT.post_margin;
    fix y = CENTRE_Y + outlook->bot->aim_error;
    if (outlook->bot->shot == SHOT_BANK) {
        /* At the goal's image in the nearer side wall, which is farther as the wall is soft. */
        fix wall = puck.y < CENTRE_Y ? PUCK_RADIUS : TABLE_WIDE - PUCK_RADIUS;
        y = wall - fix_div(y - wall, hockey_tuning.wall_bounce);
    } else if (outlook->skill->picks_side) {
        y += outlook->rival.y > CENTRE_Y ? -open_side : open_side;
    }
    return vec_resize(vec_sub((struct vec){TABLE_LONG, y}, puck), FIX_ONE);
}

/* A puck that it cannot get behind is dug out: knocked off a wall, or across its own goal. */
static struct vec possible_way(struct vec puck, struct vec way)
{
    struct vec behind = vec_sub(puck, vec_scale(way, CONTACT));
    struct vec possible = hockey_confine_mallet(0, behind);
    if (vec_distance(possible, behind) < BOT.leeway) {
        return way;
    }
    fix to_side = puck.y < CENTRE_Y ? -FIX_ONE : FIX_ONE;
    if (puck.x > CONTACT + MALLET_RADIUS) {
        return vec_resize((struct vec){FIX_ONE, to_side / 2}, FIX_ONE);
    }
    fix to_end = fix_div(int_min(puck.x - MALLET_RADIUS, 0), CONTACT);
    return vec_resize((struct vec){to_end, to_side}, FIX_ONE);
}

/* The next place on the way to `goal` that keeps clear of the puck. */
static struct vec skirt_puck(struct vec self, struct vec puck, struct vec goal)
{
    const fix berth = CONTACT + BOT.berth;
    struct vec way = vec_resize(vec_sub(goal, self), FIX_ONE);
    struct vec to_puck = vec_sub(puck, self);
    struct vec aside = {-way.y, way.x};
    fix along = vec_dot(to_puck, way);
    fix off = vec_dot(to_puck, aside);
    if (along <= 0 || along > vec_distance(goal, self) || int_abs(off) > CONTACT + BOT.near_miss) {
        return goal;
    }
    struct vec out = vec_scale(aside, off > 0 ? -berth : berth);
    struct vec detour = vec_add(puck, out);
    bool has_room = vec_distance(hockey_confine_mallet(0, detour), puck) > CONTACT;
    return has_room ? detour : vec_sub(puck, out);
}

/* Through the place where it will touch the puck, so that the puck leaves along `way`. */
static void begin_strike(const struct outlook *outlook, struct vec puck, struct vec way)
{
    struct vec to_puck = vec_sub(puck, outlook->self);
    struct vec to_touch = vec_sub(to_puck, vec_scale(way, CONTACT - BOT.bite));
    bool has_run_up = vec_dot(to_touch, way) > BOT.shortest_run_up;
    int ticks_to_puck = (vec_length(to_puck) - CONTACT) / outlook->skill->speed;
    outlook->bot->strike_way = vec_resize(has_run_up ? to_touch : to_puck, FIX_ONE);
    outlook->bot->strike_ticks =
        int_min(BOT.strike_ticks, ticks_to_puck + BOT.follow_through_ticks);
}

static struct vec attack(const struct outlook *outlook)
{
    struct vec puck = foresee(outlook->puck, BOT.lead_ticks).at;
    struct vec way = possible_way(puck, shot_way(outlook, puck));
    struct vec to_puck = vec_sub(puck, outlook->self);
    struct vec stand =
        hockey_confine_mallet(0, vec_sub(puck, vec_scale(way, CONTACT + BOT.run_up)));
    bool is_near = vec_length(to_puck) < CONTACT + 2 * BOT.run_up;
    bool is_lined_up = vec_dot(vec_resize(to_puck, FIX_ONE), way) > BOT.lined_up;
    if ((is_near && is_lined_up) || vec_distance(outlook->self, stand) < BOT.in_place) {
        begin_strike(outlook, puck, way);
        return outlook->self;
    }
    return skirt_puck(outlook->self, puck, stand);
}

static bool should_attack(const struct outlook *outlook)
{
    bool stays_mine = foresee(outlook->puck, BOT.soon).at.x < CENTRE_X + PUCK_RADIUS / 2;
    bool is_slow = int_abs(outlook->puck.velocity.x) < outlook->skill->takes_up_to &&
                   vec_length(outlook->puck.velocity) < 2 * outlook->skill->takes_up_to;
    return outlook->puck.at.x <= CENTRE_X && stays_mine && is_slow &&
           outlook->bot->rest_ticks == 0 && outlook->rally_ticks > BOT.serve_pause_ticks;
}

static struct vec choose_place(const struct outlook *outlook)
{
    struct bot *bot = outlook->bot;
    bot->rest_ticks = int_max(0, bot->rest_ticks - 1);
    if (bot->strike_ticks == 0 && should_attack(outlook)) {
        struct vec place = attack(outlook);
        if (bot->strike_ticks == 0) {
            return place;
        }
    }
    if (bot->strike_ticks > 0) {
        /* Resting after every strike also keeps it from pinning the puck to a wall. */
        bot->strike_ticks--;
        bot->rest_ticks = outlook->skill->reaction_ticks + BOT.rest_ticks;
        return vec_add(outlook->self, vec_scale(bot->strike_way, outlook->skill->speed));
    }
    /* Going back to guard, it must not run a puck that is behind it into its own goal. */
    struct vec place = guard_place(outlook);
    bool is_behind = outlook->puck.at.x < outlook->self.x;
    if (is_behind && outlook->self.x < BOT.guard_x + PUCK_RADIUS) {
        return outlook->self;
    }
    return is_behind ? skirt_puck(outlook->self, outlook->puck.at, place) : place;
}

struct player_input hockey_bot_play(struct hockey *hockey, int player)
{
    struct bot *bot = &hockey->bot[player];
    if (hockey->phase != PHASE_PLAY) {
        bot->strike_ticks = 0;
        bot->puck_was_mine = false;
        return (struct player_input){0};
    }
    const struct opponent *skill = &hockey_tuning.opponents[bot->level];
    struct body seen =
        foresee(*puck_as_it_was(hockey, skill->reaction_ticks), skill->reaction_ticks);
    struct outlook outlook = {
        .skill = skill,
        .bot = bot,
        .puck = {place_for(player, seen.at), way_for(player, seen.velocity)},
        .self = place_for(player, hockey->mallet[player].at),
        .rival = place_for(player, hockey->mallet[1 - player].at),
        .rally_ticks = hockey->rally_ticks,
    };
    make_up_mind(&outlook);
    struct vec step = vec_limit(vec_sub(choose_place(&outlook), outlook.self), skill->speed);
    return (struct player_input){.aim = AIM_TRACK,
                                 .target = place_for(player, vec_add(outlook.self, step))};
}
