libgames_a_SOURCES += \
	src/core/audio.h \
	src/core/backend.h \
	src/core/cue.h \
	src/core/event.c src/core/event.h \
	src/core/fixed.c src/core/fixed.h \
	src/core/font.c src/core/font.h \
	src/core/game.c src/core/game.h \
	src/core/geometry.h \
	src/core/input.h \
	src/core/label.c src/core/label.h \
	src/core/palette.c src/core/palette.h \
	src/core/rng.c src/core/rng.h \
	src/core/seating.h \
	src/core/sprite.h \
	src/core/surface.c src/core/surface.h \
	src/core/text.c src/core/text.h \
	src/core/wiring.h

libarcade_a_SOURCES += \
	src/arcade/arcade.c src/arcade/arcade.h \
	src/arcade/controls/bindings.c src/arcade/controls/bindings.h \
	src/arcade/controls/controls.c src/arcade/controls/controls.h \
	src/arcade/controls/device.c src/arcade/controls/device.h \
	src/arcade/controls/fingers.c src/arcade/controls/fingers.h \
	src/arcade/controls/forecast.c src/arcade/controls/forecast.h \
	src/arcade/controls/hints.c src/arcade/controls/hints.h \
	src/arcade/controls/pointer.c src/arcade/controls/pointer.h \
	src/arcade/controls/repeats.c src/arcade/controls/repeats.h \
	src/arcade/controls/steering.c src/arcade/controls/steering.h \
	src/arcade/controls/thumbs.c src/arcade/controls/thumbs.h \
	src/arcade/controls/touches.c src/arcade/controls/touches.h \
	src/arcade/daily/daily.c src/arcade/daily/daily.h \
	src/arcade/daily/file.c src/arcade/daily/file.h \
	src/arcade/daily/log.c src/arcade/daily/log.h \
	src/arcade/loop.c src/arcade/loop.h \
	src/arcade/pacer.c src/arcade/pacer.h \
	src/arcade/refresh.c src/arcade/refresh.h \
	src/arcade/progress/progress.c src/arcade/progress/progress.h \
	src/arcade/scenes/daily_bests.c src/arcade/scenes/daily_bests.h \
	src/arcade/scenes/demo.c src/arcade/scenes/demo.h \
	src/arcade/scenes/dressing.c src/arcade/scenes/dressing.h \
	src/arcade/scenes/end.c src/arcade/scenes/end.h \
	src/arcade/scenes/help.c src/arcade/scenes/help.h \
	src/arcade/scenes/initials.c src/arcade/scenes/initials.h \
	src/arcade/scenes/keys.c src/arcade/scenes/keys.h \
	src/arcade/scenes/lesson.c src/arcade/scenes/lesson.h \
	src/arcade/scenes/menu.c src/arcade/scenes/menu.h \
	src/arcade/scenes/modes.c src/arcade/scenes/modes.h \
	src/arcade/scenes/options.c src/arcade/scenes/options.h \
	src/arcade/scenes/pause.c src/arcade/scenes/pause.h \
	src/arcade/scenes/play.c src/arcade/scenes/play.h \
	src/arcade/scenes/play_buttons.c src/arcade/scenes/play_buttons.h \
	src/arcade/scenes/play_link.c src/arcade/scenes/play_link.h \
	src/arcade/scenes/play_state.h \
	src/arcade/scenes/play_view.c src/arcade/scenes/play_view.h \
	src/arcade/scenes/table.c src/arcade/scenes/table.h \
	src/arcade/scenes/trophies.c src/arcade/scenes/trophies.h \
	src/arcade/scores/file.c src/arcade/scores/file.h \
	src/arcade/scores/key.c src/arcade/scores/key.h \
	src/arcade/scores/scoreboard.c src/arcade/scores/scoreboard.h \
	src/arcade/scores/scores.c src/arcade/scores/scores.h \
	src/arcade/scores/today.c src/arcade/scores/today.h \
	src/arcade/seeds.h \
	src/arcade/settings/choices.c src/arcade/settings/choices.h \
	src/arcade/settings/file.c src/arcade/settings/file.h \
	src/arcade/settings/hours.c src/arcade/settings/hours.h \
	src/arcade/settings/message.c \
	src/arcade/settings/preferences.c src/arcade/settings/preferences.h \
	src/arcade/settings/settings.c src/arcade/settings/settings.h \
	src/arcade/settings/types.c src/arcade/settings/types.h \
	src/arcade/settings/wiring.c src/arcade/settings/wiring.h \
	src/arcade/stats.c src/arcade/stats.h \
	src/arcade/trace.c src/arcade/trace.h \
	src/arcade/ui/backdrop.c src/arcade/ui/backdrop.h \
	src/arcade/ui/layout.c src/arcade/ui/layout.h \
	src/arcade/ui/navigation.c src/arcade/ui/navigation.h \
	src/arcade/ui/scene.c src/arcade/ui/scene.h \
	src/arcade/ui/taps.c src/arcade/ui/taps.h \
	src/arcade/ui/ui.c src/arcade/ui/ui.h \
	src/arcade/ui/widgets.c src/arcade/ui/widgets.h \
	src/cli/options.c src/cli/options.h \
	src/system/brief.c src/system/brief.h \
	src/cli/print_scores.c src/cli/print_scores.h \
	src/system/clock.c src/system/clock.h \
	src/system/date.c src/system/date.h \
	src/system/failure.c src/system/failure.h \
	src/system/keynames.c src/system/keynames.h \
	src/system/notices.c src/system/notices.h \
	src/system/signals.c src/system/signals.h \
	src/system/store.c src/system/store.h \
	src/system/text_file.c src/system/text_file.h \
	src/system/watchdog.c src/system/watchdog.h

ART += data/arcade.art

bin_PROGRAMS = ttycade
ttycade_SOURCES = src/main.c
ttycade_LDADD = $(PROGRAM_LIBS)
ttycade_DEPENDENCIES = $(noinst_LIBRARIES)
