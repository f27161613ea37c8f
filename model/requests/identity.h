#pragma once

#include "model/git/person.h"
#include "model/mesh/mesh.h"

/// Change requests, and the inbox in which they arrive. All of it goes over Git alone.
namespace mw::requests {

/// Who works in a repository, and for which domains. It decides what is shown and offered, and proves nothing.
struct Me {
    git::Person person;
    QStringList domains;
    /// Whether the question has been answered, if only with "none".
    bool hasChosen = false;

    /// From Git's settings; `MESHWRIGHT_DOMAIN` overrides the domains.
    static Me in(const git::Repository& repository);
    bool owns(const QString& domain) const {
        return !domain.isEmpty() && domains.contains(domain, Qt::CaseInsensitive);
    }
    bool ownsAny(const QStringList& others) const;
    bool operator==(const Me&) const = default;
};

/// Those of its contracts, products, settings and code, sorted.
QStringList domainsOf(const Mesh& mesh);
/// Keeps them for this clone, as the mesh spells them. Throws for one that it does not have.
void setMyDomains(const git::Repository& repository, const Mesh& mesh, const QStringList& domains);

/// By domain, why it may be this person's.
QMap<QString, QString> suggestedDomains(const Mesh& mesh, const git::Person& person);

/// Someone whom this clone is set up to act as, by `meshwright.role` in Git's settings: `DOMAIN NAME <ADDRESS>`.
struct Role {
    QString domain;
    git::Person person;
    bool operator==(const Role&) const = default;
};
std::vector<Role> rolesIn(const git::Repository& repository);
void addRole(const git::Repository& repository, const Role& role);
/// Sets this clone's name, address and domain.
void actAs(const git::Repository& repository, const Role& role);

} // namespace mw::requests
