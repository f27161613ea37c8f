#include "model/review/contract_review.h"

namespace mw::review {
namespace {

std::vector<const Contract*> contractsThatDiffer(const Mesh& mesh, const Mesh& other) {
    std::vector<const Contract*> contracts;
    for (const auto& file : mesh.files())
        if (file->contract && differsIn(other, *file) && file->isUnderstood())
            contracts.push_back(&*file->contract);
    return contracts;
}

/// How well a version of the base fits as the one that a contract continues. Earlier members weigh more.
struct Closeness {
    bool sameMajor = false;
    bool sameMajorInSameFile = false;
    bool sameMajorAndReplaced = false;
    bool notHigher = false;
    Version versionIfNotHigher;
    bool sameFile = false;

    auto inOrder() const {
        return std::tie(sameMajor, sameMajorInSameFile, sameMajorAndReplaced, notHigher, versionIfNotHigher, sameFile);
    }
    bool operator<(const Closeness& other) const { return inOrder() < other.inOrder(); }
};

class Pairing {
public:
    Pairing(const Mesh& base, const Mesh& head) : base_(base), head_(head), gone_(contractsThatDiffer(base, head)) {
        replaced_ = QSet<const Contract*>(gone_.begin(), gone_.end());
    }

    std::vector<ContractPair> pairs() const {
        std::vector<ContractPair> pairs;
        QSet<const Contract*> continued;
        for (const Contract* after : contractsThatDiffer(head_, base_)) {
            pairs.push_back({predecessorOf(*after), after});
            continued.insert(pairs.back().before);
        }
        for (const Contract* before : gone_)
            if (!continued.contains(before) && !isBrokenNow(*before))
                pairs.push_back({before, nullptr});
        return pairs;
    }

private:
    /// A file that no longer parses is lint's finding, not a deletion.
    bool isBrokenNow(const Contract& before) const {
        const MeshFile* now = head_.file(before.file);
        return now != nullptr && now->document.error();
    }

    /// An older major that is brought back beside a newer one is new; a version that is lowered in place is not.
    bool mayContinue(const Contract& before, const Contract& after) const {
        if (before.file == after.file)
            return true;
        const bool newerMajorStays = lineOf(before) > lineOf(after) && !replaced_.contains(&before);
        return !newerMajorStays;
    }

    Closeness closenessOf(const Contract& before, const Contract& after) const {
        Closeness closeness;
        closeness.sameFile = before.file == after.file;
        closeness.sameMajor = lineOf(before) == lineOf(after);
        closeness.sameMajorInSameFile = closeness.sameMajor && closeness.sameFile;
        closeness.sameMajorAndReplaced = closeness.sameMajor && replaced_.contains(&before);
        closeness.notHigher = before.version <= after.version;
        if (closeness.notHigher)
            closeness.versionIfNotHigher = before.version;
        return closeness;
    }

    const Contract* predecessorOf(const Contract& after) const {
        if (after.id.isEmpty()) {
            const auto inPlace = std::ranges::find(gone_, after.file, &Contract::file);
            return inPlace != gone_.end() && (*inPlace)->id.isEmpty() ? *inPlace : nullptr;
        }
        const Contract* closest = nullptr;
        for (const Contract* before : base_.versionsOf(after.id)) {
            if (before->isHomeGrown() || repositoryOfPath(before->file) != repositoryOfPath(after.file) ||
                !mayContinue(*before, after))
                continue;
            if (closest == nullptr || closenessOf(*closest, after) < closenessOf(*before, after))
                closest = before;
        }
        return closest;
    }

    const Mesh& base_;
    const Mesh& head_;
    std::vector<const Contract*> gone_;
    /// The same as `gone_`: the base's contracts whose file is changed or deleted.
    QSet<const Contract*> replaced_;
};

} // namespace

bool differsIn(const Mesh& other, const MeshFile& file) {
    const MeshFile* twin = other.file(file.path);
    return twin != &file && (twin == nullptr || twin->digest() != file.digest());
}

std::vector<ContractPair> pairContracts(const Mesh& base, const Mesh& head) {
    return Pairing(base, head).pairs();
}

} // namespace mw::review
