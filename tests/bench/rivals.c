#include "tests/bench/rivals.h"

#include <SDL.h>
#include <pixman.h>

#include "core/rng.h"

#define BUFFERS 2
#define PIXEL_BITS 32

/* The same memory, as each library knows it. */
struct image {
    SDL_Surface *sdl;
    pixman_image_t *pixman;
};

struct rivals {
    struct image stage, finished, buffer[BUFFERS];
    int turn;
};

static struct image image_create(struct size size)
{
    SDL_Surface *sdl =
        SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, PIXEL_BITS, SDL_PIXELFORMAT_RGB888);
    if (sdl == NULL) {
        abort();
    }
    uint32_t *pixels = sdl->pixels;
    struct rng rng = rng_seeded(1);
    for (int i = 0; i < size.w * size.h; i++) {
        pixels[i] = rng_next(&rng);
    }
    return (struct image){
        sdl, pixman_image_create_bits(PIXMAN_x8r8g8b8, size.w, size.h, pixels, sdl->pitch)};
}

static void image_destroy(struct image image)
{
    pixman_image_unref(image.pixman);
    SDL_FreeSurface(image.sdl);
}

struct rivals *rivals_create(struct size screen)
{
    struct rivals *rivals = malloc(sizeof *rivals);
    if (rivals == NULL) {
        abort();
    }
    *rivals = (struct rivals){
        .stage = image_create((struct size){STAGE_LONG, STAGE_SHORT}),
        .finished = image_create(screen),
        .buffer = {image_create(screen), image_create(screen)},
    };
    pixman_transform_t scale;
    pixman_transform_init_scale(&scale, FIX_RATIO(STAGE_LONG, screen.w),
                                FIX_RATIO(STAGE_SHORT, screen.h));
    pixman_image_set_transform(rivals->stage.pixman, &scale);
    pixman_image_set_filter(rivals->stage.pixman, PIXMAN_FILTER_NEAREST, NULL, 0);
    return rivals;
}

void rivals_destroy(struct rivals *rivals)
{
    image_destroy(rivals->stage);
    image_destroy(rivals->finished);
    for (int i = 0; i < BUFFERS; i++) {
        image_destroy(rivals->buffer[i]);
    }
    free(rivals);
}

void rivals_fill_frame(struct rivals *rivals, enum rival rival)
{
    struct image to = rivals->buffer[rivals->turn++ % BUFFERS];
    if (rival == RIVAL_MEMCPY) {
        memcpy(to.sdl->pixels, rivals->finished.sdl->pixels, (size_t)to.sdl->pitch * to.sdl->h);
    } else if (rival == RIVAL_PIXMAN) {
        pixman_image_composite32(PIXMAN_OP_SRC, rivals->stage.pixman, NULL, to.pixman, 0, 0, 0, 0,
                                 0, 0, to.sdl->w, to.sdl->h);
    } else {
        SDL_BlitScaled(rivals->stage.sdl, NULL, to.sdl, NULL);
    }
}
