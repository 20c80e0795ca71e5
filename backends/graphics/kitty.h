/* Whole frames in the kitty graphics protocol, as PNG, which alone can carry a palette. Editing
 * part of an image is unreliable in several terminals. */
#ifndef TTYCADE_GRAPHICS_KITTY_H
#define TTYCADE_GRAPHICS_KITTY_H

#include "backends/graphics/image.h"
#include "backends/tty/spool.h"

#define KITTY_DELETE(id) "\033_Ga=d,d=I,i=" id ",q=2\033\\"
/* Frames take turns at two ids, so that one is in place before the other goes. */
#define KITTY_EVEN_ID "1"
#define KITTY_ODD_ID "2"
#define KITTY_WIPE KITTY_DELETE(KITTY_EVEN_ID) KITTY_DELETE(KITTY_ODD_ID)
/* Ends an image that was cut short, which would otherwise swallow the next. */
#define KITTY_LAST_CHUNK "\033_Gm=0,q=2;\033\\"

/* Writes it at the cursor, in place of the frame before. A `transient` one is kept off the disk. */
void kitty_write(const struct image *image, bool odd, bool transient, struct spool *spool);

#endif
