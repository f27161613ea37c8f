#pragma once

#include "model/base/glob.h"
#include "model/mesh/mesh.h"

/// The custom property by which a contract names the code that produces it.
namespace mw {

constexpr auto definedByProperty = "definedBy";
constexpr auto definedByNothing = "none";

struct DefinedBy {
    yaml::Node node;
    /// Files, folders and patterns as they are written.
    QStringList places;
    /// What follows a `#`: the table, message or schema, where it has another name than the object.
    QString name;

    bool isNothing() const { return places.size() == 1 && places.front().toLower() == definedByNothing; }
    /// The object's own, else its contract's.
    static std::optional<DefinedBy> of(const Contract& contract, const SchemaObject& object);
};

/// Whether the contract in the file, or one of its objects, has that property.
bool namesItsCode(const MeshFile& file);
void noteNamedCode(const MeshFile& file, cache::NoteTaker& notes);

/// What a place may mean, in the order in which it is tried: from the top of the repository, and from the contract.
QStringList meaningsOfPlace(const QString& place, const Contract& contract);

/// All that some contracts name so.
class NamedDefinitions {
public:
    explicit NamedDefinitions(const Mesh::Files& files);
    bool cover(const QString& path) const;
    bool operator==(const NamedDefinitions& other) const { return places_ == other.places_; }

private:
    QSet<QString> places_;
    std::vector<Glob> patterns_;
};

} // namespace mw
