#include "model/requests/release_tags.h"
#include "model/base/error.h"
#include "model/base/log.h"
#include "model/base/tr.h"

namespace mw::requests {
namespace {

constexpr auto landingFolder = "refs/meshwright/landing/";

} // namespace

ReleaseTags::ReleaseTags(git::Repository repository)
    : repository_(std::move(repository)), lock_(repository_.commonFolder() + "/refs", FolderLock::Patience::Waits) {
    if (!lock_.isHeld())
        throw Error(Tr::tr("Another Meshwright is changing this repository. Wait until it is done, and try again."));
    takeBack();
}

ReleaseTags::~ReleaseTags() {
    try {
        takeBack();
    } catch (const std::exception& error) {
        qCDebug(logGit) << "tags are left for the next landing to take back:" << error.what();
    }
}

QStringList ReleaseTags::make(const QString& name, const review::Release& release, const QString& commit,
                              const git::Console& console) const {
    const QString ref = "refs/tags/" + name;
    if (!repository_.refTarget(ref).isEmpty())
        return {};
    repository_.change({"update-ref", landingFolder + name, commit});
    repository_.change({"tag", "--annotate", "--message=" + release.message, "--", name, commit}, console);
    return {ref + ':' + ref};
}

void ReleaseTags::arrived() const {
    const CancelScope uninterrupted{Cancel()};
    for (const QString& name : repository_.refsIn(landingFolder))
        repository_.change({"update-ref", "-d", landingFolder + name});
}

void ReleaseTags::takeBack() const {
    const CancelScope uninterrupted{Cancel()};
    for (const QString& name : repository_.refsIn(landingFolder))
        if (repository_.resolve("refs/tags/" + name) == repository_.refTarget(landingFolder + name))
            repository_.change({"update-ref", "-d", "refs/tags/" + name});
    arrived();
}

} // namespace mw::requests
