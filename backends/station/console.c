#include "backends/station/console.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/sysmacros.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#define SIGNAL_LEAVE SIGUSR1
#define SIGNAL_RETURN SIGUSR2
#define OPEN_FLAGS (O_RDWR | O_NOCTTY | O_CLOEXEC)

static int wake_fd = -1;
static volatile sig_atomic_t asked_to_leave;

static void on_signal(int number)
{
    int saved = errno;
    if (number == SIGNAL_LEAVE) {
        asked_to_leave = true;
    }
    eventfd_write(wake_fd, 1);
    errno = saved;
}

static void handle_signals(void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(SIGNAL_LEAVE, &action, NULL);
    sigaction(SIGNAL_RETURN, &action, NULL);
}

/* 0 unless it is a VT. */
static int number_of(int fd)
{
    unsigned device = 0;
    bool is_vt = ioctl(fd, TIOCGDEV, &device) == 0 && major(device) == TTY_MAJOR &&
                 minor(device) <= MAX_NR_CONSOLES;
    return is_vt ? (int)minor(device) : 0;
}

/* A VT that a desktop or another game is managing is not ours to take over. */
static int open_if_free(const char *path)
{
    int fd = open(path, OPEN_FLAGS | O_NONBLOCK);
    int drawing = KD_GRAPHICS;
    if (fd >= 0 && (ioctl(fd, KDGETMODE, &drawing) != 0 || drawing != KD_TEXT)) {
        close(fd);
        return -1;
    }
    return fd;
}

void console_open(struct console *console)
{
    *console = (struct console){.fd = open_if_free("/dev/tty"), .signal_fd = -1};
    if (console->fd < 0) {
        /* Under sudo or ssh our terminal is a pty, but root may use the VT that is in front. */
        console->fd = open_if_free("/dev/tty0");
    }
    console->number = number_of(console->fd);
    if (console->number != 0) {
        wake_fd = console->signal_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
        handle_signals(on_signal);
    }
}

void console_close(struct console *console)
{
    if (console->signal_fd >= 0) {
        handle_signals(SIG_IGN);
        close(console->signal_fd);
    }
    if (console->fd >= 0) {
        close(console->fd);
    }
}

/* A getty that restarts on the VT hangs up our descriptor, and would leave switching stuck. */
static void reopen_if_hung_up(struct console *console)
{
    if (console->number != 0 && number_of(console->fd) == 0) {
        char path[sizeof "/dev/tty-2147483648"];
        snprintf(path, sizeof path, "/dev/tty%d", console->number);
        close(console->fd);
        console->fd = open(path, OPEN_FLAGS | O_NONBLOCK);
    }
}

void console_claim(struct console *console)
{
    struct vt_mode mode = {.mode = VT_PROCESS, .relsig = SIGNAL_LEAVE, .acqsig = SIGNAL_RETURN};
    reopen_if_hung_up(console);
    ioctl(console->fd, VT_SETMODE, &mode);
}

void console_release(struct console *console)
{
    ioctl(console->fd, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});

    /* Keys reach the tty until they can be grabbed. From the background, flushing would stop us. */
    sigset_t stop;
    sigset_t before;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stop, &before);
    tcflush(console->fd, TCIFLUSH);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* In a child. The pipe ends when the parent closes it or dies. */
static _Noreturn void stand_guard(int terminal, int pipe_end)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    prctl(PR_SET_NAME, "console-guard"); /* so that killall spares it */

    /* It must keep no grab, and not the pipe's other end. */
    dup2(terminal, STDOUT_FILENO);
    dup2(pipe_end, STDIN_FILENO);
    closefrom(STDERR_FILENO);

    char nothing;
    while (read(STDIN_FILENO, &nothing, 1) > 0) {
    }
    ioctl(STDOUT_FILENO, KDSETMODE, KD_TEXT);
    _exit(0);
}

void console_hide_text(struct console *console)
{
    int ends[2];
    reopen_if_hung_up(console);
    if (console->number == 0 || pipe2(ends, O_CLOEXEC) != 0) {
        return;
    }
    pid_t guard = fork();
    if (guard == 0) {
        stand_guard(console->fd, ends[0]);
    }
    close(ends[0]);
    if (guard < 0) {
        close(ends[1]);
        return;
    }
    console->guard = guard;
    console->guard_fd = ends[1];
    ioctl(console->fd, KDSETMODE, KD_GRAPHICS);
}

void console_show_text(struct console *console)
{
    if (console->guard != 0) {
        ioctl(console->fd, KDSETMODE, KD_TEXT);
        kill(console->guard, SIGKILL);
        waitpid(console->guard, NULL, 0);
        close(console->guard_fd);
        console->guard = 0;
    }
}

bool console_read(struct console *console)
{
    eventfd_t count;
    eventfd_read(console->signal_fd, &count);
    reopen_if_hung_up(console);
    if (!asked_to_leave) {
        return false;
    }
    asked_to_leave = false;
    return true;
}

void console_allow_switch(struct console *console)
{
    ioctl(console->fd, VT_RELDISP, 1);
}

void console_switch_to(struct console *console, int number)
{
    reopen_if_hung_up(console);
    ioctl(console->fd, VT_ACTIVATE, number);
}

bool console_is_in_front(struct console *console)
{
    struct vt_stat state;
    return ioctl(console->fd, VT_GETSTATE, &state) != 0 || state.v_active == console->number;
}

bool console_is_standard_input(void)
{
    return number_of(STDIN_FILENO) != 0;
}
