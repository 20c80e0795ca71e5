/* NETWORK in the menu, worked by each kind of device against sessions on a network in memory. */
#include "arcade/ui/navigation.h"
#include "core/text.h"
#include "kiosk/kiosk.h"
#include "tests/unit/lan_rig.h"
#include "tests/unit/proofreader.h"
#include "tests/unit/screen_rig.h"

#define CODE 4721
#define OTHERS 4
#define OTHER_ADDRESS "192.168.100.101"
#define SETTLE_TICKS MILLISECONDS(600) /* until a new screen takes presses */
#define QUIET_TICKS MILLISECONDS(1100) /* between presses that are not mashing */
#define KEYBOARD ((struct abilities){.keyboard = true})
#define TERMINAL ((struct screen_plan){{80, 24}, OF_CELLS, .abilities = KEYBOARD})
#define PAD ((struct abilities){.pads = 1})

/* The arcade is machine 0, and these are the next. */
static struct session others[OTHERS];
static struct session *const other = &others[0];

static void pass(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        lan_serve(&arcade.session, arcade.ui.now);
        for (int i = 0; i < OTHERS; i++) {
            lan_serve(&others[i], arcade.ui.now);
        }
        pass_ticks(1);
    }
}

static void switch_on(struct screen_plan plan, struct settings settings)
{
    screen_open(plan, settings);
    lan_reset();
    lan_plug_in(&arcade.session, 0);
    for (int i = 0; i < OTHERS; i++) {
        lan_plug_in(&others[i], 1 + i);
    }
}

/* By the start of its text; NULL if there is none. */
static const struct widget *find(const char *text, enum widget_kind kind)
{
    const struct layout *layout = ui_lay_out(&arcade.ui);
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        if (at->kind == kind && strncmp(at->text.text, text, strlen(text)) == 0) {
            return at;
        }
    }
    return NULL;
}

static void press_button(enum button button)
{
    static const int keys[] = {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_LEFT, KEYCODE_RIGHT,
                               KEYCODE_ENTER};
    if (screen.backend.abilities.pads == 0) {
        press_key(keys[button]);
    } else {
        send_key(EVENT_PAD_DOWN, (int)button);
        send_key(EVENT_PAD_UP, (int)button);
    }
}

/* As a person would: to its row, and then along that. */
static void steer_to(struct widget goal)
{
    for (int moves = 0; moves < MAX_WIDGETS; moves++) {
        const struct widget *at = navigation_focus(ui_lay_out(&arcade.ui), top_scene()->focus);
        if (at != NULL && at->id == goal.id) {
            return;
        }
        if (at == NULL) {
            press_button(BUTTON_DOWN);
        } else if (at->grid.y != goal.grid.y) {
            press_button(at->grid.y < goal.grid.y ? BUTTON_DOWN : BUTTON_UP);
        } else {
            press_button(at->grid.x < goal.grid.x ? BUTTON_RIGHT : BUTTON_LEFT);
        }
    }
    fail_msg("the focus cannot reach %s", goal.text.text);
}

static void choose(const char *text)
{
    const struct widget *button = find(text, WIDGET_BUTTON);
    if (button == NULL) {
        fail_msg("there is no button %s", text);
    } else if (screen.backend.abilities.contacts > 0) {
        tap_at(layout_screen_position(&arcade.ui.layout, button));
    } else {
        steer_to(*button);
        press_button(BUTTON_ACTION);
    }
    pass(SETTLE_TICKS);
}

static void enter(const char *text)
{
    struct abilities abilities = screen.backend.abilities;
    for (; *text != '\0'; text++) {
        if (abilities.contacts > 0 || abilities.pads > 0) {
            choose((char[]){*text, '\0'});
        } else {
            press_key(*text);
        }
    }
    pass(SETTLE_TICKS);
}

static void check_fit(const struct layout *layout)
{
    const int frame = layout->framed;
    const int hint_line = layout->screen.h - 1;
    assert_between(layout->stack.y, frame, hint_line - frame - layout->stack.h);
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        if (text_length(at->text.text) + (at->kind == WIDGET_BUTTON) > at->grid.w) {
            fail_msg("'%s' is too long for its place", at->text.text);
        }
    }
}

/* The screen has this line or button, and all of it can be read. */
static void see(const char *text)
{
    if (find(text, WIDGET_TEXT) == NULL && find(text, WIDGET_BUTTON) == NULL) {
        fail_msg("the screen does not say '%s'", text);
    }
    check_fit(&arcade.ui.layout);
    if (screen.kind == OF_PIXELS) {
        const struct surface_ops *real = screen.pixels.surface.ops;
        proof_begin(&screen.pixels.surface);
        arcade_draw(&arcade);
        screen.pixels.surface.ops = real;
        assert_string_equal(proof.fault, "");
    }
}

static void wish_for_another_game(int ticks)
{
    assert_true(is_playing());
    other->remote.ops->wish(&other->remote, WISH_OTHER_GAME);
    pass(ticks);
}

static void see_every_choice(void)
{
    const int most_variants = 4;
    for (int game = 0; game < game_count; game++) {
        for (int variant = 0; variant < most_variants; variant++) {
            const struct proposal *shown = &arcade.session.proposal;
            const struct variant *chosen = &games[shown->game]->variants[shown->setup.variant];
            assert_int_equal(chosen->most_people, MAX_PLAYERS);
            choose(label_of_name(chosen->name).text);
            see("Waiting for a guest");
        }
        choose(games[arcade.session.proposal.game]->title);
    }
}

static void be_a_host(void)
{
    choose("HOST A GAME");
    see("Address 192.168.100.100");
    see_every_choice();
    lan_join(other, 0, NO_CODE);
    pass(SETTLE_TICKS);
    see(OTHER_ADDRESS " asks to play");
    choose("ACCEPT");
    wish_for_another_game(QUIET_TICKS);
    see("The guest stopped the match");
    see("Choose the next game");
    choose(games[other->proposal.game]->title);
    choose("PLAY");
    assert_ptr_equal(play_match(play_find(&arcade.ui))->game, games[other->proposal.game]);
    wish_for_another_game(QUIET_TICKS);
    session_close(other);
    pass(SETTLE_TICKS);
    see(REMOTE_ENDED);
    choose("BACK");
}

static void join_by_address(void)
{
    session_host(other, DEFAULT_PORT, CODE, true);
    choose("JOIN BY ADDRESS");
    enter("192.168.100.1011");
    choose("JOIN");
    see("An address is like");
    choose("ERASE");
    enter(":27182");
    see(OTHER_ADDRESS ":27182");
    choose("JOIN");
    see("Type the code");
    enter("1234");
    see("That is the wrong code.");
    choose("TRY AGAIN");
    enter("4721");
    pass(SECONDS(1));
    session_start(other, (struct proposal){0});
    pass(SETTLE_TICKS);
    wish_for_another_game(QUIET_TICKS);
    see("The host is choosing");
    choose("LEAVE");
    choose("BACK");
    choose("JOIN BY ADDRESS");
    assert_string_equal(navigation_focus(ui_lay_out(&arcade.ui), NO_WIDGET)->text.text, "JOIN");
    choose("JOIN");
    see("Calling " OTHER_ADDRESS);
    pass(MILLISECONDS(REMOTE_PATIENCE_MS));
    see("No host answers");
    choose("BACK");
    enter("123456789012345678901234567890");
    see("JOIN");
    choose("BACK");
}

static void join_from_the_list(void)
{
    assert_int_equal(lan.broadcasts, 0);
    choose("JOIN A NEARBY HOST");
    pass(SECONDS(3));
    see("Some Wi-Fi");
    for (int i = 0; i < OTHERS; i++) {
        session_host(&others[i], DEFAULT_PORT, CODE, true);
        session_propose(&others[i], (struct proposal){i % game_count, .setup.variant = i == 1});
    }
    pass(SECONDS(1));
    see(OTHER_ADDRESS " HOCKEY");
    choose("MORE");
    choose("192.168.100.104");
    int broadcasts = lan.broadcasts;
    enter("4721");
    pass(SECONDS(2));
    assert_int_equal(others[OTHERS - 1].stage, SESSION_CHOOSING);
    assert_int_equal(lan.broadcasts, broadcasts);
    choose("LEAVE");
}

static void tour(struct screen_plan plan)
{
    switch_on(plan, settings_default());
    see("NETWORK");
    choose("NETWORK");
    see("HOST A GAME");
    assert_false(lan.machine[0].is_open);
    be_a_host();
    join_by_address();
    join_from_the_list();
    assert_false(lan.machine[0].is_open);
    screen_free();
}

TEST(every_screen_reads_and_works_by_touch)
{
    static const struct size panels[] = {{800, 480}, {480, 800}, {240, 320},  {320, 240},
                                         {480, 320}, {720, 720}, {720, 1280}, {1920, 1080}};
    for (int i = 0; i < COUNT_OF(panels); i++) {
        tour((struct screen_plan){panels[i], .abilities = TOUCHSCREEN});
    }
}

TEST(every_screen_reads_and_works_by_pad)
{
    tour((struct screen_plan){{800, 480}, .abilities = PAD});
    tour((struct screen_plan){{480, 800}, .abilities = PAD});
}

TEST(every_screen_reads_and_works_by_keys)
{
    tour(TERMINAL);
    tour((struct screen_plan){{MIN_COLUMNS, MIN_ROWS}, OF_CELLS, .abilities = KEYBOARD});
}

static int focused_id(void)
{
    const struct widget *focused = navigation_focus(ui_lay_out(&arcade.ui), top_scene()->focus);
    return focused != NULL ? focused->id : NO_WIDGET;
}

static void start_hosting(struct screen_plan plan)
{
    switch_on(plan, settings_default());
    choose("NETWORK");
    choose("HOST A GAME");
}

TEST(a_knock_moves_neither_the_focus_nor_any_button)
{
    static const char *const places[] = {"FLAPPY", "CANCEL"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        start_hosting(TERMINAL);
        steer_to(*find(places[i], WIDGET_BUTTON));
        const struct layout before = *ui_lay_out(&arcade.ui);
        lan_join(other, 0, NO_CODE);
        pass(SETTLE_TICKS);
        see("ACCEPT");
        assert_int_equal(focused_id(), find(places[i], WIDGET_BUTTON)->id);
        for (const struct widget *at = before.widget; at < before.widget + before.count; at++) {
            if (at->kind == WIDGET_BUTTON) {
                struct point middle = rect_centre(layout_stage_box(&before, at->grid));
                assert_int_equal(navigation_at(&arcade.ui.layout, middle)->id, at->id);
                assert_memory_equal(&layout_find(&arcade.ui.layout, at->id)->grid, &at->grid,
                                    sizeof at->grid);
            }
        }
    }
    screen_free();
}

TEST(the_focus_does_not_wait_on_accept_for_the_next_to_knock)
{
    start_hosting(TERMINAL);
    lan_join(other, 0, NO_CODE);
    pass(SETTLE_TICKS);
    steer_to(*find("ACCEPT", WIDGET_BUTTON));
    session_close(other);
    pass(SECONDS(3));
    lan_join(&others[1], 0, NO_CODE);
    pass(SETTLE_TICKS);
    assert_int_not_equal(focused_id(), find("ACCEPT", WIDGET_BUTTON)->id);
    screen_free();
}

static void press_stray_keys(void)
{
    for (int i = 0; i < CODE_DIGITS; i++) {
        pass(QUIET_TICKS);
        press_key(KEYCODE_SPACE);
        send_key(EVENT_PAD_DOWN, BUTTON_JUMP);
        send_key(EVENT_PAD_UP, BUTTON_JUMP);
    }
}

static void mash(void)
{
    for (int i = 0; i < 10; i++) {
        press_key(KEYCODE_DOWN);
        press_key(KEYCODE_SPACE);
        pass(10);
    }
}

TEST(no_key_of_a_game_ends_a_guests_session)
{
    switch_on(TERMINAL, settings_default());
    choose("NETWORK");
    choose("JOIN BY ADDRESS");
    enter(OTHER_ADDRESS);
    choose("JOIN");
    press_stray_keys();
    see("Calling");
    session_host(other, DEFAULT_PORT, CODE, true);
    press_stray_keys();
    see("Type the code");
    enter("4721");
    session_start(other, (struct proposal){0});
    pass(SETTLE_TICKS);
    press_key(KEYCODE_SPACE);
    wish_for_another_game(1);
    mash();
    press_stray_keys();
    see("The host stopped the match");

    session_start(other, (struct proposal){0});
    pass(SETTLE_TICKS);
    press_key(KEYCODE_SPACE);
    wish_for_another_game(1);
    mash();
    session_start(other, (struct proposal){0});
    pass(1);
    assert_true(is_playing() && !ui_awaits_quiet(&arcade.ui));
    screen_free();
}

TEST(network_can_be_reached_and_left_without_changing_the_game)
{
    struct settings settings = settings_default();
    for (settings.game = 0; settings.game < game_count; settings.game++) {
        switch_on(TERMINAL, settings);
        int tab = focused_id();
        press_button(BUTTON_DOWN);
        steer_to(*find("OPTIONS", WIDGET_BUTTON));
        press_button(BUTTON_UP);
        assert_int_equal(focused_id(), find("NETWORK", WIDGET_BUTTON)->id);
        press_button(BUTTON_LEFT);
        assert_int_equal(focused_id(), tab);
    }
    settings.game = 0;
    switch_on(TERMINAL, settings);
    press_button(BUTTON_LEFT);
    assert_int_equal(focused_id(), find("NETWORK", WIDGET_BUTTON)->id);
    assert_int_equal(arcade.preferences.current.game, 0);
    screen_free();
}

TEST(with_nearby_off_there_is_no_list_and_a_host_stays_out_of_others)
{
    struct settings settings = settings_default();
    settings.nearby = false;
    switch_on((struct screen_plan){{800, 480}, .abilities = TOUCHSCREEN}, settings);
    choose("NETWORK");
    assert_null(find("JOIN A NEARBY HOST", WIDGET_BUTTON));
    choose("HOST A GAME");
    session_search(other, DEFAULT_PORT);
    pass(SECONDS(3));
    assert_int_equal(other->nearby_count, 0);
    screen_free();
}

TEST(a_kiosk_offers_it_only_if_the_owner_does_and_closes_an_abandoned_lobby)
{
    static struct kiosk kiosk;
    switch_on((struct screen_plan){{800, 480}, .abilities = TOUCHSCREEN}, settings_default());
    arcade.preferences.for_visitors = true;
    kiosk_supervise(&kiosk, &arcade, NULL);
    assert_null(find("NETWORK", WIDGET_BUTTON));
    arcade.preferences.current.kiosk_network = true;
    choose("NETWORK");
    choose("HOST A GAME");
    pass(SECONDS(4 * 60));
    assert_true(lan.machine[0].is_open);
    pass(SECONDS(60));
    assert_false(lan.machine[0].is_open);
    assert_string_equal(top_scene()->name, "attract");
    screen_free();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_reads_and_works_by_touch),
        cmocka_unit_test(every_screen_reads_and_works_by_pad),
        cmocka_unit_test(every_screen_reads_and_works_by_keys),
        cmocka_unit_test(a_knock_moves_neither_the_focus_nor_any_button),
        cmocka_unit_test(the_focus_does_not_wait_on_accept_for_the_next_to_knock),
        cmocka_unit_test(no_key_of_a_game_ends_a_guests_session),
        cmocka_unit_test(network_can_be_reached_and_left_without_changing_the_game),
        cmocka_unit_test(with_nearby_off_there_is_no_list_and_a_host_stays_out_of_others),
        cmocka_unit_test(a_kiosk_offers_it_only_if_the_owner_does_and_closes_an_abandoned_lobby),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
