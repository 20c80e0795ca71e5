/* The kinds of value that a setting can have. */
#ifndef TTYCADE_ARCADE_SETTINGS_TYPES_H
#define TTYCADE_ARCADE_SETTINGS_TYPES_H

#include "arcade/settings/settings.h"

extern const struct setting_type switch_type, number_type, choice_type, choices_type, text_type,
    pin_type, size_type, keys_type, calibration_type, hours_type, message_type;

/* Adds to a list: "a", then "a, b". */
void setting_text_add(struct setting_text *list, const char *separator, const char *item);
bool parse_size(const char *text, struct size *size);

#define SIZES_ALLOWED "WIDTHxHEIGHT, each from 1 to 8192"

#endif
