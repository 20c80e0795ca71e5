#include "arcade/settings/wiring.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "arcade/settings/types.h"
#include "system/keynames.h"
#include "system/text_file.h"

#define MODEL_DIGITS 6
#define HEXADECIMAL 16
/* The device, then a name and a control for each button. */
#define MOST_WORDS (1 + 2 * BUTTON_COUNT)

const char *wiring_button_name(enum button button)
{
    return button == BUTTON_PAUSE ? "start" : button_names[button];
}

struct label wiring_control_name(int control)
{
    int end = control - CONTROL_KEYS;
    struct label name = label_of(end < 0 ? "key" : "axis");
    label_add_number(&name, end < 0 ? control : end / 2, 1);
    if (end >= 0) {
        label_add(&name, end % 2 == 0 ? "-" : "+");
    }
    return name;
}

bool wiring_find(const struct wiring *wiring, int control, enum button *button)
{
    for (*button = 0; *button < BUTTON_COUNT; (*button)++) {
        if (wiring->control[*button] == control) {
            return true;
        }
    }
    return false;
}

/* A model, and after a slash the unit if it is not the first. */
static bool parse_device(const char *text, int *id)
{
    if (strspn(text, "0123456789abcdefABCDEF") != MODEL_DIGITS) {
        return false;
    }
    const char *rest = text + MODEL_DIGITS;
    long long unit = 1;
    if (*rest != '\0' && (*rest != '/' || !parse_whole(rest + 1, 1, UNIT_LIMIT - 1, &unit))) {
        return false;
    }
    *id = device_id((int)strtol(text, NULL, HEXADECIMAL), (int)unit);
    return true;
}

static bool parse_button(struct wiring *wiring, const char *name, const char *control_name)
{
    enum button button = 0;
    while (button < BUTTON_COUNT && strcasecmp(name, wiring_button_name(button)) != 0) {
        button++;
    }
    int control = CONTROL_COUNT - 1;
    while (control > NO_CONTROL &&
           strcasecmp(control_name, wiring_control_name(control).text) != 0) {
        control--;
    }
    enum button other;
    if (button == BUTTON_COUNT || wiring->control[button] != NO_CONTROL || control == NO_CONTROL ||
        wiring_find(wiring, control, &other)) {
        return false;
    }
    wiring->control[button] = control;
    return true;
}

static bool parse(const struct setting *setting, const char *text, void *field)
{
    (void)setting;
    struct wiring *wiring = field;
    *wiring = (struct wiring){NO_DEVICE};
    if (strcasecmp(text, "auto") == 0) {
        return true;
    }
    struct setting_text copy = {{0}};
    char *word[MOST_WORDS];
    setting_text_add(&copy, "", text);
    int count = split_words(copy.text, " \t,=", word, MOST_WORDS);
    bool valid = count <= MOST_WORDS && count % 2 == 1 && parse_device(word[0], &wiring->device);
    for (int i = 1; valid && i < count; i += 2) {
        valid = parse_button(wiring, word[i], word[i + 1]);
    }
    return valid;
}

static struct setting_text format(const struct setting *setting, const void *field)
{
    (void)setting;
    const struct wiring *wiring = field;
    struct setting_text text = {"auto"};
    if (wiring->device == NO_DEVICE) {
        return text;
    }
    snprintf(text.text, sizeof text.text, "%0*x", MODEL_DIGITS,
             (unsigned)device_id_model(wiring->device));
    if (device_id_unit(wiring->device) > 1) {
        setting_text_add(&text, "/", label_of_number(device_id_unit(wiring->device), 1).text);
    }
    for (enum button button = 0; button < BUTTON_COUNT; button++) {
        if (wiring->control[button] != NO_CONTROL) {
            setting_text_add(&text, " ", wiring_button_name(button));
            setting_text_add(&text, "=", wiring_control_name(wiring->control[button]).text);
        }
    }
    return text;
}

static struct setting_text allowed(const struct setting *setting)
{
    (void)setting;
    return (struct setting_text){
        "auto, or a model from --list-devices and then any of up, down, left, right, action, jump "
        "and start, each once and on a control of its own: 5f3a09 up=axis1- start=key297"};
}

const struct setting_type wiring_type = {.parse = parse, .format = format, .allowed = allowed};

struct wiring_plan wiring_plan_of(const struct settings *settings)
{
    const struct bindings *keys = &settings->bindings;
    return (struct wiring_plan){
        .player = {settings->wiring[0], settings->wiring[1]},
        .keys_rebound =
            memcmp(keys->of_player, default_bindings.of_player, sizeof keys->of_player) != 0,
    };
}

void wiring_apply(const struct settings *settings, struct backend *backend)
{
    if (backend->wire != NULL) {
        struct wiring_plan plan = wiring_plan_of(settings);
        backend->wire(backend, &plan);
    }
}
