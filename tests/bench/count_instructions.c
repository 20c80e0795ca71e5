/* A plugin for qemu-user, which prints how many instructions the program ran. Debian ships no
 * header for plugins, so this declares what it uses of QEMU 7.2's. */
#include <inttypes.h>
#include <stdio.h>

struct qemu_plugin_tb;

size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);
void qemu_plugin_register_vcpu_tb_exec_inline(struct qemu_plugin_tb *block, int operation,
                                              void *counter, uint64_t amount);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id,
                                           void (*translated)(uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_atexit_cb(uint64_t id, void (*ended)(uint64_t, void *), void *data);
int qemu_plugin_install(uint64_t id, const void *info, int count, char **arguments);

#define INLINE_ADD 0

const int qemu_plugin_version = 1;

static uint64_t instructions;

static void count_block(uint64_t id, struct qemu_plugin_tb *block)
{
    (void)id;
    qemu_plugin_register_vcpu_tb_exec_inline(block, INLINE_ADD, &instructions,
                                             qemu_plugin_tb_n_insns(block));
}

static void print_count(uint64_t id, void *data)
{
    (void)id;
    (void)data;
    printf("%" PRIu64 "\n", instructions);
    fflush(stdout);
}

int qemu_plugin_install(uint64_t id, const void *info, int count, char **arguments)
{
    (void)info;
    (void)count;
    (void)arguments;
    qemu_plugin_register_vcpu_tb_trans_cb(id, count_block);
    qemu_plugin_register_atexit_cb(id, print_count, NULL);
    return 0;
}
