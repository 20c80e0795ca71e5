#include "system/store.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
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
    struct {
        int lines;
        int first_line;
        const char *first_fault;
    } damage;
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

static void note_damage(struct job *job, int line, const char *fault)
{
    if (fault != NULL && job->damage.lines++ == 0) {
        job->damage.first_line = line;
        job->damage.first_fault = fault;
    }
}

/* `outcome` says what became of the rest. */
static void explain_damage(const struct job *job, const char *outcome, const char *path)
{
    char more[sizeof " (and -2147483648 more)"] = "";
    if (job->damage.lines > 1) {
        snprintf(more, sizeof more, " (and %d more)", job->damage.lines - 1);
    }
    fail(job->failure, "%s:%d: %s%s; %s%s", job->path, job->damage.first_line,
         job->damage.first_fault, more, outcome, path);
}

/* False if the file is too new to be read. */
static bool read_heading(struct job *job, char *line, int number)
{
    char *words[3];
    long long version = 0;
    if (split_words(line, " \t#", words, COUNT_OF(words)) < COUNT_OF(words) ||
        strcasecmp(words[1], job->format->name) != 0 ||
        !parse_whole(words[2], 1, INT_MAX, &version)) {
        note_damage(job, number, "the heading should be ttycade, the file's name and a number");
    } else if (version > job->format->version) {
        return fail(job->failure,
                    "%s is in the newer format %lld and is left alone; upgrade ttycade", job->path,
                    version);
    }
    return true;
}

/* A file that has lost its heading is read all the same. */
static bool read_lines(struct job *job, struct text_file *file)
{
    static const char heading[] = "ttycade";
    for (char *line; (line = text_file_line(file)) != NULL;) {
        if (strncasecmp(line, heading, strlen(heading)) == 0) {
            if (!read_heading(job, line, file->line)) {
                return false;
            }
        } else if (line[0] != '\0' && line[0] != '#') {
            note_damage(job, file->line, job->format->read_line(job->contents, line));
        }
    }
    return true;
}

static enum condition read_contents(struct job *job)
{
    struct text_file file;
    job->format->clear(job->contents);
    job->damage.lines = 0;
    enum text_status status = text_file_salvage(&file, job->path, job->format->limit, job->failure);
    if (status != TEXT_READ) {
        return status == TEXT_MISSING ? FILE_SOUND : FILE_OFF_LIMITS;
    }
    note_damage(job, 1, file.had_nuls ? "it has NUL bytes, from a power cut or from UTF-16" : NULL);
    bool is_ours = read_lines(job, &file);
    text_file_close(&file);
    if (!is_ours) {
        job->format->clear(job->contents);
        return FILE_OFF_LIMITS;
    }
    return job->damage.lines > 0 ? FILE_DAMAGED : FILE_SOUND;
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

/* The new file gets the old one's mode and, if we may give it, its owner. */
static void copy_permissions(const char *from, int to)
{
    struct stat old;
    if (stat(from, &old) != 0) {
        return;
    }
    if (fchown(to, old.st_uid, old.st_gid) != 0 && fchown(to, (uid_t)-1, old.st_gid) != 0) {
        old.st_mode &= ~(mode_t)S_IWGRP; /* it is another group now */
    }
    fchmod(to, old.st_mode & ACCESSPERMS);
}

static bool write_draft(const struct job *job, const char *draft)
{
    unlink(draft); /* left by a crash, perhaps another user's */
    FILE *file = fopen(draft, "wxe");
    if (file == NULL) {
        return false;
    }
    copy_permissions(job->path, fileno(file));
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
            explain_damage(job, "what could be read is kept, and the old file is ", aside);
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

/* A link is kept, and what it points to is replaced. One that points at nothing yet gets an empty
 * file, which holds nothing and is sound. */
static void follow_link(struct job *job)
{
    struct stat own;
    char target[PATH_MAX];
    if (lstat(job->path, &own) != 0 || !S_ISLNK(own.st_mode)) {
        return;
    }
    int fd = open(job->path, O_RDONLY | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    if (fd >= 0) {
        close(fd);
    }
    if (realpath(job->path, target) != NULL) {
        snprintf(job->path, sizeof job->path, "%s", target);
    }
}

static enum store_result replace_file(struct job *job, enum condition condition)
{
    char draft[LONG_PATH + 8];
    follow_link(job);
    snprintf(draft, sizeof draft, "%s", job->path);
    int folder = open(dirname(draft), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return cannot_save(job, condition);
    }
    snprintf(draft, sizeof draft, "%s.new", job->path);
    enum store_result result = condition == FILE_DAMAGED ? STORE_SALVAGED : STORE_DONE;
    if (!write_draft(job, draft) || (condition == FILE_DAMAGED && !set_aside(job)) ||
        rename(draft, job->path) != 0) {
        result = cannot_save(job, condition);
        unlink(draft);
    }
    fsync(folder);
    close(folder);
    return result;
}

static struct job job_for(const char *folder, const struct store_format *format, void *contents,
                          struct failure *failure)
{
    struct job job = {.format = format, .contents = contents, .failure = failure};
    snprintf(job.path, sizeof job.path, "%s/%s", folder, format->name);
    return job;
}

enum store_result store_read(const char *folder, const struct store_format *format, void *contents,
                             struct failure *failure)
{
    if (folder[0] == '\0') {
        format->clear(contents);
        return STORE_DONE;
    }
    struct job job = job_for(folder, format, contents, failure);
    enum condition condition = read_contents(&job);
    if (condition == FILE_DAMAGED) {
        explain_damage(&job, "that is left out", "");
        return STORE_SALVAGED;
    }
    return condition == FILE_SOUND ? STORE_DONE : STORE_FAILED;
}

enum store_result store_update(const char *folder, const struct store_format *format,
                               void *contents, void (*change)(void *contents, const void *how),
                               const void *how, struct failure *failure)
{
    enum store_result result = store_read(folder, format, contents, failure);
    if (result == STORE_FAILED || (result == STORE_DONE && change == NULL)) {
        return result;
    }
    if (folder[0] == '\0') {
        fail(failure, "there is nowhere to keep %s; set HOME or use --state-dir", format->name);
        return STORE_FAILED;
    }
    struct job job = job_for(folder, format, contents, failure);
    enum condition condition = result == STORE_DONE ? FILE_SOUND : FILE_DAMAGED;
    int lock = lock_folder(folder);
    if (lock < 0) {
        return cannot_save(&job, condition);
    }
    result = STORE_FAILED;
    condition = read_contents(&job); /* another instance may have got in first */
    if (condition != FILE_OFF_LIMITS) {
        if (change != NULL) {
            change(contents, how);
        }
        result = replace_file(&job, condition);
    }
    close(lock);
    return result;
}
