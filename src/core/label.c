#include "core/label.h"

#include <string.h>

#include "core/fixed.h"

#define MOST_DIGITS 10

struct label label_of(const char *text)
{
    struct label label = {{0}};
    label_add(&label, text);
    return label;
}

struct label label_of_name(const char *name)
{
    struct label label = label_of(name);
    for (char *letter = label.text; *letter != '\0'; letter++) {
        if (*letter >= 'a' && *letter <= 'z') {
            *letter = (char)(*letter - 'a' + 'A');
        } else if (*letter == '_') {
            *letter = ' ';
        }
    }
    return label;
}

struct label label_of_number(int number, int digits)
{
    struct label label = {{0}};
    label_add_number(&label, number, digits);
    return label;
}

void label_add(struct label *label, const char *text)
{
    size_t length = strlen(label->text);
    while (*text != '\0' && length + 1 < LABEL_CAPACITY) {
        label->text[length++] = *text++;
    }
    label->text[length] = '\0';
}

void label_add_number(struct label *label, int number, int digits)
{
    char text[MOST_DIGITS + 1] = {0};
    int start = MOST_DIGITS;
    uint32_t rest = number < 0 ? 0U - (uint32_t)number : (uint32_t)number;
    do {
        text[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (start > 0 && (rest > 0 || MOST_DIGITS - start < digits));
    label_add(label, number < 0 ? "-" : "");
    label_add(label, text + start);
}

void label_add_time(struct label *label, int ticks)
{
    int seconds = ticks / TICKS_PER_SECOND;
    label_add_number(label, seconds / 60, 1);
    label_add(label, ":");
    label_add_number(label, seconds % 60, 2);
}
