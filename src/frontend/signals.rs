//! The signals that would end the process, in either front end.

/// Those after which the game saves and closes: all that end a process, but for real faults.
#[cfg(unix)]
pub(super) fn ending() -> impl Iterator<Item = i32> {
    use signal_hook::consts::*;

    let everywhere = [
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGALRM, SIGPROF, SIGSYS, SIGTRAP, SIGUSR1,
        SIGUSR2, SIGVTALRM, SIGXCPU,
    ];
    #[cfg(target_os = "linux")]
    let here = {
        use nix::libc::{SIGPWR, SIGRTMAX, SIGRTMIN};
        // Valgrind and QEMU keep the last two for themselves.
        [SIGIO, SIGPWR].into_iter().chain(SIGRTMIN()..SIGRTMAX() - 1)
    };
    #[cfg(not(target_os = "linux"))]
    let here = [];
    everywhere.into_iter().chain(here)
}

/// Makes a write past `ulimit -f` an error that can be reported, as one to a full disk is.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::<std::sync::atomic::AtomicBool>::default(),
    );
}
