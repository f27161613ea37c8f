#pragma once

#include "model/code/unit.h"
#include "model/drift/definition.h"
#include "model/mesh/mesh.h"

/// Contracts for a repository that has only code.
namespace mw::drift {

/// A table or event that code defines, and that no contract covers.
struct Adoptable {
    Definition definition;
    code::Owner owner;
    /// The models, views, scripts and dashboards that read it directly.
    int readers = 0;
    int readersElsewhere = 0;
    /// Of those in other domains, sorted.
    QStringList readingDomains;
    /// One of those worth a contract first.
    bool isSuggested = false;

    QString name() const { return definition.table->name.join(u'.'); }
    /// Such as "4 readers, of which 2 in finance, marketing".
    QString readersText() const;
};
/// Those that other domains read most come first, and then the most read.
std::vector<Adoptable> adoptablesIn(const Mesh& mesh);
/// A quick look at whether there can be any.
bool mayHaveAdoptables(const Mesh& mesh);

/// A draft contract for each, bound to its definition, at a path that is free. Nothing is written.
std::vector<FileChange> draftsFor(const Mesh& mesh, const std::vector<Adoptable>& chosen);

} // namespace mw::drift
