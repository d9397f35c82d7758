//! Opens, watches and reopens serial ports, ptys and sockets.
