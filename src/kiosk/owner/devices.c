#include "kiosk/owner/devices.h"

#include "arcade/scenes/dressing.h"
#include "kiosk/buttons.h"
#include "kiosk/calibrate.h"

#define BRIGHTNESS_STEP 10
#define QUARTER_TURNS 4
#define DEGREES_A_QUARTER 90

enum {
    ID_BACK = 1,
    ID_DIMMER,
    ID_BRIGHTER,
    ID_TURN,
    ID_CALIBRATE,
    ID_BUTTONS,
};

struct devices_page {
    struct scene scene;
    struct preferences *preferences;
    bool has_no_backlight;
};

void owner_devices_apply(struct backend *backend, const struct settings *settings)
{
    if (backend->redirect != NULL) {
        backend->redirect(backend, settings->display, settings->mode,
                          (enum power_down)settings->power_down);
    }
    if (backend->rotate != NULL) {
        backend->rotate(backend, settings_quarter_turns(settings));
    }
    if (backend->set_brightness != NULL && settings->brightness != BRIGHTNESS_AS_FOUND) {
        backend->set_brightness(backend, settings->brightness);
    }
    if (backend->calibrate != NULL) {
        backend->calibrate(backend, settings->calibration);
    }
}

static void change_brightness(struct devices_page *page, int by)
{
    struct backend *backend = page->scene.ui->backend;
    int *brightness = &page->preferences->current.brightness;
    int from = *brightness == BRIGHTNESS_AS_FOUND ? FULL_BRIGHTNESS : *brightness;
    int wanted = int_clamp(from + by, BRIGHTNESS_STEP, FULL_BRIGHTNESS);
    page->has_no_backlight = !backend->set_brightness(backend, wanted);
    if (page->has_no_backlight) {
        ui_cue(page->scene.ui, "arcade.refuse");
        return;
    }
    *brightness = wanted;
    preferences_keep(page->preferences, SETTING(brightness));
}

static void turn(struct devices_page *page)
{
    struct ui *ui = page->scene.ui;
    int quarter_turns = (ui->backend->quarter_turns + 1) % QUARTER_TURNS;
    page->preferences->current.rotate = quarter_turns + 1;
    ui->backend->rotate(ui->backend, quarter_turns);
    preferences_keep(page->preferences, SETTING(rotate));
    ui_ignore_presses(ui); /* another button is under the finger now */
}

static void press(struct scene *scene, int id)
{
    struct devices_page *page = (struct devices_page *)scene;
    if (id == ID_DIMMER || id == ID_BRIGHTER) {
        change_brightness(page, id == ID_BRIGHTER ? BRIGHTNESS_STEP : -BRIGHTNESS_STEP);
    } else if (id == ID_TURN) {
        turn(page);
    } else if (id == ID_CALIBRATE) {
        calibrate_open(scene->ui, page->preferences, false);
    } else if (id == ID_BUTTONS) {
        buttons_open(scene->ui, page->preferences);
    } else {
        scene_close(scene);
    }
}

static void lay_out_brightness(const struct devices_page *page, struct layout *layout)
{
    int brightness = page->preferences->current.brightness;
    struct label text = label_of(page->has_no_backlight ? "NO BACKLIGHT" : "BRIGHTNESS");
    if (!page->has_no_backlight && brightness != BRIGHTNESS_AS_FOUND) {
        label_add(&text, " ");
        label_add_number(&text, brightness, 1);
    }
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 4), ID_DIMMER, "-");
    layout_text(layout, row_part(row, 1, 2, 4), text.text,
                page->has_no_backlight ? COLOUR_SALMON : COLOUR_WHITE);
    layout_button(layout, row_part(row, 3, 1, 4), ID_BRIGHTER, "+");
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct backend *backend = scene->ui->backend;
    layout_stack(layout, PANEL_LETTERS, true);
    layout_line(layout, "DEVICES", COLOUR_GOLD);
    if (backend->set_brightness != NULL) {
        lay_out_brightness((const struct devices_page *)scene, layout);
    }
    if (backend->rotate != NULL) {
        struct label text = label_of("TURN THE PICTURE: ");
        label_add_number(&text, backend->quarter_turns * DEGREES_A_QUARTER, 1);
        label_add(&text, " DEGREES");
        layout_button(layout, layout_button_row(layout), ID_TURN, text.text);
    }
    if (calibrate_is_possible(backend)) {
        layout_button(layout, layout_button_row(layout), ID_CALIBRATE, "CALIBRATE");
    }
    if (buttons_can_be_set(backend)) {
        layout_button(layout, layout_button_row(layout), ID_BUTTONS, "BUTTONS");
    }
    struct rect last = row_part(layout_button_row(layout), 1, 2, 4);
    layout_button(layout, last, ID_BACK, "BACK")->tint = &ramp_green;
    layout_centre(layout);
}

static const struct scene_type devices_scene = {
    .name = "owner-devices",
    .size = sizeof(struct devices_page),
    .back = ID_BACK,
    .press = press,
    .lay_out = lay_out,
    .draw = dressing_draw_backdrop,
    .music = dressing_music,
};

void owner_devices_open(struct ui *ui, struct preferences *preferences)
{
    struct devices_page *page = scene_open(ui, &devices_scene);
    page->preferences = preferences;
}
