//! What keeps the app small on Linux. See docs/performance.md.

/// WebKitGTK's own switches, which its processes read from the environment.
const SWITCHES: [(&str, &str); 4] = [
    // A few strokes are not worth the memory for OpenGL's shaders and buffers.
    ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"),
    // Each View leaves garbage, and by default tens of MiB pile up before it is collected.
    ("JSC_forceMiniVMMode", "1"),
    // The only JavaScript is glue, and optimising it costs about 4 MiB.
    ("JSC_useDFGJIT", "0"),
    // Optimising the wasm costs about 5 MiB more, and a tap is well within a frame without it.
    ("JSC_useOMGJIT", "0"),
];

/// To be called before any other thread starts.
#[expect(unsafe_code, reason = "neither the environment nor the allocator has a safe interface")]
pub fn prepare() {
    for (name, value) in SWITCHES.into_iter().filter(|(name, _)| std::env::var_os(name).is_none()) {
        // SAFETY: no other thread is there to read the environment.
        unsafe { std::env::set_var(name, value) };
    }
    // SAFETY: each call takes two integers, and no other thread is allocating.
    #[cfg(target_env = "gnu")]
    unsafe {
        // Once glibc has freed a large block, it keeps later ones for reuse. A fixed threshold has
        // each search's table go back to the system instead.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
        // Each search is a new thread, and would leave its scraps in one more heap, up to eight a core.
        libc::mallopt(libc::M_ARENA_MAX, 4);
    }
}
