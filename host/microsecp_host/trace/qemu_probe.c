// The probe as a plugin of QEMU's user mode, for the LX7. Its arguments are orders=FILE and log=FILE.
#include <qemu-plugin.h>
#include <string.h>
#include <unistd.h>

#include "probe.h"

QEMU_PLUGIN_EXPORT int qemu_plugin_version = QEMU_PLUGIN_VERSION;

static probe *the_probe;

// User mode maps the whole guest into this process, at one offset.
static uint8_t *guest_base;

static void guest_read(uint32_t address, void *to, uint32_t size) {
    memcpy(to, guest_base + address, size);
}

static void guest_write(uint32_t address, const void *from, uint32_t size) {
    memcpy(guest_base + address, from, size);
}

static void guest_stop(void) {
    probe_close(the_probe);
    _exit(0);
}

typedef struct {
    uint32_t address, size, instructions;
} block;

static void on_block(unsigned cpu, void *data) {
    (void)cpu;
    const block *b = data;
    probe_block(the_probe, b->address, b->size, b->instructions);
}

static void on_access(unsigned cpu, qemu_plugin_meminfo_t info, uint64_t address, void *pc) {
    (void)cpu;
    probe_access(the_probe, (uint32_t)(uintptr_t)pc, (uint32_t)address, 1U << qemu_plugin_mem_size_shift(info),
                 qemu_plugin_mem_is_store(info));
}

static void on_translation(qemu_plugin_id_t id, struct qemu_plugin_tb *translated) {
    (void)id;
    block *b = allocate(sizeof *b);  // lives as long as the translation
    b->address = (uint32_t)qemu_plugin_tb_vaddr(translated);
    b->instructions = (uint32_t)qemu_plugin_tb_n_insns(translated);
    for (size_t i = 0; i < b->instructions; i++) {
        struct qemu_plugin_insn *instruction = qemu_plugin_tb_get_insn(translated, i);
        uintptr_t pc = qemu_plugin_insn_vaddr(instruction);
        b->size += (uint32_t)qemu_plugin_insn_size(instruction);
        if (i == 0) {
            guest_base = (uint8_t *)qemu_plugin_insn_haddr(instruction) - pc;
        }
        qemu_plugin_register_vcpu_mem_cb(instruction, on_access, QEMU_PLUGIN_CB_NO_REGS, QEMU_PLUGIN_MEM_RW,
                                         (void *)pc);  // NOLINT(performance-no-int-to-ptr)
    }
    qemu_plugin_register_vcpu_tb_exec_cb(translated, on_block, QEMU_PLUGIN_CB_NO_REGS, b);
}

QEMU_PLUGIN_EXPORT int qemu_plugin_install(qemu_plugin_id_t id, const qemu_info_t *info, int argc, char **argv) {
    (void)info;
    if (argc != 2) {
        return 1;
    }
    the_probe = probe_open(strchr(argv[0], '=') + 1, strchr(argv[1], '=') + 1);
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    return 0;
}
