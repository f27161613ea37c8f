#include "model/base/folder_lock.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace mw {

FolderLock::FolderLock([[maybe_unused]] const QString& folder, [[maybe_unused]] Patience patience) {
#ifdef Q_OS_UNIX
    descriptor_ = ::open(QFile::encodeName(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const QDeadlineTimer deadline(patience == Patience::Waits ? 5000 : 0);
    while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (deadline.hasExpired()) {
            held_ = false;
            return;
        }
        QThread::msleep(2);
    }
#endif
}

FolderLock::~FolderLock() {
#ifdef Q_OS_UNIX
    if (descriptor_ < 0)
        return;
    // A child that is just being started shares the descriptor, so closing it is not enough.
    flock(descriptor_, LOCK_UN);
    ::close(descriptor_);
#endif
}

} // namespace mw
