/* Short strings built without stdio, which games may not use. What does not fit is cut off. */
#ifndef TTYCADE_CORE_LABEL_H
#define TTYCADE_CORE_LABEL_H

#define LABEL_CAPACITY 48

struct label {
    char text[LABEL_CAPACITY];
};

struct label label_of(const char *text);
/* In capitals, with a space for each '_'. */
struct label label_of_name(const char *name);
/* Padded with zeros to at least `digits`. */
struct label label_of_number(int number, int digits);
void label_add(struct label *label, const char *text);
void label_add_number(struct label *label, int number, int digits);
/* Ticks as minutes and seconds: 3:07. */
void label_add_time(struct label *label, int ticks);

#endif
