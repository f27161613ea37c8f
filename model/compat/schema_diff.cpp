#include "model/base/tr.h"
#include "model/compat/recorder.h"
#include "model/compat/type_change.h"
#include "model/compat/wire_diff.h"
#include "model/sql/script.h"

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

/// The engines that hold the data of either version. An empty name stands for a version that names none.
QStringList dialectsOf(const Contract& before, const Contract& after) {
    QStringList dialects;
    for (const Contract* contract : {&before, &after}) {
        QStringList engines;
        std::ranges::transform(contract->servers, std::back_inserter(engines), engineOf);
        engines.removeAll("local");
        dialects << (engines.isEmpty() ? QStringList{QString()} : engines);
    }
    dialects.removeDuplicates();
    return dialects;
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
    const bool onlyPhysical = before.logicalType == after.logicalType && before.physicalType != after.physicalType;
    changes.orRespelled(before.node, after.node, {"logicalType", "physicalType"}, [&] {
        if (change != TypeChange::Same)
            changes.add(kindOf(change), onlyPhysical ? before.physicalType : typeText(before),
                        onlyPhysical ? after.physicalType : typeText(after));
    });
}

void compareRequired(const Recorder& changes, const Recorder& parent) {
    const Property& before = *changes.old().property;
    const Property& after = *changes.now().property;
    const auto isRequired = [](const Property& property, const Property* holder) {
        return property.required || (holder && requiresField(*holder, property.name));
    };
    // A change of the parent's list alone is reported for the parent.
    if (before.required != after.required && isRequired(after, parent.now().property) == after.required &&
        isRequired(before, parent.old().property) == before.required)
        changes.add(after.required ? ChangeKind::MadeRequired : ChangeKind::MadeOptional,
                    labelled("required", shown(before.node["required"])),
                    labelled("required", shown(after.node["required"])));
}

class ObjectComparer {
public:
    ObjectComparer(const Recorder& object, QStringList dialects) : object_(object), dialects_(std::move(dialects)) {}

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

    ToldMembers compareChildren(const Recorder& parent, const std::vector<Property>& olds,
                                const std::vector<Property>& news) {
        ToldMembers told;
        const Pairing<Property> pairing = pairElements(olds, news);
        for (const Property* gone : pairing.removed) {
            told.insert(memberStep(*gone), TypeChange::Family);
            parent.at(withProperty(object_.old(), gone), object_.now())
                .add(ChangeKind::PropertyRemoved, nameAndType(*gone));
        }
        for (const auto& [before, after] : pairing.pairs) {
            successors_.insert(before, after);
            if (before->children.empty() && sameContent(before->node, after->node))
                continue;
            const Recorder changes = parent.at(withProperty(object_.old(), before), withProperty(object_.now(), after));
            const ToldMembers within = compareStructure(changes);
            for (const auto& [path, change] : within.asKeyValueRange())
                told.insert(memberStep(*before) + path, change);
            if (memberStep(*before) != memberStep(*after)) {
                told.insert(memberStep(*before), TypeChange::Family);
                told.insert(memberStep(*after), TypeChange::Widened);
            }
            compareAttributes(changes, parent);
        }
        for (const Property* fresh : pairing.added) {
            told.insert(memberStep(*fresh), TypeChange::Widened);
            parent.at(object_.old(), withProperty(object_.now(), fresh))
                .add(fresh->required ? ChangeKind::RequiredPropertyAdded : ChangeKind::PropertyAdded, {},
                     nameAndType(*fresh));
        }
        if (pairing.reordered)
            parent.add(ChangeKind::Reordered, {}, Tr::tr("properties"));
        return told;
    }

    /// Compares children and type. What the physical type repeats of the children's changes is not reported again.
    ToldMembers compareStructure(const Recorder& changes) {
        const Property& before = *changes.old().property;
        const Property& after = *changes.now().property;
        const TypeChange whole = compareTypes(before, after, dialects_);
        ToldMembers told;
        // The fields of what is no longer a struct are part of that one change.
        if (before.effectiveType() == after.effectiveType() || whole != TypeChange::Family)
            told = compareChildren(changes, before.children, after.children);
        const bool bothHaveChildren = !before.children.empty() && !after.children.empty();
        const TypeChange untold = bothHaveChildren ? compareTypes(before, after, dialects_, told) : whole;
        if (untold != TypeChange::Same || whole == TypeChange::Same)
            compareType(changes, untold);
        told.insert({}, untold);
        return told;
    }

    static void compareAttributes(const Recorder& changes, const Recorder& parent) {
        const Property& before = *changes.old().property;
        const Property& after = *changes.now().property;
        compareElement(changes, before, after);
        changes.orRespelled(before.node, after.node, {"required", "unique"}, [&] {
            compareRequired(changes, parent);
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
    QStringList dialects_;
    QHash<const Property*, const Property*> successors_;
};

} // namespace

Pairing<SchemaObject> pairObjects(const Contract& before, const Contract& after) {
    return pairElements(before.objects.all(), after.objects.all());
}

QString nameAndType(const Property& property) {
    return labelled(property.name, typeText(property));
}

QString followingRenames(const Recorder& element, QString sql) {
    const Pairing<Property> pairing = pairElements(element.old().object->properties, element.now().object->properties);
    for (const auto& [before, after] : pairing.pairs)
        if (before->storedName() != after->storedName())
            sql = sql::withColumnRenamed(sql, before->storedName(), after->storedName());
    return sql;
}

void compareSchema(const Recorder& contract) {
    const Contract* before = contract.old().contract;
    const Contract* after = contract.now().contract;
    const Pairing<SchemaObject> pairing = pairObjects(*before, *after);
    for (const SchemaObject* gone : pairing.removed)
        contract.at({before, gone}, {after}).add(ChangeKind::ObjectRemoved, gone->name);
    for (const auto& [old, now] : pairing.pairs)
        ObjectComparer(contract.at({before, old}, {after, now}), dialectsOf(*before, *after)).compare();
    for (const SchemaObject* fresh : pairing.added)
        contract.at({before}, {after, fresh}).add(ChangeKind::ObjectAdded, {}, fresh->name);
    if (pairing.reordered)
        contract.add(ChangeKind::Reordered, {}, Tr::tr("objects"));
    compareWire(contract);
}

} // namespace mw::compat
