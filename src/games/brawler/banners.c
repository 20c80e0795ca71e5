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
static int banner_y(const struct brawler_scene *scene)
{
    const struct viewport *view = &scene->surface->view;
    int below_scores = viewport_line_y(view, 3) + fix_round(view->capital.y / 2);
    return int_max(below_scores, scene->origin.y + 65);
}

static void draw_ribbon(const struct brawler_scene *scene, struct rect ribbon, enum colour colour)
{
    surface_fill_rect(scene->surface, ribbon,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_BLACK});
    for (int edge = 0; edge < 2; edge++) {
        struct rect rule = {ribbon.x, ribbon.y + edge * (ribbon.h - 1), ribbon.w, 1};
        surface_fill_rect(scene->surface, rule, (struct paint){.colour = colour, .glyph = '-'});
    }
}

static void draw_banner(const struct brawler_scene *scene, const char *headline, const char *detail,
                        enum colour colour)
{
    const struct viewport *view = &scene->surface->view;
    int line = viewport_lines(view, 1);
    int tall = fix_round(view->capital.y);
    struct point at = {rect_centre(scene->visible).x, banner_y(scene)};
    struct rect ribbon = {scene->visible.x, at.y - tall / 2 - 4, scene->visible.w, tall + line + 8};
    /* On half a screen it would hide the fighters. */
    if (!view->halved) {
        draw_ribbon(scene, ribbon, colour);
    }
    surface_text(scene->surface, at, headline,
                 (struct text_style){.colour = colour, .size = TEXT_LARGE, .align = ALIGN_CENTRE});
    surface_text(scene->surface, point_offset(at, 0, (tall + line) / 2), detail,
                 (struct text_style){
                     .colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .outlined = view->halved});
}

/* Lower than the buttons in the corner, so that it does not point at one. */
static void draw_go(const struct brawler_scene *scene)
{
    struct point at = {int_min(rect_right(scene->visible), STAGE_LONG) - 25, banner_y(scene) + 10};
    if (scene_blink(scene, GO_BLINK_TICKS)) {
        surface_fill_rect(scene->surface, (struct rect){at.x - 70, at.y - 15, 95, 30},
                          (struct paint){.glyph = ' '});
        surface_sprite(scene->surface, &art_brawler_go_arrow, at, (struct sprite_style){0});
        surface_text(
            scene->surface, point_offset(at, -20, 0), "GO",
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
    const struct fighter *boss = brawler_boss(brawl);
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
static void draw_caption(const struct brawler_scene *scene, int seat)
{
    const struct fighter *hero = &scene->brawl->fighter[seat];
    const char *text = advice_for(scene->brawl, hero);
    struct text_style style = {
        .colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .outlined = true, .roams = true};
    if (text == NULL && seating_players(scene->brawl->seating) > 1 && fighter_is_alive(hero)) {
        text = seat == 0 ? "P1" : "P2";
        style.colour = ramp_of_player(seat)->tone[3];
    }
    fix height =
        hero->height + (fighter_is_floored(hero) ? CAPTION_HEIGHT * 2 / 3 : CAPTION_HEIGHT);
    if (text != NULL) {
        surface_text(scene->surface, scene_point(scene, hero->at, height), text, style);
    }
}

static void draw_play_banner(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    const struct street_plan *plan = &brawler_streets[brawl->street];
    if (brawl->street_ticks < TITLE_TICKS) {
        struct label number = label_of("STREET ");
        label_add_number(&number, brawl->street + 1, 1);
        label_add(&number, " OF ");
        label_add_number(&number, STREETS, 1);
        draw_banner(scene, plan->name, number.text, COLOUR_AQUA);
    } else if (!brawl->locked) {
        draw_go(scene);
    } else if (brawler_wave_is_boss(&plan->waves[brawl->wave]) &&
               brawl->wave_ticks < WARNING_TICKS) {
        draw_banner(scene, "WARNING", "THE BARON IS COMING DOWN",
                    scene_blink(scene, GO_BLINK_TICKS) ? COLOUR_RED : COLOUR_YELLOW);
    }
}

static struct label bonus_label(const struct brawl *brawl)
{
    struct label text = label_of("BONUS");
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        label_add(&text, seat == seating_first(brawl->seating) ? " " : " AND ");
        label_add_number(&text, brawl->player[seat].bonus, 1);
    }
    return text;
}

static void draw_countdown(const struct brawler_scene *scene)
{
    int left = TUNING.continue_ticks - 1 - scene->brawl->phase_ticks;
    struct label text = label_of("CONTINUE? ");
    label_add_number(&text, left / TICKS_PER_SECOND, 1);
    draw_banner(scene, text.text, "1 CONTINUE A STREET: PUNCH TO USE IT", COLOUR_GOLD);
}

void brawler_draw_banners(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    if (brawler_is_over(brawl) || !rect_is_empty(scene->surface->covered)) {
        return;
    }
    switch (brawl->phase) {
    case PHASE_PLAY:
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            if (seat_has_person(brawl->seating, seat)) {
                draw_caption(scene, seat);
            }
        }
        draw_play_banner(scene);
        break;
    case PHASE_CLEAR:
        draw_banner(scene, "STREET CLEAR", bonus_label(brawl).text, COLOUR_LIME);
        break;
    case PHASE_CONTINUE:
        draw_countdown(scene);
        break;
    case PHASE_WON:
        if (brawl->phase_ticks >= TUNING.won_ticks - LAST_WORDS_TICKS) {
            draw_banner(scene, "THE END", "THE FOUNDRY IS COLD, THE NOODLES HOT.", COLOUR_GOLD);
        } else if (brawler_boss(brawl) == NULL && !brawler_is_celebrating(brawl)) {
            draw_banner(scene, "VICTORY", bonus_label(brawl).text, COLOUR_GOLD);
        }
        break;
    case PHASE_LOST:
        draw_banner(scene, "SCRAPPED", "THE ROBOTS KEEP THE CITY", COLOUR_RED);
        break;
    }
}
