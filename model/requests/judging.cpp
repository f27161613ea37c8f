#include "model/requests/judging.h"

#include "model/git/trees.h"
#include "model/review/remedies.h"
#include "model/review/steps.h"
#include "model/tree/revision_tree.h"

namespace mw::requests {
namespace {

/// As a fresh clone would have it.
MeshPtr meshOfTree(const QString& tree, const Mesh& like) {
    return buildMesh(revisionOf(like.tree(), tree, RevisionTree::UntrackedData::Unseen), &like);
}

} // namespace

JudgedTree raiseAndJudge(const QString& tree, const review::BasePoint& point, const Mesh& like,
                         const review::Options& options) {
    const git::Repository repository = review::repositoryOf(like);
    MeshPtr mesh = meshOfTree(tree, like);
    const review::Baseline baseline = review::loadBaseline(point, mesh);
    review::Sides sides(baseline, *mesh);
    std::vector<review::ContractReview> contracts = review::findChanges(sides, options);
    std::erase_if(contracts, [&](const review::ContractReview& contract) {
        return contract.versionProblem == review::VersionProblem::None ||
               !repository.entry(tree, contract.after->file).isFile();
    });
    JudgedTree judged{tree};
    for (const review::ContractReview& contract : contracts)
        judged.raised << contract.after->id + ' ' + contract.requiredVersion.text();
    QMap<QString, Content> files;
    for (const auto& [path, bytes] : review::raisedVersions(contracts, *mesh))
        files.insert(path, bytes);
    if (!files.isEmpty())
        judged.tree = git::treeWith(repository, tree, files);
    judged.review = review::reviewChange(baseline, files.isEmpty() ? mesh : meshOfTree(judged.tree, *mesh), options);
    return judged;
}

std::vector<Question> awaitedIn(const review::Review& review) {
    std::vector<Question> questions;
    for (const review::ContractReview& contract : review.contracts)
        for (const review::JudgedChange& judged : contract.changes) {
            if (judged.settlement != review::Settlement::Open)
                continue;
            const review::Covered change = review::askedAbout(judged.change);
            for (const lineage::Consumer& consumer : judged.waitingFor) {
                auto question = std::ranges::find(questions, review::Party::of(consumer), &Question::party);
                if (question == questions.end())
                    questions.push_back({review::Party::of(consumer), {change}});
                else if (question->changes.back() != change)
                    question->changes.push_back(change);
            }
        }
    return questions;
}

std::vector<Question> unaskedIn(const Request& request, std::vector<Question> awaited) {
    for (Question& question : awaited)
        if (const Part* part = request.partOf(question.party)) {
            const QSet<QString> asked = part->fingerprints();
            std::erase_if(question.changes,
                          [&](const review::Covered& change) { return asked.contains(change.fingerprint); });
        }
    std::erase_if(awaited, [](const Question& question) { return question.changes.empty(); });
    return awaited;
}

} // namespace mw::requests
