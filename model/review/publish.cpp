#include "model/review/publish.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/git/operations.h"
#include "model/review/history.h"
#include "model/review/remedies.h"

#include <QFileInfo>

namespace mw::review {
namespace {

class Publisher {
public:
    Publisher(const MeshPtr& saved, const PublishRequest& request, const git::Console& console)
        : repository_(git::Repository::open(saved->root())), request_(request), console_(console),
          options_(request.options), state_(repository_.state()), mesh_(saved) {}

    Publication run() {
        git::requireReadyToCommit(repository_);
        chooseFiles();
        const Baseline baseline = loadBaseline(repository_, *mesh_, request_.base);
        const std::vector<FileChange> raises = raiseVersions(baseline);
        result_.review = reviewChange(baseline, mesh_, options_);
        if (result_.review.blocked())
            return finish(Publication::Result::Blocked,
                          Tr::tr("Blocked, so nothing was published. %1").arg(result_.review.nextStep()));
        const bool unpushed =
            !state_.head.isEmpty() && !state_.remote.isEmpty() && (state_.upstream.isEmpty() || state_.ahead > 0);
        if (result_.files.isEmpty() && !unpushed)
            return finish(Publication::Result::NothingToDo, Tr::tr("There is nothing to publish."));

        for (const FileChange& raise : raises)
            writeFile(repository_.root() + '/' + raise.path, *raise.bytes);
        const QString message =
            request_.message.trimmed().isEmpty() ? commitMessage(result_.review, result_.files) : request_.message;
        git::commit(repository_, result_.files, message, console_);
        if (state_.branch == baseBranchOf(repository_, *mesh_))
            tagVersions();
        return push(baseline);
    }

private:
    Publication finish(Publication::Result result, const QString& message) {
        result_.result = result;
        result_.message = message;
        return std::move(result_);
    }

    /// What stays behind is checked as the last commit has it, because that is what CI will see.
    void chooseFiles() {
        options_.records = Records::inFolder(repository_.root());
        std::vector<FileChange> committed;
        for (const auto& [path, suggested] : pendingFiles(repository_, *mesh_)) {
            if (request_.files ? request_.files->contains(path) : suggested) {
                result_.files << path;
            } else if (suggested) {
                withheld_ << path;
                committed.push_back({path, repository_.read(state_.head, path)});
                options_.records->remove(path);
                if (isRecordPath(path) && committed.back().bytes)
                    options_.records->add(path, *committed.back().bytes);
            }
        }
        mesh_ = committed.empty() ? mesh_ : mesh_->with(committed);
    }

    std::vector<FileChange> raiseVersions(const Baseline& baseline) {
        std::vector<FileChange> raises;
        for (const ContractReview& contract : reviewContracts(baseline, *mesh_, options_)) {
            if (contract.versionProblem == VersionProblem::None || withheld_.contains(contract.after->file))
                continue;
            yaml::Editor editor(mesh_->file(contract.after->file)->document);
            versionFix(*contract.after, contract.requiredVersion).apply(editor);
            raises.push_back({contract.after->file, editor.bytes()});
            result_.raised << contract.after->id + ' ' + contract.requiredVersion.text();
            if (!result_.files.contains(contract.after->file))
                result_.files << contract.after->file;
        }
        mesh_ = raises.empty() ? mesh_ : mesh_->with(raises);
        return raises;
    }

    void tagVersions() {
        for (const ContractReview& contract : result_.review.contracts) {
            const Contract* after = contract.after;
            if (!after || after->isDraftOrProposed() || !Version::parse(after->versionText) ||
                (!contract.exempt && contract.before->version == after->version))
                continue;
            const QString tag = versionTag(after->id, after->version);
            if (!repository_.resolve("refs/tags/" + tag).isEmpty())
                continue;
            git::runGit(repository_.root(),
                        {"tag", "--annotate", "--message=" + after->id + ' ' + after->versionText, "--", tag},
                        console_);
            result_.tags << tag;
        }
    }

    Publication push(const Baseline& baseline) {
        if (state_.remote.isEmpty())
            return finish(
                Publication::Result::Committed,
                Tr::tr(
                    "Committed to %1, and not pushed: this repository has no remote. To share it, add one in the Repository menu, or with git remote add origin ADDRESS.")
                    .arg(state_.branch));
        try {
            git::push(repository_, result_.tags, console_);
        } catch (const Error& error) {
            // A version is published only once the server has it; someone else may get there first.
            for (const QString& tag : std::exchange(result_.tags, {}))
                git::tryGit(repository_.root(), {"tag", "--delete", "--", tag});
            return finish(
                Publication::Result::PushFailed,
                Tr::tr("Not pushed. Your change is committed here, and nothing is lost. %1").arg(error.message()));
        }
        result_.pullRequest = pullRequestFor(repository_, baseline.branch);
        return finish(Publication::Result::Pushed, Tr::tr("Published to %1/%2.").arg(state_.remote, state_.branch));
    }

    git::Repository repository_;
    const PublishRequest& request_;
    const git::Console& console_;
    Options options_;
    git::State state_;
    MeshPtr mesh_;
    QStringList withheld_;
    Publication result_;
};

} // namespace

std::vector<PendingFile> pendingFiles(const git::Repository& repository, const Mesh& working) {
    const QString head = repository.resolve("HEAD");
    std::vector<PendingFile> files;
    for (const QString& path : repository.changedFiles()) {
        bool suggested = working.file(path) || path == settingsFileName || isRecordPath(path);
        if (const auto old = suggested || !mayHoldContract(path) ? std::nullopt : repository.read(head, path))
            suggested = Mesh(working.root(), {}, working.settings()).with({{path, old}})->file(path) != nullptr;
        files.push_back({path, suggested});
    }
    return files;
}

QString commitMessage(const Review& review, const QStringList& files) {
    QStringList subjects, paragraphs;
    QStringList others = files;
    for (const ContractReview& contract : review.contracts) {
        if (others.removeAll(contract.contract().file) == 0)
            continue;
        const QString name =
            (contract.contract().id + ' ' + (contract.after ? contract.requiredVersion.text() : QString()))
                .simplified();
        subjects << (!contract.after    ? Tr::tr("Delete %1")
                     : !contract.before ? Tr::tr("Add %1")
                                        : Tr::tr("Publish %1"))
                        .arg(name);
        QStringList lines{name + ": " + compat::levelLabel(contract.level).toLower()};
        for (const JudgedChange& judged : contract.changes)
            lines << "- " + (judged.change.message() + ' ' + judged.explanation).simplified();
        paragraphs << lines.join('\n');
    }
    if (subjects.size() > 1)
        subjects = {Tr::tr("Publish %1 contracts").arg(subjects.size())};
    if (subjects.isEmpty())
        subjects << (files.size() == 1 ? Tr::tr("Update %1").arg(QFileInfo(files.first()).fileName())
                                       : Tr::tr("Update %1 files").arg(files.size()));
    if (!others.isEmpty() && files.size() > 1)
        paragraphs << "- " + others.join("\n- ");
    return (subjects + paragraphs).join("\n\n");
}

Publication publish(const MeshPtr& saved, const PublishRequest& request, const git::Console& console) {
    return Publisher(saved, request, console).run();
}

QUrl pullRequestFor(const git::Repository& repository, const QString& baseBranch) {
    const git::State state = repository.state();
    if (state.upstream.isEmpty() || state.branch == baseBranch)
        return {};
    return git::pullRequestUrl(repository.config("remote." + state.remote + ".url"), state.branch, baseBranch);
}

} // namespace mw::review
