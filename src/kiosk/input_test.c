#include "kiosk/input_test.h"

#include <string.h>

#include "system/keynames.h"

#define FINGER_RADIUS 16
#define MOST_KEYS_DOWN 16

struct input_test {
    struct scene scene;
    const struct fingers *fingers;
    int keys_down[MOST_KEYS_DOWN]; /* KEYCODE_NONE in the gaps */
    uint32_t pad_buttons[MAX_PLAYERS];
    struct label last_press;
};

static void note_key(struct input_test *test, const struct event *event)
{
    bool down = event->kind == EVENT_KEY_DOWN;
    for (int i = 0; i < MOST_KEYS_DOWN; i++) {
        if (test->keys_down[i] == (down ? KEYCODE_NONE : event->code)) {
            test->keys_down[i] = down ? event->code : KEYCODE_NONE;
            return;
        }
    }
}

static void note_pad(struct input_test *test, const struct event *event)
{
    uint32_t *buttons = &test->pad_buttons[event->id % MAX_PLAYERS];
    uint32_t bit = 1U << event->code;
    *buttons = event->kind == EVENT_PAD_DOWN ? *buttons | bit : *buttons & ~bit;
}

static bool take_event(struct scene *scene, const struct event *event)
{
    struct input_test *test = (struct input_test *)scene;
    if (event->kind == EVENT_KEY_DOWN || event->kind == EVENT_KEY_UP) {
        note_key(test, event);
    } else if (event->kind == EVENT_PAD_DOWN || event->kind == EVENT_PAD_UP) {
        note_pad(test, event);
    } else if (event->kind == EVENT_HIDDEN) {
        memset(test->keys_down, 0, sizeof test->keys_down);
        memset(test->pad_buttons, 0, sizeof test->pad_buttons);
    }
    if (event_is_key_press(event)) {
        test->last_press = key_name(event->code);
    } else if (event->kind == EVENT_PAD_DOWN) {
        test->last_press = label_of(button_names[event->code]);
    } else if (event->kind == EVENT_MOUSE_CLICK) {
        test->last_press = label_of(event->code == BUTTON_ACTION ? "left click" : "right click");
    }
    return false;
}

static void add_name(struct label *label, const char *name)
{
    label_add(label, " ");
    label_add(label, name);
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct input_test *test = (const struct input_test *)scene;
    layout_title(layout, "INPUT", COLOUR_SKY);
    struct label line = label_of("fingers: ");
    label_add_number(&line, test->fingers->count, 1);
    layout_line(layout, line.text, COLOUR_WHITE);
    line = label_of("keys held:");
    for (int i = 0; i < MOST_KEYS_DOWN; i++) {
        if (test->keys_down[i] != KEYCODE_NONE) {
            add_name(&line, key_name(test->keys_down[i]).text);
        }
    }
    layout_line(layout, line.text, COLOUR_WHITE);
    for (int pad = 0; pad < MAX_PLAYERS; pad++) {
        line = label_of(pad == 0 ? "pad 1:" : "pad 2:");
        for (int button = 0; button < BUTTON_COUNT; button++) {
            if (test->pad_buttons[pad] >> button & 1) {
                add_name(&line, button_names[button]);
            }
        }
        layout_line(layout, line.text, ramp_of_player(pad)->tone[3]);
    }
    line = label_of("last press:");
    add_name(&line, test->last_press.text);
    layout_line(layout, line.text, COLOUR_WHITE);
    layout_row(layout, 1);
    layout_line(layout, "Q or Ctrl-C ends the test", COLOUR_STEEL);
    layout_centre(layout);
}

static void draw_finger(struct surface *surface, const struct finger *finger, int number)
{
    static const struct ramp *const ramps[] = {&ramp_red,  &ramp_blue,   &ramp_green,
                                               &ramp_gold, &ramp_purple, &ramp_teal};
    const struct ramp *ramp = ramps[int_wrap(finger->id, COUNT_OF(ramps))];
    struct rect all = surface->view.visible;
    struct point at = stage_point(&surface->view, finger->at);
    struct paint hair = {.colour = ramp->tone[1], .glyph = GLYPH_SLOPE};
    surface_line(surface, (struct point){all.x, at.y}, (struct point){rect_right(all), at.y}, hair);
    surface_line(surface, (struct point){at.x, all.y}, (struct point){at.x, rect_bottom(all)},
                 hair);
    surface_fill(surface, shape_disc(at, FINGER_RADIUS),
                 (struct paint){.colour = ramp->tone[2], .glyph = '#'});
    surface_text(
        surface, at, label_of_number(number, 1).text,
        (struct text_style){.colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .outlined = true});
}

static void draw(const struct scene *scene, struct surface *surface)
{
    const struct input_test *test = (const struct input_test *)scene;
    struct rect all = surface->view.visible;
    surface_fill_rect(surface, all,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_BLACK});
    surface_outline(surface, shape_rect(all),
                    (struct paint){.colour = COLOUR_STEEL, .glyph = GLYPH_SLOPE});
    for (int i = 0; i < test->fingers->count; i++) {
        draw_finger(surface, &test->fingers->finger[i], i + 1);
    }
}

/* A bit for each button, in the order of enum button. */
static void trace(const struct scene *scene, struct tracer *tracer)
{
    const struct input_test *test = (const struct input_test *)scene;
    tracer->count(tracer, "pad1", (int)test->pad_buttons[0]);
    tracer->count(tracer, "pad2", (int)test->pad_buttons[1]);
}

static const struct scene_type input_test_scene = {
    .name = "input-test",
    .size = sizeof(struct input_test),
    .event = take_event,
    .lay_out = lay_out,
    .draw = draw,
    .trace = trace,
};

void input_test_open(struct ui *ui, const struct fingers *fingers)
{
    struct input_test *test = scene_open(ui, &input_test_scene);
    test->fingers = fingers;
}
