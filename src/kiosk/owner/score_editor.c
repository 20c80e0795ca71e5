#include "kiosk/owner/score_editor.h"

#include "arcade/scenes/dressing.h"
#include "arcade/scenes/table.h"

enum {
    ID_BACK = 1,
    ID_UP,
    ID_DOWN,
    ID_NEXT_TABLE,
    ID_DELETE,
};

struct score_editor {
    struct scene scene;
    struct scoreboard *board;
    int chosen; /* among all the scores */
    bool armed;
    struct label news; /* of the score that has just been deleted */
    bool emptied;      /* it was its table's last. The next table waits to be asked for */
};

static const struct score *chosen_score(const struct score_editor *editor)
{
    return &editor->board->scores.entry[editor->chosen];
}

static struct score_table chosen_table(const struct score_editor *editor)
{
    return scores_table(&editor->board->scores, &chosen_score(editor)->key);
}

static void delete_chosen(struct score_editor *editor)
{
    struct score_table table = chosen_table(editor);
    bool is_last_of_several =
        table.count > 1 && chosen_score(editor) == &table.entry[table.count - 1];
    editor->emptied = table.count == 1;
    editor->news = label_of("Deleted: ");
    label_add(&editor->news, chosen_score(editor)->initials);
    label_add(&editor->news, " ");
    label_add_number(&editor->news, chosen_score(editor)->points, 1);
    scoreboard_delete(editor->board, *chosen_score(editor));
    editor->chosen -= is_last_of_several;
    editor->chosen = editor->chosen < editor->board->scores.count ? editor->chosen : 0;
}

static void move(struct score_editor *editor, int id)
{
    const struct scores *scores = &editor->board->scores;
    struct score_table table = chosen_table(editor);
    int first = (int)(table.entry - scores->entry);
    if (id == ID_NEXT_TABLE) {
        editor->chosen = (first + table.count) % scores->count;
    } else {
        int place = editor->chosen - first + (id == ID_DOWN ? 1 : -1);
        editor->chosen = first + int_wrap(place, table.count);
    }
}

static void press(struct scene *scene, int id)
{
    struct score_editor *editor = (struct score_editor *)scene;
    bool was_armed = editor->armed;
    editor->armed = id == ID_DELETE && !was_armed;
    editor->news = label_of("");
    if (id == ID_BACK) {
        scene_close(scene);
    } else if (editor->emptied) {
        editor->emptied = false;
    } else if (id != ID_DELETE) {
        move(editor, id);
    } else {
        if (was_armed) {
            delete_chosen(editor);
        }
        ui_ignore_presses(scene->ui); /* a bounce must not count as the second press */
    }
}

static void lay_out_table(const struct score_editor *editor, struct layout *layout)
{
    struct score_table table = chosen_table(editor);
    struct label heading = table_words_of(table_key_heading(&table.entry->key).text);
    layout_line(layout, heading.text, COLOUR_GOLD);
    for (int i = 0; i < TABLE_LENGTH; i++) {
        const struct score *score = i < table.count ? &table.entry[i] : NULL;
        bool is_chosen = score == chosen_score(editor);
        enum colour colour = editor->armed ? COLOUR_SALMON : COLOUR_LIME;
        colour = is_chosen ? colour : COLOUR_SILVER;
        layout_line(layout, table_row_label(i + 1, score, is_chosen).text,
                    score != NULL ? colour : COLOUR_SLATE);
    }
    layout_line(layout, editor->news.text, COLOUR_WHITE);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 4), ID_UP, "UP");
    layout_button(layout, row_part(row, 1, 1, 4), ID_DOWN, "DOWN");
    layout_button(layout, row_part(row, 2, 2, 4), ID_NEXT_TABLE, "NEXT TABLE");
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct score_editor *editor = (const struct score_editor *)scene;
    bool has_scores = editor->board->scores.count > 0;
    layout_stack(layout, PANEL_LETTERS, true);
    if (has_scores && !editor->emptied) {
        lay_out_table(editor, layout);
    } else {
        layout_line(layout, editor->news.text, COLOUR_WHITE);
        layout_text(layout, layout_button_row(layout),
                    has_scores ? "THAT TABLE IS NOW EMPTY" : "THERE ARE NO SCORES", COLOUR_MIST);
    }
    struct rect row = layout_button_row(layout);
    if (has_scores && editor->emptied) {
        layout_button(layout, row_part(row, 0, 1, 2), ID_NEXT_TABLE, "NEXT TABLE");
    } else if (has_scores) {
        const char *text = editor->armed ? "REALLY DELETE?" : "DELETE";
        layout_button(layout, row_part(row, 0, 1, 2), ID_DELETE, text)->tint = &ramp_red;
    }
    layout_button(layout, row_part(row, has_scores ? 2 : 1, 2, 4), ID_BACK, "BACK")->tint =
        &ramp_green;
    layout_centre(layout);
}

static const struct scene_type score_editor_scene = {
    .name = "owner-scores",
    .size = sizeof(struct score_editor),
    .back = ID_BACK,
    .press = press,
    .lay_out = lay_out,
    .draw = dressing_draw_backdrop,
    .music = dressing_music,
};

void owner_score_editor_open(struct ui *ui, struct scoreboard *board)
{
    struct score_editor *editor = scene_open(ui, &score_editor_scene);
    editor->board = board;
}
