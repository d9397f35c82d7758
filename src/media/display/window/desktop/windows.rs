//! Full screen, the screen saver and true pixels on Windows, which minifb leaves to us.

#![allow(unsafe_code)]

use minifb::Window;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::Power::{
    ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
};
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowRect, HWND_TOP, SWP_FRAMECHANGED, SetWindowLongW,
    SetWindowPos, WS_POPUP, WS_VISIBLE,
};

use crate::media::display::Canvas;

/// Asks for true pixels. On a scaled display Windows would otherwise stretch and blur the picture.
pub(crate) fn prepare() {
    // SAFETY: it takes only a constant.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE) };
}

pub(crate) struct Desktop {
    window: HWND,
    /// The window's style and place before it went full screen.
    before: (i32, RECT),
}

impl Desktop {
    /// Returns false: minifb shows the picture here.
    pub(crate) fn show(&mut self, _: &Canvas, _is_new: bool, _size: (usize, usize)) -> bool {
        false
    }

    /// Keeps the display on until this thread ends.
    pub(crate) fn of(window: &Window) -> Self {
        // SAFETY: it takes only flags.
        unsafe {
            SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED)
        };
        Self {
            window: window.get_window_handle(),
            before: Default::default(),
        }
    }

    /// Returns whether it succeeded.
    pub(crate) fn set_full_screen(&mut self, on: bool) -> bool {
        let mut monitor = MONITORINFO {
            cbSize: size_of::<MONITORINFO>() as u32,
            ..MONITORINFO::default()
        };
        // SAFETY: the window outlives this, and each pointer is to a value of the type that its call fills.
        unsafe {
            if on {
                self.before.0 = GetWindowLongW(self.window, GWL_STYLE);
                let nearest = MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST);
                if GetWindowRect(self.window, &mut self.before.1) == 0
                    || GetMonitorInfoW(nearest, &mut monitor) == 0
                {
                    return false;
                }
            }
            let (style, at) = match on {
                true => ((WS_POPUP | WS_VISIBLE) as i32, monitor.rcMonitor),
                false => self.before,
            };
            SetWindowLongW(self.window, GWL_STYLE, style);
            let (width, height) = (at.right - at.left, at.bottom - at.top);
            SetWindowPos(
                self.window,
                HWND_TOP,
                at.left,
                at.top,
                width,
                height,
                SWP_FRAMECHANGED,
            ) != 0
        }
    }
}
