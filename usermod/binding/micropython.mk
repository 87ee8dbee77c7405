# Make looks for modules one level below USER_C_MODULES. With this file, that may name usermod/ or the folder above.
USERMOD_DIR := $(patsubst %/binding,%,$(USERMOD_DIR))
include $(USERMOD_DIR)/micropython.mk
