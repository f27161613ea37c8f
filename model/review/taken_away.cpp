#include "model/review/taken_away.h"

#include "model/contract/identity.h"
#include "model/git/merge.h"
#include "model/review/remedies.h"

namespace mw::review {
namespace {

/// Finds what stands in the place of the elements of each list, pairing every list once.
class Successors {
public:
    Successors(const Contract& before, const Contract* after)
        : before_(before.node), after_(after ? after->node : yaml::Node()) {}

    yaml::Node of(yaml::Node old) {
        const QString list = old.parent().pointer();
        if (!known_.contains(list)) {
            const std::optional<QString> now = followPointer(before_, after_, list);
            const std::vector<yaml::Node> items = now ? after_.at(*now).items() : std::vector<yaml::Node>();
            for (const int partner : pairItems(old.parent().items(), items))
                known_[list].push_back(partner < 0 ? yaml::Node() : items[size_t(partner)]);
        }
        return known_[list].at(size_t(old.index()));
    }

private:
    yaml::Node before_, after_;
    QHash<QString, std::vector<yaml::Node>> known_;
};

/// The id stays with the element that consumers know, and the data so far lacks the new one.
QByteArray withRenamedAsNew(const Contract& contract, const std::vector<TakenAway>& taken) {
    QStringList pointers;
    QStringList names;
    for (const TakenAway& each : taken)
        if (each.renamed) {
            pointers << each.renamed.pointer();
            names << (each.renamed["name"].text() == each.element().name ? each.newName()
                                                                         : each.renamed["name"].text());
        }
    yaml::Editor editor(contract.document);
    editor.editEach(pointers, [&](yaml::Editor& part, const QString& pointer, qsizetype index) {
        for (const char* key : {"/id", "/required", "/primaryKey", "/primaryKeyPosition"})
            part.remove(pointer + key);
        part.set(pointer + "/name", names[index]);
    });
    return editor.bytes();
}

/// As a merge, so that the elements return with their comments and every other edit stays.
QByteArray withOldOnesBack(const ContractReview& review, const std::vector<TakenAway>& taken,
                           const Deprecation& terms) {
    QStringList pointers;
    for (const TakenAway& each : taken)
        pointers << each.element().node.pointer();
    yaml::Editor without(review.before->document);
    removeItems(without, pointers);
    yaml::Editor deprecated(review.before->document);
    deprecated.editEach(pointers, [&](yaml::Editor& part, const QString& pointer, qsizetype index) {
        const TakenAway& each = taken[size_t(index)];
        deprecate(part, pointer, each.renamed ? Deprecation{terms.sunset, each.newName(), terms.reason} : terms);
    });
    return git::mergePreferringTheirs(without.bytes(), withRenamedAsNew(review.contract(), taken), deprecated.bytes())
        .value();
}

} // namespace

QString TakenAway::newName() const {
    const QString name = renamed["name"].text();
    return name == element().name && renamed["physicalName"] ? renamed["physicalName"].text() : name;
}

bool canDeprecateInstead(const compat::Change& change) {
    const bool field = !change.old.property || change.old.property->role == Property::Role::Field;
    return takesAway(change) && field && change.old.contract->isNative() &&
           (!change.now.contract || change.now.contract->isNative());
}

std::vector<TakenAway> takenAwayIn(const ContractReview& review) {
    std::vector<TakenAway> taken;
    if (!review.before)
        return taken;
    Successors successors(*review.before, review.after);
    for (const JudgedChange& judged : review.changes) {
        const compat::Change& change = judged.change;
        if (!canDeprecateInstead(change) || !change.old.object)
            continue;
        TakenAway& each = taken.emplace_back(TakenAway{change.old});
        if (change.is(compat::ChangeKind::Renamed))
            each.renamed = change.now.property ? change.now.property->node : change.now.object->node;
        else
            each.renamed = successors.of(each.element().node);
    }
    return taken;
}

FileChange deprecateInstead(const ContractReview& review, const Deprecation& terms) {
    const std::vector<TakenAway> taken = takenAwayIn(review);
    const yaml::Document& now = review.contract().document;
    yaml::Editor editor(taken.empty() ? now : now.reparse(withOldOnesBack(review, taken, terms)));
    const auto takesWhole = [](const JudgedChange& judged) {
        return canDeprecateInstead(judged.change) && !judged.change.old.object;
    };
    if (std::ranges::any_of(review.changes, takesWhole))
        deprecate(editor, {}, terms);
    if (review.after && review.after->version.major > review.before->version.major &&
        review.after->file == review.before->file)
        versionFix(*review.after, review.before->version.raised(Bump::Minor)).apply(editor);
    return {review.contract().file, editor.bytes()};
}

} // namespace mw::review
