#pragma once

#include "model/compat/mode.h"

#include <span>

namespace mw::compat {

enum class ChangeKind {
    ObjectRemoved,
    PropertyRemoved,
    Renamed,
    NameChanged,
    ObjectAdded,
    PropertyAdded,
    RequiredPropertyAdded,
    MadeRequired,
    UniqueAdded,
    MadeOptional,
    UniqueDropped,
    PrimaryKeyChanged,
    TypeChanged,
    TypeNarrowed,
    TypeWidened,
    ValueAdded,
    ValueRemoved,
    ConstraintLoosened,
    ConstraintTightened,
    MeaningChanged,
    WireNumberChanged,
    WireNumberReused,
    WireNumberRenamed,
    WireNumberUnreserved,
    WireOneofChanged,
    WireTypeChanged,
    WireTypeWidened,
    WireTypeNarrowed,
    WireMeaningChanged,
    WireDetailChanged,
    WireFactsAdded,
    WireFactsRemoved,
    QualityRemoved,
    QualityLoosened,
    QualityAdded,
    QualityTightened,
    QualityChanged,
    SlaWeakened,
    SlaRemoved,
    SlaAdded,
    SlaStrengthened,
    SunsetBroughtForward,
    GuaranteeWeakened,
    GuaranteeStrengthened,
    StatusRegressed,
    StatusAdvanced,
    GovernanceWeakened,
    GovernanceStrengthened,
    Deprecated,
    ServerAdded,
    ServerDetailed,
    ServerRemoved,
    ServerMoved,
    ContractAdded,
    ContractRetired,
    ContractDeleted,
    AccessChanged,
    DocumentationChanged,
    Reordered,
    Respelled,
    UnknownChange
};

/// How one kind of change is judged and worded. The id is permanent.
struct ChangeRule {
    ChangeKind kind;
    const char* id;
    Level forward, backward;
    /// The rule that the opposite change falls under, where judging that backward equals judging this forward.
    const char* mirror;
    const char* purpose;
    /// With `{element}`, `{before}` and `{after}`.
    const char* wording;
};

std::span<const ChangeRule> changeRules();
const ChangeRule& changeRule(ChangeKind kind);

} // namespace mw::compat
