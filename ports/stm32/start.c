// The vector table, reset and faults.
#include "common/start.h"

#include "stm32/port.h"

enum { RESET = 1, NMI, HARD_FAULT, IMAGE_SIZE = 7, SYSTICK = 15, IRQ = 16 };

void board_entry(void);
static void fault_handler(void);

// The other faults are disabled, and so arrive as a HardFault. The flasher checks a file against IMAGE_SIZE.
__attribute__((section(".start"), used)) static const void *const vectors[] = {
    [0] = board_stack_end,
    [RESET] = board_entry,
    [NMI] = fault_handler,
    [HARD_FAULT] = fault_handler,
    [IMAGE_SIZE] = board_image_size,
    [SYSTICK] = systick_handler,
    [IRQ + USART_IRQ(1)] = usart1_handler,
#if BOARD_HAS_UARTS
    [IRQ + USART_IRQ(2)] = usart2_handler,
    [IRQ + USART_IRQ(3)] = usart3_handler,
#endif
};

void board_entry(void) {
    SCB->VTOR = (uintptr_t)vectors;  // after the bootloader's Go, address 0 still shows the ROM
    SCB->CCR |= SCB_CCR_STKALIGN;
    board_init_memory();
    clock_init();
    usart_open(1, 115200, 0, false);
    board_restore_interrupts(0);
    board_start();
}

void board_reset(void) {
    usart_flush(1);
    __asm__ volatile("dsb" ::: "memory");
    SCB->AIRCR = SCB_AIRCR_SYSRESETREQ;
    for (;;) {
    }
}

__attribute__((used)) void report_fault(const uint32_t *frame) {
    enum { LR = 5, PC = 6 };
    if ((uintptr_t)frame < (uintptr_t)board_stack_start || (uintptr_t)frame > (uintptr_t)board_stack_end) {
        board_report("\r\nFATAL: stack overflow, sp=", (uintptr_t)frame);
    } else {
        uint32_t lr = frame[LR];
        board_report("\r\nFATAL: HardFault at pc=", frame[PC]);
        board_report(" lr=", lr);
    }
    board_report(" cfsr=", SCB->CFSR);
    mp_hal_stdout_tx_str("\r\n");
    board_reset();
}

// Moves to the top of the stack, since the fault may be that none is left.
__attribute__((naked)) static void fault_handler(void) {
    __asm__(
        "mov r0, sp\n"
        "movw r1, #:lower16:board_stack_end\n"
        "movt r1, #:upper16:board_stack_end\n"
        "mov sp, r1\n"
        "b report_fault");
}

uint32_t board_disable_interrupts(void) {
    uint32_t state;
    __asm__ volatile("mrs %0, primask\n cpsid i" : "=r"(state) : : "memory");
    return state;
}

void board_restore_interrupts(uint32_t state) {
    __asm__ volatile("msr primask, %0" : : "r"(state) : "memory");
}

const uint8_t *board_unique_id(void) {
    return UNIQUE_ID;
}
