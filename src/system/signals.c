#include "system/signals.h"

#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#define RESCUE_STACK_BYTES 65536

static struct display *volatile guarded;

int signals_open(void)
{
    static const int polled[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT};
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT_OF(polled); i++) {
        sigaddset(&set, polled[i]);
    }
    sigprocmask(SIG_BLOCK, &set, NULL);
    /* These two become failed writes, which can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
}

int signals_take(int fd)
{
    struct signalfd_siginfo info;
    return read(fd, &info, sizeof info) == sizeof info ? (int)info.ssi_signo : 0;
}

void signals_stop_process(void)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGTSTP);
    /* Not SIGSTOP: with no shell to continue it, the kernel drops this one and we play on. */
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    sigprocmask(SIG_BLOCK, &set, NULL);
}

static void rescue_and_die(int number)
{
    struct display *display = guarded;
    if (display != NULL && display->ops->rescue != NULL) {
        display->ops->rescue(display);
    }
    raise(number);
}

void signals_guard(struct display *display)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    static char spare_stack[RESCUE_STACK_BYTES]; /* the crash may be a stack overflow */
    guarded = display;
    if (display == NULL || display->ops->rescue == NULL) {
        return;
    }
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = rescue_and_die, .sa_flags = SA_RESETHAND | SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(crashes); i++) {
        sigaction(crashes[i], &action, NULL);
    }
}
