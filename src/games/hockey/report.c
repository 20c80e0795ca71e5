#include "games/hockey/report.h"

#include "data/hockey.h"
#include "games/hockey/opponents.h"

const char *hockey_name_of(const struct hockey *hockey, int player)
{
    if (!seat_has_person(hockey->seating, player)) {
        return hockey_opponents[hockey->bot[player].level].name;
    }
    return player == 0 ? "RED" : "BLUE";
}

/* Only the ladder is sure to reach the fifth opponent, whom the menu may still be hiding. */
static struct next_game next_after_win(const struct hockey *hockey)
{
    if (hockey->variant == HOCKEY_LADDER) {
        return (struct next_game){label_of("TRY BUMPERS"), HOCKEY_BUMPERS, LEVEL_HARD};
    }
    if (hockey->level >= LEVEL_EXPERT) {
        return (struct next_game){label_of("TRY THE LADDER"), HOCKEY_LADDER, LEVEL_EXPERT};
    }
    struct next_game next = {label_of("NEXT: "), (int)hockey->variant, hockey->level + 1};
    label_add(&next.label, hockey_opponents[next.level].name);
    return next;
}

static void report_match(const struct hockey *hockey, bool beat_bot, struct game_report *report)
{
    int winner = hockey->last_winner;
    report->detail = label_of_number(hockey->score[0], 1);
    label_add(&report->detail, " - ");
    label_add_number(&report->detail, hockey->score[1], 1);
    if (beat_bot && hockey->had_guest) {
        report->why_unranked = "NOT RANKED: TWO PEOPLE PLAYED IT";
    } else if (beat_bot) {
        report->points[winner] = hockey->score[winner] - hockey->score[1 - winner];
        report->ticks = hockey->match_ticks;
    }
}

static void report_ladder(const struct hockey *hockey, struct game_report *report)
{
    report->detail = label_of("You won ");
    label_add_number(&report->detail, hockey->rungs_won, 1);
    label_add(&report->detail, hockey->rungs_won == 1 ? " match" : " matches");
    if (hockey->rungs_won == ALL_LEVELS) {
        report->headline = label_of("CHAMPION");
    }
    if (seat_has_person(hockey->seating, hockey->climber)) {
        report->points[hockey->climber] = hockey->rungs_won;
        report->ticks = hockey->climb_ticks;
    }
}

static void report_result(const struct hockey *hockey, struct game_report *report)
{
    int winner = hockey->last_winner;
    bool bot_won = !seat_has_person(hockey->seating, winner);
    bool beat_bot = seating_people(hockey->seating) == 1 && !bot_won;
    report->headline = label_of(beat_bot ? "YOU WIN" : hockey_name_of(hockey, winner));
    label_add(&report->headline, beat_bot ? "" : " WINS");
    /* A ladder that ends on its first rung was just a match. */
    if (hockey->variant == HOCKEY_LADDER && hockey->rungs_won > 0) {
        report_ladder(hockey, report);
    } else {
        report_match(hockey, beat_bot, report);
    }
    label_add(&report->detail, " in ");
    label_add_time(&report->detail, report->ticks > 0 ? report->ticks : hockey->match_ticks);
    report->badge =
        bot_won ? hockey_opponents[hockey->bot[winner].level].portrait : &art_hockey_cup;
    report->badge_tint = beat_bot ? &ramp_gold : ramp_of_player(winner);
    if (beat_bot) {
        report->next = next_after_win(hockey);
    }
}

void hockey_report(const struct hockey *hockey, struct game_report *report)
{
    bool is_won = hockey->phase == PHASE_WON;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report->score[seat] = hockey->score[seat];
        report->seat_locked[seat] = is_won;
        report->tally[seat] = hockey->tally[seat];
    }
    report->awards = hockey->awards;
    report->music = is_won ? NULL : "hockey";
    report->over = is_won && hockey->phase_ticks >= hockey_tuning.victory_ticks;
    if (report->over) {
        report_result(hockey, report);
    }
}
