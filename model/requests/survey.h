#pragma once

#include "model/requests/base.h"
#include "model/requests/branches.h"
#include "model/requests/request.h"

namespace mw::requests {

/// The requests as this clone knows them since its last fetch. It opens no connection, and any thread may use it.
class Survey {
public:
    /// `like` is a mesh of the same repository, and need only have the settings.
    Survey(Branches branches, const MeshPtr& like, QDate today = QDate::currentDate());

    const Branches& branches() const { return branches_; }
    const Base& base() const;
    QDate today() const { return today_; }

    /// Those whose branches are here or on the server, and have neither landed nor been withdrawn.
    std::vector<Request> open() const;
    /// Those that were withdrawn on this day or later.
    std::vector<Request> withdrawnSince(QDate day) const;
    /// In any stage. Throws, with the names that there are, when there is none of that name.
    Request named(const QString& name) const;
    /// What the branch would be at this commit.
    Request at(const QString& name, const QString& commit) const;

    bool hasLanded(const QString& name) const;
    /// Those that the base branch keeps a record of, newest first, without their answers.
    std::vector<Request> landed() const;

private:
    struct History;
    Request describe(const QString& name, const QString& commit, const History& history) const;
    Request describeBranch(const QString& name, const History& history) const;
    Request landedRecord(const QString& name) const;
    void readRecord(Request& request, const Event& opening) const;

    Branches branches_;
    MeshPtr like_;
    QString tip_;
    std::shared_ptr<const Memo> memo_ = std::make_shared<Memo>();
    QDate today_;
};

} // namespace mw::requests
