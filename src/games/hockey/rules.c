#include "games/hockey/rules.h"

#include <assert.h>
#include <string.h>

#include "games/hockey/awards.h"
#include "games/hockey/bot.h"
#include "games/hockey/lessons.h"
#include "games/hockey/mallet.h"
#include "games/hockey/rally.h"
#include "games/hockey/table.h"

/* The scene lives on behind the end panel, so its counters must stop or wrap. */
#define LONGEST_COUNT SECONDS(24 * 60 * 60)
/* From the serving spot, in units. */
#define TWIN_MOST_BACK 260
#define TWIN_LEAST_ASIDE 50
#define TWIN_MOST_ASIDE 180

/* A bot that has gone to its own puck leaves its goal open, so a serve from a known spot would
 * score with eyes shut. The second puck mirrors the first. */
static struct vec draw_twin_offset(struct rng *rng)
{
    int back = rng_between(rng, 0, TWIN_MOST_BACK);
    int aside = rng_between(rng, TWIN_LEAST_ASIDE, TWIN_MOST_ASIDE);
    return (struct vec){-FIX(back), FIX(rng_chance(rng, 50) ? aside : -aside)};
}

/* Of two pucks each player gets one, except after a foul, and at the start, when a person may not
 * be ready for a shot. */
static void serve(struct hockey *hockey, int player)
{
    bool gets_all = hockey->phase == PHASE_FOUL || hockey->tick == 0;
    struct vec offset = hockey->pucks > 1 ? draw_twin_offset(&hockey->rng) : (struct vec){0, 0};
    for (int i = 0; i < hockey->pucks; i++) {
        int half = i == 0 || gets_all ? player : 1 - player;
        struct vec at = vec_add(hockey_serving_spot(half), way_for(half, offset));
        offset.y = -offset.y;
        hockey->puck[i] = (struct body){.at = at};
        hockey->journey[i] = (struct journey){.hitter = NO_SEAT};
        hockey->clock[i] = (struct shot_clock){.half = half};
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        hockey->mallet[seat] = (struct mallet){.at = hockey_mallet_home(seat)};
    }
}

static void enter(struct hockey *hockey, enum hockey_phase phase)
{
    hockey->phase = phase;
    hockey->phase_ticks = 0;
}

static void resume_play(struct hockey *hockey)
{
    enter(hockey, PHASE_PLAY);
    hockey_begin_rally(hockey);
}

static int winning_score_of(const struct game_setup *setup)
{
    static const int scores[] = {[FIRST_TO_7] = 7, [FIRST_TO_3] = 3, [FIRST_TO_5] = 5};
    return setup->variant == HOCKEY_LADDER ? hockey_tuning.ladder_score
                                           : scores[setup->option[HOCKEY_OPTION_GOALS]];
}

void hockey_start(struct hockey *hockey, const struct game_setup *setup)
{
    bool is_alone_in_blue =
        !seat_has_person(setup->seating, 0) && seat_has_person(setup->seating, 1);
    int first = is_alone_in_blue ? 1 : 0;
    memset(hockey, 0, sizeof *hockey);
    hockey->variant = setup->lesson > 0 ? HOCKEY_MATCH : (enum hockey_variant)setup->variant;
    hockey->level = hockey->variant == HOCKEY_LADDER ? LEVEL_EASY : setup->level;
    hockey->lesson = setup->lesson;
    hockey->classic = setup->lesson == 0 && setup->option[HOCKEY_OPTION_TABLE] == TABLE_CLASSIC;
    hockey->pucks = hockey->variant == HOCKEY_TWIN ? MAX_PUCKS : 1;
    hockey->winning_score = winning_score_of(setup);
    hockey->seating = setup->seating;
    hockey->was_shared = seating_people(setup->seating) > 1;
    hockey->climber = first;
    hockey->rng = rng_seeded(~setup->seed);
    hockey->goals_since_replay = hockey_tuning.goals_between_replays;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        hockey->tally[seat] = setup->tally[seat];
        hockey_bot_start(&hockey->bot[seat], seat == first ? setup->level : hockey->level,
                         setup->seed * MAX_PLAYERS + (uint32_t)seat);
    }
    serve(hockey, first);
    if (hockey->lesson > 0) {
        hockey_set_lesson(hockey);
    }
    resume_play(hockey);
}

void hockey_reseat(struct hockey *hockey, int seat, enum occupant occupant)
{
    struct mallet *mallet = &hockey->mallet[seat];
    if (!seat_has_person(hockey->seating, seat) && !hockey_mallet_is_striking(mallet)) {
        mallet->grip = GRIP_FREE; /* the bot lets go */
    }
    hockey->bot[seat].tell_ticks = 0;
    hockey->seating.seat[seat] = occupant;
    hockey->was_shared =
        hockey->was_shared || (occupant == OCCUPANT_PERSON && seating_people(hockey->seating) > 1);
}

static void stop_play(struct hockey *hockey, enum hockey_phase phase, int winner, int server)
{
    enter(hockey, phase);
    hockey->last_winner = winner;
    serve(hockey, server);
}

static void win_match(struct hockey *hockey, int winner)
{
    if (hockey->variant == HOCKEY_LADDER && winner == hockey->climber) {
        hockey->rungs_won++;
        hockey->climb_ticks = hockey->match_ticks;
    }
    hockey->tally[winner] += seating_people(hockey->seating) > 1;
    hockey_award_win(hockey, winner);
}

static void give_point(struct hockey *hockey, int scorer)
{
    int conceder = 1 - scorer;
    bool won = ++hockey->score[scorer] == hockey->winning_score;
    hockey->had_guest = hockey->had_guest || seating_people(hockey->seating) > 1;
    hockey->worst_deficit[conceder] =
        int_max(hockey->worst_deficit[conceder], hockey->score[scorer] - hockey->score[conceder]);
    hockey->point_ticks = 0;
    hockey->held_ticks[0] = hockey->held_ticks[1] = 0;
    if (won) {
        win_match(hockey, scorer);
    }
    stop_play(hockey, won ? PHASE_WON : PHASE_GOAL, scorer, conceder);
}

/* A hard shot that went in off something, or that won the match. Nobody wants to see a bot's. */
static bool deserves_replay(const struct hockey *hockey, int scorer, const struct journey *journey)
{
    bool is_watched = seat_has_person(hockey->seating, scorer) ||
                      (seating_people(hockey->seating) == 0 && hockey->lesson == 0);
    bool is_due = hockey->goals_since_replay >= hockey_tuning.goals_between_replays;
    bool wins = hockey->score[scorer] + 1 == hockey->winning_score;
    return is_watched && journey->hitter == scorer &&
           vec_length(journey->launch.velocity) >= hockey_tuning.fine_speed &&
           (wins || (is_due && journey->walls + journey->bumpers > 0));
}

static void score_goal(struct hockey *hockey, int puck, struct cues *cues)
{
    int scorer = 1 - hockey_half_of(hockey->puck[puck].at);
    hockey->goals_since_replay++;
    if (deserves_replay(hockey, scorer, &hockey->journey[puck])) {
        hockey->replay_ticks =
            int_min(hockey->rally_ticks, HISTORY_TICKS - 1) * hockey_tuning.replay_slowness;
        hockey->goals_since_replay = 0;
    }
    hockey_award_goal(hockey, scorer, &hockey->journey[puck]);
    hockey->stopped_puck = hockey->puck[puck].at;
    hockey_bot_concede(&hockey->bot[1 - scorer], &hockey->journey[puck]);
    hockey->forfeit = false;
    give_point(hockey, scorer);
    cues_add(cues, "hockey.goal", FULL_STRENGTH);
}

static void sound_countdown(int ticks_left, struct cues *cues)
{
    if (ticks_left <= hockey_tuning.clock_warning_ticks && ticks_left % TICKS_PER_SECOND == 0) {
        cues_add(cues, "hockey.clock", FULL_STRENGTH);
    }
}

static void run_shot_clock(struct hockey *hockey, int puck, struct cues *cues)
{
    struct shot_clock *clock = &hockey->clock[puck];
    int half = hockey_half_of(hockey->puck[puck].at);
    if (half == clock->half) {
        clock->ticks++;
    } else {
        *clock = (struct shot_clock){.half = half};
    }
    hockey->held_ticks[half]++;
    if (clock->ticks == hockey_tuning.clock_ticks) {
        stop_play(hockey, PHASE_FOUL, 1 - half, 1 - half);
        cues_add(cues, "hockey.foul", FULL_STRENGTH);
    } else {
        sound_countdown(hockey_tuning.clock_ticks - clock->ticks, cues);
    }
}

/* Whatever the players do or leave undone, this ends the match. */
static void run_clocks(struct hockey *hockey, struct cues *cues)
{
    if (++hockey->point_ticks == hockey_tuning.point_ticks) {
        hockey->forfeit = true;
        give_point(hockey, hockey->held_ticks[0] > hockey->held_ticks[1]);
        cues_add(cues, "hockey.foul", FULL_STRENGTH);
        return;
    }
    sound_countdown(hockey_tuning.point_ticks - hockey->point_ticks, cues);
    for (int puck = 0; puck < hockey->pucks && hockey->phase == PHASE_PLAY; puck++) {
        run_shot_clock(hockey, puck, cues);
    }
}

static void play(struct hockey *hockey, const struct game_input *input, struct cues *cues)
{
    hockey_step_rally(hockey, input, cues);
    int puck = hockey_puck_in_goal(hockey);
    if (puck >= 0) {
        score_goal(hockey, puck, cues);
    } else {
        run_clocks(hockey, cues);
    }
}

static void step_up_ladder(struct hockey *hockey)
{
    struct bot *opponent = &hockey->bot[1 - hockey->climber];
    hockey->level = (enum level)hockey->rungs_won;
    hockey_bot_start(opponent, hockey->level, rng_next(&opponent->rng));
    memset(hockey->score, 0, sizeof hockey->score);
    memset(hockey->worst_deficit, 0, sizeof hockey->worst_deficit);
    enter(hockey, PHASE_CARD);
    serve(hockey, hockey->climber);
}

static void celebrate_win(struct hockey *hockey, struct cues *cues)
{
    bool lost_to_bot = seating_people(hockey->seating) == 1 &&
                       !seat_has_person(hockey->seating, hockey->last_winner);
    if (hockey->phase_ticks == hockey_tuning.replay_after_ticks + 1) {
        cues_add(cues, lost_to_bot ? "hockey.lose" : "hockey.win", FULL_STRENGTH);
    }
    if (hockey->phase_ticks == hockey_tuning.victory_ticks && hockey_climbs_on(hockey)) {
        step_up_ladder(hockey);
    }
}

int hockey_stoppage_ticks(const struct hockey *hockey)
{
    switch (hockey->phase) {
    case PHASE_GOAL:
        return hockey_tuning.goal_ticks;
    case PHASE_FOUL:
        return hockey_tuning.foul_ticks;
    case PHASE_CARD:
        return hockey_tuning.card_ticks;
    default:
        return LONGEST_COUNT;
    }
}

static void wait_out_stoppage(struct hockey *hockey, bool pressed, struct cues *cues)
{
    bool skips_card = hockey->phase == PHASE_CARD && pressed &&
                      hockey->phase_ticks >= hockey_tuning.card_deaf_ticks;
    if (hockey->phase == PHASE_GOAL && hockey->phase_ticks > hockey_tuning.replay_after_ticks) {
        hockey->layout = (hockey->score[0] + hockey->score[1]) % BUMPER_LAYOUTS;
    }
    if (hockey->phase == PHASE_WON) {
        celebrate_win(hockey, cues);
    } else if (hockey->lesson == 0 &&
               (skips_card || hockey->phase_ticks >= hockey_stoppage_ticks(hockey))) {
        resume_play(hockey);
    }
}

/* A finger or a direction that is still held from play is not a press. */
static bool take_press(struct hockey *hockey, const struct game_input *inputs)
{
    bool pressed = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct player_input *input = &inputs->player[player];
        bool steers = input->move_x != 0 || input->move_y != 0;
        pressed = pressed || input->action || input->jump || input->aim == AIM_BEGIN ||
                  (steers && !hockey->was_steering[player]);
        hockey->was_steering[player] = steers;
    }
    return pressed;
}

static void assert_invariants(const struct hockey *hockey)
{
    assert(hockey_puck_in_goal(hockey) < 0);
    for (int i = 0; i < hockey->pucks; i++) {
        assert(hockey->puck[i].at.y > 0 && hockey->puck[i].at.y < TABLE_WIDE);
        assert(hockey->clock[i].ticks < hockey_tuning.clock_ticks);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct vec mallet = place_for(player, hockey->mallet[player].at);
        assert(mallet.x >= MALLET_RADIUS && mallet.x <= CENTRE_X - MALLET_RADIUS);
        assert(mallet.y >= MALLET_RADIUS && mallet.y <= TABLE_WIDE - MALLET_RADIUS);
    }
    int top_score = int_max(hockey->score[0], hockey->score[1]);
    assert(top_score <= hockey->winning_score);
    assert((hockey->phase == PHASE_WON) == (top_score == hockey->winning_score));
    assert(hockey->point_ticks < hockey_tuning.point_ticks);
}

void hockey_step(struct hockey *hockey, const struct game_input *input, struct cues *cues)
{
    bool pressed = take_press(hockey, input);
    hockey->tick = hockey->tick % LONGEST_COUNT + 1;
    if (hockey_is_replaying(hockey)) {
        hockey->replay_ticks = pressed ? 0 : hockey->replay_ticks - 1;
        return;
    }
    hockey->phase_ticks = int_min(hockey->phase_ticks + 1, LONGEST_COUNT);
    if (hockey->phase == PHASE_PLAY) {
        play(hockey, input, cues);
    } else {
        wait_out_stoppage(hockey, pressed, cues);
    }
    if (hockey->phase != PHASE_WON && hockey->phase != PHASE_CARD) {
        hockey->match_ticks = int_min(hockey->match_ticks + 1, LONGEST_COUNT);
    }
    assert_invariants(hockey);
}
