#include "kiosk/owner/status.h"

#include <string.h>

#include "arcade/scenes/dressing.h"
#include "config.h"
#include "core/text.h"
#include "kiosk/trouble.h"
#include "sound/sound.h"

#define BODY_LINES 14
#define SHOWN_DAYS 7
#define GAMES_A_PAGE 3

enum {
    ID_BACK = 1,
    ID_NEXT,
};

enum {
    PAGE_DEVICES,
    PAGE_TROUBLE,
    PAGE_FIRST_PLAYS,
};

struct status_page {
    struct scene scene;
    struct owner_services services;
    int page;
};

static void press(struct scene *scene, int id)
{
    struct status_page *status = (struct status_page *)scene;
    int pages = PAGE_FIRST_PLAYS + (game_count + GAMES_A_PAGE - 1) / GAMES_A_PAGE;
    if (id == ID_NEXT) {
        status->page = (status->page + 1) % pages;
    } else {
        scene_close(scene);
    }
}

static void lay_out_devices(const struct status_page *status, struct layout *layout)
{
    struct backend *backend = status->scene.ui->backend;
    struct label lines[BODY_LINES - 3];
    int count = backend->describe != NULL ? backend->describe(backend, lines, COUNT_OF(lines)) : 0;
    layout_line(layout, PACKAGE_STRING, COLOUR_GOLD);
    layout_row(layout, 1);
    for (int i = 0; i < count; i++) {
        layout_line(layout, lines[i].text, COLOUR_MIST);
    }
    layout_line(layout, sound_describe(status->services.sound).text, COLOUR_MIST);
}

/* Takes as much off the front as fits a line, and whole words if it can. */
static struct label take_line(const char **text)
{
    const char *end = *text;
    const char *last_space = NULL;
    for (int letters = 0; *end != '\0' && letters < PANEL_LETTERS; letters++) {
        const char *next = end;
        text_next(&next);
        if (next - *text >= LABEL_CAPACITY) {
            break;
        }
        end = next;
        last_space = *end == ' ' ? end : last_space;
    }
    end = *end != '\0' && last_space != NULL ? last_space : end;
    struct label line = {{0}};
    memcpy(line.text, *text, (size_t)(end - *text));
    *text = end + (*end == ' ');
    return line;
}

static void lay_out_trouble(const struct notice *trouble, struct layout *layout)
{
    layout_line(layout, "LAST TROUBLE", COLOUR_GOLD);
    if (trouble->brief.text[0] == '\0') {
        layout_row(layout, 1);
        layout_line(layout, "None since the arcade started.", COLOUR_LIME);
        return;
    }
    struct label when;
    struct tm local;
    strftime(when.text, sizeof when.text, "%F %R", localtime_r(&trouble->when, &local));
    layout_line(layout, when.text, COLOUR_SILVER);
    layout_line(layout, trouble->brief.text, COLOUR_SALMON);
    layout_row(layout, 1);
    const char *rest = trouble->whole.message;
    while (*rest != '\0' && layout->stack.h < BODY_LINES - 1) {
        layout_line(layout, take_line(&rest).text, COLOUR_MIST);
    }
    layout_line(layout, *rest != '\0' ? "(the rest is in the journal)" : "", COLOUR_STEEL);
}

static struct label plays_row(const struct plays *plays, const char *date, int first_game)
{
    struct label row;
    int length = snprintf(row.text, sizeof row.text, "%-10.10s", date != NULL ? date : "DATE");
    for (int i = first_game; i < int_min(first_game + GAMES_A_PAGE, game_count); i++) {
        struct label cell = date != NULL ? label_of_number(plays_on(plays, date, games[i]->name), 1)
                                         : label_of(games[i]->title);
        length +=
            snprintf(row.text + length, sizeof row.text - (size_t)length, " %7.7s", cell.text);
    }
    return row;
}

static void lay_out_plays(const struct plays *plays, int first_game, struct layout *layout)
{
    layout_line(layout, "GAMES PLAYED", COLOUR_GOLD);
    layout_row(layout, 1);
    layout_line(layout, plays_row(plays, NULL, first_game).text, COLOUR_AZURE);
    for (int day = 0; day < SHOWN_DAYS; day++) {
        layout_line(layout, plays_row(plays, date_from_today(-day).text, first_game).text,
                    day == 0 ? COLOUR_WHITE : COLOUR_SILVER);
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct status_page *status = (const struct status_page *)scene;
    layout_stack(layout, PANEL_LETTERS, true);
    if (status->page == PAGE_DEVICES) {
        lay_out_devices(status, layout);
    } else if (status->page == PAGE_TROUBLE) {
        /* What the banner names comes before anything that has come and gone since. */
        const struct notices *notices = status->services.preferences->notices;
        const struct notice *lasting = trouble_shown(notices, scene->ticks);
        lay_out_trouble(lasting != NULL ? lasting : &notices->latest, layout);
    } else {
        lay_out_plays(status->services.plays, (status->page - PAGE_FIRST_PLAYS) * GAMES_A_PAGE,
                      layout);
    }
    /* The buttons stay where they are from page to page. */
    layout_row(layout, BODY_LINES - layout->stack.h);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), ID_NEXT, "NEXT PAGE");
    layout_button(layout, row_part(row, 1, 1, 2), ID_BACK, "BACK")->tint = &ramp_green;
    layout_centre(layout);
}

static const struct scene_type status_scene = {
    .name = "owner-status",
    .size = sizeof(struct status_page),
    .back = ID_BACK,
    .press = press,
    .lay_out = lay_out,
    .draw = dressing_draw_backdrop,
    .music = dressing_music,
};

void owner_status_open(struct ui *ui, struct owner_services services)
{
    struct status_page *status = scene_open(ui, &status_scene);
    status->services = services;
}
