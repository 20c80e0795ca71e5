libgames_a_SOURCES += \
	src/net/pace.c src/net/pace.h \
	src/net/packet.c src/net/packet.h \
	src/net/remote.h \
	src/net/rollback.c src/net/rollback.h

UNIT_TESTS += tests/unit/test_remote_play tests/unit/test_rollback
EXTRA_DIST += tests/unit/rollback_rig.h tests/unit/wire_rig.h
