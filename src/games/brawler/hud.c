/* Draws the top two lines: each player's health, lives and score, and between them the robot
 * last hit and how many are left. The boss's bar has the third line to itself. */
#include "games/brawler/poses.h"
#include "games/brawler/robot.h"
#include "games/brawler/street.h"
#include "games/brawler/view.h"

#define BAR_HEIGHT 9
#define FACE_WIDTH 25
#define SCORE_DIGITS 6
#define LOW_HEALTH 25
#define COMBO_SHOWN_FROM 3

static void write_text(const struct brawler_scene *scene, int x, int line, const char *text,
                       enum colour colour, enum text_align align)
{
    struct point at = {x, viewport_line_y(&scene->surface->view, line)};
    surface_text(scene->surface, at, text,
                 (struct text_style){.colour = colour, .align = align, .outlined = true});
}

static void fill_part(const struct brawler_scene *scene, struct rect box, int part, int whole,
                      struct paint paint)
{
    box.w = (box.w * part + whole - 1) / whole;
    if (box.w > 0) {
        surface_fill(scene->surface, (struct shape){box, .down = ROUND_RIGID}, paint);
    }
}

static void draw_bar(const struct brawler_scene *scene, int x, int width, int line,
                     const struct fighter *fighter, const struct ramp *ramp)
{
    const struct viewport *view = &scene->surface->view;
    int height = scene_thin(scene, BAR_HEIGHT);
    struct rect box = {x, viewport_line_y(view, line) - height / 2, width, height};
    struct shape frame = {box, .down = ROUND_RIGID};
    struct rect inside = rect_inset(box, int_max(2, fix_round(view->grain.x)), height / 4);
    struct rect shine = {inside.x, inside.y, inside.w, 2};
    int full = int_max(1, fighter->full_health);
    surface_fill(scene->surface, frame, (struct paint){.colour = COLOUR_BLACK});
    surface_outline(scene->surface, frame,
                    (struct paint){.colour = COLOUR_SILVER, .glyph = GLYPH_SLOPE});
    fill_part(scene, inside, 1, 1,
              (struct paint){.colour = COLOUR_CHARCOAL, .glyph = '.', .ink = COLOUR_SLATE});
    fill_part(scene, inside, fighter->fading_health, full,
              (struct paint){.colour = COLOUR_WHITE, .glyph = '-'});
    fill_part(
        scene, inside, fighter->health, full,
        (struct paint){.colour = ramp->tone[2], .glyph = fighter->kind == KIND_HERO ? '#' : '='});
    fill_part(scene, shine, fighter->health, full, (struct paint){.colour = ramp->tone[3]});
}

/* On `line` in ASCII, and from the top of that line downwards in pixels. */
static void draw_face(const struct brawler_scene *scene, int x, int line, enum kind kind,
                      const struct ramp *tint)
{
    const struct viewport *view = &scene->surface->view;
    int y = viewport_line_y(view, line) + viewport_lines(view, 1) * 2 / 5;
    surface_sprite(scene->surface, brawler_face_of(kind), (struct point){x + FACE_WIDTH / 2, y},
                   (struct sprite_style){.tint = tint});
}

static void draw_player(const struct brawler_scene *scene, int seat, struct rect panel)
{
    const struct player *player = &scene->brawl->player[seat];
    const struct fighter *hero = &scene->brawl->fighter[seat];
    const struct ramp *ramp = ramp_of_player(seat);
    int left = panel.x + FACE_WIDTH;
    draw_face(scene, panel.x, 0, KIND_HERO, ramp);
    if (player->lives > 0) {
        bool warns = hero->health <= LOW_HEALTH && !scene_blink(scene, SECONDS(1) / 2);
        draw_bar(scene, left, panel.w - FACE_WIDTH, 0, hero, warns ? &ramp_steel : ramp);
    } else {
        bool may_return = scene->brawl->can_continue && scene->brawl->phase != PHASE_LOST;
        write_text(scene, left, 0, may_return ? "1 CONTINUE" : "OUT", ramp->tone[3], ALIGN_LEFT);
    }
    struct label lives = label_of(seat == 0 ? "P1 x" : "P2 x");
    label_add_number(&lives, player->lives, 1);
    write_text(scene, left, 1, lives.text, ramp->tone[3], ALIGN_LEFT);
    write_text(scene, rect_right(panel), 1, label_of_number(player->score, SCORE_DIGITS).text,
               COLOUR_WHITE, ALIGN_RIGHT);

    if (scene->brawl->phase == PHASE_PLAY && player->combo_ticks > 0 &&
        player->combo >= COMBO_SHOWN_FROM) {
        struct label hits = label_of_number(player->combo, 1);
        label_add(&hits, " HITS!");
        write_text(scene, left, 3, hits.text, COLOUR_YELLOW, ALIGN_LEFT);
    }
}

/* The robot that either hero hit last, or NULL. */
static const struct fighter *latest_foe(const struct brawl *brawl)
{
    const struct player *player =
        &brawl->player[brawl->player[1].foe_ticks > brawl->player[0].foe_ticks];
    const struct fighter *foe = &brawl->fighter[player->foe];
    bool is_shown = player->foe_ticks > 0 && foe->state != STATE_ABSENT && foe->kind != KIND_BOSS;
    return is_shown ? foe : NULL;
}

/* Returns where its bar starts. In letters a robot's face looks like one more player's. */
static int introduce_foe(const struct brawler_scene *scene, const struct fighter *foe,
                         struct rect panel)
{
    const struct viewport *view = &scene->surface->view;
    const char *name = TUNING.kind[foe->kind].name;
    int width = viewport_text_width(view, name, TEXT_SMALL) + viewport_letters(view, 1);
    if (viewport_is_fine(view) || 2 * width > panel.w) {
        draw_face(scene, panel.x, 0, foe->kind, NULL);
        return panel.x + FACE_WIDTH;
    }
    write_text(scene, panel.x + FACE_WIDTH, 0, name, COLOUR_GOLD, ALIGN_LEFT);
    return panel.x + FACE_WIDTH + width;
}

static void draw_robots(const struct brawler_scene *scene, struct rect panel)
{
    const struct fighter *foe = latest_foe(scene->brawl);
    if (foe != NULL) {
        int bar = introduce_foe(scene, foe, panel);
        draw_bar(scene, bar, rect_right(panel) - bar, 0, foe, &ramp_gold);
    }
    struct label count = label_of("ROBOTS ");
    label_add_number(&count, scene->brawl->robots_left, 1);
    if (scene->brawl->robots_left > 0) {
        write_text(scene, panel.x + FACE_WIDTH, 1, count.text, COLOUR_SILVER, ALIGN_LEFT);
    }
}

static void draw_boss(const struct brawler_scene *scene, const struct fighter *boss,
                      struct rect strip)
{
    const struct viewport *view = &scene->surface->view;
    const char *name = TUNING.kind[KIND_BOSS].name;
    int left = strip.x + FACE_WIDTH;
    int bar = left + viewport_text_width(view, name, TEXT_SMALL) + viewport_letters(view, 1);
    write_text(scene, left, 2, name, COLOUR_GOLD, ALIGN_LEFT);
    draw_bar(scene, bar, rect_right(strip) - bar, 2, boss,
             brawler_boss_is_furious(boss) ? &ramp_purple : &ramp_gold);
}

/* Three equal panels, whole cells wide, that leave the corner to the pause button. */
static struct rect panel_at(const struct brawler_scene *scene, int place)
{
    const struct viewport *view = &scene->surface->view;
    int letter = viewport_letters(view, 1);
    int room = int_min(scene->visible.w - viewport_finger(view), 2 * STAGE_LONG);
    int width = room / 3 / letter * letter;
    return (struct rect){scene->visible.x + place * width, 0, width - letter, 0};
}

void brawler_draw_hud(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    const struct fighter *boss = brawler_boss(brawl);
    struct rect strip = scene->visible;
    strip.h = viewport_lines(&scene->surface->view, boss != NULL ? 3 : 2);
    surface_fill_rect(scene->surface, strip,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_BLACK});

    struct rect last = panel_at(scene, 2);
    int first = seating_first(brawl->seating);
    draw_player(scene, first, panel_at(scene, 0));
    draw_robots(scene, panel_at(scene, 1));
    if (seating_players(brawl->seating) > 1) {
        draw_player(scene, 1, last);
    } else {
        struct label best = label_of("BEST ");
        label_add_number(&best, int_max(scene->view->best, brawl->player[first].score),
                         SCORE_DIGITS);
        write_text(scene, rect_right(last), 0, brawler_streets[brawl->street].name, COLOUR_STEEL,
                   ALIGN_RIGHT);
        write_text(scene, rect_right(last), 1, best.text, COLOUR_STEEL, ALIGN_RIGHT);
    }
    if (boss != NULL) {
        strip.w = rect_right(last) - strip.x;
        draw_boss(scene, boss, strip);
    }
}
