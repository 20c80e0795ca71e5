#include "system/text_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"
#define BLANKS " \t"

/* Returns the length, which is over the limit if the file is, or -1. */
static ssize_t read_up_to(const char *path, char *memory, size_t limit)
{
    /* Opening must not wait on a named pipe, but reading must wait for `<(command)`. */
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    if (fd < 0) {
        return -1;
    }
    fcntl(fd, F_SETFL, 0);
    size_t length = 0;
    ssize_t got = 0;
    while (length <= limit && (got = read(fd, memory + length, limit + 1 - length)) > 0) {
        length += (size_t)got;
    }
    int error = errno;
    close(fd);
    errno = error;
    return got < 0 ? -1 : (ssize_t)length;
}

static void blank_out_nuls(struct text_file *file, size_t length)
{
    for (char *at = file->memory; at < file->memory + length; at++) {
        if (*at == '\0') {
            *at = '\n';
            file->had_nuls = true;
        }
    }
}

/* They come with text that is pasted from a web page, and nobody can see them. */
static void plain_spaces(char *text)
{
    char *to = text;
    for (const char *from = text; *from != '\0'; to++) {
        bool is_one = strncmp(from, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
        *to = (char)(is_one ? ' ' : *from);
        from += is_one ? strlen(NO_BREAK_SPACE) : 1;
    }
    *to = '\0';
}

enum text_status text_file_salvage(struct text_file *file, const char *path, size_t limit,
                                   struct failure *failure)
{
    enum text_status status = TEXT_REFUSED;
    char *memory = malloc(limit + 1);
    ssize_t length = memory != NULL ? read_up_to(path, memory, limit) : -1;
    if (length < 0) {
        fail(failure, "cannot read %s: %s; check its name and permissions", path, strerror(errno));
        /* In a folder that is closed to us, there is no telling that it exists. */
        status = access(path, F_OK) != 0 ? TEXT_MISSING : TEXT_REFUSED;
    } else if ((size_t)length > limit) {
        fail(failure, "%s is over the limit of %zu KiB; shorten it or move it away", path,
             limit / KIBIBYTE);
    } else {
        memory[length] = '\0';
        size_t mark = strlen(BYTE_ORDER_MARK);
        char *start = strncmp(memory, BYTE_ORDER_MARK, mark) == 0 ? memory + mark : memory;
        *file = (struct text_file){.memory = memory, .rest = start};
        blank_out_nuls(file, (size_t)length);
        plain_spaces(start);
        return TEXT_READ;
    }
    free(memory);
    return status;
}

enum text_status text_file_open(struct text_file *file, const char *path, size_t limit,
                                struct failure *failure)
{
    enum text_status status = text_file_salvage(file, path, limit, failure);
    if (status == TEXT_READ && file->had_nuls) {
        text_file_close(file);
        fail(failure, "%s is not plain text (UTF-16, perhaps); save it as UTF-8", path);
        return TEXT_REFUSED;
    }
    return status;
}

char *text_file_line(struct text_file *file)
{
    if (*file->rest == '\0') {
        return NULL;
    }
    char *line = file->rest + strspn(file->rest, BLANKS);
    char *end = line + strcspn(line, "\r\n");
    file->rest = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
    file->line++;
    while (end > line && strchr(BLANKS, end[-1]) != NULL) {
        end--;
    }
    *end = '\0';
    return line;
}

void text_file_close(struct text_file *file)
{
    free(file->memory);
    *file = (struct text_file){0};
}

int split_words(char *line, const char *separators, char **words, int room)
{
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, separators, &rest); word != NULL;
         word = strtok_r(NULL, separators, &rest)) {
        if (count < room) {
            words[count] = word;
        }
        count++;
    }
    return count;
}

bool parse_whole(const char *text, long long low, long long high, long long *value)
{
    char *end = NULL;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end != text && *end == '\0' && errno == 0 && *value >= low && *value <= high;
}

bool parse_decimal(const char *text, double low, double high, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && *end == '\0' && *value >= low && *value <= high;
}
