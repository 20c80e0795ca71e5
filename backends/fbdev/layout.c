#include "backends/fbdev/layout.h"

#include <limits.h>

static const struct pixel_form {
    uint32_t bits, green_bits, red_offset, blue_offset;
    enum pixel_format format;
    bool blue_on_top;
} forms[] = {
    /* bits, green_bits, red_offset, blue_offset, format, blue_on_top */
    {16, 6, 11, 0, PIXELS_RGB565, false},
    {16, 6, 0, 11, PIXELS_RGB565, true},
    {32, 8, 16, 0, PIXELS_XRGB8888, false},
    {32, 8, 0, 16, PIXELS_XRGB8888, true},
};

static const struct pixel_form *form_of(const struct fb_var_screeninfo *mode)
{
    for (const struct pixel_form *form = forms; form < forms + COUNT_OF(forms); form++) {
        if (form->bits == mode->bits_per_pixel && form->green_bits == mode->green.length &&
            form->red_offset == mode->red.offset && form->blue_offset == mode->blue.offset) {
            return form;
        }
    }
    return NULL;
}

bool fbdev_lay_out(const struct fb_fix_screeninfo *fixed, const struct fb_var_screeninfo *mode,
                   struct fbdev_layout *layout)
{
    const struct pixel_form *form = form_of(mode);
    if (form == NULL || fixed->type != FB_TYPE_PACKED_PIXELS || mode->xres == 0 ||
        mode->yres == 0) {
        return false;
    }
    size_t pixel = form->bits / CHAR_BIT;
    size_t row = mode->xres * pixel;
    size_t pitch = fixed->line_length != 0 ? fixed->line_length : mode->xres_virtual * pixel;
    /* A console scrolls by moving the visible part. */
    size_t start = mode->yoffset * pitch + mode->xoffset * pixel;
    *layout = (struct fbdev_layout){
        .buffer = {.pitch = pitch,
                   .size = {(int)mode->xres, (int)mode->yres},
                   .format = form->format,
                   .blue_on_top = form->blue_on_top},
        .start = start,
        .end = start + (mode->yres - 1) * pitch + row,
    };
    return row <= pitch && layout->end <= fixed->smem_len;
}
