#!/bin/busybox sh
# The guest's first process. It runs each line that comes on ttyS0, and then prints DONE.
/bin/busybox --install -s /bin
export PATH=/bin HOME=/tmp TERM=vt100 BRIDGECREW_MUTE=1
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs dev /dev
for module in /modules/*; do insmod "$module"; done
until [ -e /dev/ttyUSB0 ]; do sleep 0.1; done
cd /tmp
stty -echo
echo READY
while read -r line; do
    eval "$line"
    echo "DONE $?"
done
