// littlefs on the board's flash.
#include <string.h>

#include "extmod/vfs.h"
#include "extmod/vfs_lfs.h"
#include "py/mperrno.h"
#include "py/mphal.h"
#include "py/runtime.h"

static size_t block_count(void) {
    board_region files = board_files();
    return (size_t)(files.end - files.start) / BOARD_BLOCK_SIZE;
}

static uint8_t *locate(mp_obj_t block_obj, mp_uint_t offset, size_t length) {
    mp_uint_t block = (mp_uint_t)mp_obj_get_int(block_obj);
    size_t room = block < block_count() ? (block_count() - block) * BOARD_BLOCK_SIZE : 0;
    if (offset >= room || length > room - offset) {
        mp_raise_ValueError(MP_ERROR_TEXT("outside the file system's flash"));
    }
    return board_files().start + block * BOARD_BLOCK_SIZE + offset;
}

static mp_obj_t status(bool succeeded) {
    return MP_OBJ_NEW_SMALL_INT(succeeded ? 0 : -MP_EIO);
}

static mp_obj_t readblocks(size_t count, const mp_obj_t *args) {
    mp_buffer_info_t buffer;
    mp_get_buffer_raise(args[2], &buffer, MP_BUFFER_WRITE);
    mp_uint_t offset = count > 3 ? (mp_uint_t)mp_obj_get_int(args[3]) : 0;
    memcpy(buffer.buf, locate(args[1], offset, buffer.len), buffer.len);
    return status(true);
}
static MP_DEFINE_CONST_FUN_OBJ_VAR_BETWEEN(readblocks_obj, 3, 4, readblocks);

// Without an offset, the protocol has the device erase first.
static mp_obj_t writeblocks(size_t count, const mp_obj_t *args) {
    mp_buffer_info_t buffer;
    mp_get_buffer_raise(args[2], &buffer, MP_BUFFER_READ);
    uint8_t *to = locate(args[1], count > 3 ? (mp_uint_t)mp_obj_get_int(args[3]) : 0, buffer.len);
    bool erased = true;
    for (size_t done = 0; count == 3 && done < buffer.len; done += BOARD_BLOCK_SIZE) {
        erased &= board_flash_erase(to + done);
    }
    return status(erased && board_flash_program(to, buffer.buf, buffer.len));
}
static MP_DEFINE_CONST_FUN_OBJ_VAR_BETWEEN(writeblocks_obj, 3, 4, writeblocks);

static mp_obj_t ioctl(mp_obj_t self, mp_obj_t operation, mp_obj_t argument) {
    (void)self;
    switch (mp_obj_get_int(operation)) {
        case MP_BLOCKDEV_IOCTL_BLOCK_COUNT:
            return MP_OBJ_NEW_SMALL_INT(block_count());
        case MP_BLOCKDEV_IOCTL_BLOCK_SIZE:
            return MP_OBJ_NEW_SMALL_INT(BOARD_BLOCK_SIZE);
        case MP_BLOCKDEV_IOCTL_BLOCK_ERASE:
            return status(board_flash_erase(locate(argument, 0, BOARD_BLOCK_SIZE)));
        default:
            return status(true);
    }
}
static MP_DEFINE_CONST_FUN_OBJ_3(ioctl_obj, ioctl);

static const mp_rom_map_elem_t methods[] = {
    {MP_ROM_QSTR(MP_QSTR_readblocks), MP_ROM_PTR(&readblocks_obj)},
    {MP_ROM_QSTR(MP_QSTR_writeblocks), MP_ROM_PTR(&writeblocks_obj)},
    {MP_ROM_QSTR(MP_QSTR_ioctl), MP_ROM_PTR(&ioctl_obj)},
};
static MP_DEFINE_CONST_DICT(locals, methods);
static MP_DEFINE_CONST_OBJ_TYPE(flash_type, MP_QSTR_Flash, MP_TYPE_FLAG_NONE, locals_dict, &locals);

const mp_obj_base_t board_flash_device = {&flash_type};

// Whether littlefs has written more than a bare superblock. If not, the flash is blank, or holds what other firmware
// left there, or lost power while it was being formatted.
static bool holds_files(void) {
    enum { MAGIC_OFFSET = 8, SUPERBLOCK_SIZE = 64 };
    for (size_t copy = 0; copy < 2; copy++) {
        const uint8_t *block = board_files().start + copy * BOARD_BLOCK_SIZE;
        if (memcmp(block + MAGIC_OFFSET, "littlefs", 8) == 0) {
            for (size_t i = SUPERBLOCK_SIZE; i < BOARD_BLOCK_SIZE; i++) {
                if (block[i] != 0xff) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool try_to_mount(bool format) {
    mp_obj_t device = MP_OBJ_FROM_PTR(&board_flash_device);
    mp_obj_t littlefs = MP_OBJ_FROM_PTR(&mp_type_vfs_lfs2);
    nlr_buf_t handler;
    if (nlr_push(&handler) != 0) {
        return false;
    }
    if (format) {
        mp_call_function_1(mp_load_attr(littlefs, MP_QSTR_mkfs), device);
    }
    mp_obj_t mounted = mp_call_function_1(littlefs, device);
    nlr_pop();
    return mp_vfs_mount_and_chdir_protected(mounted, MP_OBJ_NEW_QSTR(MP_QSTR__slash_)) == 0;
}

void board_mount_files(void) {
    mp_obj_list_append(mp_sys_path, MP_OBJ_NEW_QSTR(qstr_from_str("/lib")));
    if (!try_to_mount(false) && (holds_files() || !try_to_mount(true))) {
        mp_hal_stdout_tx_str(
            "The file system is damaged, and has been left as it is. To erase it and start afresh:\r\n"
            "import _board, machine, vfs; vfs.VfsLfs2.mkfs(_board.flash); machine.reset()\r\n");
    }
}
