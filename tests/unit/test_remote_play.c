/* The play scene and its panels, against a simulated machine. With TTYCADE_SCREENS set to a folder,
 * it leaves there a picture of each screen that it proofreads. */
#include <stdlib.h>

#include "arcade/arcade.h"
#include "core/text.h"
#include "tests/unit/proofreader.h"
#include "tests/unit/rollback_rig.h"
#include "tests/unit/screen_rig.h"

#define FAR ((struct conditions){.round_trip_ms = 100, .jitter_ms = 10, .loss_percent = 5})
#define KEYBOARD                                                                                   \
    ((struct abilities){.keyboard = true, .key_releases = true, .mouse = true, .pads = 1})
#define DESKTOP ((struct screen_plan){{800, 480}, .abilities = KEYBOARD})
#define SETTLE_TICKS MILLISECONDS(1300) /* until every button of a new screen is live */
#define BEAT 35                         /* ticks between presses, which keeps a bird level */

static struct remote *remote;
static struct machine *peer;

static struct play *play(void)
{
    return play_find(&arcade.ui);
}

static const struct match *match(void)
{
    return play_match(play());
}

static void pass(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        duel_run(1);
        pass_ticks(1);
    }
}

static void connect_in(int seat, const char *name, int variant)
{
    int game = 0;
    while (games[game] != game_named(name)) {
        game++;
    }
    duel_start(games[game], variant, 1, FAR);
    duel.machine[seat].is_frozen = true;
    peer = &duel.machine[other_seat(seat)];
    remote = &wire.end[seat].remote;
    play_open_remote(&arcade.ui, arcade_play_services(&arcade), game, duel.setup, remote);
}

static void start_as_guest(struct screen_plan plan, const char *name)
{
    screen_open(plan, settings_default());
    connect_in(1, name, 0);
    pass(ROLLBACK_COUNTDOWN + SECONDS(1));
}

static const struct widget *find_text(const char *text)
{
    const struct layout *layout = ui_lay_out(&arcade.ui);
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        if (strcmp(at->text.text, text) == 0) {
            return at;
        }
    }
    return NULL;
}

static void press_button(const char *text)
{
    const struct widget *button = find_text(text);
    assert_non_null(button);
    top_scene()->type->press(top_scene(), button->id);
}

static void proofread(void)
{
    struct surface *surface = &screen.pixels.surface;
    const struct surface_ops *real = surface->ops;
    proof_begin(surface);
    arcade_draw(&arcade);
    surface->ops = real;
}

static bool shows(const char *words)
{
    proofread();
    for (int i = 0; i < proof.count; i++) {
        if (strstr(proof.written[i].text.text, words) != NULL) {
            return true;
        }
    }
    return false;
}

static void play_to_the_end(void)
{
    for (int tick = 0; tick < SECONDS(300) && is_playing(); tick++) {
        if (tick % BEAT == 0 && tick < SECONDS(5)) {
            press_key(KEYCODE_SPACE);
        }
        pass(1);
    }
    pass(SETTLE_TICKS);
    assert_true(play_is_over(play()));
}

static void assert_in_step(void)
{
    const struct rollback *ours = play_rollback(play());
    assert_true(ours->their.hashed_tick > 0 && ours->rollbacks > 0);
    assert_int_equal(rollback_hash(ours, ours->their.hashed_tick),
                     peer->hash[ours->their.hashed_tick]);
}

/* All that the other machine has heard from our seat lately, rolled into one. */
static struct player_input what_arrives(void)
{
    struct player_input all = {0};
    int from = peer->rollback.their.records;
    pass(20);
    for (int tick = from + 1; tick <= peer->rollback.their.records; tick++) {
        struct player_input one =
            record_unpack(peer->rollback.their.record[tick % ROLLBACK_HISTORY]);
        all.move_x |= one.move_x;
        all.action |= one.action;
        all.target = one.aim != AIM_NONE ? one.target : all.target;
    }
    return all;
}

TEST(a_guest_has_the_first_players_keys_and_the_mouse_and_a_pad)
{
    start_as_guest(DESKTOP, "hockey");
    send_key(EVENT_KEY_DOWN, 'a');
    assert_int_equal(what_arrives().move_x, -1);
    send_key(EVENT_KEY_UP, 'a');
    pass(20);
    press_key(KEYCODE_SPACE);
    assert_true(what_arrives().action);
    send_key(EVENT_PAD_DOWN, BUTTON_ACTION);
    assert_true(what_arrives().action);
    arcade_event(&arcade, &(struct event){EVENT_MOUSE_MOVE, .at = percent_of_screen(80, 50)});
    assert_true(what_arrives().target.x > FIX(600));
    pass(SECONDS(3));
    assert_in_step();
}

TEST(a_guest_has_the_whole_touchscreen_and_their_own_end_of_an_upright_table)
{
    start_as_guest((struct screen_plan){{800, 480}, .abilities = TOUCHSCREEN}, "flappy");
    tap_at(percent_of_screen(10, 50));
    assert_true(what_arrives().action);

    start_as_guest((struct screen_plan){{480, 800}, .abilities = TOUCHSCREEN}, "hockey");
    send_touch(EVENT_TOUCH_DOWN, 0, percent_of_screen(50, 85));
    assert_true(what_arrives().target.x > FIX(600));
}

/* chocolate-doom/chocolate-doom#783 */
TEST(settings_screens_and_devices_do_not_reach_the_match)
{
    static const struct screen_plan plans[] = {
        {{480, 800}, .abilities = {.contacts = 1}},
        {{80, 24}, OF_CELLS, .abilities = {.keyboard = true}},
        {{160, 50}, OF_BLOCKS, .abilities = {.pads = 2}},
    };
    struct settings settings = settings_default();
    settings.cocktail = true;
    settings.flashes = false;
    settings.level = LEVEL_EXPERT;
    settings.players = MAX_PLAYERS;
    settings.seat = 1;
    for (int game = 0; game < game_count; game++) {
        screen_open(plans[0], settings);
        connect_in(0, games[game]->name, 0);
        for (int tick = 0; tick < SECONDS(6) && is_playing(); tick++) {
            if (tick % BEAT == 0) {
                screen_change(plans[tick / BEAT % COUNT_OF(plans)]);
                press_key(KEYCODE_TAB);
                press_key(KEYCODE_ENTER);
                tap_at(percent_of_screen(tick % 100, 60));
                arcade_draw(&arcade);
            }
            pass(1);
        }
        assert_in_step();
    }
}

TEST(losing_focus_lets_go_and_stops_nobody)
{
    start_as_guest(DESKTOP, "hockey");
    send_key(EVENT_KEY_DOWN, 'a');
    send_key(EVENT_HIDDEN, ONLY_UNFOCUSED);
    int before = peer->match.now.tick;
    pass(SECONDS(1));
    assert_true(is_playing() && peer->match.now.tick > before + SECONDS(1) - MATCH_WINDOW);
    assert_int_equal(what_arrives().move_x, 0);
}

TEST(a_suspended_player_pauses_both)
{
    start_as_guest(DESKTOP, "hockey");
    send_key(EVENT_HIDDEN, 0);
    pass(SECONDS(1));
    assert_true(arcade_is_paused(&arcade) && rollback_is_paused(&peer->rollback));
}

TEST(the_other_side_can_neither_start_nor_resume_a_match_that_we_cannot_see)
{
    screen.backend.is_hidden = true;
    start_as_guest(DESKTOP, "hockey");
    rollback_resume(&peer->rollback);
    pass(ROLLBACK_COUNTDOWN + SECONDS(1));
    screen.backend.is_hidden = false;
    assert_int_equal(peer->match.now.tick, 0);
    pass(ROLLBACK_COUNTDOWN + SECONDS(1));
    assert_true(is_playing() && peer->match.now.tick > 0);
}

TEST(the_link_outlives_a_long_visit_to_the_options)
{
    start_as_guest(DESKTOP, "hockey");
    press_key(KEYCODE_ESCAPE);
    press_button("OPTIONS");
    pass(SECONDS(1));
    assert_false(arcade_is_still(&arcade));
    rollback_resume(&peer->rollback);
    pass(SECONDS(60));
    int paused_at = match()->now.tick;
    assert_true(rollback_is_paused(&peer->rollback));
    assert_int_equal(peer->match.now.tick, paused_at);

    press_key(KEYCODE_ESCAPE);
    pass(ROLLBACK_COUNTDOWN + SECONDS(3));
    assert_true(is_playing() && match()->now.tick > paused_at + SECONDS(2));
    assert_in_step();
}

TEST(their_pause_opens_our_panel_and_no_stray_press_works_it)
{
    start_as_guest(DESKTOP, "brawler");
    rollback_pause(&peer->rollback);
    for (int i = 0; i < 20; i++) {
        press_key(KEYCODE_SPACE);
        pass(10);
    }
    assert_true(arcade_is_paused(&arcade) && shows("The other player has paused"));
    rollback_resume(&peer->rollback);
    pass(SECONDS(1));
    assert_true(is_playing() && !rollback_is_paused(&peer->rollback));
}

static void withhold_hashes(struct packet *packet)
{
    packet->hashed_tick = 0;
}

static int scores_in(struct table_key key)
{
    return scores_table(&arcade.scoreboard.scores, &key).count;
}

TEST(a_result_waits_until_both_sides_agree_and_what_they_earned_is_not_ours)
{
    start_as_guest(DESKTOP, "flappy");
    wire.end[0].tamper = withhold_hashes;
    for (int tick = 0; tick < SECONDS(300) && !match()->confirmed.report.over; tick++) {
        pass(1);
    }
    pass(SECONDS(1));
    assert_true(match()->confirmed.report.over && is_playing());
    assert_true(match()->confirmed.report.awards != 0);
    assert_true(match()->confirmed.report.points[0] > 0);
    wire.end[0].tamper = NULL;
    pass(SETTLE_TICKS);
    assert_non_null(find_text("REMATCH"));
    assert_int_equal(scores_in(scoreboard_key(match())), 0);
    assert_int_equal(progress_of(&arcade.progress, match()->game), 0);
}

TEST(the_end_panel_asks_for_a_rematch_another_game_or_the_way_out)
{
    start_as_guest(DESKTOP, "hockey");
    play_to_the_end();
    assert_int_equal(peer->rollback.phase, ROLLBACK_OVER);
    struct game_setup next = play_rematch_setup(play());
    assert_int_equal(next.tally[0] + next.tally[1], 1);

    wire_wish(&wire.end[0].remote, WISH_REMATCH);
    assert_true(shows("The other player wants a rematch"));
    press_button("REMATCH");
    assert_int_equal(remote->own_wish, WISH_REMATCH);
    pass(SECONDS(20));
    press_button("SCORES");
    press_button("BACK");
    press_button("SCORES");
    press_key(KEYCODE_ESCAPE);
    press_button("GAMES");
    assert_int_equal(remote->own_wish, WISH_OTHER_GAME);
    assert_false(remote->has_left);
    press_button("LEAVE");
    assert_true(remote->has_left);
    assert_null(play());
}

static bool shows_badge(void)
{
    const struct widget *nameless = find_text("");
    return nameless != NULL && nameless->kind == WIDGET_SPRITE;
}

TEST(each_side_is_told_its_own_result)
{
    start_as_guest(DESKTOP, "hockey");
    play_to_the_end();
    int winner = match()->confirmed.report.tally[1];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        ((struct match *)match())->remote_seat = other_seat(seat);
        assert_true(shows(seat == winner ? "YOU WIN" : "OPPONENT WINS"));
        assert_int_equal(shows_badge(), seat == winner);
    }
}

TEST(when_they_vanish_it_warns_then_seats_a_bot_and_a_retry_is_local)
{
    start_as_guest(DESKTOP, "hockey");
    assert_true(shows("link 100 ms"));
    peer->is_frozen = true;
    pass(SECONDS(1));
    assert_true(shows("gone quiet"));
    pass(MILLISECONDS(REMOTE_PATIENCE_MS) - SECONDS(1) / 2);
    assert_true(shows(REMOTE_ENDED) && shows("A BOT"));
    play_to_the_end();
    press_button("RETRY");
    assert_null(play_rollback(play()));
    send_key(EVENT_KEY_DOWN, 'a');
    pass_ticks(1);
    assert_int_equal(match()->input.player[1].move_x, -1);
}

TEST(packets_that_were_lost_in_a_stall_do_not_make_the_link_weak)
{
    start_as_guest(DESKTOP, "hockey");
    wire.end[0].is_cut = true;
    pass(SECONDS(2));
    wire.end[0].is_cut = false;
    for (int i = 0; i < 4; i++) {
        pass(SECONDS(1));
        assert_true(shows("link 100 ms") && !shows("weak"));
    }
}

static void corrupt_their_hash(struct packet *packet)
{
    packet->hash++;
}

/* A visitor who leaves part-way keeps their score. */
static struct table_key score_as_a_visitor(void)
{
    start_as_guest(DESKTOP, "brawler");
    arcade.scoreboard.for_visitors = true;
    send_key(EVENT_KEY_DOWN, 'd');
    for (int i = 0; i < 60; i++) {
        press_key(KEYCODE_SPACE);
        pass(20);
    }
    assert_true(match()->confirmed.report.points[1] > 0);
    return scoreboard_key(match());
}

TEST(our_own_score_is_entered)
{
    struct table_key key = score_as_a_visitor();
    assert_true(match()->confirmed.report.points[0] > 0);
    play_leave(play());
    assert_int_equal(scores_in(key), 1);
}

TEST(a_desync_ends_the_match_with_no_score)
{
    struct table_key key = score_as_a_visitor();
    wire.end[0].tamper = corrupt_their_hash;
    pass(SETTLE_TICKS);
    assert_true(shows("NO RESULT") && arcade_is_played_out(&arcade));
    press_button("LEAVE");
    assert_int_equal(scores_in(key), 0);
}

static void save_picture(const char *folder, const char *what)
{
    char path[PATH_MAX];
    struct size size = screen.pixels.screen;
    snprintf(path, sizeof path, "%s/%dx%d-%s-%s.ppm", folder, size.w, size.h, match()->game->name,
             what);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    arcade_draw(&arcade);
    struct size dots = screen.pixels.projection.dots;
    fprintf(file, "P6 %d %d 255\n", dots.w, dots.h);
    for (int i = 0; i < dots.w * dots.h; i++) {
        uint32_t rgb = palette[screen.pixels.pixels[i]].rgb;
        fprintf(file, "%c%c%c", rgb >> 16, rgb >> 8, rgb);
    }
    assert_int_equal(fclose(file), 0);
}

static void assert_reads(const char *what, const char *words)
{
    const char *folder = getenv("TTYCADE_SCREENS");
    if (folder != NULL) {
        save_picture(folder, what);
    }
    if (!shows(words) || proof.fault[0] != '\0') {
        fail_msg("%s, %s, %d wide, with '%s': %s", match()->game->name, what,
                 screen.pixels.screen.w, words, proof.fault);
    }
    const struct layout *layout = &arcade.ui.layout;
    assert_true(layout->stack.h <= layout->screen.h);
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        assert_true(at->kind != WIDGET_BUTTON || text_length(at->text.text) < at->grid.w);
    }
}

static void read_every_screen(const char *game)
{
    connect_in(1, game, 0);
    assert_reads("waiting", "Waiting for");
    pass(SECONDS(1));
    assert_reads("countdown", "YOU ARE BLUE");
    wire_change((struct conditions){.round_trip_ms = 200, .loss_percent = 40});
    pass(SECONDS(2) - 30);
    wire_change(FAR);
    assert_reads("play", "weak link 200 ms");
    wire.end[0].is_cut = true;
    pass(SECONDS(1));
    assert_reads("quiet", "gone quiet");
    wire.end[0].is_cut = false;
    rollback_pause(&peer->rollback);
    wire_wish(&wire.end[0].remote, WISH_REMATCH);
    pass(SETTLE_TICKS);
    assert_reads("pause", "wants a restart");
    press_button("RESUME");
    rollback_resume(&peer->rollback);
    if (strcmp(game, "flappy") == 0) {
        play_to_the_end();
        assert_reads("end", "wants a rematch");
    } else {
        wire.end[0].tamper = corrupt_their_hash;
        pass(SETTLE_TICKS);
        assert_reads("void", "out of step");
    }
}

TEST(every_screen_of_a_network_match_reads)
{
    static const struct size panels[] = {{800, 480}, {240, 320}, {320, 240}, {720, 1280}};
    for (int i = 0; i < 2 * COUNT_OF(panels) * game_count; i++) {
        struct screen_plan plan = {panels[i / 2 / game_count]};
        plan.abilities = i % 2 == 0 ? (struct abilities){.contacts = 10} : KEYBOARD;
        screen_open(plan, settings_default());
        read_every_screen(games[i / 2 % game_count]->name);
    }
}

static int free_screen(void **unused __attribute__((unused)))
{
    screen_free();
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_has_the_first_players_keys_and_the_mouse_and_a_pad),
        cmocka_unit_test(a_guest_has_the_whole_touchscreen_and_their_own_end_of_an_upright_table),
        cmocka_unit_test(settings_screens_and_devices_do_not_reach_the_match),
        cmocka_unit_test(losing_focus_lets_go_and_stops_nobody),
        cmocka_unit_test(a_suspended_player_pauses_both),
        cmocka_unit_test(the_other_side_can_neither_start_nor_resume_a_match_that_we_cannot_see),
        cmocka_unit_test(the_link_outlives_a_long_visit_to_the_options),
        cmocka_unit_test(their_pause_opens_our_panel_and_no_stray_press_works_it),
        cmocka_unit_test(a_result_waits_until_both_sides_agree_and_what_they_earned_is_not_ours),
        cmocka_unit_test(the_end_panel_asks_for_a_rematch_another_game_or_the_way_out),
        cmocka_unit_test(each_side_is_told_its_own_result),
        cmocka_unit_test(when_they_vanish_it_warns_then_seats_a_bot_and_a_retry_is_local),
        cmocka_unit_test(packets_that_were_lost_in_a_stall_do_not_make_the_link_weak),
        cmocka_unit_test(our_own_score_is_entered),
        cmocka_unit_test(a_desync_ends_the_match_with_no_score),
        cmocka_unit_test(every_screen_of_a_network_match_reads),
    };
    return cmocka_run_group_tests(tests, NULL, free_screen);
}
