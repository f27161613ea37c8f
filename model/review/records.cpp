#include "model/review/records.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/mesh/attachments.h"
#include "model/tree/revision_tree.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace mw::review {
namespace {

const Contract& contractOf(const compat::Change& change) {
    return change.old.contract ? *change.old.contract : *change.now.contract;
}

FileChange recordFile(const QString& stem, yaml::Value content, const QString& subject,
                      const std::vector<Covered>& covered) {
    QStringList fingerprints;
    yaml::Value list = yaml::Value::list();
    for (const auto& [fingerprint, description] : covered) {
        fingerprints << fingerprint;
        list.append(yaml::Value::map({{"fingerprint", fingerprint}, {"change", description}}));
    }
    // This tells a record that was given anew from a spent one.
    content.set("recorded", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
    content.set("contract", subject);
    content.set("changes", list);
    return {stem + safeFileName(subject) + '-' + fingerprintOf(fingerprints).left(8) + ".yaml", yaml::toYaml(content)};
}

struct ReadRecord {
    Record record;
    std::optional<Finding> mistake;
};

ReadRecord readRecord(const Attachment& file) {
    const QString& path = file.id.path;
    const yaml::Document document = yaml::Document::parse(file.reading.bytes);
    const yaml::Node root = document.root();
    Record record{path.startsWith(waiversFolder) ? Record::Kind::Waiver : Record::Kind::Approval, path,
                  root["consumer"].text(), root["reason"].text().trimmed(),
                  QDate::fromString(root["expires"].text(), Qt::ISODate)};
    for (const yaml::Node change : root["changes"].items())
        record.fingerprints << change["fingerprint"].text();
    record.bytes = QByteArray(file.reading.bytes).replace("\r\n", "\n");
    Phrase problem;
    if (!file.reading.isRead())
        problem = Phrase::literal(file.reading.problem);
    else if (document.error())
        problem = document.error().value().phrase;
    else if (root["version"].text() != "1")
        problem = Tr::phrase("This Meshwright reads “version: 1”.");
    else if (record.kind == Record::Kind::Waiver && (record.reason.isEmpty() || !record.expires.isValid()))
        problem = Tr::phrase("A waiver needs a “reason”, and “expires” as YYYY-MM-DD.");
    else if (record.fingerprints.isEmpty() || (record.kind == Record::Kind::Approval && record.consumer.isEmpty()))
        problem = Tr::phrase("It lacks its “changes” or its “consumer”. Record it again.");
    if (problem.isEmpty())
        return {record};
    const Place place{path, document.error() ? document.error()->position.line : 1, 1};
    return {{},
            Finding{"review/unreadable-record", Severity::Warning, place,
                    Tr::phrase("This record does not count. %1").arg(problem)}};
}

Records recordsAmong(const std::vector<AttachmentPtr>& files) {
    Records records;
    for (const AttachmentPtr& file : files) {
        const auto& [record, mistake] = file->memo.get<ReadRecord>([&] { return readRecord(*file); });
        if (mistake)
            records.mistakes.push_back(*mistake);
        else
            records.all.push_back(record);
    }
    return records;
}

} // namespace

QString fingerprintOf(const QStringList& parts) {
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(QChar(0)).toUtf8(), QCryptographicHash::Sha256).toHex().left(24));
}

std::vector<Covered> coverOf(const std::vector<compat::Change>& changes) {
    std::vector<Covered> covered;
    covered.reserve(changes.size());
    for (const compat::Change& change : changes)
        covered.push_back({fingerprintOf(change), change.message()});
    return covered;
}

QString fingerprintOf(const compat::Change& change) {
    const Contract& contract = contractOf(change);
    // The values as written, not as worded: a fingerprint is the same in every language.
    const auto written = [&](const Target& target) {
        if (change.is(compat::ChangeKind::GovernanceWeakened))
            return customProperty(target.contract->node, "compatibility").text() +
                   customProperty(target.contract->node, "noticePeriod").text();
        return &target == &change.old ? change.before : change.after;
    };
    return fingerprintOf(QStringList{contract.id, QString::number(contract.version.major), change.rule->id,
                                     change.element, written(change.old), written(change.now)});
}

QString Record::terms() const {
    return Tr::tr("Waived until %1: %2").arg(expires.toString(Qt::ISODate), reason);
}

Records Records::of(const Mesh& mesh) {
    return recordsAmong(mesh.records());
}

Records recordsAt(const Mesh& mesh, const QString& commit) {
    return recordsAmong(recordsIn(*revisionOf(mesh.tree(), commit), {.like = &mesh}));
}

bool Records::holds(const Record& record) const {
    return std::ranges::any_of(all, [&](const Record& own) { return own.bytes == record.bytes; });
}

Records Records::about(const QString& fingerprint) const {
    Records found;
    std::ranges::copy_if(all, std::back_inserter(found.all),
                         [&](const Record& record) { return record.fingerprints.contains(fingerprint); });
    return found;
}

const Record* Records::approvalFor(const lineage::Consumer& consumer) const {
    const auto found = std::ranges::find_if(all, [&](const Record& record) {
        const auto liesIn = [&](const QString& domain) { return record.path.startsWith(approvalsFolderOf(domain)); };
        const bool namesIt = record.consumer == consumer.id || record.consumer == consumer.publisher;
        return (!consumer.domain.isEmpty() && liesIn(consumer.domain)) ||
               (consumer.isUnassigned && namesIt && liesIn({}));
    });
    return found == all.end() ? nullptr : &*found;
}

const Record* Records::waiverOn(QDate day) const {
    const auto found = std::ranges::find_if(
        all, [&](const Record& record) { return record.kind == Record::Kind::Waiver && record.expires >= day; });
    return found == all.end() ? nullptr : &*found;
}

QString approvalsFolderOf(const QString& domain) {
    return approvalsFolder + (domain.isEmpty() ? "unassigned" : safeFileName(domain)) + '/';
}

FileChange approvalFile(const std::vector<compat::Change>& changes, const lineage::Consumer& consumer,
                        const QString& note, QDate today) {
    yaml::Value content = yaml::Value::map(
        {{"version", yaml::Value::number(1)}, {"consumer", consumer.id}, {"date", today.toString(Qt::ISODate)}});
    content.setIfAny("reason", note);
    return recordFile(approvalsFolderOf(consumer.domain) + safeFileName(consumer.id) + "--", content,
                      contractOf(changes.front()).id, coverOf(changes));
}

FileChange waiverFile(const QString& subject, const std::vector<Covered>& covered, const QString& reason, QDate expires,
                      QDate today) {
    if (reason.trimmed().isEmpty() || !expires.isValid() || expires < today)
        throw Error(Tr::tr("A waiver needs a reason and an expiry date (YYYY-MM-DD) that has not passed."));
    return recordFile(
        waiversFolder,
        yaml::Value::map(
            {{"version", yaml::Value::number(1)}, {"reason", reason}, {"expires", expires.toString(Qt::ISODate)}}),
        subject, covered);
}

} // namespace mw::review
