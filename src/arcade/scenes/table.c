#include "arcade/scenes/table.h"

#include <string.h>

#include "arcade/scenes/dressing.h"
#include "arcade/scenes/end.h"

enum {
    ID_RETRY = 1,
    ID_LEVEL,
    ID_MORE,
    ID_MENU,
    ID_ESCAPE, /* no button */
};

struct table_browser {
    struct scene scene;
    const struct scoreboard *board;
    struct play *play;
    struct table_key opened, shown;
};

struct label table_row_label(int place, const struct score *score, bool marked)
{
    struct label row;
    struct label points = {{0}};
    struct label time = {{0}};
    if (score != NULL) {
        label_add_number(&points, score->points, 1);
        if (score->ticks > 0) {
            label_add_time(&time, score->ticks);
        }
    }
    snprintf(row.text, sizeof row.text, "%c%2d. %-3.3s %8.8s %5.5s %-10.10s%c", marked ? '>' : ' ',
             place % 100, score != NULL ? score->initials : "...", points.text, time.text,
             score != NULL ? score->date.text : "", marked ? '<' : ' ');
    return row;
}

/* NULL for a variant that this version lacks or does not rank. */
static const char *points_name_of(const struct table_key *key)
{
    const struct variant *variant = table_key_variant(key);
    return variant != NULL ? variant->points_name : NULL;
}

struct label table_words_of(const char *names)
{
    struct label words = {{0}};
    for (const char *at = names; *at != '\0'; at++) {
        label_add(&words, *at == '=' ? ":" : (char[]){*at, '\0'});
        label_add(&words, *at == '=' || (*at == ',' && at[1] != ' ') ? " " : "");
    }
    words.text[PANEL_LETTERS] = '\0';
    return label_of_name(words.text);
}

static void add_trait(struct label *label, const char *trait)
{
    label_add(label, label->text[0] != '\0' ? "  " : "");
    label_add(label, table_words_of(trait).text);
}

/* What sets it apart from the game's other tables, besides the level. */
static struct label traits_of(const struct game *game, const struct table_key *key)
{
    struct label traits = {{0}};
    if (game_variant_count(game) > 1) {
        add_trait(&traits, key->variant);
    }
    if (key->coop) {
        add_trait(&traits, "co-op");
    }
    if (strcmp(key->options, NO_NAME) != 0) {
        add_trait(&traits, key->options);
    }
    traits.text[PANEL_LETTERS] = '\0';
    return traits;
}

static void lay_out_heading(const struct table_key *key, bool timed, struct layout *layout)
{
    const struct game *game = game_named(key->game);
    const char *points_name = points_name_of(key);
    struct label traits = traits_of(game, key);
    layout_panel(layout, game->title, COLOUR_GOLD);
    if (traits.text[0] != '\0') {
        layout_line(layout, traits.text, COLOUR_AQUA);
    }
    const char *level = table_key_has_level(key) ? level_names[key->level] : "";
    struct label heading;
    snprintf(heading.text, sizeof heading.text, " %-7.7s %8.8s %5s %-11s",
             label_of_name(level).text, points_name != NULL ? points_name : "", timed ? "TIME" : "",
             "DATE");
    layout_line(layout, heading.text, COLOUR_AZURE);
}

void table_lay_out(const struct scoreboard *board, const struct table_key *key,
                   struct layout *layout)
{
    static const enum colour podium[] = {COLOUR_GOLD, COLOUR_MIST, COLOUR_PEACH};
    struct score_table table = scores_table(&board->scores, key);
    bool is_ranked = points_name_of(key) != NULL;
    lay_out_heading(key, table.count > 0 && table.entry->ticks > 0, layout);
    if (table.count == 0 && !is_ranked) {
        layout_line(layout, "NO SCORES ARE KEPT", COLOUR_GOLD);
        return;
    }
    if (table.count == 0) {
        layout_line(layout, "  1. ...    THIS COULD BE YOU      ", COLOUR_GOLD);
    }
    for (int i = table.count == 0; i < TABLE_LENGTH; i++) {
        const struct score *score = i < table.count ? &table.entry[i] : NULL;
        bool marked = score != NULL && scoreboard_is_latest(board, score);
        enum colour colour = i < COUNT_OF(podium) ? podium[i] : COLOUR_SILVER;
        colour = score == NULL ? COLOUR_SLATE : colour;
        layout_line(layout, table_row_label(i + 1, score, marked).text,
                    marked ? COLOUR_LIME : colour);
    }
}

static int compare_but_for_level(const struct table_key *a, struct table_key b)
{
    b.level = a->level;
    return table_key_compare(a, &b);
}

/* Going round the game's tables in order, whether `a` comes sooner after `from` than `b` does. */
static bool comes_sooner(const struct table_key *a, const struct table_key *b,
                         const struct table_key *from)
{
    bool a_is_later = compare_but_for_level(a, *from) > 0;
    bool b_is_later = compare_but_for_level(b, *from) > 0;
    return a_is_later != b_is_later ? a_is_later : compare_but_for_level(a, *b) < 0;
}

/* Among the table that was opened and the game's others that have scores. */
static struct table_key next_table(const struct table_browser *browser)
{
    const struct scores *scores = &browser->board->scores;
    const struct table_key *next = &browser->opened;
    for (const struct score *at = scores->entry; at < scores->entry + scores->count; at++) {
        if (strcmp(at->key.game, next->game) == 0 &&
            comes_sooner(&at->key, next, &browser->shown)) {
            next = &at->key;
        }
    }
    return *next;
}

/* The hidden level shows once it has a score. */
static void show_next_level(struct table_browser *browser)
{
    struct table_key *key = &browser->shown;
    if (!table_key_has_level(key)) {
        return;
    }
    key->level = (key->level + 1) % ALL_LEVELS;
    if (key->level == LEVEL_MASTER && scores_table(&browser->board->scores, key).count == 0) {
        key->level = LEVEL_EASY;
    }
}

static bool is_linked(const struct table_browser *browser)
{
    return browser->play != NULL && play_remote(browser->play) != NULL;
}

/* Esc must not hang up on the other player. */
static void press(struct scene *scene, int id)
{
    struct table_browser *browser = (struct table_browser *)scene;
    if ((id == ID_RETRY || id == ID_ESCAPE) && is_linked(browser)) {
        end_return(scene->ui); /* which says who wants a rematch */
    } else if (id == ID_RETRY) {
        play_again(browser->play);
    } else if (id == ID_LEVEL) {
        show_next_level(browser);
    } else if (id == ID_MORE) {
        browser->shown = next_table(browser);
    } else if (browser->play != NULL) {
        play_leave(browser->play);
    } else {
        ui_go_home(scene->ui);
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct table_browser *browser = (const struct table_browser *)scene;
    table_lay_out(browser->board, &browser->shown, layout);
    bool has_more = compare_but_for_level(&browser->shown, next_table(browser)) != 0;
    bool has_level = table_key_has_level(&browser->shown);
    bool shows_level = has_level || has_more; /* so that MORE stays under the finger */
    int parts = 1 + (browser->play != NULL) + shows_level + has_more;
    int part = 0;
    struct rect row = layout_button_row(layout);
    if (browser->play != NULL) {
        const char *text = is_linked(browser) ? "BACK" : "RETRY";
        layout_button(layout, row_part(row, part++, 1, parts), ID_RETRY, text)->tint = &ramp_green;
    }
    if (shows_level) {
        struct widget *level =
            layout_button(layout, row_part(row, part++, 1, parts), ID_LEVEL, "LEVEL");
        level->is_futile = !has_level;
    }
    if (has_more) {
        layout_button(layout, row_part(row, part++, 1, parts), ID_MORE, "MORE");
    }
    const char *way_out = is_linked(browser) ? "LEAVE" : "MENU";
    layout_button(layout, row_part(row, part, 1, parts), ID_MENU, way_out)->preferred =
        browser->play == NULL;
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_backdrop(scene, surface);
    dressing_draw_hints(scene, is_linked((const struct table_browser *)scene) ? "back" : "menu",
                        surface);
}

static const struct scene_type table_scene = {
    .name = "scores",
    .size = sizeof(struct table_browser),
    .takes_long_press = true,
    .back = ID_ESCAPE,
    .start = ID_RETRY,
    .press = press,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void table_open(struct ui *ui, const struct scoreboard *board, struct table_key key,
                struct play *play)
{
    struct table_browser *browser = scene_open(ui, &table_scene);
    browser->board = board;
    browser->play = play;
    browser->opened = key;
    browser->shown = key;
}
