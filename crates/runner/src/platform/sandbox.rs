//! Confinement on Linux: Landlock for files, seccomp for system calls, and resource limits.

use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Sandbox;
use crate::names::LINKER;

/// Not all of `/usr`: containers often keep a project in `/usr/src`.
const SYSTEM_LIBRARIES: [&str; 5] =
    ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"];
const SYSTEM_PROGRAMS: [&str; 3] = ["/bin", "/usr/bin", "/usr/libexec"];
const GIB: u64 = 1 << 30;
/// A last resort, well above the limits that hold confined or not.
const MOST_MEMORY: u64 = 8 * GIB;

/// All that a solution may ask of the kernel, beside the calls that [`program_filter`] narrows.
const PROGRAM_CALLS: &[i64] = &[
    libc::SYS_brk,
    libc::SYS_clock_gettime,
    libc::SYS_clock_nanosleep,
    libc::SYS_close,
    libc::SYS_dup3,
    libc::SYS_execve,
    libc::SYS_exit,
    libc::SYS_exit_group,
    libc::SYS_fstat,
    libc::SYS_futex,
    libc::SYS_getpid,
    libc::SYS_getrandom,
    libc::SYS_gettid,
    libc::SYS_madvise,
    libc::SYS_mmap,
    libc::SYS_mprotect,
    libc::SYS_mremap,
    libc::SYS_munmap,
    libc::SYS_nanosleep,
    libc::SYS_newfstatat,
    libc::SYS_pipe2,
    libc::SYS_pread64,
    libc::SYS_read,
    libc::SYS_rseq,
    libc::SYS_rt_sigaction,
    libc::SYS_rt_sigprocmask,
    libc::SYS_rt_sigreturn,
    libc::SYS_sched_yield,
    libc::SYS_set_robust_list,
    libc::SYS_set_tid_address,
    libc::SYS_write,
    libc::SYS_writev,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_arch_prctl,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_dup2,
];

/// The compiler runs none of a solution's code, but must start a linker.
const COMPILER_FORBIDDEN_CALLS: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_kill,
    libc::SYS_setsid,
    libc::SYS_setpgid,
];

/// Fails, with the reason, if this kernel cannot give the sandbox.
pub fn check_sandbox(sandbox: Sandbox) -> Result<()> {
    if sandbox.confines() {
        file_rules(sandbox, &[], &[])?;
        program_filter()?;
        // SAFETY: no memory is passed.
        ensure!(unsafe { libc::prctl(libc::PR_GET_SECCOMP) } >= 0, "this kernel has no seccomp");
    }
    Ok(())
}

pub fn confine_compiler(
    command: &mut Command,
    sandbox: Sandbox,
    sysroot: &Path,
    libraries: &Path,
    scratch: &Path,
) -> Result<()> {
    if !sandbox.confines() {
        return Ok(());
    }
    command.env_clear().env("PATH", "/usr/bin:/bin").env("TMPDIR", scratch);
    let mut readable = vec![libraries];
    readable.extend(toolchain_folders(sysroot).iter().map(PathBuf::as_path));
    readable.extend(LINKER.map(Path::new));
    readable.extend(SYSTEM_PROGRAMS.map(Path::new));
    let files = file_rules(sandbox, &readable, &[scratch, Path::new("/dev/null")])?;
    let forbidden = COMPILER_FORBIDDEN_CALLS.iter().map(|&call| (call, Vec::new())).collect();
    let calls = filter(forbidden, SeccompAction::Errno(libc::EPERM as u32), SeccompAction::Allow)?;
    confine(command, files, vec![calls], GIB / 4);
    Ok(())
}

pub fn confine_program(
    command: &mut Command,
    sandbox: Sandbox,
    sysroot: &Path,
    program: &Path,
) -> Result<()> {
    if sandbox.confines() {
        let mut readable = vec![program];
        let toolchain = toolchain_folders(sysroot).iter().map(PathBuf::as_path);
        readable.extend(toolchain.filter(|folder| !folder.ends_with("bin")));
        // An abort signals the process itself. Merely refused, it would end as a stack overflow
        // does.
        let abort = BTreeMap::from([(libc::SYS_tgkill, Vec::new())]);
        let filters = vec![
            filter(abort, SeccompAction::KillProcess, SeccompAction::Allow)?,
            program_filter()?,
        ];
        confine(command, file_rules(sandbox, &readable, &[])?, filters, 0);
    }
    Ok(())
}

/// The toolchain's `bin` and `lib`, and those that it links into, as Nix's does.
fn toolchain_folders(sysroot: &Path) -> &'static [PathBuf] {
    static FOLDERS: OnceLock<Vec<PathBuf>> = OnceLock::new();
    FOLDERS.get_or_init(|| {
        let mut folders = Vec::from(["bin", "lib"].map(|folder| sysroot.join(folder)));
        let target = format!("lib/rustlib/{}-unknown-linux-gnu", std::env::consts::ARCH);
        let searched = [
            "bin",
            "lib",
            "lib/rustlib",
            &target,
            &format!("{target}/bin"),
            &format!("{target}/lib"),
        ];
        // Not every toolchain has each of these.
        let listings = searched.iter().flat_map(|folder| fs::read_dir(sysroot.join(folder)));
        for link in listings.flatten().flatten().filter(|child| child.path().is_symlink()) {
            let Ok(real) = link.path().canonicalize() else { continue };
            let is_toolchain_folder =
                |folder: &&Path| folder.ends_with("bin") || folder.ends_with("lib");
            let folder =
                real.ancestors().take(2).find(is_toolchain_folder).unwrap_or(&real).to_owned();
            if !folders.iter().any(|known| folder.starts_with(known)) {
                folders.push(folder);
            }
        }
        folders
    })
}

/// Everything is denied but these paths and the system's libraries.
fn file_rules(sandbox: Sandbox, readable: &[&Path], writable: &[&Path]) -> Result<RulesetCreated> {
    let level = if sandbox == Sandbox::Full {
        CompatLevel::HardRequirement
    } else if writable.is_empty() {
        CompatLevel::BestEffort
    } else {
        // Version 1 forbids a rename that the compiler makes, so there the compiler gets no rules.
        CompatLevel::SoftRequirement
    };
    let all: BitFlags<AccessFs> = AccessFs::from_all(ABI::V3);
    let readable = readable.iter().copied().chain(SYSTEM_LIBRARIES.map(Path::new));
    Ok(Ruleset::default()
        .set_compatibility(level)
        .handle_access(AccessFs::from_all(ABI::V2))
        .context("this kernel has no Landlock, or too old a one: it needs Linux 5.19 with Landlock enabled")?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(all)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(ABI::V3)))?
        .add_rules(path_beneath_rules(writable, all))?)
}

fn program_filter() -> Result<BpfProgram> {
    let when = |argument: u8, mask: i32, value: i32| -> Result<Vec<SeccompRule>> {
        let masked = SeccompCmpOp::MaskedEq(mask.cast_unsigned().into());
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, masked, value as u64)?;
        Ok(vec![SeccompRule::new(vec![condition])?])
    };
    let mut allowed: BTreeMap<_, _> =
        PROGRAM_CALLS.iter().map(|&call| (call, Vec::new())).collect();
    // The harness's one thread, but no process.
    allowed.insert(libc::SYS_clone, when(0, libc::CLONE_THREAD, libc::CLONE_THREAD)?);
    allowed.insert(
        libc::SYS_openat,
        when(2, libc::O_ACCMODE | libc::O_CREAT | libc::O_TRUNC, libc::O_RDONLY)?,
    );
    allowed.insert(libc::SYS_fcntl, when(1, -1, libc::F_DUPFD_CLOEXEC)?);
    // "No such call" makes the C library fall back, as from `clone3` to `clone`.
    filter(allowed, SeccompAction::Allow, SeccompAction::Errno(libc::ENOSYS as u32))
}

fn filter(
    rules: BTreeMap<i64, Vec<SeccompRule>>,
    listed: SeccompAction,
    other: SeccompAction,
) -> Result<BpfProgram> {
    let processor =
        std::env::consts::ARCH.try_into().context("seccomp is not supported on this processor")?;
    Ok(SeccompFilter::new(rules, other, listed, processor)?.try_into()?)
}

fn confine(
    command: &mut Command,
    files: RulesetCreated,
    filters: Vec<BpfProgram>,
    file_bytes: u64,
) {
    // Without Landlock, this is what keeps a child out of the grader's memory.
    // SAFETY: no memory is passed.
    unsafe { libc::prctl(libc::PR_SET_DUMPABLE, 0) };

    let limits = [
        (libc::RLIMIT_DATA, MOST_MEMORY),
        (libc::RLIMIT_FSIZE, file_bytes),
        (libc::RLIMIT_CORE, 0),
    ];
    let mut files = Some(files);
    let enter = move || {
        // SAFETY: each call reads only its arguments.
        unsafe {
            for (resource, limit) in limits {
                // This fails only where the limit is lower already.
                libc::setrlimit(resource, &libc::rlimit { rlim_cur: limit, rlim_max: limit });
            }
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        }
        let denied = || io::Error::from(io::ErrorKind::PermissionDenied);
        files.take().ok_or_else(denied)?.restrict_self().map_err(|_| denied())?;
        filters.iter().try_for_each(|calls| seccompiler::apply_filter(calls).map_err(|_| denied()))
    };
    // SAFETY: `enter` makes system calls and takes no lock.
    unsafe { command.process_group(0).pre_exec(enter) };
}
