#include "arcade/scenes/trophies.h"

#include "arcade/scenes/dressing.h"
#include "data/arcade.h"

#define ICON_LETTERS 4
#define TITLE_LETTERS 15
#define WIDE_PANEL (ICON_LETTERS + TITLE_LETTERS + PANEL_LETTERS)
#define FRAME_LETTERS 4
#define BADGE_LINES 5
#define BADGE_LETTERS 7
#define LINES_ROUND_LIST 4 /* the frame, the heading and the hints */
#define FEWEST_UNDER_BADGES 8
#define MOST_ON_A_PAGE 12

enum {
    ID_BACK = 1,
    ID_MORE,
};

struct shelf {
    struct scene scene;
    const struct progress *progress;
    const struct game *game;
    int page; /* it counts on, and goes round however many pages the screen makes */
};

struct label trophies_count(const struct progress *progress, const struct game *game)
{
    struct label count = label_of_number(__builtin_popcount(progress_of(progress, game)), 1);
    label_add(&count, "/");
    label_add_number(&count, game_award_count(game), 1);
    return count;
}

static void press(struct scene *scene, int id)
{
    if (id == ID_MORE) {
        ((struct shelf *)scene)->page++;
    } else {
        scene_close(scene);
    }
}

static bool is_held(const struct shelf *shelf, int award)
{
    return progress_find(shelf->progress, shelf->game, award) != NULL;
}

static bool is_hidden(const struct shelf *shelf, int award)
{
    return shelf->game->awards[award].is_secret && !is_held(shelf, award) &&
           progress_levels(shelf->progress, shelf->game) < ALL_LEVELS;
}

/* Medals and opponents in a row: only the shape of one that is not yet won. */
static void lay_out_badges(const struct shelf *shelf, struct layout *layout)
{
    int shown[MAX_AWARDS];
    int count = 0;
    int lines = 1;
    for (int i = 0; i < game_award_count(shelf->game); i++) {
        const struct sprite *sprite = shelf->game->awards[i].sprite;
        if (sprite != NULL && !is_hidden(shelf, i)) {
            shown[count++] = i;
            lines = int_max(lines, layout_sprite_lines(layout, sprite, BADGE_LINES));
        }
    }
    count = int_min(count, layout->stack.w / BADGE_LETTERS);
    struct rect row = layout_row(layout, lines);
    for (int i = 0; i < count; i++) {
        struct widget *badge = layout_add(layout, WIDGET_SPRITE, row_part(row, i, 1, count));
        badge->sprite = shelf->game->awards[shown[i]].sprite;
        badge->tint = shelf->game->awards[shown[i]].tint;
        badge->colour = is_held(shelf, shown[i]) ? COLOUR_NONE : COLOUR_SLATE;
    }
}

/* A cup one line high cannot be made out in blocks. */
static void lay_out_icon(bool held, struct rect grid, struct layout *layout)
{
    if (viewport_is_blocky(&layout->view)) {
        layout_text(layout, grid, held ? "[*]" : "[ ]", held ? COLOUR_GOLD : COLOUR_STEEL);
        return;
    }
    struct widget *icon = layout_add(layout, WIDGET_SPRITE, grid);
    icon->sprite = held ? &art_trophy_held : &art_trophy_empty;
    icon->tint = held ? &ramp_gold : &ramp_steel;
}

static void lay_out_award(const struct shelf *shelf, int index, struct layout *layout)
{
    static const struct award secret = {.title = "???",
                                        .how = "A secret. Win the ones above to see."};
    const struct award *award = is_hidden(shelf, index) ? &secret : &shelf->game->awards[index];
    bool held = is_held(shelf, index);
    struct rect row = layout_row(layout, 1);
    struct rect title = {ICON_LETTERS, row.y, TITLE_LETTERS, 1};
    struct rect how = {rect_right(title), row.y, PANEL_LETTERS, 1};
    how = row.w == WIDE_PANEL ? how : layout_row(layout, 1);

    lay_out_icon(held, (struct rect){0, row.y, ICON_LETTERS - 1, 1}, layout);
    layout_text(layout, title, award->title, held ? COLOUR_GOLD : COLOUR_WHITE)->flush_left = true;
    layout_text(layout, how, award->how, held ? COLOUR_LIME : COLOUR_SILVER)->flush_left = true;
}

/* Returns how many pages there are. */
static int lay_out_page(const struct shelf *shelf, int lines, struct layout *layout)
{
    int count = game_award_count(shelf->game);
    int most = int_clamp(layout->stack.w == WIDE_PANEL ? lines : lines / 2, 1, MOST_ON_A_PAGE);
    int pages = int_max(1, (count + most - 1) / most);
    int each = (count + pages - 1) / pages;
    int first = shelf->page % pages * each;
    for (int i = first; i < first + each; i++) {
        if (i < count) {
            lay_out_award(shelf, i, layout);
        } else {
            layout_row(layout, layout->stack.w == WIDE_PANEL ? 1 : 2);
        }
    }
    return pages;
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct shelf *shelf = (const struct shelf *)scene;
    bool wide = layout->screen.w >= WIDE_PANEL + FRAME_LETTERS;
    int lines = layout->screen.h - LINES_ROUND_LIST - layout->button_lines;
    struct label heading = label_of(shelf->game->title);
    label_add(&heading, " TROPHIES: ");
    label_add(&heading, trophies_count(shelf->progress, shelf->game).text);

    layout_stack(layout, wide ? WIDE_PANEL : PANEL_LETTERS, true);
    layout_line(layout, heading.text, COLOUR_GOLD);
    if (lines - BADGE_LINES >= FEWEST_UNDER_BADGES) {
        lay_out_badges(shelf, layout);
    }
    int pages = lay_out_page(shelf, lines - (layout->stack.h - 1), layout);
    layout_row(layout, layout->stack.h <= lines);
    struct rect row = layout_button_row(layout);
    if (pages > 1) {
        layout_button(layout, row_part(row, 0, 2, 4), ID_MORE, "MORE");
    }
    layout_button(layout, row_part(row, pages > 1 ? 2 : 1, 2, 4), ID_BACK, "BACK");
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_backdrop(scene, surface);
    dressing_draw_hints(scene, "back", surface);
}

static const struct scene_type trophies_scene = {
    .name = "trophies",
    .size = sizeof(struct shelf),
    .takes_long_press = true,
    .is_side_trip = true,
    .back = ID_BACK,
    .press = press,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void trophies_open(struct ui *ui, const struct progress *progress, const struct game *game)
{
    struct shelf *shelf = scene_open(ui, &trophies_scene);
    shelf->progress = progress;
    shelf->game = game;
}
