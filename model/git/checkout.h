#pragma once

#include "model/git/repository.h"

#include <QTemporaryDir>

#include <mutex>

namespace mw::git {

/// Gives stored files as a checkout would write them: through the smudge filters and encodings that their own
/// revision's attributes name. Line ends may stay as stored. It opens no connection, and any thread may use it.
class Checkout {
public:
    /// `entries` are some or all of those under the repository's root in `revision`, or in an index made from it.
    Checkout(Repository repository, QString revision, Entries entries);

    const Entries& entries() const { return entries_; }
    /// Says that these will be read, so that the filters run for all of them at once.
    void prepare(const QStringList& paths) const;
    /// At most the first `most` bytes; of a link, where it leads. Throws when the file cannot be had.
    QByteArray read(const QString& path, qint64 most) const;
    /// Writes the files to disk, where they last as long as this object, and gives the folder that stands for the root.
    QString writeOut(const QStringList& paths) const;

private:
    Entries attributeFiles() const;
    bool mayFilter() const;
    void addToIndex(const QStringList& paths) const;
    QStringList filteredAmong(const QStringList& paths) const;
    void checkOut(const QStringList& paths) const;
    Outcome run(const QString& workTree, const QStringList& arguments, const QByteArray& input) const;
    QByteArray listOf(const QStringList& paths) const;
    QString writtenRoot() const;

    Repository repository_;
    QString revision_;
    Entries entries_;

    enum class Source { Blob, Postponed, Written, Failed };
    mutable std::mutex mutex_;
    mutable std::optional<bool> mayFilter_;
    mutable QHash<QString, Source> sources_;
    mutable QString failure_;
    mutable std::unique_ptr<QTemporaryDir> scratch_;
};

/// Why these bytes only stand in for a file's text, as those of Git LFS and git-crypt do; empty when they are the text.
QString placeholderProblem(const QByteArray& bytes);

} // namespace mw::git
