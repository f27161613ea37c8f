#pragma once

#include "model/compat/diff.h"
#include "model/lineage/consumers.h"
#include "model/review/sides.h"

namespace mw::review {

/// A dbt manifest that Git does not track shows the models as they lie on disk. Where the base branch has other code,
/// that code is all there is to tell what the model reads there.
class EditedModels {
public:
    explicit EditedModels(const Sides& sides) : sides_(sides) {}

    /// Those whose code on the base branch names what the change touches. Each is a possible consumer.
    std::vector<lineage::Consumer> readersOf(const compat::Change& change);

private:
    struct Model {
        lineage::Consumer consumer;
        QString codeOnBase;
    };
    std::vector<Model> find() const;

    const Sides& sides_;
    std::optional<std::vector<Model>> models_;
};

/// Whether the text has one of the names as a word, in any letter case.
bool mentionsAny(const QString& text, const QSet<QString>& names);

} // namespace mw::review
