#!/bin/sh
# Builds CREWTERM.COM with nasm. With --check, only tests that the one here matches its source.
set -eu
cd "$(dirname "$0")"

built=$(mktemp)
trap 'rm -f "$built"' EXIT
nasm -f bin -Werror -o "$built" crewterm.asm

case "${1-}" in
"") cat "$built" >CREWTERM.COM ;;
--check)
    cmp -s "$built" CREWTERM.COM || {
        echo "CREWTERM.COM does not match its source: run wiring/dos/build.sh" >&2
        exit 1
    }
    ;;
*)
    echo "usage: $0 [--check]" >&2
    exit 2
    ;;
esac
