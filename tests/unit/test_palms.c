/* Each scene is worked twice by the same finger: on clean glass, and among trembling palms.
 *
 * As it lands, a palm is a finger to the panel. So it flaps or punches once, and takes a mallet
 * that nobody holds. Everything else must be as it was without it. */
#include "core/rng.h"
#include "kiosk/kiosk.h"
#include "tests/unit/screen_rig.h"

#define SEEDS int_max(1, SAMPLE(60))
#define MOST_PALMS 2
#define FIRST_PALM 100            /* its id */
#define TREMBLE FIX_RATIO(1, 100) /* each way, along each axis */
#define SHORTEST_REST MILLISECONDS(800)
#define STROKES 6
#define STROKE_TICKS 40
#define REST_TICKS 20
#define VISIT_TICKS (STROKES * (STROKE_TICKS + REST_TICKS))
#define UNDER_WAY 8 /* ticks into a stroke */

static const struct size panels[] = {{800, 480}, {720, 1280}};

static struct palm {
    struct vec at;
    int lands, lifts;
} palms[MOST_PALMS];
static int palm_count, clock_ticks;
static struct rng trembling;

static struct vec anywhere(struct rng *rng)
{
    struct vec at = {.x = rng_between(rng, 0, FIX_ONE)};
    at.y = rng_between(rng, 0, FIX_ONE);
    return at;
}

/* Half of them lie on buttons, where there are any. */
static struct vec place_for_palm(struct rng *rng)
{
    const struct layout *layout = ui_lay_out(&arcade.ui);
    if (layout->count == 0 || rng_chance(rng, 50)) {
        return anywhere(rng);
    }
    return layout_screen_position(layout, &layout->widget[rng_between(rng, 0, layout->count - 1)]);
}

static void plan_palms(int seed, int ticks)
{
    trembling = rng_seeded((uint32_t)seed + 1000);
    palm_count = rng_between(&trembling, 1, MOST_PALMS);
    clock_ticks = 0;
    for (struct palm *palm = palms; palm < palms + palm_count; palm++) {
        palm->at = place_for_palm(&trembling);
        palm->lands = rng_chance(&trembling, 40) ? 0 : rng_between(&trembling, 0, ticks);
        palm->lifts = palm->lands + SHORTEST_REST + rng_between(&trembling, 0, ticks);
    }
}

static void move_palms(void)
{
    for (int i = 0; i < palm_count; i++) {
        struct vec at = palms[i].at;
        at.x += rng_between(&trembling, -TREMBLE, TREMBLE);
        at.y += rng_between(&trembling, -TREMBLE, TREMBLE);
        if (clock_ticks == palms[i].lands) {
            send_touch(EVENT_TOUCH_DOWN, FIRST_PALM + i, at);
        } else if (clock_ticks > palms[i].lands && clock_ticks <= palms[i].lifts) {
            send_touch(clock_ticks == palms[i].lifts ? EVENT_TOUCH_UP : EVENT_TOUCH_MOVE,
                       FIRST_PALM + i, at);
        }
    }
    clock_ticks++;
}

static void pass_among_palms(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        move_palms();
        pass_ticks(1);
    }
}

/* Low on the left is the first player's in every game, whichever way the screen stands. Every
 * stroke is followed by a tap at the lower right, where the action button is. */
static void work_finger(struct rng *rng, enum touch_style style, int tick)
{
    static struct vec at, speed;
    int phase = tick % (STROKE_TICKS + REST_TICKS);
    if (phase == 0) {
        int angle = rng_between(rng, 0, 359);
        at = percent_of_screen(rng_between(rng, 15, 30), 75);
        speed = (struct vec){fix_cos(angle) / 100, fix_sin(angle) / 100};
        send_touch(EVENT_TOUCH_DOWN, 1, at);
    } else if (phase < STROKE_TICKS) {
        at = phase < STROKE_TICKS / 3 ? vec_add(at, speed) : at;
        send_touch(EVENT_TOUCH_MOVE, 1, at);
    } else if (phase == STROKE_TICKS) {
        send_touch(EVENT_TOUCH_UP, 1, at);
    } else if (phase == STROKE_TICKS + REST_TICKS / 2 && style != TOUCH_AIM) {
        tap_at(percent_of_screen(95, 90));
    }
}

struct visit {
    struct player_input input[VISIT_TICKS];
};

static void play(struct visit *visit, int game, int seed, bool with_palms)
{
    struct rng rng = rng_seeded((uint32_t)seed);
    screen_open((struct screen_plan){panels[seed % 2], .abilities = TOUCHSCREEN},
                settings_default());
    start_listening(game);
    plan_palms(seed, VISIT_TICKS);
    palm_count = with_palms ? palm_count : 0;
    for (int tick = 0; tick < VISIT_TICKS; tick++) {
        move_palms();
        work_finger(&rng, games[game]->controls.touch, tick);
        pass_ticks(1);
        visit->input[tick] = heard.player[0];
        assert_true(is_playing());
        assert_int_equal(play_hint_context(play_find(&arcade.ui)).people, 1);
    }
}

static void compare(const struct visit *clean, const struct visit *palmed)
{
    int extra_presses = 0;
    int fingers_doings = 0;
    for (int tick = 0; tick < VISIT_TICKS; tick++) {
        const struct player_input *wanted = &clean->input[tick];
        const struct player_input *got = &palmed->input[tick];
        int phase = tick % (STROKE_TICKS + REST_TICKS);
        assert_true(got->move_x == wanted->move_x && got->move_y == wanted->move_y);
        assert_true(got->action || !wanted->action);
        extra_presses += got->action + got->jump - wanted->action - wanted->jump;
        if (wanted->aim != AIM_NONE && phase >= UNDER_WAY && phase < STROKE_TICKS) {
            assert_int_not_equal(got->aim, AIM_NONE);
            assert_between(vec_distance(got->target, wanted->target), 0, FIX(10));
        }
        fingers_doings += wanted->action || wanted->aim != AIM_NONE;
    }
    assert_between(extra_presses, 0, palm_count);
    assert_true(fingers_doings >= STROKES);
}

TEST(in_every_game_a_finger_does_what_it_would_have_done)
{
    static struct visit clean, palmed;
    for (int game = 0; game < game_count; game++) {
        for (int seed = 0; seed < 5 * SEEDS; seed++) {
            play(&clean, game, seed, false);
            play(&palmed, game, seed, true);
            compare(&clean, &palmed);
        }
    }
    screen_free();
}

static struct kiosk kiosk;

static void open_kiosk(int seed)
{
    struct settings settings = settings_default();
    settings.sleep_minutes = 1;
    assert_true(setting_parse(SETTING(pin), &settings, "4721"));
    screen_open((struct screen_plan){panels[seed % 2], .abilities = TOUCHSCREEN}, settings);
    arcade.preferences.for_visitors = true;
    kiosk_supervise(&kiosk, &arcade, NULL);
}

static uint32_t hash_of_screen(void)
{
    const struct layout *layout = ui_lay_out(&arcade.ui);
    int hash = arcade.ui.stack.depth;
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        for (const char *letter = at->text.text; *letter != '\0' && at->id != NO_WIDGET; letter++) {
            hash = rng_hash(hash, *letter + at->lit);
        }
    }
    return (uint32_t)hash;
}

static void tap_a_button(struct rng *rng)
{
    const struct layout *layout = ui_lay_out(&arcade.ui);
    int index = rng_between(rng, 0, MAX_WIDGETS);
    for (int tries = 0; tries < layout->count; tries++) {
        const struct widget *widget = &layout->widget[(index + tries) % layout->count];
        if (widget_is_live(widget)) {
            struct vec at = layout_screen_position(layout, widget);
            send_touch(EVENT_TOUCH_DOWN, 1, at);
            pass_among_palms(MILLISECONDS(100));
            send_touch(EVENT_TOUCH_UP, 1, at);
            return;
        }
    }
}

/* From the menu, the PIN pad or the owner's menu, wherever the buttons lead. */
static void wander(int seed, bool with_palms, uint32_t screens[STROKES * 2])
{
    struct rng rng = rng_seeded((uint32_t)seed);
    open_kiosk(seed);
    if (seed % 3 > 0) {
        pin_open(&arcade.ui, &kiosk.lock, kiosk.owner);
    }
    for (const char *key = "4721\n"; *key != '\0' && seed % 3 > 1; key++) {
        press_key(*key);
    }
    plan_palms(seed, VISIT_TICKS);
    palm_count = with_palms ? palm_count : 0;
    for (int i = 0; i < STROKES * 2; i++) {
        pass_among_palms(is_playing() ? 1 : STROKE_TICKS);
        tap_a_button(&rng);
        screens[i] = hash_of_screen();
    }
}

TEST(in_every_menu_a_finger_does_what_it_would_have_done)
{
    int changes = 0;
    for (int seed = 0; seed < 3 * SEEDS; seed++) {
        uint32_t clean[STROKES * 2];
        uint32_t palmed[STROKES * 2];
        wander(seed, false, clean);
        wander(seed, true, palmed);
        assert_memory_equal(clean, palmed, sizeof clean);
        for (int i = 1; i < COUNT_OF(clean); i++) {
            changes += clean[i] != clean[i - 1];
        }
    }
    assert_true(changes > 3 * SEEDS);
    screen_free();
}

TEST(palms_neither_open_the_pin_pad_nor_keep_a_kiosk_awake)
{
    for (int seed = 0; seed < SEEDS / 2 + 1; seed++) {
        open_kiosk(seed);
        if (seed % 3 == 0) {
            start_game(seed / 3 % game_count);
        }
        plan_palms(seed, SECONDS(8));
        palms[0] = (struct palm){percent_of_screen(seed % 2 * 90 + 5, seed / 2 % 2 * 90 + 5), 0,
                                 seed % 5 == 0 ? SECONDS(4) : INT_MAX};
        for (int tick = 0; tick < SECONDS(70); tick++) {
            pass_among_palms(1);
            assert_false(top_scene()->name != NULL && strcmp(top_scene()->name, "pin") == 0);
        }
        assert_true(arcade.ui.asleep);
    }
    screen_free();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_every_game_a_finger_does_what_it_would_have_done),
        cmocka_unit_test(in_every_menu_a_finger_does_what_it_would_have_done),
        cmocka_unit_test(palms_neither_open_the_pin_pad_nor_keep_a_kiosk_awake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
