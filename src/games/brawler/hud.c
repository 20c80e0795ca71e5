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

static void write_text(const struct sketch *sketch, int x, int line, const char *text,
                       enum colour colour, enum text_align align)
{
    struct point at = {x, viewport_line_y(&sketch->surface->view, line)};
    surface_text(sketch->surface, at, text,
                 (struct text_style){.colour = colour, .align = align, .outlined = true});
}

static void fill_part(const struct sketch *sketch, struct rect box, int part, int whole,
                      struct paint paint)
{
    box.w = (box.w * part + whole - 1) / whole;
    if (box.w > 0) {
        surface_fill(sketch->surface, (struct shape){box, .down = ROUND_RIGID}, paint);
    }
}

static void draw_bar(const struct sketch *sketch, int x, int width, int line,
                     const struct fighter *fighter, const struct ramp *ramp)
{
    const struct viewport *view = &sketch->surface->view;
    int height = sketch_thin(sketch, BAR_HEIGHT);
    struct rect box = {x, viewport_line_y(view, line) - height / 2, width, height};
    struct shape frame = {box, .down = ROUND_RIGID};
    struct rect inside = rect_inset(box, int_max(2, fix_round(view->grain.x)), height / 4);
    struct rect shine = {inside.x, inside.y, inside.w, 2};
    int full = int_max(1, fighter->full_health);
    surface_fill(sketch->surface, frame, (struct paint){.colour = COLOUR_BLACK});
    surface_outline(sketch->surface, frame,
                    (struct paint){.colour = COLOUR_SILVER, .glyph = GLYPH_SLOPE});
    fill_part(sketch, inside, 1, 1,
              (struct paint){.colour = COLOUR_CHARCOAL, .glyph = '.', .ink = COLOUR_SLATE});
    fill_part(sketch, inside, fighter->fading_health, full,
              (struct paint){.colour = COLOUR_WHITE, .glyph = '-'});
    fill_part(
        sketch, inside, fighter->health, full,
        (struct paint){.colour = ramp->tone[2], .glyph = fighter->kind == KIND_HERO ? '#' : '='});
    fill_part(sketch, shine, fighter->health, full, (struct paint){.colour = ramp->tone[3]});
}

/* On `line` in ASCII, and from the top of that line downwards in pixels. */
static void draw_face(const struct sketch *sketch, int x, int line, enum kind kind,
                      const struct ramp *tint)
{
    const struct viewport *view = &sketch->surface->view;
    int y = viewport_line_y(view, line) + viewport_lines(view, 1) * 2 / 5;
    surface_sprite(sketch->surface, face_of(kind), (struct point){x + FACE_WIDTH / 2, y},
                   (struct sprite_style){.tint = tint});
}

static void draw_player(const struct sketch *sketch, int seat, struct rect panel)
{
    const struct player *player = &sketch->brawl->player[seat];
    const struct fighter *hero = &sketch->brawl->fighter[seat];
    const struct ramp *ramp = ramp_of_player(seat);
    int left = panel.x + FACE_WIDTH;
    draw_face(sketch, panel.x, 0, KIND_HERO, ramp);
    if (player->lives > 0) {
        bool warns = hero->health <= LOW_HEALTH && !sketch_blink(sketch, SECONDS(1) / 2);
        draw_bar(sketch, left, panel.w - FACE_WIDTH, 0, hero, warns ? &ramp_steel : ramp);
    } else {
        bool may_return = sketch->brawl->can_continue && sketch->brawl->phase != PHASE_LOST;
        write_text(sketch, left, 0, may_return ? "1 CONTINUE" : "OUT", ramp->tone[3], ALIGN_LEFT);
    }
    struct label lives = label_of(seat == 0 ? "P1 x" : "P2 x");
    label_add_number(&lives, player->lives, 1);
    write_text(sketch, left, 1, lives.text, ramp->tone[3], ALIGN_LEFT);
    write_text(sketch, rect_right(panel), 1, label_of_number(player->score, SCORE_DIGITS).text,
               COLOUR_WHITE, ALIGN_RIGHT);

    if (sketch->brawl->phase == PHASE_PLAY && player->combo_ticks > 0 &&
        player->combo >= COMBO_SHOWN_FROM) {
        struct label hits = label_of_number(player->combo, 1);
        label_add(&hits, " HITS!");
        write_text(sketch, left, 3, hits.text, COLOUR_YELLOW, ALIGN_LEFT);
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
static int introduce_foe(const struct sketch *sketch, const struct fighter *foe, struct rect panel)
{
    const struct viewport *view = &sketch->surface->view;
    const char *name = TUNING.kind[foe->kind].name;
    int width = viewport_text_width(view, name, TEXT_SMALL) + viewport_letters(view, 1);
    if (viewport_is_fine(view) || 2 * width > panel.w) {
        draw_face(sketch, panel.x, 0, foe->kind, NULL);
        return panel.x + FACE_WIDTH;
    }
    write_text(sketch, panel.x + FACE_WIDTH, 0, name, COLOUR_GOLD, ALIGN_LEFT);
    return panel.x + FACE_WIDTH + width;
}

static void draw_robots(const struct sketch *sketch, struct rect panel)
{
    const struct fighter *foe = latest_foe(sketch->brawl);
    if (foe != NULL) {
        int bar = introduce_foe(sketch, foe, panel);
        draw_bar(sketch, bar, rect_right(panel) - bar, 0, foe, &ramp_gold);
    }
    struct label count = label_of("ROBOTS ");
    label_add_number(&count, sketch->brawl->robots_left, 1);
    if (sketch->brawl->robots_left > 0) {
        write_text(sketch, panel.x + FACE_WIDTH, 1, count.text, COLOUR_SILVER, ALIGN_LEFT);
    }
}

static void draw_boss(const struct sketch *sketch, const struct fighter *boss, struct rect strip)
{
    const struct viewport *view = &sketch->surface->view;
    const char *name = TUNING.kind[KIND_BOSS].name;
    int left = strip.x + FACE_WIDTH;
    int bar = left + viewport_text_width(view, name, TEXT_SMALL) + viewport_letters(view, 1);
    write_text(sketch, left, 2, name, COLOUR_GOLD, ALIGN_LEFT);
    draw_bar(sketch, bar, rect_right(strip) - bar, 2, boss,
             boss_is_furious(boss) ? &ramp_purple : &ramp_gold);
}

/* Three equal panels, whole cells wide, that leave the corner to the pause button. */
static struct rect panel_at(const struct sketch *sketch, int place)
{
    const struct viewport *view = &sketch->surface->view;
    int letter = viewport_letters(view, 1);
    int room = int_min(sketch->visible.w - viewport_finger(view), 2 * STAGE_LONG);
    int width = room / 3 / letter * letter;
    return (struct rect){sketch->visible.x + place * width, 0, width - letter, 0};
}

void sketch_hud(const struct sketch *sketch)
{
    const struct brawl *brawl = sketch->brawl;
    const struct fighter *boss = street_boss(brawl);
    struct rect strip = sketch->visible;
    strip.h = viewport_lines(&sketch->surface->view, boss != NULL ? 3 : 2);
    surface_fill_rect(sketch->surface, strip,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_BLACK});

    struct rect last = panel_at(sketch, 2);
    draw_player(sketch, 0, panel_at(sketch, 0));
    draw_robots(sketch, panel_at(sketch, 1));
    if (brawl->heroes > 1) {
        draw_player(sketch, 1, last);
    } else {
        struct label best = label_of("BEST ");
        label_add_number(&best, int_max(sketch->view->best, brawl->player[0].score), SCORE_DIGITS);
        write_text(sketch, rect_right(last), 0, street_plans[brawl->street].name, COLOUR_STEEL,
                   ALIGN_RIGHT);
        write_text(sketch, rect_right(last), 1, best.text, COLOUR_STEEL, ALIGN_RIGHT);
    }
    if (boss != NULL) {
        strip.w = rect_right(last) - strip.x;
        draw_boss(sketch, boss, strip);
    }
}
