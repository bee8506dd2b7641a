//! Has glibc give a search's memory back to the system. See docs/performance.md.

/// To be called before any other thread starts.
#[cfg_attr(target_env = "gnu", expect(unsafe_code, reason = "the allocator has no safe interface"))]
pub fn prepare() {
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
