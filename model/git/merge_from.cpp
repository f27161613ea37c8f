#include "model/base/error.h"
#include "model/base/files.h"
#include "model/git/operations.h"

#include <QFileInfo>

namespace mw::git {
namespace {

using Content = std::optional<QByteArray>;

class BranchMerger {
public:
    BranchMerger(const Repository& repository, const Choices& choices, const Console& console)
        : repository_(repository), choices_(choices), console_(console), head_(repository.resolve("HEAD")) {}

    std::vector<Conflict> merge(const QString& revision) {
        const QString theirs = repository_.requireRevision(revision);
        const QString base = head_.isEmpty() ? QString() : repository_.mergeBase(head_, theirs);
        if (base == theirs)
            return {};
        const bool fastForward = base == head_;
        if (!fastForward || repository_.isBusy())
            requireReadyToCommit(repository_);
        findEdits(base, theirs);
        if (fastForward)
            carryEdits([&](const QString& path) { return repository_.read(theirs, path); });
        if (!conflicts_.empty())
            return conflicts_;

        try {
            if (!edits_.isEmpty())
                discard(repository_, edits_.keys());
            if (fastForward)
                runGit(repository_.root(), {"merge", "--ff-only", theirs}, console_);
            else
                mergeCommits(revision);
        } catch (const Error&) {
            putBack();
            throw;
        }
        if (conflicts_.empty())
            writeAll(carried_);
        else
            putBack();
        return conflicts_;
    }

private:
    Content working(const QString& path) const {
        const QString file = repository_.root() + '/' + path;
        return QFileInfo(file).isFile() ? Content(readFile(file)) : std::nullopt;
    }

    void writeAll(const QMap<QString, Content>& files) const {
        for (auto it = files.begin(); it != files.end(); ++it)
            if (*it)
                writeFile(repository_.root() + '/' + it.key(), **it);
            else
                QFile::remove(repository_.root() + '/' + it.key());
    }

    /// Unpublished edits to files that the merge brings changes to. Git would refuse to touch those.
    void findEdits(const QString& base, const QString& theirs) {
        const QHash<QString, QByteArray> before = repository_.files(base);
        const QHash<QString, QByteArray> after = repository_.files(theirs);
        for (const QString& path : repository_.changedFiles())
            if (before.value(path) != after.value(path))
                edits_[path] = working(path);
    }

    Content settle(const QString& path, const Content& base, const Content& ours, const Content& theirs) {
        Merged merged = mergeFile(path, base, ours, theirs, choices_);
        std::ranges::move(merged.conflicts, std::back_inserter(conflicts_));
        return merged.bytes;
    }

    void carryEdits(const std::function<Content(const QString&)>& incoming) {
        for (auto it = edits_.begin(); it != edits_.end(); ++it)
            carried_[it.key()] = settle(it.key(), repository_.read(head_, it.key()), *it, incoming(it.key()));
    }

    void mergeCommits(const QString& revision) {
        const Outcome outcome =
            tryGit(repository_.root(), {"merge", "--no-ff", "--no-commit", "--end-of-options", revision}, console_);
        std::map<QString, std::array<Content, 3>> stages;
        for (const QByteArray& entry : runGit(repository_.root(), {"ls-files", "--unmerged", "-z"}).split('\0'))
            if (const QByteArrayList fields = entry.left(entry.indexOf('\t')).split(' '); fields.size() == 3)
                stages[QString::fromUtf8(entry.mid(entry.indexOf('\t') + 1))][fields[2].toInt() - 1] =
                    repository_.blob(QByteArray::fromHex(fields[1]));
        if (outcome.exit != 0 && stages.empty())
            throw Error(outcome.explanation());
        for (const auto& [path, sides] : stages) {
            writeAll({{path, settle(path, sides[0], sides[1], sides[2])}});
            runGit(repository_.root(), {"update-index", "--add", "--remove", "--", path});
        }
        if (conflicts_.empty())
            carryEdits([&](const QString& path) { return working(path); });
        if (conflicts_.empty())
            runGit(repository_.root(), {"commit", "--quiet", "--no-edit", "--cleanup=strip"}, console_);
    }

    void putBack() const {
        if (repository_.isBusy())
            tryGit(repository_.root(), {"merge", "--abort"});
        writeAll(edits_);
    }

    const Repository& repository_;
    const Choices& choices_;
    const Console& console_;
    QString head_;
    QMap<QString, Content> edits_, carried_;
    std::vector<Conflict> conflicts_;
};

} // namespace

std::vector<Conflict> mergeFrom(const Repository& repository, const QString& revision, const Choices& choices,
                                const Console& console) {
    return BranchMerger(repository, choices, console).merge(revision);
}

} // namespace mw::git
