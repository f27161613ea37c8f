#include "model/review/contract_review.h"

namespace mw::review {

std::vector<std::pair<const Contract*, const Contract*>> pairContracts(const Mesh& base, const Mesh& head) {
    const auto changedIn = [](const Mesh& mesh, const Mesh& other) {
        std::vector<const Contract*> changed;
        for (const auto& file : mesh.files())
            if (const MeshFile* twin = other.file(file->path);
                file->contract && twin != file.get() && (!twin || twin->document.bytes() != file->document.bytes()))
                changed.push_back(&*file->contract);
        return changed;
    };
    std::vector<const Contract*> gone = changedIn(base, head);
    const QSet<const Contract*> replaced(gone.begin(), gone.end());
    QSet<const Contract*> continued;
    std::vector<std::pair<const Contract*, const Contract*>> pairs;
    for (const Contract* after : changedIn(head, base)) {
        const auto closeness = [&](const Contract* before) {
            const bool sameMajor = before->version.major == after->version.major;
            const bool lower = before->version <= after->version;
            return std::tuple(sameMajor, sameMajor && before->file == after->file,
                              sameMajor && replaced.contains(before), lower, lower ? before->version : Version(),
                              before->file == after->file);
        };
        std::vector<const Contract*> candidates = base.versionsOf(after->id);
        // An older major that is brought back beside a newer one is new; a version that is lowered in place is not.
        std::erase_if(candidates, [&](const Contract* c) {
            return c->file != after->file &&
                   (after->id.isEmpty() || (c->version.major > after->version.major && !replaced.contains(c)));
        });
        const Contract* before = candidates.empty() ? nullptr : std::ranges::max(candidates, {}, closeness);
        continued.insert(before);
        pairs.emplace_back(before, after);
    }
    for (const Contract* before : gone) {
        // A file that no longer parses is lint's finding, not a deletion.
        const MeshFile* now = head.file(before->file);
        if (!continued.contains(before) && !(now && now->document.error()))
            pairs.emplace_back(before, nullptr);
    }
    return pairs;
}

} // namespace mw::review
