libgames_a_SOURCES += \
	src/match/easing.c src/match/easing.h \
	src/match/match.c src/match/match.h \
	src/match/record.c src/match/record.h \
	src/match/seats.c src/match/seats.h

UNIT_TESTS += tests/unit/test_match tests/unit/test_seats
