#pragma once

#include "model/base/json.h"
#include "tests/support/retailer.h"

namespace mw::test {

/// Gives a clone the name, address and domain of someone in that domain's team, such as `finance@example.com`.
void workFor(const Scratch& clone, const QString& domain);

/// Records the domain's approval of the working change, and commits only that, as a member of its team.
void approveAs(const Scratch& folder, const QString& domain, const QString& note = {},
               QDate today = QDate::currentDate());

/// Runs a command with `--format json`. Throws unless it ends with this status.
Json jsonOf(const Scratch& clone, const QStringList& arguments, int exit = 0);
/// Each item of a clone's inbox as `kind contract`.
QStringList inboxOf(const Scratch& clone);

/// The retailer as three people have it, each in a clone: sales, finance and marketing.
struct Teams {
    explicit Teams(const QByteArray& settings = {});

    /// Sales removes the total, and asks as `drop`.
    void askToDropTotal() const;
    /// Finance and marketing approve it.
    void approveAll(const QString& request = "drop") const;
    /// Such as "finance approved, marketing waiting", as sales sees it after a fetch.
    QString stances(const QString& request = "drop") const;
    /// A file of the server's base branch; empty when it has none.
    QByteArray published(const QString& path) const;

    Retailer sales;
    Scratch finance, marketing;
};

} // namespace mw::test
