//! Gives a solution a fresh start without a new process, which would take far longer than a case.
//!
//! All that a solution can remember is in its statics and its thread-locals. So each start has a
//! new thread, and the statics are put back as they were. Only Linux can do the second part.

pub use system::*;

#[cfg(all(
    target_os = "linux",
    target_env = "gnu",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod system {
    use std::ffi::{c_int, c_long, c_void};
    use std::os::unix::thread::JoinHandleExt;
    use std::sync::atomic::{Ordering, fence};
    use std::{io, ptr, thread};

    /// Each leaves a little of the C library's memory behind.
    pub const MOST_THREADS: u64 = 2_000;
    /// To copy more than this takes longer than to start a process.
    const MOST_STATIC_BYTES: usize = 4 << 20;

    unsafe extern "C" {
        /// The linker puts all of the program's own writable statics between these two.
        static mut __data_start: u8;
        static mut _end: u8;

        fn mallopt(option: c_int, value: c_int) -> c_int;
        fn pthread_join(
            thread: std::os::unix::thread::RawPthread,
            result: *mut *mut c_void,
        ) -> c_int;
        fn syscall(number: c_long, ...) -> c_long;
    }

    /// The statics of the solution and of the harness, before any of the solution ran.
    pub struct Snapshot(Vec<u8>);

    impl Snapshot {
        pub fn take() -> Option<Snapshot> {
            const MOST_ARENAS: c_int = -8;
            let length = (&raw const _end).addr() - (&raw const __data_start).addr();
            if length > MOST_STATIC_BYTES {
                return None;
            }
            let mut bytes = vec![0; length];
            // SAFETY: that much memory is there, and no other thread runs.
            unsafe {
                // A thread that ends at once cannot give an arena back.
                mallopt(MOST_ARENAS, 1);
                ptr::copy_nonoverlapping(statics(), bytes.as_mut_ptr(), length);
            }
            Some(Snapshot(bytes))
        }

        /// Whatever the statics owned is leaked.
        pub fn restore(&self) {
            fence(Ordering::SeqCst);
            // SAFETY: the solution's thread has ended, so nothing refers to what they hold now.
            unsafe { ptr::copy_nonoverlapping(self.0.as_ptr(), statics(), self.0.len()) };
            fence(Ordering::SeqCst);
        }
    }

    /// The compiler must not know that this points at one byte.
    fn statics() -> *mut u8 {
        std::hint::black_box(&raw mut __data_start)
    }

    /// Returns when the thread has ended.
    pub fn run_thread(stack_bytes: u64, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let thread = thread::Builder::new().stack_size(stack_bytes as usize).spawn(|| {
            work();
            end_thread()
        })?;
        // SAFETY: the thread is joined once. `std` would look for a result, and there is none.
        unsafe { pthread_join(thread.into_pthread_t(), ptr::null_mut()) };
        Ok(())
    }

    /// At once, so that none of the solution's destructors can run unmeasured.
    pub fn end_thread() -> ! {
        const EXIT: c_long = if cfg!(target_arch = "x86_64") { 60 } else { 93 };
        loop {
            // SAFETY: nothing borrows from this thread's stack.
            unsafe { syscall(EXIT, 0) };
        }
    }
}

#[cfg(not(all(
    target_os = "linux",
    target_env = "gnu",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
mod system {
    use std::sync::{Condvar, Mutex};
    use std::{io, thread};

    /// Each keeps its stack.
    pub const MOST_THREADS: u64 = 64;

    static HAS_ENDED: Mutex<bool> = Mutex::new(false);
    static ENDING: Condvar = Condvar::new();

    pub enum Snapshot {}

    impl Snapshot {
        pub fn take() -> Option<Snapshot> {
            None
        }

        pub fn restore(&self) {}
    }

    /// Returns when the thread has ended.
    pub fn run_thread(stack_bytes: u64, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
        thread::Builder::new().stack_size(stack_bytes as usize).spawn(|| {
            work();
            end_thread()
        })?;
        let ended = HAS_ENDED.lock().and_then(|ended| ENDING.wait_while(ended, |ended| !*ended));
        *ended.expect("nothing panics while it holds the lock") = false;
        Ok(())
    }

    /// The thread only waits for ever, so that none of the solution's destructors can run
    /// unmeasured.
    pub fn end_thread() -> ! {
        *HAS_ENDED.lock().expect("nothing panics while it holds the lock") = true;
        ENDING.notify_one();
        loop {
            thread::park();
        }
    }
}
