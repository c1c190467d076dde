//! All that the harness does differently on each operating system.

use std::fs::File;
use std::io;

unsafe extern "C" {
    safe fn _exit(status: i32) -> !;
}

/// On Windows, LLVM's step counter breaks the code that unwinding runs. So a panic is answered
/// where it happens, and its thread never goes on.
pub const UNWINDS: bool = !cfg!(windows);

/// A run that sleeps would otherwise outlive a grader that is killed.
pub fn die_with_the_grader() {
    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            fn prctl(option: i32, ...) -> i32;
        }
        const SET_PARENT_DEATH_SIGNAL: i32 = 1;
        const KILL: std::ffi::c_ulong = 9;
        // SAFETY: no memory is passed.
        unsafe { prctl(SET_PARENT_DEATH_SIGNAL, KILL) };
    }
}

/// Ends the process at once, without destructors.
pub fn exit(status: i32) -> ! {
    _exit(status)
}

/// Moves standard input and output out of the solution's reach and returns them.
/// The solution then reads nothing, and whatever it writes goes to standard error.
#[cfg(unix)]
pub fn take_standard_streams() -> io::Result<(File, File)> {
    use std::os::fd::{AsFd, AsRawFd};

    unsafe extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }

    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    let (empty, _) = io::pipe()?;
    // SAFETY: all these descriptors are open, and 0 and 1 stay so.
    if unsafe { dup2(empty.as_raw_fd(), 0) < 0 || dup2(2, 1) < 0 } {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), replies.into()))
}

/// Moves standard input and output out of the solution's reach and returns them.
/// The solution then reads nothing, and whatever it writes goes to standard error.
#[cfg(windows)]
pub fn take_standard_streams() -> io::Result<(File, File)> {
    use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
    }
    const INPUT: i32 = -10;
    const OUTPUT: i32 = -11;

    let requests = io::stdin().as_handle().try_clone_to_owned()?;
    let replies = io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: std treats a null handle as an empty stream, and standard error stays open.
    if unsafe {
        SetStdHandle(INPUT, std::ptr::null_mut()) == 0
            || SetStdHandle(OUTPUT, io::stderr().as_raw_handle()) == 0
    } {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), replies.into()))
}

/// Fixes `HashMap`'s random keys, so that its step counts repeat exactly.
#[cfg(target_os = "linux")]
#[unsafe(no_mangle)]
unsafe extern "C" fn getrandom(buffer: *mut u8, length: usize, _flags: u32) -> isize {
    // SAFETY: the caller passes a buffer of this length, as for the C function.
    unsafe { buffer.write_bytes(0x5a, length) };
    length as isize
}
