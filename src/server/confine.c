#include "server/confine.h"

#include "server/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NICENESS = 5, MOST_MEMORY = 256 << 20, MOST_SECONDS = 1800, MOST_FDS = 32 };

void confine_resources(void)
{
    rlim_t file_size = (rlim_t)limits.file_mebibytes << 20;
    setpriority(PRIO_PROCESS, 0, NICENESS);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_NPROC, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){MOST_FDS, MOST_FDS});
    setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_size, file_size});
#ifndef __SANITIZE_ADDRESS__ /* which reserves terabytes */
    setrlimit(RLIMIT_AS, &(struct rlimit){MOST_MEMORY, MOST_MEMORY});
#endif
}

#ifdef __linux__
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static long landlock_version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool confine_is_possible(void)
{
    return landlock_version() > 0;
}

/* A path that is not there needs no rule. */
static void allow(int rules, const char *const paths[], uint64_t rights)
{
    const uint64_t of_files = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |
                              UINT64_C(3) << 14; /* truncating, and a device's ioctl */
    for (; *paths; paths++) {
        struct landlock_path_beneath_attr rule = {rights, open(*paths, O_PATH)};
        struct stat status;
        if (fstat(rule.parent_fd, &status) != 0)
            continue;
        rule.allowed_access &= S_ISDIR(status.st_mode) ? rights : of_files;
        syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
        close(rule.parent_fd);
    }
}

static bool enter_landlock(const char *const writable[], const char *const readable[])
{
    /* Each version knows more rights than the one before, and maybe more than the headers do. */
    long version = landlock_version();
    int rights = version >= 5 ? 16 : version >= 3 ? 15 : version == 2 ? 14 : 13;
    const struct {
        uint64_t files, network, signals_and_sockets;
    } denied = {(UINT64_C(1) << rights) - 1, version >= 4 ? 3 : 0, version >= 6 ? 3 : 0};
    const uint64_t moving_between_folders = UINT64_C(1) << 13;
    const uint64_t never = moving_between_folders | LANDLOCK_ACCESS_FS_EXECUTE |
                           LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                           LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SOCK |
                           LANDLOCK_ACCESS_FS_MAKE_FIFO;
    int rules = (int)syscall(SYS_landlock_create_ruleset, &denied, sizeof denied, 0);
    allow(rules, writable, denied.files & ~never);
    allow(rules, readable, LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR);
    return syscall(SYS_landlock_restrict_self, rules, 0) == 0 && close(rules) == 0;
}

#if defined __x86_64__ || defined __aarch64__
#ifdef __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#define OLDER_CALLS SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#define OLDER_CALLS
#endif
#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)

/* What Landlock leaves open: Unix sockets, programs in memory, files' modes and, in its older
 * versions, signals. Calls newer than its own are refused as if the kernel lacked them. */
static bool forbid_calls(void)
{
    static const unsigned calls[] = {
        OLDER_CALLS SYS_socket, SYS_connect,     SYS_execve,       SYS_execveat,
        SYS_io_uring_setup,     SYS_kill,        SYS_tkill,        SYS_rt_sigqueueinfo,
        SYS_rt_tgsigqueueinfo,  SYS_pidfd_open,  SYS_ptrace,       SYS_process_vm_readv,
        SYS_process_vm_writev,  SYS_setpriority, SYS_unshare,      SYS_fchmodat,
        SYS_fchownat,           SYS_utimensat,   SYS_truncate,     SYS_setxattr,
        SYS_lsetxattr,          SYS_removexattr, SYS_lremovexattr, SYS_keyctl,
        SYS_prlimit64};
    struct sock_filter program[2 * LENGTH(calls) + 12] = {
        LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0), FAIL(ENOSYS), LOAD(nr),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, SYS_landlock_restrict_self, 0, 1), FAIL(ENOSYS),
        /* It may raise a signal for itself. */
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_tgkill, 0, 4), LOAD(args[0]),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (unsigned)getpid(), 0, 1), ALLOW, FAIL(EPERM)};
    unsigned short length = 11;
    for (int i = 0; i < LENGTH(calls); i++) {
        program[length++] = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, calls[i], 0, 1);
        program[length++] = (struct sock_filter)FAIL(EPERM);
    }
    program[length++] = (struct sock_filter)ALLOW;
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){length, program}) == 0;
}
#else
#define forbid_calls() true
#endif

bool confine_files(const char *const writable[], const char *const readable[])
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           (!confine_is_possible() || enter_landlock(writable, readable)) && forbid_calls();
}
#else
bool confine_is_possible(void)
{
    return false;
}

bool confine_files(const char *const writable[], const char *const readable[])
{
    return writable && readable;
}
#endif
