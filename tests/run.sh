#!/bin/sh
# Usage: run.sh JOBS PROGRAM...
# Runs test programs, JOBS at a time and in the order given, and fails if any of them does.
set -eu
jobs=$1
shift

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# A program's output is held back until it ends, and then printed under a lock so that it stays whole.
printf '%s\n' "$@" | xargs -P "$jobs" -n 1 sh -c '
    jobs=$1 work=$2 program=$3
    if [ "$jobs" = 1 ]; then
        echo "$program"
        "$program" || echo "$program" >>"$work/failed"
    else
        { echo "$program"; "$program" || echo "$program" >>"$work/failed"; } >"$work/$$" 2>&1
        flock "$work" cat "$work/$$"
    fi' sh "$jobs" "$work"

if [ -e "$work/failed" ]; then
    sed 's/^/Failed: /' "$work/failed" >&2
    exit 1
fi
