#pragma once

#include "model/explore/picture.h"
#include "model/explore/question.h"
#include "model/lineage/view/domain_map.h"
#include "model/review/baseline.h"

namespace mw::explore {

/// A row of the list beside a picture: a step, a dependency, or a place that has personal data.
struct Entry {
    QString group, title;
    QStringList lines;
    QString code; ///< a formula, or lines of code
    std::optional<lineage::Mark> mark;
    QString card;                  ///< the key of the card that it is about
    Subject subject;               ///< of the picture that shows more of it
    std::optional<QString> domain; ///< which that picture has in the middle instead
    Place place;                   ///< where it is declared
    /// Whose code shows it.
    std::optional<lineage::Consumer> reader;
};

/// Immutable, so that it can be made on another thread.
struct Answer {
    /// As it was settled: with a subject, and never Topic::Either.
    Question question;
    /// The cards and links are of this one's graph. For a change it is the base.
    MeshPtr mesh;
    QString title, summary;
    /// Why the answer is not quite what was asked for, or may lack something.
    QStringList caveats;
    Picture picture;
    lineage::DomainMatrix matrix;
    std::vector<lineage::Consumer> consumers;
    /// When there are any, they are listed in place of the consumers.
    std::vector<Entry> entries;
    /// What the subject is, such as "Orders · Sales team".
    Entry about;
};
using AnswerPtr = std::shared_ptr<const Answer>;

/// `baseline` is called only for a change, or for a column that is gone. Throws when it is cancelled, or when the base
/// cannot be read.
AnswerPtr answer(const MeshPtr& mesh, Question question, const std::function<review::Baseline()>& baseline);

/// What stands behind a link of the arranged picture.
std::vector<Entry> entriesOf(const Answer& answer, const lineage::Diagram& placed, const lineage::Link& link);
/// Of these consuming domains on these producing ones, by producer.
std::vector<Entry> dependenciesBetween(const Answer& answer, const QStringList& producers,
                                       const QStringList& consumers);

/// The first `most` contracts, products and pieces of code whose name has the text, and then the columns.
std::vector<lineage::Stop> subjectsMatching(const Mesh& mesh, const QString& text, size_t most);

} // namespace mw::explore
