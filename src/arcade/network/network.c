#include "arcade/network/network.h"

#include "arcade/network/keypad.h"
#include "arcade/network/lobby.h"
#include "arcade/network/nearby.h"
#include "arcade/scenes/dressing.h"

enum {
    ID_BACK = 1,
    ID_HOST,
    ID_NEARBY,
    ID_ADDRESS,
    ID_JOIN,
};

struct network_panel {
    struct scene scene;
    struct play_services services;
    bool is_typing;
    bool is_refused; /* what was typed is no address */
    struct keypad keypad;
};

bool network_is_offered(const struct play_services *services)
{
    const struct preferences *preferences = services->preferences;
    return services->session->transport != NULL &&
           (!preferences->for_visitors || preferences->current.kiosk_network);
}

static void join(struct network_panel *panel)
{
    struct lobby_plan plan = {.code = NO_CODE};
    panel->is_refused = !destination_parse(panel->keypad.typed.text, &plan.host);
    if (panel->is_refused) {
        ui_cue(panel->scene.ui, "arcade.refuse");
    } else {
        lobby_open(panel->scene.ui, panel->services, &plan);
    }
}

static void press(struct scene *scene, int id)
{
    struct network_panel *panel = (struct network_panel *)scene;
    panel->is_refused = false;
    if (id == ID_HOST) {
        lobby_open(scene->ui, panel->services, &(struct lobby_plan){true, .code = NO_CODE});
    } else if (id == ID_NEARBY) {
        nearby_open(scene->ui, panel->services);
    } else if (id == ID_JOIN) {
        join(panel);
    } else if (id >= KEYPAD_ID) {
        keypad_press(&panel->keypad, id);
    } else if (id == ID_ADDRESS || panel->is_typing) {
        panel->is_typing = id == ID_ADDRESS;
        scene->focus = panel->is_typing ? NO_WIDGET : ID_ADDRESS;
    } else {
        scene_close(scene);
    }
}

static bool take_event(struct scene *scene, const struct event *event)
{
    struct network_panel *panel = (struct network_panel *)scene;
    if (!panel->is_typing || !keypad_event(&panel->keypad, event)) {
        return false;
    }
    panel->is_refused = false;
    scene->focus = ID_JOIN;
    return true;
}

static void lay_out_typing(const struct network_panel *panel, struct layout *layout)
{
    if (panel->is_refused) {
        layout_line(layout, "An address is like 192.168.1.20", COLOUR_SALMON);
    } else {
        layout_line(layout, "The address on the host's screen:", COLOUR_MIST);
    }
    struct rect row = keypad_lay_out(&panel->keypad, layout);
    layout_button(layout, row_part(row, 0, 1, 2), ID_BACK, "BACK");
    struct widget *join_button = layout_button(layout, row_part(row, 1, 1, 2), ID_JOIN, "JOIN");
    join_button->tint = &ramp_green;
    join_button->preferred = panel->keypad.typed.text[0] != '\0'; /* from the last try */
}

static void lay_out_ways(const struct network_panel *panel, struct layout *layout)
{
    layout_line(layout, "NETWORK", COLOUR_GOLD);
    layout_line(layout, "One machine hosts, and one joins", COLOUR_MIST);
    layout_button(layout, layout_button_row(layout), ID_HOST, "HOST A GAME");
    if (panel->services.preferences->current.nearby) {
        layout_button(layout, layout_button_row(layout), ID_NEARBY, "JOIN A NEARBY HOST");
    }
    layout_button(layout, layout_button_row(layout), ID_ADDRESS, "JOIN BY ADDRESS");
    layout_button(layout, row_part(layout_button_row(layout), 1, 2, 4), ID_BACK, "BACK");
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct network_panel *panel = (const struct network_panel *)scene;
    layout_stack(layout, PANEL_LETTERS, true);
    if (panel->is_typing) {
        lay_out_typing(panel, layout);
    } else {
        lay_out_ways(panel, layout);
    }
    layout_centre(layout);
}

/* While an address is typed, Q is a letter of it. */
static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_backdrop(scene, surface);
    if (((const struct network_panel *)scene)->is_typing && scene->ui->device.kind == DEVICE_KEYS) {
        struct hints hints = {0};
        hints_add(&hints, "press", "ENTER");
        hints_add(&hints, "back", "ESC");
        hints_draw(&hints, surface);
    } else {
        dressing_draw_hints(scene, "back", surface);
    }
}

static const struct scene_type network_scene = {
    .name = "network",
    .size = sizeof(struct network_panel),
    .is_side_trip = true,
    .back = ID_BACK,
    .start = ID_JOIN,
    .press = press,
    .event = take_event,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void network_open(struct ui *ui, struct play_services services)
{
    struct network_panel *panel = scene_open(ui, &network_scene);
    panel->services = services;
    panel->keypad.is_for_address = true;
}
