#include "arcade/network/lobby_text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "arcade/network/chooser.h"
#include "system/brief.h"

#define SHOWN_ADDRESSES 2

static void lay_out_addresses(const struct session *session, struct layout *layout)
{
    int shown = 0;
    for (int i = 0; i < session->subnets.count && shown < SHOWN_ADDRESSES; i++) {
        struct endpoint own = {session->subnets.subnet[i].own_address, session->port};
        if (!address_is_loopback(own.address)) {
            const char *lead = shown++ == 0 ? "Address" : "or";
            layout_line(layout, brief_of("%s %s", lead, endpoint_label(own).text).text,
                        COLOUR_WHITE);
        }
    }
    if (shown == 0) {
        layout_line(layout, "This machine is on no network", COLOUR_SALMON);
    }
}

/* On a panel, large enough for the guest to read from the other machine. */
static void lay_out_code(int code, struct layout *layout)
{
    struct label text = brief_of("CODE %0*d", CODE_DIGITS, code);
    if (viewport_is_fine(&layout->view)) {
        layout_title(layout, text.text, COLOUR_YELLOW);
    } else {
        layout_line(layout, text.text, COLOUR_YELLOW);
    }
}

void lobby_text_hosting(const struct session *session, struct layout *layout)
{
    const struct door *door = &session->door;
    lay_out_addresses(session, layout);
    lay_out_code(door->code, layout);
    if (door_has_asker(door, session->now)) {
        struct label asker = endpoint_label((struct endpoint){door->asker.from.address});
        layout_line(layout, brief_of("%s asks to play", asker.text).text, COLOUR_LIME);
    } else if (session->now < door->misfit_until) {
        layout_line(layout, brief_of("Refused %s", version_label(door->misfit).text).text,
                    COLOUR_SALMON);
    } else {
        layout_line(layout, "Waiting for a guest", COLOUR_MIST);
    }
}

void lobby_text_proposal(const struct session *session, struct layout *layout)
{
    const struct proposal *proposal = &session->proposal;
    const struct game_setup *setup = &proposal->setup;
    layout_line(layout, "The host is choosing a game", COLOUR_MIST);
    layout_row(layout, 1);
    if (session->matches > 0) {
        struct label label = chooser_game_label(proposal->game, setup->variant);
        label_add(&label, ", ");
        label_add(&label, label_of_name(level_names[setup->level]).text);
        layout_line(layout, label.text, COLOUR_WHITE);
        layout_line(layout, games[proposal->game]->variants[setup->variant].summary, COLOUR_SILVER);
        layout_row(layout, 1);
    }
}

/* A session's messages are ASCII, so a byte is a letter. */
static void lay_out_sentence(const char *text, size_t length, enum colour colour,
                             struct layout *layout)
{
    char sentence[FAILURE_CAPACITY];
    snprintf(sentence, sizeof sentence, "%.*s.", (int)length, text);
    sentence[0] = (char)toupper((unsigned char)sentence[0]);
    for (const char *rest = sentence; *rest != '\0'; rest += strspn(rest, " ")) {
        size_t taken = strnlen(rest, PANEL_LETTERS + 1);
        if (taken > PANEL_LETTERS) {
            const char *blank = memrchr(rest, ' ', taken);
            taken = blank != NULL ? (size_t)(blank - rest) : PANEL_LETTERS;
        }
        layout_line(layout, brief_of("%.*s", (int)taken, rest).text, colour);
        rest += taken;
    }
}

void lobby_text_trouble(const struct session *session, struct layout *layout)
{
    const char *cause = session->trouble.message;
    size_t length = strcspn(cause, ";");
    const char *cure = cause + length + strspn(cause + length, "; ");
    lay_out_sentence(cause, length, COLOUR_SALMON, layout);
    layout_row(layout, 1);
    lay_out_sentence(cure, strlen(cure), COLOUR_WHITE, layout);
    layout_row(layout, 1);
}
