#pragma once

#include "model/review/contract_review.h"

namespace mw::review {

/// A table or column that a change takes from its readers.
struct TakenAway {
    Target old;
    /// Where it stands in the new text under another name; absent when it is removed.
    yaml::Node renamed;

    const Element& element() const { return old.property ? static_cast<const Element&>(*old.property) : *old.object; }
    /// What readers would have to call it.
    QString newName() const;
};

/// Whether the change removes, renames or retires something that could be deprecated instead.
bool canDeprecateInstead(const compat::Change& change);
/// A removal counts as a rename when something much like it has appeared in its place.
std::vector<TakenAway> takenAwayIn(const ContractReview& review);

/// Brings back, with its comments, whatever the changes take away, and marks it as deprecated. A renamed element
/// stays beside its old self, and is what replaces it.
FileChange deprecateInstead(const ContractReview& review, const Deprecation& terms);

} // namespace mw::review
