/* Local dates, as stored files have them. */
#ifndef TTYCADE_SYSTEM_DATE_H
#define TTYCADE_SYSTEM_DATE_H

#include <stdbool.h>

#define DATE_CAPACITY 11

/* 2026-12-31, so they sort as text. */
struct date {
    char text[DATE_CAPACITY];
};

/* -1 is yesterday. */
struct date date_from_today(int days);
/* False unless the whole text is a day that exists. Leading zeros can be left out. */
bool date_parse(const char *text, struct date *date);
/* Days since the start of 1970, so that the next day is one more. */
int date_number(struct date date);

#endif
