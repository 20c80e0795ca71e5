#include "cli/print_scores.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "arcade/scores/file.h"
#include "arcade/scores/scores.h"

/* Where systemd keeps the service's state. */
#define KIOSK_FOLDER "/var/lib/ttycade"

static bool has_scores(const char *folder)
{
    char path[PATH_MAX + sizeof "/scores"];
    snprintf(path, sizeof path, "%s/%s", folder, scores_format.name);
    return access(path, F_OK) == 0;
}

/* Someone who asks on a kiosk's machine probably means the kiosk's. */
static const char *choose_folder(const char *own)
{
    bool can_read_kiosks = has_scores(KIOSK_FOLDER);
    bool kiosk_has_some = can_read_kiosks || errno == EACCES;
    if (can_read_kiosks && !has_scores(own)) {
        fputs("ttycade: these are the kiosk's scores, from " KIOSK_FOLDER "\n", stderr);
        return KIOSK_FOLDER;
    }
    if (kiosk_has_some && strcmp(own, KIOSK_FOLDER) != 0) {
        fputs(
            "ttycade: for the kiosk's scores, run: sudo ttycade --scores --state-dir " KIOSK_FOLDER
            "\n",
            stderr);
    }
    return own;
}

bool print_scores(const char *folder, const struct options *options, struct failure *failure)
{
    static struct scores scores;
    folder = options->state_dir != NULL ? folder : choose_folder(folder);
    enum store_result result = store_read(folder, &scores_format, &scores, failure);
    if (result == STORE_FAILED) {
        return false;
    }
    if (result == STORE_SALVAGED) {
        fprintf(stderr, "ttycade: %s\n", failure->message);
    }
    scores_print(&scores, options->game != NULL ? options->game->name : NULL,
                 options->variant != NULL ? options->variant->name : NULL, stdout);
    return true;
}
