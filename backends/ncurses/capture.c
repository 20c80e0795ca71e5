#include "backends/ncurses/capture.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/geometry.h"

static void do_nothing(int signal_number)
{
    (void)signal_number;
}

/* curses takes over any of these signals that has no handler when it starts. */
static SCREEN *start_curses_without_signals(const char *terminal_name, FILE *output)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction actions[COUNT_OF(signals)];
    sigset_t all;
    sigset_t mask;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &mask);
    for (int i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &(struct sigaction){.sa_handler = do_nothing}, &actions[i]);
    }
    SCREEN *screen = newterm(terminal_name, output, stdin);
    for (int i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &actions[i], NULL);
    }
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    return screen;
}

bool capture_open(struct capture *capture, const char *terminal_name)
{
    int file = memfd_create("ttycade-curses", MFD_CLOEXEC);
    capture->file = file < 0 ? NULL : fdopen(file, "w");
    if (capture->file == NULL) {
        return false;
    }
    capture->screen = start_curses_without_signals(terminal_name, capture->file);
    return capture->screen != NULL;
}

void capture_close(struct capture *capture)
{
    if (capture->screen != NULL) {
        endwin();
        delscreen(capture->screen);
    }
    if (capture->file != NULL) {
        fclose(capture->file);
    }
}

void capture_collect(struct capture *capture, struct spool *spool)
{
    int file = fileno(capture->file);
    off_t length = lseek(file, 0, SEEK_CUR);
    if (length == 0) {
        return;
    }
    char *bytes = malloc((size_t)length);
    if (bytes != NULL && pread(file, bytes, (size_t)length, 0) == length) {
        squeeze(&capture->squeezer, bytes, (size_t)length, spool);
    } else {
        spool->failed = true;
    }
    free(bytes);
    lseek(file, 0, SEEK_SET);
}

void capture_discard(struct capture *capture)
{
    lseek(fileno(capture->file), 0, SEEK_SET);
    capture->squeezer = (struct squeezer){0};
}
