#include "model/mesh/references.h"

#include "model/contract/variables.h"

#include <QDir>

#include <QRegularExpression>

namespace mw {
namespace {

/// Of an ambiguous reference.
constexpr size_t mostMeanings = 10;

/// The places where a dotted reference can end a name: its end, then each dot from the last.
template <class Visit>
void forEachPrefix(const QString& reference, const Visit& visit) {
    for (qsizetype end = reference.size(); end > 0; end = reference.lastIndexOf('.', end - 1))
        if (visit(reference.left(end), reference.mid(end + 1)))
            return;
}

void absorb(Resolution& into, const Resolution& more) {
    for (const Target& match : more.matches)
        if (std::ranges::find(into.matches, match) == into.matches.end())
            into.matches.push_back(match);
    if (into.nearest.contract == nullptr)
        into.nearest = more.nearest;
    if (into.successor.contract == nullptr)
        into.successor = more.successor;
}

/// `<object>` or `<object>.<property>`.
Resolution byObjectName(const Contract& contract, const QString& reference) {
    Resolution result;
    if (const SchemaObject* object = contract.findObject(reference))
        return {{{&contract, object}}};
    for (const Qt::CaseSensitivity cases : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto propertyIn = [&](const SchemaObject& object) -> const Property* {
            for (const QString* name : {&object.name, &object.physicalName, &object.id}) {
                if (name->isEmpty() || reference.size() <= name->size() || reference[name->size()] != '.' ||
                    !reference.startsWith(*name, cases))
                    continue;
                result.nearest = {&contract, &object};
                if (const Property* property = object.findProperty(reference.mid(name->size() + 1)))
                    return property;
            }
            return nullptr;
        };
        if (const Property* property = contract.objects.byName().firstIn(contract.objects.all(), reference, propertyIn))
            return {{{&contract, result.nearest.object, property}}};
    }
    return result;
}

std::vector<const InputPort*> inputsOf(const Mesh& mesh, const Contract& contract) {
    std::vector<const InputPort*> ports;
    if (const Product* product = mesh.publisherOf(contract)) {
        for (const OutputPort& output : product->outputs)
            if (output.contractId == contract.id)
                for (const InputPort& port : output.inputContracts)
                    ports.push_back(&port);
        for (const InputPort& port : product->inputs)
            ports.push_back(&port);
    }
    return ports;
}

/// The versions that a column source may follow, the likeliest first: that of its product's port, else any.
std::vector<const Contract*> followedVersions(const Mesh& mesh, const Contract& from, const QString& id) {
    if (id == from.id)
        return {&from};
    std::vector<const Contract*> versions = mesh.versionsOf(id);
    if (versions.size() < 2)
        return versions;
    for (const InputPort* port : inputsOf(mesh, from))
        if (port->contractId == id && Version::parse(port->version))
            return {mesh.followedBy(*port)};
    return mesh.linesOf(id);
}

/// In the first of the versions in which `resolve` finds something.
template <class Resolve>
Resolution inFirstOf(const std::vector<const Contract*>& versions, const Resolve& resolve) {
    Resolution result;
    for (const Contract* version : versions) {
        const Resolution found = resolve(*version);
        if (result.matches.empty())
            absorb(result, found);
        else if (found.unique() && isInForce(*version) && !result.successor.contract)
            result.successor = *found.unique();
        if (!result.matches.empty() && result.matches.front().contract->status != Status::Deprecated)
            break;
    }
    return result;
}

/// The names in the standard's `/schema/<id>/properties/<id>`, with dots between.
QString namesInPointer(const QString& pointer) {
    const QStringList steps = pointer.split('/', Qt::SkipEmptyParts);
    QStringList names;
    for (qsizetype i = 1; i < steps.size(); i += 2) {
        if (steps[i - 1] == "items")
            --i;
        else
            names << steps[i];
    }
    return names.join('.');
}

template <class Kind>
const Kind* twinAmong(const std::vector<Kind>& elements, const NameIndex& index, const Element& wanted) {
    const auto withSame = [&](const auto& key) -> const Kind* {
        const QString& value = std::invoke(key, wanted);
        const auto ifSame = [&](const Kind& element) {
            return std::invoke(key, element) == value ? &element : nullptr;
        };
        return value.isEmpty() ? nullptr : index.firstIn(elements, value, ifSame);
    };
    for (const Kind* twin : {withSame(&Element::id), withSame(&Element::storedName), withSame(&Element::name)})
        if (twin)
            return twin;
    return nullptr;
}

/// The properties of an object, or the children of a property.
struct Siblings {
    const std::vector<Property>& all;
    const NameIndex& index;
    /// Where their names begin in a path.
    qsizetype start = 0;

    static Siblings of(const SchemaObject& object) { return {object.properties, object.partsByName}; }
    static Siblings of(const Property& outer) { return {outer.children, outer.partsByName, outer.path.size() + 1}; }

    const Property* twinOf(const Property& property) const {
        if (property.role == Property::Role::Field)
            return twinAmong(all, index, property);
        const auto sameRole = std::ranges::find(all, property.role, &Property::role);
        return sameRole == all.end() ? nullptr : &*sameRole;
    }
};

const Property* twinOf(const Property* wanted, const Siblings& ours, const Siblings& theirs) {
    return ours.index.firstIn(ours.all, wanted->path.mid(ours.start), [&](const Property& property) -> const Property* {
        if (&property == wanted)
            return theirs.twinOf(property);
        const bool mayHoldIt = !property.children.empty() && wanted->path.startsWith(property.path);
        const Property* twin = mayHoldIt ? theirs.twinOf(property) : nullptr;
        return twin ? twinOf(wanted, Siblings::of(property), Siblings::of(*twin)) : nullptr;
    });
}

/// The contracts that have an object of one name.
struct Namesakes {
    std::vector<const Contract*> contracts;
    /// Where they are many: positions among them, by the columns of that object.
    NameIndex byColumn;

    /// Those in which `column` may be found, after the first of all, which shows what the reference comes nearest to.
    std::vector<const Contract*> withColumn(const QString& column) const {
        if (byColumn.isEmpty() || column.isEmpty())
            return contracts;
        std::vector<const Contract*> likely{contracts.front()};
        for (const int position : byColumn.positionsFor(column))
            likely.push_back(contracts[size_t(position)]);
        return likely;
    }
};

void indexColumns(const QString& objectName, Namesakes& namesakes) {
    for (int position = 0; position < std::ssize(namesakes.contracts); ++position)
        for (const SchemaObject& object : namesakes.contracts[size_t(position)]->objects) {
            if (object.name.toLower() != objectName && object.physicalName.toLower() != objectName)
                continue;
            for (const Property& column : object.properties)
                for (const QString& name : {column.name, column.physicalName, column.id})
                    if (!name.isEmpty())
                        namesakes.byColumn.add(name, position);
        }
}

struct ObjectIndex {
    QHash<QString, Namesakes> byName;
};

const ObjectIndex& objectIndex(const Mesh& mesh) {
    return mesh.memo.get<ObjectIndex>([&] {
        ObjectIndex index;
        for (const Contract* contract : mesh.allContracts())
            for (const SchemaObject& object : contract->objects)
                for (const QString& name : {object.name, object.physicalName})
                    if (auto& list = index.byName[name.toLower()].contracts; list.empty() || list.back() != contract)
                        list.push_back(contract);
        index.byName.remove(QString());
        for (auto namesakes = index.byName.begin(); namesakes != index.byName.end(); ++namesakes)
            if (namesakes->contracts.size() > NameIndex::few)
                indexColumns(namesakes.key(), *namesakes);
        return index;
    });
}

/// The standard's `file.yaml#/schema/<id>/properties/<id>`.
Resolution byPointer(const Mesh& mesh, const Contract& from, const QString& file, const QString& pointer) {
    std::vector<const Contract*> contracts;
    if (file.isEmpty())
        contracts = {&from};
    for (const QString& path :
         {QDir::cleanPath(from.file + "/../" + file), pathInMesh(repositoryOfPath(from.file), QDir::cleanPath(file))})
        if (const MeshFile* found = mesh.file(path); contracts.empty() && found != nullptr && found->contract)
            contracts = {&*found->contract};
    if (const QString name = file.section('/', -1); contracts.empty())
        std::ranges::copy_if(mesh.allContracts(), std::back_inserter(contracts), [&](const Contract* contract) {
            return contract->file.endsWith(name) && contract->file.section('/', -1) == name &&
                   !mesh.isShadowed(*contract);
        });
    const QString names = namesInPointer(pointer);
    Resolution result;
    for (const Contract* contract : contracts) {
        absorb(result, names.isEmpty() ? Resolution{{{contract}}} : byObjectName(*contract, names));
        absorb(result, {{}, {contract}});
    }
    return result;
}

} // namespace

QString Target::text() const {
    QString text = contract != nullptr ? contract->id : QString();
    if (object != nullptr)
        text += '.' + object->name;
    if (property != nullptr)
        text += '.' + property->path;
    return text;
}

Resolution resolveWithin(const Contract& contract, const QString& written) {
    const QString reference = withDefaults(written).trimmed();
    Resolution result = byObjectName(contract, reference);
    if (!result.matches.empty())
        return result;
    for (const SchemaObject& object : contract.objects)
        if (const Property* property = object.findProperty(reference))
            result.matches.push_back({&contract, &object, property});
    if (result.nearest.contract == nullptr)
        result.nearest = {&contract};
    return result;
}

Resolution resolveReference(const Mesh& mesh, const Contract& from, const QString& written) {
    const QString reference = withDefaults(written).trimmed();
    if (const qsizetype hash = reference.indexOf('#');
        hash >= 0 || reference.startsWith(u"/schema/") || reference.startsWith(u"schema/"))
        return byPointer(mesh, from, reference.left(std::max<qsizetype>(hash, 0)), reference.mid(hash + 1));

    const Resolution own = byObjectName(from, reference);
    if (!own.matches.empty())
        return own;
    Resolution result;
    forEachPrefix(reference, [&](const QString& id, const QString& rest) {
        absorb(result, inFirstOf(followedVersions(mesh, from, id), [&](const Contract& contract) {
                   return rest.isEmpty() ? Resolution{{{&contract}}} : resolveWithin(contract, rest);
               }));
        return !result.matches.empty();
    });
    if (!result.matches.empty())
        return result;
    // A reference that names a contract by id must not drift to another one when its column goes.
    if (result.nearest.contract != nullptr && result.nearest.contract->id.contains('.'))
        return result;

    for (const InputPort* port : inputsOf(mesh, from))
        if (const Contract* contract = mesh.followedBy(*port))
            absorb(result, byObjectName(*contract, reference));
    if (!result.matches.empty() || result.nearest.contract != nullptr)
        return result;
    absorb(result, own);
    forEachPrefix(reference.toLower(), [&](const QString& name, const QString& column) {
        const auto& index = objectIndex(mesh).byName;
        if (const auto namesakes = index.constFind(name); namesakes != index.cend())
            for (const Contract* contract : namesakes->withColumn(column)) {
                if (result.matches.size() >= mostMeanings)
                    break;
                const auto versions =
                    contract->id.isEmpty() ? std::vector{contract} : followedVersions(mesh, from, contract->id);
                absorb(result,
                       inFirstOf(versions, [&](const Contract& version) { return byObjectName(version, reference); }));
            }
        return !result.matches.empty();
    });
    if (result.matches.empty() && result.nearest.contract == nullptr)
        result.matches = resolveWithin(from, reference).matches;
    return result;
}

Target resolveAgainst(const Contract& contract, const QString& written) {
    const QString reference = withDefaults(written).trimmed();
    Resolution found;
    if (reference.contains('#'))
        found = byObjectName(contract, namesInPointer(reference.section('#', 1)));
    else if (reference.startsWith(contract.id + '.'))
        found = resolveWithin(contract, reference.mid(contract.id.size() + 1));
    if (found.matches.empty())
        found = resolveWithin(contract, reference);
    return found.unique() ? *found.unique() : Target();
}

std::optional<Target> counterpartOf(const Target& target, const Contract& other) {
    if (target.contract == &other)
        return target;
    Target twin{&other};
    if (target.object)
        twin.object = twinAmong(other.objects.all(), other.objects.byName(), *target.object);
    if (target.property && twin.object)
        twin.property = twinOf(target.property, Siblings::of(*target.object), Siblings::of(*twin.object));
    const bool isThere = !twin.object == !target.object && !twin.property == !target.property;
    return isThere ? std::optional(twin) : std::nullopt;
}

std::vector<Target> columnsMatching(const std::vector<const Contract*>& contracts, const QString& query, size_t most) {
    const QStringList words = query.split(QRegularExpression("[\\s.]+"), Qt::SkipEmptyParts);
    std::vector<Target> found;
    for (const Contract* contract : contracts)
        for (const SchemaObject& object : contract->objects)
            for (const Property* column : object.allProperties()) {
                const auto occurs = [&](const QString& word) {
                    return column->path.contains(word, Qt::CaseInsensitive) ||
                           object.name.contains(word, Qt::CaseInsensitive) ||
                           contract->id.contains(word, Qt::CaseInsensitive);
                };
                if (found.size() == most)
                    return found;
                if (column->role == Property::Role::Field && std::ranges::all_of(words, occurs))
                    found.push_back({contract, &object, column});
            }
    return found;
}

} // namespace mw
