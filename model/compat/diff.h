#pragma once

#include "model/compat/rules.h"
#include "model/contract/finding.h"
#include "model/mesh/references.h"

namespace mw::compat {

struct Change {
    const ChangeRule* rule = nullptr;
    Level level = Level::None;
    /// `object.property`, by its old name where it had one; the contract's id for the whole contract.
    QString element;
    QString before, after; ///< in full; empty for what is not there
    Phrase phrase;
    Target old, now;       ///< the element in each version, as far as it exists there
    Place place;           ///< in the new version where there is one
    bool isOnWire = false; ///< see `concernsWire`

    QString message() const { return phrase.text(); }
    bool is(ChangeKind kind) const { return rule->kind == kind; }
    /// Whether it takes away a property, an object or the contract.
    bool removes() const;
};

/// What a sunset must give where no notice period is set.
constexpr double usualNoticeSeconds = 30 * 86'400;

/// What applies to a contract that does not say so itself.
struct Defaults {
    Mode mode;
    std::optional<double> noticeSeconds;
};
Mode modeOf(const Contract& contract, const Defaults& defaults);
std::optional<double> noticeSecondsOf(const Contract& contract, const Defaults& defaults);

/// Every difference in content but the version number, the worst first. A missing side is a new or deleted contract.
std::vector<Change> diff(const Contract* before, const Contract* after, Mode mode, const Defaults& defaults = {});

/// Whether the rules of Avro or Protobuf are a reason for the change, or for its level. These changes alone say whether
/// one version can read the other's data. Gaining or losing the facts of a format is none of them.
bool concernsWire(const Change& change);

Level worstLevel(const std::vector<Change>& changes);
Bump requiredBump(const std::vector<Change>& changes, const Version& from);

} // namespace mw::compat
