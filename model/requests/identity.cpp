#include "model/requests/identity.h"

#include "model/git/operations.h"
#include "model/lineage/graph.h"
#include "model/policy/settings.h"
#include "model/review/baseline.h"
#include "model/review/voices.h"

namespace mw::requests {
namespace {

constexpr auto domainSetting = "meshwright.domain";
constexpr auto roleSetting = "meshwright.role";

/// An empty value says that none was chosen.
void storeDomains(const git::Repository& repository, const QStringList& domains) {
    repository.change({"config", "--local", "--replace-all", "--", domainSetting, domains.value(0)});
    for (const QString& domain : domains.mid(1))
        repository.change({"config", "--local", "--add", "--", domainSetting, domain});
}

/// As GitHub and GitLab write a private address.
QString forgeHandleOf(const git::Person& person) {
    static const QRegularExpression form(R"(^(?:\d+[+-])?([\w.-]+)@users\.noreply\.)");
    const QString name = form.match(person.email).captured(1);
    return name.isEmpty() ? QString() : '@' + name;
}

QString hintIn(const Asset& asset, const git::Person& person, const lineage::Ownership& ownership) {
    if (person.is({{}, QString(asset.contact).remove("mailto:")}))
        return Tr::tr("you are the contact of %1").arg(asset.title());

    const auto isMe = [&](const QString& name) {
        return !name.isEmpty() &&
               QStringList{person.name, person.email.section('@', 0, 0), forgeHandleOf(person).mid(1)}.contains(
                   name, Qt::CaseInsensitive);
    };
    for (const TeamMember& member : asset.members)
        if (isMe(member.name) || isMe(member.username))
            return Tr::tr("you are in the team of %1").arg(asset.title());
    if (isMe(asset.owner))
        return Tr::tr("you are the owner of %1").arg(asset.title());
    for (const QString& handle : ownership.handlesOf(asset.file))
        if (handle.startsWith('@') && isMe(handle.mid(1)))
            return Tr::tr("CODEOWNERS names you for %1").arg(asset.file);
    return {};
}

} // namespace

Me Me::in(const git::Repository& repository) {
    const bool isOverridden = !qEnvironmentVariableIsEmpty("MESHWRIGHT_DOMAIN");
    const QStringList given =
        isOverridden ? qEnvironmentVariable("MESHWRIGHT_DOMAIN").split(',') : repository.config().values(domainSetting);
    Me me{git::Person::workingIn(repository), {}, !given.isEmpty()};
    for (const QString& domain : given)
        if (!domain.trimmed().isEmpty() && !me.owns(domain.trimmed()))
            me.domains << domain.trimmed();
    return me;
}

bool Me::ownsAny(const QStringList& others) const {
    return std::ranges::any_of(others, std::bind_front(&Me::owns, this));
}

QStringList domainsOf(const Mesh& mesh) {
    QStringList domains = mesh.domains() + policy::Settings::of(mesh).domains.keys();
    for (const lineage::Node& node : lineage::Graph::of(mesh).nodes())
        if (node.isConsumer() && !node.asset() && !node.domain.isEmpty())
            domains << node.domain;
    // In the others' eyes, a repository without a domain answers under its name.
    if (mesh.files().empty() && !mesh.code().empty() && !mesh.peers().ownName.isEmpty())
        domains << mesh.peers().ownName;
    domains.sort(Qt::CaseInsensitive);
    domains.removeDuplicates();
    return domains;
}

void setMyDomains(const git::Repository& repository, const Mesh& mesh, const QStringList& domains) {
    const QStringList known = domainsOf(mesh);
    QStringList chosen;
    for (const QString& typed : domains) {
        const qsizetype index = known.indexOf(
            QRegularExpression(QRegularExpression::escape(typed.trimmed()), QRegularExpression::CaseInsensitiveOption));
        if (index < 0 && !typed.isEmpty() && !known.isEmpty())
            throw Error(Tr::tr("There is no domain “%1”. There are: %2.").arg(typed, known.mid(0, 60).join(", ")));
        chosen << known.value(index, typed.trimmed());
    }
    chosen.removeAll(QString());
    chosen.removeDuplicates();
    storeDomains(repository, chosen);
}

QMap<QString, QString> suggestedDomains(const Mesh& mesh, const git::Person& person) {
    const git::Repository repository = review::repositoryOf(mesh);
    const lineage::Ownership ownership(mesh, lineage::CodeOwners::in(mesh.tree()), repository.prefix());
    QMap<QString, QString> domains = review::recordedDomainsOf(person, mesh, ownership);
    if (!person.isKnown())
        return domains;
    for (const auto& file : mesh.files()) {
        const QString domain = file->asset() ? mesh.domainOf(*file->asset()) : QString();
        if (domain.isEmpty() || domains.contains(domain))
            continue;
        if (const QString hint = hintIn(*file->asset(), person, ownership); !hint.isEmpty())
            domains.insert(domain, hint);
    }
    const QStringList words =
        (person.name + ' ' + person.email.section('@', 0, 0)).split(QRegularExpression(R"([\s._+-]+)"));
    for (const QString& domain : domainsOf(mesh))
        if (!domains.contains(domain) && words.contains(domain, Qt::CaseInsensitive))
            domains.insert(domain, Tr::tr("it is in your name or address"));
    return domains;
}

std::vector<Role> rolesIn(const git::Repository& repository) {
    static const QRegularExpression form(R"(^(\S+) (.+) <(.+@.+)>$)");
    std::vector<Role> roles;
    for (const QString& value : repository.config().values(roleSetting))
        if (const QRegularExpressionMatch match = form.match(value); match.hasMatch())
            roles.push_back({match.captured(1), {match.captured(2), match.captured(3)}});
    return roles;
}

void addRole(const git::Repository& repository, const Role& role) {
    repository.change({"config", "--local", "--add", "--", roleSetting,
                       QString("%1 %2 <%3>").arg(role.domain, role.person.name, role.person.email)});
}

void actAs(const git::Repository& repository, const Role& role) {
    git::setIdentity(repository, role.person.name, role.person.email);
    storeDomains(repository, {role.domain});
}

} // namespace mw::requests
