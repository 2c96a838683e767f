#!/bin/sh
# Fails if a translation lacks a message of the template, or has one that is fuzzy or no longer used.
set -eu
for file in po/*.po; do
    msgfmt --check-format -o /dev/null "$file"
    msgcmp "$file" "$1"
    msgcmp --use-untranslated "$1" "$file" 2>/dev/null && ! grep -q '^#~' "$file" ||
        { echo "$file has messages that are no longer used; run: make messages" >&2; exit 1; }
done
