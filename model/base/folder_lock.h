#pragma once

#include <QString>

namespace mw {

/// Makes Meshwright's processes and threads take turns in a folder. It leaves no file behind, and ends with its process
/// however that ends. Where the file system has no locks, it counts as held.
class FolderLock {
public:
    enum class Patience { None, Waits };
    FolderLock(const QString& folder, Patience patience);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// False when another holds it; with patience, still after five seconds.
    bool isHeld() const { return held_; }

private:
    [[maybe_unused]] int descriptor_ = -1;
    bool held_ = true;
};

} // namespace mw
