#!/bin/sh
# Fails if a translation lacks a message of the template, or has one that is fuzzy or no longer used.
set -eu
for file in po/*.po; do
    msgfmt --check-format -o /dev/null "$file"
    msgcmp "$file" "$1"
    msgcmp --use-untranslated "$1" "$file" 2>/dev/null && ! grep -q '^#~' "$file" ||
        { echo "$file has messages that are no longer used; run: make messages" >&2; exit 1; }
done

# The recipe for a new language, as the docs print it.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/po" "$work/build"
cp "$1" "$work/build/messages.pot"
sed -n 's/^    \(msginit .*\)/\1/p' docs/translating.md | (cd "$work" && sh -e 2>/dev/null)
grep -q 'charset=UTF-8' "$work/po/it.po" && grep -q 'nplurals=2' "$work/po/it.po"
