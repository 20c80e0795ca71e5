/* A sprite at half its size loses half its outline if pixels are just skipped. So each dot takes
 * the commonest colour of the pixels it covers, and the outline is then drawn round it afresh. */
#include <string.h>

#include "backends/raster/block_canvas.h"
#include "backends/raster/pixel_draw.h"

struct shrunk {
    const struct picture *picture;
    struct sprite_style style;
    struct rect box;      /* in dots */
    struct rect area;     /* the part of it that is on the canvas */
    uint8_t *body;        /* the area's colours */
    uint8_t *rim;         /* the outline colour that each of its dots left out, if any */
    struct span *columns; /* the pixels that each of its columns covers */
};

static bool is_outline(uint8_t letter)
{
    return letter == COLOUR_BLACK || letter == COLOUR_NIGHT;
}

/* The pixels that one of `dots` covers. */
static struct span covered(int dot, int dots, int pixels)
{
    int first = dot * pixels / dots;
    return (struct span){first, int_max((dot + 1) * pixels / dots, first + 1)};
}

/* Clear loses a tie, so that thin things survive, and so does the outline, to keep the colour. */
static int weight_of(uint8_t letter)
{
    if (letter == COLOUR_CLEAR) {
        return 3;
    }
    return is_outline(letter) ? 4 : 5;
}

/* Most of any sprite is flat, or clear, and needs no vote. */
static bool is_flat(const struct picture *picture, struct span columns, struct span rows)
{
    const char *row = picture->colours + rows.left * picture->size.w;
    char first = row[columns.left];
    int differences = 0;
    for (int y = rows.left; y < rows.right; y++, row += picture->size.w) {
        for (int x = columns.left; x < columns.right; x++) {
            differences |= row[x] ^ first;
        }
    }
    return differences == 0;
}

static void shrink_dot(const struct shrunk *shrunk, struct span columns, struct span rows,
                       int index, int *votes)
{
    const struct picture *picture = shrunk->picture;
    const uint8_t *pixels = (const uint8_t *)picture->colours;
    if (is_flat(picture, columns, rows)) {
        shrunk->body[index] = pixels[rows.left * picture->size.w + columns.left];
        shrunk->rim[index] = COLOUR_NONE;
        return;
    }
    uint8_t winner = COLOUR_NONE;
    uint8_t rim = COLOUR_NONE;
    for (int y = rows.left; y < rows.right; y++) {
        for (int x = columns.left; x < columns.right; x++) {
            uint8_t letter = pixels[y * picture->size.w + x];
            votes[letter] += weight_of(letter);
            winner = votes[letter] > votes[winner] ? letter : winner;
            rim = is_outline(letter) ? letter : rim;
        }
    }
    for (int y = rows.left; y < rows.right; y++) {
        for (int x = columns.left; x < columns.right; x++) {
            votes[pixels[y * picture->size.w + x]] = 0;
        }
    }
    shrunk->body[index] = winner == COLOUR_CLEAR && rim != COLOUR_NONE ? rim : winner;
    shrunk->rim[index] = is_outline(shrunk->body[index]) ? COLOUR_NONE : rim;
}

static void shrink(const struct shrunk *shrunk)
{
    int votes[PALETTE_SIZE] = {0};
    struct rect box = shrunk->box;
    struct rect area = shrunk->area;
    struct size pixels = shrunk->picture->size;
    for (int x = 0; x < area.w; x++) {
        int dot = shrunk->style.mirrored ? rect_right(box) - 1 - area.x - x : area.x + x - box.x;
        shrunk->columns[x] = covered(dot, box.w, pixels.w);
    }
    for (int y = 0; y < area.h; y++) {
        struct span rows = covered(area.y + y - box.y, box.h, pixels.h);
        for (int x = 0; x < area.w; x++) {
            shrink_dot(shrunk, shrunk->columns[x], rows, y * area.w + x, votes);
        }
    }
}

static void put_dot(struct pixel_canvas *canvas, const struct shrunk *shrunk, struct point at,
                    uint8_t letter)
{
    if (rect_contains(canvas->clip, at)) {
        pixel_row(canvas, at.y)[at.x] = (uint8_t)styled_colour((char)letter, &shrunk->style);
    }
}

/* The body is drawn after this, and leaves it showing only round the outside. */
static void draw_rim(struct pixel_canvas *canvas, const struct shrunk *shrunk)
{
    static const struct point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct rect area = shrunk->area;
    for (int i = 0; i < area.w * area.h; i++) {
        for (int side = 0; shrunk->rim[i] != COLOUR_NONE && side < COUNT_OF(sides); side++) {
            struct point at = point_offset(sides[side], area.x + i % area.w, area.y + i / area.w);
            put_dot(canvas, shrunk, at, shrunk->rim[i]);
        }
    }
}

static void draw_body(struct pixel_canvas *canvas, const struct shrunk *shrunk)
{
    const uint8_t *letter = shrunk->body;
    for (int y = shrunk->area.y; y < rect_bottom(shrunk->area); y++) {
        for (int x = shrunk->area.x; x < rect_right(shrunk->area); x++, letter++) {
            if (*letter != COLOUR_CLEAR) {
                put_dot(canvas, shrunk, (struct point){x, y}, *letter);
            }
        }
    }
}

static int in_dots(const struct projection *projection, const struct picture *picture, int pixels)
{
    int64_t divisor = (int64_t)projection->visible.h * picture->zoom;
    return floor_div((int64_t)pixels * projection->dots.h * 100 + divisor / 2, divisor);
}

void block_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                  struct sprite_style style)
{
    struct block_canvas *canvas = (struct block_canvas *)surface;
    const struct projection *projection = &canvas->dots.projection;
    int zoom = 100 * projection->dots.h / projection->visible.h;
    const struct picture *picture = nearest_picture(sprite->pixels, sprite->pixel_sizes, zoom);
    int anchor_x = style.mirrored ? picture->size.w - 1 - picture->anchor.x : picture->anchor.x;
    struct point anchor = project_point(projection, at);

    struct shrunk shrunk = {
        .picture = picture, .style = style, .body = canvas->scratch, .columns = canvas->columns};
    shrunk.box = (struct rect){anchor.x - in_dots(projection, picture, anchor_x),
                               anchor.y - in_dots(projection, picture, picture->anchor.y),
                               int_max(1, in_dots(projection, picture, picture->size.w)),
                               int_max(1, in_dots(projection, picture, picture->size.h))};
    shrunk.area = rect_intersect(shrunk.box, canvas->dots.clip);
    shrunk.rim = shrunk.body + shrunk.area.w * shrunk.area.h;
    shrink(&shrunk);
    if (!picture->opaque) {
        draw_rim(&canvas->dots, &shrunk);
    }
    draw_body(&canvas->dots, &shrunk);
}
