#pragma once

#include "model/requests/branches.h"
#include "model/review/answers.h"

namespace mw::requests {

/// The answers that were given in this clone. Each is kept in Git's folder before it is sent, so that no failure loses
/// it, and afterwards for as long as its request is open, so that one that goes missing is noticed.
class Outbox {
public:
    explicit Outbox(Branches branches) : branches_(std::move(branches)) {}

    void add(const FileChange& answer) const;
    std::vector<review::Answer> waiting() const { return answersIn("waiting"); }
    std::vector<review::Answer> sent() const { return answersIn("sent"); }

    /// Sends those for one request, in a commit on top of its branch. Throws when that fails; they go on waiting, as
    /// they do while the server has no such branch.
    void send(const QString& request, const git::Console& console) const;
    /// Drops those for a request, sent or not.
    void forget(const QString& request) const;

private:
    QString folder(const char* state) const;
    std::vector<review::Answer> answersIn(const char* state) const;

    Branches branches_;
};

} // namespace mw::requests
