/* Draws the words across the middle: a street's name, GO, the boss's warning and the endings. */
#include "data/brawler/items.h"
#include "games/brawler/fighter.h"
#include "games/brawler/rules.h"
#include "games/brawler/street.h"
#include "games/brawler/view.h"

#define TITLE_TICKS MILLISECONDS(2200)
#define WARNING_TICKS SECONDS(2)
#define CAPTION_HEIGHT FIX(94)
#define GO_BLINK_TICKS 36
#define LAST_WORDS_TICKS MILLISECONDS(3500)

/* Above the fighters' heads, and below the scores. */
static int banner_y(const struct sketch *sketch)
{
    const struct viewport *view = &sketch->surface->view;
    int below_scores = viewport_line_y(view, 3) + fix_round(view->capital.y / 2);
    return int_max(below_scores, sketch->origin.y + 65);
}

static void draw_banner(const struct sketch *sketch, const char *headline, const char *detail,
                        enum colour colour)
{
    const struct viewport *view = &sketch->surface->view;
    int line = viewport_lines(view, 1);
    int tall = fix_round(view->capital.y);
    struct point at = {rect_centre(sketch->visible).x, banner_y(sketch)};
    struct rect ribbon = {sketch->visible.x, at.y - tall / 2 - 4, sketch->visible.w,
                          tall + line + 8};
    surface_fill_rect(sketch->surface, ribbon,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_BLACK});
    for (int edge = 0; edge < 2; edge++) {
        struct rect rule = {ribbon.x, ribbon.y + edge * (ribbon.h - 1), ribbon.w, 1};
        surface_fill_rect(sketch->surface, rule, (struct paint){.colour = colour, .glyph = '-'});
    }
    surface_text(sketch->surface, at, headline,
                 (struct text_style){.colour = colour, .size = TEXT_LARGE, .align = ALIGN_CENTRE});
    surface_text(sketch->surface, point_offset(at, 0, (tall + line) / 2), detail,
                 (struct text_style){.colour = COLOUR_WHITE, .align = ALIGN_CENTRE});
}

static void draw_go(const struct sketch *sketch)
{
    int buttons = sketch->view->thumb_strip ? viewport_finger(&sketch->surface->view) : 0;
    struct point at = {int_min(rect_right(sketch->visible) - buttons, STAGE_LONG) - 25,
                       banner_y(sketch) + 10};
    if (sketch_blink(sketch, GO_BLINK_TICKS)) {
        surface_fill_rect(sketch->surface, (struct rect){at.x - 70, at.y - 15, 95, 30},
                          (struct paint){.glyph = ' '});
        surface_sprite(sketch->surface, &art_go_arrow, at, (struct sprite_style){0});
        surface_text(
            sketch->surface, point_offset(at, -20, 0), "GO",
            (struct text_style){.colour = COLOUR_YELLOW, .size = TEXT_LARGE, .align = ALIGN_RIGHT});
    }
}

static bool shock_wave_is_coming(const struct brawl *brawl, const struct fighter *hero)
{
    for (const struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
        if (shot->move == MOVE_SLAM && shot->facing * fighter_way_to(hero, shot->at.x) < 0) {
            return true;
        }
    }
    const struct fighter *boss = street_boss(brawl);
    return boss != NULL && boss->move == MOVE_SLAM &&
           (boss->state == STATE_WINDUP || boss->state == STATE_STRIKE);
}

/* The two things that nobody would guess, at the moment they apply. Otherwise NULL. */
static const char *advice_for(const struct brawl *brawl, const struct fighter *hero)
{
    if (brawl->level > LEVEL_NORMAL) {
        return NULL;
    }
    if (fighter_is_free(hero) && shock_wave_is_coming(brawl, hero)) {
        return "JUMP!";
    }
    return hero->state == STATE_HOLD ? "PUNCH TO THROW" : NULL;
}

/* Over a person's hero: advice, or else whose it is if there are two. */
static void draw_caption(const struct sketch *sketch, int seat)
{
    const struct fighter *hero = &sketch->brawl->fighter[seat];
    const char *text = advice_for(sketch->brawl, hero);
    struct text_style style = {.colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .outlined = true};
    if (text == NULL && sketch->brawl->heroes > 1 && fighter_is_alive(hero)) {
        text = seat == 0 ? "P1" : "P2";
        style.colour = ramp_of_player(seat)->tone[3];
    }
    fix height =
        hero->height + (fighter_is_floored(hero) ? CAPTION_HEIGHT * 2 / 3 : CAPTION_HEIGHT);
    if (text != NULL) {
        surface_text(sketch->surface, sketch_point(sketch, hero->at, height), text, style);
    }
}

static void draw_play_banner(const struct sketch *sketch)
{
    const struct brawl *brawl = sketch->brawl;
    const struct street_plan *plan = &street_plans[brawl->street];
    if (brawl->street_ticks < TITLE_TICKS) {
        struct label number = label_of("STREET ");
        label_add_number(&number, brawl->street + 1, 1);
        label_add(&number, " OF ");
        label_add_number(&number, STREETS, 1);
        draw_banner(sketch, plan->name, number.text, COLOUR_AQUA);
    } else if (!brawl->locked) {
        draw_go(sketch);
    } else if (wave_is_boss(&plan->waves[brawl->wave]) && brawl->wave_ticks < WARNING_TICKS) {
        draw_banner(sketch, "WARNING", "THE BARON IS COMING DOWN",
                    sketch_blink(sketch, GO_BLINK_TICKS) ? COLOUR_RED : COLOUR_YELLOW);
    }
}

static struct label bonus_label(const struct brawl *brawl)
{
    struct label text = label_of("BONUS");
    for (int seat = 0; seat < brawl->heroes; seat++) {
        label_add(&text, seat == 0 ? " " : " AND ");
        label_add_number(&text, brawl->player[seat].bonus, 1);
    }
    return text;
}

static void draw_countdown(const struct sketch *sketch)
{
    int left = TUNING.continue_ticks - 1 - sketch->brawl->phase_ticks;
    struct label text = label_of("CONTINUE? ");
    label_add_number(&text, left / TICKS_PER_SECOND, 1);
    draw_banner(sketch, text.text, "1 CONTINUE A STREET: PUNCH TO USE IT", COLOUR_GOLD);
}

void sketch_banners(const struct sketch *sketch)
{
    const struct brawl *brawl = sketch->brawl;
    if (brawl_is_over(brawl)) {
        return;
    }
    switch (brawl->phase) {
    case PHASE_PLAY:
        for (int seat = 0; seat < brawl->people; seat++) {
            draw_caption(sketch, seat);
        }
        draw_play_banner(sketch);
        break;
    case PHASE_CLEAR:
        draw_banner(sketch, "STREET CLEAR", bonus_label(brawl).text, COLOUR_LIME);
        break;
    case PHASE_CONTINUE:
        draw_countdown(sketch);
        break;
    case PHASE_WON:
        if (brawl->phase_ticks >= TUNING.won_ticks - LAST_WORDS_TICKS) {
            draw_banner(sketch, "THE END", "THE FOUNDRY IS COLD. THE NOODLES ARE HOT.",
                        COLOUR_GOLD);
        } else if (street_boss(brawl) == NULL && !brawl_is_homecoming(brawl)) {
            draw_banner(sketch, "VICTORY", bonus_label(brawl).text, COLOUR_GOLD);
        }
        break;
    case PHASE_LOST:
        draw_banner(sketch, "SCRAPPED", "THE ROBOTS KEEP THE CITY", COLOUR_RED);
        break;
    }
}
