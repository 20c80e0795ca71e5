#include "backends/tty/tuning.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ANSWER_PREFIX "4;"
#define CHANGE "\033]4;%d;%s\033\\"
/* urxvt ends its answer properly only if the question ended with BEL. */
#define QUESTION "\033]4;%d;?\a"

static bool is_in_palette(int colour)
{
    return palette[colour].rgb != 0;
}

void tuning_ask(struct tuning *tuning, const struct colours *colours, struct spool *spool)
{
    assert(colours->indexed);
    *tuning = (struct tuning){.colours = colours};
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        if (is_in_palette(colour)) {
            char question[sizeof LONGEST_COLOUR_CHANGE];
            snprintf(question, sizeof question, QUESTION, colours->number[colour]);
            spool_add(spool, question);
            tuning->unheard++;
        }
    }
}

/* It will be sent back, so it must be nothing but a colour. */
static bool is_colour_name(const char *text)
{
    size_t length = strlen(text);
    return strncmp(text, "rgb", strlen("rgb")) == 0 && length < sizeof LONGEST_COLOUR_NAME &&
           strspn(text, "rg:/0123456789abcdefABCDEF") == length;
}

void tuning_hear(struct tuning *tuning, const char *answer)
{
    if (tuning->unheard == 0 || strncmp(answer, ANSWER_PREFIX, strlen(ANSWER_PREFIX)) != 0) {
        return;
    }
    char *end = NULL;
    long number = strtol(answer + strlen(ANSWER_PREFIX), &end, 10);
    if (*end != ';' || !is_colour_name(end + 1)) {
        return;
    }
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        char *original = tuning->original[colour];
        if (is_in_palette(colour) && tuning->colours->number[colour] == number &&
            *original == '\0') {
            snprintf(original, sizeof LONGEST_COLOUR_NAME, "%s", end + 1);
            tuning->unheard--;
        }
    }
}

bool tuning_is_due(const struct tuning *tuning)
{
    return tuning->colours != NULL && tuning->unheard == 0 && *tuning->farewell == '\0';
}

void tuning_apply(struct tuning *tuning, struct spool *spool)
{
    assert(tuning_is_due(tuning));
    char *farewell = tuning->farewell;
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        if (!is_in_palette(colour)) {
            continue;
        }
        int number = tuning->colours->number[colour];
        unsigned rgb = palette[colour].rgb;
        char name[sizeof LONGEST_COLOUR_NAME];
        snprintf(name, sizeof name, "rgb:%02x/%02x/%02x", rgb >> 16, rgb >> 8 & UINT8_MAX,
                 rgb & UINT8_MAX);
        char change[sizeof LONGEST_COLOUR_CHANGE];
        snprintf(change, sizeof change, CHANGE, number, name);
        spool_add(spool, change);
        snprintf(change, sizeof change, CHANGE, number, tuning->original[colour]);
        farewell = stpcpy(farewell, change);
    }
}
