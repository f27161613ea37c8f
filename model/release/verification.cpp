#include "model/release/verification.h"

#include "model/base/text.h"
#include "model/base/tr.h"
#include "model/release/archive.h"
#include "model/release/bundle.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace mw::release {
namespace {

using FaultKind = Verification::Fault::Kind;

/// The line of a `.pub` file has no principal before its key, and gets its comment as one.
QByteArray allowedSignersIn(const QString& path) {
    static const QRegularExpression bareKey(R"(^((?:ssh|ecdsa|sk)-\S+\s+AAAA\S+)\s*(\S*).*)");
    static const QRegularExpression anyKey(R"(^[^#]*\sAAAA\S+)", QRegularExpression::MultilineOption);
    QString text;
    for (const QString& line : decodeText(readFile(path, 16 << 20)).split('\n')) {
        const QRegularExpressionMatch match = bareKey.match(line.trimmed());
        const QString principal =
            match.captured(2).isEmpty() ? safeFileName(QFileInfo(path).fileName()) : match.captured(2);
        text += (match.hasMatch() ? principal + ' ' + match.captured(1) : line.trimmed()) + '\n';
    }
    if (!text.contains(anyKey))
        throw Error(
            Tr::tr("%1 lists no signer. Write one a line: an address, and then their SSH public key.").arg(path));
    return text.toUtf8();
}

void checkSignature(Verification& result, const QByteArray& signers) {
    static const QRegularExpression fingerprint(R"(SHA256:\S+)");
    if (!result.files.contains(signatureFile))
        return result.faults.push_back({FaultKind::Unsigned, signatureFile});
    const QTemporaryDir scratch;
    writeFile(scratch.filePath("signers"), signers);
    writeFile(scratch.filePath("signature"), result.files[signatureFile]);
    const auto keygen = [&](const QStringList& arguments) {
        return git::tryProgram("ssh-keygen", scratch.path(),
                               QStringList{"-Y"} + arguments + QStringList{"-s", "signature"}, {},
                               result.files[statementFile]);
    };
    const git::Outcome fits = keygen({"check-novalidate", "-n", bundleSignatureSpace});
    if (fits.exit != 0)
        return result.faults.push_back({FaultKind::BadSignature, statementFile});
    result.keyFingerprint = fingerprint.match(QString::fromUtf8(fits.out)).captured();
    // Finding a principal does not look at the namespaces that it is limited to; verifying does.
    const QString principals = QString::fromUtf8(keygen({"find-principals", "-f", "signers"}).out);
    for (const QString& principal : principals.split('\n', Qt::SkipEmptyParts))
        if (result.signer.isEmpty() &&
            keygen({"verify", "-n", bundleSignatureSpace, "-f", "signers", "-I", principal}).exit == 0)
            result.signer = principal;
    if (result.signer.isEmpty())
        result.faults.push_back({FaultKind::UnknownSigner, signatureFile});
}

void takeFiles(Verification& result, std::vector<ArchiveEntry> entries) {
    for (ArchiveEntry& entry : entries) {
        if (!isSafeName(entry.name) || entry.isSpecial)
            result.faults.push_back({FaultKind::UnsafeName, entry.name});
        else if (!result.files.emplace(entry.name, std::move(entry.bytes)).second)
            result.faults.push_back({FaultKind::Added, entry.name});
        else if (entry.isDamaged)
            result.faults.push_back({FaultKind::Changed, entry.name});
    }
}

void checkDigests(Verification& result, const Json& subjects) {
    QSet<QString> listed{statementFile, signatureFile};
    for (const Json& subject : subjects) {
        const QString name = subject.at("name");
        listed << name;
        const auto file = result.files.find(name);
        const bool isTold = std::ranges::count(result.faults, name, &Verification::Fault::file) > 0;
        if (!isTold && file == result.files.end())
            result.faults.push_back({FaultKind::Missing, name});
        else if (!isTold && QCryptographicHash::hash(file->second, QCryptographicHash::Sha256).toHex() !=
                                subject.at("digest").at("sha256").get<QString>())
            result.faults.push_back({FaultKind::Changed, name});
    }
    for (const auto& [name, bytes] : result.files)
        if (!listed.contains(name))
            result.faults.push_back({FaultKind::Added, name});
}

void readStatement(Verification& result) {
    const Json statement = Json::parse(result.files[statementFile].toStdString());
    if (statement.at("_type") != statementType || statement.at("predicateType") != predicateType)
        throw Error(Tr::tr("Its statement is of another kind, or from a newer Meshwright. Upgrade."));
    checkDigests(result, statement.at("subject"));
    const Json& predicate = statement.at("predicate");
    result.contractId = predicate.at("contract").get<QString>();
    result.version = predicate.at("version").get<QString>();
    result.commit = predicate.at("commit").get<QString>();
    result.committed = QDateTime::fromString(predicate.at("committed").get<QString>(), Qt::ISODate);
    result.tag = predicate.at("tag").is_null() ? QString() : predicate["tag"].at("name").get<QString>();
    result.verdict = predicate.at("verdict").get<QString>();
    for (const auto& [name, bytes] : result.files)
        if (name.startsWith("approvals/"))
            result.approvals << name;
    if (result.files.contains(contractFile))
        result.contract = MeshFile::read(contractFile, yaml::Document::parse(result.files[contractFile]));
    if (result.files.contains(qualityFile))
        result.quality = results::readRecord(result.files[qualityFile]);
}

Verification::Fact qualityFact(const results::SharedRun& run) {
    using enum Verification::Fact::Standing;
    return {Tr::tr("Quality"),
            Tr::tr("%1 on the server “%2”, at %3 UTC: %4")
                .arg(quality::outcomeLabel(run.outcome), run.server, run.time.toUTC().toString("yyyy-MM-dd HH:mm"),
                     run.counts.text()),
            run.outcome == quality::Outcome::Passed ? Good : Doubtful};
}

} // namespace

QString Verification::Fault::key() const {
    return QStringList{
        "unsigned", "bad-signature", "unknown-signer", "changed", "added", "missing", "unsafe-name"}[int(kind)];
}

QString Verification::messageOf(const Fault& fault) const {
    switch (fault.kind) {
    case FaultKind::Unsigned:
        return Tr::tr("The bundle is not signed: it has no %1.").arg(fault.file);
    case FaultKind::BadSignature:
        return Tr::tr("The signature does not fit %1. One of the two was changed.").arg(fault.file);
    case FaultKind::UnknownSigner:
        return Tr::
            tr("It is signed with the key %1, which is not among your allowed signers, or not allowed for this. Ask the owner for their public key, by another way than the bundle came.")
                .arg(keyFingerprint);
    case FaultKind::Changed:
        return Tr::tr("%1 was changed.").arg(fault.file);
    case FaultKind::Added:
        return Tr::tr("%1 was added.").arg(fault.file);
    case FaultKind::Missing:
        return Tr::tr("%1 is missing.").arg(fault.file);
    default:
        return Tr::tr("%1 is a link, or leads out of its folder. Do not unpack this archive.").arg(fault.file);
    }
}

QString Verification::headline() const {
    return isVerified() ? Tr::tr("Verified: %1 has signed %2 %3.").arg(signer, contractId, version)
                        : Tr::tr("Not verified. Do not rely on anything in this bundle.");
}

std::vector<Verification::Fact> Verification::facts() const {
    using enum Fact::Standing;
    if (contractId.isEmpty())
        return {};
    const QString judged = verdict == "pass"      ? Tr::tr("Passed")
                           : verdict == "blocked" ? Tr::tr("Blocked")
                                                  : Tr::tr("Incomplete");
    std::vector<Fact> all{{Tr::tr("Contract"), contractId + ' ' + version},
                          {Tr::tr("Key"), keyFingerprint.isEmpty() ? Tr::tr("none") : keyFingerprint},
                          {Tr::tr("Commit"), commit + ", " + committed.toUTC().date().toString(Qt::ISODate)},
                          {Tr::tr("Tag"), tag.isEmpty() ? Tr::tr("none") : tag},
                          {Tr::tr("Verdict"), Tr::tr("%1; approvals and waivers: %2").arg(judged).arg(approvals.size()),
                           verdict == "pass" ? Good : Doubtful}};
    std::ranges::transform(quality, std::back_inserter(all), qualityFact);
    if (quality.empty())
        all.push_back({Tr::tr("Quality"), Tr::tr("No result was shared for this version."), Doubtful});
    return all;
}

Json Verification::json() const {
    Json json{{"formatVersion", 1},
              {"verified", isVerified()},
              {"faults", Json::array()},
              {"signer", textOrNull(signer)},
              {"key", textOrNull(keyFingerprint)}};
    for (const Fault& fault : faults)
        json["faults"].push_back({{"kind", fault.key()}, {"file", fault.file}, {"message", messageOf(fault)}});
    // A script must not be able to take a claim for a fact.
    if (!isVerified())
        return json;
    json.update({{"contract", contractId},
                 {"version", version},
                 {"commit", commit},
                 {"tag", textOrNull(tag)},
                 {"verdict", verdict},
                 {"approvals", jsonList(approvals)},
                 {"quality", Json::array()}});
    for (const results::SharedRun& run : quality)
        json["quality"].push_back({{"server", run.server},
                                   {"time", run.time.toUTC().toString(Qt::ISODate)},
                                   {"result", outcomeKey(run.outcome)}});
    for (const auto& [name, bytes] : files)
        json["files"].push_back(name);
    return json;
}

bool isBundle(const QString& path) {
    return zipHas(path, statementFile) || zipHas(path, contractFile);
}

QString usualSignersFile(const QString& folder) {
    const git::Outcome outcome = git::tryGit(folder, {"config", "--type=path", "--get", "gpg.ssh.allowedSignersFile"});
    return outcome.exit == 0 ? QDir(folder).absoluteFilePath(QString::fromUtf8(outcome.out).trimmed()) : QString();
}

Verification verifyBundle(const QString& path, const QString& signersFile) {
    const QByteArray signers = signersFile.isEmpty() ? QByteArray() : allowedSignersIn(signersFile);
    Verification result;
    takeFiles(result, entriesOfZip(path));
    if (!result.files.contains(statementFile)) {
        result.faults.push_back({FaultKind::Missing, statementFile});
        return result;
    }
    checkSignature(result, signers);
    // What cannot be read in a bundle that has failed adds nothing to that.
    try {
        readStatement(result);
    } catch (const Json::exception&) {
        if (result.isVerified())
            throw Error(Tr::tr("Its statement is of another kind, or from a newer Meshwright. Upgrade."));
    } catch (const Error&) {
        if (result.isVerified())
            throw;
    }
    return result;
}

void extractBundle(const Verification& verification, const QString& folder) {
    if (!verification.isVerified())
        throw Error(Tr::tr("A bundle that is not verified is not unpacked."));
    if (QFileInfo::exists(folder) &&
        !(QFileInfo(folder).isDir() &&
          QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)))
        throw Error(Tr::tr("%1 is not empty. Name a new folder.").arg(folder));
    for (const auto& [name, bytes] : verification.files)
        writeFile(folder + '/' + name, bytes);
}

} // namespace mw::release
