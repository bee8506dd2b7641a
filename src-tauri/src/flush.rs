//! Gets a file's bytes onto its disk.

use std::{fs::File, io};

#[cfg(not(unix))]
pub fn to_disk(file: &File) -> io::Result<()> {
    file.sync_data()
}

#[cfg(unix)]
pub fn to_disk(file: &File) -> io::Result<()> {
    fully_or_plainly(|| file.sync_data(), || fsync(file))
}

/// On a Mac, `sync_data` is `F_FULLFSYNC`, which network shares refuse. They take a plain `fsync`,
/// and that is when one reports that it is full.
#[cfg(unix)]
fn fully_or_plainly(
    fully: impl FnOnce() -> io::Result<()>,
    plainly: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    match fully() {
        Err(error) if is_unsupported(&error) => plainly(),
        flushed => flushed,
    }
}

/// Whether the error says only that this file system has no such flush.
#[cfg(not(unix))]
pub fn is_unsupported(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported
}

/// Whether the error says only that this file system has no such flush. It goes by number, since
/// `ErrorKind::Unsupported` does not cover a Mac's `ENOTSUP`.
#[cfg(unix)]
pub fn is_unsupported(error: &io::Error) -> bool {
    let codes = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::EINVAL, libc::ENOTTY];
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "on a Mac, std has no way to call a plain fsync")]
fn fsync(file: &File) -> io::Result<()> {
    use std::os::fd::AsRawFd;
    // SAFETY: the descriptor stays open for as long as `file` is borrowed.
    if unsafe { libc::fsync(file.as_raw_fd()) } == 0 {
        Ok(())
    } else {
        Err(io::Error::last_os_error())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// A flush that fails with this code, or succeeds.
    fn flush(code: Option<i32>) -> impl FnOnce() -> io::Result<()> {
        move || code.map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(code)))
    }

    #[test]
    fn a_network_share_is_flushed_plainly_and_its_real_errors_still_count() {
        use libc::{EINVAL, EIO, ENOSPC, ENOTSUP};
        for (full, plain, wanted) in [
            (None, Some(EIO), None),
            (Some(ENOTSUP), None, None),
            (Some(EINVAL), None, None),
            (Some(ENOTSUP), Some(ENOSPC), Some(ENOSPC)),
            (Some(EIO), None, Some(EIO)),
        ] {
            let error = fully_or_plainly(flush(full), flush(plain)).err();
            assert_eq!(error.and_then(|it| it.raw_os_error()), wanted, "{full:?}, {plain:?}");
        }
    }
}
