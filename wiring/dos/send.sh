#!/usr/bin/env bash
# Types CREWTERM.COM into DOS's DEBUG over a serial cable, for a PC with no other way in.
# ../chain.md says what to type at the PC first.
set -eu
if [ $# -ne 1 ]; then
    echo "usage: $0 DEVICE" >&2
    exit 2
fi
program=$(dirname "$0")/CREWTERM.COM

exec 3<>"$1"
# The second stop bit gives the PC time to echo each character before the next one comes.
# DTR must stay up after we have gone: without it, DOS retries its last character for ever.
stty 2400 raw -echo cs8 cstopb clocal -crtscts -hupcl <&3

# Types a line, and checks its echo against it once the given character has come.
type_line() {
    local reply=
    printf '%s\r' "$1" >&3
    if ! IFS= read -r -t 30 -d "$2" reply <&3 || [[ $reply != *"$1"* || $reply == *rror* ]]; then
        printf 'The PC answered "%s" with %q.\n' "$1" "$reply" >&2
        echo "Check the cable and that DEBUG is on its disk. Restart the PC and try again." >&2
        exit 1
    fi
}

echo "Sending CREWTERM.COM. This takes about three minutes."
type_line DEBUG -
address=$((0x100))
while read -r -a bytes; do
    type_line "$(printf 'E%X' $address) ${bytes[*]}" -
    address=$((address + ${#bytes[@]}))
done < <(od -An -v -tx1 "$program")
type_line "N CREWTERM.COM" -
type_line "R CX" :
type_line "$(printf %X $((address - 0x100)))" -
type_line W -
type_line Q '>'
type_line "CTTY CON" $'\n'
# No prompt follows on the cable, so give DOS a moment to finish before the port closes.
read -r -t 2 -d '' <&3 || true
echo "Done. Type CREWTERM at the PC."
