/* A model of a person playing Brawler at a terminal with no key releases. They see everything a
 * quarter of a second late, tap unevenly, and look up only between taps. Telling one attack from
 * another takes up to a quarter of a second more, and one in eight they misread altogether. */
#ifndef TTYCADE_TESTS_BRAWLER_PERSON_H
#define TTYCADE_TESTS_BRAWLER_PERSON_H

#include "games/brawler/fighter.h"
#include "games/brawler/hazards.h"
#include "games/brawler/hero.h"
#include "games/brawler/items.h"
#include "games/brawler/street.h"
#include "games/brawler/threats.h"
#include "tests/unit/typist.h"

#define PERSON_LEAD 24 /* someone who is walking punches this much sooner */
#define PERSON_JUMP_LEAD (TYPIST_REACTION_TICKS + 24)
#define PERSON_MISREADS 8 /* one attack in this many */
#define PERSON_TOSS_RANGE 200
#define PERSON_BOSS_RANGE 190

struct person {
    struct typist hands;
    struct brawl seen[TYPIST_REACTION_TICKS];
    struct rng rng;
    bool reads_tells;              /* of bosses: otherwise they wade in */
    bool has_noticed, has_misread; /* the attack that is coming */
    int hesitation;
    int stepped_at; /* they wait to see one change of lane before they make another */
};

static inline const struct fighter *person_target(const struct brawl *seen)
{
    const struct fighter *nearest = NULL;
    struct vec hero = seen->fighter[0].at;
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        const struct fighter *robot = &seen->fighter[i];
        if (fighter_can_be_hit(robot) && robot->on_screen &&
            (nearest == NULL || gap_between(hero, robot->at) < gap_between(hero, nearest->at))) {
            nearest = robot;
        }
    }
    return nearest;
}

static inline const struct item *person_item(const struct brawl *seen)
{
    for (const struct item *item = seen->item; item < seen->item + MAX_ITEMS; item++) {
        bool is_wanted = brawler_uses_of(item->kind) == 0 || seen->player[0].weapon == ITEM_NONE;
        is_wanted = is_wanted &&
                    !brawler_is_over_water(seen, (struct vec){seen->fighter[0].at.x, item->at.y});
        if (item->kind != ITEM_NONE && is_wanted &&
            brawler_confine(seen, item->at.x) == item->at.x) {
            return item;
        }
    }
    return NULL;
}

static inline void person_tap(struct person *person, int key)
{
    if (typist_tap(&person->hands, key)) {
        person->hesitation = rng_between(&person->rng, TYPIST_PRESS_TICKS, MILLISECONDS(300));
    }
}

static inline void person_change_lane(struct person *person, bool down)
{
    if (person->hands.tick - person->stepped_at > TYPIST_REACTION_TICKS) {
        person->stepped_at = person->hands.tick;
        person_tap(person, down ? 's' : 'w');
    }
}

static inline void person_make_for(struct person *person, const struct fighter *hero,
                                   struct vec goal, int range)
{
    int way = fighter_way_to(hero, goal.x);
    int lead = hero->state == STATE_WALK ? PERSON_LEAD : 0;
    if (lanes_between(hero->at, goal) > 1) {
        person_change_lane(person, goal.y > hero->at.y);
    } else if (range == 0 || way != hero->facing || gap_between(hero->at, goal) > range + lead) {
        typist_hold(&person->hands, way > 0 ? 'd' : 'a');
    } else {
        person_tap(person, KEYCODE_SPACE);
    }
}

/* They try to hit the small robots first, and have learnt that this does not stop the rest. */
static inline bool person_heeds(const struct person *person, struct threat threat)
{
    bool is_of_a_boss = threat.move >= MOVE_HOOK && threat.move < MOVE_CAR;
    return threat.answer != TELL_NONE && threat.move >= MOVE_ZAP &&
           (person->reads_tells || !is_of_a_boss);
}

static inline void person_answer(struct person *person, const struct fighter *hero,
                                 struct threat threat)
{
    if (threat.answer == TELL_DODGE) {
        person_change_lane(person, lane_at(hero->at) <= LANES / 2);
    } else if (threat.answer == TELL_BACK) {
        typist_hold(&person->hands, threat.from > hero->at.x ? 'a' : 'd');
    } else if (threat.ticks <= PERSON_JUMP_LEAD && hero->height == 0) {
        person_tap(person, 'g');
    }
}

static inline void person_notice(struct person *person)
{
    person->has_noticed = true;
    person->has_misread = rng_between(&person->rng, 1, PERSON_MISREADS) == 1;
    person->hesitation = rng_between(&person->rng, 0, MILLISECONDS(250));
}

static inline void person_fight(struct person *person, const struct brawl *seen,
                                const struct fighter *robot)
{
    const struct fighter *hero = &seen->fighter[0];
    enum move move = brawler_next_attack(seen, 0);
    int range = rect_right(TUNING.move[move].box) + TUNING.kind[robot->kind].body.w / 2 - 2;
    bool waits = person->reads_tells && fighter_is_boss(robot) && robot->state != STATE_DAZED;
    if (waits && gap_between(hero->at, robot->at) <= PERSON_BOSS_RANGE) {
        typist_hold(&person->hands, KEYCODE_NONE);
    } else if (robot->kind == KIND_GUARD && robot->facing == fighter_way_to(robot, hero->at.x)) {
        person_make_for(person, hero, robot->at, 0);
    } else {
        person_make_for(person, hero, robot->at, move == MOVE_TOSS ? PERSON_TOSS_RANGE : range);
    }
}

static inline void person_react(struct person *person, const struct brawl *seen)
{
    const struct fighter *hero = &seen->fighter[0];
    const struct fighter *robot = person_target(seen);
    const struct item *item = person_item(seen);
    struct threat threat = brawler_threat_at(seen, hero->at, 0);
    person->has_noticed = person->has_noticed && threat.answer != TELL_NONE;
    if (hero->state == STATE_ABSENT || hero->state == STATE_HOLD || seen->phase == PHASE_CHOICE) {
        person_tap(person, KEYCODE_SPACE);
    } else if (person_heeds(person, threat) && !person->has_noticed) {
        person_notice(person);
    } else if (person_heeds(person, threat) && !person->has_misread) {
        person_answer(person, hero, threat);
    } else if (robot != NULL) {
        person_fight(person, seen, robot);
    } else if (item != NULL) {
        person_make_for(person, hero, item->at, item->kind == ITEM_CRATE ? TUNING.crate.w : 0);
    } else {
        typist_hold(&person->hands, seen->locked ? KEYCODE_NONE : 'd');
    }
}

static inline struct game_input person_play(struct person *person, const struct brawl *brawl)
{
    struct brawl *seen = &person->seen[brawl->tick % TYPIST_REACTION_TICKS];
    if (brawl->tick >= TYPIST_REACTION_TICKS && --person->hesitation <= 0) {
        person_react(person, seen);
    }
    *seen = *brawl;
    return typist_tick(&person->hands);
}

#endif
