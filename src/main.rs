//! The `mancala` program.

use std::process::ExitCode;

/// mimalloc suits a tap, which is mostly small allocations made on one thread and freed on another.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
    use std::process::Command;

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
        let _ = Command::new(program).args(env::args_os().skip(1)).envs(NO_RESERVING).exec();
    }
}
