libarcade_a_SOURCES += \
	src/kiosk/attract.c src/kiosk/attract.h \
	src/kiosk/buttons.c src/kiosk/buttons.h \
	src/kiosk/calibrate.c src/kiosk/calibrate.h \
	src/kiosk/calibration.c src/kiosk/calibration.h \
	src/kiosk/input_test.c src/kiosk/input_test.h \
	src/kiosk/kiosk.c src/kiosk/kiosk.h \
	src/kiosk/long_press.c src/kiosk/long_press.h \
	src/kiosk/owner/devices.c src/kiosk/owner/devices.h \
	src/kiosk/owner/leave.c src/kiosk/owner/leave.h \
	src/kiosk/owner/menu.c src/kiosk/owner/menu.h \
	src/kiosk/owner/score_editor.c src/kiosk/owner/score_editor.h \
	src/kiosk/owner/services.h \
	src/kiosk/owner/status.c src/kiosk/owner/status.h \
	src/kiosk/pin.c src/kiosk/pin.h \
	src/kiosk/plays.c src/kiosk/plays.h \
	src/kiosk/sleep.c src/kiosk/sleep.h \
	src/kiosk/trouble.c src/kiosk/trouble.h
