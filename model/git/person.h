#pragma once

#include "model/git/repository.h"

namespace mw::git {

/// Someone, as Git knows them. The address tells people apart.
struct Person {
    QString name, email;

    /// Who would be the author of a commit now; nobody when Git does not know.
    static Person workingIn(const Repository& repository);

    bool isKnown() const { return !email.isEmpty(); }
    bool is(const Person& other) const { return isKnown() && email.compare(other.email, Qt::CaseInsensitive) == 0; }
    /// The name, else the address.
    const QString& title() const { return name.isEmpty() ? email : name; }
    bool operator==(const Person&) const = default;
};

/// A commit with the files under the repository's root that it changes. Those of a merge differ from both its sides.
struct Contribution {
    QString id;
    QStringList parents;
    Person author;
    QDateTime time;
    QStringList files;
};
/// What these commits have and `base` has not, newest first.
std::vector<Contribution> contributions(const Repository& repository, const QStringList& commits, const QString& base);

} // namespace mw::git
