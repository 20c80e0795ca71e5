#include "games/hockey/bot.h"

#include <string.h>

#include "games/hockey/mallet.h"
#include "games/hockey/outlook.h"
#include "games/hockey/table.h"

void hockey_bot_start(struct bot *bot, enum level level, uint32_t seed)
{
    *bot =
        (struct bot){.level = level, .rng = rng_seeded(seed), .faced.side = 1, .expected.side = 1};
}

static bool was_launched(const struct journey *journey)
{
    return journey->launch.velocity.x != 0;
}

void hockey_bot_concede(struct bot *bot, const struct journey *journey)
{
    if (bot->faces_serve) {
        bot->serves_conceded++;
    } else if (was_launched(journey)) {
        memmove(bot->beaten_by + 1, bot->beaten_by, sizeof bot->beaten_by - sizeof *bot->beaten_by);
        bot->beaten_by[0] = journey->launch;
    }
}

/* The very shot that has beaten it before. No hand repeats one so well, but a loop of input can. */
static bool knows_shot(const struct bot *bot, const struct journey *journey)
{
    for (int i = 0; i < REMEMBERED_GOALS && was_launched(journey); i++) {
        if (hockey_within(journey->launch.at, bot->beaten_by[i].at, BOT.same_place) &&
            hockey_within(journey->launch.velocity, bot->beaten_by[i].velocity, BOT.same_speed)) {
            return true;
        }
    }
    return false;
}

/* A serve is the easiest shot to repeat, so each that scores makes a bot more alert
 * to the next: its delays and errors are divided by this. */
static int alertness(const struct bot *bot)
{
    return 1 + (bot->faces_serve ? bot->serves_conceded * bot->serves_conceded : 0);
}

static bool is_wise_to_serve(const struct bot *bot)
{
    return bot->faces_serve && bot->serves_conceded >= BOT.fooling_serves;
}

static int reaction_of(const struct bot *bot)
{
    return hockey_opponents[bot->level].reaction_ticks / alertness(bot);
}

static void drop_plan(struct bot *bot)
{
    bot->has_plan = false;
    bot->tell_ticks = 0;
}

/* This ends a long rally, and only a rival who keeps hitting the puck can bring it on. */
static fix draw_tired_error(struct bot *bot)
{
    int worst = int_max(0, bot->shots_faced - hockey_opponents[bot->level].stamina) * BOT.tiring;
    return FIX(rng_between(&bot->rng, -worst, worst));
}

/* Its mistakes are drawn afresh for a serve, and each time the puck leaves its half. */
static void make_up_mind(const struct outlook *outlook)
{
    struct bot *bot = outlook->bot;
    const struct opponent *skill = outlook->skill;
    bool is_mine = outlook->puck.at.x < CENTRE_X;
    bool is_serve = outlook->hockey->rally_ticks == 0;
    bool faces_shot = is_mine && !bot->puck_was_mine && outlook->is_rivals_shot;
    bot->shots_faced = is_serve ? 0 : bot->shots_faced + faces_shot;
    if (is_serve || (!is_mine && bot->puck_was_mine)) {
        bot->faces_serve = is_serve;
        bot->expected = bot->faced;
        int late = rng_between(&bot->rng, skill->late_ticks / 3, skill->late_ticks);
        bot->fooled_ticks =
            is_wise_to_serve(bot) ? 0 : (skill->reaction_ticks + late) / alertness(bot);
        bot->wander = FIX(rng_between(&bot->rng, -skill->wander, skill->wander)) / alertness(bot);
        bot->guard_error =
            FIX(rng_between(&bot->rng, -skill->guard_error, skill->guard_error)) / alertness(bot);
        bot->tired_error = draw_tired_error(bot);
        bot->counters = rng_chance(&bot->rng, skill->counter_percent);
    }
    if (is_serve) {
        /* Unevenly, so that nobody can fall into step with it without looking. */
        bot->rest_ticks = rng_between(&bot->rng, BOT.serve_pause_ticks, 3 * BOT.serve_pause_ticks);
    }
    bot->puck_was_mine = is_mine;
}

static bool should_attack(const struct outlook *outlook)
{
    struct body puck = outlook->puck;
    bool is_slow = int_abs(puck.velocity.x) < outlook->skill->takes_up_to &&
                   vec_length(puck.velocity) < 2 * outlook->skill->takes_up_to;
    /* Lunging at a puck that is running along its own end would only put it in. */
    bool runs_behind = puck.at.x < outlook->skill->guard_x &&
                       vec_length(puck.velocity) > hockey_tuning.controlled_speed;
    return puck.at.x <= CENTRE_X && is_slow && !runs_behind && outlook->bot->rest_ticks == 0 &&
           hockey_foresee(outlook->hockey, puck, BOT.soon).at.x < CENTRE_X + PUCK_RADIUS / 2;
}

static struct intent choose(const struct outlook *outlook)
{
    struct bot *bot = outlook->bot;
    bot->rest_ticks = int_max(0, bot->rest_ticks - 1);
    if (should_attack(outlook)) {
        return hockey_bot_attack(outlook);
    }
    drop_plan(bot);
    struct intent guard = hockey_bot_guard(outlook);
    struct intent counter = hockey_bot_counter(outlook);
    return counter.strikes ? counter : guard;
}

static struct body seen_puck(const struct hockey *hockey, int player, int puck)
{
    const struct bot *bot = &hockey->bot[player];
    int delay = knows_shot(bot, &hockey->journey[puck]) ? 0 : reaction_of(bot);
    struct body then = hockey_as_it_was(hockey, delay)->puck[puck];
    for (int i = int_min(delay, hockey->rally_ticks); i > 0; i--) {
        then = hockey_coast(hockey, then);
    }
    return body_for(player, then);
}

/* Of two pucks, it watches the one that will soon be nearer its end. */
static int puck_to_watch(const struct hockey *hockey, int player)
{
    int watched = hockey->bot[player].puck;
    if (hockey->pucks == 1) {
        return watched;
    }
    fix soon[MAX_PUCKS];
    for (int i = 0; i < MAX_PUCKS; i++) {
        struct body puck = seen_puck(hockey, player, i);
        soon[i] = puck.at.x + puck.velocity.x * BOT.soon;
    }
    return soon[1 - watched] + CONTACT < soon[watched] ? 1 - watched : watched;
}

static struct outlook look(struct hockey *hockey, int player)
{
    struct bot *bot = &hockey->bot[player];
    const struct opponent *skill = &hockey_opponents[bot->level];
    bot->puck = puck_to_watch(hockey, player);
    const struct journey *journey = &hockey->journey[bot->puck];
    struct vec rival = hockey_as_it_was(hockey, skill->reaction_ticks)->mallet[1 - player];
    bool is_known = knows_shot(bot, journey);
    return (struct outlook){
        .hockey = hockey,
        .skill = skill,
        .bot = bot,
        .puck = seen_puck(hockey, player, bot->puck),
        .self = place_for(player, hockey->mallet[player].at),
        .rival = place_for(player, rival),
        .shot = journey,
        .is_rivals_shot = journey->hitter == 1 - player,
        .knows_shot = is_known,
        .is_wary = is_known || is_wise_to_serve(bot),
    };
}

struct player_input hockey_bot_play(struct hockey *hockey, int player)
{
    struct bot *bot = &hockey->bot[player];
    const struct mallet *mallet = &hockey->mallet[player];
    if (hockey->phase != PHASE_PLAY || hockey_mallet_is_striking(mallet)) {
        if (mallet->grip != GRIP_LUNGING) {
            drop_plan(bot);
        }
        return (struct player_input){0};
    }
    struct outlook outlook = look(hockey, player);
    make_up_mind(&outlook);
    struct intent intent = choose(&outlook);
    if (intent.strikes) {
        /* Until it has seen what came of that. */
        bot->rest_ticks = outlook.skill->reaction_ticks + BOT.rest_ticks;
        return (struct player_input){.action = true, .move_y = intent.aim};
    }
    struct vec place = hockey_bot_dodge(&outlook, intent.place);
    struct vec step = vec_limit(vec_sub(place, outlook.self), outlook.skill->speed);
    struct vec target = place_for(player, vec_add(outlook.self, step));
    if (mallet->grip == GRIP_TRACKING) {
        target = vec_sub(target, mallet->slack);
    }
    return (struct player_input){.aim = AIM_TRACK, .target = target};
}
