#include "model/mesh/discovery.h"
#include "model/review/steps.h"

namespace mw::review {
namespace {

/// What Git has at that path on the other side, whether or not that side's settings exclude it.
QByteArray contentIdIn(const Mesh& mesh, const QString& path) {
    for (const std::vector<Unread>& known : {mesh.unread(), mesh.tree().gaps()})
        if (const auto twin = std::ranges::find(known, path, &Unread::path); twin != known.end())
            return twin->contentId;
    return {};
}

/// JSON under any other name is mostly data, which counts only once it was seen to be a contract.
bool mayBeChangedContract(const Unread& unread, const Mesh& other) {
    if (unread.contentId.isEmpty() || unread.contentId == contentIdIn(other, unread.path))
        return false;
    const bool isData = unread.path.endsWith(".json", Qt::CaseInsensitive) && !isNamedAsOne(unread.path);
    return !isData || other.file(unread.path) != nullptr;
}

bool restsOnSearch(const ContractReview& review, const JudgedChange& judged) {
    const compat::Change& change = judged.change;
    const bool takesAway = change.level == compat::Level::Breaking || change.removes() || weakensSla(change);
    const bool holdsForAnyone = judged.settlement == Settlement::KeptBeside ||
                                judged.settlement == Settlement::SunsetPassed ||
                                judged.settlement == Settlement::Waived;
    return takesAway && !review.exempt && !holdsForAnyone;
}

} // namespace

void requireReadableChange(const Mesh& base, const Mesh& head) {
    for (const auto& [side, other] : {std::pair(&head, &base), std::pair(&base, &head)})
        for (const Unread& unread : side->unread())
            if (mayBeChangedContract(unread, *other))
                throw Error(
                    Tr::tr("%1 differs from the base and cannot be read on both sides, so there is no verdict. %2")
                        .arg(unread.path, unread.problem));
}

void requireWholeSearch(const Sides& sides, const std::vector<ContractReview>& contracts) {
    const std::vector<Unread>& unread = sides.head.unread().empty() ? sides.base.unread() : sides.head.unread();
    if (unread.empty())
        return;
    for (const ContractReview& review : contracts)
        for (const JudgedChange& judged : review.changes)
            if (restsOnSearch(review, judged))
                throw Error(Tr::tr("%1 cannot be read and may hold a consumer of %2, so there is no verdict. %3 If it "
                                   "holds no contracts, list it under “exclude” in meshwright.yaml on the base branch.")
                                .arg(unread.front().path, review.contract().id, unread.front().problem));
}

} // namespace mw::review
