#include "games/hockey/hockey.h"

#include "data/hockey.h"
#include "games/hockey/awards.h"
#include "games/hockey/bot.h"
#include "games/hockey/lessons.h"
#include "games/hockey/report.h"
#include "games/hockey/rules.h"
#include "games/hockey/view.h"

/* One press of a key that has no release moves a mallet by about its own width. */
#define TAP_TICKS 7
#define LESSON_TICKS SECONDS(3)

static void start(void *state, const struct game_setup *setup)
{
    hockey_start(state, setup);
}

static void reseat(void *state, int seat, enum occupant occupant, struct cues *cues)
{
    (void)cues;
    hockey_reseat(state, seat, occupant);
}

static struct player_input play_bot(void *state, int seat)
{
    struct hockey *hockey = state;
    return hockey->lesson > 0 ? hockey_show_lesson(hockey, seat) : hockey_bot_play(hockey, seat);
}

static void step(void *state, const struct game_input *input, struct cues *cues)
{
    hockey_step(state, input, cues);
}

static void draw(const void *state, const struct game_view *view, struct surface *surface)
{
    hockey_draw(state, view, surface);
}

static void report(const void *state, struct game_report *report)
{
    hockey_report(state, report);
}

static bool level_at(const void *state, const struct game_view *view, const struct viewport *window,
                     struct point stage, enum level *level)
{
    return hockey_roster_level_at(state, view, window, stage, level);
}

static void list_movers(void *state, struct movers *movers)
{
    struct hockey *hockey = state;
    movers->longest_glide = TABLE_LONG / 4;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        movers_add_place(movers, &hockey->mallet[seat].at);
    }
    for (int i = 0; i < MAX_PUCKS; i++) {
        movers_add_place(movers, &hockey->puck[i].at);
    }
}

static void trace(const void *state, struct tracer *tracer)
{
    const struct hockey *hockey = state;
    const struct mallet *mallet = hockey->mallet;
    fix mallets[] = {mallet[0].at.x, mallet[0].at.y, mallet[1].at.x, mallet[1].at.y};
    tracer->position(tracer, "puck", hockey->puck[0].at);
    tracer->table(tracer, "mallets", mallets, MAX_PLAYERS, 2);
}

const struct game hockey_game = {
    .name = "hockey",
    .title = "HOCKEY",
    .variants =
        {
            [HOCKEY_MATCH] =
                {
                    .name = "match",
                    .summary = "One match. Score goals to win.",
                    .rules = {"Hit the puck into the far goal.",
                              "Each goal lights one of your lamps.", "Light them all to win.",
                              "Hit the puck away within 7 seconds.",
                              "A blinking rival is about to shoot."},
                    .least_players = 2,
                    .most_people = 2,
                    .points_name = "WON BY",
                },
            [HOCKEY_LADDER] =
                {
                    .name = "ladder",
                    .summary = "Beat them all, one after another.",
                    .rules = {"Hit the puck into the far goal.", "The first to get 3 goals wins.",
                              "Win, and you meet the next rival.",
                              "Lose once, and the climb is over.", "Who is waiting at the top?"},
                    .least_players = 2,
                    .most_people = 1,
                    .points_name = "WINS",
                    .ignores_level = true,
                    .ignored_option = "goals",
                },
            [HOCKEY_BUMPERS] =
                {
                    .name = "bumpers",
                    .summary = "A match with bumpers in the way.",
                    .rules = {"Hit the puck into the far goal.",
                              "The puck bounces off the bumpers.", "They move after every goal.",
                              "Hit the puck away within 7 seconds."},
                    .least_players = 2,
                    .most_people = 2,
                    .points_name = "WON BY",
                },
            [HOCKEY_TWIN] =
                {
                    .name = "twin",
                    .summary = "A match with two pucks at once.",
                    .rules = {"Hit either puck into the far goal.", "Keep an eye on the other one!",
                              "Hit each within 7 seconds,", "or the other side gets both."},
                    .least_players = 2,
                    .most_people = 2,
                    .points_name = "WON BY",
                },
        },
    .options[HOCKEY_OPTION_TABLE] =
        {
            .name = "table",
            .values = {[TABLE_AIR] = "air", [TABLE_CLASSIC] = "classic"},
            .meanings = {[TABLE_AIR] = "On an air table the puck glides far.",
                         [TABLE_CLASSIC] = "A classic table slows the puck more."},
            .changes_difficulty = true,
            .section = "game",
        },
    .options[HOCKEY_OPTION_GOALS] =
        {
            .name = "goals",
            .values = {[FIRST_TO_7] = "7", [FIRST_TO_3] = "3", [FIRST_TO_5] = "5"},
            .meanings = {[FIRST_TO_7] = "The first to get 7 goals wins.",
                         [FIRST_TO_3] = "The first to get 3 goals wins.",
                         [FIRST_TO_5] = "The first to get 5 goals wins."},
            .changes_difficulty = true,
        },
    .awards =
        {
            [LEVEL_EASY] = {.name = "beat_pip",
                            .title = "BEAT PIP",
                            .how = "Win a match against Pip.",
                            .sprite = &art_hockey_pip,
                            .tint = &ramp_blue},
            [LEVEL_NORMAL] = {.name = "beat_brick",
                              .title = "BEAT BRICK",
                              .how = "Win a match against Brick.",
                              .sprite = &art_hockey_brick,
                              .tint = &ramp_blue},
            [LEVEL_HARD] = {.name = "beat_viper",
                            .title = "BEAT VIPER",
                            .how = "Win a match against Viper.",
                            .sprite = &art_hockey_viper,
                            .tint = &ramp_blue},
            [LEVEL_EXPERT] = {.name = "beat_zero",
                              .title = "BEAT ZERO",
                              .how = "Win a match against Zero.",
                              .sprite = &art_hockey_zero,
                              .tint = &ramp_blue},
            [LEVEL_MASTER] = {.name = "beat_echo",
                              .title = "BEAT ECHO",
                              .how = "Beat the rival who comes after Zero.",
                              .sprite = &art_hockey_echo,
                              .tint = &ramp_blue,
                              .is_secret = true},
            [AWARD_BANK_SHOT] = {.name = "bank_shot",
                                 .title = "BANK SHOT",
                                 .how = "Aim a shot in off a wall."},
            [AWARD_ROCKET] = {.name = "rocket",
                              .title = "ROCKET",
                              .how = "Aim a very fast shot, and score."},
            [AWARD_BIG_SAVE] = {.name = "big_save",
                                .title = "BIG SAVE",
                                .how = "Hit back a blinking rival's shot."},
            [AWARD_PINBALL] = {.name = "pinball",
                               .title = "PINBALL",
                               .how = "Aim a shot in off a bumper."},
            [AWARD_NO_WAY_IN] = {.name = "no_way_in",
                                 .title = "NO WAY IN",
                                 .how = "Win without letting in a goal."},
            [AWARD_COMEBACK] = {.name = "comeback",
                                .title = "COMEBACK",
                                .how = "Win after being 3 goals behind."},
            [AWARD_JUGGLER] =
                {.name = "juggler", .title = "JUGGLER", .how = "Win a match with two pucks."},
            [AWARD_TOP_RUNG] =
                {.name = "top_rung", .title = "TOP RUNG", .how = "Win every match of the ladder."},
        },
    .master_needs = FOUR_OPPONENTS_BEATEN,
    .lessons =
        {
            [HOCKEY_LESSON_BLOCK] =
                {.title = "BLOCK",
                 .text = {"Move in front of your goal", "to keep the puck out."},
                 .ticks = LESSON_TICKS,
                 .devices = LESSON_FOR_BUTTONS},
            [HOCKEY_LESSON_STRIKE] = {.title = "STRIKE",
                                      .text = {"Stop a little way behind the puck.",
                                               "Then strike!"},
                                      .ticks = LESSON_TICKS,
                                      .devices = LESSON_FOR_BUTTONS},
            [HOCKEY_LESSON_AIM] = {.title = "AIM",
                                   .text = {"Steer to one side as you strike.",
                                            "The puck goes for that corner."},
                                   .ticks = LESSON_TICKS,
                                   .devices = LESSON_FOR_BUTTONS},
            [HOCKEY_LESSON_BANK] = {.title = "WALL SHOT",
                                    .text = {"Step down, then strike and steer up.",
                                             "The puck bounces in off the wall."},
                                    .ticks = LESSON_TICKS,
                                    .devices = LESSON_FOR_BUTTONS},
            [HOCKEY_LESSON_MISS] =
                {.title = "DO NOT RUSH",
                 .text = {"Strike too soon, or shake about,", "and you are stuck for a moment!"},
                 .ticks = LESSON_TICKS,
                 .devices = LESSON_FOR_BUTTONS},
            [HOCKEY_LESSON_DRAG] = {.title = "BLOCK",
                                    .text = {"Slide in front of your goal",
                                             "to keep the puck out."},
                                    .ticks = LESSON_TICKS,
                                    .devices = LESSON_FOR_POINTERS},
            [HOCKEY_LESSON_SWIPE] = {.title = "SHOOT",
                                     .text = {"Get behind the puck.",
                                              "Then push through it, fast!"},
                                     .ticks = LESSON_TICKS,
                                     .devices = LESSON_FOR_POINTERS},
            [HOCKEY_LESSON_SWIPE_BANK] = {.title = "WALL SHOT",
                                          .text = {"Is someone in the way?",
                                                   "Bounce the puck off a wall."},
                                          .ticks = LESSON_TICKS,
                                          .devices = LESSON_FOR_POINTERS},
        },
    .controls =
        {
            .touch = TOUCH_AIM,
            .move_verb = "move",
            .action_verb = "strike",
            .tap_ticks = {TAP_TICKS, TAP_TICKS},
            .turns_upright = true,
        },
    .state_size = sizeof(struct hockey),
    .start = start,
    .reseat = reseat,
    .play_bot = play_bot,
    .step = step,
    .draw = draw,
    .report = report,
    .trace = trace,
    .list_movers = list_movers,
    .locate = hockey_locate,
    .level_at = level_at,
};
