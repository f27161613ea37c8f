#include "model/review/owners.h"

#include "model/base/text.h"
#include "model/policy/settings.h"

namespace mw::review {
namespace {

using lineage::Consumer;

QString folderAbove(const QString& path) {
    return path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
}

void noteDomain(QHash<QString, QString>& domains, const QString& key, const QString& domain) {
    if (!key.isEmpty())
        domains.insert(key, domains.value(key, domain) == domain ? domain : QString());
}

} // namespace

void Owners::learnDomains() {
    if (std::exchange(knowsDomains_, true))
        return;
    const Mesh& mesh = sides_.tip;
    for (const auto& file : mesh.files()) {
        const QString domain = file->asset() ? mesh.domainOf(*file->asset()) : QString();
        if (domain.isEmpty())
            continue;
        noteDomain(byName_, file->asset()->owner.toLower(), domain);
        for (QString folder = folderAbove(file->path); !folder.isEmpty(); folder = folderAbove(folder))
            noteDomain(byFolder_, folder, domain);
    }
    const auto& settings = policy::Settings::of(mesh).domains;
    for (const auto& [domain, setting] : settings.asKeyValueRange())
        noteDomain(byName_, setting.team.toLower(), domain);
    for (const QString& domain : mesh.domains() + settings.keys())
        byName_.insert(domain.toLower(), domain);
}

QString Owners::domainNamed(const QString& team) {
    static const QRegularExpression decoration(R"(^@([^/]*/)*(team[-_ ])?|^team[-_ ]|[-_ ]team$)");
    learnDomains();
    if (const auto known = byName_.constFind(team.toLower()); known != byName_.cend())
        return *known;
    // A handle that is merely called like a domain does not speak for one whose team is set.
    QString domain = byName_.value(team.toLower().remove(decoration));
    const bool hasOtherTeam = !policy::Settings::of(sides_.tip).domains.value(domain).team.isEmpty();
    return team.startsWith('@') && hasOtherTeam ? QString() : domain;
}

QString Owners::domainOfFolder(const QString& file) {
    learnDomains();
    for (QString folder = folderAbove(file); !folder.isEmpty(); folder = folderAbove(folder)) {
        const QString name = folder.section('/', -1).toLower();
        if (QString domain = byName_.value(name); domain.toLower() == name)
            return domain;
        if (byFolder_.contains(folder))
            return byFolder_[folder];
    }
    return {};
}

const CodeOwners& Owners::codeOwners() {
    if (codeOwners_)
        return *codeOwners_;
    if (sides_.hasHistory()) {
        const git::Repository repository = repositoryOf(sides_.head);
        prefix_ = repository.prefix();
        for (const QString& place : CodeOwners::places())
            if (const git::Entry entry = repository.whole().entry(sides_.baseline.tipCommit, place); entry.isFile())
                return codeOwners_.emplace(decodeText(repository.blob(entry.id)));
    }
    return codeOwners_.emplace();
}

std::vector<CodeOwners::Owners> Owners::codeOwnersOf(const QString& file) {
    const CodeOwners& owners = codeOwners();
    return file.isEmpty() ? std::vector<CodeOwners::Owners>() : owners.ownersOf(prefix_ + file);
}

bool Owners::mustReview(const QString& domain, const QString& file) {
    const auto isOfDomain = [&](const QString& handle) { return handle == domain || domainNamed(handle) == domain; };
    return !domain.isEmpty() && std::ranges::any_of(codeOwnersOf(file), [&](const CodeOwners::Owners& owners) {
        return owners.isRequired && std::ranges::all_of(owners.handles, isOfDomain);
    });
}

QString Owners::fileOf(const Consumer& consumer) const {
    if (consumer.kind != lineage::Node::Kind::External)
        return consumer.key;
    if (consumer.codeFile.isEmpty())
        return {};
    // A manifest usually lies in `target`, beside the project's models.
    for (QString folder = folderAbove(consumer.evidence); !folder.isEmpty(); folder = folderAbove(folder))
        if (QString path = folder + '/' + consumer.codeFile; !sides_.tip.tree().read(path, 0).isAbsent())
            return path;
    const QString project = folderAbove(folderAbove(consumer.evidence));
    const bool isAtTop = project.isEmpty() || !sides_.tip.tree().read(consumer.codeFile, 0).isAbsent();
    return isAtTop ? consumer.codeFile : project + '/' + consumer.codeFile;
}

QString Owners::domainOf(const Contract& contract) {
    Consumer itself{.key = contract.file,
                    .kind = lineage::Node::Kind::Contract,
                    .domain = sides_.base.domainOf(contract),
                    .owner = contract.owner};
    assign(itself, {});
    return itself.domain;
}

void Owners::assign(Consumer& consumer, const QString& producerDomain) {
    const bool isCode = consumer.kind == lineage::Node::Kind::External;
    if (!consumer.counts || (!isCode && !consumer.domain.isEmpty()))
        return;
    // A group or team that is no known domain answers for itself.
    const auto adopt = [&](const QString& team) {
        const QString known = domainNamed(team);
        consumer.domain = known.isEmpty() && isCode ? team : known;
        return !consumer.domain.isEmpty();
    };
    if (adopt(QString(consumer.domain)) || adopt(consumer.owner))
        return;
    const QString file = isCode && consumer.codeFile.isEmpty() ? consumer.evidence : fileOf(consumer);
    const std::vector<CodeOwners::Owners> sections = codeOwnersOf(file);
    const QStringList handles = sections.empty() ? QStringList() : sections.back().handles;
    if (consumer.owner.isEmpty())
        consumer.owner = handles.join(' ');
    const auto known =
        std::ranges::find_if(handles, [&](const QString& handle) { return !domainNamed(handle).isEmpty(); });
    if (adopt(known == handles.end() ? handles.value(0) : *known))
        return;
    consumer.domain = domainOfFolder(file);
    if (consumer.domain.isEmpty() && isCode)
        consumer.domain = producerDomain;
}

} // namespace mw::review
