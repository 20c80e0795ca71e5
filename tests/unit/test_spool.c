/* The terminal's output buffer: a frame arrives whole, or not at all. */
#include <fcntl.h>
#include <unistd.h>

#include "backends/tty/spool.h"
#include "tests/unit/unit.h"

#define PIECE "0123456789"
#define PIECE_LENGTH (sizeof PIECE - 1)
#define PIECES 100000 /* far more than a pipe holds */

static struct spool spool;
static int far_end;

static int open_pipe(void **state)
{
    (void)state;
    int ends[2] = {-1, -1};
    int status = pipe2(ends, O_NONBLOCK);
    far_end = ends[0];
    spool = (struct spool){.tty = ends[1]};
    return status;
}

static int close_pipe(void **state)
{
    (void)state;
    spool_close(&spool);
    return close(far_end);
}

/* Checks what has arrived since `received` bytes had, and returns the new total. */
static size_t receive_pieces(size_t received)
{
    char bytes[4096];
    for (ssize_t count; (count = read(far_end, bytes, sizeof bytes)) > 0;) {
        for (ssize_t i = 0; i < count; i++) {
            assert_int_equal(bytes[i], PIECE[received++ % PIECE_LENGTH]);
        }
    }
    return received;
}

TEST(a_large_frame_arrives_whole_and_in_order)
{
    for (int i = 0; i < PIECES; i++) {
        spool_add(&spool, PIECE);
    }
    assert_true(spool_send(&spool));
    assert_true(spool.blocked);
    size_t received = receive_pieces(0);
    while (spool.blocked) {
        assert_true(spool_send(&spool));
        received = receive_pieces(received);
    }
    assert_int_equal(received, PIECES * PIECE_LENGTH);
}

TEST(a_frame_that_cannot_be_held_fails_and_none_of_it_is_sent)
{
    static char block[1 << 20];
    for (size_t added = 0; added < SPOOL_LIMIT; added += sizeof block) {
        spool_add_bytes(&spool, block, sizeof block);
    }
    assert_false(spool.failed);
    spool_add(&spool, "x");
    assert_true(spool.failed);
    assert_false(spool_send(&spool));

    spool_discard(&spool);
    spool_add(&spool, PIECE);
    assert_false(spool_send(&spool));
    assert_int_equal(receive_pieces(0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_large_frame_arrives_whole_and_in_order, open_pipe,
                                        close_pipe),
        cmocka_unit_test_setup_teardown(a_frame_that_cannot_be_held_fails_and_none_of_it_is_sent,
                                        open_pipe, close_pipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
