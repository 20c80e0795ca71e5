/* What the connection asks the terminal about the picture, and what it makes of the answers. */
#ifndef TTYCADE_TTY_QUESTIONS_H
#define TTYCADE_TTY_QUESTIONS_H

#include "backends/tty/connection.h"

/* Looks at the frame in the spool for what may be too wide. */
void questions_check_frame(struct connection *connection);
/* These add to the spool. The first three do so only if need be, and a repaint must follow. */
void questions_ask_traits(struct connection *connection);
void questions_ask_sizes(struct connection *connection);
void questions_ask_width(struct connection *connection);
void questions_ask_for_link(struct connection *connection, struct link_request request);

/* For the decoder's `hear_answer`, with the connection as the listener. */
void questions_hear(void *listener, const struct sequence *answer, microseconds now);

#endif
