/* A GPIO chip for the real lgpio to talk to. Preloaded, it answers for every /dev/gpiochip*.
 *
 * It knows the requests of <linux/gpio.h> that lgpio and the firmware make, one switch and one
 * buzzer. A thread stands in for the interrupt handler, and stamps each edge with its true time.
 * Times are seconds of CLOCK_MONOTONIC, which is Python's perf_counter.
 */
#define _GNU_SOURCE
/* With these, the headers would rename the functions that are defined here. */
#undef _FILE_OFFSET_BITS
#undef _TIME_BITS
#undef _FORTIFY_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <pthread.h>
#include <stdarg.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { LINES = 54, FILES = 1024, MOST_EDGES = 32, GROUND = -1 };

static struct {
    __u64 flags;
    int level;
    int events; /* The far end of the pipe that stands for the line's request. */
} lines[LINES];

static struct request {
    int count, lines[GPIO_V2_LINES_MAX];
} requests[FILES];

static struct {
    int line, row, count, reported;
    double edges[MOST_EDGES];
} contact;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int buzzer = -1;
static double tone_at;
int chip_opened;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static int is_output(int line) { return !!(lines[line].flags & GPIO_V2_LINE_FLAG_OUTPUT); }

static int is_sunk(int row) { return row == GROUND || (is_output(row) && !lines[row].level); }

static int report(int line, int level, double at) {
    struct gpio_v2_line_event event = {
        .timestamp_ns = at * 1e9,
        .id = level ? GPIO_V2_LINE_EVENT_RISING_EDGE : GPIO_V2_LINE_EVENT_FALLING_EDGE,
        .offset = line,
    };
    return write(lines[line].events, &event, sizeof event) == sizeof event;
}

static int wants_edges(int line) { return !!(lines[line].flags & GPIO_V2_LINE_FLAG_EDGE_FALLING); }

/* Every request does this first, so that no level is seen before its edge, as in the kernel. */
static void catch_up(void) {
    for (; contact.reported < contact.count; contact.reported++) {
        double at = contact.edges[contact.reported];
        if (at > now()) return;
        if (wants_edges(contact.line) && is_sunk(contact.row))
            report(contact.line, contact.reported % 2, at);
    }
}

static void *interrupts(void *unused) {
    pthread_mutex_lock(&lock);
    while (catch_up(), contact.reported < contact.count) {
        double at = contact.edges[contact.reported];
        struct timespec time = {at, (at - (long)at) * 1e9};
        pthread_mutex_unlock(&lock);
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
        pthread_mutex_lock(&lock);
    }
    pthread_mutex_unlock(&lock);
    return NULL;
}

/* The switch joins `line` to `row`. It closes at the first edge, and changes at each other one. */
void chip_slap(int line, int row, const double *edges, int count) {
    pthread_t thread;
    pthread_mutex_lock(&lock);
    contact.line = line;
    contact.row = row;
    contact.count = count < MOST_EDGES ? count : MOST_EDGES;
    contact.reported = 0;
    memcpy(contact.edges, edges, contact.count * sizeof *edges);
    tone_at = 0;
    pthread_mutex_unlock(&lock);
    if (!pthread_create(&thread, NULL, interrupts, NULL)) pthread_detach(thread);
}

void chip_listen(int line) { buzzer = line; }

/* When the buzzer's line first rose after the switch closed, or 0. */
double chip_tone_at(void) { return tone_at; }

/* Reports an edge that happens now, as the kernel's interrupt handler would. */
int chip_interrupt(int line, int level) { return report(line, level, now()); }

static int read_line(int line) {
    if (is_output(line)) return lines[line].level;
    return !(line == contact.line && is_sunk(contact.row) && contact.reported % 2);
}

static void write_line(int line, int level) {
    int rises = level && !lines[line].level, before = read_line(contact.line);
    lines[line].level = level;
    /* A sweep makes edges of its own. */
    if (line == contact.row && read_line(contact.line) != before && wants_edges(contact.line))
        report(contact.line, !before, now());
    if (line == buzzer && rises && !tone_at && now() >= contact.edges[0]) tone_at = now();
}

static int claim(struct gpio_v2_line_request *wanted) {
    int ends[2];
    for (unsigned index = 0; index < wanted->num_lines; index++)
        if (wanted->offsets[index] >= LINES) return errno = EINVAL, -1;
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK)) return -1;
    struct request *request = &requests[ends[0] % FILES];
    request->count = wanted->num_lines;
    for (int index = 0; index < request->count; index++) {
        int line = request->lines[index] = wanted->offsets[index];
        lines[line].events = ends[1];
        lines[line].flags = wanted->config.flags;
        lines[line].level = wanted->config.num_attrs && wanted->config.attrs[0].attr.values & 1;
    }
    wanted->fd = ends[0];
    return 0;
}

static int answer(struct request *request, unsigned kind, void *argument) {
    struct gpiochip_info *chip = argument;
    struct gpio_v2_line_info *info = argument;
    struct gpio_v2_line_values *values = argument;
    struct gpio_v2_line_config *config = argument;
    switch (kind) {
    case GPIO_GET_CHIPINFO_IOCTL:
        *chip = (struct gpiochip_info){"gpiochip0", "pinctrl-bcm2835", LINES};
        return 0;
    case GPIO_V2_GET_LINEINFO_IOCTL:
        info->flags = lines[info->offset % LINES].flags;
        return 0;
    case GPIO_V2_GET_LINE_IOCTL:
        return claim(argument);
    case GPIO_V2_LINE_SET_CONFIG_IOCTL:
        for (int index = 0; index < request->count; index++)
            lines[request->lines[index]].flags = config->flags;
        return 0;
    case GPIO_V2_LINE_GET_VALUES_IOCTL:
        values->bits = 0;
        for (int index = 0; index < request->count; index++)
            values->bits |= (__u64)read_line(request->lines[index]) << index;
        return 0;
    case GPIO_V2_LINE_SET_VALUES_IOCTL:
        write_line(request->lines[0], values->bits & 1);
        return 0;
    }
    return errno = ENOTTY, -1;
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (_IOC_TYPE(request) != _IOC_TYPE(GPIO_GET_CHIPINFO_IOCTL))
        return syscall(SYS_ioctl, file, request, argument);

    /* A real request crosses into the kernel, so this one pays for a crossing too. */
    int waiting;
    syscall(SYS_ioctl, file, FIONREAD, &waiting);
    pthread_mutex_lock(&lock);
    catch_up();
    int result = answer(&requests[file % FILES], request, argument);
    pthread_mutex_unlock(&lock);
    return result;
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (strncmp(path, "/dev/gpiochip", strlen("/dev/gpiochip")) == 0) {
        chip_opened = 1;
        path = "/dev/null";
    }
    return syscall(SYS_openat, AT_FDCWD, path, flags | O_LARGEFILE, mode);
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));
