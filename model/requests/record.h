#pragma once

#include "model/review/answers.h"

namespace mw::requests {

/// One step in the life of a request.
struct Event {
    enum class Kind { Asked, Amended, Joined, Withdrawn };
    Kind kind = Kind::Asked;
    QDateTime time;
    git::Person by;
    QStringList domains;
    QString note;

    /// Such as "Amended by Sales data team".
    QString headline() const;
};

/// A file that reads what a request takes away, as it was on the base branch.
struct Reader {
    QString domain, id, file;
    QByteArray content; ///< its blob's id
};

/// What a request does to one contract.
struct ProposedContract {
    QString id, title, file, version;
    QStringList changes;
    std::vector<Reader> readers;
};

struct Question {
    review::Party party;
    std::vector<review::Covered> changes;
};

/// `.meshwright/requests/NAME.yaml`: why a change is asked for, and by whom. It lands with the change.
struct Record {
    QString reason;
    QDate wanted;
    std::vector<ProposedContract> contracts;
    /// What only the whole review sees a party to be needed for. Whom else it asks follows from the change itself.
    std::vector<Question> alsoAsks;
    /// Oldest first, and never empty once it is read.
    std::vector<Event> events;

    static constexpr auto folder = review::requestsFolder;
    static QString pathFor(const QString& name) { return folder + name + ".yaml"; }
    /// Throws, with file, line and cure, when it is malformed or of a later format.
    static Record read(const QString& path, const QByteArray& bytes);
    QByteArray bytes() const;

    const Event& opening() const { return events.front(); }
    bool isWithdrawn() const { return events.back().kind == Event::Kind::Withdrawn; }
};

} // namespace mw::requests
