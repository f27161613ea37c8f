#include "model/review/remedies.h"

#include "model/base/tr.h"
#include "model/git/merge.h"

#include <QRegularExpression>

namespace mw::review {
namespace {

const Element& elementOf(const Target& target) {
    return target.property ? static_cast<const Element&>(*target.property) : *target.object;
}

QString lastStep(const QString& pointer) {
    return pointer.section('/', -1);
}

/// Where an element of another version of the contract is written in `text`.
QString pointerIn(const QByteArray& text, const QString& object, const QString& path) {
    const auto file = MeshFile::read({}, yaml::Document::parse(text));
    const SchemaObject* found = file->contract ? file->contract->findObject(object) : nullptr;
    const Element* element = found && !path.isEmpty() ? static_cast<const Element*>(found->findProperty(path)) : found;
    return element ? element->node.pointer() : QString();
}

QByteArray restoreRemoved(const compat::Change& change, const QByteArray& current, QDate sunset) {
    // As a merge, so that the element returns with its comments and every other edit stays.
    const yaml::Document& base = change.old.contract->document;
    const QString pointer = elementOf(change.old).node.pointer();
    yaml::Editor without(base);
    without.remove(pointer);
    yaml::Editor deprecated(base);
    deprecate(deprecated, pointer, sunset);
    return *git::mergeFile({}, without.bytes(), current, deprecated.bytes()).bytes;
}

QByteArray restoreRenamed(const compat::Change& change, const QByteArray& current, QDate sunset) {
    const QString pointer =
        pointerIn(current, change.now.object->name, change.now.property ? change.now.property->path : QString());
    const Element& old = elementOf(change.old);
    const Element& now = elementOf(change.now);
    yaml::Editor editor(yaml::Document::parse(current));
    // The id stays with the element that consumers know, and the data so far lacks the new one.
    editor.remove(pointer + "/id");
    editor.remove(pointer + "/required");
    if (now.name == old.name)
        editor.set(pointer + "/name", now.storedName());
    if (change.now.property && change.now.property->primaryKey) {
        editor.remove(pointer + "/primaryKey");
        editor.remove(pointer + "/primaryKeyPosition");
    }
    editor.insert(yaml::parentPointer(pointer), lastStep(pointer).toInt(), old.node.value());
    deprecate(editor, pointer, sunset, now.name == old.name ? now.storedName() : now.name);
    return editor.bytes();
}

QString pathBeside(const Mesh& head, const QString& path, const Version& version) {
    static const QRegularExpression parts(R"(^(.*?)(?:[._-]v\d+(?:\.\d+)?)?((?:\.od[cp]s)?\.\w+)?$)");
    const QRegularExpressionMatch match = parts.match(path);
    const QString stem = match.captured(1) + ".v" +
                         (version.major > 0 ? QString::number(version.major) : "0." + QString::number(version.minor));
    QString candidate = stem + match.captured(2);
    for (int i = 2; head.tree().isTaken(candidate); ++i)
        candidate = stem + '-' + QString::number(i) + match.captured(2);
    return candidate;
}

std::vector<FileChange> requireAny(std::vector<FileChange> records) {
    if (records.empty())
        throw Error(Tr::tr("No unresolved breaking change waits for this. meshwright check shows what there is."));
    return records;
}

void requireBase(const Review& review) {
    if (review.baseline.missing)
        throw Error(review.baseline.missing->message);
}

} // namespace

Fix versionFix(const Contract& contract, const Version& version) {
    const QString text = (contract.versionText.startsWith('v') ? "v" : "") + version.text();
    const QString pointer = contract.format == Format::Dcs ? "/info/version" : "/version";
    return {Tr::phrase("Raise to %1").arg(version.text()), {FixStep::set(pointer, text)}};
}

std::vector<FileChange> raisedVersions(const std::vector<ContractReview>& contracts, const Mesh& head) {
    std::vector<FileChange> raised;
    for (const ContractReview& contract : contracts) {
        if (contract.versionProblem == VersionProblem::None)
            continue;
        yaml::Editor editor(head.file(contract.after->file)->document);
        versionFix(*contract.after, contract.requiredVersion).apply(editor);
        raised.push_back({contract.after->file, editor.bytes()});
    }
    return raised;
}

bool canDeprecateInstead(const compat::Change& change) {
    const bool field = !change.old.property || change.old.property->role == Property::Role::Field;
    return takesAway(change) && field && change.old.contract->isNative() &&
           (!change.now.contract || change.now.contract->isNative());
}

FileChange deprecateInstead(const ContractReview& review, QDate sunset) {
    QByteArray text = review.contract().document.bytes();
    for (const JudgedChange& judged : review.changes) {
        const compat::Change& change = judged.change;
        if (!canDeprecateInstead(change))
            continue;
        if (change.old.object) {
            text = change.is(compat::ChangeKind::Renamed) ? restoreRenamed(change, text, sunset)
                                                          : restoreRemoved(change, text, sunset);
            continue;
        }
        yaml::Editor editor(yaml::Document::parse(text));
        statusEdit(Status::Deprecated, sunset)(editor);
        text = editor.bytes();
    }
    if (review.after && review.after->version.major > review.before->version.major &&
        review.after->file == review.before->file) {
        yaml::Editor editor(yaml::Document::parse(text));
        versionFix(*review.after, review.before->version.raised(Bump::Minor)).apply(editor);
        text = editor.bytes();
    }
    return {review.contract().file, text};
}

bool canPublishBeside(const ContractReview& review) {
    return review.before && review.after && review.after->status != Status::Retired;
}

std::vector<FileChange> publishBeside(const ContractReview& review, const Mesh& head) {
    Version highest = review.before->version;
    for (const Contract* other : head.versionsOf(review.after->id))
        if (other != review.after)
            highest = std::max(highest, other->version);
    const Version version =
        std::max(review.requiredVersion, highest.raised(highest.major > 0 ? Bump::Major : Bump::Minor));
    yaml::Editor editor(head.file(review.after->file)->document);
    versionFix(*review.after, version).apply(editor);
    const bool moved = review.after->file != review.before->file;
    return {{review.before->file, review.before->document.bytes()},
            {moved ? review.after->file : pathBeside(head, review.after->file, version), editor.bytes()}};
}

std::vector<FileChange> approvalsBy(const Review& review, const QString& approver, const QString& contractId,
                                    const QString& note, QDate today) {
    requireBase(review);
    std::vector<FileChange> records;
    for (const ContractReview& contract : review.contracts) {
        if (contract.openChanges().empty() || (!contractId.isEmpty() && contract.contract().id != contractId))
            continue;
        const auto meant = std::ranges::find_if(contract.consumers, [&](const lineage::Consumer& consumer) {
            return consumer.effect != lineage::Consumer::Effect::Unaffected &&
                   QStringList{consumer.id, consumer.publisher, consumer.domain}.contains(approver);
        });
        if (meant == contract.consumers.end())
            continue;
        lineage::Consumer consumer = *meant;
        if (consumer.publisher == approver)
            consumer.id = approver;
        records.push_back(approvalFile(contract.openChanges(), consumer, note, today));
    }
    return requireAny(std::move(records));
}

std::map<QString, std::vector<Covered>> waivableIn(const Review& review) {
    std::map<QString, std::vector<Covered>> waivable;
    for (const ContractReview& contract : review.contracts)
        for (const Covered& change : coverOf(contract.unresolvedChanges()))
            waivable[contract.contract().id].push_back(change);
    for (const ReviewFinding& found : review.findings)
        if (found.blocks && !found.fingerprint.isEmpty())
            waivable[review.head->file(found.finding.place.file)->asset()->id].push_back(
                {found.fingerprint, found.finding.message()});
    for (const BlindSpot& spot : review.blindSpots)
        if (spot.counts && !spot.fingerprint.isEmpty())
            waivable[spot.place.file].push_back({spot.fingerprint, spot.phrase.text()});
    return waivable;
}

std::vector<FileChange> waiversOf(const Review& review, const QString& contractId, const QString& reason, QDate expires,
                                  QDate today) {
    requireBase(review);
    std::vector<FileChange> records;
    for (const auto& [subject, covered] : waivableIn(review))
        if (contractId.isEmpty() || subject == contractId)
            records.push_back(waiverFile(subject, covered, reason, expires, today));
    return requireAny(std::move(records));
}

std::vector<Status> nextStatuses(Status status) {
    switch (status) {
    case Status::Proposed:
        return {Status::Draft, Status::Active};
    case Status::Active:
        return {Status::Deprecated};
    case Status::Deprecated:
        return {Status::Retired, Status::Active};
    case Status::Retired:
        return {};
    default:
        return {Status::Active};
    }
}

yaml::Edit statusEdit(Status status, QDate sunset) {
    return [status, sunset](yaml::Editor& editor) {
        editor.set("/status", statusWords().value(int(status) - 1, "draft"));
        if (status == Status::Deprecated && sunset.isValid())
            setCustomProperty(editor, {}, "sunset", sunset.toString(Qt::ISODate));
        else if (status == Status::Active)
            removeCustomProperty(editor, {}, "sunset");
    };
}

QUrl Notice::mailUrl() const {
    static const QRegularExpression address(R"([\w.+-]+@[\w.-]+\.\w+)");
    return QUrl::fromEncoded("mailto:" + address.match(contact).captured().toUtf8() +
                             "?subject=" + QUrl::toPercentEncoding(subject) +
                             "&body=" + QUrl::toPercentEncoding(QString(body).replace("\n", "\r\n")));
}

std::vector<Notice> draftNotices(const ContractReview& review, const Mesh& head) {
    const Contract& contract = review.contract();
    const lineage::Graph& graph = lineage::Graph::of(head);
    std::vector<lineage::Consumer> consumers = lineage::affectedAmong(review.consumers);
    QStringList changes;
    for (const JudgedChange& judged : review.changes) {
        // A deprecation breaks nothing yet, and is the news that consumers most need.
        const bool deprecates =
            judged.change.is(compat::ChangeKind::Deprecated) && graph.slotOf(judged.change.now) >= 0;
        if (judged.change.level >= compat::Level::Risky || judged.change.removes() || deprecates)
            changes << "- " + judged.change.message();
        if (deprecates)
            for (lineage::Consumer& user :
                 lineage::affectedAmong(lineage::consumersOf(graph, {{graph.slotOf(judged.change.now)}})))
                if (std::ranges::count(consumers, user.key, &lineage::Consumer::key) == 0)
                    consumers.push_back(std::move(user));
    }
    std::map<std::pair<QString, QString>, QStringList> byOwner;
    for (const lineage::Consumer& consumer : consumers)
        byOwner[{consumer.owner.isEmpty() ? consumer.id : consumer.owner, consumer.contact}]
            << QString("- %1 (%2): %3")
                   .arg(consumer.title, lineage::effectLabel(consumer.effect), consumer.path.join(" → "));
    const QString ask = review.openChanges().empty()
                            ? Tr::tr("Please check what this means for you, and tell us if you need more time.")
                            : Tr::tr("Please move off what changes, or record your approval in Meshwright's Review.");
    std::vector<Notice> notices;
    notices.reserve(byOwner.size());
    for (const auto& [owner, lines] : byOwner)
        notices.push_back({owner.first, owner.second, Tr::tr("Planned change to %1").arg(contract.title()),
                           Tr::tr("Hello %1,\n\nWe plan to change %2:\n\n%3\n\nThis reaches:\n\n%4\n\n%5\n\n%6")
                               .arg(owner.first, contract.id, changes.join('\n'), lines.join('\n'), ask, contract.owner)
                               .trimmed()});
    return notices;
}

} // namespace mw::review
