#pragma once

#include "model/mesh/references.h"

#include <map>

namespace mw::requests {

/// What a deprecated element of the mesh names as its replacement, if that exists.
std::optional<Target> replacementOf(const Mesh& mesh, const Target& element);

struct Successor {
    Target target;
    /// Nothing says so; it only stands where the old one stood.
    bool isGuess = false;
};

/// What the readers of a contract of `mesh` should read in `to` instead.
class Successors {
public:
    /// `to` may be the same contract, another version of it, or its replacement, and need not be in the mesh.
    Successors(const Mesh& mesh, const Contract& from, const Contract& to) : mesh_(mesh), from_(from), to_(to) {}

    /// Nothing for what is gone, or deprecated without a replacement in `to`.
    std::optional<Successor> of(const Target& old) const;

private:
    std::optional<Successor> inTarget(const Target& old) const;
    std::optional<Target> standingInPlaceOf(const Target& old, const Target& parent) const;

    const Mesh& mesh_;
    const Contract& from_;
    const Contract& to_;
    /// For the parts of an old and of a new parent: the new one that each old one is paired with, or -1.
    mutable std::map<std::pair<const Element*, const Element*>, std::vector<int>> partners_;
};

} // namespace mw::requests
