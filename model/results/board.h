#pragma once

#include "model/lineage/consumers.h"
#include "model/quality/history.h"
#include "model/results/shelf.h"

namespace mw::results {

/// A contract whose last shared run has failed, and whom that reaches.
struct Failure {
    const Contract* contract = nullptr;
    SharedRun run;
    /// What has failed: columns, or whole tables.
    std::vector<Target> elements;

    /// The failed checks, the first few by name.
    QString checksText() const;
    /// Such as "Orders failed its checks 2 h ago: orders.id/unique (rows: 3)."
    QString text() const;
};

/// What is known of the quality of a mesh, from the shared results as last fetched and from the runs on this computer.
/// It points into the mesh, and opens no connection.
class Board {
public:
    /// Built again only when a branch of results has moved.
    static std::shared_ptr<const Board> of(const Mesh& mesh);

    /// The last shared run that counts: of a production server where there is one, and of several the worst.
    const SharedRun* sharedRunOf(const Contract& contract) const;
    /// The same as a result. Shared results that cannot be read are incomplete.
    std::optional<quality::LastResult> sharedResultOf(const Contract& contract) const;
    /// The same among this computer's runs too.
    std::optional<quality::LastResult> resultOf(const Contract& contract) const;
    /// The worst of its contracts'. It is not passed while one of them has none.
    std::optional<quality::LastResult> resultOf(const Product& product) const;

    const std::vector<Failure>& failures() const { return failures_; }
    /// Those that reach a node of the graph, by its key.
    std::vector<const Failure*> failuresAbove(const QString& key) const;

    /// Of the server whose run counts, oldest first; without any, this computer's runs.
    SharedRuns historyOf(const Contract& contract) const;

private:
    struct Latest {
        SharedRuns runs;
        QString problem;
    };
    /// By the name of their repository.
    using Shelves = std::map<QString, Shelf>;

    Board(const Mesh& mesh, Shelves shelves);
    void noteFailure(const Contract& contract, const SharedRun& run);

    const Mesh* mesh_;
    Shelves shelves_;
    QHash<const Contract*, Latest> latest_;
    std::vector<Failure> failures_;
    QHash<QString, std::vector<size_t>> failuresAbove_;
};

/// Such as "Failed, 2 h ago".
QString standingText(const quality::LastResult& result);
/// The same with the date and time, for a file, in which "2 h ago" would not stay true.
QString datedStandingText(const quality::LastResult& result);
/// The same with its counts, its server, and whether it is shared or out of date.
QString standingSentence(const quality::LastResult& result);

} // namespace mw::results
