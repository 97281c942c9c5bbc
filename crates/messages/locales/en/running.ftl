## What a run did. Each follows "the program" or "the compiler".

ended-exit = exited with code { $code }
ended-trap = hit a trap: does a function end without returning its value?
ended-abort = aborted (SIGABRT): an uncaught exception or a failed check
ended-division = crashed (SIGFPE): a division by zero
ended-segfault = crashed (SIGSEGV): a bad index or pointer, or endless recursion
ended-signal = was ended by signal { $signal }
ended-cpu-time = used more than { $seconds } s of CPU time
ended-in-browser = crashed
ended-clock-time = ran for more than { $seconds } s
ended-idle-time = slept or waited for more than { $seconds } s
ended-memory = needed more than { $mib } MiB of memory
ended-output = printed more than { $mib } MiB
ended-files = wrote more than { $mib } MiB of files
ended-tasks = started more than { $count } processes or threads

## Why a source is refused.

build-compiler-stopped = the compiler { $ending }
build-globals-too-large = The global arrays seem to take more than 2 GiB.
build-visual-studio-header = { $name } belongs to a Visual Studio project, and no judge has it. Delete the line that includes it.
build-header-missing = { $name } is not among the program's files. If it is yours, copy its code into this file, or give the folder that holds both.
build-class-missing = { $name } is not among the program's classes. Check its spelling and its import. If it is in another file of yours, copy it into this one, or give the folder that holds both.
build-explained =
    { $cause }
    { $words }

## Why a program cannot be tried.

program-not-found = cannot find { $path }: it is neither a file nor a command
program-unreadable = cannot read { $path }
program-unfit = { $path } is not a program: { $why }
program-no-source = the program was not built from a source
program-cannot-run = cannot run the program
program-error-because = { $error }: { $cause }
unfit-folder = it is a folder or a device; name the files in it
unfit-size = it is larger than { $most } MiB; is it the right file?
unfit-path = its path leads out of the program's folder
unfit-asks-judge = its #! line names the judge itself
unfit-kind = a source ends in one of { $extensions }, a script starts with #!, and an executable needs chmod +x; for anything else, give a command in quotes
tool-missing = { $tool } is not installed, or not on PATH; install { $install }
tool-broken =
    { $tool } does not work here, even on an empty program; install { $install }
    { $words }
tool-confined =
    { $tool } needs something that the sandbox keeps from it, which is not the program's fault; use another installation, or pass --no-sandbox if you trust the program
    { $words }

## Why a program cannot be looked into.

instrument-missing = there is no such instrument for this kind of program
instrument-refused =
    it does not compile with the instrument added:
    { $words }
instrument-no-debug-info = its build has no debugging information that can be read
instrument-cut-short = nothing was recorded, because the program { $ending }
instrument-bypassed = nothing was recorded, because the program ended its process abruptly
instrument-trace-too-long = the record of its run is larger than { $mib } MiB

## What the machine ran short of.

short-of-something = no verdict, because of this machine and not the program: { $cause }
short-of-disk = there is no space left in { $folder }; free some, or set TMPDIR to another folder
short-of-address-space = ulimit { $flag } allows only { GROUPED($mib) } MiB of virtual memory; use a shell without that limit
short-of-user-tasks = ulimit -u allows only { GROUPED($count) } processes and threads; raise it, or use fewer --jobs
short-of-tasks = it cannot start more processes or threads; close some programs, raise the container's limit, or use fewer --jobs
short-of-stack = ulimit -s allows only { GROUPED($kib) } KiB of stack, which the program may have filled; use a shell without that limit
short-of-cpu-time = ulimit -t allows only { $seconds } s of CPU time; use a shell without that limit
short-of-file-size = ulimit -f allows only files of { GROUPED($kib) } KiB; use a shell without that limit
short-of-open-files = ulimit -n allows only { $count } open files; raise it
short-of-memory = it ran out of memory and killed the program; close some programs, or use fewer --jobs

## What cannot be confined.

unconfined-files = this system has no Landlock (Linux 5.13 or later), so programs can read and write your files
unconfined-calls = this system has no seccomp, so programs can use the network, change your files' permissions and disturb other processes
unconfined-all = this system has neither Landlock nor seccomp, so programs can do all that you can
unconfined-system = confinement needs Linux on x86-64 or ARM64, so programs can do all that you can
unconfined-error = { $missing }; to run them anyway, drop --require-sandbox
unconfined-warning = { $missing }; the limits still apply, and --require-sandbox makes this an error

## The estimate beside a progress bar.

time-left-seconds = about { $count } s left
time-left-minutes = about { $count } min left
time-left-hours = about { GROUPED($count) } h left
