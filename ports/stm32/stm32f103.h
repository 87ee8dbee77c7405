// The registers that the port uses, named as in ST's RM0008 and PM0075 and in the ARMv7-M manual.
#ifndef MSECP_STM32F103_H
#define MSECP_STM32F103_H

#include <stdint.h>

typedef volatile struct {
    uint32_t CR, CFGR, CIR, APB2RSTR, APB1RSTR, AHBENR, APB2ENR, APB1ENR;
} rcc_registers;
#define RCC ((rcc_registers *)0x40021000)
#define RCC_CR_HSEON (1U << 16)
#define RCC_CR_HSERDY (1U << 17)
#define RCC_CR_PLLON (1U << 24)
#define RCC_CR_PLLRDY (1U << 25)
#define RCC_CFGR_SW (3U << 0)
#define RCC_CFGR_SW_PLL (2U << 0)
#define RCC_CFGR_SWS (3U << 2)
#define RCC_CFGR_SWS_PLL (2U << 2)
#define RCC_CFGR_PPRE1_DIV2 (4U << 8)
#define RCC_CFGR_PLLSRC_HSE (1U << 16)
#define RCC_CFGR_PLLMUL(factor) (((factor) - 2U) << 18)
#define RCC_APB2ENR_AFIOEN (1U << 0)
#define RCC_APB2ENR_IOPEN(port) (1U << (2 + (port)))
#define RCC_APB2ENR_USART1EN (1U << 14)
#define RCC_APB1ENR_USARTEN(number) (1U << (15 + (number)))

typedef volatile struct {
    uint32_t ACR, KEYR, OPTKEYR, SR, CR, AR;
} flash_registers;
#define FLASH ((flash_registers *)0x40022000)
#define FLASH_ACR_LATENCY(wait_states) (wait_states)
#define FLASH_ACR_PRFTBE (1U << 4)
#define FLASH_KEY1 0x45670123U
#define FLASH_KEY2 0xcdef89abU
#define FLASH_SR_BSY (1U << 0)
#define FLASH_SR_PGERR (1U << 2)
#define FLASH_SR_WRPRTERR (1U << 4)
#define FLASH_SR_EOP (1U << 5)
#define FLASH_CR_PG (1U << 0)
#define FLASH_CR_PER (1U << 1)
#define FLASH_CR_STRT (1U << 6)
#define FLASH_CR_LOCK (1U << 7)

typedef volatile struct {
    uint32_t CR[2], IDR, ODR, BSRR, BRR, LCKR, reserved[249];
} gpio_registers;
#define GPIO ((gpio_registers *)0x40010800)  // indexed by port, from A
#define AFIO_MAPR (*(volatile uint32_t *)0x40010004)
#define AFIO_MAPR_SWJ_CFG (7U << 24)
#define AFIO_MAPR_SWJ_CFG_SWD_ONLY (2U << 24)

typedef volatile struct {
    uint32_t SR, DR, BRR, CR1, CR2, CR3;
} usart_registers;
#define USART1 ((usart_registers *)0x40013800)
#define USART2 ((usart_registers *)0x40004400)
#define USART3 ((usart_registers *)0x40004800)
#define USART_IRQ(number) (36 + (number))
#define USART_SR_ORE (1U << 3)
#define USART_SR_RXNE (1U << 5)
#define USART_SR_TC (1U << 6)
#define USART_SR_TXE (1U << 7)
#define USART_CR1_RE (1U << 2)
#define USART_CR1_TE (1U << 3)
#define USART_CR1_RXNEIE (1U << 5)
#define USART_CR1_PS (1U << 9)
#define USART_CR1_PCE (1U << 10)
#define USART_CR1_M (1U << 12)
#define USART_CR1_UE (1U << 13)
#define USART_CR2_STOP_2 (2U << 12)

#define UNIQUE_ID ((const uint8_t *)0x1ffff7e8)

typedef volatile struct {
    uint32_t CSR, RVR, CVR;
} systick_registers;
#define SYST ((systick_registers *)0xe000e010)
#define SYST_CSR_ENABLE (1U << 0)
#define SYST_CSR_TICKINT (1U << 1)
#define SYST_CSR_CLKSOURCE (1U << 2)

typedef volatile struct {
    uint32_t CPUID, ICSR, VTOR, AIRCR, SCR, CCR, SHPR[3], SHCSR, CFSR;
} scb_registers;
#define SCB ((scb_registers *)0xe000ed00)
#define SCB_ICSR_PENDSTSET (1U << 26)
#define SCB_AIRCR_SYSRESETREQ 0x05fa0004U
#define SCB_CCR_STKALIGN (1U << 9)

#define NVIC_ISER ((volatile uint32_t *)0xe000e100)
#define DEMCR (*(volatile uint32_t *)0xe000edfc)
#define DEMCR_TRCENA (1U << 24)
#define DWT_CTRL (*(volatile uint32_t *)0xe0001000)
#define DWT_CTRL_CYCCNTENA (1U << 0)
#define DWT_CYCCNT (*(volatile uint32_t *)0xe0001004)

#endif
