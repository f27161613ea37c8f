#pragma once

#include "model/git/checkout.h"
#include "model/tree/file_tree.h"

namespace mw {

/// Files that are read from Git's objects: all of a revision, or those of a working tree that are not checked out.
/// They may come from several repositories, as submodules do. Once it is filled, any thread may read it.
class StoredFiles {
public:
    /// Adds entries of `revision`, and of the submodules among them, under `mount`: empty, or a folder with its slash.
    void add(const git::Repository& repository, const QString& revision, const git::Entries& entries,
             const QString& mount);

    /// Sorted.
    const QStringList& paths() const { return paths_; }
    const std::vector<Unread>& gaps() const { return gaps_; }
    bool contains(const QString& path) const { return entry(path).exists(); }
    git::Entry entry(const QString& path) const;

    void prepare(const QStringList& paths) const;
    Reading read(const QString& path, qint64 most) const;
    std::optional<QString> linkTarget(const QString& path) const;
    /// Writes files to disk, where they last as long as this object. Gives the place of each; throws when Git cannot.
    QHash<QString, QString> writeOut(const QStringList& paths) const;

private:
    struct Source {
        QString mount;
        std::unique_ptr<git::Checkout> files;
        bool holds(const QString& path) const;
        QStringList ownAmong(const QStringList& paths) const;
    };
    void addSubmodule(const git::Repository& repository, const QString& revision, const QString& path,
                      const git::Entry& entry, const QString& mount);
    const Source* sourceOf(const QString& path) const;

    std::vector<Source> sources_;
    QStringList paths_;
    std::vector<Unread> gaps_;
};

/// Bytes as a reading; `Unavailable` when they only stand in for the file's text.
Reading readingOf(QByteArray bytes);

} // namespace mw
