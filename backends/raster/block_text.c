/* Small text is the terminal's own. Large text and signs are the pixel font at a whole number of
 * dots to each of its pixels, where there is room for that, as any other scale garbles it. */
#include <ctype.h>
#include <string.h>

#include "backends/raster/block_draw.h"
#include "backends/raster/cell_draw.h"
#include "backends/raster/pixel_draw.h"
#include "core/text.h"
#include "data/font.h"

#define FONT_COLUMNS 16
#define FONT_BOX ((struct size){6, 9})
#define FONT_INK ((struct size){5, 7})
/* Where dots are too tall for that, each letter loses two rows. */
#define SQUAT_ROWS 5
/* In stage pixels, a headline's letters may be up to this large. */
#define LARGEST_CAPITAL ((struct size){19, 21})
/* Panels need this many lines. */
#define FEWEST_LINES 23

/* A size of the pixel font, in dots. */
struct dot_font {
    int edge, inner; /* the width of its outer columns, and of the three between */
    int rows, row;   /* how many it has, and the height of each */
    int advance;
};

static struct dot_font font_within(struct size room)
{
    struct dot_font font = {.rows = room.h < FONT_INK.h ? SQUAT_ROWS : FONT_INK.h,
                            .row = int_max(1, room.h / FONT_INK.h)};
    font.inner = int_max(1, room.w / FONT_BOX.w);
    font.edge = font.inner + (room.w >= font.inner * FONT_BOX.w + 2);
    font.advance = 2 * font.edge + (FONT_BOX.w - 2) * font.inner;
    return font;
}

static struct rect box_of_line(struct dot_font font, struct point at, int letters,
                               enum text_align align)
{
    struct size size = {letters * font.advance - font.inner, font.rows * font.row};
    return (struct rect){at.x + aligned_start(align, size.w), at.y - size.h / 2, size.w, size.h};
}

static void fill_dots(struct block_canvas *canvas, struct rect box, enum colour colour)
{
    box = rect_intersect(box, canvas->dots.clip);
    for (int y = box.y; y < rect_bottom(box) && box.w > 0; y++) {
        memset(pixel_row(&canvas->dots, y) + box.x, (int)colour, (size_t)box.w);
    }
}

/* The cells that a box of dots touches. */
static struct rect cells_under(const struct block_canvas *canvas, struct rect dots)
{
    struct projection projection = {{0, 0, canvas->cell.w, canvas->cell.h}, {1, 1}};
    return project_shape(&projection, (struct shape){dots, 0, ROUND_COVER, ROUND_COVER}).box;
}

static struct rect dots_of(const struct block_canvas *canvas, struct rect cells)
{
    struct size cell = canvas->cell;
    return (struct rect){cells.x * cell.w, cells.y * cell.h, cells.w * cell.w, cells.h * cell.h};
}

/* The two rows that are least missed, as bits: the first and the last that repeat another, or else
 * those beside the middle. */
static unsigned spare_rows(const char *ink)
{
    const int middle = FONT_INK.h / 2;
    int pitch = art_font.pixels->size.w;
    int first = FONT_INK.h;
    int last = 0;
    for (int y = 1; y < FONT_INK.h; y++) {
        if (memcmp(ink + (y - 1) * pitch, ink + y * pitch, (size_t)FONT_INK.w) == 0) {
            first = int_min(first, y - 1);
            last = y;
        }
    }
    if (last - first < 2) {
        first = first < middle ? first : middle - 1;
        last = last > middle ? last : middle + 1;
    }
    return 1U << first | 1U << last;
}

static void draw_letter_row(struct block_canvas *canvas, struct dot_font font, struct point corner,
                            const char *ink, enum colour colour)
{
    struct rect box = {corner.x, corner.y, 0, font.row};
    for (int x = 0; x < FONT_INK.w; x++, box.x += box.w) {
        box.w = x == 0 || x == FONT_INK.w - 1 ? font.edge : font.inner;
        if (ink[x] != COLOUR_CLEAR) {
            fill_dots(canvas, box, colour);
        }
    }
}

static void draw_letter(struct block_canvas *canvas, struct dot_font font, struct point corner,
                        uint32_t letter, enum colour colour)
{
    const struct picture *sheet = art_font.pixels;
    int index = (letter < ' ' || letter > '~' ? '?' : toupper((int)letter)) - ' ';
    const char *ink = sheet->colours + index / FONT_COLUMNS * FONT_BOX.h * sheet->size.w +
                      index % FONT_COLUMNS * FONT_BOX.w;
    unsigned left_out = font.rows == SQUAT_ROWS ? spare_rows(ink) : 0;
    for (int y = 0; y < FONT_INK.h; y++) {
        if ((left_out >> y & 1) == 0) {
            draw_letter_row(canvas, font, corner, ink + y * sheet->size.w, colour);
            corner.y += font.row;
        }
    }
}

static void draw_letters(struct block_canvas *canvas, struct dot_font font, struct rect box,
                         const char *text, enum colour colour)
{
    for (struct point corner = {box.x, box.y}; *text != '\0'; corner.x += font.advance) {
        draw_letter(canvas, font, corner, text_next(&text), colour);
    }
}

static bool has_room_for_font(struct size room)
{
    return room.w >= FONT_BOX.w && room.h >= SQUAT_ROWS;
}

static struct size headline_room(const struct block_canvas *canvas)
{
    const struct projection *projection = &canvas->dots.projection;
    return (struct size){LARGEST_CAPITAL.w * projection->dots.w / projection->visible.w,
                         LARGEST_CAPITAL.h * projection->dots.h / projection->visible.h};
}

/* Lines are spaced as the pixel art expects, as far as the menus still fit. */
static int rows_per_line(const struct block_canvas *canvas)
{
    fix row = canvas->text.surface.view.letter.y;
    int rows = fix_round(fix_div(FIX(PIXEL_LETTER.h), row));
    return int_max(1, int_min(rows, canvas->text.projection.dots.h / FEWEST_LINES));
}

void block_measure_text(struct block_canvas *canvas)
{
    struct viewport *view = &canvas->dots.surface.view;
    view->letter.y *= rows_per_line(canvas);
    if (has_room_for_font(headline_room(canvas))) {
        struct dot_font font = font_within(headline_room(canvas));
        struct size capital = {font.advance, font.rows * font.row + 2};
        view->capital = unproject_size(&canvas->dots.projection, capital);
    }
}

/* The middle of a line of two rows is between them. All but the last line take the upper. */
static int nudge_into_row(const struct block_canvas *canvas, int y)
{
    int nudge = fix_round(canvas->text.surface.view.letter.y / 3);
    return y >= viewport_line_y(&canvas->dots.surface.view, -1) ? nudge : -nudge;
}

static bool is_plain(const struct block_canvas *canvas, struct rect box)
{
    box = rect_intersect(box, canvas->dots.clip);
    for (int y = box.y; y < rect_bottom(box); y++) {
        for (int x = box.x; x < rect_right(box); x++) {
            if (pixel_row(&canvas->dots, y)[x] != pixel_row(&canvas->dots, box.y)[box.x]) {
                return false;
            }
        }
    }
    return true;
}

/* Over scenery it stands on a plate that fills its cells, so that they need no third colour. */
static void draw_headline(struct block_canvas *canvas, struct point at, const char *text,
                          struct text_style style)
{
    struct dot_font font = font_within(headline_room(canvas));
    at = project_point(&canvas->dots.projection, at);
    struct rect box = box_of_line(font, at, text_length(text), style.align);
    if (!is_plain(canvas, box)) {
        struct rect plate = dots_of(canvas, cells_under(canvas, rect_inset(box, -1, -1)));
        fill_dots(canvas, plate, COLOUR_NIGHT);
    }
    draw_letters(canvas, font, box, text,
                 style.colour != COLOUR_NONE ? style.colour : COLOUR_WHITE);
}

void block_text(struct surface *surface, struct point at, const char *text, struct text_style style)
{
    struct block_canvas *canvas = block_canvas_of(surface);
    if (style.size == TEXT_LARGE && has_room_for_font(headline_room(canvas))) {
        draw_headline(canvas, at, text, style);
        return;
    }
    if (style.size == TEXT_LARGE) {
        struct shape room = shape_rect(viewport_text_box(&surface->view, at, text, style));
        style.outlined = !is_plain(canvas, project_shape(&canvas->dots.projection, room).box);
    }
    if (rows_per_line(canvas) % 2 == 0) {
        at.y += nudge_into_row(canvas, at.y);
    }
    cell_text(&canvas->text.surface, at, text, style);
    canvas->has_text = true;
}

static void put_sign_letter(struct block_canvas *canvas, const struct sign *sign, struct point at,
                            char letter)
{
    struct cell *cell = cell_at(&canvas->text, at);
    fill_dots(canvas, dots_of(canvas, (struct rect){at.x, at.y, 1, 1}), sign->paper);
    if (cell != NULL) {
        *cell = (struct cell){letter, (uint16_t)(sign->ink | SIGN_LETTER), (uint16_t)sign->paper};
        canvas->has_text = true;
    }
}

/* Its letters are spread evenly, and run down a box that is taller than it is wide. */
static void write_sign(struct block_canvas *canvas, const struct sign *sign, struct rect box)
{
    int letters = (int)strlen(sign->words);
    bool runs_down = sign->box.h > sign->box.w;
    int room = runs_down ? box.h / canvas->cell.h : box.w / canvas->cell.w;
    int pitch = int_max(1, room / letters);
    struct point step = {runs_down ? 0 : pitch, runs_down ? pitch : 0};
    struct point middle = rect_centre(box);
    struct point first = {middle.x - (letters - 1) * step.x * canvas->cell.w / 2,
                          middle.y - (letters - 1) * step.y * canvas->cell.h / 2};
    first = (struct point){floor_div(first.x, canvas->cell.w), floor_div(first.y, canvas->cell.h)};
    for (int i = 0; i < letters; i++) {
        put_sign_letter(canvas, sign, point_offset(first, i * step.x, i * step.y), sign->words[i]);
    }
}

void block_sign(struct block_canvas *canvas, const struct sign *sign, struct rect box)
{
    int letters = (int)strlen(sign->words);
    struct size room = {(box.w + 1) / letters, box.h};
    fill_dots(canvas, box, sign->paper);
    if (has_room_for_font(room)) {
        struct dot_font font = font_within(room);
        struct rect line = box_of_line(font, rect_centre(box), letters, ALIGN_CENTRE);
        fill_dots(canvas, dots_of(canvas, cells_under(canvas, line)), sign->paper);
        draw_letters(canvas, font, line, sign->words, sign->ink);
    } else {
        write_sign(canvas, sign, box);
    }
}
