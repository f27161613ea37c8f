#pragma once

#include "model/drift/mending.h"

namespace mw::drift {

/// What a change has done to the code of one object.
struct News {
    /// What it newly differs in. With no broken promise among them, there are none.
    std::vector<Drift> drift;
    /// It hides a promised column that was seen, or has a new statement that is not followed.
    bool hidesSomething = false;
};

/// `before` is the same object in the mesh `base`, where it had a definition.
News newsOf(const Held& now, const Mesh& head, const Held& before, const Mesh& base);

} // namespace mw::drift
