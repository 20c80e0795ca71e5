#include "net/message.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "data/rules.h"
#include "games/games.h"
#include "match/seats.h"

/* It goes up by one with any change to the layouts here or in packet.c. */
#define PROTOCOL_VERSION 1
#define RULES_VERSION ((uint16_t)(RULES_CHECKSUM + PROTOCOL_VERSION))

/* To ENet its first byte means compression, which we never use, so the two cannot be confused. */
#define NOTE_MARK 0xff747479
#define QUESTION_SIZE 48
#define LONGEST_TALLY 9999

/* One description of each layout both reads and writes it. */
struct codec {
    const uint8_t *from; /* when reading */
    uint8_t *to;         /* when writing */
    size_t size, used;
    bool failed;
};

/* Writes `value` and returns it, or returns what it reads. The high byte comes first. */
static uint32_t pass_bytes(struct codec *codec, uint32_t value, size_t count)
{
    if (codec->used + count > codec->size) {
        codec->failed = true;
        return 0;
    }
    uint32_t read = 0;
    for (size_t left = count; left > 0; left--, codec->used++) {
        if (codec->to != NULL) {
            codec->to[codec->used] = (uint8_t)(value >> 8 * (left - 1));
        } else {
            read = read << 8 | codec->from[codec->used];
        }
    }
    return codec->to != NULL ? value : read;
}

/* The same for a number from 0 to `most`. Any other fails, and gives 0. */
static int pass_number(struct codec *codec, int value, int most)
{
    uint32_t number = pass_bytes(codec, (uint32_t)value, most > UINT8_MAX ? 2 : 1);
    codec->failed |= number > (uint32_t)most;
    return number > (uint32_t)most ? 0 : (int)number;
}

static uint32_t pass_word(struct codec *codec, uint32_t value)
{
    return pass_bytes(codec, value, sizeof value);
}

static void pass_game(struct codec *codec, int *game, int *variant)
{
    *game = pass_number(codec, *game, game_count - 1);
    *variant = pass_number(codec, *variant, game_variant_count(games[*game]) - 1);
    codec->failed |= games[*game]->variants[*variant].most_people < MAX_PLAYERS;
}

static void pass_note_body(struct codec *codec, struct net_note *note)
{
    if (note->kind == NOTE_OFFER) {
        pass_game(codec, &note->game, &note->variant);
    } else if (note->kind == NOTE_KNOCK) {
        note->code = pass_number(codec, note->code, NO_CODE);
    } else if (note->kind == NOTE_VERDICT) {
        note->verdict = (enum door_verdict)pass_number(codec, (int)note->verdict, VERDICT_WELCOME);
        note->seconds = pass_number(codec, note->seconds, UINT8_MAX);
        note->ticket = pass_word(codec, note->ticket);
    }
}

static void pass_note(struct codec *codec, struct net_note *note)
{
    codec->failed |= pass_word(codec, NOTE_MARK) != NOTE_MARK;
    note->kind = (enum note_kind)pass_number(codec, (int)note->kind, NOTE_VERDICT);
    note->version.rules = pass_number(codec, note->version.rules, UINT16_MAX);
    for (int i = 0; i < RELEASE_PARTS; i++) {
        note->version.release[i] = pass_number(codec, note->version.release[i], UINT8_MAX);
    }
    note->nonce = pass_word(codec, note->nonce);
    if (version_has_our_rules(note->version)) {
        pass_note_body(codec, note);
    }
    bool is_question = note->kind == NOTE_SEARCH || note->kind == NOTE_KNOCK;
    while (is_question && codec->used < QUESTION_SIZE && !codec->failed) {
        pass_bytes(codec, 0, 1);
    }
}

static void pass_proposal(struct codec *codec, struct proposal *proposal)
{
    struct game_setup *setup = &proposal->setup;
    pass_game(codec, &proposal->game, &setup->variant);
    const struct game *game = games[proposal->game];
    setup->level = (enum level)pass_number(codec, (int)setup->level, game_level_count(game) - 1);
    for (int i = 0; i < game_option_count(game); i++) {
        int last = option_value_count(&game->options[i]) - 1;
        setup->option[i] = pass_number(codec, setup->option[i], last);
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int tally = int_min(setup->tally[seat], LONGEST_TALLY);
        setup->tally[seat] = pass_number(codec, tally, LONGEST_TALLY);
    }
    setup->seed = pass_word(codec, setup->seed);
    setup->seating = seats_at_start(&game->variants[setup->variant], MAX_PLAYERS, 0);
    proposal->host_seat = pass_number(codec, proposal->host_seat, MAX_PLAYERS - 1);
}

static void pass_message(struct codec *codec, struct message *message)
{
    message->kind = (enum message_kind)pass_number(codec, (int)message->kind, MESSAGE_WISH);
    message->match_number = (uint8_t)pass_number(codec, message->match_number, UINT8_MAX);
    if (message->kind == MESSAGE_WISH) {
        message->wish = (enum remote_wish)pass_number(codec, (int)message->wish, WISH_OTHER_GAME);
    } else {
        pass_proposal(codec, &message->proposal);
    }
}

struct net_version version_of_program(void)
{
    struct net_version version = {.rules = RULES_VERSION};
    const char *rest = PACKAGE_VERSION;
    for (int i = 0; i < RELEASE_PARTS; i++) {
        char *end = NULL;
        version.release[i] = (int)strtol(rest, &end, 10);
        rest = end + (*end == '.');
    }
    return version;
}

bool version_has_our_rules(struct net_version version)
{
    return version.rules == RULES_VERSION;
}

struct label version_label(struct net_version version)
{
    struct label label = label_of("ttycade ");
    for (int i = 0; i < RELEASE_PARTS; i++) {
        label_add(&label, i > 0 ? "." : "");
        label_add_number(&label, version.release[i], 1);
    }
    label_add(&label, " (rules ");
    label_add_number(&label, version.rules, 1);
    label_add(&label, ")");
    return label;
}

bool code_parse(const char *text, int *code)
{
    if (strlen(text) != CODE_DIGITS || strspn(text, "0123456789") != CODE_DIGITS) {
        return false;
    }
    *code = (int)strtol(text, NULL, 10);
    return true;
}

size_t note_write(struct net_note note, uint8_t bytes[MESSAGE_LIMIT])
{
    struct codec codec = {.to = bytes, .size = MESSAGE_LIMIT};
    note.version = version_of_program();
    pass_note(&codec, &note);
    assert(!codec.failed && codec.used <= QUESTION_SIZE);
    return codec.used;
}

bool note_read(const uint8_t *bytes, size_t size, struct net_note *note)
{
    struct codec codec = {.from = bytes, .size = size};
    *note = (struct net_note){0};
    pass_note(&codec, note);
    return !codec.failed && (codec.used == size || !version_has_our_rules(note->version));
}

size_t message_write(struct message message, uint8_t bytes[MESSAGE_LIMIT])
{
    struct codec codec = {.to = bytes, .size = MESSAGE_LIMIT};
    pass_message(&codec, &message);
    assert(!codec.failed);
    return codec.used;
}

bool message_read(const uint8_t *bytes, size_t size, struct message *message)
{
    struct codec codec = {.from = bytes, .size = size};
    *message = (struct message){0};
    pass_message(&codec, message);
    return !codec.failed && codec.used == size;
}
