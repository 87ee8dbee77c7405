// A QEMU plugin that counts instructions, in a page that the emulated program can map and read.
// An instruction that makes the register windows spill or reload runs again afterwards, and so counts twice.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)

#include <qemu-plugin.h>
#include <sys/mman.h>
#include <unistd.h>

#include "emu/lx7/counter.h"

QEMU_PLUGIN_EXPORT int qemu_plugin_version = QEMU_PLUGIN_VERSION;

static uint64_t *count;

static void translate(qemu_plugin_id_t id, struct qemu_plugin_tb *block) {
    (void)id;
    qemu_plugin_register_vcpu_tb_exec_inline(block, QEMU_PLUGIN_INLINE_ADD_U64, count, qemu_plugin_tb_n_insns(block));
}

QEMU_PLUGIN_EXPORT int qemu_plugin_install(qemu_plugin_id_t id, const qemu_info_t *info, int argc, char **argv) {
    (void)info, (void)argc, (void)argv;
    int page = memfd_create("instructions", 0);
    if (page < 0 || ftruncate(page, sizeof *count) != 0 || dup2(page, LX7_COUNTER_FILE) < 0) {
        return -1;
    }
    count = mmap(NULL, sizeof *count, PROT_READ | PROT_WRITE, MAP_SHARED, page, 0);
    close(page);
    if (count == MAP_FAILED) {
        return -1;
    }
    qemu_plugin_register_vcpu_tb_trans_cb(id, translate);
    return 0;
}
