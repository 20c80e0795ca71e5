/* The opponents in the menu's preview: two to each side of the table, and the fifth upon it. */
#include "data/hockey.h"
#include "games/hockey/awards.h"
#include "games/hockey/opponents.h"
#include "games/hockey/view.h"

#define PORTRAIT_LINES 5

static int levels_shown(const struct hockey *hockey, const struct game_view *view,
                        const struct viewport *window)
{
    int flank = hockey_fit_field(window, view->viewer, true).box.x - window->visible.x;
    bool has_room = flank >= viewport_letters(window, PORTRAIT_LETTERS) &&
                    window->visible.h >= 2 * viewport_lines(window, PORTRAIT_LINES);
    /* The ladder offers no choice. */
    if (!has_room || hockey->lesson > 0 || hockey->variant == HOCKEY_LADDER) {
        return 0;
    }
    bool has_earned_fifth = (view->awards & FOUR_OPPONENTS_BEATEN) == FOUR_OPPONENTS_BEATEN;
    return has_earned_fifth ? ALL_LEVELS : LEVEL_COUNT;
}

/* A portrait with its name, and the room round them. */
static struct rect place_of(enum level level, const struct game_view *view,
                            const struct viewport *window)
{
    struct rect all = window->visible;
    if (level == LEVEL_MASTER) {
        return rect_around(rect_centre(all), viewport_letters(window, PORTRAIT_LETTERS), all.h / 2);
    }
    int flank = hockey_fit_field(window, view->viewer, true).box.x - all.x;
    int width = flank - viewport_lines(window, 1);
    return (struct rect){level < LEVEL_HARD ? all.x : rect_right(all) - width,
                         level % 2 == 0 ? all.y : all.y + all.h / 2, width, all.h / 2};
}

/* In percent. In blocks a face needs all the room that it can get. */
static int portrait_growth(struct size portrait, struct rect place, const struct viewport *view)
{
    const int most = 50;
    int across = 100 * (place.w - viewport_letters(view, 2)) / portrait.w;
    int down = 100 * (place.h - viewport_lines(view, 3)) / portrait.h;
    return viewport_is_blocky(view) ? int_clamp(int_min(across, down) - 100, 0, most) : 0;
}

static void draw_opponent(enum level level, bool chosen, bool beaten, struct rect place,
                          struct surface *surface)
{
    const struct opponent *opponent = &hockey_opponents[level];
    int line = viewport_lines(&surface->view, 1);
    struct point at = point_offset(rect_centre(place), 0, -line / 3);
    struct label name = label_of(chosen ? "> " : "");
    label_add(&name, opponent->name);
    label_add(&name, chosen ? " <" : "");
    if (level == LEVEL_MASTER) {
        surface_fill(surface, shape_rounded(place, line),
                     (struct paint){.colour = COLOUR_NIGHT, .glyph = ' '});
    }
    struct size size = opponent->portrait->pixels->size;
    int growth = portrait_growth(size, place, &surface->view);
    int chin = size.h * (100 + growth) / 200;
    int drop = viewport_is_blocky(&surface->view) ? chin + line : 2 * line;
    if (viewport_is_blocky(&surface->view)) {
        /* The last row belongs to the preview's frame. */
        at.y = int_min(at.y, rect_bottom(place) - line * 3 / 2 - drop);
    }
    surface_sprite(surface, opponent->portrait, at,
                   (struct sprite_style){.tint = chosen ? ramp_of_player(1) : &ramp_steel,
                                         .blocky_growth = growth});
    surface_text(surface, point_offset(at, 0, drop), name.text,
                 (struct text_style){.colour = chosen ? COLOUR_YELLOW : COLOUR_STEEL,
                                     .align = ALIGN_CENTRE});
    if (beaten) {
        int beside = viewport_letters(&surface->view, PORTRAIT_LETTERS - 2) / 2;
        beside = int_max(beside, growth > 0 ? size.w * (100 + growth) / 200 : 0);
        surface_sprite(surface, &art_hockey_star, point_offset(at, beside, -line),
                       (struct sprite_style){0});
    }
}

void hockey_draw_roster(const struct hockey *hockey, const struct game_view *view,
                        struct surface *surface)
{
    int shown = levels_shown(hockey, view, &surface->view);
    for (enum level level = 0; (int)level < shown; level++) {
        bool beaten = (view->awards >> level & 1) != 0;
        draw_opponent(level, level == hockey->level, beaten, place_of(level, view, &surface->view),
                      surface);
    }
}

bool hockey_roster_level_at(const struct hockey *hockey, const struct game_view *view,
                            const struct viewport *window, struct point stage, enum level *level)
{
    int shown = levels_shown(hockey, view, window);
    for (enum level each = 0; (int)each < shown; each++) {
        if (rect_contains(place_of(each, view, window), stage)) {
            *level = each;
            return true;
        }
    }
    return false;
}
