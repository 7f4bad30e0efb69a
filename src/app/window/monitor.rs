//! What the window needs to know of the monitor that it is on.

use std::time::Duration;

use winit::monitor::MonitorHandle;

/// The height of a title bar and a taskbar, in logical pixels. winit does not tell of either.
const BARS: u32 = 80;
const USUAL_REFRESH: Duration = Duration::from_nanos(16_666_667);
/// A monitor that reports a lower refresh rate than this is not believed.
const LOWEST_MILLIHERTZ: u32 = 20_000;

/// The largest window that leaves room for the desktop's bars, in logical pixels. It is `None` for
/// a monitor that is not really there, and so has no size.
pub fn room_on(monitor: &MonitorHandle) -> Option<[u32; 2]> {
    let size = monitor.size().to_logical::<u32>(monitor.scale_factor());
    if size.height <= 2 * BARS {
        return None;
    }
    Some([size.width, size.height - BARS])
}

/// The time between two of the monitor's refreshes. Where that is not known, 60 Hz is assumed.
pub fn refresh_interval(monitor: Option<&MonitorHandle>) -> Duration {
    match monitor.and_then(MonitorHandle::refresh_rate_millihertz) {
        Some(rate) if rate >= LOWEST_MILLIHERTZ => Duration::from_secs(1000) / rate,
        _ => USUAL_REFRESH,
    }
}
