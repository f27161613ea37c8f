#pragma once

#include "model/git/repository.h"
#include "model/mesh/mesh.h"

/// What has not reached the others yet, and what has come from them.
namespace mw::review {

/// The saved files that differ from what the server is known to have of this branch.
QStringList unpublishedPaths(const git::Repository& repository, const git::State& state, const QString& baseBranch);
/// Whether they are all approvals or waivers, and there is one.
bool areAnswers(const QStringList& paths);
/// One line for each of these files that is part of the mesh, such as "Contract: Orders" or "Approval by finance".
QStringList describeFiles(const Mesh& mesh, QStringList paths);

/// Who has brought what into HEAD since that commit; empty when nothing has come.
QString describeArrivals(const Mesh& mesh, const QString& since);

} // namespace mw::review
