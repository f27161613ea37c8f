#pragma once

#include "model/drift/definition.h"
#include "model/mesh/references.h"

namespace mw::drift {

/// Which code produces one object of a contract.
struct Binding {
    enum class State {
        Unknown,   ///< nothing has its name
        Dismissed, ///< the contract says that no code here does
        Ambiguous, ///< several fit equally well
        Broken,    ///< what the contract names is not there, cannot be read, or lacks the object
        Removed,   ///< its migrations have dropped or renamed it
        Found
    };
    State state = State::Unknown;
    /// `definedBy` says so.
    bool isChosen = false;
    /// Of Found; of Removed and Broken only the source, if there is one.
    Definition definition;
    /// Of Ambiguous and Broken: the cause and the cure.
    Phrase problem;
    /// Of Removed.
    const exchange::DdlRemoval* removal = nullptr;
};

/// For the objects of contracts that are not retired. One that is left out has no known definition.
using Bindings = QHash<const SchemaObject*, Binding>;
const Bindings& bindingsOf(const Mesh& mesh);

/// What has become of the definition that an object had in another snapshot. Unknown when it is gone without a trace.
Binding bindLike(const Mesh& mesh, const Definition& earlier);

/// A value for `definedBy`, and what it leads to.
struct Choice {
    QString value;
    Definition definition;
};
/// The tables of the object's name, and then all others, the most alike first.
std::vector<Choice> choicesFor(const Mesh& mesh, const SchemaObject& object, size_t most);
/// The value of `definedBy` that ties an object of this name to it.
QString definedByFor(const Definition& definition, const QString& objectName);

} // namespace mw::drift
