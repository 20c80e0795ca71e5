/* How a bot chooses a shot, gets behind the puck and strikes. */
#include "games/hockey/outlook.h"
#include "games/hockey/strike.h"
#include "games/hockey/table.h"

#define STRIKE hockey_tuning.strike

static struct vec across(struct vec way)
{
    return (struct vec){-way.y, way.x};
}

/* By how much a puck on that line would pass the other mallet. */
static fix room_along(const struct outlook *outlook, struct vec through, struct vec way)
{
    return int_abs(vec_dot(vec_sub(outlook->rival, through), across(way)));
}

static fix room_for(const struct outlook *outlook, struct aimed_shot shot)
{
    struct vec way = hockey_shot_way(outlook->puck.at, shot);
    fix room = room_along(outlook, outlook->puck.at, way);
    if (!shot.banks) {
        return room;
    }
    struct vec end = {TABLE_LONG, CENTRE_Y + shot.side * STRIKE.bank_corner};
    struct vec back = {way.x, -fix_mul(way.y, hockey_tuning.wall_bounce)};
    return int_min(room, room_along(outlook, end, vec_resize(back, FIX_ONE)));
}

static struct aimed_shot roomier_side(const struct outlook *outlook, bool banks)
{
    struct aimed_shot one = {-1, banks};
    struct aimed_shot other = {1, banks};
    fix one_room = int_min(room_for(outlook, one), BOT.clear);
    fix other_room = int_min(room_for(outlook, other), BOT.clear);
    if (one_room == other_room) {
        return outlook->puck.at.y < CENTRE_Y ? one : other;
    }
    return one_room > other_room ? one : other;
}

static struct aimed_shot usual_shot(const struct outlook *outlook)
{
    struct rng *rng = &outlook->bot->rng;
    bool banks = rng_chance(rng, outlook->skill->bank_percent);
    if (!rng_chance(rng, outlook->skill->look_percent)) {
        return (struct aimed_shot){rng_chance(rng, 50) ? -1 : 1, banks};
    }
    struct aimed_shot liked = roomier_side(outlook, banks);
    struct aimed_shot other = roomier_side(outlook, !banks);
    bool is_open = room_for(outlook, liked) >= int_min(BOT.clear, room_for(outlook, other));
    return is_open ? liked : other;
}

static struct aimed_shot special_shot(const struct outlook *outlook)
{
    switch (outlook->skill->special) {
    case SPECIAL_FAR_BANK:
        return (struct aimed_shot){outlook->puck.at.y < CENTRE_Y ? 1 : -1, true};
    case SPECIAL_COPY:
        return outlook->bot->faced;
    default:
        return roomier_side(outlook, false);
    }
}

static void make_plan(const struct outlook *outlook)
{
    struct bot *bot = outlook->bot;
    struct body puck = outlook->puck;
    bool has_time = vec_length(puck.velocity) < BOT.special_speed && puck.at.x > CENTRE_X / 2 &&
                    int_abs(puck.at.y - CENTRE_Y) < CENTRE_Y - 2 * CONTACT;
    bool is_special = ++bot->shots_since_special >= outlook->skill->special_every && has_time;
    bot->has_plan = true;
    bot->plan = is_special ? special_shot(outlook) : usual_shot(outlook);
    bot->shots_since_special = is_special ? 0 : bot->shots_since_special;
}

struct vec hockey_bot_skirt(const struct outlook *outlook, struct vec goal)
{
    const fix berth = CONTACT + BOT.berth;
    struct vec self = outlook->self;
    struct vec puck = outlook->puck.at;
    struct vec way = way_between(self, goal);
    fix along = vec_dot(vec_sub(puck, self), way);
    fix off = vec_dot(vec_sub(puck, self), across(way));
    if (along <= 0 || along > vec_distance(goal, self) || int_abs(off) > CONTACT + BOT.near_miss) {
        return goal;
    }
    struct vec out = vec_scale(across(way), off > 0 ? -berth : berth);
    struct vec detour = vec_add(puck, out);
    bool has_room = vec_distance(hockey_confine_mallet(0, detour), puck) > CONTACT;
    return has_room ? detour : vec_sub(puck, out);
}

static bool can_stand(const struct outlook *outlook, struct vec place)
{
    return hockey_within(hockey_confine_mallet(0, place), place, BOT.leeway) &&
           hockey_bumper_overlap(outlook->hockey, place, MALLET_RADIUS).depth < BOT.leeway;
}

/* A puck that it cannot get behind is dug out: knocked off a wall, or across its own goal. */
static struct intent dig(const struct outlook *outlook, struct vec puck)
{
    fix to_side = puck.y < CENTRE_Y ? -FIX_ONE : FIX_ONE;
    struct vec way = {fix_div(int_min(puck.x - MALLET_RADIUS, 0), CONTACT), to_side};
    if (puck.x > CONTACT + MALLET_RADIUS) {
        way = (struct vec){FIX_ONE, to_side / 2};
    }
    way = vec_resize(way, FIX_ONE);
    struct vec stand = hockey_confine_mallet(0, vec_sub(puck, vec_scale(way, CONTACT + BOT.berth)));
    bool is_lined_up = hockey_within(way_between(outlook->self, puck), way, BOT.feint) ||
                       hockey_within(outlook->self, stand, BOT.leeway);
    if (!is_lined_up) {
        return (struct intent){.place = hockey_bot_skirt(outlook, stand)};
    }
    if (hockey_within(outlook->self, puck, CONTACT + BOT.near_miss)) {
        /* One shove, or it would pin the puck to the wall. */
        outlook->bot->rest_ticks = outlook->skill->reaction_ticks + BOT.rest_ticks;
    }
    return (struct intent){.place = puck};
}

/* Where it means to strike from. */
struct stance {
    struct vec way;
    fix gap;
};

static struct stance stance_for(const struct outlook *outlook, struct vec puck, bool is_special)
{
    struct aimed_shot plan = outlook->bot->plan;
    struct stance stance = {hockey_shot_way(puck, plan), outlook->skill->gap};
    if (is_special) {
        enum special_shot special = outlook->skill->special;
        stance.gap = special == SPECIAL_ROLLER ? BOT.gap_leeway : BOT.sweet_gap;
        stance.way.y -= special == SPECIAL_FEINT ? plan.side * BOT.feint : 0;
        stance.way = vec_resize(stance.way, FIX_ONE);
    }
    return stance;
}

static struct vec place_of(struct stance stance, struct vec puck)
{
    return vec_sub(puck, vec_scale(stance.way, CONTACT + stance.gap));
}

struct intent hockey_bot_attack(const struct outlook *outlook)
{
    struct bot *bot = outlook->bot;
    struct vec puck = hockey_lunge_target(outlook->puck);
    if (!bot->has_plan) {
        make_plan(outlook);
    }
    bool is_special = bot->shots_since_special == 0;
    struct stance stance = stance_for(outlook, puck, is_special);
    if (!can_stand(outlook, place_of(stance, puck))) {
        bot->plan = (struct aimed_shot){puck.y < CENTRE_Y ? -1 : 1, true};
        stance = stance_for(outlook, puck, false);
    }
    if (!can_stand(outlook, place_of(stance, puck))) {
        bot->tell_ticks = 0;
        return dig(outlook, puck);
    }
    bot->tell_ticks += is_special;
    fix gap = vec_distance(outlook->self, puck) - CONTACT;
    bool is_placed =
        int_abs(gap - stance.gap) < BOT.gap_leeway &&
        hockey_within(way_between(outlook->self, puck), stance.way, outlook->skill->sloppiness);
    if (is_placed && (!is_special || bot->tell_ticks >= BOT.tell_ticks)) {
        return (struct intent){.strikes = true, .aim = bot->plan.side};
    }
    struct vec next = vec_add(place_of(stance, puck), outlook->puck.velocity);
    return (struct intent){.place = hockey_bot_skirt(outlook, next)};
}

struct intent hockey_bot_counter(const struct outlook *outlook)
{
    struct vec puck = hockey_lunge_target(outlook->puck);
    struct vec line = way_between(outlook->self, puck);
    fix gap = vec_distance(outlook->self, puck) - CONTACT;
    bool has_seen_it = outlook->shot->ticks > outlook->skill->reaction_ticks;
    if (!outlook->bot->counters || !outlook->is_rivals_shot || !has_seen_it || gap < 0 ||
        gap > outlook->skill->gap || line.x < fix_cos(STRIKE.widest_degrees * 2 / 3)) {
        return (struct intent){0};
    }
    return (struct intent){.strikes = true, .aim = line.y < 0 ? -1 : 1};
}
