#include "model/authoring/new_repository.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/git/repository.h"
#include "model/mesh/mesh.h"

#include <QDir>

namespace mw {

ci::SetUpReport startRepository(const QString& folder, const ci::Wishes& wishes) {
    wishes.source.check();
    const QDir directory(folder);
    if (!directory.mkpath("."))
        throw Error(Tr::tr("Cannot create the folder %1. Check the path and its permissions.").arg(folder));
    const QString root = directory.canonicalPath();
    if (!git::Repository::find(root))
        git::runGit(root, {"init", "-q", "-b", "main"});
    const bool lacksSettings = !directory.exists(settingsFileName);
    if (lacksSettings)
        writeFile(directory.filePath(settingsFileName), readFile(":/templates/settings.yaml"));
    ci::SetUpReport report = ci::setUp(root, wishes);
    if (lacksSettings)
        report.written.prepend(QDir(report.top).relativeFilePath(QDir(root).filePath(settingsFileName)));
    return report;
}

} // namespace mw
