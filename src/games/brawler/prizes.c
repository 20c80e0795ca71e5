/* Draws the choice between survival's waves. The cards are behind the heroes, so each has its name
 * at the top, where a head is least likely to hide it. */
#include "data/brawler/gear.h"
#include "games/brawler/fighter.h"
#include "games/brawler/survival.h"
#include "games/brawler/view.h"

#define PRIZE_HEIGHT FIX(124)
#define FIRST_FREE_LINE 4 /* under the scores and the advice */
#define CARD_WIDTH 90
#define ICON_ROOM 20 /* from its middle */

static const struct {
    const char *name;
    const struct sprite *icon;
} prizes[UPGRADE_COUNT] = {
    [UPGRADE_HEALTH] = {"TOUGHER", &art_brawler_up_health},
    [UPGRADE_POWER] = {"STRONGER", &art_brawler_up_power},
    [UPGRADE_SPEED] = {"FASTER", &art_brawler_up_speed},
    [UPGRADE_REACH] = {"LONG ARMS", &art_brawler_up_reach},
    [UPGRADE_LIFE] = {"NEW LIFE", &art_brawler_up_life},
};

const struct sprite *brawler_prize_icon(enum upgrade upgrade)
{
    return prizes[upgrade].icon;
}

static bool is_in_reach(const struct brawl *brawl, int prize)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (fighter_is_alive(&brawl->fighter[seat]) && !brawl->player[seat].has_chosen &&
            brawler_nearest_prize(brawl, seat) == prize) {
            return true;
        }
    }
    return false;
}

/* In ASCII it takes a whole row. */
static int frame_height(const struct viewport *view)
{
    return viewport_is_fine(view) ? 0 : viewport_lines(view, 1) / 2;
}

struct rect brawler_prize_card(const struct brawl *brawl, int prize, struct point origin,
                               const struct viewport *view)
{
    int line = viewport_lines(view, 1);
    struct vec place = brawler_prize_place(brawl, prize);
    int top = origin.y + pixels_of(place.y) - pixels_of(PRIZE_HEIGHT) - ICON_ROOM;
    return (struct rect){origin.x + pixels_of(place.x) - CARD_WIDTH / 2,
                         int_max(top, viewport_line_y(view, FIRST_FREE_LINE)) - line / 2,
                         CARD_WIDTH, 2 * ICON_ROOM + line + line / 2 + frame_height(view)};
}

static void draw_prize(const struct brawler_scene *scene, int prize)
{
    int line = viewport_lines(&scene->surface->view, 1);
    bool is_lit = is_in_reach(scene->brawl, prize);
    enum colour colour = is_lit ? COLOUR_YELLOW : COLOUR_STEEL;
    enum upgrade upgrade = scene->brawl->prizes[prize];
    int frame = frame_height(&scene->surface->view);
    struct rect card =
        brawler_prize_card(scene->brawl, prize, scene->origin, &scene->surface->view);
    struct point at = {card.x + CARD_WIDTH / 2, card.y + line / 2 + ICON_ROOM};
    surface_fill_rect(scene->surface, card,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_BLACK});
    surface_outline(scene->surface, shape_rect(card),
                    (struct paint){.colour = colour, .glyph = is_lit ? '#' : GLYPH_SLOPE});
    surface_sprite(scene->surface, prizes[upgrade].icon, point_offset(at, 0, line),
                   (struct sprite_style){0});
    surface_text(scene->surface, point_offset(at, 0, line / 2 + frame - ICON_ROOM),
                 prizes[upgrade].name,
                 (struct text_style){.colour = is_lit ? COLOUR_YELLOW : COLOUR_WHITE,
                                     .align = ALIGN_CENTRE});
}

void brawler_draw_prizes(const struct brawler_scene *scene)
{
    for (int prize = 0; prize < PRIZES; prize++) {
        draw_prize(scene, prize);
    }
}
