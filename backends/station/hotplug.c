#include "backends/station/hotplug.h"

#include <errno.h>
#include <linux/netlink.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define KERNEL_GROUP 1
#define MESSAGE_CAPACITY 4096

int hotplug_open(void)
{
    struct sockaddr_nl address = {.nl_family = AF_NETLINK, .nl_groups = KERNEL_GROUP};
    int fd = socket(AF_NETLINK, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, NETLINK_KOBJECT_UEVENT);
    if (fd >= 0 && bind(fd, (struct sockaddr *)&address, sizeof address) != 0) {
        close(fd);
        return -1;
    }
    return fd;
}

bool hotplug_read(int fd)
{
    static const char about_cards[] = "SUBSYSTEM=drm";
    static const char about_framebuffers[] = "SUBSYSTEM=graphics";
    char message[MESSAGE_CAPACITY];
    bool changed = false;
    ssize_t length;
    while ((length = recv(fd, message, sizeof message, 0)) > 0) {
        changed |=
            memmem(message, (size_t)length, about_cards, sizeof about_cards) != NULL ||
            memmem(message, (size_t)length, about_framebuffers, sizeof about_framebuffers) != NULL;
    }
    bool some_were_lost = length < 0 && errno == ENOBUFS;
    return changed || some_were_lost;
}
