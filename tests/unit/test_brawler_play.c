/* Whole games of Brawler: by the bot, by a model of a person at a plain terminal, and by players
 * who hardly try. It prints the figures in docs/brawler.md. */
#include <stdlib.h>

#include "games/brawler/bot.h"
#include "tests/unit/brawler_ring.h"
#include "tests/unit/typist.h"

#define LONGEST_GAME SECONDS(20 * 60)
/* With no blow struck and no ground gained. */
#define LONGEST_LULL SECONDS(30)
#define MOST_SEEDS SAMPLE(100)
#define SEEDS SAMPLE(25)

#define PERSON_PUNCH_RANGE 66
#define PERSON_LEAD 24 /* someone who is walking punches this much sooner */
#define PERSON_DANGER_RANGE 90

static const char *const level_names[LEVEL_COUNT] = {"easy", "normal", "hard", "expert"};

struct person {
    struct typist hands;
    struct brawl seen[TYPIST_REACTION_TICKS];
    struct rng rng;
    int hesitation;
    int stepped_at; /* they wait to see one change of lane before they make another */
};

struct outcome {
    int wins, deaths, streets;
    int ticks[MOST_SEEDS]; /* of each win, shortest first */
};

typedef struct game_input player_model(struct person *person, const struct brawl *brawl);

static struct game_input leave_it_to_the_bot(struct person *person, const struct brawl *brawl)
{
    (void)person;
    (void)brawl;
    return (struct game_input){0};
}

static const struct fighter *nearest_robot(const struct brawl *seen)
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

static const struct item *item_in_view(const struct brawl *seen)
{
    for (const struct item *item = seen->item; item < seen->item + MAX_ITEMS; item++) {
        if (item->kind != ITEM_NONE && brawler_confine(seen, item->at.x) == item->at.x) {
            return item;
        }
    }
    return NULL;
}

/* They have learnt that punches do not stop the big ones. */
static bool sees_a_heavy_blow_coming(const struct brawl *seen)
{
    struct vec hero = seen->fighter[0].at;
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        const struct fighter *robot = &seen->fighter[i];
        if (robot->state == STATE_WINDUP && TUNING.kind[robot->kind].armoured &&
            lanes_between(hero, robot->at) == 0 &&
            (robot->move == MOVE_CHARGE || gap_between(hero, robot->at) <= PERSON_DANGER_RANGE)) {
            return true;
        }
    }
    return false;
}

static void tap(struct person *person, int key)
{
    if (typist_tap(&person->hands, key)) {
        person->hesitation = rng_between(&person->rng, TYPIST_PRESS_TICKS, MILLISECONDS(300));
    }
}

static void change_lane(struct person *person, bool down)
{
    if (person->hands.tick - person->stepped_at > TYPIST_REACTION_TICKS) {
        person->stepped_at = person->hands.tick;
        tap(person, down ? 's' : 'w');
    }
}

static void make_for(struct person *person, const struct fighter *hero, struct vec goal, int range)
{
    int way = fighter_way_to(hero, goal.x);
    int lead = hero->state == STATE_WALK ? PERSON_LEAD : 0;
    if (lanes_between(hero->at, goal) > 1) {
        change_lane(person, goal.y > hero->at.y);
    } else if (range == 0 || way != hero->facing || gap_between(hero->at, goal) > range + lead) {
        typist_hold(&person->hands, way > 0 ? 'd' : 'a');
    } else {
        tap(person, KEYCODE_SPACE);
    }
}

static void react(struct person *person, const struct brawl *seen)
{
    const struct fighter *hero = &seen->fighter[0];
    const struct fighter *robot = nearest_robot(seen);
    const struct item *item = item_in_view(seen);
    if (hero->state == STATE_ABSENT || hero->state == STATE_HOLD) {
        tap(person, KEYCODE_SPACE);
    } else if (sees_a_heavy_blow_coming(seen)) {
        change_lane(person, hero->lane < MIDDLE_LANE);
    } else if (robot != NULL) {
        make_for(person, hero, robot->at, PERSON_PUNCH_RANGE);
    } else if (item != NULL) {
        make_for(person, hero, item->at, item->kind == ITEM_CRATE ? TUNING.crate.w : 0);
    } else {
        typist_hold(&person->hands, seen->locked ? KEYCODE_NONE : 'd');
    }
}

/* Sees everything a quarter of a second late, taps unevenly, and never jumps. */
static struct game_input play_as_a_person(struct person *person, const struct brawl *brawl)
{
    struct brawl *seen = &person->seen[brawl->tick % TYPIST_REACTION_TICKS];
    if (brawl->tick >= TYPIST_REACTION_TICKS && --person->hesitation <= 0) {
        react(person, seen);
    }
    *seen = *brawl;
    return typist_tick(&person->hands);
}

/* Walks on when told to, and otherwise taps as fast as a person can. */
static struct game_input stand_and_tap(struct person *person, const struct brawl *brawl)
{
    if (brawl->locked) {
        typist_tap(&person->hands, KEYCODE_SPACE);
    } else {
        typist_hold(&person->hands, 'd');
    }
    return typist_tick(&person->hands);
}

static int progress_of(const struct brawl *brawl)
{
    return brawl->player[0].score + brawl->fighter[0].health + fix_floor(brawl->camera);
}

static void play_through(struct outcome *outcome, player_model *model, enum level level, int seed)
{
    static struct person person;
    person = (struct person){.rng = rng_seeded((uint32_t)seed)};
    typist_start(&person.hands, &brawler_game);
    struct brawl brawl = new_brawl(seed, level, model == leave_it_to_the_bot ? 0 : 1);
    for (int lull = 0; !brawler_is_over(&brawl); lull++) {
        int before = progress_of(&brawl);
        outcome->deaths += has_cue(play_both(&brawl, model(&person, &brawl)), "brawler.hero_down");
        lull = progress_of(&brawl) == before ? lull : 0;
        if (lull > LONGEST_LULL || brawl.tick > LONGEST_GAME) {
            fail_msg("seed %d on %s stalled at tick %d", seed, level_names[level], brawl.tick);
        }
    }
    outcome->streets += brawl.phase == PHASE_WON ? STREETS : brawl.street;
    if (brawl.phase == PHASE_WON) {
        assert_int_equal(brawl.robots_left, 0);
        outcome->ticks[outcome->wins++] = brawl.played;
    }
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static struct outcome play_seeds(const char *who, player_model *model, enum level level, int seeds)
{
    struct outcome outcome = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        play_through(&outcome, model, level, seed);
    }
    qsort(outcome.ticks, (size_t)outcome.wins, sizeof outcome.ticks[0], compare_ints);
    print_message("%s on %s: won %d of %d, in %d to %d s; a game has %.1f streets cleared and "
                  "%.1f lives lost\n",
                  who, level_names[level], outcome.wins, seeds, outcome.ticks[0] / TICKS_PER_SECOND,
                  outcome.ticks[int_max(0, outcome.wins - 1)] / TICKS_PER_SECOND,
                  (double)outcome.streets / seeds, (double)outcome.deaths / seeds);
    return outcome;
}

TEST(the_bot_clears_easy_on_nine_seeds_in_ten)
{
    int wins = play_seeds("bot", leave_it_to_the_bot, LEVEL_EASY, MOST_SEEDS).wins;
    assert_between(wins, SAMPLE(90), MOST_SEEDS);
}

TEST(each_level_is_harder_than_the_last_and_none_stalls)
{
    int deaths = 0;
    for (enum level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        struct outcome outcome = play_seeds("bot", leave_it_to_the_bot, level, SEEDS);
        assert_true(outcome.deaths > deaths);
        deaths = outcome.deaths;
    }
}

TEST(a_person_at_a_plain_terminal_clears_easy_in_five_to_ten_minutes)
{
    struct outcome outcome = play_seeds("person", play_as_a_person, LEVEL_EASY, SEEDS);
    assert_between(outcome.wins, SAMPLE(20), SEEDS);
    assert_between(outcome.ticks[0], SECONDS(5 * 60), SECONDS(10 * 60));
    assert_between(outcome.ticks[outcome.wins - 1], SECONDS(5 * 60), SECONDS(10 * 60));
}

TEST(the_harder_levels_ask_more_than_punching)
{
    int normal = play_seeds("person", play_as_a_person, LEVEL_NORMAL, SEEDS).wins;
    assert_true(play_seeds("person", play_as_a_person, LEVEL_HARD, SEEDS).wins < normal);
    assert_int_equal(play_seeds("person", play_as_a_person, LEVEL_EXPERT, SEEDS).wins, 0);
}

TEST(standing_still_and_tapping_punch_loses_on_normal)
{
    assert_int_equal(play_seeds("tapper", stand_and_tap, LEVEL_NORMAL, SEEDS).wins, 0);
}

static struct player_input mash(struct rng *rng, struct player_input last)
{
    if (rng_chance(rng, 5)) {
        last.move_x = int_sign(rng_between(rng, -1, 2));
        last.move_y = rng_between(rng, -1, 1);
    }
    last.action = rng_chance(rng, 10);
    last.jump = rng_chance(rng, 1);
    return last;
}

static void check_footing(const struct brawl *brawl, const struct fighter *fighter)
{
    assert_between(fighter->at.y, lane_y(0), lane_y(LANES - 1));
    assert_between(fighter->height, 0, FIX(TUNING.drop_height));
    assert_true(fighter->height == 0 || !fighter_is_free(fighter));
    assert_true(!fighter->on_screen || brawler_confine(brawl, fighter->at.x) == fighter->at.x);
}

TEST(a_friend_who_drops_in_and_mashes_cannot_break_the_game)
{
    for (int seed = 0; seed < SAMPLE(24); seed++) {
        struct brawl brawl = new_brawl(seed, (enum level)(seed % LEVEL_COUNT), 1);
        struct rng rng = rng_seeded((uint32_t)seed);
        struct game_input input = {0};
        while (!brawler_is_over(&brawl)) {
            input.player[0] = brawler_bot_play(&brawl, 0);
            input.player[1] = mash(&rng, input.player[1]);
            input.player[1].join = brawl.tick == seed * SECONDS(8);
            play_both(&brawl, input);
            for (int i = 0; i < MAX_FIGHTERS; i++) {
                if (fighter_is_alive(&brawl.fighter[i])) {
                    check_footing(&brawl, &brawl.fighter[i]);
                }
            }
            assert_between(brawl.tick, 0, LONGEST_GAME);
        }
        assert_int_equal(seating_players(brawl.seating), 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_clears_easy_on_nine_seeds_in_ten),
        cmocka_unit_test(each_level_is_harder_than_the_last_and_none_stalls),
        cmocka_unit_test(a_person_at_a_plain_terminal_clears_easy_in_five_to_ten_minutes),
        cmocka_unit_test(the_harder_levels_ask_more_than_punching),
        cmocka_unit_test(standing_still_and_tapping_punch_loses_on_normal),
        cmocka_unit_test(a_friend_who_drops_in_and_mashes_cannot_break_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
