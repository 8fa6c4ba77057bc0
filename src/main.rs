//! The `mancala` program, and its allocator.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::io::{self, Write};
use std::process::{self, ExitCode};

use mimalloc::MiMalloc;

const OUT_OF_MEMORY: &[u8] = b"mancala: the system refuses more memory. Lower MANCALA_MEMORY_MB\n";

/// mimalloc, since a tap is mostly small allocations, made on one thread and freed on another.
/// Where Rust would abort for want of memory, this ends the program with advice.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    restart_if_under_ulimit();
    mancala::run()
}

/// `ulimit` counts memory that is only reserved, and mimalloc and glibc each reserve hundreds of
/// megabytes ahead. They read their options as the program loads, so turning that off takes a restart.
#[cfg(target_os = "linux")]
fn restart_if_under_ulimit() {
    use std::env;
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, getrlimit};

    const NO_RESERVING: [(&str, &str); 2] =
        [("MIMALLOC_ARENA_RESERVE", "0"), ("MALLOC_ARENA_MAX", "1")];

    let has_limit = |resource| getrlimit(resource).current.is_some();
    let is_limited = has_limit(Resource::As) || has_limit(Resource::Data);
    let has_restarted = NO_RESERVING.iter().all(|(name, _)| env::var_os(name).is_some());
    if is_limited
        && !has_restarted
        && let Ok(program) = env::current_exe()
    {
        // `exec` returns only if it fails, and the limit may be high enough as it is.
        let _ =
            process::Command::new(program).args(env::args_os().skip(1)).envs(NO_RESERVING).exec();
    }
}

// SAFETY: each method passes its caller's promises on to mimalloc, and returns what that does.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { MiMalloc.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { MiMalloc.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        granted(unsafe { MiMalloc.realloc(memory, layout, new_size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { MiMalloc.dealloc(memory, layout) }
    }
}

fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        // The log would need memory to say it.
        io::stderr().write_all(OUT_OF_MEMORY).ok();
        process::exit(1);
    }
    memory
}
