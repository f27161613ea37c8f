#include "model/authoring/ways_out.h"

#include "model/authoring/field_edits.h"
#include "model/authoring/rename.h"
#include "model/base/tr.h"
#include "model/contract/identity.h"
#include "model/review/remedies.h"
#include "model/review/sunset.h"

#include <QRegularExpression>

namespace mw {
namespace {

QString listed(QStringList names) {
    constexpr qsizetype most = 4;
    names.removeDuplicates();
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

QString withSuffix(const QString& path, const QString& suffix) {
    static const QRegularExpression end(R"((_v\d+)?((?:\.\w+)*/?)$)");
    const QRegularExpressionMatch match = end.match(path);
    return path.left(match.capturedStart()) + suffix + match.captured(2);
}

} // namespace

WaysOut::WaysOut(const review::ContractReview& review, const Mesh& head, QDate today)
    : review_(review), head_(head), today_(today), taken_(review::takenAwayIn(review)) {}

bool WaysOut::isRename() const {
    return !taken_.empty() && !needsReplacement();
}

bool WaysOut::needsReplacement() const {
    return std::ranges::any_of(taken_, [](const review::TakenAway& each) { return !each.renamed; });
}

QString WaysOut::situation() const {
    QStringList removed;
    QStringList renamed;
    for (const review::TakenAway& each : taken_)
        if (each.renamed)
            renamed << Tr::tr("%1 to %2").arg(each.element().name, each.newName());
        else
            removed << each.element().name;
    QStringList sentences;
    if (!renamed.isEmpty())
        sentences << Tr::tr("You are renaming %1.").arg(listed(renamed));
    if (!removed.isEmpty())
        sentences << Tr::tr("You are removing %1.").arg(listed(removed));
    if (!review_.after)
        sentences << Tr::tr("You are deleting %1.").arg(review_.before->title());
    return sentences.isEmpty()
               ? Tr::tr("Your change to %1 breaks what it has promised.").arg(review_.contract().title())
               : sentences.join(' ');
}

QDate WaysOut::earliestSunset() const {
    return review::afterNotice(today_, review_.dueNoticeSeconds);
}

QDate WaysOut::suggestedSunset() const {
    return std::max(earliestSunset().addDays(7), today_.addDays(30));
}

WaysOut::Offer WaysOut::consentOffer() const {
    QStringList parties;
    for (const lineage::Consumer& consumer : review_.awaited())
        parties << (!consumer.owner.isEmpty()    ? consumer.owner
                    : !consumer.domain.isEmpty() ? consumer.domain
                                                 : consumer.title);
    return {Way::AskConsent, Tr::tr("Ask to change it now"),
            Tr::tr("They have to adapt before it is published. You send each owner a note."),
            parties.isEmpty() ? Tr::tr("Once the platform team has waived the notice.")
                              : Tr::tr("Once these have approved: %1.").arg(listed(parties))};
}

std::vector<WaysOut::Offer> WaysOut::offers() const {
    const std::vector<compat::Change> open = review_.unresolvedChanges();
    const auto keepsItsName = [](const review::TakenAway& each) {
        return each.renamed["name"].text() == each.element().name;
    };
    std::vector<Offer> all;
    if (std::ranges::any_of(open, review::canDeprecateInstead))
        all.push_back(
            {Way::Deprecate, isRename() ? Tr::tr("Keep both for a while") : Tr::tr("Keep it for a while"),
             isRename() ? Tr::tr("They go on reading the old name, and are told to move to the new one.")
                        : Tr::tr("They go on reading it, and are told when it ends."),
             Tr::tr("You can publish today. After its last day, %1 at the earliest, it may go without approval.")
                 .arg(earliestSunset().toString(Qt::ISODate))});
    if (isRename() && standard::editionOf(review_.after->node) >= standard::Edition::Odcs302 &&
        std::ranges::none_of(taken_, keepsItsName))
        all.push_back({Way::KeepNameInData, Tr::tr("Rename only in the contract"),
                       Tr::tr("Nothing changes for them, as the data keeps the old name."),
                       Tr::tr("You can publish today.")});
    if (review::canPublishBeside(review_))
        all.push_back({Way::NewMajor, Tr::tr("Start version %1").arg(review::versionBeside(review_, head_).text()),
                       Tr::tr("They stay on version %1 until they move. You deliver both meanwhile.")
                           .arg(review_.before->versionText),
                       Tr::tr("You can publish today. The old version can end on %1 at the earliest.")
                           .arg(earliestSunset().toString(Qt::ISODate))});
    all.push_back(consentOffer());
    return all;
}

QStringList WaysOut::replacements() const {
    QStringList names;
    for (size_t i = 0; review_.after && i < review_.after->objects.size(); ++i)
        for (const Property* column : review_.after->objects[i].allProperties())
            names << (review_.after->objects.size() > 1 ? review_.after->objects[i].name + '.' : QString()) +
                         column->path;
    return names;
}

std::vector<WaysOut::DataPlace> WaysOut::dataPlaces() const {
    std::vector<DataPlace> places;
    if (!review::canPublishBeside(review_) || !review_.after->isNative())
        return places;
    const QString suffix = "_v" + QString::number(review::versionBeside(review_, head_).major);
    bool goesByTableName = review_.after->servers.empty();
    for (const Server& server : review_.after->servers) {
        const char* key = server.node["path"] ? "path" : "location";
        const QString place = server.node[key].text();
        if (place.isEmpty() || place.contains('{'))
            goesByTableName = true;
        else
            places.push_back(
                {Tr::tr("Its files on “%1”").arg(server.name), server.node.pointer(), key, withSuffix(place, suffix)});
    }
    for (size_t i = 0; goesByTableName && i < review_.after->objects.size(); ++i) {
        const SchemaObject& object = review_.after->objects[i];
        places.push_back({Tr::tr("Its table for “%1”").arg(object.name), object.node.pointer(), "physicalName",
                          object.storedName().section(QRegularExpression(R"(_v\d+$)"), 0, 0) + suffix});
    }
    return places;
}

FileChange WaysOut::keepNamesInData() const {
    yaml::Editor editor(review_.after->document);
    for (const review::TakenAway& each : taken_)
        keepNameInData(editor, each.renamed.pointer(), each.element().storedName());
    return {review_.after->file, editor.bytes()};
}

FileChange WaysOut::keepForAWhile(const Deprecation& terms) const {
    FileChange kept = review::deprecateInstead(review_, terms);
    for (const review::TakenAway& each : taken_) {
        if (!each.renamed || each.renamed["name"].text() == each.element().name)
            continue;
        const MeshPtr mesh = head_.with({kept});
        const Contract& contract = mesh->file(kept.path)->contract.value();
        const std::optional<QString> pointer =
            followPointer(review_.after->node, contract.node, each.renamed.parent().pointer());
        for (const yaml::Node sibling : pointer ? contract.node.at(*pointer).items() : std::vector<yaml::Node>())
            if (sibling["name"].text() == each.newName())
                kept = withMentionsOfOldName(*mesh, kept.path, sibling.pointer(), each.element().name);
    }
    return kept;
}

std::vector<FileChange> WaysOut::newMajor(const Answers& answers) const {
    const std::vector<FileChange> both = review::publishBeside(review_, head_);
    yaml::Editor fresh(yaml::Document::parse(both.back().bytes.value()));
    for (const DataPlace& place : answers.places)
        if (!place.value.isEmpty())
            writeKey(fresh, place.owner, place.key, place.value);
    FileChange old = both.front();
    if (answers.terms.sunset.isValid() && review_.before->isNative()) {
        yaml::Editor editor(review_.before->document);
        deprecate(editor, {}, {answers.terms.sunset, {}, answers.terms.reason});
        old.bytes = editor.bytes();
    }
    return {{both.back().path, fresh.bytes()}, old};
}

std::vector<FileChange> WaysOut::updatedReferences() const {
    const QString& file = review_.after->file;
    MeshPtr mesh = head_.with({{file, review_.before->document.bytes()}});
    std::map<QString, FileChange> updated;
    for (const review::TakenAway& each : taken_) {
        const std::vector<FileChange> others =
            referencesRenamed(*mesh, file, each.element().node.pointer(), each.renamed["name"].text());
        for (const FileChange& other : others)
            updated[other.path] = other;
        mesh = mesh->with(others);
    }
    std::vector<FileChange> changes;
    for (const auto& [path, change] : updated)
        changes.push_back(change);
    return changes;
}

std::vector<FileChange> WaysOut::take(Way way, const Answers& answers) const {
    switch (way) {
    case Way::KeepNameInData:
        return {keepNamesInData()};
    case Way::Deprecate:
        return {keepForAWhile(answers.terms)};
    case Way::NewMajor:
        return newMajor(answers);
    case Way::AskConsent:
        break;
    }
    return answers.updatesReferences && isRename() ? updatedReferences() : std::vector<FileChange>();
}

} // namespace mw
