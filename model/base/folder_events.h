#pragma once

#include <QHash>
#include <QString>

#include <mutex>
#include <vector>

namespace mw {

/// The system's news of what happens in folders. Unlike QFileSystemWatcher it names the file, and tells of one that is
/// written in place without a watch of its own. Any thread may use it.
class FolderEvents {
public:
    struct Event {
        QString folder; ///< empty when news was lost
        QString name;   ///< empty for the folder itself
        bool isFolder = false;
        bool isStillOpen = false; ///< it was written to, and is not closed yet
    };
    enum class Added { Newly, Already, Gone, Refused };

    FolderEvents();
    ~FolderEvents();
    FolderEvents(const FolderEvents&) = delete;
    FolderEvents& operator=(const FolderEvents&) = delete;

    /// Refused past the system's limit, on a network file system, and where the system has no such news.
    Added add(const QString& folder);
    /// Becomes readable when there is news; -1 where there is never any.
    int descriptor() const { return descriptor_; }
    /// Never waits.
    std::vector<Event> take();

private:
    int descriptor_ = -1;
    std::mutex mutex_;
    QHash<int, QString> folders_;
};

} // namespace mw
