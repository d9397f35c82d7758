//! Bytes to lines and text to bytes.
