#include "backends/station/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SERVICE_PROCESSES "/sys/fs/cgroup/system.slice/ttycade.service/cgroup.procs"

static bool service_runs_without_us(void)
{
    FILE *processes = fopen(SERVICE_PROCESSES, "re");
    if (processes == NULL) {
        return false;
    }
    bool any = false;
    bool ours = false;
    char line[sizeof "2147483647\n"];
    while (fgets(line, sizeof line, processes) != NULL) {
        any = true;
        ours |= strtol(line, NULL, 10) == getpid();
    }
    fclose(processes);
    return any && !ours;
}

bool screen_explain_taken(const char *name, struct failure *failure)
{
    if (service_runs_without_us()) {
        return fail(failure,
                    "the ttycade service has the display %s: stop it first (sudo systemctl stop "
                    "ttycade), and start it again afterwards",
                    name);
    }
    return fail(failure,
                "another program, probably a desktop, controls the display %s: switch to a text "
                "console (Ctrl-Alt-F3) and start from there, or use --backend ncurses",
                name);
}
