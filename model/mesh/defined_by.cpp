#include "model/mesh/defined_by.h"

#include "model/contract/variables.h"

#include <QDir>

namespace mw {
namespace {

struct NamedPlaces {
    static constexpr auto topic = "definedBy";
    bool isNamed = false;
    QStringList all;
};
MW_ARCHIVED(NamedPlaces, isNamed, all)

NamedPlaces findNamedPlaces(const MeshFile& file) {
    NamedPlaces places;
    if (!file.contract)
        return places;
    for (const SchemaObject& object : file.contract->objects) {
        const std::optional<DefinedBy> named = DefinedBy::of(*file.contract, object);
        places.isNamed = places.isNamed || named;
        for (const QString& place : named && !named->isNothing() ? named->places : QStringList())
            places.all << meaningsOfPlace(place, *file.contract);
    }
    return places;
}

NamedPlaces placesNamedIn(const MeshFile& file) {
    return file.notedOr<NamedPlaces>([&] { return findNamedPlaces(file); });
}

} // namespace

std::optional<DefinedBy> DefinedBy::of(const Contract& contract, const SchemaObject& object) {
    const yaml::Node own = customProperty(object.node, definedByProperty);
    DefinedBy named{own ? own : customProperty(contract.node, definedByProperty)};
    if (!named.node)
        return std::nullopt;
    for (const QString& written : meantTexts(named.node)) {
        if (const QString place = written.section(u'#', 0, 0).trimmed(); !place.isEmpty())
            named.places << place;
        if (written.contains(u'#'))
            named.name = written.section(u'#', 1).section(u'/', -1).trimmed();
    }
    return named;
}

bool namesItsCode(const MeshFile& file) {
    return placesNamedIn(file).isNamed;
}

void noteNamedCode(const MeshFile& file, cache::NoteTaker& notes) {
    notes.add(findNamedPlaces(file));
}

QStringList meaningsOfPlace(const QString& place, const Contract& contract) {
    const QString written = QString(place).replace(u'\\', u'/');
    QStringList meanings{QDir::cleanPath(written.startsWith(u'/') ? written.mid(1) : written)};
    if (!written.startsWith(u'/'))
        meanings.insert(written.startsWith(u"./") ? 0 : 1, QDir::cleanPath(contract.file + "/../" + written));
    meanings.removeIf(leadsOutside);
    meanings.removeDuplicates();
    return meanings;
}

NamedDefinitions::NamedDefinitions(const Mesh::Files& files) {
    for (const auto& file : files)
        if (file)
            for (const QString& place : placesNamedIn(*file).all)
                places_.insert(place);
    for (const QString& place : std::as_const(places_))
        if (Glob::hasWildcard(place))
            patterns_.emplace_back(place);
}

bool NamedDefinitions::cover(const QString& path) const {
    if (places_.isEmpty())
        return false;
    for (qsizetype end = path.size(); end > 0; end = path.lastIndexOf(u'/', end - 1)) {
        const QString upper = path.left(end);
        if (places_.contains(upper) ||
            std::ranges::any_of(patterns_, [&](const Glob& pattern) { return pattern.matches(upper); }))
            return true;
    }
    return places_.contains(".");
}

} // namespace mw
