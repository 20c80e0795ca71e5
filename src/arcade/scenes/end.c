/* The end panel. A good score is saved at once and can be signed afterwards, so that retrying takes
 * one press and walking away loses nothing. */
#include <string.h>

#include "arcade/arcade.h"

#define BADGE_LINES 4
/* A finger that is still tapping must not leave for the menu by accident. */
#define STRAY_TAP_TICKS MILLISECONDS(1200)

static void keep_for_signing(struct scene_memory *memory, struct score score)
{
    memmove(memory->nameless + 1, memory->nameless, (TABLE_LENGTH - 1) * sizeof score);
    memory->nameless[0] = score;
    memory->nameless_count = int_min(memory->nameless_count + 1, TABLE_LENGTH);
}

static void record_score(struct arcade *arcade)
{
    const struct session *play = &arcade->play;
    struct scene_memory *memory = &arcade->memory;
    bool has_name = memory->initials[0] != '\0';
    struct score score =
        score_of(play->game->name, play->setup.level, has_name ? memory->initials : NO_INITIALS,
                 play->report.points, play->report.ticks);
    memory->place = 0;
    if (play->setup.people == 0 || score.points <= 0 ||
        scores_place_for(&arcade->scores, &score) == 0) {
        return;
    }
    struct failure failure;
    enum store_result result = scores_add(&arcade->scores, arcade->folder, &score, &failure);
    arcade_note_scores(arcade, result, &failure);
    memory->earned = score;
    memory->place = scores_place_of(&arcade->scores, &score);
    if (!has_name) {
        keep_for_signing(memory, score);
    }
    if (memory->place == 1) {
        arcade_cue(arcade, "arcade.record");
    }
}

static void enter(struct arcade *arcade)
{
    if (arcade->came_from == &play_scene) {
        record_score(arcade);
        arcade_ignore_presses(arcade);
    }
}

static void tick(struct arcade *arcade, microseconds now)
{
    (void)now;
    session_step(&arcade->play, (struct game_input){0}, &arcade->cues);
}

static void sign(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade_go(arcade, &initials_scene);
}

static void show_scores(struct arcade *arcade, int unused)
{
    (void)unused;
    scores_open(arcade, arcade->play.game, arcade->play.setup.level);
}

static struct label standing_label(const struct arcade *arcade)
{
    const struct session *play = &arcade->play;
    struct score_table table = scores_table(&arcade->scores, play->game->name, play->setup.level);
    int place = arcade->memory.place;
    struct label label = label_of(place == 1 ? "A NEW BEST!" : "");
    if (place != 1 && table.count > 0) {
        label_add(&label, "BEST ");
        label_add(&label, play->game->points_name);
        label_add(&label, " ");
        label_add_number(&label, table.entry->points, 1);
    }
    if (place > 1) {
        label_add(&label, "   YOU ARE NO. ");
        label_add_number(&label, place, 1);
    }
    return label;
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    const struct game_report *report = &arcade->play.report;
    int width = viewport_text_width(&layout->view, report->headline.text, TEXT_LARGE);
    int letters = FIX(width) / layout->view.letter.x + 1;
    bool fits = letters + 4 <= layout->screen.w;
    layout_stack(layout, fits ? int_max(PANEL_LETTERS, letters) : PANEL_LETTERS, true);
    layout_title(layout, report->headline.text, COLOUR_GOLD);
    if (report->badge != NULL) {
        struct widget *badge =
            layout_add(layout, WIDGET_SPRITE, layout_row(layout, BADGE_LINES + 1));
        badge->sprite = report->badge;
        badge->tint = report->badge_tint;
    }
    layout_line(layout, report->detail.text, COLOUR_WHITE);
    bool ranked = arcade->memory.place > 0;
    layout_line(layout, standing_label(arcade).text, ranked ? COLOUR_LIME : COLOUR_SILVER);
    layout_row(layout, 1);

    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 3), "RETRY", play_again, 0)->tint = &ramp_green;
    if (ranked || arcade->memory.nameless_count > 0) {
        layout_button(layout, row_part(row, 1, 1, 3), "ADD NAME", sign, 0)->tint = &ramp_purple;
    } else {
        layout_button(layout, row_part(row, 1, 1, 3), "SCORES", show_scores, 0);
    }
    bool too_soon = arcade->device == DEVICE_TOUCH && arcade->scene_ticks < STRAY_TAP_TICKS;
    layout_button(layout, row_part(row, 2, 1, 3), "MENU", too_soon ? NULL : menu_open, 0);
    layout_centre(layout);
}

static void draw(const struct arcade *arcade, struct surface *surface)
{
    play_draw_dimmed(arcade, surface);
    menu_draw_hints(arcade, "menu", surface);
}

static const char *music(const struct arcade *arcade)
{
    return arcade->play.report.music;
}

const struct scene end_scene = {
    .enter = enter,
    .back = menu_open,
    .tick = tick,
    .staging = play_staging,
    .lay_out = lay_out,
    .draw = draw,
    .music = music,
};
