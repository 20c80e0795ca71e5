#include "arcade/scenes/end.h"

#include "arcade/scenes/dressing.h"
#include "arcade/scenes/initials.h"
#include "arcade/scenes/play_link.h"
#include "arcade/scenes/table.h"
#include "core/text.h"

#define BADGE_LINES 5
#define OTHER_LINES 6 /* three of text, the frame and the hints */
/* A finger that is still tapping must not leave for the menu by accident. */
#define STRAY_TAP_TICKS MILLISECONDS(1200)
/* After a shorter game, someone who keeps pressing wants another go. */
#define LONG_GAME_TICKS SECONDS(15)

enum {
    ID_FIRST = 1, /* the next game if one is offered, and else a retry */
    ID_RETRY,
    ID_SIGN,
    ID_SCORES,
    ID_OTHER_GAME,
    ID_MENU,
};

struct end {
    struct scene scene;
    struct play *play;
    struct scoreboard *board;
    const struct daily *daily;
};

static bool has_next(const struct end *end)
{
    return play_rollback(end->play) == NULL &&
           play_match(end->play)->confirmed.report.next.label.text[0] != '\0';
}

static void press(struct scene *scene, int id)
{
    struct end *end = (struct end *)scene;
    if (id == ID_FIRST && has_next(end)) {
        play_next(end->play);
    } else if (id == ID_FIRST || id == ID_RETRY) {
        play_again(end->play);
    } else if (id == ID_SIGN) {
        initials_open(scene->ui, end->play, end->board);
    } else if (id == ID_SCORES) {
        table_open(scene->ui, end->board, scoreboard_key(play_match(end->play)), end->play);
    } else if (id == ID_OTHER_GAME) {
        play_ask_for_other_game(end->play);
    } else {
        play_leave(end->play);
    }
}

/* The better of the two players' places, or 0. */
static int best_place(const struct scoreboard *board)
{
    int first = board->signer[0].place;
    int second = board->signer[1].place;
    return first > 0 && second > 0 ? int_min(first, second) : int_max(first, second);
}

static struct label place_label(const struct end *end)
{
    const struct match *match = play_match(end->play);
    if (match->variant->daily_point != NULL) {
        return daily_verdict(end->daily);
    }
    if (match->confirmed.report.why_unranked != NULL) {
        return label_of(match->confirmed.report.why_unranked);
    }
    struct table_key key = scoreboard_key(match);
    struct score_table table = scores_table(&end->board->scores, &key);
    int place = best_place(end->board);
    struct label label = label_of(place == 1 ? "A NEW BEST!" : "");
    if (place != 1 && table.count > 0 && match->variant->points_name != NULL) {
        label_add(&label, "BEST ");
        label_add(&label, match->variant->points_name);
        label_add(&label, " ");
        label_add_number(&label, table.entry->points, 1);
    }
    if (place > 1) {
        struct label rank = label_of("YOU ARE NO. ");
        label_add_number(&rank, place, 1);
        label_add(&label, "   ");
        bool both_fit = text_length(label.text) + text_length(rank.text) <= PANEL_LETTERS;
        label_add(&label, rank.text);
        return both_fit ? label : rank;
    }
    return label;
}

/* Empty if there are none. */
static struct label awards_label(const struct end *end)
{
    award_set awards = play_new_awards(end->play);
    int count = __builtin_popcount(awards);
    if (count == 0) {
        return label_of("");
    }
    struct label label = label_of(count == 1 ? "NEW TROPHY: " : "NEW TROPHIES: ");
    label_add(&label, play_match(end->play)->game->awards[__builtin_ctz(awards)].title);
    if (count > 1) {
        label_add(&label, " +");
        label_add_number(&label, count - 1, 1);
        label_add(&label, " MORE");
    }
    return label;
}

static bool is_linked(const struct end *end)
{
    return play_remote(end->play) != NULL;
}

static bool has_two_rows(const struct end *end)
{
    return has_next(end) || is_linked(end);
}

static const char *first_label(const struct end *end)
{
    if (is_linked(end)) {
        return "REMATCH";
    }
    return has_next(end) ? play_match(end->play)->confirmed.report.next.label.text : "RETRY";
}

/* The first is the natural thing to do, and has the focus. */
static void lay_out_buttons(const struct end *end, struct layout *layout)
{
    const struct scene *scene = &end->scene;
    struct rect row = layout_button_row(layout);
    bool has_table =
        play_match(end->play)->variant->points_name != NULL && !play_is_void(end->play);
    bool is_early = scene->ui->device.kind == DEVICE_TOUCH && scene->ticks < STRAY_TAP_TICKS;
    int parts = 2 + has_table;
    struct rect first = has_two_rows(end) ? row : row_part(row, 0, 1, parts);
    struct widget *natural = layout_button(layout, first, ID_FIRST, first_label(end));
    natural->tint = &ramp_green;
    natural->preferred = true;
    layout->is_guarded = is_linked(end);
    row = has_two_rows(end) ? layout_button_row(layout) : row;
    if (is_linked(end)) {
        layout_button(layout, row_part(row, 0, 1, parts), ID_OTHER_GAME, "GAMES")->disabled =
            is_early;
    } else if (has_next(end)) {
        layout_button(layout, row_part(row, 0, 1, parts), ID_RETRY, "RETRY");
    }
    if (has_table && initials_are_wanted(end->board)) {
        layout_button(layout, row_part(row, 1, 1, 3), ID_SIGN, "ADD NAME")->tint = &ramp_purple;
    } else if (has_table) {
        layout_button(layout, row_part(row, 1, 1, 3), ID_SCORES, "SCORES");
    }
    const char *way_out = is_linked(end) ? "LEAVE" : "MENU";
    layout_button(layout, row_part(row, parts - 1, 1, parts), ID_MENU, way_out)->disabled =
        is_early;
}

static bool has_room_for_badge(const struct end *end, int lines, const struct layout *layout)
{
    int buttons = (1 + has_two_rows(end)) * layout->button_lines;
    return layout->stack.h + lines + OTHER_LINES + buttons <= layout->screen.h;
}

static bool has_won(const struct match *match, int seat)
{
    return match->confirmed.report.tally[seat] > match->setup.tally[seat];
}

/* A game words its result for two people at one screen. In a network match, each has their own. */
static struct game_report own_report(const struct end *end)
{
    const struct match *match = play_match(end->play);
    struct game_report report = match->confirmed.report;
    if (play_rollback(end->play) == NULL) {
        return report;
    }
    if (has_won(match, match->remote_seat)) {
        report.headline = label_of("OPPONENT WINS");
        report.badge = NULL;
    } else if (has_won(match, other_seat(match->remote_seat))) {
        report.headline = label_of("YOU WIN");
    }
    return report;
}

/* A small one is not left floating in the room for a cup. */
static int badge_lines(const struct sprite *badge, const struct layout *layout)
{
    int own = FIX(badge->pixels->size.h) / layout->view.letter.y + 2;
    int usual = viewport_is_fine(&layout->view) ? int_min(own, BADGE_LINES) : BADGE_LINES;
    return layout_sprite_lines(layout, badge, usual);
}

static void lay_out_result(const struct end *end, struct layout *layout)
{
    const struct game_report report = own_report(end);
    layout_panel(layout, report.headline.text, COLOUR_GOLD);
    int lines = report.badge == NULL ? 0 : badge_lines(report.badge, layout);
    if (lines > 0 && has_room_for_badge(end, lines, layout)) {
        struct widget *badge = layout_add(layout, WIDGET_SPRITE, layout_row(layout, lines));
        badge->sprite = report.badge;
        badge->tint = report.badge_tint;
    }
    layout_line(layout, report.detail.text, COLOUR_WHITE);
    layout_line(layout, place_label(end).text,
                best_place(end->board) > 0 || end->daily->is_new_best ? COLOUR_LIME
                                                                      : COLOUR_SILVER);
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct end *end = (const struct end *)scene;
    const struct rollback *rollback = play_rollback(end->play);
    if (play_is_void(end->play)) {
        layout_panel(layout, "NO RESULT", COLOUR_SALMON);
        layout_line(layout, "The two machines fell out of step.", COLOUR_WHITE);
        layout_line(layout, "Put the same version on both.", COLOUR_SILVER);
    } else {
        lay_out_result(end, layout);
    }
    struct label news =
        rollback != NULL ? play_link_news(rollback, "a rematch") : awards_label(end);
    layout_line(layout, news.text, COLOUR_GOLD);
    lay_out_buttons(end, layout);
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    if (ui_awaits_quiet(scene->ui) && scene->ticks > TICKS_PER_SECOND) {
        dressing_ask_for_quiet(surface);
    } else {
        dressing_draw_hints(scene, is_linked((const struct end *)scene) ? "leave" : "menu",
                            surface);
    }
}

static const struct scene_type end_scene = {
    .size = sizeof(struct end),
    .is_panel = true,
    .back = ID_MENU,
    .start = ID_FIRST,
    .press = press,
    .lay_out = lay_out,
    .draw = draw,
};

void end_open(struct ui *ui, struct play *play, struct scoreboard *board, const struct daily *daily)
{
    struct end *end = scene_open(ui, &end_scene);
    end->play = play;
    end->board = board;
    end->daily = daily;
    if (!play_is_void(play)) {
        scoreboard_enter(board, play_match(play));
        if (best_place(board) == 1 || daily->is_new_best) {
            ui_cue(ui, "arcade.record");
        }
    }
    ui_ignore_mashing(ui, play_match(play)->confirmed.tick >= LONG_GAME_TICKS);
}

void end_return(struct ui *ui)
{
    scene_close_above(stack_find(&ui->stack, &end_scene));
}
