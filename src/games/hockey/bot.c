/* All of it thinks as player 1, defending x = 0. */
#include "games/hockey/bot.h"

#include "games/hockey/table.h"

#define GUARD_X FIX(105)
#define GUARD_SPAN FIX(105)         /* to each side of the middle */
#define RUN_UP FIX(45)              /* between mallet and puck, before a shot */
#define LINED_UP FIX_RATIO(94, 100) /* the cosine of the worst angle to shoot from */
#define STRIKE_TICKS 10
#define REST_TICKS 14
#define SERVE_PAUSE_TICKS 25
/* The error in guarding doubles over this much of a rally, so that every match ends. */
#define TIRING_TICKS SECONDS(12)
#define MOST_TIRED 4

/* clang-format off */
const struct opponent opponents[LEVEL_COUNT] = {
    /* name, style; speed, reaction; errors of aim and guard; banks; takes up to; reads, picks */
    [LEVEL_EASY]   = {"PIP", "is only learning",
                      PER_SECOND(700),  MILLISECONDS(300), 170, 150, 0,  PER_SECOND(250), false, false},
    [LEVEL_NORMAL] = {"BRICK", "shoots straight",
                      PER_SECOND(1000), MILLISECONDS(200), 100, 110, 10, PER_SECOND(400), false, true},
    [LEVEL_HARD]   = {"VIPER", "loves a bank shot",
                      PER_SECOND(1450), MILLISECONDS(120), 50,  75,  55, PER_SECOND(550), true,  true},
    [LEVEL_EXPERT] = {"ZERO", "gives nothing away",
                      PER_SECOND(2000), MILLISECONDS(70),  20,  40,  40, PER_SECOND(700), true,  true},
};
/* clang-format on */

/* What a bot believes just now. */
struct outlook {
    const struct opponent *skill;
    struct bot *bot;
    struct body puck;
    struct vec self, rival;
    int rally_ticks;
};

void bot_start(struct bot *bot, enum level level, uint32_t seed)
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
            puck.velocity.y = -fix_mul(puck.velocity.y, WALL_BOUNCE);
        }
        if (x != puck.at.x) {
            puck.velocity.x = -fix_mul(puck.velocity.x, WALL_BOUNCE);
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
    int tiring = int_min(outlook->rally_ticks, (MOST_TIRED - 1) * TIRING_TICKS);
    fix tiredness = FIX_ONE + FIX_RATIO(tiring, TIRING_TICKS);
    fix haste = fix_div(vec_length(outlook->puck.velocity), TOP_PUCK_SPEED);
    return fix_mul(outlook->bot->guard_error, fix_mul(haste, tiredness));
}

static struct vec guard_place(const struct outlook *outlook)
{
    const int farthest_look = 45;
    struct body puck = outlook->puck;
    fix y = CENTRE_Y + (puck.at.y - CENTRE_Y) / 3;
    if (puck.velocity.x < -PER_SECOND(120) && puck.at.x > GUARD_X) {
        int ticks = int_min((puck.at.x - GUARD_X - PUCK_RADIUS) / -puck.velocity.x, farthest_look);
        fix straight = puck.at.y + puck.velocity.y * ticks;
        y = outlook->skill->reads_banks ? foresee(puck, ticks).at.y : straight;
        y += guarding_mistake(outlook);
    }
    return (struct vec){GUARD_X, int_clamp(y, CENTRE_Y - GUARD_SPAN, CENTRE_Y + GUARD_SPAN)};
}

static struct vec shot_way(const struct outlook *outlook, struct vec puck)
{
    const fix open_side = GOAL_HALF_WIDTH - PUCK_RADIUS - FIX(10);
    fix y = CENTRE_Y + outlook->bot->aim_error;
    if (outlook->bot->shot == SHOT_BANK) {
        /* At the goal's image in the nearer side wall, which is farther as the wall is soft. */
        fix wall = puck.y < CENTRE_Y ? PUCK_RADIUS : TABLE_WIDE - PUCK_RADIUS;
        y = wall - fix_div(y - wall, WALL_BOUNCE);
    } else if (outlook->skill->picks_side) {
        y += outlook->rival.y > CENTRE_Y ? -open_side : open_side;
    }
    return vec_resize(vec_sub((struct vec){TABLE_LONG, y}, puck), FIX_ONE);
}

/* A puck that it cannot get behind is dug out: knocked off a wall, or across its own goal. */
static struct vec possible_way(struct vec puck, struct vec way)
{
    const fix leeway = FIX(12);
    struct vec behind = vec_sub(puck, vec_scale(way, CONTACT));
    struct vec possible = table_confine_mallet(0, behind);
    if (vec_distance(possible, behind) < leeway) {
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
    const fix berth = CONTACT + FIX(25);
    struct vec way = vec_resize(vec_sub(goal, self), FIX_ONE);
    struct vec to_puck = vec_sub(puck, self);
    struct vec aside = {-way.y, way.x};
    fix along = vec_dot(to_puck, way);
    fix off = vec_dot(to_puck, aside);
    if (along <= 0 || along > vec_distance(goal, self) || int_abs(off) > CONTACT + FIX(5)) {
        return goal;
    }
    struct vec out = vec_scale(aside, off > 0 ? -berth : berth);
    struct vec detour = vec_add(puck, out);
    bool has_room = vec_distance(table_confine_mallet(0, detour), puck) > CONTACT;
    return has_room ? detour : vec_sub(puck, out);
}

/* Through the place where it will touch the puck, so that the puck leaves along `way`. */
static void begin_strike(const struct outlook *outlook, struct vec puck, struct vec way)
{
    const fix bite = FIX(8);
    const fix shortest_run_up = FIX(10);
    const int follow_through_ticks = 3;
    struct vec to_puck = vec_sub(puck, outlook->self);
    struct vec to_touch = vec_sub(to_puck, vec_scale(way, CONTACT - bite));
    bool has_run_up = vec_dot(to_touch, way) > shortest_run_up;
    int ticks_to_puck = (vec_length(to_puck) - CONTACT) / outlook->skill->speed;
    outlook->bot->strike_way = vec_resize(has_run_up ? to_touch : to_puck, FIX_ONE);
    outlook->bot->strike_ticks = int_min(STRIKE_TICKS, ticks_to_puck + follow_through_ticks);
}

static struct vec attack(const struct outlook *outlook)
{
    const int lead_ticks = 3;
    const fix in_place = FIX(6);
    struct vec puck = foresee(outlook->puck, lead_ticks).at;
    struct vec way = possible_way(puck, shot_way(outlook, puck));
    struct vec to_puck = vec_sub(puck, outlook->self);
    struct vec stand = table_confine_mallet(0, vec_sub(puck, vec_scale(way, CONTACT + RUN_UP)));
    bool is_near = vec_length(to_puck) < CONTACT + 2 * RUN_UP;
    bool is_lined_up = vec_dot(vec_resize(to_puck, FIX_ONE), way) > LINED_UP;
    if ((is_near && is_lined_up) || vec_distance(outlook->self, stand) < in_place) {
        begin_strike(outlook, puck, way);
        return outlook->self;
    }
    return skirt_puck(outlook->self, puck, stand);
}

static bool should_attack(const struct outlook *outlook)
{
    const int soon = 10;
    bool stays_mine = foresee(outlook->puck, soon).at.x < CENTRE_X + PUCK_RADIUS / 2;
    bool is_slow = int_abs(outlook->puck.velocity.x) < outlook->skill->takes_up_to &&
                   vec_length(outlook->puck.velocity) < 2 * outlook->skill->takes_up_to;
    return outlook->puck.at.x <= CENTRE_X && stays_mine && is_slow &&
           outlook->bot->rest_ticks == 0 && outlook->rally_ticks > SERVE_PAUSE_TICKS;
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
        bot->rest_ticks = outlook->skill->reaction_ticks + REST_TICKS;
        return vec_add(outlook->self, vec_scale(bot->strike_way, outlook->skill->speed));
    }
    /* Going back to guard, it must not run a puck that is behind it into its own goal. */
    struct vec place = guard_place(outlook);
    bool is_behind = outlook->puck.at.x < outlook->self.x;
    if (is_behind && outlook->self.x < GUARD_X + PUCK_RADIUS) {
        return outlook->self;
    }
    return is_behind ? skirt_puck(outlook->self, outlook->puck.at, place) : place;
}

struct player_input bot_play(struct hockey *hockey, int player)
{
    struct bot *bot = &hockey->bot[player];
    if (hockey->phase != PHASE_PLAY) {
        bot->strike_ticks = 0;
        bot->puck_was_mine = false;
        return (struct player_input){0};
    }
    const struct opponent *skill = &opponents[bot->level];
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
