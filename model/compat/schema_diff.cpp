#include "model/base/tr.h"
#include "model/compat/recorder.h"
#include "model/compat/type_change.h"

namespace mw::compat {
namespace {

template <class T>
Pairing<T> pairElements(const std::vector<T>& olds, const std::vector<T>& news) {
    const auto role = [](const T& element) {
        if constexpr (std::is_same_v<T, Property>)
            return element.role == Property::Role::Field ? QString() : QString::number(int(element.role));
        return QString();
    };
    return pairUp<T>(olds, news,
                     {role, [](const T& e) { return e.id; }, [](const T& e) { return e.storedName(); },
                      [](const T& e) { return e.name; }, [](const T& e) { return shown(e.node); }});
}

QString typeText(const Property& property) {
    const QString logical = property.node["logicalType"].text();
    return logical.isEmpty() || property.physicalType.isEmpty()
               ? logical + property.physicalType
               : QString("%1 (%2)").arg(logical, property.physicalType);
}

QString dialectOf(const Contract& contract) {
    QSet<QString> types;
    for (const Server& server : contract.servers)
        if (server.type != "local")
            types << server.type.toLower();
    return types.size() == 1 ? *types.begin() : QString();
}

void compareElement(const Recorder& changes, const Element& before, const Element& after) {
    changes.orRespelled(before.node, after.node, {"name", "physicalName"}, [&] {
        if (before.storedName() != after.storedName())
            changes.add(ChangeKind::Renamed, before.storedName(), after.storedName());
        else if (before.name != after.name)
            changes.add(ChangeKind::NameChanged, before.name, after.name);
    });
    compareCustom(changes, before.node, after.node);
}

void compareType(const Recorder& changes, TypeChange change) {
    const Property& before = *changes.old().property;
    const Property& after = *changes.now().property;
    static constexpr ChangeKind rules[] = {ChangeKind::Respelled,      ChangeKind::TypeWidened,
                                           ChangeKind::MeaningChanged, ChangeKind::UnknownChange,
                                           ChangeKind::TypeNarrowed,   ChangeKind::TypeChanged};
    const bool onlyPhysical = before.logicalType == after.logicalType && before.physicalType != after.physicalType;
    changes.orRespelled(before.node, after.node, {"logicalType", "physicalType"}, [&] {
        if (change != TypeChange::Same)
            changes.add(rules[int(change)], onlyPhysical ? before.physicalType : typeText(before),
                        onlyPhysical ? after.physicalType : typeText(after));
    });
}

class ObjectComparer {
public:
    ObjectComparer(const Recorder& object, QString dialect) : object_(object), dialect_(std::move(dialect)) {}

    void compare() {
        const SchemaObject& before = *object_.old().object;
        const SchemaObject& after = *object_.now().object;
        compareElement(object_, before, after);
        object_.orRespelled(before.node, after.node, {"quality"}, [&] { compareQuality(object_, before, after); });
        object_.addIfDifferent(ChangeKind::MeaningChanged, before.node, after.node, "dataGranularityDescription");
        object_.compareRest(before.node, after.node,
                            {"name", "physicalName", "customProperties", "deprecated", "quality",
                             "dataGranularityDescription", "properties"});
        const size_t known = object_.count();
        compareChildren(object_, before.properties, after.properties);
        compareKey(before.primaryKey(), after.primaryKey());
        if (object_.count() == known && !sameContent(before.node["properties"], after.node["properties"]))
            object_.add(ChangeKind::Respelled, "properties", "properties");
    }

private:
    Target withProperty(Target target, const Property* property) const {
        target.property = property;
        return target;
    }

    void compareChildren(const Recorder& parent, const std::vector<Property>& olds, const std::vector<Property>& news) {
        const Pairing<Property> pairing = pairElements(olds, news);
        for (const Property* gone : pairing.removed)
            parent.at(withProperty(object_.old(), gone), object_.now())
                .add(ChangeKind::PropertyRemoved, labelled(gone->name, typeText(*gone)));
        for (const auto& [before, after] : pairing.pairs) {
            successors_.insert(before, after);
            compareProperty(parent.at(withProperty(object_.old(), before), withProperty(object_.now(), after)));
        }
        for (const Property* fresh : pairing.added)
            parent.at(object_.old(), withProperty(object_.now(), fresh))
                .add(fresh->required ? ChangeKind::RequiredPropertyAdded : ChangeKind::PropertyAdded, {},
                     labelled(fresh->name, typeText(*fresh)));
        if (pairing.reordered)
            parent.add(ChangeKind::Reordered, {}, Tr::tr("properties"));
    }

    void compareProperty(const Recorder& changes) {
        const Property& before = *changes.old().property;
        const Property& after = *changes.now().property;
        if (before.children.empty() && sameContent(before.node, after.node))
            return;
        const TypeChange type = compareTypes(before, after, dialect_);
        const size_t known = changes.count();
        // The fields of what is no longer a struct are part of that one change.
        if (before.effectiveType() == after.effectiveType() || type != TypeChange::Family)
            compareChildren(changes, before.children, after.children);
        const bool toldByChildren = changes.count() > known && before.effectiveType() == after.effectiveType() &&
                                    !before.children.empty() && !after.children.empty() &&
                                    before.physicalType.contains('<');
        if (!toldByChildren)
            compareType(changes, type);
        compareElement(changes, before, after);
        changes.orRespelled(before.node, after.node, {"required", "unique"}, [&] {
            if (before.required != after.required)
                changes.add(after.required ? ChangeKind::MadeRequired : ChangeKind::MadeOptional,
                            labelled("required", shown(before.node["required"])),
                            labelled("required", shown(after.node["required"])));
            if (before.unique != after.unique)
                changes.add(after.unique ? ChangeKind::UniqueAdded : ChangeKind::UniqueDropped,
                            labelled("unique", shown(before.node["unique"])),
                            labelled("unique", shown(after.node["unique"])));
        });
        changes.orRespelled(before.node, after.node, {"logicalTypeOptions", "enum", "quality"}, [&] {
            compareConstraints(changes);
            compareQuality(changes, before, after);
        });
        const bool sameClass = before.classification.compare(after.classification, Qt::CaseInsensitive) == 0;
        changes.addIfDifferent(sameClass ? ChangeKind::Respelled : ChangeKind::AccessChanged, before.node, after.node,
                               "classification");
        changes.addIfDifferent(ChangeKind::MeaningChanged, before.node, after.node, "transformLogic");
        changes.compareRest(before.node, after.node,
                            {"name", "physicalName", "customProperties", "deprecated", "logicalType", "physicalType",
                             "required", "unique", "logicalTypeOptions", "enum", "quality", "classification",
                             "transformLogic", "primaryKey", "primaryKeyPosition", "properties", "items", "map"});
    }

    void compareKey(const std::vector<const Property*>& before, const std::vector<const Property*>& after) const {
        if (std::ranges::equal(before, after, {}, [&](const Property* old) { return successors_.value(old); }))
            return;
        // Without positions, the order of the columns is not the order of a key.
        const auto positioned = [](const Property* p) {
            return p->node["primaryKeyPosition"].number().value_or(0) > 0;
        };
        if (std::ranges::none_of(before, positioned) &&
            std::ranges::is_permutation(before, after, {}, [&](const Property* old) { return successors_.value(old); }))
            return;
        const auto names = [](const std::vector<const Property*>& key) {
            QStringList paths;
            for (const Property* property : key)
                paths << property->path;
            return paths.join(", ");
        };
        object_.add(ChangeKind::PrimaryKeyChanged, names(before), names(after));
    }

    const Recorder& object_;
    QString dialect_;
    QHash<const Property*, const Property*> successors_;
};

} // namespace

QString followingRenames(const Recorder& element, QString sql) {
    const Pairing<Property> pairing = pairElements(element.old().object->properties, element.now().object->properties);
    for (const auto& [before, after] : pairing.pairs)
        if (before->storedName() != after->storedName())
            sql = renamedInSql(sql, before->storedName(), after->storedName());
    return sql;
}

void compareSchema(const Recorder& contract) {
    const Contract* before = contract.old().contract;
    const Contract* after = contract.now().contract;
    const Pairing<SchemaObject> pairing = pairElements(before->objects, after->objects);
    for (const SchemaObject* gone : pairing.removed)
        contract.at({before, gone}, {after}).add(ChangeKind::ObjectRemoved, gone->name);
    for (const auto& [old, now] : pairing.pairs)
        ObjectComparer(contract.at({before, old}, {after, now}), dialectOf(*after)).compare();
    for (const SchemaObject* fresh : pairing.added)
        contract.at({before}, {after, fresh}).add(ChangeKind::ObjectAdded, {}, fresh->name);
    if (pairing.reordered)
        contract.add(ChangeKind::Reordered, {}, Tr::tr("objects"));
}

} // namespace mw::compat
