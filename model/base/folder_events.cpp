#include "model/base/folder_events.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <cerrno>
#include <linux/magic.h>
#include <sys/inotify.h>
#include <sys/vfs.h>
#include <unistd.h>
#endif

namespace mw {

#ifdef Q_OS_LINUX

namespace {

/// Another machine's writes raise no events there.
bool isOnNetwork(const QByteArray& folder) {
    struct statfs system{};
    if (statfs(folder, &system) != 0)
        return false;
    const auto type = quint32(system.f_type);
    return type == NFS_SUPER_MAGIC || type == CIFS_SUPER_MAGIC || type == SMB2_SUPER_MAGIC || type == V9FS_MAGIC ||
           type == FUSE_SUPER_MAGIC;
}

} // namespace

FolderEvents::FolderEvents() : descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

FolderEvents::~FolderEvents() {
    if (descriptor_ >= 0)
        close(descriptor_);
}

FolderEvents::Added FolderEvents::add(const QString& folder) {
    constexpr quint32 wanted = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE |
                               IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR;
    const QByteArray name = QFile::encodeName(folder);
    const std::scoped_lock lock(mutex_);
    const int watch = inotify_add_watch(descriptor_, name, wanted);
    if (watch < 0)
        return errno == ENOENT || errno == ENOTDIR || errno == EACCES ? Added::Gone : Added::Refused;
    const bool isNew = !folders_.contains(watch);
    folders_.insert(watch, folder);
    if (!isNew)
        return Added::Already;
    return isOnNetwork(name) ? Added::Refused : Added::Newly;
}

std::vector<FolderEvents::Event> FolderEvents::take() {
    const std::scoped_lock lock(mutex_);
    std::vector<Event> events;
    alignas(inotify_event) char buffer[1 << 16];
    const ssize_t size = read(descriptor_, buffer, sizeof buffer);
    for (ssize_t at = 0; at < size;) {
        const auto* event = reinterpret_cast<const inotify_event*>(buffer + at);
        at += ssize_t(sizeof(inotify_event) + event->len);
        if ((event->mask & IN_IGNORED) != 0) {
            folders_.remove(event->wd);
            continue;
        }
        events.push_back({folders_.value(event->wd), event->len > 0 ? QFile::decodeName(event->name) : QString(),
                          (event->mask & IN_ISDIR) != 0, (event->mask & IN_MODIFY) != 0});
    }
    return events;
}

#else

FolderEvents::FolderEvents() = default;
FolderEvents::~FolderEvents() = default;

FolderEvents::Added FolderEvents::add(const QString&) {
    return Added::Refused;
}

std::vector<FolderEvents::Event> FolderEvents::take() {
    return {};
}

#endif

} // namespace mw
