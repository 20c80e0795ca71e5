/* Asks for a tap on each of four targets, with the old calibration out of the way. */
#include "arcade/arcade.h"

#define TARGET_RADIUS 12
#define BOUNCE_TIME ((microseconds)250 * MICROSECONDS_PER_MS)
#define BOUNCE_DISTANCE FIX_RATIO(1, 10)

bool calibration_is_possible(const struct arcade *arcade)
{
    return arcade->backend->calibrate != NULL && arcade->backend->abilities.contacts > 0;
}

void calibration_restore(struct arcade *arcade)
{
    if (arcade->backend->calibrate != NULL) {
        arcade->backend->calibrate(arcade->backend, arcade->settings.calibration);
    }
}

static void enter(struct arcade *arcade)
{
    arcade->memory.calibration = (struct calibration_run){0};
    arcade->backend->calibrate(arcade->backend, CALIBRATION_IDENTITY);
}

static void leave(struct arcade *arcade, int unused)
{
    (void)unused;
    calibration_restore(arcade);
    arcade->quit = arcade->plan.calibrate;
    if (!arcade->quit) {
        arcade_go(arcade, &owner_scene);
        arcade_ignore_presses(arcade);
    }
}

static void save(struct arcade *arcade, struct calibration calibration)
{
    struct failure outcome;
    arcade->settings.calibration = calibration;
    bool saved = arcade_keep(arcade, SETTING(calibration));
    fail(&outcome,
         "calibration %s; for every user and the service, put this under [touch] in " SYSCONFDIR
         "/ttycade.conf: calibration = %s",
         saved ? "saved" : "not saved",
         setting_format(SETTING(calibration), &arcade->settings).text);
    notices_add(&arcade->notices, saved ? "Calibrated" : "Calibrated, but not saved", &outcome);
}

static void finish_tap(struct arcade *arcade)
{
    struct calibration_run *run = &arcade->memory.calibration;
    run->taps[run->done++] =
        (struct vec){(fix)(run->sum_x / run->samples), (fix)(run->sum_y / run->samples)};
    run->samples = 0;
    arcade_cue(arcade, "arcade.select");
    if (run->done < CALIBRATION_TARGETS) {
        return;
    }
    struct calibration calibration;
    if (calibration_solve(run->taps, arcade->backend->quarter_turns, &calibration)) {
        save(arcade, calibration);
        leave(arcade, 0);
    } else {
        *run = (struct calibration_run){.failed = true};
        arcade_cue(arcade, "arcade.refuse");
    }
}

/* A resistive film often closes again as the finger leaves it. */
static bool is_bounce(const struct calibration_run *run, const struct event *event)
{
    return run->done > 0 && event->time - run->lifted < BOUNCE_TIME &&
           vec_distance(event->at, run->taps[run->done - 1]) < BOUNCE_DISTANCE;
}

static bool take_event(struct arcade *arcade, const struct event *event)
{
    const int most_samples = 10000;
    struct calibration_run *run = &arcade->memory.calibration;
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
        finish_tap(arcade);
    }
    return false;
}

static struct vec current_target(const struct arcade *arcade)
{
    return calibration_target(int_min(arcade->memory.calibration.done, CALIBRATION_TARGETS - 1));
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    const struct calibration_run *run = &arcade->memory.calibration;
    struct label progress = label_of_number(int_min(run->done + 1, CALIBRATION_TARGETS), 1);
    label_add(&progress, " of ");
    label_add_number(&progress, CALIBRATION_TARGETS, 1);
    layout_title(layout, "CALIBRATE", COLOUR_SKY);
    layout_line(layout, "Tap the middle of the target", COLOUR_WHITE);
    layout_line(layout, progress.text, COLOUR_SILVER);
    layout_line(layout, run->failed ? "Those taps did not agree. Again:" : "", COLOUR_SALMON);
    layout_centre(layout);
}

static void draw(const struct arcade *arcade, struct surface *surface)
{
    const int arm = 2 * TARGET_RADIUS;
    const struct paint cross = {.colour = COLOUR_WHITE, .glyph = GLYPH_SLOPE};
    struct point at = stage_point(&surface->view, current_target(arcade));
    bool pressed = arcade->memory.calibration.samples > 0;
    surface_fill_rect(surface, surface->view.visible,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_BLACK});
    surface_fill(surface, shape_disc(at, TARGET_RADIUS),
                 (struct paint){.colour = pressed ? COLOUR_GREEN : COLOUR_CRIMSON, .glyph = '#'});
    surface_line(surface, point_offset(at, -arm, 0), point_offset(at, arm, 0), cross);
    surface_line(surface, point_offset(at, 0, -arm), point_offset(at, 0, arm), cross);
}

static void trace(const struct arcade *arcade, struct tracer *tracer)
{
    tracer->position(tracer, "target", current_target(arcade));
}

const struct scene calibrate_scene = {
    .name = "calibrate",
    .enter = enter,
    .event = take_event,
    .back = leave,
    .lay_out = lay_out,
    .draw = draw,
    .trace = trace,
};
