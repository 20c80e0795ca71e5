/* Options, then settings, then a backend, then the arcade. */
#include <assert.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "arcade/arcade.h"
#include "arcade/loop.h"
#include "arcade/network/lobby.h"
#include "arcade/settings/file.h"
#include "backends/backends.h"
#include "backends/headless/screenshot.h"
#include "cli/options.h"
#include "cli/print_scores.h"
#include "config.h"
#include "kiosk/buttons.h"
#include "kiosk/calibrate.h"
#include "kiosk/input_test.h"
#include "kiosk/kiosk.h"
#include "kiosk/owner/devices.h"
#include "net/udp.h"
#include "system/clock.h"
#include "system/signals.h"

#define EXIT_USAGE 2

static int complain(const struct failure *failure, int status)
{
    fprintf(stderr, "ttycade: %s\n", failure->message);
    return status;
}

/* For the options that only print something. */
static int finish_printing(void)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("ttycade: cannot write the output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

static struct backend_options backend_options_of(const struct options *options,
                                                 struct arcade *arcade)
{
    const struct settings *settings = &arcade->preferences.lasting;
    return (struct backend_options){
        .scale = (enum scale_policy)settings->scale,
        .look = (enum look)settings->look,
        .look_may_yield = preferences_is_remembered(&arcade->preferences, SETTING(look)),
        .tune_colours = settings->tune_colours,
        .quarter_turns = settings_quarter_turns(settings),
        .display = settings->display[0] != '\0' ? settings->display : NULL,
        .mode = settings->mode,
        .power_down = (enum power_down)settings->power_down,
        .calibration = settings->calibration,
        .kiosk = options->kiosk,
        .notices = &arcade->notices,
        .by_the_clock = options_ask_for_network(options),
        .size = options->size,
        .screenshot = options->screenshot,
        .input = options->input,
    };
}

/* The loop serves the session as one more source. It has no socket until a scene opens it. */
static void attach_session(struct session *session, struct backend *backend)
{
    int count = 0;
    while (backend->sources[count] != NULL) {
        count++;
        assert(count < MAX_EVENT_SOURCES);
    }
    session_init(session, udp_transport(), clock_now());
    session->is_unpaced = backend->unpaced;
    backend->sources[count] = &session->source;
}

/* Opens the menu, and over it whatever the command line asks for. */
static bool open_scenes(struct arcade *arcade, struct backend *backend,
                        const struct options *options, struct failure *failure)
{
    if (options->calibrate && !calibrate_is_possible(backend)) {
        return fail(failure, "there is no touchscreen to calibrate; give --backend drm, and see "
                             "--list-devices");
    }
    if (options->set_buttons && !buttons_can_be_set(backend)) {
        return fail(failure, "pads are read only on a panel; give --backend drm");
    }
    bool seeded = options->seed >= 0;
    uint32_t seed = seeded ? (uint32_t)options->seed : (uint32_t)(clock_now() ^ getpid());
    attach_session(&arcade->session, backend);
    arcade_open(arcade, backend, seeds_from(seed, seeded));
    owner_devices_apply(backend, &arcade->preferences.current);
    if (options->calibrate) {
        calibrate_open(&arcade->ui, &arcade->preferences, true);
    } else if (options->set_buttons) {
        buttons_open(&arcade->ui, &arcade->preferences);
    } else if (options->test_input) {
        input_test_open(&arcade->ui, &arcade->fingers);
    } else if (options_ask_for_network(options)) {
        struct lobby_plan plan = {.hosts = options->host,
                                  .host = options->join,
                                  .code = options->code,
                                  .exits_on_failure = !options->kiosk};
        lobby_open(&arcade->ui, arcade_play_services(arcade), &plan);
    } else if (options->game != NULL) {
        play_open(&arcade->ui, arcade_play_services(arcade), options->overrides.values.game);
    }
    return true;
}

static struct sound *start_sound(const struct options *options, const struct backend_row *row,
                                 struct settings *settings)
{
    /* Over ssh it would play on the wrong machine. The pause panel can still switch it on. */
    if (row->remote && getenv("SSH_CONNECTION") != NULL && !settings->sound_over_ssh) {
        settings->music = false;
        settings->effects = false;
    }
    if (options->mute || (row->silent && settings->audio_device[0] == '\0')) {
        return NULL;
    }
    return sound_start(backend_audio, options->kiosk);
}

static bool run_loop(struct arcade *arcade, const struct options *options, struct loop_options loop,
                     struct failure *failure)
{
    static struct kiosk kiosk;
    if (!options->kiosk || options->calibrate || options->test_input) {
        return loop_run(arcade, loop, failure);
    }
    kiosk_supervise(&kiosk, arcade, loop.sound);
    bool ran = loop_run(arcade, loop, failure);
    kiosk_finish(&kiosk);
    return ran;
}

/* Over a network, a script may go on to ask for a rematch. */
static bool has_one_game(const struct options *options)
{
    bool is_networked = options_ask_for_network(options);
    return !options->kiosk && (is_networked ? options->input == NULL : options->game != NULL);
}

static bool run_on_backend(struct arcade *arcade, const struct options *options,
                           const struct backend_row *row, struct loop_options loop,
                           struct failure *failure)
{
    struct backend_options wanted = backend_options_of(options, arcade);
    struct backend *backend = backends_open(&row, &wanted, failure);
    if (backend == NULL) {
        return false;
    }
    signals_guard(backend->display);
    loop.sound = start_sound(options, row, &arcade->preferences.lasting);
    loop.ends_with_game = row->scripted && has_one_game(options);
    bool ran =
        open_scenes(arcade, backend, options, failure) && run_loop(arcade, options, loop, failure);
    session_close(&arcade->session);
    sound_stop(loop.sound);
    signals_guard(NULL);
    struct failure later;
    return backend->close(backend, ran ? failure : &later) && ran;
}

static bool check_headless_options(const struct options *options, const struct backend_row *row,
                                   struct failure *failure)
{
    const char *picture = options->screenshot;
    if (picture != NULL && screenshot_kind_of(picture) == SCREENSHOT_UNKNOWN) {
        return fail(failure, "--screenshot cannot be '%.80s'; give " SCREENSHOT_NAMES, picture);
    }
    bool scripted = options->size.w > 0 || picture != NULL || options->input != NULL;
    if (scripted && (row == NULL || !row->scripted)) {
        return fail(failure,
                    "--size, --screenshot and --input are for --backend headless; add that");
    }
    return true;
}

static int play(struct arcade *arcade, const struct options *options)
{
    struct failure failure;
    int choice = arcade->preferences.lasting.backend;
    const struct backend_row *row = choice > 0 ? &backend_table[choice - 1] : NULL;
    if (!check_headless_options(options, row, &failure)) {
        return complain(&failure, EXIT_USAGE);
    }
    if (options_ask_for_network(options) && udp_transport() == NULL) {
        fail(&failure, "this build has no network play, since ENet was not found or was left out; "
                       "install libenet-dev, then configure and build again");
        return complain(&failure, EXIT_FAILURE);
    }
    if (options->kiosk && !(row != NULL && row->remote && isatty(STDERR_FILENO))) {
        notices_print(&arcade->notices, stderr);
        arcade->notices.log = stderr;
    }
    struct trace trace;
    if (!trace_open(&trace, options->trace, &failure)) {
        return complain(&failure, EXIT_FAILURE);
    }
    /* Signals are held back before the screen is taken, so that none can leave it taken. */
    struct loop_options loop = {.signals = signals_open(),
                                .trace = &trace,
                                .ticks = options->ticks,
                                .stats = options->stats};
    bool ran = run_on_backend(arcade, options, row, loop, &failure);
    trace_close(&trace);
    daily_leave(&arcade->daily);
    daily_print_boast(&arcade->daily, stdout);
    notices_print(&arcade->notices, stderr);
    return ran ? arcade->ui.exit_status : complain(&failure, EXIT_FAILURE);
}

static bool load_settings(struct preferences *preferences, const struct options *options,
                          struct failure *failure)
{
    bool only_prints = options->print_config || options->list_devices;
    preferences->for_visitors = options->kiosk && !only_prints;
    preferences->muted = options->mute;
    preferences->config_path = options->config;
    preferences->overrides = options->overrides;
    preferences->skips_menu = options->game != NULL;
    return preferences_load(preferences, failure);
}

int main(int argc, char **argv)
{
    static struct arcade arcade;
    static char folder[PATH_MAX];
    struct options options;
    struct failure failure;
    setlocale(LC_CTYPE, ""); /* so that messages can quote names in any alphabet */
    if (!options_parse(&options, argc, argv, &failure)) {
        return complain(&failure, EXIT_USAGE);
    }
    if (options.help) {
        options_print_help(stdout);
        return finish_printing();
    }
    if (options.version) {
        puts(PACKAGE_STRING);
        return finish_printing();
    }
    if (options.list_games) {
        options_print_games(stdout);
        return finish_printing();
    }
    store_find_folder(options.state_dir, folder);
    if (options.scores) {
        return print_scores(folder, &options, &failure) ? finish_printing()
                                                        : complain(&failure, EXIT_FAILURE);
    }
    arcade_init(&arcade, folder);
    arcade.daily.chosen = options.date;
    if (!load_settings(&arcade.preferences, &options, &failure)) {
        return complain(&failure, EXIT_FAILURE);
    }
    if (options.print_config) {
        notices_print(&arcade.notices, stderr);
        settings_print(&arcade.preferences.lasting, stdout);
        return finish_printing();
    }
    if (options.list_devices) {
        struct backend_options wanted = backend_options_of(&options, &arcade);
        backends_list_devices(&wanted);
        return finish_printing();
    }
    return play(&arcade, &options);
}
