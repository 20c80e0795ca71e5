#include "backends/evdev/classify.h"

#include "core/wiring.h"

/* Its I-PAC boards are arcade controls, whatever keys they claim. */
#define ULTIMARC_VENDOR 0xd209
#define FNV_BASIS 2166136261U
#define FNV_PRIME 16777619U

static bool has_key(const struct libevdev *device, unsigned code)
{
    return libevdev_has_event_code(device, EV_KEY, code);
}

static unsigned count_keys(const struct libevdev *device, unsigned first, unsigned last)
{
    unsigned count = 0;
    for (unsigned code = first; code <= last; code++) {
        count += has_key(device, code);
    }
    return count;
}

static bool has_all_keys(const struct libevdev *device, unsigned first, unsigned last)
{
    return count_keys(device, first, last) == last - first + 1;
}

static struct axis axis_of(const struct libevdev *device, unsigned code)
{
    return (struct axis){libevdev_get_abs_minimum(device, code),
                         libevdev_get_abs_maximum(device, code)};
}

/* An axis that is missing has no range either. */
static bool has_axis(const struct libevdev *device, unsigned code)
{
    struct axis axis = axis_of(device, code);
    return axis.max != axis.min;
}

static bool has_position(const struct libevdev *device)
{
    return has_axis(device, ABS_X) && has_axis(device, ABS_Y);
}

static bool has_arrows(const struct libevdev *device)
{
    return has_key(device, KEY_UP) && has_key(device, KEY_DOWN) && has_key(device, KEY_LEFT) &&
           has_key(device, KEY_RIGHT);
}

static bool is_direct(const struct libevdev *device)
{
    return libevdev_has_property(device, INPUT_PROP_DIRECT);
}

/* A device with very many plain axes spills into the multitouch codes, through the gap below. */
static bool is_multitouch(const struct libevdev *device)
{
    return has_axis(device, ABS_MT_POSITION_X) && has_axis(device, ABS_MT_POSITION_Y) &&
           !libevdev_has_event_code(device, EV_ABS, ABS_MT_SLOT - 1);
}

static bool is_mouse(const struct libevdev *device)
{
    return libevdev_has_event_code(device, EV_REL, REL_X) && has_key(device, BTN_LEFT) &&
           !is_direct(device);
}

static bool is_touchpad(const struct libevdev *device)
{
    bool clicks = has_key(device, BTN_TOOL_FINGER) && has_key(device, BTN_LEFT);
    return (libevdev_has_property(device, INPUT_PROP_POINTER) || clicks) && !is_direct(device);
}

static bool is_remote_control(const struct libevdev *device)
{
    int bus = libevdev_get_id_bustype(device);
    bool infrared = bus == BUS_HOST && libevdev_has_property(device, INPUT_PROP_POINTING_STICK);
    bool media = has_key(device, KEY_OK) || has_key(device, KEY_SELECT) ||
                 has_key(device, KEY_PLAY) || has_key(device, KEY_PLAYPAUSE);
    return bus == BUS_CEC || infrared || (media && !has_key(device, KEY_SPACE));
}

/* Enough keys to play with, which takes in arcade sticks wired up as keys. */
static bool is_keyboard(const struct libevdev *device)
{
    bool letters = has_key(device, KEY_W) && has_key(device, KEY_A) && has_key(device, KEY_S) &&
                   has_key(device, KEY_D);
    bool fires =
        has_key(device, KEY_SPACE) || has_key(device, KEY_ENTER) || has_key(device, KEY_LEFTCTRL);
    return (letters || has_arrows(device)) && fires && !is_remote_control(device);
}

static bool is_for_typing(const struct libevdev *device)
{
    return has_all_keys(device, KEY_Q, KEY_P) && has_all_keys(device, KEY_A, KEY_L) &&
           has_all_keys(device, KEY_Z, KEY_M) && libevdev_get_id_vendor(device) != ULTIMARC_VENDOR;
}

/* A cabinet's own power button is wired to the machine, or is its device's only key. */
static bool is_keyboards_power(const struct libevdev *device)
{
    int bus = libevdev_get_id_bustype(device);
    bool is_external = bus == BUS_USB || bus == BUS_BLUETOOTH;
    bool stops = has_key(device, KEY_POWER) || has_key(device, KEY_SLEEP);
    return is_external && stops && count_keys(device, 0, KEY_MAX) > 1 &&
           libevdev_get_id_vendor(device) != ULTIMARC_VENDOR;
}

static bool is_pad(const struct libevdev *device)
{
    bool steers = has_position(device) || has_axis(device, ABS_HAT0X) ||
                  has_key(device, BTN_DPAD_UP) || (has_arrows(device) && !is_keyboard(device));
    return count_keys(device, BTN_JOYSTICK, BTN_THUMBR) > 0 && steers && !is_direct(device);
}

static bool is_touchscreen(const struct libevdev *device)
{
    if (is_pad(device) || is_mouse(device) || is_touchpad(device)) {
        return false;
    }
    bool presses =
        has_key(device, BTN_TOUCH) || has_key(device, BTN_LEFT) || has_axis(device, ABS_PRESSURE);
    return is_multitouch(device) || (has_position(device) && presses);
}

struct roles classify(const struct libevdev *device)
{
    struct roles roles = {
        .keyboard = is_keyboard(device),
        .pad = is_pad(device),
        .touchscreen = is_touchscreen(device),
    };
    roles.board = roles.keyboard && !is_for_typing(device);
    roles.power_keys = !roles_any(roles) && is_keyboards_power(device);
    return roles;
}

bool roles_any(struct roles roles)
{
    return roles.keyboard || roles.pad || roles.touchscreen;
}

const char *classify_why_unused(const struct libevdev *device)
{
    if (is_keyboards_power(device)) {
        return "a keyboard's power or media keys, which a kiosk disables";
    }
    if (is_touchpad(device)) {
        return "a touchpad or tablet, not a touchscreen";
    }
    if (is_remote_control(device)) {
        return "a remote control or media keys";
    }
    if (is_mouse(device)) {
        return "a mouse";
    }
    return "not a keyboard, pad or touchscreen";
}

static uint32_t hash_in(uint32_t hash, int value)
{
    return (hash ^ (uint32_t)value) * FNV_PRIME;
}

/* Cheap devices share their numbers or have none, so the name counts too. */
int classify_model(const struct libevdev *device)
{
    uint32_t hash = hash_in(hash_in(FNV_BASIS, is_pad(device)), is_keyboard(device));
    hash = hash_in(hash, libevdev_get_id_vendor(device));
    hash = hash_in(hash, libevdev_get_id_product(device));
    for (const char *letter = libevdev_get_name(device); *letter != '\0'; letter++) {
        hash = hash_in(hash, (unsigned char)*letter);
    }
    return (int)(hash & MODEL_MASK);
}

struct touch_layout classify_touch(const struct libevdev *device)
{
    if (!is_multitouch(device)) {
        return (struct touch_layout){
            .protocol = TOUCH_SINGLE,
            .x = axis_of(device, ABS_X),
            .y = axis_of(device, ABS_Y),
            .contacts = 1,
            .by_pressure = !has_key(device, BTN_TOUCH) && !has_key(device, BTN_LEFT),
        };
    }
    int slots = libevdev_get_num_slots(device);
    return (struct touch_layout){
        .protocol = slots > 0 ? TOUCH_SLOTTED : TOUCH_ANONYMOUS,
        .x = axis_of(device, ABS_MT_POSITION_X),
        .y = axis_of(device, ABS_MT_POSITION_Y),
        .contacts = slots > 0 ? int_min(slots, TOUCH_SLOTS) : ANONYMOUS_CONTACTS,
    };
}
