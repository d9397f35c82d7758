//! Linux's own serial drivers, under QEMU.
