#include "kiosk/calibrate.h"

#include <string.h>

#include "kiosk/calibration.h"

#define TARGET_RADIUS 12
#define BOUNCE_TIME ((microseconds)250 * MICROSECONDS_PER_MS)
#define BOUNCE_DISTANCE FIX_RATIO(1, 10)

enum {
    ID_BACK = 1,
};

struct calibrate {
    struct scene scene;
    struct preferences *preferences;
    bool quits;
    struct calibration_run run;
};

bool calibrate_is_possible(const struct backend *backend)
{
    return backend->calibrate != NULL && backend->abilities.contacts > 0;
}

/* Puts the calibration in the settings back in force. */
static void restore(struct scene *scene)
{
    struct backend *backend = scene->ui->backend;
    backend->calibrate(backend, ((struct calibrate *)scene)->preferences->current.calibration);
}

static void press(struct scene *scene, int id)
{
    (void)id;
    if (((struct calibrate *)scene)->quits) {
        scene->ui->quit = true;
    } else {
        ui_ignore_presses(scene->ui);
        scene_close(scene);
    }
}

static void save(struct preferences *preferences, struct calibration calibration)
{
    struct failure outcome;
    preferences->current.calibration = calibration;
    bool saved = preferences_keep(preferences, SETTING(calibration));
    fail(&outcome,
         "calibration %s; for every user and the service, add this line to /etc/ttycade.conf",
         saved ? "saved" : "not saved");
    size_t used = strlen(outcome.message);
    snprintf(outcome.message + used, sizeof outcome.message - used, ":\ncalibration = %s",
             setting_format(SETTING(calibration), &preferences->current).text);
    if (saved) {
        notices_tell(preferences->notices, "Calibrated", &outcome);
    } else {
        notices_add(preferences->notices, "Calibrated, but not saved", &outcome);
    }
}

static void finish_tap(struct calibrate *calibrate)
{
    struct calibration_run *run = &calibrate->run;
    struct ui *ui = calibrate->scene.ui;
    run->taps[run->done++] =
        (struct vec){(fix)(run->sum_x / run->samples), (fix)(run->sum_y / run->samples)};
    run->samples = 0;
    ui_cue(ui, "arcade.select");
    if (run->done < CALIBRATION_TARGETS) {
        return;
    }
    struct calibration calibration;
    if (calibration_solve(run->taps, ui->backend->quarter_turns, &calibration)) {
        save(calibrate->preferences, calibration);
        press(&calibrate->scene, ID_BACK);
    } else {
        *run = (struct calibration_run){.failed = true};
        ui_cue(ui, "arcade.refuse");
    }
}

/* A resistive film often closes again as the finger leaves it. */
static bool is_bounce(const struct calibration_run *run, const struct event *event)
{
    return run->done > 0 && event->time - run->lifted < BOUNCE_TIME &&
           vec_distance(event->at, run->taps[run->done - 1]) < BOUNCE_DISTANCE;
}

static bool take_event(struct scene *scene, const struct event *event)
{
    const int most_samples = 10000;
    struct calibration_run *run = &((struct calibrate *)scene)->run;
    bool is_tapping = run->samples > 0 && event->id == run->finger;
    if (event->kind == EVENT_TOUCH_DOWN && run->done < CALIBRATION_TARGETS &&
        !is_bounce(run, event)) {
        run->finger = event->id;
        run->sum_x = event->at.x;
        run->sum_y = event->at.y;
        run->samples = 1;
    } else if (event->kind == EVENT_TOUCH_MOVE && is_tapping && run->samples < most_samples) {
        run->sum_x += event->at.x;
        run->sum_y += event->at.y;
        run->samples++;
    } else if (event->kind == EVENT_TOUCH_UP && is_tapping) {
        run->lifted = event->time;
        finish_tap((struct calibrate *)scene);
        return true;
    }
    return false;
}

static const struct calibration_run *run_of(const struct scene *scene)
{
    return &((const struct calibrate *)scene)->run;
}

static struct vec current_target(const struct scene *scene)
{
    return calibration_target(int_min(run_of(scene)->done, CALIBRATION_TARGETS - 1));
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct calibration_run *run = run_of(scene);
    struct label progress = label_of_number(int_min(run->done + 1, CALIBRATION_TARGETS), 1);
    label_add(&progress, " of ");
    label_add_number(&progress, CALIBRATION_TARGETS, 1);
    layout_stack(layout, PANEL_LETTERS, false);
    layout_title(layout, "CALIBRATE", COLOUR_SKY);
    layout_line(layout, "Tap the middle of the target", COLOUR_WHITE);
    layout_line(layout, progress.text, COLOUR_SILVER);
    int lines_above = layout->stack.h;
    /* In the very middle, which a panel that is mirrored or swapped still gets right. */
    layout_button(layout, row_part(layout_button_row(layout), 1, 1, 3), ID_BACK, "CANCEL");
    layout_text(layout, layout_row(layout, lines_above),
                run->failed ? "Those taps did not agree. Try again." : "", COLOUR_SALMON);
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    const int arm = 2 * TARGET_RADIUS;
    const struct paint cross = {.colour = COLOUR_WHITE, .glyph = GLYPH_SLOPE};
    struct point at = stage_point(&surface->view, current_target(scene));
    bool pressed = run_of(scene)->samples > 0;
    surface_fill_rect(surface, surface->view.visible,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_BLACK});
    surface_fill(surface, shape_disc(at, TARGET_RADIUS),
                 (struct paint){.colour = pressed ? COLOUR_GREEN : COLOUR_CRIMSON, .glyph = '#'});
    surface_line(surface, point_offset(at, -arm, 0), point_offset(at, arm, 0), cross);
    surface_line(surface, point_offset(at, 0, -arm), point_offset(at, 0, arm), cross);
}

static void trace(const struct scene *scene, struct tracer *tracer)
{
    tracer->position(tracer, "target", current_target(scene));
}

static const struct scene_type calibrate_scene = {
    .name = "calibrate",
    .size = sizeof(struct calibrate),
    .back = ID_BACK,
    .press = press,
    .event = take_event,
    .close = restore,
    .lay_out = lay_out,
    .draw = draw,
    .trace = trace,
};

void calibrate_open(struct ui *ui, struct preferences *preferences, bool quits)
{
    struct calibrate *calibrate = scene_open(ui, &calibrate_scene);
    calibrate->preferences = preferences;
    calibrate->quits = quits;
    ui->backend->calibrate(ui->backend, CALIBRATION_IDENTITY);
}
