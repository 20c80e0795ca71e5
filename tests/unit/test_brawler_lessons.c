/* What teaches the game: the lessons, the trophies, and what is offered after a win. */
#include "games/brawler/bot.h"
#include "games/brawler/lessons.h"
#include "tests/unit/brawler_ring.h"

static struct brawl brawl;
static struct fighter *const hero = &brawl.fighter[0];

TEST(each_lesson_shows_its_move_at_any_level_and_earns_nothing)
{
    static const struct {
        int hero, first, second; /* the health that each has lost */
    } losses[TEACH_COUNT] = {
        [TEACH_PUNCH] = {0, 60, 0},  [TEACH_DODGE] = {0, 20, 0},  [TEACH_KICK] = {0, 20, 0},
        [TEACH_THROW] = {0, 60, 20}, [TEACH_JUMP] = {0, 0, 0},    [TEACH_ESCAPE] = {18, 10, 10},
        [TEACH_BACK] = {0, 60, 0},   [TEACH_WEAPON] = {0, 40, 0}, [TEACH_TRAFFIC] = {0, 45, 0},
        [TEACH_LANE] = {0, 0, 0},
    };
    assert_int_equal(game_lesson_count(&brawler_game), TEACH_COUNT);
    for (int lesson = 0; lesson < TEACH_COUNT; lesson++) {
        struct game_setup setup =
            setup_for(&brawler_game, 1, (enum level)(lesson % LEVEL_COUNT), 0);
        setup.lesson = lesson + 1;
        setup.option[BRAWLER_OPTION_HERO] = lesson % FIRST_ROBOT;
        brawler_game.start(&brawl, &setup);
        play_for(&brawl, NOTHING, brawler_game.lessons[lesson].ticks);
        const struct fighter *robots = &brawl.fighter[MAX_PLAYERS];
        assert_int_equal(hero->full_health - hero->health, losses[lesson].hero);
        assert_int_equal(robots[0].full_health - robots[0].health, losses[lesson].first);
        assert_int_equal(robots[1].full_health - robots[1].health, losses[lesson].second);
        assert_int_equal(hero->state, STATE_IDLE);
        assert_int_equal(report_of(&brawl).awards, 0);
    }
}

TEST(a_trophy_is_reported_as_soon_as_it_is_earned)
{
    brawl = new_ring(1, LEVEL_EASY);
    add_dummy(&brawl, 50, 0);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(report_of(&brawl).awards, 0);
        punch(&brawl);
    }
    assert_int_equal(report_of(&brawl).awards, 1U << TROPHY_KNOCKDOWN);
}

TEST(a_win_offers_the_next_level_and_gives_trophies_only_to_people)
{
    for (int people = 0; people <= 1; people++) {
        for (brawl = new_brawl(1, LEVEL_EASY, people); !brawler_is_over(&brawl);) {
            play(&brawl, people > 0 ? brawler_bot_play(&brawl, 0) : NOTHING);
        }
        struct game_report report = report_of(&brawl);
        award_set won = 1U << TROPHY_STREET | 1U << TROPHY_CITY | 1U << TROPHY_ONE_COIN;
        assert_int_equal(people > 0 ? report.awards & won : report.awards, people > 0 ? won : 0);
        assert_string_equal(report.next.label.text, "TRY NORMAL");
        assert_int_equal(report.next.level, LEVEL_NORMAL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lesson_shows_its_move_at_any_level_and_earns_nothing),
        cmocka_unit_test(a_trophy_is_reported_as_soon_as_it_is_earned),
        cmocka_unit_test(a_win_offers_the_next_level_and_gives_trophies_only_to_people),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
