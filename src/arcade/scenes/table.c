/* The table of high scores. */
#include <string.h>

#include "arcade/arcade.h"
#include "games/games.h"

void scores_open(struct arcade *arcade, const struct game *game, enum level level)
{
    for (int i = 0; i < game_count; i++) {
        arcade->memory.shown_game = games[i] == game ? i : arcade->memory.shown_game;
    }
    arcade->memory.shown_level = level;
    arcade_go(arcade, &scores_scene);
}

static bool follows_game(const struct arcade *arcade)
{
    return arcade->scene == &scores_scene && arcade->came_from != &menu_scene;
}

static struct label row_label(int place, const struct score *score, bool marked)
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
             score != NULL ? score->date : "", marked ? '<' : ' ');
    return row;
}

void scores_lay_out_table(const struct arcade *arcade, struct layout *layout)
{
    static const enum colour podium[] = {COLOUR_GOLD, COLOUR_MIST, COLOUR_PEACH};
    const struct game *game = games[arcade->memory.shown_game];
    enum level level = arcade->memory.shown_level;
    struct score_table table = scores_table(&arcade->scores, game->name, level);
    const struct score *earned = &arcade->memory.earned;
    bool is_earned =
        follows_game(arcade) && level == earned->level && strcmp(game->name, earned->game) == 0;
    int own = is_earned ? scores_place_of(&arcade->scores, earned) : 0;

    int title_width = viewport_text_width(&layout->view, game->title, TEXT_LARGE);
    layout_stack(layout, int_max(PANEL_LETTERS, FIX(title_width) / layout->view.letter.x + 1),
                 true);
    layout_title(layout, game->title, COLOUR_GOLD);
    struct label heading;
    snprintf(heading.text, sizeof heading.text, " %-7.7s %8.8s %5s %-11s",
             menu_level_label(level).text, game->points_name,
             table.count > 0 && table.entry->ticks > 0 ? "TIME" : "", "DATE");
    layout_line(layout, heading.text, COLOUR_AZURE);
    for (int i = 0; i < TABLE_LENGTH; i++) {
        const struct score *score = i < table.count ? &table.entry[i] : NULL;
        enum colour colour = i < COUNT_OF(podium) ? podium[i] : COLOUR_SILVER;
        colour = score == NULL ? COLOUR_SLATE : colour;
        if (table.count == 0 && i == 0) {
            layout_line(layout, "  1. ...    THIS COULD BE YOU      ", COLOUR_GOLD);
            continue;
        }
        layout_line(layout, row_label(i + 1, score, i + 1 == own).text,
                    i + 1 == own ? COLOUR_LIME : colour);
    }
}

static void change_level(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade->memory.shown_level = (arcade->memory.shown_level + 1) % LEVEL_COUNT;
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    scores_lay_out_table(arcade, layout);
    struct rect row = layout_button_row(layout);
    int parts = follows_game(arcade) ? 3 : 2;
    if (follows_game(arcade)) {
        layout_button(layout, row_part(row, 0, 1, parts), "RETRY", play_again, 0)->tint =
            &ramp_green;
    }
    layout_button(layout, row_part(row, parts - 2, 1, parts), "LEVEL", change_level, 0);
    layout_button(layout, row_part(row, parts - 1, 1, parts), "MENU", menu_open, 0)->preferred =
        !follows_game(arcade);
    layout_centre(layout);
}

static void draw(const struct arcade *arcade, struct surface *surface)
{
    menu_draw_backdrop(arcade, surface);
    menu_draw_hints(arcade, "menu", surface);
}

const struct scene scores_scene = {
    .name = "scores",
    .admits_owner = true,
    .back = menu_open,
    .lay_out = lay_out,
    .draw = draw,
    .music = menu_music,
};
