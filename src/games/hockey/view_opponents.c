/* An opponent's face, what it says, and the card that introduces it. */
#include "core/text.h"
#include "games/hockey/bot.h"
#include "games/hockey/opponents.h"
#include "games/hockey/view.h"

#define INTRODUCTION_TICKS SECONDS(2)
/* A mood outlasts the stoppage that caused it. */
#define MOOD_TICKS SECONDS(1)
/* It lets its weakness slip when it is this many goals ahead. */
#define CARELESS_LEAD 2
#define FACE_PIXELS ((struct size){30, 26})
#define FACE_CELLS ((struct size){5, 3})
#define LARGE_FACE_CELLS ((struct size){9, 4})
#define SPEECH_LETTERS 16
#define CARD_LETTERS 30
#define CARD_LINES 12

static const struct opponent *opponent_in(const struct hockey *hockey, int player)
{
    return &hockey_opponents[hockey->bot[player].level];
}

static int goals_of(const struct hockey *hockey)
{
    return hockey->score[0] + hockey->score[1];
}

static enum mood mood_of(const struct hockey *hockey, int player)
{
    if (hockey_bot_is_telling(hockey, player)) {
        return MOOD_SCHEMING;
    }
    bool lingers =
        hockey->phase == PHASE_PLAY && hockey->point_ticks < MOOD_TICKS && goals_of(hockey) > 0;
    if (hockey_is_cheering(hockey) || lingers) {
        return hockey->last_winner == player ? MOOD_GLOATING : MOOD_SULKING;
    }
    return MOOD_PLAIN;
}

/* NULL if it has nothing to say. */
static const char *remark_of(const struct hockey *hockey, int player)
{
    const struct opponent *opponent = opponent_in(hockey, player);
    int lead = hockey->score[player] - hockey->score[1 - player];
    enum mood mood = mood_of(hockey, player);
    /* Of two bots, only one speaks at a time. */
    bool yields = seating_people(hockey->seating) == 0 && mood == MOOD_SULKING;
    if (mood == MOOD_PLAIN || yields || hockey_is_replaying(hockey)) {
        return NULL;
    }
    if (mood == MOOD_SCHEMING) {
        return opponent->special_name;
    }
    if (mood == MOOD_SULKING) {
        return opponent->sulks[hockey->score[1 - player] % REMARKS];
    }
    bool is_careless = lead > 0 && lead % CARELESS_LEAD == 0;
    return is_careless ? opponent->hint : opponent->gloats[hockey->score[player] % REMARKS];
}

static struct size face_size(const struct viewport *view)
{
    if (viewport_is_fine(view)) {
        return FACE_PIXELS;
    }
    bool is_large = view->letter.x <= FIX(STAGE_LONG) / (3 * 80 / 2);
    struct size cells = is_large ? LARGE_FACE_CELLS : FACE_CELLS;
    return (struct size){viewport_letters(view, cells.w), viewport_lines(view, cells.h)};
}

/* Just outside the table's corner, or as nearly as the screen allows. */
static struct rect face_box(const struct hockey_field *field, int player,
                            const struct viewport *view)
{
    struct size size = face_size(view);
    struct rect table = field->box;
    struct rect all = view->visible;
    struct point at = {player == 0 ? table.x - field->rim - size.w : rect_right(table) + field->rim,
                       viewport_is_fine(view) ? table.y - size.h * 2 / 3 : table.y};
    if (field->upright) {
        at.x = rect_right(table) - size.w;
        at.y =
            player == field->near ? rect_bottom(table) + field->rim : table.y - field->rim - size.h;
    }
    return (struct rect){int_clamp(at.x, all.x, rect_right(all) - size.w),
                         int_clamp(at.y, all.y, rect_bottom(all) - size.h), size.w, size.h};
}

static void draw_bubble(struct point at, enum text_align align, const char *words,
                        struct surface *surface)
{
    const struct viewport *view = &surface->view;
    struct text_style style = {.colour = viewport_is_fine(view) ? COLOUR_BLACK : COLOUR_WHITE,
                               .align = align};
    struct rect bubble =
        rect_inset(viewport_text_box(view, at, words, style), -viewport_letters(view, 2) / 4, 0);
    if (!surface_is_covered(surface, bubble)) {
        surface_fill(surface, shape_rounded(bubble, viewport_lines(view, 1) / 4),
                     (struct paint){.colour = COLOUR_WHITE});
        surface_text(surface, at, words, style);
    }
}

/* One line of a speech bubble: on the table, beside the face. */
static void draw_speech(const struct hockey_field *field, int player, int row, const char *words,
                        struct surface *surface)
{
    const struct viewport *view = &surface->view;
    int indent = viewport_letters(view, 2);
    int line = viewport_lines(view, 1);
    bool is_left = !field->upright && player == 0;
    bool is_low = field->upright && player == field->near;
    int top = is_low ? rect_bottom(field->box) - 3 * line : field->box.y;
    struct point at = {is_left ? field->box.x + indent : rect_right(field->box) - indent,
                       top + line * 3 / 2 + row * line};
    draw_bubble(at, is_left ? ALIGN_LEFT : ALIGN_RIGHT, words, surface);
}

/* On the table a long one takes two lines, to keep clear of the score. */
static void draw_remark(const struct hockey_field *field, int player, const char *remark,
                        struct surface *surface)
{
    const struct viewport *view = &surface->view;
    if (field->upright && player != field->near) {
        /* Behind the goal, as its mallet would cover anything in front. */
        struct point at = {face_box(field, player, view).x - viewport_letters(view, 1),
                           field->box.y - field->goal - viewport_lines(view, 1) / 2};
        draw_bubble(at, ALIGN_RIGHT, remark, surface);
        return;
    }
    struct label first = label_of(remark);
    if (text_length(remark) > SPEECH_LETTERS) {
        int cut = SPEECH_LETTERS;
        while (cut > 0 && remark[cut] != ' ') {
            cut--;
        }
        first.text[cut] = '\0';
        draw_speech(field, player, 1, remark + cut + 1, surface);
    }
    draw_speech(field, player, 0, first.text, surface);
}

void hockey_draw_faces(const struct hockey *hockey, const struct hockey_field *field,
                       struct surface *surface)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (seat_has_person(hockey->seating, player)) {
            continue;
        }
        const char *remark = remark_of(hockey, player);
        surface_sprite(surface, opponent_in(hockey, player)->face[mood_of(hockey, player)],
                       rect_centre(face_box(field, player, &surface->view)),
                       (struct sprite_style){.tint = ramp_of_player(player)});
        if (remark != NULL && rect_is_empty(surface->covered)) {
            draw_remark(field, player, remark, surface);
        }
    }
}

static void introduce(const struct hockey *hockey, int player, struct point at,
                      struct surface *surface)
{
    const struct opponent *opponent = opponent_in(hockey, player);
    struct text_style style = {.colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .outlined = true};
    int line = viewport_lines(&surface->view, 1);
    surface_sprite(surface, opponent->portrait, point_offset(at, 0, -line),
                   (struct sprite_style){.tint = ramp_of_player(player)});
    surface_text(surface, point_offset(at, 0, 2 * line), opponent->name, style);
    style.colour = COLOUR_SKY;
    surface_text(surface, point_offset(at, 0, 3 * line), opponent->style, style);
}

static void draw_rung(const struct hockey *hockey, const struct hockey_field *field,
                      struct surface *surface)
{
    const struct viewport *view = &surface->view;
    int player = 1 - hockey->climber;
    int line = viewport_lines(view, 1);
    struct point at = rect_centre(field->box);
    struct shape card = shape_rounded(
        rect_around(at, viewport_letters(view, CARD_LETTERS), CARD_LINES * line), line / 2);
    struct text_style style = {.colour = COLOUR_YELLOW, .align = ALIGN_CENTRE};
    struct label title = label_of("MATCH ");
    label_add_number(&title, hockey->rungs_won + 1, 1);
    surface_fill(surface, card, (struct paint){.colour = COLOUR_NIGHT, .glyph = ' '});
    surface_outline(surface, card, (struct paint){.colour = COLOUR_GOLD, .glyph = GLYPH_SLOPE});
    at.y -= line / 2;
    surface_text(surface, point_offset(at, 0, -4 * line),
                 hockey->level == LEVEL_MASTER ? "THE TOP OF THE LADDER" : title.text, style);
    introduce(hockey, player, at, surface);
    struct label greeting = label_of("\"");
    label_add(&greeting, opponent_in(hockey, player)->greeting);
    label_add(&greeting, "\"");
    style.colour = COLOUR_CREAM;
    surface_text(surface, point_offset(at, 0, 4 * line), greeting.text, style);
}

void hockey_draw_card(const struct hockey *hockey, const struct hockey_field *field,
                      struct surface *surface)
{
    int player = seat_has_person(hockey->seating, 0) ? 1 : 0;
    bool awaits_serve = hockey->phase == PHASE_PLAY && hockey->match_ticks < INTRODUCTION_TICKS &&
                        hockey->clock[0].half != player;
    if (hockey->phase == PHASE_CARD) {
        draw_rung(hockey, field, surface);
    } else if (awaits_serve && seating_people(hockey->seating) == 1) {
        struct vec place = place_for(player, (struct vec){CENTRE_X - FIX(240), CENTRE_Y});
        introduce(hockey, player, hockey_field_point(field, place), surface);
    }
}
