#include "arcade/network/lobby.h"

#include <stdlib.h>

#include "arcade/network/chooser.h"
#include "arcade/network/keypad.h"
#include "arcade/network/lobby_text.h"
#include "arcade/scenes/dressing.h"
#include "system/brief.h"

enum {
    ID_LEAVE = 1,
    ID_PLAY,
    ID_ACCEPT,
    ID_REFUSE,
    ID_AGAIN,
    ID_FIRST_CHOICE,
};

struct lobby {
    struct scene scene;
    struct play_services services;
    struct session *session;
    struct lobby_plan plan;
    struct keypad keypad;
    struct label news; /* why a game is being chosen, if that was the other side's doing */

    /* The session as it was last seen. */
    enum session_stage stage;
    unsigned matches;
    unsigned askers;
};

static void propose(struct lobby *lobby)
{
    session_propose(lobby->session, chooser_proposal(&lobby->services));
}

static void start_chosen(struct lobby *lobby)
{
    const struct daily *daily = lobby->services.daily;
    struct proposal proposal = chooser_proposal(&lobby->services);
    struct date day = daily->chosen.text[0] != '\0' ? daily->chosen : date_from_today(0);
    bool is_daily = games[proposal.game]->variants[proposal.setup.variant].daily_point != NULL;
    proposal.setup.seed =
        is_daily ? (uint32_t)date_number(day) : seeds_for_play(lobby->services.seeds);
    session_start(lobby->session, proposal);
}

/* The first match needs no press, and a rematch needs one from each side. */
static void start_what_is_due(struct lobby *lobby)
{
    struct session *session = lobby->session;
    const struct remote *remote = &session->remote;
    if (session->stage == SESSION_CHOOSING && session->matches == 0) {
        start_chosen(lobby);
    } else if (session->stage == SESSION_PLAYING && session->matches == lobby->matches &&
               remote->own_wish == WISH_REMATCH && remote->their_wish == WISH_REMATCH) {
        struct proposal proposal = session->proposal;
        proposal.setup = play_rematch_setup(play_find(lobby->scene.ui));
        session_start(session, proposal);
    }
}

/* A match goes on against a bot, so there it is only a notice. */
static void report_failure(struct lobby *lobby)
{
    const struct session *session = lobby->session;
    struct ui *ui = lobby->scene.ui;
    bool exits = lobby->plan.exits_on_failure && lobby->matches == 0;
    if (exits || !scene_is_on_top(&lobby->scene)) {
        notices_add(lobby->services.preferences->notices, session->brief.text, &session->trouble);
    } else {
        ui_cue(ui, "arcade.refuse");
    }
    if (exits) {
        ui->exit_status = EXIT_FAILURE;
        ui->quit = true;
    }
}

/* A press that was meant for the buttons that were there must not work the new ones. */
static void change_buttons(struct lobby *lobby)
{
    lobby->scene.focus = NO_WIDGET;
    if (scene_is_on_top(&lobby->scene)) {
        ui_ignore_presses(lobby->scene.ui);
    }
}

/* Either side may end a match without the other's consent, since either could leave. */
static void return_to_choosing(struct lobby *lobby)
{
    struct ui *ui = lobby->scene.ui;
    const struct play *play = play_find(ui);
    bool was_under_way = play != NULL && !play_is_over(play);
    scene_close_above(&lobby->scene);
    change_buttons(lobby);
    lobby->news = label_of("");
    if (lobby->session->remote.own_wish != WISH_OTHER_GAME) {
        lobby->news = brief_of("The %s %s", lobby->plan.hosts ? "guest" : "host",
                               was_under_way ? "stopped the match" : "wants another game");
        ui_ignore_mashing(ui, true);
    }
    if (lobby->plan.hosts) {
        propose(lobby);
    }
}

static void follow_stage(struct lobby *lobby)
{
    lobby->stage = lobby->session->stage;
    if (lobby->stage == SESSION_FAILED) {
        report_failure(lobby);
        change_buttons(lobby);
    } else if (lobby->stage == SESSION_CHOOSING && lobby->matches > 0) {
        return_to_choosing(lobby);
    }
}

/* A knock leaves the focus where it is, unless that is on the answer to an earlier one. */
static void follow_door(struct lobby *lobby)
{
    const struct session *session = lobby->session;
    if (session->stage == SESSION_HOSTING && session->door.askers != lobby->askers) {
        int focus = lobby->scene.focus;
        lobby->scene.focus = focus == ID_ACCEPT || focus == ID_REFUSE ? NO_WIDGET : focus;
        ui_cue(lobby->scene.ui, "arcade.count");
        ui_ignore_presses(lobby->scene.ui);
    }
    lobby->askers = session->door.askers;
}

/* It runs before the scenes tick, so an old match never hears the packets of a new one. */
static void follow(void *watcher)
{
    struct lobby *lobby = watcher;
    struct session *session = lobby->session;
    if (session->is_host) {
        start_what_is_due(lobby);
    }
    if (session->stage != lobby->stage) {
        follow_stage(lobby);
    }
    follow_door(lobby);
    if (session->matches != lobby->matches && session->stage == SESSION_PLAYING) {
        scene_close_above(&lobby->scene);
        play_open_remote(lobby->scene.ui, lobby->services, session->proposal.game,
                         session->proposal.setup, &session->remote);
    }
    lobby->matches = session->matches;
}

static void begin(struct lobby *lobby)
{
    const struct settings *settings = &lobby->services.preferences->current;
    struct session *session = lobby->session;
    struct destination host = lobby->plan.host;
    if (lobby->plan.hosts) {
        session_host(session, settings->port, lobby->plan.code, settings->nearby);
        propose(lobby);
    } else {
        host.port = host.port != ANY_PORT ? host.port : settings->port;
        session_join(session, &host, lobby->plan.code);
    }
    session->look = follow;
    session->watcher = lobby;
    lobby->keypad = (struct keypad){0};
    lobby->news = label_of("");
    lobby->stage = SESSION_CLOSED;
    lobby->matches = 0;
    lobby->askers = 0;
}

static bool shows_keypad(const struct session *session)
{
    return session->stage == SESSION_KNOCKING && session->host.has_answered;
}

/* It is tried as soon as it has all its digits. */
static void take_code(struct lobby *lobby)
{
    int code = NO_CODE;
    code_parse(lobby->keypad.typed.text, &code);
    session_try_code(lobby->session, code);
    lobby->plan.exits_on_failure = false; /* someone is there to try again */
}

static void press(struct scene *scene, int id)
{
    struct lobby *lobby = (struct lobby *)scene;
    struct session *session = lobby->session;
    if (id == ID_LEAVE) {
        scene_close(scene);
    } else if (id == ID_PLAY) {
        start_chosen(lobby);
        follow(lobby);
    } else if (id == ID_ACCEPT || id == ID_REFUSE) {
        door_decide(&session->door, id == ID_ACCEPT, session->now);
        change_buttons(lobby);
    } else if (id == ID_AGAIN) {
        lobby->plan.code = lobby->plan.hosts ? lobby->plan.code : NO_CODE;
        lobby->plan.exits_on_failure = false;
        begin(lobby);
    } else if (id >= KEYPAD_ID) {
        keypad_press(&lobby->keypad, id);
        take_code(lobby);
    } else {
        chooser_press(&lobby->services, id - ID_FIRST_CHOICE);
        propose(lobby);
    }
}

static bool take_event(struct scene *scene, const struct event *event)
{
    struct lobby *lobby = (struct lobby *)scene;
    if (!shows_keypad(lobby->session) || !keypad_event(&lobby->keypad, event)) {
        return false;
    }
    take_code(lobby);
    return true;
}

static void on_close(struct scene *scene)
{
    struct session *session = ((struct lobby *)scene)->session;
    session_close(session);
    session->look = NULL;
}

/* The second is the natural thing to do, and has the focus. */
static void lay_out_pair(struct layout *layout, int first_id, const char *first, int second_id,
                         const char *second)
{
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), first_id, first);
    struct widget *natural = layout_button(layout, row_part(row, 1, 1, 2), second_id, second);
    natural->tint = &ramp_green;
    natural->preferred = true;
}

static void lay_out_way_out(struct layout *layout, const char *text)
{
    layout_button(layout, row_part(layout_button_row(layout), 1, 2, 4), ID_LEAVE, text);
}

/* The answers to a knock appear where no button was. */
static void lay_out_hosting(const struct session *session, struct layout *layout)
{
    layout_line(layout, "HOSTING", COLOUR_GOLD);
    lobby_text_hosting(session, layout);
    chooser_lay_out(&session->proposal, ID_FIRST_CHOICE, layout);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 3), ID_LEAVE, "CANCEL");
    if (door_has_asker(&session->door, session->now)) {
        layout_button(layout, row_part(row, 1, 1, 3), ID_REFUSE, "REFUSE");
        layout_button(layout, row_part(row, 2, 1, 3), ID_ACCEPT, "ACCEPT")->tint = &ramp_green;
    }
}

static void lay_out_choosing(const struct lobby *lobby, struct layout *layout)
{
    layout->is_guarded = true;
    layout_line(layout, "CONNECTED", COLOUR_GOLD);
    layout_line(layout, lobby->news.text, COLOUR_YELLOW);
    if (lobby->session->is_host) {
        struct proposal proposal = chooser_proposal(&lobby->services);
        layout_line(layout, "Choose the next game", COLOUR_MIST);
        chooser_lay_out(&proposal, ID_FIRST_CHOICE, layout);
        lay_out_pair(layout, ID_LEAVE, "LEAVE", ID_PLAY, "PLAY");
    } else {
        lobby_text_proposal(lobby->session, layout);
        lay_out_way_out(layout, "LEAVE");
    }
}

static void lay_out_keypad(const struct lobby *lobby, struct layout *layout)
{
    const struct net_note *verdict = &lobby->session->host.verdict;
    if (verdict->verdict == VERDICT_WAIT) {
        layout_line(layout, "A wrong code was tried, so the host", COLOUR_SALMON);
        layout_line(layout, brief_of("looks at yours in %d s", verdict->seconds).text,
                    COLOUR_SALMON);
    } else {
        layout_line(layout, "Type the code on the host's screen,", COLOUR_MIST);
        layout_line(layout, "or wait for its player to accept you", COLOUR_MIST);
    }
    layout_button(layout, keypad_lay_out(&lobby->keypad, layout), ID_LEAVE, "CANCEL");
}

static void lay_out_joining(const struct lobby *lobby, struct layout *layout)
{
    layout->is_guarded = true;
    if (shows_keypad(lobby->session)) {
        layout_line(layout, brief_of("JOINING %s", lobby->plan.host.name).text, COLOUR_GOLD);
        lay_out_keypad(lobby, layout);
    } else {
        layout_line(layout, "JOINING", COLOUR_GOLD);
        layout_line(layout, brief_of("Calling %s", lobby->plan.host.name).text, COLOUR_MIST);
        layout_row(layout, 1);
        lay_out_way_out(layout, "CANCEL");
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct lobby *lobby = (const struct lobby *)scene;
    const struct session *session = lobby->session;
    layout_stack(layout, PANEL_LETTERS, true);
    if (session->stage == SESSION_FAILED) {
        lobby_text_trouble(session, layout);
        lay_out_pair(layout, ID_LEAVE, "BACK", ID_AGAIN, "TRY AGAIN");
    } else if (session->stage == SESSION_HOSTING) {
        lay_out_hosting(session, layout);
    } else if (session->stage >= SESSION_CHOOSING) {
        lay_out_choosing(lobby, layout);
    } else {
        lay_out_joining(lobby, layout);
    }
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_backdrop(scene, surface);
    if (ui_awaits_quiet(scene->ui)) {
        dressing_ask_for_quiet(surface);
    } else {
        dressing_draw_hints(scene, "leave", surface);
    }
}

static void trace(const struct scene *scene, struct tracer *tracer)
{
    const struct session *session = ((const struct lobby *)scene)->session;
    if (session->stage == SESSION_HOSTING) {
        tracer->word(tracer, "code", label_of_number(session->door.code, CODE_DIGITS).text);
    } else if (session->stage == SESSION_FAILED) {
        tracer->word(tracer, "failure", session->trouble.message);
    }
}

static const struct scene_type lobby_scene = {
    .name = "lobby",
    .size = sizeof(struct lobby),
    .waits_for_others = true,
    .back = ID_LEAVE,
    .start = ID_PLAY,
    .press = press,
    .event = take_event,
    .close = on_close,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
    .trace = trace,
};

void lobby_open(struct ui *ui, struct play_services services, const struct lobby_plan *plan)
{
    struct lobby *lobby = scene_open(ui, &lobby_scene);
    lobby->services = services;
    lobby->session = services.session;
    lobby->plan = *plan;
    begin(lobby);
    follow(lobby);
}
