# libFuzzer targets, for clang. Each lists the code under test, so that only that is compiled again
# with coverage.
FUZZERS = tests/fuzz/fuzz_scores tests/fuzz/fuzz_terminal tests/fuzz/fuzz_touch
FUZZERS += tests/fuzz/fuzz_packets tests/fuzz/fuzz_records
FUZZER_CFLAGS = $(AM_CFLAGS) -fsanitize=fuzzer
EXTRA_PROGRAMS += $(FUZZERS)

tests_fuzz_fuzz_packets_CFLAGS = $(FUZZER_CFLAGS)
tests_fuzz_fuzz_packets_SOURCES = tests/fuzz/fuzz_packets.c \
	src/match/record.c src/net/pace.c src/net/packet.c src/net/rollback.c

tests_fuzz_fuzz_records_CFLAGS = $(FUZZER_CFLAGS)
tests_fuzz_fuzz_records_SOURCES = tests/fuzz/fuzz_records.c $(libgames_a_SOURCES)

tests_fuzz_fuzz_scores_CFLAGS = $(FUZZER_CFLAGS)
tests_fuzz_fuzz_scores_SOURCES = tests/fuzz/fuzz_scores.c \
	src/arcade/scores/file.c src/arcade/scores/key.c src/arcade/scores/scores.c \
	src/system/store.c src/system/text_file.c

tests_fuzz_fuzz_terminal_CFLAGS = $(FUZZER_CFLAGS)
tests_fuzz_fuzz_terminal_SOURCES = tests/fuzz/fuzz_terminal.c \
	backends/tty/decoder.c backends/tty/held_keys.c backends/tty/key_layout.c \
	backends/tty/keys.c backends/tty/sequence.c backends/tty/traits.c \
	backends/graphics/placement.c

tests_fuzz_fuzz_touch_CFLAGS = $(FUZZER_CFLAGS)
tests_fuzz_fuzz_touch_SOURCES = tests/fuzz/fuzz_touch.c \
	backends/evdev/touch.c backends/evdev/touch_anonymous.c backends/evdev/touch_single.c

FUZZERS += tests/fuzz/fuzz_lobby
tests_fuzz_fuzz_lobby_CFLAGS = $(FUZZER_CFLAGS)
tests_fuzz_fuzz_lobby_SOURCES = tests/fuzz/fuzz_lobby.c src/arcade/network/lobby.c \
	src/net/door.c src/net/joining.c src/net/meeting.c src/net/message.c src/net/session.c \
	src/net/together.c

FUZZERS += tests/fuzz/fuzz_datagram
tests_fuzz_fuzz_datagram_CFLAGS = $(FUZZER_CFLAGS)
tests_fuzz_fuzz_datagram_SOURCES = tests/fuzz/fuzz_datagram.c \
	src/net/address.c src/net/message.c src/net/sieve.c

.PHONY: fuzzers
fuzzers: $(BUILT_SOURCES)
	$(MAKE) $(AM_MAKEFLAGS) $(FUZZERS)
