//! What is tested: the built-in judge, or somebody's program.

pub mod judge;
mod launcher;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod watch;

pub use launcher::Launcher;
pub use watch::{Ending, Limits, Run};

pub enum Program {
    /// It is trusted, so no limit applies to it.
    Judge,
    External(Launcher),
}
