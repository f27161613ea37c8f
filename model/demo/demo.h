#pragma once

#include <QDateTime>

/// A made-up retailer's repository, built from `resources/demo/`: `files/` as they first were, and `story.yaml`, which
/// lists the commits. In both, `<<-3d>>` becomes the date three days ago and `<<-90m>>` the moment 90 minutes ago.
namespace mw::demo {

/// Creates the repository, with its bare remote inside its `.git` folder. Throws unless `folder` is new or empty.
void create(const QString& folder, const QDateTime& now = QDateTime::currentDateTimeUtc());

/// Where the window keeps its demo.
QString usualFolder();
/// Deletes that demo and what was stored about it.
void removeUsual();

} // namespace mw::demo
