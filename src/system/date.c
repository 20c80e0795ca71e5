#include "system/date.h"

#include <time.h>

#define NOON 12
#define SECONDS_PER_DAY (24 * 60 * 60)

/* At noon, so that a change of the clocks cannot move the day. */
static struct date date_of(struct tm *day)
{
    struct date date = {{0}};
    day->tm_hour = NOON;
    timegm(day);
    strftime(date.text, sizeof date.text, "%F", day);
    return date;
}

struct date date_from_today(int days)
{
    struct tm day;
    time_t now = time(NULL);
    localtime_r(&now, &day);
    day.tm_mday += days;
    return date_of(&day);
}

bool date_parse(const char *text, struct date *date)
{
    struct tm day = {0};
    const char *end = strptime(text, "%Y-%m-%d", &day);
    if (end == NULL || *end != '\0') {
        return false;
    }
    int day_of_month = day.tm_mday;
    *date = date_of(&day);
    /* The 30th of February has become a day in March, and a year such as 26 is short. */
    return day.tm_mday == day_of_month && date->text[DATE_CAPACITY - 2] != '\0';
}

int date_number(struct date date)
{
    struct tm day = {0};
    strptime(date.text, "%Y-%m-%d", &day);
    return (int)(timegm(&day) / SECONDS_PER_DAY);
}
