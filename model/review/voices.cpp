#include "model/review/voices.h"

#include "model/base/error.h"
#include "model/policy/settings.h"
#include "model/review/signatures.h"

namespace mw::review {
namespace {

bool isAmong(const git::Person& person, const std::vector<git::Person>& people) {
    return std::ranges::any_of(people, [&](const git::Person& other) { return person.is(other); });
}

void addOnce(std::vector<git::Person>& people, const git::Person& person) {
    if (!isAmong(person, people))
        people.push_back(person);
}

bool isInTeamOf(const Asset& asset, const git::Person& person) {
    return std::ranges::any_of(asset.members, [&](const TeamMember& member) {
        return person.is({{}, member.username.trimmed()}) &&
               (member.dateOut.isEmpty() || member.dateOut > QDate::currentDate().toString(Qt::ISODate));
    });
}

QString whyNotSigned(const Word& word, const QString& domain, const QStringList& keys) {
    if (!hasSignature(word.bytes))
        return Tr::tr("It is not signed, and meshwright.yaml lists keys for %1.").arg(domain);
    try {
        if (isSignedByOneOf(word.bytes, keys))
            return {};
    } catch (const Error& error) {
        Cancel::current().check();
        return Tr::tr("Its signature could not be checked. %1").arg(error.message());
    }
    return Tr::tr("It is not signed with a key of %1, or was changed after it was signed.").arg(domain);
}

} // namespace

void Authorship::add(const git::Contribution& commit) {
    for (const QString& file : commit.files)
        addOnce((commit.parents.size() > 1 ? merged_ : written_)[file], commit.author);
}

void Authorship::add(const QString& file, const git::Person& author) {
    addOnce(written_[file], author);
}

std::vector<git::Person> Authorship::of(const QString& file) const {
    std::vector<git::Person> authors = written_.value(file);
    // Git merges contracts by itself, and never a record.
    if (authors.empty() || isRecordPath(file))
        for (const git::Person& merger : merged_.value(file))
            addOnce(authors, merger);
    return authors;
}

QMap<QString, QString> recordedDomainsOf(const git::Person& person, const Mesh& mesh,
                                         const lineage::Ownership& ownership) {
    QMap<QString, QString> domains;
    if (!person.isKnown())
        return domains;
    for (const auto& [domain, settings] : policy::Settings::of(mesh).domains.asKeyValueRange())
        if ((settings.members + settings.team.split(' ')).contains(person.email, Qt::CaseInsensitive))
            domains.insert(domain, Tr::tr("meshwright.yaml lists you"));
    for (const auto& file : mesh.files()) {
        const QString domain = file->asset() ? mesh.domainOf(*file->asset()) : QString();
        if (domain.isEmpty() || domains.contains(domain))
            continue;
        if (isInTeamOf(*file->asset(), person))
            domains.insert(domain, Tr::tr("you are in the team of %1").arg(file->asset()->title()));
        else if (ownership.handlesOf(file->path).contains(person.email, Qt::CaseInsensitive))
            domains.insert(domain, Tr::tr("CODEOWNERS names you for %1").arg(file->path));
    }
    return domains;
}

std::vector<git::Person> Voices::writersOf(const Word& word) const {
    std::vector<git::Person> writers = word.isAbroad() ? std::vector<git::Person>() : authorship_.of(word.path);
    if (word.by.isKnown())
        addOnce(writers, word.by);
    return writers;
}

QString Voices::whyNotOfDomain(const Word& word, const QString& domain) const {
    QString why = whyNotAmong(settings_.domain(domain), word, domain);
    if (!why.isEmpty() || !word.isAbroad())
        return why;
    // The repository in which it was given has a say in who speaks there.
    const QString ownSettings = pathInMesh(word.repository, settingsFileName);
    return whyNotAmong(policy::Settings::forFile(tip_, ownSettings).domain(domain), word, domain);
}

QString Voices::whyNotAmong(const policy::DomainSettings& settings, const Word& word, const QString& domain) const {
    const bool needsSignature = !settings.keys.isEmpty();
    // Whoever carries a signed record, it is still its signer's.
    std::vector<git::Person> writers = needsSignature ? std::vector{word.by} : writersOf(word);
    if (writers.empty())
        writers.emplace_back();
    if (const QString why = needsSignature ? whyNotSigned(word, domain, settings.keys) : QString(); !why.isEmpty())
        return why;
    for (const git::Person& writer : writers)
        if (!settings.members.isEmpty() && !settings.members.contains(writer.email.toLower()))
            return Tr::tr("meshwright.yaml does not list %1 as a member of %2.")
                .arg(writer.isKnown() ? writer.email : Tr::tr("its author"), domain);
    return {};
}

QString Voices::whyNoConsent(const Word& word, const QString& domain, const std::vector<Topic>& topics) const {
    const policy::DomainSettings settings = settings_.domain(domain);
    // Whoever can write in another repository speaks for it.
    if (!settings.members.isEmpty() || !settings.keys.isEmpty() || word.isAbroad())
        return whyNotOfDomain(word, domain);
    if (isProposal_ && ownership_.mustReview(domain, word.path))
        return {};
    for (const git::Person& writer : writersOf(word)) {
        const bool madeTheChange = std::ranges::any_of(topics, [&](const Topic& topic) {
            return topic.domain != domain && isAmong(writer, authorship_.of(topic.file));
        });
        if (!madeTheChange || recordedDomainsOf(writer, tip_, ownership_).contains(domain))
            continue;
        if (domain.isEmpty())
            return Tr::tr("%1 made this change, and cannot also approve it for another. Have its owner approve, or "
                          "record a waiver.")
                .arg(writer.email);
        return Tr::tr("%1 made this change, and cannot also approve it for %2. Ask %2, or record a waiver. Someone who "
                      "is in both domains belongs under “domains.%2.members” in the base branch's meshwright.yaml.")
            .arg(writer.email, domain);
    }
    return {};
}

} // namespace mw::review
