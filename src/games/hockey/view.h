/* Drawing hockey. The table is fitted to whatever is visible, and stands up on an upright screen
 * with the viewer's end at the bottom. */
#ifndef TTYCADE_HOCKEY_VIEW_H
#define TTYCADE_HOCKEY_VIEW_H

#include "games/hockey/state.h"

/* Where the playing surface is on the stage. */
struct hockey_field {
    struct rect box;
    bool upright;
    int near;        /* the seat at the bottom, if it is upright or they are facing */
    bool facing;     /* the other seat's person reads from the top edge */
    int rim, goal;   /* how far they reach beyond it */
    struct size dot; /* the smallest thing that can be drawn, rounded up to stage pixels */
};

/* On an upright table a score faces its player's end, whether anyone sits there or not. */
static inline bool hockey_score_is_turned(const struct hockey_field *field, int player)
{
    return (field->upright || field->facing) && player != field->near;
}

static inline struct text_style hockey_words_for(const struct hockey_field *field, int player,
                                                 enum colour colour)
{
    return (struct text_style){.colour = colour,
                               .align = ALIGN_CENTRE,
                               .quarter_turns = field->facing && player != field->near ? 2 : 0};
}

/* The room that an opponent needs beside a preview's table. */
#define PORTRAIT_LETTERS 12

/* field.c */
struct hockey_field hockey_fit_field(const struct viewport *view, int viewer, bool preview);
struct point hockey_field_point(const struct hockey_field *field, struct vec at);
int hockey_field_length(const struct hockey_field *field, fix length);
/* The box between two corners, whichever way the table stands. */
struct rect hockey_field_box(const struct hockey_field *field, struct vec one, struct vec other);
struct vec hockey_locate(const struct viewport *view, int viewer, struct vec stage);

/* view_table.c */
void hockey_draw_table(const struct hockey *hockey, const struct hockey_field *field, bool calm,
                       struct surface *surface);

/* view_goals.c */
void hockey_draw_goal(const struct hockey *hockey, const struct hockey_field *field, int player,
                      struct surface *surface);

/* view_digits.c: in pixels only. */
void hockey_draw_digit(const struct hockey_field *field, struct point at, int score, int player,
                       struct surface *surface);

/* view_effects.c */
void hockey_draw_trail(const struct hockey *hockey, const struct hockey_field *field, int puck,
                       struct surface *surface);
/* The line that a bot's special shot seems about to take. */
void hockey_draw_tell(const struct hockey *hockey, const struct hockey_field *field, int player,
                      struct surface *surface);
void hockey_draw_sparks(const struct hockey *hockey, const struct hockey_field *field,
                        struct surface *surface);
void hockey_draw_confetti(const struct hockey *hockey, const struct hockey_field *field,
                          struct surface *surface);

/* view_pieces.c: the bumpers, mallets and pucks. */
void hockey_draw_pieces(const struct hockey *hockey, const struct hockey_field *field, bool calm,
                        struct surface *surface);

/* view_scores.c */
/* What is written on the table, under the puck. */
void hockey_draw_scores(const struct hockey *hockey, const struct hockey_field *field,
                        struct surface *surface);
/* Names round it, and announcements over it. */
void hockey_draw_names(const struct hockey *hockey, const struct hockey_field *field,
                       struct surface *surface);
void hockey_draw_announcement(const struct hockey *hockey, const struct hockey_field *field,
                              bool calm, struct surface *surface);

/* view_opponents.c */
/* In the corner at each bot's end, with what it has to say. */
void hockey_draw_faces(const struct hockey *hockey, const struct hockey_field *field,
                       struct surface *surface);
/* Before a match: who is next. */
void hockey_draw_card(const struct hockey *hockey, const struct hockey_field *field,
                      struct surface *surface);

/* view_roster.c: the opponents, to either side of a preview's table. */
void hockey_draw_roster(const struct hockey *hockey, const struct game_view *view,
                        struct surface *surface);
bool hockey_roster_level_at(const struct hockey *hockey, const struct game_view *view,
                            const struct viewport *window, struct point stage, enum level *level);

/* view.c */
/* The table as it is shown, so many ticks back: as it was in a replay, and otherwise as it is. */
struct moment hockey_shown(const struct hockey *hockey, int ticks_ago);
void hockey_draw(const struct hockey *hockey, const struct game_view *view,
                 struct surface *surface);

#endif
