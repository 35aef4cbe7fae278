//! The system calls that a job may make. Any other fails with `ENOSYS` and kills nobody, so a C
//! library falls back to an older call, and a call that a later kernel adds is refused too.
//!
//! These are left out on purpose, since Landlock does not govern them, or not on every kernel:
//!
//! | Calls | Would let a program |
//! | --- | --- |
//! | `socket`, `connect`, `io_uring_setup` | reach the network, or the desktop's services |
//! | `setsid`, `setpgid` | leave the process group that we kill |
//! | `truncate`, `openat2`, `setxattr` and its kin | change a file that it may not write |
//! | `ptrace`, `pidfd_*`, `sigqueue`, `setpriority` | reach another process |
//! | System V's and POSIX's IPC, `keyctl`, `inotify_*` | read what others keep there, or leave something behind |
//! | `memfd_create` | hold memory that we do not count |

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::ffi::c_long;

use anyhow::Result;
use nix::libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// These are allowed with any arguments.
#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // Its own memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync, SYS_membarrier,
    // Files that it has opened.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_fstat, SYS_fstatfs, SYS_getdents64, SYS_ftruncate,
    SYS_fsync, SYS_fdatasync, SYS_flock, SYS_fchdir, SYS_sendfile,
    // Paths. Landlock governs each change.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_linkat, SYS_symlinkat,
    // Pipes, and the pairs of sockets that compilers use as pipes.
    SYS_pipe2, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown,
    SYS_getsockname, SYS_getsockopt,
    // Its own threads and children.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_sched_yield,
    // The signals that it gets.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    // Time.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime,
    SYS_timer_delete,
    // Facts about itself and the machine.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getresuid, SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_getrusage,
    SYS_getpriority, SYS_sched_getaffinity, SYS_getcpu, SYS_uname, SYS_sysinfo, SYS_getrandom,
];

/// Older forms of the same calls, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_FORMS: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_unlink, SYS_rmdir,
    SYS_rename, SYS_link, SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait,
    SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit,
];

/// These succeed with no effect. Copying a file calls them, and Landlock would let them change any
/// file of the teacher's.
#[rustfmt::skip]
const WITHOUT_EFFECT: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
];
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_WITHOUT_EFFECT: &[c_long] = &[
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
];

/// A test of one argument, by its position.
type Condition = (u8, SeccompCmpOp, i32);
/// A call matches if all the conditions of any one row hold.
type Row = (c_long, Vec<Condition>);

fn is(position: u8, value: i32) -> Condition {
    (position, SeccompCmpOp::Eq, value)
}

fn is_not(position: u8, value: i32) -> Condition {
    (position, SeccompCmpOp::Ne, value)
}

fn has_bits(position: u8, mask: i32, bits: i32) -> Condition {
    let mask = mask.cast_unsigned().into();
    (position, SeccompCmpOp::MaskedEq(mask), bits)
}

fn with_any_arguments(calls: &[c_long]) -> impl Iterator<Item = Row> {
    calls.iter().map(|call| (*call, Vec::new()))
}

fn without_effect() -> Vec<Row> {
    // With a path and no times, `utimensat` fails. Only then does Python's `touch` make the file.
    let mut rows = vec![
        (SYS_utimensat, vec![is(1, 0)]),
        (SYS_utimensat, vec![is_not(2, 0)]),
    ];
    rows.extend(with_any_arguments(WITHOUT_EFFECT));
    #[cfg(target_arch = "x86_64")]
    rows.extend(with_any_arguments(OLDER_WITHOUT_EFFECT));
    rows
}

/// The calls that are allowed only with some arguments. `first` is the job's first process, whose
/// number is also that of its group.
fn rows(first: i32) -> Vec<Row> {
    const OWNER: i32 = 0o700;
    const NAMESPACES: i32 = CLONE_NEWNS
        | CLONE_NEWCGROUP
        | CLONE_NEWUTS
        | CLONE_NEWIPC
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET;
    /// The `libc` crate lacks it.
    const F_SETOWN_EX: i32 = 15;

    let mut rows = vec![
        // It may signal itself and its group, as `abort` and the JVM do.
        (SYS_kill, vec![is(0, first)]),
        (SYS_kill, vec![is(0, -first)]),
        (SYS_kill, vec![is(0, 0)]),
        (SYS_tgkill, vec![is(0, first)]),
        (SYS_tkill, vec![is(0, first)]),
        // A file's owner gets signals about it, and a lease blocks others.
        (
            SYS_fcntl,
            Vec::from([F_SETOWN, F_SETOWN_EX, F_SETLEASE].map(|command| is_not(1, command))),
        ),
        // A shared anonymous map can keep pages that the resident size does not count.
        (SYS_mmap, vec![has_bits(3, MAP_SHARED, 0)]),
        (SYS_mmap, vec![has_bits(3, MAP_ANONYMOUS, 0)]),
        // It must die with us.
        (SYS_prctl, vec![is_not(0, PR_SET_PDEATHSIG)]),
        // A low limit would kill another process.
        (SYS_prlimit64, vec![is(0, 0)]),
        (SYS_clone, vec![has_bits(0, NAMESPACES | CLONE_PARENT, 0)]),
        // We must be able to measure and remove the folders that it makes.
        (SYS_umask, vec![has_bits(0, OWNER, 0)]),
        (SYS_mkdirat, vec![has_bits(2, OWNER, OWNER)]),
        #[cfg(target_arch = "x86_64")]
        (SYS_mkdir, vec![has_bits(1, OWNER, OWNER)]),
    ];
    // A datagram socket can send to any other, even if it is one of a pair.
    for kind in [SOCK_STREAM, SOCK_SEQPACKET] {
        rows.push((SYS_socketpair, vec![is(0, AF_UNIX), has_bits(1, 0xf, kind)]));
    }
    for request in [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX] {
        rows.push((SYS_ioctl, vec![is(1, request as i32)]));
    }
    // Before ABI 3, Landlock lets `O_TRUNC` empty a file that is not opened for writing.
    let access = O_RDONLY | O_WRONLY | O_RDWR;
    for (mask, bits) in [
        (access | O_TRUNC, O_RDONLY),
        (access, O_WRONLY),
        (access, O_RDWR),
    ] {
        rows.push((SYS_openat, vec![has_bits(2, mask, bits)]));
        #[cfg(target_arch = "x86_64")]
        rows.push((SYS_open, vec![has_bits(1, mask, bits)]));
    }
    rows
}

/// Holds this process, and all that it starts, to the tables above.
pub fn restrict() -> Result<()> {
    // The kernel obeys the strictest answer of all filters, and an error number of 0 is a success.
    apply(
        without_effect(),
        SeccompAction::Errno(0),
        SeccompAction::Allow,
    )?;

    let mut allowed = rows(std::process::id().cast_signed());
    allowed.extend(without_effect());
    allowed.extend(with_any_arguments(ALWAYS));
    #[cfg(target_arch = "x86_64")]
    allowed.extend(with_any_arguments(OLDER_FORMS));
    let refuse = SeccompAction::Errno(ENOSYS.cast_unsigned());
    apply(allowed, SeccompAction::Allow, refuse)
}

fn apply(rows: Vec<Row>, if_listed: SeccompAction, otherwise: SeccompAction) -> Result<()> {
    let mut rules: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (call, conditions) in rows {
        // A call without rules matches whatever its arguments.
        let of_call = rules.entry(call).or_default();
        if !conditions.is_empty() {
            of_call.push(rule(conditions)?);
        }
    }
    let filter = SeccompFilter::new(rules, otherwise, if_listed, ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

fn rule(conditions: Vec<Condition>) -> Result<SeccompRule> {
    // The low half of an argument is enough. Only `utimensat` has a pointer tested, and it never takes effect.
    let compile = |(position, comparison, value): Condition| {
        let value = value.cast_unsigned().into();
        SeccompCondition::new(position, SeccompCmpArgLen::Dword, comparison, value)
    };
    let compiled: Result<_, _> = conditions.into_iter().map(compile).collect();
    Ok(SeccompRule::new(compiled?)?)
}
