#include "model/policy/drift_rules.h"

namespace mw::policy {
namespace {

// The first are in the order of drift::Difference::Kind.
// clang-format off
constexpr Rule rulesOfDrift[] = {
    {"drift/missing-object", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "The code no longer makes a table or message that the contract promises. It blocks when it is new.")},
    {"drift/missing-column", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "The code lacks a column that the contract promises. It blocks when it is new.")},
    {"drift/renamed-column", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A migration has renamed a column that the contract promises. It blocks when it is new.")},
    {"drift/type", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "The code gives a column another type than the contract. It blocks when it is new and breaking.")},
    {"drift/values", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "The code allows other values than the contract. It blocks when it is new and breaking.")},
    {"drift/wire", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A number, default or other fact of the wire format differs from what the contract records. It blocks when it is new and breaking.")},
    {"drift/not-required", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "The code lets a required column be empty. It blocks when the base's code did not, and that is breaking.")},
    {"drift/not-unique", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "The code does not enforce a key or a unique column. It blocks when the base's code did, and that is breaking.")},
    {"drift/untyped", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "A JSON Schema admits several types for a column, or any. It blocks when the base's code had one, and that is breaking.")},
    {"drift/extra-column", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "The code has a column that the contract lacks.")},
    {"drift/unseen", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "The code does not show all its columns, or has a statement that was not followed. When that is new, the verdict is incomplete.")},
    {"drift/unreadable", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A definition is not there or cannot be read. When it or its contract changes, the verdict is incomplete.")},
    {"drift/ambiguous", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "Several files could define an object, so it is held against none.")},
    {"drift/unbound", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "After this change an object is no longer held against any code.")},
};
// clang-format on

} // namespace

std::span<const Rule> driftRules() {
    return rulesOfDrift;
}

} // namespace mw::policy
