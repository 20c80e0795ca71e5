#include "kiosk/buttons.h"

#include "arcade/scenes/dressing.h"
#include "arcade/settings/wiring.h"

#define WAIT_TICKS SECONDS(6)
#define TRIAL_TICKS SECONDS(15)
#define TABLE_COLUMNS 3

enum {
    ID_CANCEL = 1,
    ID_BEGIN,
    ID_DEFAULTS,
    ID_SKIP,
    ID_KEEP,
};

enum buttons_stage {
    STAGE_OFFER,
    STAGE_ASKING,
    STAGE_TRIAL,
};

struct buttons {
    struct scene scene;
    struct preferences *preferences;
    enum buttons_stage stage;
    int ticks_left; /* until silence counts as the answer */

    struct wiring given[MAX_PLAYERS];
    int player; /* who is being asked, and for what */
    enum button button;
    struct label refusal;
    bool untried[BUTTON_COUNT]; /* must be pressed in the trial */
};

bool buttons_can_be_set(const struct backend *backend)
{
    return backend->wire != NULL;
}

static bool has_answered(const struct buttons *buttons, int player)
{
    return buttons->given[player].device != NO_DEVICE;
}

static bool share_a_control(const struct wiring *a, const struct wiring *b)
{
    bool shared = false;
    for (enum button button = 0, other; button < BUTTON_COUNT; button++) {
        shared |= a->control[button] != NO_CONTROL && wiring_find(b, a->control[button], &other);
    }
    return shared && a->device == b->device;
}

/* A player who gave no answer keeps what they had, unless the other has taken any of it. */
static struct wiring_plan plan_of(const struct buttons *buttons)
{
    struct wiring_plan plan = wiring_plan_of(&buttons->preferences->current);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (has_answered(buttons, player) ||
            share_a_control(&plan.player[player], &buttons->given[other_seat(player)])) {
            plan.player[player] = buttons->given[player];
        }
    }
    plan.listening = buttons->stage == STAGE_ASKING;
    return plan;
}

static void enter(struct buttons *buttons, enum buttons_stage stage)
{
    struct backend *backend = buttons->scene.ui->backend;
    buttons->stage = stage;
    buttons->ticks_left = stage == STAGE_TRIAL ? TRIAL_TICKS : WAIT_TICKS;
    buttons->scene.focus = NO_WIDGET;
    struct wiring_plan plan = plan_of(buttons);
    backend->wire(backend, &plan);
}

static void on_close(struct scene *scene)
{
    wiring_apply(&((struct buttons *)scene)->preferences->current, scene->ui->backend);
}

static void leave(struct buttons *buttons)
{
    ui_ignore_presses(buttons->scene.ui);
    scene_close(&buttons->scene);
}

static void leave_unchanged(struct buttons *buttons)
{
    notices_tell(buttons->preferences->notices, "The buttons are as they were",
                 &(struct failure){"buttons left as they were"});
    leave(buttons);
}

static void keep(struct buttons *buttons, struct wiring_plan plan)
{
    struct preferences *preferences = buttons->preferences;
    struct settings *settings = &preferences->current;
    settings->wiring[0] = plan.player[0];
    settings->wiring[1] = plan.player[1];
    bool saved = preferences_keep(preferences, SETTING(wiring[0]));
    saved = preferences_keep(preferences, SETTING(wiring[1])) && saved;
    struct failure outcome;
    snprintf(outcome.message, sizeof outcome.message,
             "buttons %s; for every user and the service, end /etc/ttycade.conf with these lines:\n"
             "[buttons]\nplayer1 = %s\nplayer2 = %s",
             saved ? "saved" : "not saved", setting_format(SETTING(wiring[0]), settings).text,
             setting_format(SETTING(wiring[1]), settings).text);
    if (saved) {
        notices_tell(preferences->notices, "Buttons saved", &outcome);
    } else {
        notices_add(preferences->notices, "Buttons set, but not saved", &outcome);
    }
    leave(buttons);
}

/* The way back to this screen takes Start, the stick and the first button. Those that were just
 * pressed are known to work, but a skipped one may have lost its control to another. */
static void begin_trial(struct buttons *buttons)
{
    const struct wiring *wiring = &buttons->given[has_answered(buttons, 0) ? 0 : 1];
    for (enum button button = 0; button <= BUTTON_ACTION; button++) {
        buttons->untried[button] = wiring->control[button] == NO_CONTROL;
    }
    buttons->untried[BUTTON_PAUSE] = true;
    enter(buttons, STAGE_TRIAL);
}

static void ask_next(struct buttons *buttons)
{
    buttons->ticks_left = WAIT_TICKS;
    buttons->refusal = label_of("");
    if (buttons->button < BUTTON_PAUSE) {
        buttons->button++;
    } else if (buttons->player + 1 < MAX_PLAYERS) {
        buttons->player++;
        buttons->button = 0;
    } else if (has_answered(buttons, 0) || has_answered(buttons, 1)) {
        begin_trial(buttons);
    } else {
        leave_unchanged(buttons);
    }
}

/* Empty if the control can be given to the button that is being asked for. */
static struct label refusal_of(const struct buttons *buttons, int device, int control)
{
    if (has_answered(buttons, buttons->player) &&
        buttons->given[buttons->player].device != device) {
        return label_of("Use one device for each player");
    }
    struct label refusal = label_of("");
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct wiring *wiring = &buttons->given[player];
        enum button button;
        if (wiring->device == device && wiring_find(wiring, control, &button)) {
            refusal = label_of(player == 0 ? "That is player 1's " : "That is player 2's ");
            label_add(&refusal, label_of_name(wiring_button_name(button)).text);
        }
    }
    return refusal;
}

static void take_answer(struct buttons *buttons, int device, int control)
{
    buttons->refusal = refusal_of(buttons, device, control);
    if (buttons->refusal.text[0] != '\0') {
        ui_cue(buttons->scene.ui, "arcade.refuse");
        return;
    }
    ui_cue(buttons->scene.ui, "arcade.select");
    buttons->given[buttons->player].device = device;
    buttons->given[buttons->player].control[buttons->button] = control;
    ask_next(buttons);
}

/* BUTTON_COUNT if there is none. */
static enum button next_untried(const struct buttons *buttons)
{
    enum button button = 0;
    while (button < BUTTON_COUNT && !buttons->untried[button]) {
        button++;
    }
    return button;
}

static void take_trial(struct buttons *buttons, enum button button)
{
    if (button != next_untried(buttons)) {
        return;
    }
    ui_cue(buttons->scene.ui, "arcade.select");
    buttons->untried[button] = false;
    buttons->ticks_left = TRIAL_TICKS;
    if (next_untried(buttons) == BUTTON_COUNT) {
        keep(buttons, plan_of(buttons));
    }
}

static bool take_event(struct scene *scene, const struct event *event)
{
    struct buttons *buttons = (struct buttons *)scene;
    if (buttons->stage == STAGE_OFFER) {
        buttons->ticks_left = event_is_press(event) ? WAIT_TICKS : buttons->ticks_left;
        return false;
    }
    if (buttons->stage == STAGE_ASKING && event->kind == EVENT_CONTROL) {
        take_answer(buttons, event->id, event->code);
    } else if (buttons->stage == STAGE_TRIAL && event->kind == EVENT_PAD_DOWN) {
        take_trial(buttons, (enum button)event->code);
    }
    return !event_is_key_press(event) || event->code != KEYCODE_ESCAPE;
}

static void press(struct scene *scene, int id)
{
    struct buttons *buttons = (struct buttons *)scene;
    if (id == ID_BEGIN) {
        enter(buttons, STAGE_ASKING);
    } else if (id == ID_DEFAULTS) {
        keep(buttons, (struct wiring_plan){0});
    } else if (id == ID_SKIP) {
        ask_next(buttons);
    } else if (id == ID_KEEP) {
        keep(buttons, plan_of(buttons));
    } else {
        leave_unchanged(buttons);
    }
}

/* Silence at a player's first question passes over the whole player. */
static bool would_skip_player(const struct buttons *buttons)
{
    return buttons->button == BUTTON_UP;
}

/* An arcade board may pass for a keyboard. */
static bool has_only_touch(const struct buttons *buttons)
{
    struct abilities abilities = ui_abilities(buttons->scene.ui);
    return abilities.contacts > 0 && abilities.pads == 0 && !abilities.keyboard;
}

static void tick(struct scene *scene, microseconds now)
{
    (void)now;
    struct buttons *buttons = (struct buttons *)scene;
    if (buttons->stage != STAGE_OFFER) {
        /* A focus would suggest that a pad can press CANCEL. */
        scene->ui->device = device_expected(ui_abilities(scene->ui));
    }
    if (buttons->stage == STAGE_OFFER && has_only_touch(buttons)) {
        buttons->ticks_left = WAIT_TICKS;
    }
    if (--buttons->ticks_left > 0) {
        return;
    }
    if (buttons->stage == STAGE_OFFER) {
        enter(buttons, STAGE_ASKING);
    } else if (buttons->stage == STAGE_TRIAL) {
        leave_unchanged(buttons);
    } else {
        buttons->button = would_skip_player(buttons) ? BUTTON_PAUSE : buttons->button;
        ask_next(buttons);
    }
}

static void lay_out_countdown(const struct buttons *buttons, const char *what,
                              struct layout *layout)
{
    struct label line = label_of(what);
    label_add(&line, " in ");
    label_add_number(&line, (buttons->ticks_left - 1) / TICKS_PER_SECOND + 1, 1);
    layout_line(layout, line.text, COLOUR_SILVER);
}

/* Only a finger can press these, as every other control is taken as an answer. */
static void lay_out_choice(const struct buttons *buttons, int id, const char *text,
                           struct layout *layout)
{
    if (ui_abilities(buttons->scene.ui).contacts > 0) {
        struct rect row = layout_button_row(layout);
        layout_button(layout, row_part(row, 0, 1, 2), ID_CANCEL, "CANCEL");
        layout_button(layout, row_part(row, 1, 1, 2), id, text);
    }
}

static void lay_out_request(enum button button, struct layout *layout)
{
    struct label request = label_of(button < BUTTON_ACTION ? "PUSH " : "PRESS ");
    label_add(&request, label_of_name(wiring_button_name(button)).text);
    layout_title(layout, request.text, COLOUR_GOLD);
}

static void lay_out_offer(const struct buttons *buttons, struct layout *layout)
{
    layout_title(layout, "BUTTONS", COLOUR_SKY);
    if (has_only_touch(buttons)) {
        layout_line(layout, "Plug in a pad or an arcade board", COLOUR_WHITE);
        layout_line(layout, "to set its buttons.", COLOUR_WHITE);
        layout_row(layout, 2);
    } else {
        bool has_pad = ui_abilities(buttons->scene.ui).pads > 0;
        layout_line(layout, "Press each one as it is named,", COLOUR_WHITE);
        layout_line(layout, "or wait to skip it.", COLOUR_WHITE);
        layout_line(layout, has_pad ? "" : "No pad has been found.", COLOUR_GOLD);
        lay_out_countdown(buttons, "Starting", layout);
    }
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 3), ID_BEGIN, "BEGIN")->tint = &ramp_green;
    layout_button(layout, row_part(row, 1, 1, 3), ID_DEFAULTS, "DEFAULTS");
    layout_button(layout, row_part(row, 2, 1, 3), ID_CANCEL, "CANCEL");
}

static void lay_out_answers(const struct buttons *buttons, struct layout *layout)
{
    for (enum button button = 0; button < BUTTON_COUNT; button++) {
        struct rect row = layout_row(layout, 1);
        layout_text(layout, row_part(row, 0, 1, TABLE_COLUMNS),
                    label_of_name(wiring_button_name(button)).text, COLOUR_SILVER);
        for (int player = 0; player < MAX_PLAYERS; player++) {
            int control = buttons->given[player].control[button];
            bool is_asked = player == buttons->player && button == buttons->button;
            struct label text = control != NO_CONTROL ? wiring_control_name(control)
                                                      : label_of(is_asked ? "???" : "-");
            layout_text(layout, row_part(row, 1 + player, 1, TABLE_COLUMNS), text.text,
                        is_asked ? COLOUR_GOLD : ramp_of_player(player)->tone[3]);
        }
    }
}

static void lay_out_question(const struct buttons *buttons, struct layout *layout)
{
    layout_line(layout, buttons->player == 0 ? "PLAYER 1" : "PLAYER 2",
                ramp_of_player(buttons->player)->tone[3]);
    lay_out_request(buttons->button, layout);
    lay_out_answers(buttons, layout);
    layout_line(layout, buttons->refusal.text, COLOUR_SALMON);
    lay_out_countdown(buttons, would_skip_player(buttons) ? "Skipping this player" : "Skipping it",
                      layout);
    lay_out_choice(buttons, ID_SKIP, "SKIP", layout);
}

static void lay_out_trial(const struct buttons *buttons, struct layout *layout)
{
    layout_line(layout, "To keep the new buttons,", COLOUR_WHITE);
    lay_out_request(next_untried(buttons), layout);
    lay_out_countdown(buttons, "Back to the old ones", layout);
    lay_out_choice(buttons, ID_KEEP, "KEEP", layout);
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct buttons *buttons = (const struct buttons *)scene;
    layout_stack(layout, PANEL_LETTERS, true);
    if (buttons->stage == STAGE_OFFER) {
        lay_out_offer(buttons, layout);
    } else if (buttons->stage == STAGE_ASKING) {
        lay_out_question(buttons, layout);
    } else {
        lay_out_trial(buttons, layout);
    }
    layout_centre(layout);
}

static void trace(const struct scene *scene, struct tracer *tracer)
{
    static const char *const stages[] = {"offer", "asking", "trial"};
    const struct buttons *buttons = (const struct buttons *)scene;
    enum button button = buttons->stage == STAGE_TRIAL ? next_untried(buttons) : buttons->button;
    tracer->word(tracer, "stage", stages[buttons->stage]);
    tracer->count(tracer, "player", buttons->player + 1);
    tracer->word(tracer, "asked", wiring_button_name(button));
    tracer->truth(tracer, "refused", buttons->refusal.text[0] != '\0');
}

static const struct scene_type buttons_scene = {
    .name = "buttons",
    .size = sizeof(struct buttons),
    .back = ID_CANCEL,
    .start = ID_BEGIN,
    .press = press,
    .event = take_event,
    .tick = tick,
    .close = on_close,
    .lay_out = lay_out,
    .draw = dressing_draw_backdrop,
    .trace = trace,
};

void buttons_open(struct ui *ui, struct preferences *preferences)
{
    struct buttons *buttons = scene_open(ui, &buttons_scene);
    buttons->preferences = preferences;
    buttons->ticks_left = WAIT_TICKS;
}
