#include "net/lookup.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The thread owns this, so nobody has to wait for it to end. */
struct lookup {
    char name[HOST_NAME_CAPACITY];
    bool numbers_only;
    int answer_fd;
};

struct lookup_answer {
    enum arrival_kind kind;
    uint32_t address;
};

static struct lookup_answer resolve(const struct lookup *lookup)
{
    const struct addrinfo hints = {.ai_flags = lookup->numbers_only ? AI_NUMERICHOST : 0,
                                   .ai_family = AF_INET,
                                   .ai_socktype = SOCK_DGRAM};
    struct addrinfo *found = NULL;
    int error = getaddrinfo(lookup->name, NULL, &hints, &found);
    if (error != 0) {
        bool is_unanswered = error == EAI_AGAIN || error == EAI_SYSTEM;
        return (struct lookup_answer){is_unanswered ? ARRIVAL_NO_NAME_SERVER
                                                    : ARRIVAL_NO_SUCH_NAME};
    }
    uint32_t address = ntohl(((const struct sockaddr_in *)found->ai_addr)->sin_addr.s_addr);
    freeaddrinfo(found);
    return (struct lookup_answer){ARRIVAL_FOUND, address};
}

static void *run(void *argument)
{
    struct lookup *lookup = argument;
    struct lookup_answer answer = resolve(lookup);
    ssize_t written = write(lookup->answer_fd, &answer, sizeof answer);
    (void)written; /* it fails only if nobody is waiting any more */
    close(lookup->answer_fd);
    free(lookup);
    return NULL;
}

int lookup_start(const char *name, bool numbers_only)
{
    int ends[2];
    struct lookup *lookup = malloc(sizeof *lookup);
    if (lookup == NULL || pipe2(ends, O_NONBLOCK | O_CLOEXEC) != 0) {
        free(lookup);
        return -1;
    }
    snprintf(lookup->name, sizeof lookup->name, "%s", name);
    lookup->numbers_only = numbers_only;
    lookup->answer_fd = ends[1];
    pthread_t thread;
    int error = pthread_create(&thread, NULL, run, lookup);
    if (error != 0) {
        close(ends[0]);
        close(ends[1]);
        free(lookup);
        errno = error;
        return -1;
    }
    pthread_detach(thread);
    return ends[0];
}

bool lookup_take(int fd, struct net_arrival *arrival)
{
    struct lookup_answer answer;
    if (read(fd, &answer, sizeof answer) != sizeof answer) {
        return false;
    }
    *arrival = (struct net_arrival){.kind = answer.kind, .from.address = answer.address};
    return true;
}
