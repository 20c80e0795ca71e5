/* Finds every screen by pressing every widget, and proofreads each on small and large panels
 * and in block characters. With TTYCADE_SCREENS set to a folder, it leaves their pictures there. */
#include <ctype.h>
#include <stdlib.h>

#include "core/rng.h"
#include "core/text.h"
#include "kiosk/kiosk.h"
#include "tests/unit/proofreader.h"
#include "tests/unit/screen_rig.h"

#define PIN "4721"
#define LONGEST_BRIEF "THIRTY-SIX LETTERS OF TROUBLE: WWWWW"
#define MAX_SIGHTS 65536
#define MAX_DEPTH 64
#define SETTLE_TICKS MILLISECONDS(1300) /* until every button of a new screen is live */
#define LONGEST_GAME SECONDS(20 * 60)
#define FRAME_INTERVAL 37
#define BEAT 35 /* ticks between presses, which keeps a bird level */

static const struct size panels[] = {{240, 320}, {320, 240},  {480, 320},
                                     {800, 480}, {720, 1280}, {1920, 1080}};

static const struct screen_plan windows[] = {
    {{120, 35}, OF_BLOCKS, .blocks = BLOCKS_SEXTANTS},
    {{100, 29}, OF_BLOCKS, .blocks = BLOCKS_QUADRANTS},
    {{80, 24}, OF_BLOCKS, .blocks = BLOCKS_HALVES},
    {{64, 20}, OF_BLOCKS, .blocks = BLOCKS_SEXTANTS},
    {{160, 48}, OF_BLOCKS, .blocks = BLOCKS_OCTANTS},
};

static struct kiosk kiosk;
static bool seen[MAX_SIGHTS];
static int faults, screens;
static const char *scenes_found[MAX_DEPTH];

static const char *scene_name(void)
{
    const struct scene *scene = top_scene();
    return scene->name != NULL ? scene->name : "panel";
}

static struct size screen_size(void)
{
    return screen.kind == OF_BLOCKS ? screen.blocks.text.projection.dots : screen.pixels.screen;
}

static void write_pixels(FILE *file)
{
    struct size dots = screen.pixels.projection.dots;
    fprintf(file, "P6 %d %d 255\n", dots.w, dots.h);
    for (int i = 0; i < dots.w * dots.h; i++) {
        uint32_t rgb = palette[screen.pixels.pixels[i]].rgb;
        fprintf(file, "%c%c%c", rgb >> 16, rgb >> 8, rgb);
    }
}

static void write_colour(FILE *file, int layer, uint32_t rgb)
{
    fprintf(file, "\033[%d;2;%u;%u;%um", layer, rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
}

static void write_blocks(FILE *file)
{
    const struct cell *cells = block_canvas_finish(&screen.blocks);
    struct size size = screen_size();
    for (int i = 0; i < size.w * size.h; i++) {
        char glyph[sizeof(uint32_t) + 1] = "";
        text_put(glyph, (uint32_t)cells[i].glyph);
        write_colour(file, 38, palette[cells[i].ink].rgb);
        write_colour(file, 48, palette[cells[i].paper].rgb);
        fprintf(file, "%s%s", glyph, (i + 1) % size.w == 0 ? "\033[m\n" : "");
    }
}

static void save_picture(const char *folder)
{
    char path[PATH_MAX];
    struct size size = screen_size();
    snprintf(path, sizeof path, "%s/%dx%d-%04d-%s.%s", folder, size.w, size.h, screens,
             scene_name(), screen.kind == OF_BLOCKS ? "ans" : "ppm");
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    arcade_draw(&arcade);
    if (screen.kind == OF_BLOCKS) {
        write_blocks(file);
    } else {
        write_pixels(file);
    }
    assert_int_equal(fclose(file), 0);
}

static void check_widgets(const struct layout *layout)
{
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        bool is_lettered = at->kind == WIDGET_BUTTON || at->kind == WIDGET_TEXT;
        int frame = at->kind == WIDGET_BUTTON;
        if (is_lettered && text_length(at->text.text) + frame > at->grid.w) {
            proof_fault(at->text.text, "is too long for its place", "");
        }
    }
}

static void proofread(void)
{
    bool in_blocks = screen.kind == OF_BLOCKS;
    struct surface *surface = in_blocks ? &screen.blocks.dots.surface : &screen.pixels.surface;
    const struct surface_ops *real = surface->ops;
    proof_begin(surface);
    arcade_draw(&arcade);
    surface->ops = real;
    check_widgets(&arcade.ui.layout);
    if (in_blocks && arcade.notices.ticks_left == 0) {
        arcade_draw(&arcade);
        proof_read_back(block_canvas_finish(&screen.blocks), screen_size());
    }
}

static uint32_t mixed(uint32_t hash, int value)
{
    return (uint32_t)rng_hash((int)hash, value);
}

/* Numbers count only by their length, or every volume would be a new screen. */
static uint32_t mixed_with_text(uint32_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = mixed(hash, isdigit((unsigned char)*text) ? '0' : *text);
    }
    return hash;
}

static bool is_first_sight(uint32_t hash)
{
    bool is_first = !seen[hash % MAX_SIGHTS];
    seen[hash % MAX_SIGHTS] = true;
    return is_first;
}

static void report_fault(void)
{
    static char last[FAULT_CAPACITY];
    if (proof.fault[0] != '\0' && strcmp(last, proof.fault) != 0) {
        struct size size = screen_size();
        print_error("%dx%d, %s: %s\n", size.w, size.h, scene_name(), proof.fault);
        memcpy(last, proof.fault, sizeof last);
    }
    faults += proof.fault[0] != '\0';
}

/* Without a notice, and then with one. */
static void check_frame(void)
{
    for (int ticks = 0; ticks <= 1; ticks++) {
        arcade.notices.passing = label_of(LONGEST_BRIEF);
        arcade.notices.ticks_left = ticks;
        proofread();
        report_fault();
    }
    arcade.notices.ticks_left = 0;
}

static void note_screen(void)
{
    const char *folder = getenv("TTYCADE_SCREENS");
    int slot = 0;
    while (scenes_found[slot] != NULL && strcmp(scenes_found[slot], scene_name()) != 0) {
        slot++;
        assert_true(slot < MAX_DEPTH - 1);
    }
    scenes_found[slot] = scene_name();
    screens++;
    if (folder != NULL) {
        save_picture(folder);
    }
}

static bool has_found(const char *name)
{
    int slot = 0;
    while (scenes_found[slot] != NULL && strcmp(scenes_found[slot], name) != 0) {
        slot++;
    }
    return scenes_found[slot] != NULL;
}

/* Whether the screen has a button, or a length of text in some place, that its kind never had. */
static bool shows_something_new(void)
{
    const struct layout *layout = ui_lay_out(&arcade.ui);
    const struct play *play = play_find(&arcade.ui);
    uint32_t kind = mixed_with_text((uint32_t)top_scene()->type->size, scene_name());
    if (play != NULL) {
        kind = mixed_with_text(kind, play_match(play)->game->name);
        kind = mixed_with_text(kind, play_match(play)->variant->name);
        kind = mixed(kind, play_hint_context(play).people);
    }
    bool is_new = is_first_sight(kind);
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        uint32_t place = mixed(mixed(mixed(kind, at->grid.x), at->grid.y), at->lit);
        uint32_t sight = at->id != NO_WIDGET ? mixed_with_text(place, at->text.text)
                                             : mixed(place, text_length(at->text.text));
        is_new = is_first_sight(sight) || is_new;
    }
    return is_new;
}

/* Everyone walks right and presses to a beat, until the game is over. */
static void play_out(void)
{
    bool keys = screen.backend.abilities.contacts == 0;
    send_key(EVENT_KEY_DOWN, 'd');
    for (int tick = 0; tick < LONGEST_GAME && is_playing(); tick++) {
        if (tick % BEAT == 0) {
            press_key(KEYCODE_SPACE);
            press_key(KEYCODE_ENTER);
            arcade.ui.device.kind = keys ? DEVICE_KEYS : DEVICE_TOUCH;
        }
        pass_ticks(1);
        if (tick % FRAME_INTERVAL == 0) {
            check_frame();
        }
    }
    pass_ticks(SETTLE_TICKS);
}

struct bookmark {
    struct arcade arcade;
    struct kiosk kiosk;
};

/* NOLINTNEXTLINE(misc-no-recursion): it goes deeper only for something new. */
static void crawl(void)
{
    check_frame();
    if (arcade.ui.quit || !shows_something_new()) {
        return;
    }
    note_screen();
    struct bookmark *here = malloc(sizeof *here);
    assert_non_null(here);
    here->arcade = arcade;
    here->kiosk = kiosk;
    const struct layout *layout = &here->arcade.ui.layout;
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        if (widget_is_live(at)) {
            top_scene()->type->press(top_scene(), at->id);
            pass_ticks(1);
            crawl();
            arcade = here->arcade;
            kiosk = here->kiosk;
        }
    }
    if (is_playing()) {
        press_key(KEYCODE_ESCAPE);
        crawl();
        arcade = here->arcade;
        play_out();
        crawl();
    }
    free(here);
}

/* From the longest score that a file can hold down to one that is easily beaten. */
static void fill_table(struct table_key key)
{
    int points = INT_MAX;
    for (int place = 1; place <= TABLE_LENGTH; place++, points /= 10) {
        struct score score =
            score_of(key, "WWW", place < TABLE_LENGTH ? points : 1, SECONDS(99 * 60));
        assert_true(scores_insert(&arcade.scoreboard.scores, score));
    }
}

static void fill_tables(void)
{
    for (int game = 0; game < game_count; game++) {
        struct game_setup setup = preferences_setup(&arcade.preferences, game, 1);
        for (setup.variant = 0; setup.variant < game_variant_count(games[game]); setup.variant++) {
            for (setup.level = 0; setup.level < LEVEL_COUNT; setup.level++) {
                fill_table(table_key_of(games[game], &setup, false));
                fill_table(table_key_of(games[game], &setup, true));
            }
        }
    }
}

static void turn_nothing(struct backend *backend, int quarter_turns)
{
    (void)backend, (void)quarter_turns;
}

static void calibrate_nothing(struct backend *backend, struct calibration calibration)
{
    (void)backend, (void)calibration;
}

static bool dim_nothing(struct backend *backend, int percent)
{
    (void)backend, (void)percent;
    return true;
}

static int describe_many(struct backend *backend, struct label *lines, int room)
{
    (void)backend;
    for (int i = 0; i < room; i++) {
        lines[i] = label_of(LONGEST_BRIEF);
    }
    return room;
}

static void open_arcade(struct screen_plan plan, struct abilities abilities,
                        struct settings settings)
{
    screen.backend.rotate = turn_nothing;
    screen.backend.calibrate = calibrate_nothing;
    screen.backend.set_brightness = dim_nothing;
    screen.backend.describe = describe_many;
    plan.abilities = abilities;
    screen_open(plan, settings);
    fill_tables();
    memset(seen, 0, sizeof seen);
}

static void crawl_panels(struct abilities abilities, struct settings settings)
{
    faults = 0;
    for (int i = 0; i < int_max(1, SAMPLE(COUNT_OF(panels))); i++) {
        open_arcade((struct screen_plan){.size = panels[i]}, abilities, settings);
        crawl();
    }
    screen_free();
    assert_true(has_found("menu") && has_found("scores") && has_found("initials"));
    assert_int_equal(faults, 0);
}

TEST(every_screen_reads_on_a_touchscreen)
{
    crawl_panels(TOUCHSCREEN, settings_default());
}

TEST(every_screen_reads_at_a_cocktail_table)
{
    struct settings settings = settings_default();
    settings.cocktail = true;
    settings.players = MAX_PLAYERS;
    crawl_panels(TOUCHSCREEN, settings);
}

TEST(every_screen_reads_with_keys_and_pads)
{
    crawl_panels((struct abilities){.keyboard = true, .key_releases = true, .pads = 2},
                 settings_default());
}

TEST(every_screen_reads_in_block_characters)
{
    faults = 0;
    for (int i = 0; i < int_max(1, SAMPLE(COUNT_OF(windows))); i++) {
        open_arcade(windows[i], (struct abilities){.keyboard = true, .mouse = true},
                    settings_default());
        crawl();
    }
    screen_free();
    assert_int_equal(faults, 0);
}

TEST(games_read_from_start_to_end)
{
    struct settings settings = settings_default();
    settings.players = 0;
    faults = 0;
    for (int i = 0; i < int_max(1, SAMPLE(COUNT_OF(panels))) * game_count; i++) {
        open_arcade((struct screen_plan){.size = panels[i / game_count]}, TOUCHSCREEN, settings);
        start_game(i % game_count);
        play_out();
        check_frame();
    }
    screen_free();
    assert_int_equal(faults, 0);
}

static void open_kiosk(struct size panel)
{
    struct settings settings = settings_default();
    assert_true(setting_parse(SETTING(pin), &settings, PIN));
    memset(settings.message, 'W', LONGEST_MESSAGE);
    open_arcade((struct screen_plan){.size = panel}, TOUCHSCREEN, settings);
    arcade.preferences.for_visitors = true;
    kiosk_supervise(&kiosk, &arcade, NULL);
    notices_begin(&arcade.notices, TROUBLE_SOUND, LONGEST_BRIEF, &(struct failure){LONGEST_BRIEF});
}

static void crawl_as_the_owner(void)
{
    send_key(EVENT_KEY_DOWN, KEYCODE_ESCAPE);
    pass_ticks(SECONDS(3));
    send_key(EVENT_KEY_UP, KEYCODE_ESCAPE);
    for (const char *digit = PIN; *digit != '\0'; digit++) {
        press_key(*digit);
    }
    arcade.ui.device.kind = DEVICE_TOUCH;
    crawl();
}

/* Through the countdown, and every demonstration and table of attract mode. */
static void walk_away_from(int game)
{
    ui_go_home(&arcade.ui);
    press_key(KEYCODE_TAB);
    start_game(game);
    for (int second = 0; second < 80; second++) {
        pass_ticks(SECONDS(1));
        check_frame();
        if (second % 30 == 5 || second == 67) {
            note_screen();
        }
    }
}

TEST(every_screen_of_a_kiosk_reads)
{
    faults = 0;
    for (int i = 0; i < int_max(1, SAMPLE(COUNT_OF(panels))); i++) {
        open_kiosk(panels[i]);
        crawl_as_the_owner();
        for (int game = 0; game < game_count; game++) {
            open_kiosk(panels[i]);
            arcade.preferences.lasting.game = game;
            walk_away_from(game);
        }
    }
    screen_free();
    assert_true(has_found("pin") && has_found("owner") && has_found("attract"));
    assert_int_equal(faults, 0);
}

/* With a word at (100, 100), and then this. */
static const char *fault_after(struct point second_word, struct rect panel)
{
    screen_change((struct screen_plan){.size = {800, 480}});
    struct surface *surface = &screen.pixels.surface;
    proof_begin(surface);
    surface_text(surface, (struct point){100, 100}, "SCORE", (struct text_style){0});
    surface_fill_rect(surface, panel, (struct paint){.colour = COLOUR_NIGHT});
    surface_text(surface, second_word, "BEST", (struct text_style){0});
    screen_free();
    return proof.fault;
}

TEST(the_proofreader_finds_each_kind_of_fault)
{
    const struct rect none = {0};
    const struct point clear = {130, 100};
    assert_string_equal(fault_after(clear, none), "");
    assert_string_equal(fault_after((struct point){100, 110}, none), "");
    assert_string_equal(fault_after((struct point){124, 100}, none),
                        "'BEST' is written over SCORE");
    assert_string_equal(fault_after((struct point){380, 100}, none), "'BEST' is cut off ");
    assert_string_equal(fault_after((struct point){0, 238}, none), "'BEST' is cut off ");
    assert_string_equal(fault_after(clear, (struct rect){0, 101, 400, 50}),
                        "'SCORE' is partly painted over ");
    assert_string_equal(fault_after((struct point){100, 100}, (struct rect){0, 90, 400, 50}), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_proofreader_finds_each_kind_of_fault),
        cmocka_unit_test(every_screen_reads_on_a_touchscreen),
        cmocka_unit_test(every_screen_reads_at_a_cocktail_table),
        cmocka_unit_test(every_screen_reads_with_keys_and_pads),
        cmocka_unit_test(every_screen_reads_in_block_characters),
        cmocka_unit_test(games_read_from_start_to_end),
        cmocka_unit_test(every_screen_of_a_kiosk_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
