#include "arcade/trace.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/arcade.h"

static FILE *put_key(struct tracer *tracer, const char *key)
{
    FILE *file = ((struct trace *)tracer)->file;
    fprintf(file, ", \"%s\": ", key);
    return file;
}

static void put_row(FILE *file, const fix *values, int count)
{
    for (int i = 0; i < count; i++) {
        fprintf(file, "%s%.7g", i == 0 ? "[" : ", ", (double)values[i] / FIX_ONE);
    }
    fputc(']', file);
}

static void put_count(struct tracer *tracer, const char *key, int value)
{
    fprintf(put_key(tracer, key), "%d", value);
}

static void put_counts(struct tracer *tracer, const char *key, const int *values, int count)
{
    FILE *file = put_key(tracer, key);
    for (int i = 0; i < count; i++) {
        fprintf(file, "%s%d", i == 0 ? "[" : ", ", values[i]);
    }
    fputc(']', file);
}

static void put_quoted(FILE *file, const char *value)
{
    fputc('"', file);
    for (; *value != '\0'; value++) {
        fputs(*value == '"' || *value == '\\' ? "\\" : "", file);
        fputc(*value, file);
    }
    fputc('"', file);
}

static void put_word(struct tracer *tracer, const char *key, const char *value)
{
    put_quoted(put_key(tracer, key), value);
}

static void put_pair(struct tracer *tracer, const char *key, int count, const char *word)
{
    FILE *file = put_key(tracer, key);
    fprintf(file, "[%d, ", count);
    put_quoted(file, word);
    fputc(']', file);
}

static void put_truth(struct tracer *tracer, const char *key, bool value)
{
    fputs(value ? "true" : "false", put_key(tracer, key));
}

static void put_position(struct tracer *tracer, const char *key, struct vec value)
{
    put_row(put_key(tracer, key), (fix[]){value.x, value.y}, 2);
}

static void put_table(struct tracer *tracer, const char *key, const fix *values, int rows,
                      int columns)
{
    FILE *file = put_key(tracer, key);
    fputc('[', file);
    for (int row = 0; row < rows; row++) {
        fputs(row == 0 ? "" : ", ", file);
        put_row(file, values + row * columns, columns);
    }
    fputc(']', file);
}

static void put_touches(struct tracer *tracer, const struct fingers *fingers)
{
    fix places[2 * MAX_FINGERS];
    for (int i = 0; i < fingers->count; i++) {
        places[2 * i] = fingers->finger[i].at.x;
        places[2 * i + 1] = fingers->finger[i].at.y;
    }
    put_table(tracer, "touches", places, fingers->count, 2);
    fprintf(put_key(tracer, "downs"), "%u", fingers->downs);
}

/* Their labels are our own words, so they need no escaping. */
static void put_buttons(struct tracer *tracer, const struct layout *layout)
{
    FILE *file = put_key(tracer, "buttons");
    const char *separator = "";
    fputc('{', file);
    for (int i = 0; i < layout->count; i++) {
        const struct widget *widget = &layout->widget[i];
        if (widget_is_live(widget) && widget->text.text[0] != '\0') {
            struct vec at = layout_screen_position(layout, widget);
            fprintf(file, "%s\"%s\": ", separator, widget->text.text);
            put_row(file, (fix[]){at.x, at.y}, 2);
            separator = ", ";
        }
    }
    fputc('}', file);
}

static bool cannot_write(const struct trace *trace, struct failure *failure)
{
    return fail(failure,
                "cannot write the trace to %s: %s; give --trace a file in a folder with "
                "room that you may write to",
                trace->path, strerror(errno));
}

bool trace_open(struct trace *trace, const char *path, struct failure *failure)
{
    struct tracer tracer = {.count = put_count,
                            .counts = put_counts,
                            .truth = put_truth,
                            .word = put_word,
                            .pair = put_pair,
                            .position = put_position,
                            .table = put_table};
    *trace = (struct trace){.tracer = tracer, .path = path, .fd = -1};
    if (path == NULL) {
        return true;
    }
    trace->fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOCTTY, DEFFILEMODE);
    if (trace->fd < 0 || fcntl(trace->fd, F_SETFL, O_NONBLOCK) != 0) {
        return cannot_write(trace, failure);
    }
    trace->file = open_memstream(&trace->line, &trace->length);
    return trace->file != NULL || cannot_write(trace, failure);
}

bool trace_is_behind(const struct trace *trace)
{
    return trace->written < trace->length;
}

bool trace_catch_up(struct trace *trace, struct failure *failure)
{
    while (trace_is_behind(trace)) {
        ssize_t count =
            write(trace->fd, trace->line + trace->written, trace->length - trace->written);
        if (count < 0) {
            return errno == EAGAIN || cannot_write(trace, failure);
        }
        trace->written += (size_t)count;
    }
    return true;
}

bool trace_write(struct trace *trace, long long tick, struct arcade *arcade,
                 struct failure *failure)
{
    if (trace->file == NULL) {
        return true;
    }
    assert(!trace_is_behind(trace));
    rewind(trace->file);
    trace->written = 0;
    const struct scene_stack *stack = &arcade->ui.stack;
    const struct scene *scene = stack->scene[stack_first_shown(stack)];
    fprintf(trace->file, "{\"tick\": %lld", tick);
    put_word(&trace->tracer, "scene", scene->name);
    put_truth(&trace->tracer, "paused", arcade_is_paused(arcade));
    put_touches(&trace->tracer, &arcade->fingers);
    if (scene->type->trace != NULL) {
        scene->type->trace(scene, &trace->tracer);
    }
    if (arcade->supervisor != NULL) {
        arcade->supervisor->trace(arcade->supervisor, &trace->tracer);
    }
    put_buttons(&trace->tracer, ui_lay_out(&arcade->ui));
    fputs("}\n", trace->file);
    return fflush(trace->file) == 0 ? trace_catch_up(trace, failure) : cannot_write(trace, failure);
}

void trace_close(struct trace *trace)
{
    if (trace->file != NULL) {
        fclose(trace->file);
        free(trace->line);
        close(trace->fd);
    }
}
