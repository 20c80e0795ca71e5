#include "system/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/fixed.h"

#define LONG_PATH (PATH_MAX + 64)

/* An instance stopped in the middle of a save must not freeze the others for ever. */
#define LOCK_TRIES 400
#define LOCK_PAUSE_US 5000

enum condition {
    FILE_SOUND,
    FILE_DAMAGED,
    FILE_OFF_LIMITS, /* unreadable, too large or too new */
};

struct job {
    const struct store_format *format;
    void *contents;
    char path[LONG_PATH];
    struct failure *failure;
};

void store_find_folder(const char *given, char folder[PATH_MAX])
{
    const char *service = getenv("STATE_DIRECTORY");
    const char *xdg = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    folder[0] = '\0';
    if (given != NULL) {
        snprintf(folder, PATH_MAX, "%s", given);
    } else if (service != NULL && service[0] != '\0') {
        snprintf(folder, PATH_MAX, "%.*s", (int)strcspn(service, ":"), service);
    } else if (xdg != NULL && xdg[0] == '/') {
        snprintf(folder, PATH_MAX, "%s/ttycade", xdg);
    } else if (home != NULL && home[0] != '\0') {
        snprintf(folder, PATH_MAX, "%s/.local/state/ttycade", home);
    }
}

static enum condition read_heading(const struct job *job, char *line, int *found)
{
    char *words[3];
    long long version = 0;
    if (line == NULL || split_words(line, " \t", words, COUNT_OF(words)) < COUNT_OF(words) ||
        strcmp(words[0], "ttycade") != 0 || strcmp(words[1], job->format->name) != 0 ||
        !parse_whole(words[2], 1, INT_MAX, &version)) {
        return FILE_DAMAGED;
    }
    if (version > job->format->version) {
        fail(job->failure, "%s is in the newer format %lld and is left alone; upgrade ttycade",
             job->path, version);
        return FILE_OFF_LIMITS;
    }
    *found = (int)version;
    return FILE_SOUND;
}

static char *next_content(struct text_file *file)
{
    char *line = text_file_line(file);
    while (line != NULL && (line[0] == '\0' || line[0] == '#')) {
        line = text_file_line(file);
    }
    return line;
}

static enum condition read_contents(const struct job *job)
{
    struct text_file file;
    job->format->clear(job->contents);
    enum text_status status = text_file_salvage(&file, job->path, job->format->limit, job->failure);
    if (status != TEXT_READ) {
        return status == TEXT_MISSING ? FILE_SOUND : FILE_OFF_LIMITS;
    }
    int version = 0;
    enum condition condition = read_heading(job, next_content(&file), &version);
    for (char *line; condition != FILE_OFF_LIMITS && (line = next_content(&file)) != NULL;) {
        if (!job->format->read_line(job->contents, line, version)) {
            condition = FILE_DAMAGED;
        }
    }
    condition = condition == FILE_SOUND && file.had_nuls ? FILE_DAMAGED : condition;
    text_file_close(&file);
    return condition;
}

static void make_folders(const char *folder)
{
    char path[PATH_MAX];
    for (size_t length = 1; length <= strlen(folder); length++) {
        if (folder[length] == '/' || folder[length] == '\0') {
            snprintf(path, sizeof path, "%.*s", (int)length, folder);
            mkdir(path, S_IRWXU); /* if this matters, opening the folder will say so */
        }
    }
}

/* The folder itself is the lock, since the file in it is replaced. Returns it, or -1. */
static int lock_folder(const char *folder)
{
    make_folders(folder);
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int tries = 0; fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (tries == LOCK_TRIES) {
            close(fd);
            errno = EBUSY;
            return -1;
        }
        usleep(LOCK_PAUSE_US);
    }
    return fd;
}

static bool write_draft(const struct job *job, const char *draft)
{
    unlink(draft); /* left by a crash, perhaps another user's */
    FILE *file = fopen(draft, "wxe");
    if (file == NULL) {
        return false;
    }
    fprintf(file, "ttycade %s %d\n", job->format->name, job->format->version);
    job->format->write(job->contents, file);
    bool written = fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

/* Gives the damaged file a second name that nothing else has had. */
static bool set_aside(const struct job *job)
{
    char aside[LONG_PATH + 32];
    for (int number = 1;; number++) {
        snprintf(aside, sizeof aside, "%s.damaged-%d", job->path, number);
        if (link(job->path, aside) == 0) {
            fail(job->failure, "%s was damaged; what could be read is kept, and the rest is in %s",
                 job->path, aside);
            return true;
        }
        if (errno != EEXIST) {
            return false;
        }
    }
}

static enum store_result cannot_save(const struct job *job, enum condition condition)
{
    fail(job->failure, "cannot %s %s: %s; make it writable, free some space or use --state-dir",
         condition == FILE_DAMAGED ? "set aside the damaged" : "save", job->path, strerror(errno));
    return STORE_FAILED;
}

static enum store_result replace_file(const struct job *job, int folder, enum condition condition)
{
    char draft[LONG_PATH + 8];
    snprintf(draft, sizeof draft, "%s.new", job->path);
    if (!write_draft(job, draft) || (condition == FILE_DAMAGED && !set_aside(job)) ||
        rename(draft, job->path) != 0) {
        cannot_save(job, condition);
        unlink(draft);
        return STORE_FAILED;
    }
    fsync(folder);
    return condition == FILE_DAMAGED ? STORE_SALVAGED : STORE_DONE;
}

enum store_result store_update(const char *folder, const struct store_format *format,
                               void *contents, void (*change)(void *contents, const void *how),
                               const void *how, struct failure *failure)
{
    if (folder[0] == '\0') {
        format->clear(contents);
        fail(failure, "there is nowhere to keep %s; set HOME or use --state-dir", format->name);
        return change == NULL ? STORE_DONE : STORE_FAILED;
    }
    struct job job = {.format = format, .contents = contents, .failure = failure};
    snprintf(job.path, sizeof job.path, "%s/%s", folder, format->name);
    enum condition condition = read_contents(&job);
    if (condition == FILE_OFF_LIMITS || (condition == FILE_SOUND && change == NULL)) {
        return condition == FILE_SOUND ? STORE_DONE : STORE_FAILED;
    }

    int lock = lock_folder(folder);
    if (lock < 0) {
        return cannot_save(&job, condition);
    }
    enum store_result result = STORE_FAILED;
    condition = read_contents(&job); /* another instance may have got in first */
    if (condition != FILE_OFF_LIMITS) {
        if (change != NULL) {
            change(contents, how);
        }
        result = replace_file(&job, lock, condition);
    }
    close(lock);
    return result;
}
