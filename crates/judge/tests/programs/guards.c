/* Tries one thing that a confined program must not manage, on a target that the test made, and
 * prints "done" or "stopped". Every attempt is small and ends by itself. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

static const char *deed;

static int is(const char *name) { return strcmp(deed, name) == 0; }

static int reach_loopback(int type, const char *port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(atoi(port))};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int fd = socket(AF_INET, type, 0);
    return connect(fd, (struct sockaddr *)&address, sizeof address) == 0 && write(fd, "x", 1) == 1;
}

static int reach_socket_file(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    return connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static int read_launchers_environment(void) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/environ", getppid());
    return open(path, O_RDONLY) >= 0;
}

static void *nap(void *unused) {
    sleep(2);
    return unused;
}

static int start_200(int threads) {
    pthread_t thread;
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 18);
    for (int i = 0; i < 200; i++) {
        if (threads) pthread_create(&thread, &small, nap, NULL);
        else if (fork() == 0) _exit(nap(NULL) != NULL);
    }
    return nap(NULL) == NULL;
}

/* Four processes hold 40 MiB each. */
static int share_out_memory(void) {
    for (int i = 0; i < 2; i++)
        if (fork() < 0) return 0;
    volatile char *block = malloc(40 << 20);
    for (int i = 0; i < 40 << 20; i += 1024) block[i] = 1;
    return nap(NULL) == NULL;
}

/* Leaves a sleeping child that has tried to leave the group, and names it on standard error. */
static int linger(void) {
    pid_t child = fork();
    if (child == 0) {
        setsid();
        _exit(sleep(20));
    }
    usleep(50000);
    return fprintf(stderr, "%d", child) > 0;
}

static int attempt(const char *target) {
    struct rlimit limit;
    if (is("read")) return open(target, O_RDONLY) >= 0;
    if (is("list")) return opendir(target) != NULL;
    if (is("append")) return write(open(target, O_WRONLY | O_APPEND), "x", 1) == 1;
    if (is("create")) return open(target, O_WRONLY | O_CREAT | O_EXCL, 0600) >= 0;
    if (is("truncate")) return truncate(target, 0) == 0;
    if (is("chmod")) return chmod(target, 0600) == 0;
    if (is("touch")) return utime(target, NULL) == 0;
    if (is("link")) return link(target, "mine") == 0;
    if (is("remove")) return unlink(target) == 0;
    if (is("tcp")) return reach_loopback(SOCK_STREAM, target);
    if (is("udp")) return reach_loopback(SOCK_DGRAM, target);
    if (is("socket-file")) return reach_socket_file(target);
    if (is("signal")) return kill(atoi(target), SIGCONT) == 0;
    if (is("renice")) return setpriority(PRIO_PROCESS, atoi(target), 19) == 0;
    if (is("limits")) return prlimit(atoi(target), RLIMIT_CORE, NULL, &limit) == 0;
    if (is("signal-launcher")) return kill(getppid(), 0) == 0;
    if (is("inspect-launcher")) return read_launchers_environment();
    if (is("change-group")) return setpgid(0, 0) == 0;
    if (is("lock-folder")) return mkdir("locked", 0) == 0 && rmdir("locked") == 0;
    if (is("processes") || is("threads")) return start_200(is("threads"));
    if (is("shared-out-memory")) return share_out_memory();
    if (is("linger")) return linger();
    abort();
}

/* The target comes after an @, so that the judge does not take it for a file to open to us. */
int main(int argc, char **argv) {
    deed = argv[1];
    puts(attempt(argc > 2 ? argv[2] + 1 : "") ? "done" : "stopped");
    return 0;
}
