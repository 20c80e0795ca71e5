/* Whole games of Brawler: by the bot, and by a model of a person at a plain terminal.
 * It prints the figures in docs/brawler.md. */
#include "games/brawler/bot.h"
#include "tests/unit/brawler_person.h"
#include "tests/unit/brawler_ring.h"

#define LONGEST_GAME SECONDS(90 * 60)
/* With no blow struck and no ground gained. */
#define LONGEST_LULL SECONDS(30)
/* Of being hit or reeling, without a moment to act or to be safe. */
#define LONGEST_STUN SECONDS(1)
#define SPARE_LIVES 100
#define SEEDS 30 /* on any processor: fewer would not give a rate */
#define FEW_SEEDS 8

static const char *const level_names[LEVEL_COUNT] = {"easy", "normal", "hard", "expert"};

enum player_model {
    BOT,
    TWO_BOTS,
    READER, /* a person who answers the bosses' tells */
    RUSHER, /* and one who does not */
};

struct trial {
    enum player_model model;
    enum level level;
    enum kind hero;
    enum brawler_variant variant;
    int seeds;
    bool lasts; /* has all the lives that it takes to meet every boss */
};

struct outcome {
    int wins, deaths, waves;
    int shortest, longest, total; /* ticks, of the wins */
    int boss_damage[BOSSES], boss_fights[BOSSES];
    int blows, blows_at_the_edge;
};

static int progress_of(const struct brawl *brawl)
{
    return brawl->player[0].score + brawl->player[1].score + brawl->fighter[0].health +
           brawl->fighter[1].health + fix_floor(brawl->camera);
}

static struct game_input input_of(enum player_model model, struct person *person,
                                  struct brawl *brawl)
{
    if (model == READER || model == RUSHER) {
        return person_play(person, brawl);
    }
    struct game_input input = {{brawler_bot_play(brawl, 0)}};
    if (model == TWO_BOTS) {
        input.player[1] = brawler_bot_play(brawl, 1);
    }
    return input;
}

static void note_tick(struct outcome *outcome, const struct brawl *brawl, struct cues cues,
                      int health)
{
    const struct fighter *boss = brawler_boss(brawl);
    if (boss != NULL) {
        outcome->boss_damage[boss->kind - FIRST_BOSS] +=
            int_max(0, health - brawl->fighter[0].health);
        outcome->boss_fights[boss->kind - FIRST_BOSS] += has_cue(cues, "brawler.boss_enter");
    }
    if (has_cue(cues, "brawler.hit")) {
        fix from_middle =
            int_abs(brawl->fighter[brawl->player[0].foe].at.x - brawl->camera - VIEW_WIDTH / 2);
        outcome->blows++;
        outcome->blows_at_the_edge += from_middle > VIEW_WIDTH * 3 / 8;
    }
}

static void play_through(struct outcome *outcome, struct trial trial, int seed)
{
    static struct person person;
    struct brawl brawl;
    struct game_setup setup =
        setup_for(&brawler_game, (uint32_t)seed, trial.level, trial.model == TWO_BOTS ? 2 : 1);
    setup.variant = (int)trial.variant;
    setup.option[BRAWLER_OPTION_HERO] = (int)trial.hero;
    brawler_game.start(&brawl, &setup);
    brawl.player[0].lives += trial.lasts ? SPARE_LIVES : 0;
    person =
        (struct person){.rng = rng_seeded((uint32_t)seed), .reads_tells = trial.model == READER};
    typist_start(&person.hands, &brawler_game);
    for (int lull = 0, stun = 0; !brawler_is_over(&brawl); lull++, stun++) {
        int before = progress_of(&brawl);
        int health = brawl.fighter[0].health;
        struct game_input input = input_of(trial.model, &person, &brawl);
        struct cues cues = {0};
        brawler_step(&brawl, &input, &cues);
        note_tick(outcome, &brawl, cues, health);
        lull = progress_of(&brawl) == before ? lull : 0;
        stun = brawl.fighter[0].state == STATE_HURT ? stun : 0;
        if (lull > LONGEST_LULL || stun > LONGEST_STUN || brawl.tick > LONGEST_GAME) {
            fail_msg("seed %d on %s is stuck at tick %d, in wave %d of street %d", seed,
                     level_names[trial.level], brawl.tick, brawl.wave + 1, brawl.street + 1);
        }
    }
    struct game_report report = report_of(&brawl);
    assert_int_equal(report.coop, trial.model == TWO_BOTS);
    assert_true(report.points[0] > 0 && (report.points[1] > 0) == report.coop);
    outcome->deaths += brawl.player[0].lives_lost;
    outcome->waves +=
        brawl.phase == PHASE_WON ? STREETS * MAX_WAVES : brawl.street * MAX_WAVES + brawl.wave;
    if (brawl.phase == PHASE_WON) {
        assert_int_equal(brawl.robots_left, 0);
        outcome->shortest =
            outcome->wins++ == 0 ? brawl.played : int_min(outcome->shortest, brawl.played);
        outcome->longest = int_max(outcome->longest, brawl.played);
        outcome->total += brawl.played;
    }
}

static int damage_from_boss(const struct outcome *outcome, int boss)
{
    return outcome->boss_damage[boss] / int_max(1, outcome->boss_fights[boss]);
}

static struct outcome play_seeds(struct trial trial)
{
    static const char *const names[] = {"bot", "two bots", "reader", "rusher"};
    struct outcome outcome = {0};
    for (int seed = 1; seed <= trial.seeds; seed++) {
        play_through(&outcome, trial, seed);
    }
    print_message("%s as %s, %s %s: won %d of %d in %d to %d s; %.1f waves, %.1f lives; bosses "
                  "took %d %d %d; %d%% of blows at the edge\n",
                  names[trial.model], TUNING.kind[trial.hero].name,
                  brawler_game.variants[trial.variant].name, level_names[trial.level], outcome.wins,
                  trial.seeds, outcome.shortest / TICKS_PER_SECOND,
                  outcome.longest / TICKS_PER_SECOND, (double)outcome.waves / trial.seeds,
                  (double)outcome.deaths / trial.seeds, damage_from_boss(&outcome, 0),
                  damage_from_boss(&outcome, 1), damage_from_boss(&outcome, 2),
                  100 * outcome.blows_at_the_edge / int_max(1, outcome.blows));
    return outcome;
}

TEST(the_bot_clears_easy_and_finds_each_level_harder_than_the_last)
{
    int deaths = -1;
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        struct outcome outcome =
            play_seeds((struct trial){.model = BOT, .level = level, .seeds = FEW_SEEDS});
        assert_true(level > LEVEL_EASY || outcome.wins == FEW_SEEDS);
        assert_true(outcome.deaths >= deaths + (level > LEVEL_NORMAL));
        deaths = outcome.deaths;
    }
}

static void assert_person_wins(enum level level, int least_percent, int most_percent)
{
    struct outcome outcomes[FIRST_ROBOT];
    for (enum kind hero = KIND_HERO; hero < FIRST_ROBOT; hero++) {
        outcomes[hero] = play_seeds(
            (struct trial){.model = READER, .level = level, .hero = hero, .seeds = SEEDS});
    }
    for (const struct outcome *outcome = outcomes; outcome < outcomes + FIRST_ROBOT; outcome++) {
        assert_between(100 * outcome->wins / SEEDS, least_percent, most_percent);
        assert_between(outcome->total / int_max(1, outcome->wins), SECONDS(10 * 60),
                       SECONDS(15 * 60));
        assert_between(100 * outcome->blows_at_the_edge / int_max(1, outcome->blows), 0, 20);
    }
}

TEST(a_person_at_a_plain_terminal_nearly_always_clears_easy_with_either_hero)
{
    assert_person_wins(LEVEL_EASY, 90, 100);
}

TEST(they_clear_normal_40_to_70_times_in_a_hundred)
{
    assert_person_wins(LEVEL_NORMAL, 40, 70);
}

TEST(one_who_reads_tells_loses_far_less_to_each_boss)
{
    struct outcome reader =
        play_seeds((struct trial){.model = READER, .seeds = FEW_SEEDS, .lasts = true});
    struct outcome rusher =
        play_seeds((struct trial){.model = RUSHER, .seeds = FEW_SEEDS, .lasts = true});
    for (int boss = 0; boss < BOSSES; boss++) {
        assert_true(2 * damage_from_boss(&reader, boss) < damage_from_boss(&rusher, boss));
    }
}

TEST(no_variant_stalls_or_stun_locks_alone_or_in_co_op_and_both_scores_are_kept)
{
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        struct trial trial = {.model = TWO_BOTS,
                              .level = level,
                              .hero = (enum kind)(level % FIRST_ROBOT),
                              .seeds = 2};
        play_seeds(trial);
        trial.variant = BRAWLER_SURVIVAL;
        for (trial.model = BOT; trial.model <= READER; trial.model++) {
            play_seeds(trial);
        }
    }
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
    /* One who is dropping in can be kicked higher still. */
    assert_between(fighter->height, 0, FIX(TUNING.drop_height + TUNING.kind[KIND_HERO].body.h));
    assert_true(fighter->height == 0 || !fighter_is_free(fighter));
    assert_true(!fighter->on_screen || brawler_confine(brawl, fighter->at.x) == fighter->at.x);
}

TEST(a_friend_who_drops_in_and_mashes_cannot_break_the_game)
{
    for (int seed = 0; seed < SAMPLE(15); seed++) {
        struct brawl brawl;
        struct game_setup setup =
            setup_for(&brawler_game, (uint32_t)seed, (enum level)(seed % LEVEL_COUNT), 1);
        setup.variant = seed % 3 == 0 ? BRAWLER_SURVIVAL : BRAWLER_STORY;
        brawler_game.start(&brawl, &setup);
        struct rng rng = rng_seeded((uint32_t)seed);
        struct game_input input = {0};
        while (!brawler_is_over(&brawl)) {
            input.player[0] = brawler_bot_play(&brawl, 0);
            input.player[1] = mash(&rng, input.player[1]);
            input.player[1].join =
                brawl.tick == seed * SECONDS(setup.variant == BRAWLER_STORY ? 8 : 1);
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
        cmocka_unit_test(the_bot_clears_easy_and_finds_each_level_harder_than_the_last),
        cmocka_unit_test(a_person_at_a_plain_terminal_nearly_always_clears_easy_with_either_hero),
        cmocka_unit_test(they_clear_normal_40_to_70_times_in_a_hundred),
        cmocka_unit_test(one_who_reads_tells_loses_far_less_to_each_boss),
        cmocka_unit_test(
            no_variant_stalls_or_stun_locks_alone_or_in_co_op_and_both_scores_are_kept),
        cmocka_unit_test(a_friend_who_drops_in_and_mashes_cannot_break_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
