#!/bin/sh
# Fails if a part includes what it may not (see docs/architecture.md), or two types share a name.
set -eu
status=0

# only FOLDER ALLOWED...: besides its part's own headers, FOLDER may include only these.
only() {
    folder=$1
    shift
    allowed=$(echo "$@" | tr ' ' '|')
    part=${folder%%/*}
    if grep -rn '#include "' "src/$folder" $(ls -d "include/concentration/$folder" 2>/dev/null) |
        grep -vE "\"([a-z_]*\\.inc|$part/|app/|concentration/($part/|${allowed:-$part/}))"; then
        echo "parts: $folder may not include the above" >&2
        status=1
    fi
}

# never FOLDERS PATTERN: nothing in FOLDERS may include this.
never() {
    if grep -rnE "#include [<\"]($2)" $1; then
        echo "parts: the above may not be included there" >&2
        status=1
    fi
}

only base
only cards base/
only decks base/ cards/
only game base/ cards/ decks/art.h
only computer base/ cards/ game/
only store base/ cards/ decks/ game/
only net base/ cards/ game/
only ui base/ cards/ decks/ game/ computer/ store/daily.h store/record.h store/summary.h
only play base/ cards/ decks/ game/ computer/ store/
only ways base/ cards/ decks/ game/ store/ play/ ui/words.h
only app base/ cards/ decks/ game/ computer/ store/ net/ play/ ui/
only server base/ cards/ decks/ game/ store/ net/ play/ ui/

never "$(ls -d src/* | grep -vE 'app|server')" app/
never "$(find include src -name '*.[ch]' ! -path 'src/server/ssh/*')" libssh
ui='src/ui include/concentration/ui'
never include '(base|cards|decks|game|computer|store|net|play|ways|ui|app|server)/'
never "src/cards src/game src/computer $ui" 'concentration/(base/files|decks/library)|fcntl|dirent'
never "src/computer $ui" concentration/game/dealer
never src/ui/line ui/curses
never src/ui/curses/terminal 'ui/curses/(widgets|pages)'
never src/ui/curses/widgets ui/curses/pages
never "$(find include src -name '*.[ch]' ! -path 'src/ui/curses/terminal/*')" 'curses.h|term.h'

if grep -rhoE --include='*.[ch]' '(struct|enum|union) [a-z0-9_]+ \{' src include |
    cut -d ' ' -f 2 | sort | uniq -d | grep .; then
    echo "parts: each name above is given to two types" >&2
    status=1
fi
exit $status
