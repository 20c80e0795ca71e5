#include "backends/ncurses/resize.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <sys/eventfd.h>
#include <unistd.h>

static int bell = -1;

static void ring(int signal_number)
{
    (void)signal_number;
    int saved_errno = errno;
    eventfd_write(bell, 1);
    errno = saved_errno;
}

bool resize_watch(void)
{
    struct sigaction action = {.sa_handler = ring, .sa_flags = SA_RESTART};
    bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return bell >= 0 && sigaction(SIGWINCH, &action, NULL) == 0;
}

void resize_unwatch(void)
{
    if (bell >= 0) {
        signal(SIGWINCH, SIG_DFL);
        close(bell);
        bell = -1;
    }
}

int resize_descriptor(void)
{
    return bell;
}

bool resize_take(void)
{
    eventfd_t rings;
    return eventfd_read(bell, &rings) == 0;
}
