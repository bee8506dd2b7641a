//! What keeps the app small on Linux. See docs/performance.md.

/// WebKitGTK's own switch. Painting a few strokes on the graphics card takes more memory for
/// shaders and buffers than all the rest of the app.
const PAINT_ON_THE_PROCESSOR: &str = "WEBKIT_SKIA_ENABLE_CPU_RENDERING";

/// To be called before any other thread starts.
#[expect(unsafe_code, reason = "neither the environment nor the allocator has a safe interface")]
pub fn prepare() {
    if std::env::var_os(PAINT_ON_THE_PROCESSOR).is_none() {
        // SAFETY: no other thread is there to read the environment.
        unsafe { std::env::set_var(PAINT_ON_THE_PROCESSOR, "1") };
    }
    // Once glibc has freed a large block, it keeps later ones for reuse. A fixed threshold has
    // each search's table go back to the system instead.
    // SAFETY: it takes two integers, and no other thread is allocating.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10)
    };
}
