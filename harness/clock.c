/* Preloaded into Redis: adds to its wall clock the microseconds in the file that CLOCK_OFFSET_FILE names. */

#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static const volatile int64_t *offset_us;

__attribute__((constructor)) static void map_offset(void) {
    int file = open(getenv("CLOCK_OFFSET_FILE"), O_RDONLY);
    void *mapped = mmap(NULL, sizeof *offset_us, PROT_READ, MAP_SHARED, file, 0);
    if (mapped == MAP_FAILED) abort();
    close(file);
    offset_us = mapped;
}

static int64_t now_us(void) {
    struct timespec real;
    clock_gettime(CLOCK_REALTIME, &real);
    /* Another library's constructor may ask before ours has run. */
    return real.tv_sec * INT64_C(1000000) + real.tv_nsec / 1000 + (offset_us ? *offset_us : 0);
}

int gettimeofday(struct timeval *now, void *zone) {
    int64_t us = now_us();
    *now = (struct timeval){us / 1000000, us % 1000000};
    return 0;
}

time_t time(time_t *now) {
    time_t seconds = now_us() / 1000000;
    if (now) *now = seconds;
    return seconds;
}
