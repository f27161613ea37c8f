#include "model/requests/successors.h"

#include "model/contract/identity.h"
#include "model/review/sunset.h"

namespace mw::requests {
namespace {

const Element& elementOf(const Target& target) {
    return target.property ? static_cast<const Element&>(*target.property) : *target.object;
}

/// The properties of an object, or the children of a property.
const std::vector<Property>& propertiesOf(const Target& parent) {
    return parent.property ? parent.property->children : parent.object->properties;
}

/// The first object or property right below `parent` that is wanted. Only those that go by the name need be asked.
std::optional<Target> firstPartOf(const Target& parent, const QString& name,
                                  const std::function<bool(const Target&)>& isWanted) {
    if (!parent.object) {
        const SchemaObject* found = parent.contract->objects.byName().firstIn(
            parent.contract->objects.all(), name,
            [&](const SchemaObject& part) { return isWanted({parent.contract, &part}) ? &part : nullptr; });
        return found ? std::optional(Target{parent.contract, found}) : std::nullopt;
    }
    const Property* found =
        elementOf(parent).partsByName.firstIn(propertiesOf(parent), name, [&](const Property& part) {
            return isWanted({parent.contract, parent.object, &part}) ? &part : nullptr;
        });
    return found ? std::optional(Target{parent.contract, parent.object, found}) : std::nullopt;
}

/// Of a property that lies somewhere below `outer`.
std::optional<Target> parentBelow(const Target& outer, const Target& target) {
    const QString& path = target.property->path;
    std::optional<Target> parent;
    firstPartOf(outer, path.mid(outer.property ? outer.property->path.size() + 1 : 0), [&](const Target& part) {
        if (part == target)
            parent = outer;
        else if (path.startsWith(part.property->path))
            parent = parentBelow(part, target);
        return parent.has_value();
    });
    return parent;
}

Target parentOf(const Target& target) {
    const Target object{target.contract, target.object};
    return target.property ? parentBelow(object, target).value_or(object) : Target{target.contract};
}

std::vector<yaml::Node> nodesOfPartsOf(const Target& parent) {
    std::vector<yaml::Node> nodes;
    if (parent.object)
        std::ranges::transform(propertiesOf(parent), std::back_inserter(nodes), &Element::node);
    else
        std::ranges::transform(parent.contract->objects, std::back_inserter(nodes), &Element::node);
    return nodes;
}

std::optional<Target> namesakeIn(const Target& parent, const Element& wanted) {
    using Key = std::function<QString(const Element&)>;
    for (const Key& key : {Key(&Element::id), Key(&Element::storedName), Key(&Element::name)}) {
        const QString name = key(wanted);
        const auto isSame = [&](const Target& part) { return key(elementOf(part)) == name; };
        if (const std::optional<Target> found = name.isEmpty() ? std::nullopt : firstPartOf(parent, name, isSame))
            return found;
    }
    return std::nullopt;
}

/// Without the mesh, so also for a contract that is not in it.
std::optional<Target> replacementWithin(const Target& element) {
    const QString written = review::deprecationAt(element).value_or(Deprecation()).replacedBy;
    if (written.isEmpty() || !element.object)
        return std::nullopt;
    const auto isNamed = [&](const Target& sibling) {
        return sibling != element && (elementOf(sibling).name == written || elementOf(sibling).physicalName == written);
    };
    if (const std::optional<Target> sibling = firstPartOf(parentOf(element), written, isNamed))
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
    const Target oldParent = parentOf(old);
    const auto addressOf = [](const Target& target) { return target.object ? &elementOf(target) : nullptr; };
    std::vector<int>& partners = partners_[{addressOf(oldParent), addressOf(parent)}];
    if (partners.empty())
        partners = pairItems(nodesOfPartsOf(oldParent), nodesOfPartsOf(parent));
    const auto position =
        old.property ? old.property - propertiesOf(oldParent).data() : old.object - from_.objects.all().data();
    const int partner = partners.at(size_t(position));
    if (partner < 0)
        return std::nullopt;
    const Target candidate = parent.object ? Target{&to_, parent.object, &propertiesOf(parent)[size_t(partner)]}
                                           : Target{&to_, &to_.objects[size_t(partner)]};
    if (namesakeIn(oldParent, elementOf(candidate)))
        return std::nullopt;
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
    const Target& holder = parent->target;
    if (old.property && old.property->role != Property::Role::Field) {
        const std::vector<Property>& parts = propertiesOf(holder);
        const auto same = std::ranges::find(parts, old.property->role, &Property::role);
        return same == parts.end() ? std::nullopt
                                   : std::optional(Successor{{&to_, holder.object, &*same}, parent->isGuess});
    }
    if (const std::optional<Target> namesake = namesakeIn(holder, elementOf(old)))
        return Successor{*namesake, parent->isGuess};
    if (const std::optional<Target> named = replacementWithin(old))
        if (const std::optional<Target> namesake = namesakeIn(holder, elementOf(*named)))
            return Successor{*namesake};
    if (!old.property && to_.objects.size() == 1 && from_.objects.size() == 1)
        return Successor{{&to_, &to_.objects[0]}};
    const std::optional<Target> guess = from_.id == to_.id ? standingInPlaceOf(old, holder) : std::nullopt;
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
