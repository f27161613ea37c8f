#include "model/drift/difference.h"

#include "model/base/parallel.h"
#include "model/compat/type_change.h"

namespace mw::drift {
namespace {

using exchange::Field;
using DifferenceKind = Difference::Kind;

/// Whether what the code gives can be a value of the promised type.
bool canHold(LogicalType promised, const Field& field, Format format, const Contract& contract) {
    using enum LogicalType;
    using Family = PhysicalType::Family;
    const LogicalType given = field.type;
    const PhysicalType physical = PhysicalType::parse(field.physicalType);
    const auto isOneOf = [](LogicalType type, std::initializer_list<LogicalType> types) {
        return std::ranges::count(types, type) > 0;
    };
    if (promised == given || promised == Unknown || given == Unknown || physical.family == Family::Json)
        return true;
    // Schemas of events write times as text or as numbers.
    if (!isSql(format) && ((isOneOf(promised, {Date, Timestamp, Time}) && isOneOf(given, {String, Integer})) ||
                           (promised == String && isOneOf(given, {Date, Timestamp, Time}))))
        return true;
    if (contract.apiVersion < Version{3, 1, 0} &&
        ((promised == Date && given == Timestamp) || (promised == String && given == Time)))
        return true;
    const bool isWhole = physical.family == Family::Decimal && physical.scale.value_or(physical.precision ? 0 : 1) == 0;
    return (promised == Number && given == Integer) ||
           (promised == Integer && (isWhole || physical.name == "number")) ||
           (promised == Boolean && isSql(format) && physical.family == Family::Integer && physical.bits <= 8) ||
           (isOneOf(promised, {Object, Map}) && isOneOf(given, {Object, Map})) ||
           (promised == Vector && given == Array);
}

QString engineOf(const Contract& contract) {
    const auto server = std::ranges::find_if(contract.servers, [](const Server& one) { return one.type != "local"; });
    return server == contract.servers.end() ? QString() : server->type;
}

class Comparer {
public:
    Comparer(const Target& object, const Definition& definition)
        : object_(object), table_(*definition.table), format_(definition.format()) {}

    std::vector<Difference> run() {
        compareMembers(object_.object->properties, table_.entity.fields, object_, table_.entity.definedAt);
        return std::move(found_);
    }

private:
    void add(DifferenceKind kind, const Property& property, const Field* field, const QString& detail,
             const exchange::SourceLine& line) {
        found_.push_back({kind, {object_.contract, object_.object, &property}, field, detail, placeOf(line)});
    }

    /// The members of a column's type have no line of their own.
    static const exchange::SourceLine& lineOfField(const Field& field, const exchange::SourceLine& outer) {
        return field.definedAt.file.isEmpty() ? outer : field.definedAt;
    }

    void compareMembers(const std::vector<Property>& promised, const std::vector<Field>& given, const Target& parent,
                        const exchange::SourceLine& line) {
        QHash<QString, const Field*> byName;
        for (const Field& field : given)
            byName.insert(isSql(format_) ? field.name.toLower() : field.name, &field);
        QSet<const Field*> used;
        for (const Property& property : promised) {
            const QString& name = property.storedName();
            const Field* field = byName.value(isSql(format_) ? name.toLower() : name);
            field = field ? field : findOtherwise(given, name);
            if (field && table_.conditionalColumns.contains(field->name))
                add(DifferenceKind::Unseen, property, nullptr, {}, lineOfField(*field, line));
            else if (field)
                compare(property, *field, lineOfField(*field, line));
            else
                field = addMissing(property, parent, line);
            used.insert(name.contains(u'.') ? fieldNamed(given, name.section(u'.', 0, 0), format_) : field);
            used.insert(field);
        }
        for (const Field& field : given)
            if (!used.contains(&field))
                found_.push_back(
                    {DifferenceKind::ExtraColumn, parent, &field, field.name, placeOf(lineOfField(field, line))});
    }

    /// Some contracts write a member as `address.city`.
    const Field* findOtherwise(const std::vector<Field>& given, const QString& name) const {
        if (!name.contains(u'.'))
            return format_ == Format::Protobuf ? fieldNamed(given, name, format_) : nullptr;
        const Field* outer = fieldNamed(given, name.section(u'.', 0, 0), format_);
        if (outer && outer->children.empty() && (outer->isNested() || outer->type == LogicalType::Unknown))
            return &opaque_;
        if (!outer)
            return nullptr;
        const std::vector<Field>& members =
            outer->type == LogicalType::Array ? outer->children.front().children : outer->children;
        const Field* member = fieldNamed(members, name.section(u'.', 1), format_);
        return member ? member : findOtherwise(members, name.section(u'.', 1));
    }

    /// Gives the field that it has become, if any.
    const Field* addMissing(const Property& property, const Target& parent, const exchange::SourceLine& line) {
        const exchange::DdlRemoval* removal = parent.property ? nullptr : removalOf(property.storedName());
        if (!removal) {
            const bool isSeen = (parent.property && isSql(format_)) || (table_.hasAllColumns && table_.doubts.empty());
            add(isSeen ? DifferenceKind::MissingColumn : DifferenceKind::Unseen, property, nullptr, {}, line);
            return nullptr;
        }
        const Field* now = successorOf(*removal);
        const bool isRenamed = now && !object_.object->findProperty(now->name);
        add(isRenamed ? DifferenceKind::Renamed : DifferenceKind::MissingColumn, property, isRenamed ? now : nullptr,
            isRenamed ? now->name : QString(), removal->at);
        if (isRenamed)
            compare(property, *now, lineOfField(*now, line));
        return isRenamed ? now : nullptr;
    }

    const exchange::DdlRemoval* removalOf(const QString& name) const {
        const auto found = std::ranges::find_if(table_.removedColumns, [&](const exchange::DdlRemoval& removal) {
            return removal.name.last().compare(name, Qt::CaseInsensitive) == 0;
        });
        return found == table_.removedColumns.end() ? nullptr : &*found;
    }

    const Field* successorOf(const exchange::DdlRemoval& first) const {
        const exchange::DdlRemoval* removal = &first;
        for (size_t steps = 0; removal && !removal->renamedTo.isEmpty() && steps <= table_.removedColumns.size();
             ++steps) {
            if (const Field* field = fieldNamed(table_.entity.fields, removal->renamedTo.last(), format_))
                return field;
            removal = removalOf(removal->renamedTo.last());
        }
        return nullptr;
    }

    void compare(const Property& property, const Field& field, const exchange::SourceLine& line) {
        if (table_.isDerived || &field == &opaque_)
            return;
        if (!hasPromisedType(property, field))
            return add(DifferenceKind::OtherType, property, &field,
                       field.physicalType.isEmpty() ? logicalTypeName(field.type) : field.physicalType, line);
        if (format_ >= Format::JsonSchema && field.type == LogicalType::Unknown &&
            property.logicalType != LogicalType::Unknown)
            return add(DifferenceKind::Untyped, property, &field, {}, line);
        compareValues(property, field, line);
        compareWireFacts(property, field, line);
        if (property.required && !field.required && field.keyPosition == 0)
            add(DifferenceKind::NotRequired, property, &field, {}, line);
        if (isSql(format_) &&
            ((property.unique && !isUnique(field)) || (property.primaryKey && !field.unique && field.keyPosition == 0)))
            add(DifferenceKind::NotUnique, property, &field, {}, line);
        compareChildren(property, field, line);
    }

    bool isUnique(const Field& field) const {
        return field.unique || (field.keyPosition > 0 && table_.entity.key().size() == 1);
    }

    bool hasPromisedType(const Property& property, const Field& field) const {
        if (!canHold(property.effectiveType(), field, format_, *object_.contract))
            return false;
        // A contract's physical types are those of its database, which a schema of events does not speak of.
        if (!isSql(format_) || field.isNested() || property.physicalType.isEmpty() || field.physicalType.isEmpty() ||
            property.physicalType.compare(field.physicalType, Qt::CaseInsensitive) == 0)
            return true;
        const compat::TypeChange change =
            compat::comparePhysicalTypes(property.physicalType, field.physicalType, engineOf(*object_.contract));
        return change == compat::TypeChange::Same || change == compat::TypeChange::Unclear;
    }

    void compareValues(const Property& property, const Field& field, const exchange::SourceLine& line) {
        const std::optional<QStringList> promised = field.allowed ? property.allowedValues() : std::nullopt;
        if (!promised)
            return;
        QStringList given = *field.allowed;
        // The value that Protobuf has in place of none is seldom in a contract.
        if (format_ == Format::Protobuf && !given.isEmpty() && !promised->contains(given.front()))
            given.removeFirst();
        if (QSet(given.begin(), given.end()) != QSet(promised->begin(), promised->end()))
            add(DifferenceKind::OtherValues, property, &field, given.join(", "), line);
    }

    void compareWireFacts(const Property& property, const Field& field, const exchange::SourceLine& line) {
        for (qsizetype i = 0; isWireFormat(format_) && i < field.custom.keys.size(); ++i)
            if (const yaml::Node written = customProperty(property.node, field.custom.keys[i].toStdString());
                written && yaml::toYaml(written.value()) != yaml::toYaml(field.custom.items[i]))
                add(DifferenceKind::OtherWireFact, property, &field, field.custom.keys[i], line);
    }

    void compareChildren(const Property& property, const Field& field, const exchange::SourceLine& line) {
        // Such as a message from a file that is not there.
        if (!isSql(format_) && field.type == LogicalType::Object && field.children.empty())
            for (const Property& member : property.children)
                add(DifferenceKind::Unseen, member, nullptr, {}, line);
        if (property.children.empty() || field.children.empty())
            return;
        const Property::Role role = property.children.front().role;
        if (role == Property::Role::Field && field.type == LogicalType::Object)
            compareMembers(property.children, field.children, {object_.contract, object_.object, &property}, line);
        else if (role != Property::Role::Field && property.children.size() == field.children.size())
            for (size_t i = 0; i < field.children.size(); ++i)
                compare(property.children[i], field.children[i], line);
    }

    const Target object_;
    const Table& table_;
    const Format format_;
    /// Stands for a member of a column whose members the code does not list.
    const Field opaque_{};
    std::vector<Difference> found_;
};

using HeldContracts = QHash<const Contract*, std::vector<Held>>;

HeldContracts holdAll(const Mesh& mesh) {
    const Bindings& bindings = bindingsOf(mesh);
    std::vector<std::vector<Held>> each(mesh.contracts().size());
    parallelFor(each.size(), [&](size_t i) {
        const Contract* contract = mesh.contracts()[i];
        for (const SchemaObject& object : contract->objects) {
            Held& held = each[i].emplace_back(Held{{contract, &object}, bindings.value(&object)});
            held.differences = differencesOf(held.object, held.binding);
        }
    });
    HeldContracts all;
    for (size_t i = 0; i < each.size(); ++i)
        all.insert(mesh.contracts()[i], std::move(each[i]));
    return all;
}

} // namespace

QString Difference::element() const {
    QStringList parts{target.object->name};
    if (target.property)
        parts << target.property->path;
    if (kind == Kind::ExtraColumn)
        parts << detail;
    return parts.join(u'.');
}

QString Difference::identity() const {
    const QString fact = kind == Kind::OtherWireFact ? yaml::toYaml(*field->custom.find(detail)) : QByteArray();
    return QStringList{QString::number(int(kind)), element(), detail, fact}.join(QChar::Null);
}

Difference missingObject(const Target& object, const Place& inCode, const QStringList& oldName,
                         const QStringList& newName) {
    const bool needsSchema = schemaOf(oldName) != schemaOf(newName) || object.object->storedName().contains(u'.');
    const QString detail = needsSchema ? newName.join(u'.') : newName.value(newName.size() - 1);
    return {DifferenceKind::MissingObject, object, nullptr, detail, inCode, oldName, newName};
}

std::vector<Difference> differencesOf(const Target& object, const Binding& binding) {
    if (binding.state == Binding::State::Removed)
        return {missingObject(object, placeOf(binding.removal->at), binding.removal->name, binding.removal->renamedTo)};
    return binding.definition ? Comparer(object, binding.definition).run() : std::vector<Difference>();
}

QString standingKey(Standing standing) {
    return QStringList{"unknown", "matches", "partlySeen", "unreadable", "drifted"}.at(int(standing));
}

QString standingLabel(Standing standing) {
    return QStringList{Tr::tr("no definition known"), Tr::tr("matches its code"), Tr::tr("code seen in part"),
                       Tr::tr("definition not read"), Tr::tr("drifted")}
        .at(int(standing));
}

Standing Held::standing() const {
    if (std::ranges::any_of(differences, &Difference::isDrift))
        return Standing::Drifted;
    if (binding.state == Binding::State::Broken)
        return Standing::Unreadable;
    if (!binding.definition)
        return Standing::NoDefinition;
    const bool isAllSeen = binding.definition.table->doubts.empty() &&
                           std::ranges::count(differences, DifferenceKind::Unseen, &Difference::kind) == 0;
    return isAllSeen ? Standing::Matches : Standing::PartlySeen;
}

const std::vector<Held>& heldAgainstCode(const Mesh& mesh, const Contract& contract) {
    static const std::vector<Held> none;
    const HeldContracts& all = mesh.memo.get<HeldContracts>([&] { return holdAll(mesh); });
    const auto found = all.constFind(&contract);
    return found == all.cend() ? none : *found;
}

Standing standingOf(const Mesh& mesh, const Contract& contract) {
    Standing worst = Standing::NoDefinition;
    bool lacksCode = false;
    for (const Held& held : heldAgainstCode(mesh, contract)) {
        worst = std::max(worst, held.standing());
        lacksCode = lacksCode || (held.standing() == Standing::NoDefinition && !held.binding.isChosen);
    }
    return worst == Standing::Matches && lacksCode ? Standing::PartlySeen : worst;
}

} // namespace mw::drift
