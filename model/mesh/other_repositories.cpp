#include "model/mesh/other_repositories.h"

#include "model/base/parallel.h"

namespace mw {
namespace {

void readMesh(Peer& peer, const Peers& known, const MeshCachePtr& cache) {
    const Peer* earlier = known.named(peer.name());
    if (earlier && earlier->state == peer.state && earlier->tree == peer.tree) {
        peer.mesh = earlier->mesh;
        return;
    }
    peer.mesh = std::make_shared<const Mesh>(Mesh::Parts{.repository = peer.name()});
    try {
        if (peer.state == Peer::State::Read)
            peer.mesh = buildMesh(peer.tree, earlier ? earlier->mesh.get() : nullptr,
                                  {.repository = peer.name(), .cache = cache});
    } catch (const Error& error) {
        Cancel::current().check();
        peer.state = Peer::State::Unreadable;
        peer.problem = error.message();
    }
}

/// Unless its entry says so or otherwise, a hub is listed directly, and is called so or is there for its list alone.
bool servesAsHub(const Peer& peer, const Peers& peers) {
    if (!peer.listedBy.isEmpty())
        return peer.listing.isHub.value_or(false) && peers.named(peer.listedBy)->isHub;
    const bool isOnlyList = peer.state == Peer::State::Read && peer.mesh->files().empty() &&
                            peer.mesh->code().empty() &&
                            (!peer.callsUs.isEmpty() || peer.settings.root()[peers::listKey].size() > 1);
    return peer.listing.isHub.value_or(isOnlyList || peer.name().compare("hub", Qt::CaseInsensitive) == 0);
}

} // namespace

const Peer* Peers::named(const QString& name) const {
    const auto found = std::ranges::find(all, name, &Peer::name);
    return found == all.end() ? nullptr : &*found;
}

bool Peers::isOfficial(const QString& name) const {
    const Peer* peer = name == ownName ? nullptr : named(name);
    if (!peer && (name.isEmpty() || name != ownName))
        return false;
    const QString& lister = peer ? peer->listedBy : ownNamedBy;
    return lister.isEmpty() || named(lister)->isHub;
}

bool Peers::isAlike(const Peers& other) const {
    return std::ranges::equal(all, other.all, [](const Peer& a, const Peer& b) {
        return a.name() == b.name() && a.address.key == b.address.key && a.state == b.state && a.commit == b.commit &&
               a.mirror.fetched == b.mirror.fetched;
    });
}

std::shared_ptr<const Peers> peersOf(const FileTree& tree, const yaml::Document& settings, const Reuse& reuse) {
    // An edit does not look at the mirrors again.
    if (reuse.differences && !reuse.differences->contains(settingsFileName))
        return reuse.like->parts().peers;

    const Peers none;
    const Peers& known = reuse.like ? reuse.like->peers() : none;
    std::vector<const peers::Member*> members;
    for (const Peer& peer : known.all)
        members.push_back(&peer);
    peers::Roster roster = peers::Roster::of({settings}, tree.workingTree(), members);

    const auto found = std::make_shared<Peers>(Peers{{}, roster.ownName, roster.ownNamedBy});
    for (peers::Member& member : roster.members)
        found->all.push_back({std::move(member)});
    parallelFor(found->all.size(), [&](size_t i) { readMesh(found->all[i], known, reuse.cache); });
    for (Peer& peer : found->all)
        peer.isHub = servesAsHub(peer, *found);
    return found;
}

} // namespace mw
