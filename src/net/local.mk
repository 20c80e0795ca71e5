libgames_a_SOURCES += \
	src/net/pace.c src/net/pace.h \
	src/net/packet.c src/net/packet.h \
	src/net/remote.h \
	src/net/rollback.c src/net/rollback.h

UNIT_TESTS += tests/unit/test_remote_play tests/unit/test_rollback
EXTRA_DIST += tests/unit/rollback_rig.h tests/unit/wire_rig.h

libarcade_a_SOURCES += \
	src/net/address.c src/net/address.h \
	src/net/door.c src/net/door.h \
	src/net/joining.c \
	src/net/meeting.c \
	src/net/message.c src/net/message.h \
	src/net/round_trip.c src/net/round_trip.h \
	src/net/session.c src/net/session.h src/net/session_parts.h \
	src/net/together.c \
	src/net/transport.h \
	src/net/udp.h

UNIT_TESTS += tests/unit/test_session
EXTRA_DIST += tests/unit/lan_rig.h

if HAVE_ENET
libarcade_a_SOURCES += \
	src/net/lookup.c src/net/lookup.h \
	src/net/sieve.c src/net/sieve.h \
	src/net/udp.c
endif

# Any change to what a game does, or to the bytes of its state, changes the pinned hashes. So their
# checksum names the rules, and nobody has to remember to count it up.
BUILT_SOURCES += data/rules.h
CLEANFILES += data/rules.h
data/rules.h: tests/golden/hashes.txt
	$(AM_V_GEN)$(MKDIR_P) $(@D) && cksum <$(srcdir)/tests/golden/hashes.txt | \
		$(AWK) '{ print "#define RULES_CHECKSUM " $$1 "U" }' >$@.tmp && mv $@.tmp $@
