# Tests, fuzzers, benchmarks and lint. The top Makefile includes this.

.PHONY: test test-unit test-e2e test-ssh test-server test-package test-sanitized test-valgrind fuzz fuzzers bench lint
.SECONDARY:
test-package test-sanitized fuzz lint: | $(AFTER_DEPS)

# Everything but the program's main. Linked without curses, only what is free of it can be used.
LIBRARY = $(BUILD)/libconcentration.a
SUPPORT = $(BUILD)/libsupport.a
TEST_FLAGS = -Itests
programs = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/$1/*.c)))

UNIT = $(call programs,unit)
E2E = $(call programs,e2e)
SSH = $(call programs,ssh)
SERVED = $(filter-out %/brief_limits,$(call programs,server))
BRIEF_SERVER = $(BUILD)/tests/server/brief-server
FUZZERS = $(call programs,fuzz)
BENCHES = $(call programs,bench)

$(LIBRARY): $(filter-out %/app/main.o,$(OBJECTS)) $(HUB_OBJECTS)
$(SUPPORT): $(addsuffix .o,$(call programs,support))
$(LIBRARY) $(SUPPORT):
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/tests/%.o: tests/%.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_FLAGS) -c -o $@ $<

$(UNIT) $(E2E) $(SSH) $(SERVED) $(BENCHES): %: %.o $(SUPPORT) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(UTF8_LIBS) -lm -lcmocka -lvterm -lutil

UNDER_TEST ?= $(PROGRAM)
# The tests mostly wait, so more of them run at once than there are cores, and the slowest go first.
TEST_JOBS ?= 8
SLOWEST = terminals monkey shared play images saves looks daily learning coming_back players
slowest_first = $(foreach name,$(SLOWEST),$(filter %/$(name),$1)) $(filter-out $(addprefix %/,$(SLOWEST)),$1)
run_all = @CONCENTRATION='$(abspath $(UNDER_TEST))' sh tests/run.sh $(TEST_JOBS) $(call slowest_first,$1)

test: $(UNIT) $(E2E) $(PROGRAM)
	$(call run_all,$(E2E) $(UNIT))

test-unit: $(UNIT)
	$(call run_all,$(UNIT))

test-e2e: $(E2E) $(PROGRAM)
	$(call run_all,$(E2E))

test-ssh: $(SSH) $(PROGRAM)
	$(call run_all,$(SSH))

$(BRIEF_SERVER): $(filter-out %/limits.o,$(SERVER_OBJECTS)) $(BUILD)/tests/server/brief_limits.o
	$(LINK_SERVER)
test-server: export BRIEF_SERVER := $(abspath $(BRIEF_SERVER))
test-server: $(SERVED) $(PROGRAM) $(SERVER) $(BRIEF_SERVER)
	$(call run_all,$(SERVED))

test-package:
	MAKE='$(MAKE)' sh tests/package.sh

SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
test-sanitized:
	$(MAKE) BUILD=$(BUILD)/sanitized PROGRAM=$(BUILD)/sanitized/concentration CFLAGS='$(SANITIZE)' test test-server

# The harness fails any test that leaves a report in its home folder.
test-valgrind: UNDER_TEST = $(BUILD)/under-valgrind
test-valgrind: $(BUILD)/tests/e2e/play $(BUILD)/tests/e2e/monkey $(PROGRAM)
	printf '#!/bin/sh\nexec valgrind -q --leak-check=full --log-file="$$HOME/report.%%p" %s "$$@"\n' \
		"--suppressions='$(abspath tests/curses.supp)' '$(abspath $(PROGRAM))'" >$(UNDER_TEST)
	chmod +x $(UNDER_TEST)
	$(call run_all,$(filter-out $(PROGRAM),$^))

FUZZ_SECONDS ?= 300
fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' fuzzers

fuzzers: $(FUZZERS:%=%.run)
$(FUZZERS): %: %.o $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer -o $@ $^ $(UTF8_LIBS) -lm
$(BUILD)/tests/fuzz/%.run: $(BUILD)/tests/fuzz/%
	@mkdir -p $<.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=5 -artifact_prefix=$(abspath $<)- \
		$(abspath $<.corpus tests/samples) 2>$<.log || { tail -n 50 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log)"

# One at a time, or they would measure each other.
bench: override TEST_JOBS = 1
bench: $(BENCHES) $(PROGRAM) $(SERVER)
	$(call run_all,$(BENCHES))

C_FILES = $(SOURCES) $(wildcard tests/*/*.c)
lint: $(DECKS) $(BUILD)/messages.pot
	sh tests/parts.sh
	sh tests/messages.sh $(BUILD)/messages.pot
	@clang-format --dry-run -Werror $(C_FILES) $(shell find include src tests -name '*.h')
	@# The pages name each other, and may not be installed.
	! mandoc -Tlint man/*.6 2>/dev/null | grep -v 'referenced manual not found'
	@printf '%s\n' $(C_FILES) | xargs -P 2 -I FILE \
		clang-tidy --quiet FILE -- $(OWN_FLAGS) $(LANGUAGE_FLAGS) $(CURSES_CFLAGS) $(SSH_CFLAGS) $(TEST_FLAGS)
