libarcade_a_SOURCES += \
	src/kiosk/attract.c src/kiosk/attract.h \
	src/kiosk/calibrate.c src/kiosk/calibrate.h \
	src/kiosk/calibration.c src/kiosk/calibration.h \
	src/kiosk/input_test.c src/kiosk/input_test.h \
	src/kiosk/kiosk.c src/kiosk/kiosk.h \
	src/kiosk/long_press.c src/kiosk/long_press.h \
	src/kiosk/owner.c src/kiosk/owner.h \
	src/kiosk/pin.c src/kiosk/pin.h \
	src/kiosk/sleep.c src/kiosk/sleep.h
