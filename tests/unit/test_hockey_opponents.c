/* The bots against each other, and against a test player with a person's limits. */
#include <stdio.h>

#include "games/hockey/bot.h"
#include "tests/unit/hockey_rig.h"
#include "tests/unit/typist.h"

#define MATCHES SAMPLE(100)
#define LONGEST_MATCH SECONDS(15 * 60)

struct tally {
    int wins; /* of the first side */
    int longest;
    int goals, own_goals, fouls;
    long long ticks;
};

/* An own goal: its mallet, moving that way, sent a puck goalwards that was not going there. */
static bool turned_goalwards(const struct hockey *before, const struct hockey *after, int player)
{
    fix was = way_for(player, before->puck.velocity).x;
    fix is = way_for(player, after->puck.velocity).x;
    return was > -PER_SECOND(100) && is < -PER_SECOND(200) &&
           way_for(player, after->mallet[player].velocity).x < 0;
}

static void play_match(struct hockey *hockey, struct tally *tally)
{
    int blamed = -1;
    while (hockey->phase != PHASE_WON && hockey->tick < LONGEST_MATCH) {
        struct hockey before = *hockey;
        play_tick(hockey, (struct game_input){0});
        if (hockey->impacts != before.impacts &&
            hockey->impact[hockey->impacts].kind == IMPACT_MALLET) {
            int half = hockey->puck.at.x > CENTRE_X;
            blamed = turned_goalwards(&before, hockey, half) ? half : -1;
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
           hockey_tuning.opponents[first].name, hockey_tuning.opponents[second].name,
           classic ? " (classic)" : "", tally.wins, matches,
           tally.ticks / matches / TICKS_PER_SECOND, tally.longest / TICKS_PER_SECOND, tally.goals,
           tally.own_goals, tally.fouls);
    return tally;
}

TEST(each_level_beats_the_one_below)
{
    for (enum level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        assert_between(play_series(level, level - 1, false, MATCHES).wins, SAMPLE(70), MATCHES);
    }
}

TEST(even_matches_end_with_few_own_goals_or_stuck_pucks)
{
    for (enum level level = 0; level < LEVEL_COUNT; level++) {
        for (int classic = 0; classic <= 1; classic++) {
            struct tally tally = play_series(level, level, classic, MATCHES / 10);
            assert_between(tally.own_goals, 0, tally.goals / 10);
            assert_between(tally.fouls, 0, tally.goals / 2);
        }
    }
}

/* The puck where a quarter-second-old glimpse suggests it is, with no allowance for walls. */
static struct body guess_puck(const struct hockey *hockey)
{
    struct body seen = *puck_as_it_was(hockey, TYPIST_REACTION_TICKS);
    seen.at = vec_add(seen.at, vec_scale(seen.velocity, FIX(TYPIST_REACTION_TICKS)));
    seen.at.x = int_clamp(seen.at.x, 0, TABLE_LONG);
    seen.at.y = int_clamp(seen.at.y, 0, TABLE_WIDE);
    return seen;
}

/* Stay in goal, get behind a slow puck, and strike at one that is near. */
static int choose_key(const struct hockey *hockey)
{
    const fix near_enough = FIX(60);
    struct body puck = guess_puck(hockey);
    struct vec self = hockey->mallet[0].at;
    bool is_slow = puck.at.x < CENTRE_X && vec_length(puck.velocity) < PER_SECOND(500);
    bool in_reach = vec_distance(puck.at, self) < hockey_tuning.lunge_reach && puck.at.x < CENTRE_X;
    struct vec want = is_slow ? (struct vec){puck.at.x - FIX(130), puck.at.y} : PLACE(100, 300);
    struct vec off = vec_sub(want, self);
    if (in_reach && (puck.at.x > self.x || self.x < FIX(110))) {
        return KEYCODE_SPACE;
    }
    if (int_abs(off.x) > near_enough && int_abs(off.x) > int_abs(off.y)) {
        return off.x > 0 ? 'd' : 'a';
    }
    if (int_abs(off.y) > near_enough) {
        return off.y > 0 ? 's' : 'w';
    }
    return KEYCODE_NONE;
}

static int typist_wins(enum level level, int matches)
{
    int wins = 0;
    int goals[MAX_PLAYERS] = {0};
    for (int seed = 0; seed < matches; seed++) {
        struct hockey hockey = match_of(1, level, (uint32_t)seed);
        struct typist typist;
        typist_start(&typist, &hockey_game);
        while (hockey.phase != PHASE_WON && hockey.tick < LONGEST_MATCH) {
            int key = choose_key(&hockey);
            if (key != KEYCODE_NONE) {
                typist_tap(&typist, key);
            }
            play_tick(&hockey, typist_tick(&typist));
        }
        wins += hockey.score[0] == hockey_tuning.winning_score;
        goals[0] += hockey.score[0];
        goals[1] += hockey.score[1];
    }
    printf("typist v %s: %d of %d won; goals %d-%d\n", hockey_tuning.opponents[level].name, wins,
           matches, goals[0], goals[1]);
    return wins;
}

TEST(a_person_at_a_plain_terminal_beats_easy_and_loses_to_expert)
{
    int wins[LEVEL_COUNT];
    for (enum level level = 0; level < LEVEL_COUNT; level++) {
        wins[level] = typist_wins(level, MATCHES / 2);
    }
    assert_between(wins[LEVEL_EASY], MATCHES / 4 + 1, MATCHES / 2);
    assert_between(wins[LEVEL_EXPERT], 0, MATCHES / 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(even_matches_end_with_few_own_goals_or_stuck_pucks),
        cmocka_unit_test(a_person_at_a_plain_terminal_beats_easy_and_loses_to_expert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
