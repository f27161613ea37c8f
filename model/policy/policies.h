#pragma once

#include "model/policy/settings.h"

#include <span>

namespace mw::policy {

std::span<const Rule> rules();

/// Whether a column of this name, such as "Customer Email", is likely to hold personal data.
bool isPersonalName(const QString& name);
/// By its tags or its name.
bool looksPersonal(const Property& property);

/// What the built-in and the company's policies find in one file, at their usual severities.
std::vector<Finding> checkFile(const Mesh& mesh, const MeshFile& file, const Settings& settings);
/// The same for every file, under the mesh's own settings. A file is checked again only when something has changed.
std::vector<Finding> checkMesh(const Mesh& mesh);
void takeNotes(const Mesh& frame, const MeshFile& file, cache::NoteTaker& notes);

/// Gives findings the severities that `settings` set for their files' domains, and drops those that are off.
void applySeverities(std::vector<Finding>& findings, const Mesh& mesh, const Settings& settings);

} // namespace mw::policy
