#include "arcade/network/nearby.h"

#include <stdio.h>

#include "arcade/network/chooser.h"
#include "arcade/network/lobby.h"
#include "arcade/network/lobby_text.h"
#include "arcade/scenes/dressing.h"
#include "system/brief.h"

#define PAGE_LENGTH 3
#define SEARCH_TICKS SECONDS(3)

enum {
    ID_BACK = 1,
    ID_MORE,
    ID_FIRST_HOST,
};

struct nearby {
    struct scene scene;
    struct play_services services;
    int page;
};

static int page_count(const struct session *session)
{
    return int_max(1, (session->nearby_count + PAGE_LENGTH - 1) / PAGE_LENGTH);
}

static void join(struct nearby *nearby, struct endpoint at)
{
    struct ui *ui = nearby->scene.ui;
    struct play_services services = nearby->services;
    struct lobby_plan plan = {.host.port = at.port, .code = NO_CODE};
    snprintf(plan.host.name, sizeof plan.host.name, "%s",
             endpoint_label((struct endpoint){at.address}).text);
    scene_close(&nearby->scene);
    lobby_open(ui, services, &plan);
}

static void press(struct scene *scene, int id)
{
    struct nearby *nearby = (struct nearby *)scene;
    const struct session *session = nearby->services.session;
    if (id == ID_BACK) {
        scene_close(scene);
    } else if (id == ID_MORE) {
        nearby->page = (nearby->page + 1) % page_count(session);
    } else {
        join(nearby, session->nearby[id - ID_FIRST_HOST].at);
    }
}

static void on_close(struct scene *scene)
{
    session_close(((struct nearby *)scene)->services.session);
}

static struct label label_of_host(const struct nearby_host *host)
{
    const struct net_note *offer = &host->offer;
    struct label game = version_has_our_rules(offer->version)
                            ? chooser_game_label(offer->game, offer->variant)
                            : label_of("OTHER VERSION");
    return brief_of("%s %s", endpoint_label((struct endpoint){host->at.address}).text, game.text);
}

static void lay_out_nobody(const struct nearby *nearby, struct layout *layout)
{
    struct rect room = layout_row(layout, PAGE_LENGTH * layout->button_lines);
    struct rect line = {room.x, room.y + room.h / 2 - 2, room.w, 1};
    layout_text(layout, line, "Searching", COLOUR_WHITE);
    if (nearby->scene.ticks > SEARCH_TICKS) {
        layout_text(layout, rect_offset(line, 0, 2), "Some Wi-Fi hides its hosts. If so,",
                    COLOUR_MIST);
        layout_text(layout, rect_offset(line, 0, 3), "go back and type the address.", COLOUR_MIST);
    }
}

static void lay_out_hosts(const struct nearby *nearby, struct layout *layout)
{
    const struct session *session = nearby->services.session;
    int first = nearby->page % page_count(session) * PAGE_LENGTH;
    for (int i = first; i < first + PAGE_LENGTH; i++) {
        struct rect row = layout_button_row(layout);
        if (i < session->nearby_count) {
            layout_button(layout, row, ID_FIRST_HOST + i, label_of_host(&session->nearby[i]).text)
                ->tint = &ramp_green;
        }
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct nearby *nearby = (const struct nearby *)scene;
    const struct session *session = nearby->services.session;
    layout_stack(layout, PANEL_LETTERS, true);
    layout_line(layout, "NEARBY HOSTS", COLOUR_GOLD);
    if (session->stage == SESSION_FAILED) {
        lobby_text_trouble(session, layout);
    } else if (session->nearby_count == 0) {
        lay_out_nobody(nearby, layout);
    } else {
        lay_out_hosts(nearby, layout);
    }
    struct rect row = layout_button_row(layout);
    bool has_more = page_count(session) > 1;
    layout_button(layout, row_part(row, !has_more, 2, 4), ID_BACK, "BACK");
    if (has_more) {
        layout_button(layout, row_part(row, 1, 1, 2), ID_MORE, "MORE");
    }
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_backdrop(scene, surface);
    dressing_draw_hints(scene, "back", surface);
}

static const struct scene_type nearby_scene = {
    .name = "nearby",
    .size = sizeof(struct nearby),
    .is_side_trip = true,
    .back = ID_BACK,
    .press = press,
    .close = on_close,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void nearby_open(struct ui *ui, struct play_services services)
{
    struct nearby *nearby = scene_open(ui, &nearby_scene);
    nearby->services = services;
    session_search(services.session, services.preferences->current.port);
}
