#pragma once

#include <QLockFile>

#include <map>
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

    /// Takes over what windows that are no longer running left behind, the newest first. Files of a later format are
    /// left alone.
    std::vector<UnsavedFile> adoptOrphans();
    /// Replaces what is kept. Throws when it cannot be written.
    void keep(const std::vector<UnsavedFile>& files);
    /// Keeps a copy for the user to look at, and gives its path.
    QString setAside(const UnsavedFile& file) const;

private:
    QString folder_;
    QString file_;
    std::unique_ptr<QLockFile> lock_;
    /// Their files go once this one holds their edits.
    std::map<QString, std::unique_ptr<QLockFile>> orphans_;
};

} // namespace mw
