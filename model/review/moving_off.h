#pragma once

#include "model/review/hearing.h"

namespace mw::review {

/// Judges the dependencies that a change gives up. Nobody consents for someone else, so giving one up is not always
/// moving off it.
class MovingOff {
public:
    /// Tells who has approved the change of `producer`.
    using Approvals = std::function<Approval(const lineage::Consumer&)>;
    MovingOff(Sides& sides, Owners& owners, const Contract& producer, Approvals approvals);

    /// Whether this edge of `Sides::graph` is rightly gone.
    bool isGone(const lineage::Edge& edge);
    /// Why the consumer's own dependency is gone, or why it still counts; empty when it gave up none.
    QString reasonFor(const lineage::Consumer& consumer) const { return verdicts_.value(consumer.id).reason; }

private:
    struct Verdict {
        bool isGone = false;
        QString reason;
    };
    Verdict judgeCode(const lineage::Consumer& consumer, const lineage::Edge& edge);
    /// Whether the code no longer gives the column that the edge led to, which others still read.
    bool dropsWhatIsRead(const lineage::Edge& edge);
    Verdict judgeEdit(const lineage::Consumer& consumer, const QString& file);
    Verdict judge(const lineage::Consumer& consumer, const lineage::Edge& edge);
    /// Why its going says nothing about the consumer; empty when it was really edited or deleted.
    QString whyOnlyHidden(const QString& file, const lineage::Edge& edge) const;
    QString editedFileOf(const lineage::Consumer& consumer, const lineage::Edge& edge);
    bool isProducersOwn(const lineage::Consumer& consumer) const;

    Sides& sides_;
    Owners& owners_;
    const Contract& producer_;
    const QString producerDomain_;
    const Approvals approvals_;
    /// By the user and the flow, if any.
    QHash<std::pair<lineage::NodeId, const lineage::Flow*>, bool> known_;
    /// By the consumer's id; one that is not gone stays.
    QHash<QString, Verdict> verdicts_;
};

/// Whether the text has one of the names as a word, in any letter case.
bool mentionsAny(const QString& text, const QSet<QString>& names);

/// A reader that a change takes out of sight, while what it reads stays. No later change would find it.
struct HiddenReader {
    QString id;
    /// Its own, or the one that shows it.
    QString file;
    const Contract* source = nullptr; ///< of the head
};
std::vector<HiddenReader> hiddenReaders(const Sides& sides);

} // namespace mw::review
