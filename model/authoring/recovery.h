#pragma once

#include <QLockFile>

#include <memory>
#include <optional>
#include <vector>

namespace mw {

struct UnsavedFile {
    QString path;
    std::optional<QByteArray> base;    ///< what was on disk when the edits began
    std::optional<QByteArray> content; ///< none when the edit deletes the file
};

/// Keeps one window's unsaved edits outside the repository, so that they outlive a crash.
class Recovery {
public:
    explicit Recovery(const QString& root);

    /// Takes over what a window that is no longer running left behind. Files of a later format are left alone.
    std::vector<UnsavedFile> adoptOrphans();
    /// Replaces what is kept. Throws when it cannot be written.
    void keep(const std::vector<UnsavedFile>& files);

private:
    QString folder_;
    QString file_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace mw
