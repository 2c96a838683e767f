# Needs GNU make. The README lists the goals.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
LOCALEDIR ?= $(DATADIR)/locale
# The study's inner loop crosses files, so it gains from link-time optimisation where that works.
LTO := $(shell echo 'int main(void){}' | $(CC) -flto=auto -xc -o /dev/null - 2>/dev/null && echo -flto=auto)
CFLAGS ?= -O2 -g $(LTO)
PKG_CONFIG ?= pkg-config
MSGFMT ?= msgfmt

# Other builds, such as the sanitizers', go in folders of their own: make BUILD=build/x PROGRAM=...
BUILD ?= build
PROGRAM ?= concentration
SERVER = $(PROGRAM)-server
VERSION = $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' include/concentration/base/common.h)

# Homebrew, MacPorts and the BSDs' packages install where the compiler does not look, and may come
# without pkg-config. To use another such folder: make PORTS=/some/prefix
ifneq ($(shell uname),Linux)
PORTS ?= $(wildcard /opt/homebrew /opt/local /usr/pkg /usr/local)
endif
PORT_LIBRARIES = $(wildcard $(PORTS:%=%/lib))
override CPPFLAGS += $(PORTS:%=-I%/include)
override LDFLAGS += $(foreach folder,$(PORT_LIBRARIES),-L$(folder) -Xlinker -rpath -Xlinker $(folder))

# Asked for when a recipe runs, not before, so that `make deps play` sees what deps has installed.
links = { echo 'int main(void){}' | $(CC) $(LDFLAGS) -xc -o /dev/null - $1 2>/dev/null && echo $1; }
CURSES_CFLAGS = $(filter -I%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || $(call links,-lncursesw) || echo -lncurses)
UTF8_CFLAGS = $(filter -I%,$(shell $(PKG_CONFIG) --cflags libutf8proc 2>/dev/null))
UTF8_LIBS = $(shell $(PKG_CONFIG) --libs libutf8proc 2>/dev/null || echo -lutf8proc)
SSH_CFLAGS = $(filter -I%,$(shell $(PKG_CONFIG) --cflags libssh 2>/dev/null))
SSH_LIBS = $(shell $(PKG_CONFIG) --libs libssh 2>/dev/null || echo -lssh)
HAS_SSH := $(shell echo | $(CC) $(CPPFLAGS) $(SSH_CFLAGS) -include src/server/ssh/library.h -E - >/dev/null 2>&1 && echo yes)
INTL_LIBS = $(shell $(call links,-lintl))
HAS_GETTEXT = $(shell command -v $(MSGFMT) >/dev/null && \
	echo | $(CC) $(CPPFLAGS) -include libintl.h -E - >/dev/null 2>&1 && echo yes)
LANGUAGE_FLAGS = $(if $(HAS_GETTEXT),-DLOCALEDIR='"$(LOCALEDIR)"')

# glibc hides POSIX from strict C17 unless asked; the BSDs and macOS hide more if asked.
# The ncurses of macOS needs the last of these for its wide calls.
FEATURES = -D_GNU_SOURCE -DNCURSES_WIDECHAR=1 -D_XOPEN_SOURCE_EXTENDED
OWN_FLAGS = -std=c17 $(FEATURES) -fno-math-errno -Iinclude -Isrc -I$(BUILD)/decks
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
COMPILE = $(CC) $(OWN_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP

SOURCES = $(sort $(shell find src -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/%.o,$1)
OBJECTS = $(call objects,$(filter-out src/server/%,$(SOURCES)))
HUB_OBJECTS = $(call objects,$(wildcard src/server/*.c))
SSH_OBJECTS = $(call objects,$(wildcard src/server/ssh/*.c))
SERVER_OBJECTS = $(filter-out %/app/main.o,$(OBJECTS)) $(HUB_OBJECTS) $(SSH_OBJECTS)
ART = $(sort $(wildcard src/decks/art/*.txt src/decks/art/*/*.txt))
DECKS = $(patsubst src/%.txt,$(BUILD)/%.inc,$(wildcard src/decks/*.txt)) $(BUILD)/decks/art.inc
LANGUAGES = $(basename $(notdir $(wildcard po/*.po)))
# Where the program looks before it is installed.
BUILT_LOCALES = $(dir $(PROGRAM))build/locale
catalogue = $1/$2/LC_MESSAGES/concentration.mo
CATALOGUES = $(foreach language,$(LANGUAGES),$(call catalogue,$(BUILT_LOCALES),$(language)))

# With deps among the goals, nothing is built until it has run, even under -j.
AFTER_DEPS = $(filter deps,$(MAKECMDGOALS))

.PHONY: all play serve deps install uninstall messages dist deb test-deb clean FORCE
.DELETE_ON_ERROR:

all: $(PROGRAM) $(if $(HAS_SSH),$(SERVER))

$(PROGRAM): $(OBJECTS) | $(CATALOGUES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) $(UTF8_LIBS) $(INTL_LIBS) -lm $(LDLIBS)

LINK_SERVER = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(SSH_LIBS) $(CURSES_LIBS) $(UTF8_LIBS) $(INTL_LIBS) -lm $(LDLIBS)
$(SERVER): $(SERVER_OBJECTS) | $(CATALOGUES)
	$(LINK_SERVER)

# One line that says what is missing, in place of a screenful from the compiler.
need = echo '\#include <$1>' | $(CC) $(CPPFLAGS) $2 -E - >/dev/null 2>&1 || \
	{ echo '$3 is missing; install it, or run: make deps' >&2; exit 1; }
$(BUILD)/libraries: | $(AFTER_DEPS)
	@$(call need,utf8proc.h,$(UTF8_CFLAGS),libutf8proc)
	@$(call need,curses.h,$(CURSES_CFLAGS),ncursesw)
	@mkdir -p $(@D) && touch $@

$(BUILD)/libssh: | $(BUILD)/libraries
	@$(call need,server/ssh/library.h,-Isrc $(SSH_CFLAGS),libssh 0.10.5 or later)
	@touch $@
$(SSH_OBJECTS): OWN_FLAGS += $(SSH_CFLAGS)
$(SSH_OBJECTS): | $(BUILD)/libssh

$(BUILD)/src/%.o: src/%.c | $(BUILD)/libraries
	@mkdir -p $(@D)
	$(COMPILE) $(CURSES_CFLAGS) $(UTF8_CFLAGS) -c -o $@ $<

$(BUILD)/src/decks/library.o $(BUILD)/src/decks/art.o: $(DECKS)
$(BUILD)/decks/art.inc: src/decks/art/sprites.awk $(ART)
	@mkdir -p $(@D)
	awk -f $^ >$@
$(BUILD)/decks/%.inc: src/decks/%.txt
	@mkdir -p $(@D)
	od -An -v -to1 $< | sed "s/[0-7][0-7]*/'\\\\&',/g" >$@

# Without gettext there are no catalogues, and the game is in English.
$(call catalogue,$(BUILT_LOCALES),%): po/%.po | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(if $(HAS_GETTEXT),$(MSGFMT) -o $@ $<)
$(BUILD)/src/base/language.o: OWN_FLAGS += $(LANGUAGE_FLAGS)
$(BUILD)/src/base/language.o: $(BUILD)/language-flags
$(BUILD)/language-flags: FORCE | $(BUILD)/libraries
	@echo $(LANGUAGE_FLAGS) | cmp -s - $@ || echo $(LANGUAGE_FLAGS) >$@

$(BUILD)/messages.pot: $(SOURCES) | $(BUILD)/libraries
	xgettext -o $@.new --package-name=concentration --from-code=UTF-8 --no-location --add-comments=Translators: \
		-k_ -kN_ -kplural:1,2 --flag=phrase_format:1:c-format \
		--flag=phrase_decimals:1:c-format $(SOURCES)
	sed s/charset=CHARSET/charset=UTF-8/ $@.new >$@
messages: $(BUILD)/messages.pot
	for file in po/*.po; do msgmerge -q -U --backup=none $$file $< && \
		msgattrib --no-obsolete -o $$file $$file || exit; done

play: $(PROGRAM)
	@./$(PROGRAM) $(ARGS)

serve: $(SERVER)
	@exec ./$(SERVER) $(ARGS)

deps:
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' sh contrib/deps.sh $(MAKECMDGOALS)

install: all
	$(if $(HAS_SSH),$(call put,755,$(SERVER),$(BINDIR)/concentration-server))
	$(if $(HAS_SSH),$(call put,644,man/concentration-server.6,$(MANDIR)/man6/concentration-server.6))
	$(call put,755,$(PROGRAM),$(BINDIR)/concentration)
	$(call put,644,man/concentration.6,$(MANDIR)/man6/concentration.6)
	$(call put,644,contrib/concentration.bash,$(DATADIR)/bash-completion/completions/concentration)
	$(call put,644,contrib/concentration.zsh,$(DATADIR)/zsh/site-functions/_concentration)
	$(call put,644,contrib/concentration.fish,$(DATADIR)/fish/vendor_completions.d/concentration.fish)
	$(if $(HAS_GETTEXT),for language in $(LANGUAGES); do \
		$(call put,644,$(call catalogue,$(BUILT_LOCALES),$$language),$(call catalogue,$(LOCALEDIR),$$language)) \
		|| exit; done)
put = mkdir -p "$$(dirname "$(DESTDIR)$3")" && install -m $1 $2 "$(DESTDIR)$3"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/concentration" "$(DESTDIR)$(MANDIR)/man6/concentration.6" \
		"$(DESTDIR)$(BINDIR)/concentration-server" "$(DESTDIR)$(MANDIR)/man6/concentration-server.6" \
		"$(DESTDIR)$(DATADIR)/bash-completion/completions/concentration" \
		"$(DESTDIR)$(DATADIR)/zsh/site-functions/_concentration" \
		"$(DESTDIR)$(DATADIR)/fish/vendor_completions.d/concentration.fish" \
		$(foreach language,$(LANGUAGES),"$(DESTDIR)$(call catalogue,$(LOCALEDIR),$(language))")

DIST = concentration-$(VERSION)
DIST_FILES = Makefile README.md CHANGELOG.md .ci .clang-format .clang-tidy contrib docs include man po src tests
dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R $(DIST_FILES) $(BUILD)/$(DIST)
	tar -C $(BUILD) -czf $(DIST).tar.gz $(DIST)
	rm -rf $(BUILD)/$(DIST)

deb: | $(AFTER_DEPS)
	sh contrib/deb.sh $(BUILD)/deb $(VERSION) $(DIST_FILES)

test-deb: deb
	sh tests/deb.sh $(BUILD)/deb/*.deb

clean:
	rm -rf $(BUILD) $(PROGRAM) $(SERVER) $(DIST).tar.gz

-include tests/tests.mk
-include $(SOURCES:%.c=$(BUILD)/%.d) $(wildcard $(BUILD)/tests/*/*.d)
