//! The main console: a scene to 16-colour pixels, and the window.
