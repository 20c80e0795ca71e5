#include "backends/tty/questions.h"

#include <ctype.h>

#include "backends/raster/cell_canvas.h"

#define ASK_FOR_RECEIPT "\033[5n"
#define ASK_FOR_CURSOR "\033[6n"

/* The row of the cursor says which question its position answers. A report from the first row
 * would look like the F3 key. */
#define MARK_ROW 5
#define MARK "\033[%d;%dH" ASK_FOR_CURSOR "\033[H"

/* A half block, concealed and wiped at once. In CJK set-ups it is two cells wide. A terminal that
 * is not in UTF-8 after all moves down a row, and starts a protected area, which ESC W ends. */
#define WIDTH_TRIAL "\033[2;1H\033[8m\xe2\x96\x84" ASK_FOR_CURSOR "\033W\033[m\r\033[K"
#define TRIAL_ROW 2
#define COLUMN_AFTER_ONE_CELL 2

_Static_assert(LINK_MARKS <= MIN_COLUMNS, "a mark is a column");

static bool may_ask_width(const struct connection *connection)
{
    return connection->width < WIDTH_ASKED && connection->terminfo.unicode &&
           connection->terminfo.ansi;
}

void questions_check_frame(struct connection *connection)
{
    size_t length = may_ask_width(connection) ? connection->spool.length : 0;
    for (size_t i = 0; i < length; i++) {
        if (!isascii(connection->spool.bytes[i])) {
            connection->width = WIDTH_WANTED;
            connection->must_refit = true;
        }
    }
}

void questions_ask_traits(struct connection *connection)
{
    if (!connection->terminfo.ansi) {
        return;
    }
    bool may_show_images = looks_lack(&connection->terminfo, LOOK_PIXELS) == NULL;
    spool_add(&connection->spool, ASK_FOR_NAME);
    spool_add(&connection->spool,
              may_show_images ? ASK_FOR_MODEL ASK_ABOUT_IMAGES ASK_ABOUT_SIZES : "");
    spool_add(&connection->spool, ASK_FOR_IDENTITY);
    connection->identity_is_due = true;
}

void questions_ask_sizes(struct connection *connection)
{
    if (looks_lack(&connection->terminfo, LOOK_PIXELS) == NULL) {
        spool_add(&connection->spool, ASK_ABOUT_SIZES);
    }
}

void questions_ask_width(struct connection *connection)
{
    bool wanted = connection->width == WIDTH_WANTED || !looks_are_ascii(&connection->looks);
    if (wanted && may_ask_width(connection) && !cells_are_too_few(connection->looks.window)) {
        spool_add(&connection->spool, WIDTH_TRIAL);
        connection->width = WIDTH_ASKED;
    }
}

void questions_ask_for_link(struct connection *connection, struct link_request request)
{
    spool_add(&connection->spool, request.receipt ? ASK_FOR_RECEIPT : "");
    if (request.mark != 0 && !cells_are_too_few(connection->looks.window)) {
        spool_print(&connection->spool, MARK, MARK_ROW, request.mark);
    }
}

static void hear_cursor(struct connection *connection, int row, int column)
{
    bool wide = row != TRIAL_ROW || column != COLUMN_AFTER_ONE_CELL;
    if (row == MARK_ROW && column > 0) {
        link_take_mark(&connection->link, column);
    } else if (row >= TRIAL_ROW && row < MARK_ROW && connection->width == WIDTH_ASKED) {
        connection->width = WIDTH_KNOWN;
        connection->must_refit |= wide != connection->terminfo.wide_glyphs;
        connection->terminfo.wide_glyphs = wide;
    }
}

void questions_hear(void *listener, const struct sequence *answer, microseconds now)
{
    struct connection *connection = listener;
    bool is_report = answer->kind == SEQUENCE_CSI && answer->marker == 0;
    connection->must_refit |=
        traits_hear(&connection->terminfo.traits, answer, connection->looks.window);
    connection->identity_is_due &= !traits_is_identity(answer);
    if (answer->kind == SEQUENCE_OSC) {
        tuning_hear(&connection->tuning, answer->text);
    } else if (is_report && answer->final == 'n' && answer->field[0][0] == 0) {
        link_take_receipt(&connection->link, now);
        connection->identity_is_due = false; /* it was asked for first, so it has been lost */
    } else if (is_report && answer->final == 'R') {
        hear_cursor(connection, answer->field[0][0], answer->field[1][0]);
    }
}
