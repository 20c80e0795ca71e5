#include "kiosk/pin.h"

#include <string.h>

#include "arcade/scenes/dressing.h"

#define FIRST_WAIT_SECONDS 2
/* A little over four minutes: slow for a guesser, and bearable for an owner who comes after one. */
#define MOST_DOUBLINGS 7
#define KEYPAD_LETTERS 30
#define KEYPAD_COLUMNS 3

enum {
    ID_CANCEL = 1,
    ID_ERASE,
    ID_OK,
    ID_ZERO,
};

struct pin_pad {
    struct scene scene;
    struct pin_lock *lock;
    struct owner_services services;
    struct label typed;
};

static int seconds_to_wait(const struct pin_pad *pad)
{
    microseconds left = pad->lock->until - pad->scene.ui->now;
    return left > 0 ? (int)(left / MICROSECONDS_PER_SECOND) + 1 : 0;
}

static void add_digit(struct pin_pad *pad, int digit)
{
    if (seconds_to_wait(pad) == 0 && strlen(pad->typed.text) < LONGEST_PIN) {
        label_add_number(&pad->typed, digit, 1);
    }
}

static void erase_digit(struct pin_pad *pad)
{
    pad->typed.text[int_max(0, (int)strlen(pad->typed.text) - 1)] = '\0';
}

static void try_pin(struct pin_pad *pad)
{
    struct ui *ui = pad->scene.ui;
    struct pin_lock *lock = pad->lock;
    if (pad->typed.text[0] == '\0') {
        return;
    }
    if (strcmp(pad->typed.text, pad->services.preferences->current.pin) == 0) {
        lock->wrong_tries = 0;
        preferences_forget_visitor(pad->services.preferences);
        owner_open(ui, pad->services);
        return;
    }
    microseconds wait = (microseconds)FIRST_WAIT_SECONDS * MICROSECONDS_PER_SECOND;
    lock->until = ui->now + (wait << lock->wrong_tries);
    lock->wrong_tries = int_min(lock->wrong_tries + 1, MOST_DOUBLINGS);
    ui_cue(ui, "arcade.refuse");
    pad->typed = label_of("");
}

static void press(struct scene *scene, int id)
{
    struct pin_pad *pad = (struct pin_pad *)scene;
    if (id == ID_CANCEL) {
        scene_close(scene);
    } else if (id == ID_ERASE) {
        erase_digit(pad);
    } else if (id == ID_OK) {
        try_pin(pad);
    } else {
        add_digit(pad, id - ID_ZERO);
    }
}

static bool take_event(struct scene *scene, const struct event *event)
{
    struct pin_pad *pad = (struct pin_pad *)scene;
    if (!event_is_key_press(event)) {
        return false;
    }
    if (event->code >= '0' && event->code <= '9') {
        add_digit(pad, event->code - '0');
        scene->focus = NO_WIDGET;
        return true;
    }
    if (event->code == KEYCODE_BACKSPACE) {
        erase_digit(pad);
    }
    /* The pause key, held down to get here, may still be repeating. */
    return event->kind == EVENT_KEY_TYPED && keys_include(&scene->ui->bindings->pause, event->code);
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct pin_pad *pad = (const struct pin_pad *)scene;
    struct label prompt = label_of("OWNER'S PIN");
    struct label stars = {{0}};
    memset(stars.text, '*', strlen(pad->typed.text));
    if (seconds_to_wait(pad) > 0) {
        prompt = label_of("WRONG PIN. WAIT ");
        label_add_number(&prompt, seconds_to_wait(pad), 1);
        label_add(&prompt, seconds_to_wait(pad) == 1 ? " SECOND" : " SECONDS");
    }
    layout_stack(layout, KEYPAD_LETTERS, true);
    layout_line(layout, prompt.text, seconds_to_wait(pad) > 0 ? COLOUR_SALMON : COLOUR_MIST);
    layout_text(layout, layout_row(layout, 2), stars.text, COLOUR_GOLD);
    struct rect row = {0};
    for (int i = 0; i < KEYPAD_COLUMNS * KEYPAD_COLUMNS; i++) {
        row = i % KEYPAD_COLUMNS == 0 ? layout_button_row(layout) : row;
        layout_button(layout, row_part(row, i % KEYPAD_COLUMNS, 1, KEYPAD_COLUMNS), ID_ZERO + i + 1,
                      label_of_number(i + 1, 1).text);
    }
    row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, KEYPAD_COLUMNS), ID_ERASE, "ERASE");
    layout_button(layout, row_part(row, 1, 1, KEYPAD_COLUMNS), ID_ZERO, "0");
    struct widget *done = layout_button(layout, row_part(row, 2, 1, KEYPAD_COLUMNS), ID_OK, "OK");
    done->tint = &ramp_green;
    done->preferred = true;
    for (int i = 0; i < layout->count; i++) {
        layout->widget[i].is_futile = seconds_to_wait(pad) > 0;
    }
    layout_button(layout, layout_button_row(layout), ID_CANCEL, "CANCEL");
    layout_centre(layout);
}

static const struct scene_type pin_scene = {
    .name = "pin",
    .size = sizeof(struct pin_pad),
    .back = ID_CANCEL,
    .start = ID_OK,
    .press = press,
    .event = take_event,
    .lay_out = lay_out,
    .draw = dressing_draw_backdrop,
};

void pin_open(struct ui *ui, struct pin_lock *lock, struct owner_services services)
{
    struct pin_pad *pad = scene_open(ui, &pin_scene);
    pad->lock = lock;
    pad->services = services;
}
