#include "model/requests/successors.h"

#include "model/contract/identity.h"
#include "model/review/sunset.h"

namespace mw::requests {
namespace {

const Element& elementOf(const Target& target) {
    return target.property ? static_cast<const Element&>(*target.property) : *target.object;
}

Target parentOf(const Target& target) {
    if (!target.property)
        return {target.contract};
    for (const Property* other : target.object->allProperties())
        if (std::ranges::any_of(other->children, [&](const Property& child) { return &child == target.property; }))
            return {target.contract, target.object, other};
    return {target.contract, target.object};
}

std::vector<Target> childrenOf(const Target& parent) {
    std::vector<Target> children;
    if (!parent.object)
        for (const SchemaObject& object : parent.contract->objects)
            children.push_back({parent.contract, &object});
    else
        for (const Property& property : parent.property ? parent.property->children : parent.object->properties)
            children.push_back({parent.contract, parent.object, &property});
    return children;
}

std::optional<Target> namesakeAmong(const std::vector<Target>& candidates, const Element& wanted) {
    using Key = std::function<QString(const Element&)>;
    for (const Key& key : {Key(&Element::id), Key(&Element::storedName), Key(&Element::name)})
        for (const Target& candidate : candidates)
            if (!key(wanted).isEmpty() && key(elementOf(candidate)) == key(wanted))
                return candidate;
    return std::nullopt;
}

/// Without the mesh, so also for a contract that is not in it.
std::optional<Target> replacementWithin(const Target& element) {
    const QString written = review::deprecationAt(element).value_or(Deprecation()).replacedBy;
    if (written.isEmpty() || !element.object)
        return std::nullopt;
    for (const Target& sibling : childrenOf(parentOf(element)))
        if (sibling != element && (elementOf(sibling).name == written || elementOf(sibling).physicalName == written))
            return sibling;
    const Target found = resolveAgainst(*element.contract, written);
    const bool isOfItsKind = found.object && !found.property == !element.property;
    return isOfItsKind && found != element ? std::optional(found) : std::nullopt;
}

} // namespace

std::optional<Target> replacementOf(const Mesh& mesh, const Target& element) {
    if (const std::optional<Target> own = replacementWithin(element))
        return own;
    const QString written = review::deprecationAt(element).value_or(Deprecation()).replacedBy;
    if (written.isEmpty())
        return std::nullopt;
    if (const Contract* whole = mesh.contractFor(written.section('@', 0, 0), written.section('@', 1));
        whole && !element.object)
        return whole != element.contract ? std::optional(Target{whole}) : std::nullopt;
    const Resolution found = resolveReference(mesh, *element.contract, written);
    if (!found.unique() || found.unique()->contract == element.contract)
        return std::nullopt;
    return element.object ? *found.unique() : Target{found.unique()->contract};
}

std::optional<Target> Successors::standingInPlaceOf(const Target& old, const Target& parent) const {
    const std::vector<Target> olds = childrenOf(parentOf(old));
    const std::vector<Target> news = childrenOf(parent);
    const auto nodesOf = [](const std::vector<Target>& targets) {
        std::vector<yaml::Node> nodes;
        nodes.reserve(targets.size());
        for (const Target& target : targets)
            nodes.push_back(elementOf(target).node);
        return nodes;
    };
    const int partner = pairItems(nodesOf(olds), nodesOf(news)).at(size_t(std::ranges::find(olds, old) - olds.begin()));
    if (partner < 0 || namesakeAmong(olds, elementOf(news[size_t(partner)])))
        return std::nullopt;
    const Target& candidate = news[size_t(partner)];
    const bool isAlike = !old.property || old.property->effectiveType() == candidate.property->effectiveType();
    return isAlike ? std::optional(candidate) : std::nullopt;
}

std::optional<Successor> Successors::inTarget(const Target& old) const {
    if (!old.object)
        return Successor{{&to_}};
    if (const std::optional<Target> named = replacementOf(mesh_, old); named && named->contract == &to_)
        return Successor{*named};
    const std::optional<Successor> parent = of(parentOf(old));
    if (!parent)
        return std::nullopt;
    const std::vector<Target> candidates = childrenOf(parent->target);
    if (old.property && old.property->role != Property::Role::Field) {
        const auto same =
            std::ranges::find(candidates, old.property->role, [](const Target& each) { return each.property->role; });
        return same == candidates.end() ? std::nullopt : std::optional(Successor{*same, parent->isGuess});
    }
    if (const std::optional<Target> namesake = namesakeAmong(candidates, elementOf(old)))
        return Successor{*namesake, parent->isGuess};
    if (const std::optional<Target> named = replacementWithin(old))
        if (const std::optional<Target> namesake = namesakeAmong(candidates, elementOf(*named)))
            return Successor{*namesake};
    if (!old.property && candidates.size() == 1 && from_.objects.size() == 1)
        return Successor{candidates.front()};
    const std::optional<Target> guess = from_.id == to_.id ? standingInPlaceOf(old, parent->target) : std::nullopt;
    return guess ? std::optional(Successor{*guess, true}) : std::nullopt;
}

std::optional<Successor> Successors::of(const Target& old) const {
    constexpr int longestChain = 8;
    std::optional<Successor> found = inTarget(old);
    for (int step = 0; found && found->target.object && review::deprecationAt(found->target); ++step) {
        const std::optional<Target> next = replacementWithin(found->target);
        if (!next || step == longestChain)
            return std::nullopt;
        found->target = *next;
    }
    return found;
}

} // namespace mw::requests
