#include "tests/toy/toy.h"

#define OPTION_WORTH 0
#define SPRINT_TICKS SECONDS(2)
#define MARATHON_TICKS SECONDS(4)
#define BOT_PRESS_TICKS 10
#define GOOD_SCORE 8

enum {
    VARIANT_SPRINT,
    VARIANT_MARATHON,
};

enum {
    AWARD_KEEN,
    AWARD_QUICK,
    AWARD_MASTER,
};

struct toy {
    struct game_setup setup;
    int ticks_left;
    int worth;
    int score[MAX_PLAYERS];
};

static void start(void *state, const struct game_setup *setup)
{
    *(struct toy *)state = (struct toy){
        .setup = *setup,
        .ticks_left = setup->variant == VARIANT_SPRINT ? SPRINT_TICKS : MARATHON_TICKS,
        .worth = 1 + setup->option[OPTION_WORTH],
    };
}

static void reseat(void *state, int seat, enum occupant occupant, struct cues *cues)
{
    (void)occupant;
    (void)cues;
    ((struct toy *)state)->score[seat] = 0;
}

static struct player_input play_bot(void *state, int seat)
{
    (void)seat;
    return (struct player_input){.action =
                                     ((struct toy *)state)->ticks_left % BOT_PRESS_TICKS == 0};
}

static void step(void *state, const struct game_input *input, struct cues *cues)
{
    (void)cues;
    struct toy *toy = state;
    for (int seat = 0; seat < MAX_PLAYERS && toy->ticks_left > 0; seat++) {
        toy->score[seat] += input->player[seat].action ? toy->worth : 0;
    }
    toy->ticks_left = int_max(0, toy->ticks_left - 1);
}

static void draw(const void *state, const struct game_view *view, struct surface *surface)
{
    const struct toy *toy = state;
    struct rect all = surface->view.visible;
    surface_fill_rect(surface, all, (struct paint){.colour = COLOUR_PINE, .glyph = ' '});
    surface_text(surface, rect_centre(all), label_of_number(toy->score[view->viewer], 1).text,
                 (struct text_style){COLOUR_GOLD, TEXT_LARGE, ALIGN_CENTRE});
}

static award_set awards_of(const struct toy *toy)
{
    int score = seat_has_person(toy->setup.seating, 0) ? toy->score[0] : 0;
    bool is_good = score >= GOOD_SCORE;
    return (score >= GOOD_SCORE - 1) << AWARD_KEEN | is_good << AWARD_QUICK |
           (is_good && toy->setup.level == LEVEL_MASTER) << AWARD_MASTER;
}

static void report(const void *state, struct game_report *report)
{
    const struct toy *toy = state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report->score[seat] = toy->score[seat];
        report->points[seat] = toy->score[seat];
        report->tally[seat] =
            toy->setup.tally[seat] + (toy->score[seat] > toy->score[other_seat(seat)]);
    }
    report->awards = awards_of(toy);
    if (toy->score[0] == GOOD_SCORE && toy->setup.level < LEVEL_EXPERT) {
        report->next = (struct next_game){label_of("HARDER"), .level = toy->setup.level + 1};
    }
    report->over = toy->ticks_left == 0;
    report->coop = toy->score[0] > 0 && toy->score[1] > 0;
    report->headline = label_of("TIME UP");
}

static void trace(const void *state, struct tracer *tracer)
{
    const struct toy *toy = state;
    tracer->count(tracer, "worth", toy->worth);
    tracer->count(tracer, "level", (int)toy->setup.level);
    tracer->counts(tracer, "tally", toy->setup.tally, MAX_PLAYERS);
}

/* clang-format off */
#define TOY(own_name, own_title) {                                                      \
    .name = (own_name),                                                                 \
    .title = (own_title),                                                               \
    .variants = {                                                                       \
        [VARIANT_SPRINT] = {.name = "sprint", .summary = "Two seconds.",                \
                            .rules = {"Press for two seconds."},                        \
                            .least_players = 1, .most_people = 2, .points_name = "TAPS"}, \
        [VARIANT_MARATHON] = {.name = "marathon", .summary = "Four seconds, alone.",    \
                              .rules = {"Press for four seconds."},                     \
                              .least_players = 1, .most_people = 1, .points_name = "BEATS"}, \
    },                                                                                  \
    .options[OPTION_WORTH] = {.name = "worth", .values = {"single", "double"},          \
                              .changes_difficulty = true},                              \
    .awards = {[AWARD_KEEN] = {"keen", "KEEN", "Score seven"},                          \
               [AWARD_QUICK] = {"quick", "QUICK", "Score eight"},                       \
               [AWARD_MASTER] = {"master", "MASTER", "And again", .is_secret = true}},  \
    .master_needs = 1 << AWARD_KEEN | 1 << AWARD_QUICK,                                 \
    .controls = {.touch = TOUCH_TAP, .action_verb = "press"},                           \
    .state_size = sizeof(struct toy),                                                   \
    .start = start, .reseat = reseat, .play_bot = play_bot, .step = step,               \
    .draw = draw, .report = report, .trace = trace,                                     \
}
/* clang-format on */

const struct game toy_game = TOY("toy", "TOY");
const struct game toy_copies[] = {TOY("pinball", "PINBALL"), TOY("snake", "SNAKE"),
                                  TOY("invaders", "INVADERS"), TOY("bricks", "BRICKS")};
