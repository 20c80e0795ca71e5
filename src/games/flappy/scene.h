/* One frame of Flappy: where the world lies on the stage, and the parts that draw it.
 *
 * Whatever scrolls is placed in whole dots (cells or pixels), with the view's travel rounded once
 * for all of them. So pipes and ground step together on any canvas. */
#ifndef TTYCADE_FLAPPY_SCENE_H
#define TTYCADE_FLAPPY_SCENE_H

#include "games/flappy/rules.h"

struct flappy_scene {
    const struct flappy *game;
    const struct game_view *view;
    struct surface *surface;
    struct rect visible;
    bool tall;      /* the close view of an upright screen, which has larger art */
    fix scale;      /* stage pixels in a world unit */
    struct vec dot; /* in stage pixels, and never less than one */
    int left;       /* the column of dots at which the world's x is 0 */
    int floor;      /* the first row of dots that is ground */
};

struct flappy_scene flappy_frame_scene(const struct flappy *game, const struct game_view *view,
                                       struct surface *surface);

/* The stage position of a place in the world. */
struct point flappy_stage_point(const struct flappy_scene *scene, struct vec at);
/* The nearest number of columns to a 16.16 distance in the world. */
int flappy_columns(const struct flappy_scene *scene, int64_t distance);
/* The nearest number of dots of that size to a length on the stage, and at least one. */
int flappy_dots(int pixels, fix dot);
/* The row that a height falls in. */
int flappy_row(const struct flappy_scene *scene, fix height);
/* From dots, counted from the top left of what is visible, to the stage. */
struct point flappy_dot_centre(const struct flappy_scene *scene, struct point dot);
struct shape flappy_dot_shape(const struct flappy_scene *scene, struct rect dots);
/* The stage y of the top of the ground. */
int flappy_floor_y(const struct flappy_scene *scene);

/* Rubs out glyphs, since line art is lost among other line art. Pixels stay as they are. */
void flappy_blank(const struct flappy_scene *scene, struct rect box);

bool flappy_has_ghost(const struct flappy_scene *scene);

void flappy_draw_backdrop(const struct flappy_scene *scene);
void flappy_draw_ground(const struct flappy_scene *scene);
void flappy_draw_ghost(const struct flappy_scene *scene);
void flappy_draw_pipes(const struct flappy_scene *scene);
void flappy_clear_round_bird(const struct flappy_scene *scene, int seat);
void flappy_draw_bird(const struct flappy_scene *scene, int seat);
void flappy_draw_sign(const struct flappy_scene *scene);
void flappy_draw_scores(const struct flappy_scene *scene);

#endif
