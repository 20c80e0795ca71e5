#include "arcade/ui/scene.h"

#include <assert.h>
#include <string.h>

#include "arcade/ui/ui.h"

static size_t room_for(const struct scene_type *type)
{
    const size_t alignment = _Alignof(max_align_t);
    return (type->size + alignment - 1) / alignment * alignment;
}

void *scene_open(struct ui *ui, const struct scene_type *type)
{
    struct scene_stack *stack = &ui->stack;
    assert(type->size >= sizeof(struct scene));
    assert(stack->depth < MAX_SCENES && stack->used + room_for(type) <= SCENE_MEMORY);
    assert(stack->depth > 0 || !(type->is_panel || type->pauses));
    struct scene *scene = memset(stack->memory + stack->used, 0, type->size);
    *scene = (struct scene){.type = type, .ui = ui, .name = type->name, .focus = NO_WIDGET};
    stack->scene[stack->depth++] = scene;
    stack->used += room_for(type);
    return scene;
}

static int index_of(const struct scene *scene)
{
    const struct scene_stack *stack = &scene->ui->stack;
    int index = 0;
    while (index < stack->depth && stack->scene[index] != scene) {
        index++;
    }
    assert(index < stack->depth);
    return index;
}

static void cut_to_depth(struct scene_stack *stack, int depth)
{
    assert(depth >= 1);
    bool keeps_focus = stack->depth == depth + 1 && stack_top(stack)->type->is_side_trip;
    while (stack->depth > depth) {
        struct scene *top = stack_top(stack);
        if (top->type->close != NULL) {
            top->type->close(top);
        }
        stack->used -= room_for(top->type);
        stack->depth--;
    }
    struct scene *uncovered = stack_top(stack);
    uncovered->focus = keeps_focus ? uncovered->focus : NO_WIDGET;
    if (uncovered->type->uncover != NULL) {
        uncovered->type->uncover(uncovered);
    }
}

void scene_close(struct scene *scene)
{
    cut_to_depth(&scene->ui->stack, index_of(scene));
}

void scene_close_above(struct scene *scene)
{
    cut_to_depth(&scene->ui->stack, index_of(scene) + 1);
}

bool scene_is_on_top(const struct scene *scene)
{
    return stack_top(&scene->ui->stack) == scene;
}

struct scene *stack_top(const struct scene_stack *stack)
{
    assert(stack->depth > 0);
    return stack->scene[stack->depth - 1];
}

int stack_first_shown(const struct scene_stack *stack)
{
    int index = stack->depth - 1;
    while (stack->scene[index]->type->is_panel) {
        index--;
    }
    return index;
}

struct scene *stack_find(const struct scene_stack *stack, const struct scene_type *type)
{
    for (int i = 0; i < stack->depth; i++) {
        if (stack->scene[i]->type == type) {
            return stack->scene[i];
        }
    }
    return NULL;
}

struct scene *stack_paused(const struct scene_stack *stack)
{
    for (int i = 1; i < stack->depth; i++) {
        if (stack->scene[i]->type->pauses) {
            return stack->scene[i - 1];
        }
    }
    return NULL;
}

bool stack_never_rests(const struct scene_stack *stack)
{
    for (int i = 0; i < stack->depth; i++) {
        if (stack->scene[i]->never_rests) {
            return true;
        }
    }
    return false;
}
