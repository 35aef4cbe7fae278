//! What is tested: the built-in judge, or somebody's program.

mod judge;
mod launcher;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod watch;

pub use judge::BuiltIn;
pub use launcher::Launcher;
pub use watch::{Ending, Limits, Run};

pub enum Program {
    /// It is trusted, so no limit applies to it.
    Judge,
    External(Launcher),
}
