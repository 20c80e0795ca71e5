/* Draws the words across the middle: a street's name, GO, the boss's warning and the endings. */
#include <string.h>

#include "data/brawler/items.h"
#include "games/brawler/fighter.h"
#include "games/brawler/rules.h"
#include "games/brawler/street.h"
#include "games/brawler/threats.h"
#include "games/brawler/view.h"

#define TITLE_TICKS MILLISECONDS(2200)
#define JUMP_NOTICE_TICKS MILLISECONDS(700)
#define NOTICE_LINE 4
#define TALLY_NAME_LETTERS 15
#define TALLY_NUMBER_LETTERS 8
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
        surface_fill_rect(scene->surface, rule,
                          (struct paint){.colour = colour, .glyph = '-', .paper = COLOUR_BLACK});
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

/* Until a boss has missed with a move, each time it comes. */
static const char *advice_against(const struct brawl *brawl, struct threat threat)
{
    static const char *const answers[TELL_COUNT] = {
        [TELL_DODGE] = "STEP UP OR DOWN!", [TELL_JUMP] = "JUMP!", [TELL_BACK] = "BACK AWAY!"};
    bool is_new = threat.move >= MOVE_HOOK && (brawl->dodged & 1U << threat.move) == 0;
    if (is_new && threat.answer == TELL_JUMP && threat.ticks > JUMP_NOTICE_TICKS) {
        return "GET READY TO JUMP";
    }
    return is_new ? answers[threat.answer] : NULL;
}

/* What nobody would guess, at the moment it applies. Otherwise NULL. */
static const char *advice_for(const struct brawl *brawl, const struct fighter *hero)
{
    const struct fighter *boss = brawler_boss(brawl);
    struct threat threat = brawler_threat_at(brawl, hero->at, 0);
    if (!fighter_is_alive(hero) || fighter_is_floored(hero)) {
        return NULL;
    }
    if (threat.answer != TELL_NONE) {
        return advice_against(brawl, threat);
    }
    if (boss != NULL && boss->state == STATE_DAZED && 4 * boss->health > 3 * boss->full_health) {
        return "HIT IT NOW!";
    }
    return hero->state == STATE_HOLD && brawl->level <= LEVEL_NORMAL ? "PUNCH TO THROW" : NULL;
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

/* Small, since the fight goes on under it. */
static void draw_notice(const struct brawler_scene *scene, int line, const char *text,
                        enum colour colour)
{
    const struct viewport *view = &scene->surface->view;
    struct point at = {rect_centre(scene->visible).x, viewport_line_y(view, line)};
    struct text_style style = {.colour = colour, .align = ALIGN_CENTRE};
    struct rect box =
        rect_inset(viewport_text_box(view, at, text, style), -viewport_letters(view, 1), 0);
    surface_fill_rect(scene->surface, box,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_BLACK});
    surface_text(scene->surface, at, text, style);
}

static void draw_title(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    struct label number = label_of("STREET ");
    label_add_number(&number, brawl->street + 1, 1);
    label_add(&number, " OF ");
    label_add_number(&number, STREETS, 1);
    if (brawl->variant == BRAWLER_SURVIVAL) {
        draw_banner(scene, "SURVIVAL", "ONE LIFE. HOW MANY WAVES?", COLOUR_AQUA);
    } else {
        draw_banner(scene, brawler_streets[brawl->street].name, number.text, COLOUR_AQUA);
    }
}

static void draw_play_banner(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    const struct fighter *boss = brawler_boss(brawl);
    const struct kind_rules *first = &TUNING.kind[brawl->plan.robots[0].kind];
    if (brawl->street_ticks < TITLE_TICKS) {
        draw_title(scene);
    } else if (!brawl->locked && brawl->variant == BRAWLER_STORY) {
        draw_go(scene);
    } else if (brawler_wave_is_boss(&brawl->plan) && brawl->arrived == 0) {
        draw_banner(scene, "WARNING", "SOMETHING BIG IS COMING",
                    scene_blink(scene, GO_BLINK_TICKS) ? COLOUR_RED : COLOUR_YELLOW);
    } else if (boss != NULL && boss->safe > 0 && fighter_is_free(boss)) {
        draw_banner(scene, first->name, first->line, COLOUR_GOLD);
    } else if (brawl->plan.introduces && brawl->arrived == 1) {
        draw_notice(scene, NOTICE_LINE, first->name, COLOUR_GOLD);
        draw_notice(scene, NOTICE_LINE + 1, first->line, COLOUR_WHITE);
    }
}

static void pad_to(struct label *label, int length)
{
    while ((int)strlen(label->text) < length) {
        label_add(label, " ");
    }
}

/* The line after the bonuses is the score that they have made. */
static struct label tally_line(const struct brawl *brawl, int line)
{
    static const char *const names[TALLY_LINES + 1] = {"HEALTH", "LIVES", "UNUSED CONTINUE",
                                                       "SCORE"};
    struct label text = label_of(names[line]);
    int end = TALLY_NAME_LETTERS;
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        const struct player *player = &brawl->player[seat];
        struct label number =
            label_of_number(line < TALLY_LINES ? player->bonus[line] : player->score, 1);
        end += TALLY_NUMBER_LETTERS;
        pad_to(&text, end - (int)strlen(number.text));
        label_add(&text, number.text);
    }
    return text;
}

static void draw_tally(const struct brawler_scene *scene, const char *headline, enum colour colour)
{
    const struct viewport *view = &scene->surface->view;
    int line_height = viewport_lines(view, 1);
    int below = banner_y(scene) + fix_round(view->capital.y / 2) + 2 * line_height;
    int first = (below - scene->visible.y) / line_height;
    draw_banner(scene, headline, "BONUS", colour);
    for (int line = 0; line < brawler_tally_lines(scene->brawl); line++) {
        draw_notice(scene, first + line, tally_line(scene->brawl, line).text,
                    line < TALLY_LINES ? COLOUR_WHITE : COLOUR_YELLOW);
    }
}

static void draw_countdown(const struct brawler_scene *scene)
{
    int left = TUNING.continue_ticks - 1 - scene->brawl->phase_ticks;
    struct label text = label_of("CONTINUE? ");
    label_add_number(&text, left / TICKS_PER_SECOND, 1);
    draw_banner(scene, text.text, "PUNCH TO PLAY ON. ONCE EACH STREET.", COLOUR_GOLD);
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
        draw_tally(scene, "STREET CLEAR", COLOUR_LIME);
        break;
    case PHASE_CHOICE:
        draw_notice(scene, NOTICE_LINE - 1, "STAND UNDER A PRIZE AND PUNCH", COLOUR_YELLOW);
        break;
    case PHASE_CONTINUE:
        draw_countdown(scene);
        break;
    case PHASE_WON:
        if (brawl->phase_ticks >= TUNING.won_ticks - LAST_WORDS_TICKS) {
            draw_banner(scene, "THE END", "THE FOUNDRY IS COLD, THE NOODLES HOT.", COLOUR_GOLD);
        } else if (brawler_tally_lines(brawl) > 0) {
            draw_tally(scene, "VICTORY", COLOUR_GOLD);
        }
        break;
    case PHASE_LOST:
        draw_banner(scene, "SCRAPPED", "THE ROBOTS KEEP THE CITY", COLOUR_RED);
        break;
    }
}
