#include "system/watchdog.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "system/text_file.h"

static void notify(const char *message)
{
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (path == NULL || strlen(path) >= sizeof address.sun_path) {
        return;
    }
    size_t length = strlen(path);
    memcpy(address.sun_path, path, length + 1);
    if (path[0] == '@') {
        address.sun_path[0] = '\0'; /* an abstract socket */
    }
    int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (fd >= 0) {
        sendto(fd, message, strlen(message), MSG_DONTWAIT, (const struct sockaddr *)&address,
               (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length));
        close(fd);
    }
}

struct watchdog watchdog_start(microseconds now)
{
    const char *setting = getenv("WATCHDOG_USEC");
    long long timeout = 0;
    notify("READY=1");
    if (setting == NULL || !parse_whole(setting, 2, INT64_MAX / 2, &timeout)) {
        return (struct watchdog){.due = NEVER};
    }
    return (struct watchdog){.interval = timeout / 2, .due = now};
}

void watchdog_feed(struct watchdog *watchdog, microseconds now)
{
    if (now >= watchdog->due) {
        notify("WATCHDOG=1");
        watchdog->due = now + watchdog->interval;
    }
}
