/* Draws the top two lines: each player's health, lives and score, and between them the robot
 * last hit and how many are left. The boss's bar has the third line to itself. On a narrow screen
 * the robots move down there, until the boss comes. */
#include "games/brawler/fighter.h"
#include "games/brawler/poses.h"
#include "games/brawler/robot.h"
#include "games/brawler/street.h"
#include "games/brawler/view.h"

#define HUD_LINES 2
#define BAR_HEIGHT 9
#define FACE_WIDTH 25
#define FACE_GROWTH 35
#define SCORE_DIGITS 6
#define LOW_HEALTH 25
#define COMBO_SHOWN_FROM 3
#define PLAYER_LETTERS 12 /* lives and score */

static void write_text(const struct brawler_scene *scene, int x, int line, const char *text,
                       enum colour colour, enum text_align align)
{
    struct point at = {x, viewport_line_y(&scene->surface->view, line)};
    surface_text(scene->surface, at, text,
                 (struct text_style){.colour = colour, .align = align, .outlined = true});
}

static int width_of(const struct brawler_scene *scene, const char *text)
{
    return viewport_text_width(&scene->surface->view, text, TEXT_SMALL);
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
    int height = int_min(BAR_HEIGHT, viewport_lines(view, 1));
    struct rect box = {x, viewport_line_y(view, line) - height / 2, width, height};
    struct shape frame = {box, .down = ROUND_RIGID};
    struct rect inside = rect_inset(box, int_max(2, fix_round(view->grain.x)), height / 4);
    struct rect shine = {inside.x, inside.y, inside.w, 2};
    int full = int_max(1, fighter->full_health);
    surface_fill(scene->surface, frame, (struct paint){.colour = COLOUR_BLACK});
    if (!viewport_is_blocky(view)) {
        surface_outline(scene->surface, frame,
                        (struct paint){.colour = COLOUR_SILVER, .glyph = GLYPH_SLOPE});
    }
    fill_part(scene, inside, 1, 1,
              (struct paint){.colour = COLOUR_CHARCOAL, .glyph = '.', .ink = COLOUR_SLATE});
    fill_part(scene, inside, fighter->fading_health, full,
              (struct paint){.colour = COLOUR_WHITE, .glyph = '-'});
    fill_part(
        scene, inside, fighter->health, full,
        (struct paint){.colour = ramp->tone[2], .glyph = fighter_is_hero(fighter) ? '#' : '='});
    if (!viewport_is_blocky(view)) {
        fill_part(scene, shine, fighter->health, full, (struct paint){.colour = ramp->tone[3]});
    }
}

/* On `line` in ASCII, and from the top of that line downwards in pixels. */
static void draw_face(const struct brawler_scene *scene, int x, int line, enum kind kind,
                      const struct ramp *tint)
{
    const struct viewport *view = &scene->surface->view;
    int y = viewport_line_y(view, line) + viewport_lines(view, 1) * 2 / 5;
    const struct sprite *face = brawler_face_of(kind);
    if (viewport_is_blocky(view)) {
        y = int_max(y, view->visible.y + face->pixels->anchor.y * (100 + FACE_GROWTH) / 100 + 1);
    }
    surface_sprite(scene->surface, face, (struct point){x + FACE_WIDTH / 2, y},
                   (struct sprite_style){.tint = tint, .blocky_growth = FACE_GROWTH});
}

static void draw_player(const struct brawler_scene *scene, int seat, struct rect panel)
{
    const struct player *player = &scene->brawl->player[seat];
    const struct fighter *hero = &scene->brawl->fighter[seat];
    const struct ramp *ramp = ramp_of_player(seat);
    int left = panel.x + FACE_WIDTH;
    draw_face(scene, panel.x, 0, player->hero, ramp);
    if (player->lives > 0) {
        bool warns = hero->health <= LOW_HEALTH && !scene_blink(scene, SECONDS(1) / 2);
        draw_bar(scene, left, panel.w - FACE_WIDTH, 0, hero, warns ? &ramp_steel : ramp);
    } else {
        bool may_return = scene->brawl->can_continue && scene->brawl->phase != PHASE_LOST;
        write_text(scene, left, 0, may_return ? "1 CONTINUE" : "OUT", ramp->tone[3], ALIGN_LEFT);
    }
    struct label lives = label_of(seat == 0 ? "P1 x" : "P2 x");
    struct label score = label_of_number(player->score, SCORE_DIGITS);
    label_add_number(&lives, player->lives, 1);
    if (width_of(scene, lives.text) + width_of(scene, score.text) >= panel.w - FACE_WIDTH) {
        lives = label_of("x");
        label_add_number(&lives, player->lives, 1);
    }
    write_text(scene, left, 1, lives.text, ramp->tone[3], ALIGN_LEFT);
    write_text(scene, rect_right(panel), 1, score.text, COLOUR_WHITE, ALIGN_RIGHT);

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
    bool is_shown = player->foe_ticks > 0 && foe->state != STATE_ABSENT && !fighter_is_boss(foe);
    return is_shown && brawl->phase == PHASE_PLAY ? foe : NULL;
}

/* Returns where its bar starts. In letters or blocks a robot's face is hard to make out. */
static int introduce_foe(const struct brawler_scene *scene, const struct fighter *foe,
                         struct rect panel)
{
    const struct viewport *view = &scene->surface->view;
    const char *name = TUNING.kind[foe->kind].name;
    int width = width_of(scene, name) + viewport_letters(view, 1);
    bool shows_detail = viewport_is_fine(view) && !viewport_is_blocky(view);
    if (shows_detail || 2 * width > panel.w) {
        draw_face(scene, panel.x, 0, foe->kind, NULL);
        return panel.x + FACE_WIDTH;
    }
    write_text(scene, panel.x + FACE_WIDTH, 0, name, COLOUR_GOLD, ALIGN_LEFT);
    return panel.x + FACE_WIDTH + width;
}

static struct label robot_count(const struct brawl *brawl)
{
    if (brawl->variant == BRAWLER_SURVIVAL) {
        struct label wave = label_of("WAVE ");
        label_add_number(&wave, brawl->wave + 1, 1);
        return wave;
    }
    struct label count = label_of("ROBOTS ");
    label_add_number(&count, brawl->robots_left, 1);
    return brawl->robots_left > 0 ? count : label_of("");
}

static void draw_robots(const struct brawler_scene *scene, struct rect panel)
{
    const struct fighter *foe = latest_foe(scene->brawl);
    if (foe != NULL) {
        int bar = introduce_foe(scene, foe, panel);
        draw_bar(scene, bar, rect_right(panel) - bar, 0, foe, &ramp_gold);
    }
    write_text(scene, panel.x + FACE_WIDTH, 1, robot_count(scene->brawl).text, COLOUR_SILVER,
               ALIGN_LEFT);
}

/* The boss; or with none, the count and the robot last hit. */
static void draw_third_line(const struct brawler_scene *scene, int right)
{
    const struct fighter *boss = brawler_boss(scene->brawl);
    const struct fighter *foe = boss != NULL ? boss : latest_foe(scene->brawl);
    struct label name =
        boss != NULL ? label_of(TUNING.kind[boss->kind].name) : robot_count(scene->brawl);
    int left = scene->visible.x + FACE_WIDTH;
    int bar = left + width_of(scene, name.text) + width_of(scene, " ");
    write_text(scene, left, 2, name.text, boss != NULL ? COLOUR_GOLD : COLOUR_SILVER, ALIGN_LEFT);
    if (foe != NULL) {
        bool is_furious = boss != NULL && brawler_boss_is_furious(boss);
        draw_bar(scene, bar, right - bar, 2, foe, is_furious ? &ramp_purple : &ramp_gold);
    }
}

/* What a lone player sees in the second one's place, as far as it fits. */
static void draw_street_and_best(const struct brawler_scene *scene, struct rect panel)
{
    const struct brawl *brawl = scene->brawl;
    int score = brawl->player[seating_first(brawl->seating)].score;
    struct label lines[] = {label_of(brawler_streets[brawl->street].name), label_of("BEST ")};
    if (brawl->variant == BRAWLER_SURVIVAL) {
        int waves = int_max(scene->view->best, brawl->wave);
        label_add_number(&lines[1], waves, 1);
        label_add(&lines[1], waves == 1 ? " WAVE" : " WAVES");
    } else {
        label_add_number(&lines[1], int_max(scene->view->best, score), SCORE_DIGITS);
    }
    for (int line = 0; line < COUNT_OF(lines); line++) {
        if (width_of(scene, lines[line].text) <= panel.w) {
            write_text(scene, rect_right(panel), line, lines[line].text, COLOUR_STEEL, ALIGN_RIGHT);
        }
    }
}

/* Each is whole letters wide, and they leave the corner to the buttons. */
struct hud_panels {
    struct rect first, middle, last;
    bool has_middle;
};

/* Its last letter is the gap before the next. */
static struct rect panel_between(const struct brawler_scene *scene, int from, int to)
{
    const struct viewport *view = &scene->surface->view;
    int left = viewport_letters(view, from);
    return (struct rect){scene->visible.x + left, 0, viewport_letters(view, to - 1) - left, 0};
}

static struct hud_panels place_panels(const struct brawler_scene *scene)
{
    const struct viewport *view = &scene->surface->view;
    int corner = int_max(viewport_finger(view), scene->view->corner_width);
    int letters = FIX(int_min(scene->visible.w - corner, 2 * STAGE_LONG)) / view->letter.x;
    int face_letters = (FIX(FACE_WIDTH) + view->letter.x - 1) / view->letter.x;
    int least = face_letters + PLAYER_LETTERS + 1;
    int third = letters / 3;
    if (third >= least) {
        return (struct hud_panels){panel_between(scene, 0, third),
                                   panel_between(scene, third, 2 * third),
                                   panel_between(scene, 2 * third, 3 * third), .has_middle = true};
    }
    bool is_alone = seating_players(scene->brawl->seating) == 1;
    int split = is_alone ? int_max(least, letters / 2) : letters / 2;
    return (struct hud_panels){.first = panel_between(scene, 0, split),
                               .last = panel_between(scene, split, letters)};
}

void brawler_draw_hud(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    struct hud_panels panels = place_panels(scene);
    bool has_third_line = brawler_boss(brawl) != NULL || !panels.has_middle;
    struct rect strip = scene->visible;
    strip.h = viewport_lines(&scene->surface->view, has_third_line ? BOSS_HUD_LINES : HUD_LINES);
    if (surface_is_covered(scene->surface, rect_inset(strip, 0, 1))) {
        return;
    }
    /* In blocks, outlined text stands on black. */
    enum colour colour = viewport_is_blocky(&scene->surface->view) ? COLOUR_BLACK : COLOUR_NIGHT;
    surface_fill_rect(scene->surface, strip,
                      (struct paint){.colour = colour, .glyph = ' ', .paper = COLOUR_BLACK});

    draw_player(scene, seating_first(brawl->seating), panels.first);
    if (panels.has_middle) {
        draw_robots(scene, panels.middle);
    }
    if (seating_players(brawl->seating) > 1) {
        draw_player(scene, 1, panels.last);
    } else {
        draw_street_and_best(scene, panels.last);
    }
    if (has_third_line) {
        draw_third_line(scene, rect_right(panels.last));
    }
}
