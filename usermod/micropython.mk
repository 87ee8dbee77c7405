# microsecp as a user C module, for the ports that build with Make.
#
#   MSECP_PROFILE      fast or small
#   MSECP_CORE_OPT     optimisation of the arithmetic and the hashes, whatever the port's own level
#   MSECP_BINDING_OPT  the same for the binding

# From 1.29, both this file and the one in binding/ are found.
ifndef MSECP_DIR
MSECP_DIR := $(USERMOD_DIR)
MSECP_PROFILE ?= fast

ifeq ($(MSECP_PROFILE),fast)
MSECP_CORE_OPT ?= -O2
else ifeq ($(MSECP_PROFILE),small)
MSECP_CORE_OPT ?= -Os
CFLAGS_USERMOD += -DMSECP_SMALL=1
else
$(error MSECP_PROFILE must be fast or small, not '$(MSECP_PROFILE)')
endif
MSECP_BINDING_OPT ?= -Os

MSECP_CORE_C := $(sort $(wildcard $(MSECP_DIR)/core/*.c $(MSECP_DIR)/generated/*.c))
MSECP_BINDING_C := $(sort $(wildcard $(MSECP_DIR)/binding/*.c))

SRC_USERMOD_C += $(MSECP_BINDING_C)
SRC_USERMOD_LIB_C += $(MSECP_CORE_C)
SRC_USERMOD_LIB_ASM += $(sort $(wildcard $(MSECP_DIR)/generated/*.S))
CFLAGS_USERMOD += -I$(MSECP_DIR)

# Where the objects go depends on USER_C_MODULES, so they are matched by the end of their paths.
msecp_objects = $(addprefix %/,$(patsubst $(MSECP_DIR)/%.c,%.o,$(1)))
$(call msecp_objects,$(MSECP_CORE_C)): CFLAGS += -std=gnu11 $(MSECP_CORE_OPT)
$(call msecp_objects,$(MSECP_BINDING_C)): CFLAGS += -std=gnu11 $(MSECP_BINDING_OPT)
endif
