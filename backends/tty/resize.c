#include "backends/tty/resize.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <sys/eventfd.h>
#include <unistd.h>

static int event_fd = -1;

static void on_resize(int signal_number)
{
    (void)signal_number;
    int saved_errno = errno;
    eventfd_write(event_fd, 1);
    errno = saved_errno;
}

bool resize_watch(void)
{
    struct sigaction action = {.sa_handler = on_resize, .sa_flags = SA_RESTART};
    event_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return event_fd >= 0 && sigaction(SIGWINCH, &action, NULL) == 0;
}

void resize_unwatch(void)
{
    if (event_fd >= 0) {
        signal(SIGWINCH, SIG_DFL);
        close(event_fd);
        event_fd = -1;
    }
}

int resize_descriptor(void)
{
    return event_fd;
}

bool resize_take(void)
{
    eventfd_t count;
    return eventfd_read(event_fd, &count) == 0;
}
