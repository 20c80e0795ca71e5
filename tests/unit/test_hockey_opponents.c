/* The bots against each other, and against a test player with a person's limits. */
#include <stdio.h>

#include "games/hockey/bot.h"
#include "tests/unit/hockey_player.h"

#define MATCHES SAMPLE(50)
#define PERSON_MATCHES SAMPLE(100)

struct tally {
    int wins; /* of the first side */
    int longest;
    int goals, own_goals, fouls;
    long long ticks;
};

struct observation {
    enum hockey_phase phase;
    int impacts;
    struct vec velocity; /* of the puck */
};

/* An own goal: its mallet, moving that way, sent a puck goalwards that was not going there. */
static bool turned_goalwards(struct observation before, const struct hockey *after, int player)
{
    fix was = way_for(player, before.velocity).x;
    fix is = way_for(player, after->puck[0].velocity).x;
    return was > -PER_SECOND(100) && is < -PER_SECOND(200) &&
           way_for(player, after->mallet[player].velocity).x < 0;
}

static void play_match(struct hockey *hockey, struct tally *tally)
{
    int blamed = -1;
    while (hockey->phase != PHASE_WON && hockey->tick < LONGEST_MATCH) {
        struct observation before = {hockey->phase, hockey->impacts, hockey->puck[0].velocity};
        play_tick_quickly(hockey, (struct game_input){0});
        if (hockey->impacts != before.impacts &&
            hockey->impact[hockey->impacts].kind == IMPACT_MALLET) {
            int half = hockey->puck[0].at.x > CENTRE_X;
            blamed = turned_goalwards(before, hockey, half) ? half : -1;
        }
        if (before.phase == PHASE_PLAY && hockey->phase != PHASE_PLAY) {
            tally->fouls += hockey->phase == PHASE_FOUL;
            tally->goals += hockey->phase != PHASE_FOUL;
            tally->own_goals += hockey->phase != PHASE_FOUL && blamed == 1 - hockey->last_winner;
            blamed = -1;
        }
    }
    assert_int_equal(hockey->phase, PHASE_WON);
    tally->longest = int_max(tally->longest, hockey->tick);
    tally->ticks += hockey->tick;
}

/* They change ends every match. */
static struct tally play_series(enum level first, enum level second, bool classic, int matches)
{
    struct tally tally = {0};
    for (int seed = 0; seed < matches; seed++) {
        struct hockey hockey = match_of(0, first, (uint32_t)seed);
        hockey.classic = classic;
        hockey.bot[1 - seed % 2].level = second;
        play_match(&hockey, &tally);
        tally.wins += hockey.last_winner == seed % 2;
    }
    printf("%s v %s%s: %d of %d won, mean %lld s, longest %d s; %d goals, %d own, %d fouls\n",
           hockey_opponents[first].name, hockey_opponents[second].name, classic ? " (classic)" : "",
           tally.wins, matches, tally.ticks / matches / TICKS_PER_SECOND,
           tally.longest / TICKS_PER_SECOND, tally.goals, tally.own_goals, tally.fouls);
    return tally;
}

TEST(each_level_beats_the_one_below)
{
    for (enum level level = LEVEL_NORMAL; level < ALL_LEVELS; level++) {
        int wins = play_series(level, level - 1, false, MATCHES).wins;
        assert_rate(100 * wins / MATCHES, 70, 100);
    }
}

TEST(even_matches_end_with_few_own_goals_or_stuck_pucks)
{
    for (enum level level = 0; level < ALL_LEVELS; level++) {
        for (int classic = 0; classic <= 1; classic++) {
            struct tally tally = play_series(level, level, classic, MATCHES / 10);
            assert_between(tally.own_goals, 0, tally.goals / 10);
            assert_between(tally.fouls, 0, tally.goals / 2);
        }
    }
}

TEST(each_opponent_shows_its_special_shot_well_before_it_shoots)
{
    for (enum level level = 0; level < ALL_LEVELS; level++) {
        struct hockey hockey = match_of(0, level, 1);
        int shown = 0;
        int specials = 0;
        while (hockey.phase != PHASE_WON) {
            play_tick_quickly(&hockey, (struct game_input){0});
            shown = hockey_bot_is_telling(&hockey, 0) ? shown + 1 : 0;
            const struct journey *journey = &hockey.journey[0];
            if (journey->special && journey->hitter == 0 && journey->ticks == 1) {
                assert_between(shown, MILLISECONDS(600), hockey_tuning.clock_ticks);
                specials++;
            }
        }
        assert_true(specials > 0);
    }
}

static struct record_of_play measure(enum hands hands, bool exploits, enum level level)
{
    struct record_of_play record = test_player_plays(
        hands, exploits, (struct fixture){HOCKEY_MATCH, level}, 0, PERSON_MATCHES);
    printf("%s%s v %s: won %d%%, scored %d%%, mean %d s\n", hands == BY_KEYS ? "keys" : "finger",
           exploits ? ", exploiting," : "", hockey_opponents[level].name, percent_won(record),
           percent_scored(record), record.ticks / record.matches / TICKS_PER_SECOND);
    assert_int_equal(record.unfinished, 0);
    return record;
}

TEST(a_person_at_a_plain_terminal_finds_each_level_harder_and_gains_by_its_weakness)
{
    static const struct {
        int least, most;
    } wins[ALL_LEVELS] = {{80, 100}, {45, 70}, {10, 35}, {5, 10}, {1, 5}};
    const int clearly = 4; /* per cent of all goals */
    for (enum level level = 0; level < ALL_LEVELS; level++) {
        struct record_of_play plain = measure(BY_KEYS, false, level);
        assert_rate(percent_won(plain), wins[level].least, wins[level].most);
        struct record_of_play exploiting = measure(BY_KEYS, true, level);
        assert_rate(percent_scored(exploiting), percent_scored(plain) + clearly, 100);
    }
}

TEST(a_person_with_a_finger_sometimes_beats_expert_and_seldom_master)
{
    int expert = percent_won(measure(BY_FINGER, false, LEVEL_EXPERT));
    assert_between(expert, 5, 25);
    assert_rate(percent_won(measure(BY_FINGER, false, LEVEL_MASTER)), 1, expert - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(even_matches_end_with_few_own_goals_or_stuck_pucks),
        cmocka_unit_test(each_opponent_shows_its_special_shot_well_before_it_shoots),
        cmocka_unit_test(
            a_person_at_a_plain_terminal_finds_each_level_harder_and_gains_by_its_weakness),
        cmocka_unit_test(a_person_with_a_finger_sometimes_beats_expert_and_seldom_master),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
