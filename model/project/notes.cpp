#include "model/project/notes.h"

#include "model/catalog/score.h"
#include "model/catalog/search.h"
#include "model/lineage/rules.h"
#include "model/lint/lint.h"
#include "model/mesh/defined_by.h"
#include "model/policy/policies.h"

namespace mw {
namespace {

/// All that is worked out for every file of a mesh, and needs more than its typed view.
void takeAllNotes(const Mesh& frame, const MeshFile& file, cache::NoteTaker& notes) {
    noteNamedCode(file, notes);
    catalog::noteScore(file, notes);
    catalog::noteSearchText(file, notes);
    if (isForeign(file.path))
        return;
    lint::takeNotes(file, notes);
    lineage::takeNotes(file, notes);
    policy::takeNotes(frame, file, notes);
}

} // namespace

MeshCachePtr cacheFor(const QString& root) {
    return cache::isOn() ? std::make_shared<const MeshCache>(root, takeAllNotes) : nullptr;
}

} // namespace mw
