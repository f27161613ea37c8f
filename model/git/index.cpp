#include "model/git/index.h"

#include <QFileInfo>

namespace mw::git {

StagedEntry stagedEntryIn(QStringView line) {
    const qsizetype tab = line.indexOf('\t');
    const QList<QStringView> fields = line.left(tab).split(' ');
    return {line.mid(tab + 1).toString(),
            {fields.value(0).toUInt(nullptr, 8), QByteArray::fromHex(fields.value(1).toLatin1())},
            fields.value(2).toInt()};
}

QByteArray storeBlob(const Repository& repository, const QByteArray& bytes, const QString& path) {
    const QString filters = path.isEmpty() ? "--no-filters" : "--path=" + path;
    return QByteArray::fromHex(runGit(repository.whole().root(), {"hash-object", "-w", "--stdin", filters}, {}, bytes));
}

QByteArray indexInfo(const Entries& entries) {
    QByteArray removed;
    QByteArray added;
    for (const auto& [path, entry] : entries.asKeyValueRange()) {
        if (entry.exists())
            added += QByteArray::number(entry.mode, 8) + ' ' + entry.id.toHex() + '\t' + path.toUtf8() + '\0';
        else
            removed += "0 " + QByteArray(40, '0') + '\t' + path.toUtf8() + '\0';
    }
    return removed + added;
}

Entries indexEntries(const Repository& repository) {
    Entries entries;
    for (const QString& line : splitAtNul(runGit(repository.whole().root(), {"ls-files", "--stage", "-z"})))
        if (const StagedEntry staged = stagedEntryIn(line); staged.stage == 0)
            entries.insert(staged.path, staged.entry);
    return entries;
}

void setIndexEntries(const Repository& repository, const Entries& entries) {
    if (!entries.isEmpty())
        runGit(repository.whole().root(), {"update-index", "-z", "--index-info"}, {}, indexInfo(entries));
}

ScratchIndex::ScratchIndex(const Repository& repository, const QString& revision) : top_(repository.whole().root()) {
    if (revision.isEmpty())
        return;
    // A copy of the user's knows which files are unchanged or not checked out. Git holds their times against the
    // copy's.
    const QString usersIndex = repository.gitFolder() + "/index";
    const QDateTime written = QFileInfo(usersIndex).lastModified();
    if (QFile copy(file()); QFile::copy(usersIndex, file()) && copy.open(QIODevice::ReadWrite))
        copy.setFileTime(written, QFileDevice::FileModificationTime);
    run({"read-tree", "--reset", "--no-recurse-submodules", revision});
}

void ScratchIndex::stage(const QStringList& paths) const {
    if (!paths.isEmpty())
        run({"update-index", "--add", "--remove", "--replace", "-z", "--stdin"}, {}, nulSeparated(paths));
}

void ScratchIndex::set(const Entries& entries) const {
    if (!entries.isEmpty())
        run({"update-index", "-z", "--index-info"}, {}, indexInfo(entries));
}

QString ScratchIndex::writeTree() const {
    return QString::fromLatin1(run({"write-tree", "--missing-ok"}).trimmed());
}

QByteArray ScratchIndex::run(const QStringList& arguments, const Console& console, const QByteArray& input) const {
    return runGit(top_, arguments, console, input, {{"GIT_INDEX_FILE", file()}});
}

Entries stagedSubmodules(const Repository& repository) {
    Entries staged;
    if (!QFileInfo::exists(repository.whole().root() + "/.gitmodules"))
        return staged;
    const QString head = repository.resolve("HEAD");
    const Entries all = indexEntries(repository);
    for (const auto& [path, entry] : all.asKeyValueRange())
        if (const QString own = path.mid(repository.prefix().size());
            entry.isSubmodule() && path.startsWith(repository.prefix()) && entry != repository.entry(head, own))
            staged.insert(own, entry);
    return staged;
}

} // namespace mw::git
