#include "tests/toy/toy.h"

#define OPTION_WORTH 0
#define SPRINT_TICKS SECONDS(2)
#define MARATHON_TICKS SECONDS(4)
#define BOT_PRESS_TICKS 10

enum {
    VARIANT_SPRINT,
    VARIANT_MARATHON,
};

struct toy {
    int ticks_left;
    int worth;
    int score[MAX_PLAYERS];
};

static void start(void *state, const struct game_setup *setup)
{
    *(struct toy *)state = (struct toy){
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

static void report(const void *state, struct game_report *report)
{
    const struct toy *toy = state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report->score[seat] = toy->score[seat];
        report->points[seat] = toy->score[seat];
    }
    report->over = toy->ticks_left == 0;
    report->coop = toy->score[0] > 0 && toy->score[1] > 0;
    report->headline = label_of("TIME UP");
}

static void trace(const void *state, struct tracer *tracer)
{
    tracer->count(tracer, "worth", ((const struct toy *)state)->worth);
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
    .controls = {.touch = TOUCH_TAP, .action_verb = "press"},                           \
    .state_size = sizeof(struct toy),                                                   \
    .start = start, .reseat = reseat, .play_bot = play_bot, .step = step,               \
    .draw = draw, .report = report, .trace = trace,                                     \
}
/* clang-format on */

const struct game toy_game = TOY("toy", "TOY");
const struct game toy_copies[] = {TOY("pinball", "PINBALL"), TOY("snake", "SNAKE"),
                                  TOY("invaders", "INVADERS"), TOY("bricks", "BRICKS")};
