/* A hockey player with a person's limits. It sees the table as it was a quarter of a second ago,
 * misjudges the puck's course, and mistimes its strikes. By keys it is a typist at a terminal with
 * no key releases; by finger it has a hand that shakes and takes time to speed up. */
#ifndef TTYCADE_TESTS_HOCKEY_PLAYER_H
#define TTYCADE_TESTS_HOCKEY_PLAYER_H

#include "games/hockey/mallet.h"
#include "games/hockey/opponents.h"
#include "games/hockey/strike.h"
#include "games/hockey/table.h"
#include "tests/unit/hockey_rig.h"
#include "tests/unit/typist.h"

#define MISJUDGED_PERCENT 6 /* of the puck's speed, along each axis, at worst */
#define MISTIMED_TICKS 3    /* either way */
#define HAND_SPEED PER_SECOND(2000)
#define HAND_ACCELERATION FIX(8)
#define HAND_ERROR 5 /* units, at the puck */
#define SERVE_PAUSE_TICKS MILLISECONDS(500)
#define KEY_STEP FIX(105)

enum hands {
    BY_KEYS,
    BY_FINGER,
};

struct test_player {
    enum hands hands;
    bool exploits; /* it knows the opponent's weakness; otherwise it varies its shots at random */
    struct rng rng;
    struct typist typist;
    struct vec finger, finger_velocity;
    int puck; /* the one that it is watching */
    bool puck_was_mine;
    struct vec misjudgement;
    struct aimed_shot shot;
    int lateness;
    fix hand_error;
    int swipe_ticks, rest_ticks;
    struct vec swipe_way;
};

static inline struct aimed_shot exploiting_shot(enum level level, struct vec rival,
                                                struct aimed_shot any)
{
    int open_side = rival.y < CENTRE_Y ? 1 : -1;
    switch (hockey_opponents[level].weakness) {
    case WEAK_TO_BANKS:
        return (struct aimed_shot){any.side, true};
    case WEAK_TO_STRAIGHT_SHOTS:
        return (struct aimed_shot){open_side, false};
    case WEAK_ON_ONE_SIDE:
        return (struct aimed_shot){-1, any.banks};
    default: /* the other two show which side by where they wait */
        return (struct aimed_shot){open_side, any.banks};
    }
}

static inline fix error_up_to(struct rng *rng, int percent)
{
    return FIX_RATIO(rng_between(rng, -percent, percent), 100);
}

static inline void think_afresh(struct test_player *player)
{
    struct rng *rng = &player->rng;
    player->shot.side = rng_chance(rng, 50) ? -1 : 1;
    player->shot.banks = rng_chance(rng, 50);
    player->misjudgement.x = error_up_to(rng, MISJUDGED_PERCENT);
    player->misjudgement.y = error_up_to(rng, MISJUDGED_PERCENT);
    player->lateness = rng_between(rng, -MISTIMED_TICKS, MISTIMED_TICKS);
    player->hand_error = FIX(rng_between(rng, -HAND_ERROR, HAND_ERROR));
}

/* Of two pucks, it turns to the other once that is clearly going to be nearer its end. */
static inline void choose_puck(struct test_player *player, const struct moment *then)
{
    const int ahead = 2 * TYPIST_REACTION_TICKS;
    struct body watched = then->puck[player->puck];
    struct body other = then->puck[1 - player->puck];
    if (other.at.x + ahead * other.velocity.x + CONTACT <
        watched.at.x + ahead * watched.velocity.x) {
        player->puck = 1 - player->puck;
    }
}

static inline bool is_blocked(const struct hockey *hockey, struct vec from, struct aimed_shot shot)
{
    struct body puck = {from,
                        vec_scale(hockey_shot_way(from, shot), hockey_tuning.strike.shot_speed)};
    while (puck.velocity.x > FIX_ONE && puck.at.x < TABLE_LONG - 2 * CONTACT) {
        puck = hockey_foresee(hockey, puck, 1);
        if (hockey_bumper_overlap(hockey, puck.at, PUCK_RADIUS).kind != IMPACT_NONE) {
            return true;
        }
    }
    return false;
}

/* The shot that it has in mind, or else the one most like it that has no bumper in its way. */
static inline struct aimed_shot clear_shot(const struct hockey *hockey, struct vec from,
                                           struct aimed_shot shot)
{
    const struct aimed_shot choices[] = {
        shot, {-shot.side, shot.banks}, {shot.side, !shot.banks}, {-shot.side, !shot.banks}};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (!is_blocked(hockey, from, choices[i])) {
            return choices[i];
        }
    }
    return shot;
}

static inline struct body guess_puck(struct test_player *player, const struct hockey *hockey)
{
    const struct moment *then = hockey_as_it_was(hockey, TYPIST_REACTION_TICKS);
    if (hockey->pucks > 1) {
        choose_puck(player, then);
    }
    struct body seen = then->puck[player->puck];
    fix speed = vec_length(seen.velocity);
    seen.velocity = vec_add(seen.velocity, vec_scale(player->misjudgement, speed));
    struct body puck = hockey_foresee(hockey, seen, TYPIST_REACTION_TICKS);
    bool is_mine = puck.at.x < CENTRE_X;
    if (is_mine != player->puck_was_mine || hockey->rally_ticks == TYPIST_REACTION_TICKS) {
        think_afresh(player);
    }
    if (player->exploits) {
        player->shot = exploiting_shot(hockey->level, then->mallet[1], player->shot);
    }
    if (is_mine && hockey_bumpers(hockey)->count > 0) {
        player->shot = clear_shot(hockey, puck.at, player->shot);
    }
    player->puck_was_mine = is_mine;
    return puck;
}

static inline bool is_there_for_the_taking(const struct test_player *player, struct body puck)
{
    fix fastest = player->hands == BY_KEYS ? PER_SECOND(350) : PER_SECOND(550);
    return player->rest_ticks == 0 && vec_length(puck.velocity) < fastest &&
           puck.at.x + 10 * puck.velocity.x < CENTRE_X && puck.at.x > FIX(140);
}

static inline struct vec place_in_goal(const struct hockey *hockey, struct body puck)
{
    const fix x = FIX(80);
    if (puck.velocity.x > -PER_SECOND(200) || puck.at.x < x) {
        return (struct vec){x, CENTRE_Y + (puck.at.y - CENTRE_Y) / 6};
    }
    int ticks = int_min((puck.at.x - x) / -puck.velocity.x, 40);
    fix y = hockey_foresee(hockey, puck, ticks).at.y;
    return (struct vec){x, int_clamp(y, CENTRE_Y - KEY_STEP, CENTRE_Y + KEY_STEP)};
}

/* Behind the puck, by way of its side if the puck is in between. */
static inline struct vec place_behind(struct vec self, struct vec puck, struct vec way, fix gap)
{
    if (self.x > puck.x - PUCK_RADIUS) {
        fix aside = self.y < puck.y ? -FIX(140) : FIX(140);
        bool is_clear = int_abs(self.y - puck.y) > CONTACT;
        return is_clear ? (struct vec){puck.x - FIX(140), self.y}
                        : hockey_confine_mallet(0, (struct vec){self.x, puck.y + aside});
    }
    return hockey_confine_mallet(0, vec_sub(puck, vec_scale(way, CONTACT + gap)));
}

static inline void tap_towards(struct typist *typist, struct vec off)
{
    const fix near_enough = KEY_STEP * 55 / 100;
    if (int_abs(off.y) > near_enough && 2 * int_abs(off.y) > int_abs(off.x)) {
        typist_tap(typist, off.y > 0 ? 's' : 'w');
    } else if (int_abs(off.x) > near_enough) {
        typist_tap(typist, off.x > 0 ? 'd' : 'a');
    }
}

/* One hand strikes as the other steers. That counts as two of its presses. */
static inline void strike_by_keys(struct test_player *player, int side)
{
    if (typist_tap(&player->typist, KEYCODE_SPACE)) {
        typist_send(&player->typist, side < 0 ? 'w' : 's');
        player->typist.pressed_at += TYPIST_PRESS_TICKS;
        player->rest_ticks = TYPIST_REACTION_TICKS + LUNGE_TICKS;
    }
}

static inline struct game_input play_by_keys(struct test_player *player,
                                             const struct hockey *hockey, struct body puck)
{
    struct vec self = hockey->mallet[0].at;
    struct vec target =
        vec_sub(hockey_lunge_target(puck), vec_scale(puck.velocity, FIX(player->lateness)));
    struct vec way = hockey_shot_way(target, player->shot);
    struct vec line = way_between(self, target);
    struct vec want = place_in_goal(hockey, puck);
    if (is_there_for_the_taking(player, puck)) {
        want = place_behind(self, hockey_foresee(hockey, puck, 10).at, way, FIX(70));
        bool is_near = hockey_within(self, target, CONTACT + FIX(125));
        bool is_as_near_as_can_be =
            hockey_within(self, want, KEY_STEP * 80 / 100) && line.x > FIX_ONE / 2;
        if (is_near && (hockey_within(line, way, FIX_RATIO(3, 10)) || is_as_near_as_can_be)) {
            strike_by_keys(player, player->shot.side);
        }
    }
    if (!hockey_mallet_is_striking(&hockey->mallet[0]) &&
        (puck.at.x > self.x || self.x > FIX(150))) {
        tap_towards(&player->typist, vec_sub(want, self));
    }
    return typist_tick(&player->typist);
}

static inline struct vec finger_goal(struct test_player *player, const struct hockey *hockey,
                                     struct body puck)
{
    if (player->swipe_ticks > 0) {
        player->swipe_ticks--;
        player->rest_ticks = TYPIST_REACTION_TICKS;
        return vec_add(player->finger, vec_scale(player->swipe_way, FIX(200)));
    }
    if (!is_there_for_the_taking(player, puck)) {
        return puck.at.x < player->finger.x && player->finger.x < FIX(150)
                   ? player->finger
                   : place_in_goal(hockey, puck);
    }
    struct vec target = hockey_foresee(hockey, puck, 4).at;
    /* It allows for the way that the puck is already going. */
    struct vec shot = vec_scale(hockey_shot_way(target, player->shot), PER_SECOND(2700));
    struct vec way = way_between(puck.velocity, shot);
    struct vec stand = place_behind(player->finger, target, way, FIX(70));
    if (player->finger.x < target.x - PUCK_RADIUS &&
        hockey_within(player->finger, stand, FIX(20))) {
        struct vec touch = vec_sub(target, vec_scale(way, CONTACT));
        touch.y += player->hand_error;
        player->swipe_way = way_between(player->finger, touch);
        player->swipe_ticks = 6;
    }
    return stand;
}

static inline struct game_input play_by_finger(struct test_player *player,
                                               const struct hockey *hockey, struct body puck)
{
    struct vec off = vec_sub(finger_goal(player, hockey, puck), player->finger);
    struct vec wanted = vec_limit((struct vec){off.x / 3, off.y / 3}, HAND_SPEED);
    struct vec change = vec_limit(vec_sub(wanted, player->finger_velocity), HAND_ACCELERATION);
    player->finger_velocity = vec_add(player->finger_velocity, change);
    player->finger = vec_add(player->finger, player->finger_velocity);
    return (struct game_input){{{.aim = AIM_TRACK, .target = player->finger}}};
}

static inline void test_player_plays_match(enum hands hands, bool exploits, struct hockey *hockey,
                                           uint32_t seed)
{
    struct test_player player = {.hands = hands,
                                 .exploits = exploits,
                                 .rng = rng_seeded(~seed),
                                 .finger = hockey->mallet[0].at};
    typist_start(&player.typist, &hockey_game);
    while (hockey->phase != PHASE_WON && hockey->tick < LONGEST_MATCH) {
        struct body puck = {hockey->puck[player.puck].at, {0, 0}};
        if (hockey->phase == PHASE_PLAY) {
            puck = guess_puck(&player, hockey);
        }
        player.rest_ticks =
            hockey->phase == PHASE_PLAY ? int_max(0, player.rest_ticks - 1) : SERVE_PAUSE_TICKS;
        play_tick_quickly(hockey, hands == BY_KEYS ? play_by_keys(&player, hockey, puck)
                                                   : play_by_finger(&player, hockey, puck));
    }
}

static inline struct record_of_play test_player_plays(enum hands hands, bool exploits,
                                                      struct fixture fixture, uint32_t first_seed,
                                                      int matches)
{
    struct record_of_play record = {0};
    for (uint32_t seed = first_seed; record.matches < matches; seed++) {
        struct hockey hockey = variant_of(fixture.variant, 1, fixture.level, seed);
        test_player_plays_match(hands, exploits, &hockey, seed);
        count_match(&record, &hockey);
    }
    return record;
}

#endif
