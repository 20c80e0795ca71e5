#include "core/text.h"

#define LAST_CHARACTER 0x10ffff
#define FIRST_SURROGATE 0xd800
#define LAST_SURROGATE 0xdfff
#define BITS_A_FOLLOWER 6

/* By the number of following bytes. Anything less could have been written shorter. */
static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};

static bool is_follower(unsigned char byte)
{
    return (byte & 0xc0) == 0x80;
}

bool text_is_character(uint32_t character)
{
    return character <= LAST_CHARACTER &&
           (character < FIRST_SURROGATE || character > LAST_SURROGATE);
}

uint32_t text_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) {
        return bytes[0] < 0x80 ? bytes[0] : REPLACEMENT_CHARACTER;
    }
    int followers = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> followers);
    for (int i = 1; i <= followers; i++) {
        if (!is_follower(bytes[i])) {
            return REPLACEMENT_CHARACTER;
        }
        character = character << BITS_A_FOLLOWER | (bytes[i] & 0x3fU);
    }
    if (character < least[followers] || !text_is_character(character)) {
        return REPLACEMENT_CHARACTER;
    }
    *text += followers;
    return character;
}

int text_put(char *to, uint32_t character)
{
    static const unsigned char leader[] = {0, 0xc0, 0xe0, 0xf0};
    int followers = (character >= least[1]) + (character >= least[2]) + (character >= least[3]);
    for (int i = followers; i > 0; i--) {
        to[i] = (char)(0x80 | (character & 0x3f));
        character >>= BITS_A_FOLLOWER;
    }
    to[0] = (char)(leader[followers] | character);
    return 1 + followers;
}

int text_length(const char *text)
{
    int length = 0;
    for (; *text != '\0'; length++) {
        text_next(&text);
    }
    return length;
}
