#!/usr/bin/env bash
# boot.sh QEMU_FOLDER PROGRAM [QEMU OPTION]...
# Boots Debian's kernel with PROGRAM as /bin/bridgecrew, and runs until standard input closes.
set -euo pipefail
tools=$1 program=$2
shift 2

run=$(mktemp -d)
trap 'rm -rf "$run"' EXIT
mkdir -p "$run"/fs/{bin,modules,proc,sys,dev,tmp,var/lock}
cp "$(dirname "$0")/init.sh" "$run/fs/init"
cp "$tools"/{busybox,setserial} "$run/fs/bin/"
strip -o "$run/fs/bin/bridgecrew" "$program"
ldd "$program" | grep -o '/lib[^ ]*' | xargs cp -L --parents -t "$run/fs"
# They are numbered in the order in which they must be loaded.
modules=(usb-common usbcore xhci-hcd xhci-pci usbserial ftdi_sio)
for n in "${!modules[@]}"; do
    xz -dcf "$(find "$tools/root" -name "${modules[n]}.ko*")" >"$run/fs/modules/$n.ko"
done
(cd "$run/fs" && find . | "$tools/busybox" cpio -o -H newc 2>/dev/null) >"$run/initrd"

"$tools/qemu" -accel tcg -m 384 -nodefaults -nic none -display none -no-reboot \
    -kernel "$tools/vmlinuz" -initrd "$run/initrd" \
    -append 'console=ttyS0 quiet loglevel=1 panic=-1 8250.nr_uarts=8 cryptomgr.notests' "$@" &
qemu=$!
read -r || true
kill "$qemu"
