#include <kodama/store/file_watch.h>

#include <kodama/sim/geometry.h>

enum {
    LOOK_TICKS = TICKS_PER_SECOND / 10,
    SETTLE_TICKS = LOOK_TICKS,
    /* Nobody means to save an empty file or none, so wait longer for the real one. */
    SETTLE_EMPTY_TICKS = TICKS_PER_SECOND,
};

FileWatch file_watch_start(const char *path)
{
    FileStamp stamp = file_stamp(path);
    return (FileWatch){.known = stamp, .seen = stamp};
}

bool file_watch_tick(FileWatch *watch, const char *path)
{
    if (++watch->ticks % LOOK_TICKS != 0) {
        return false;
    }
    FileStamp stamp = file_stamp(path);
    if (!file_stamp_equal(stamp, watch->seen) || file_stamp_equal(stamp, watch->known)) {
        watch->seen = stamp;
        watch->ticks = 0;
    }
    if (watch->ticks < (stamp.size > 0 ? SETTLE_TICKS : SETTLE_EMPTY_TICKS)) {
        return false;
    }
    watch->known = stamp;
    return !file_is_special(path);
}
