#include "model/mesh/references.h"

#include <QDir>

#include <QRegularExpression>

namespace mw {
namespace {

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
}

/// `<object>` or `<object>.<property>`.
Resolution byObjectName(const Contract& contract, const QString& reference) {
    Resolution result;
    if (const SchemaObject* object = contract.findObject(reference))
        return {{{&contract, object}}};
    for (const Qt::CaseSensitivity cases : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const SchemaObject& object : contract.objects) {
            for (const QString* name : {&object.name, &object.physicalName, &object.id}) {
                if (name->isEmpty() || reference.size() <= name->size() || reference[name->size()] != '.' ||
                    !reference.startsWith(*name, cases))
                    continue;
                if (const Property* property = object.findProperty(reference.mid(name->size() + 1)))
                    return {{{&contract, &object, property}}};
                result.nearest = {&contract, &object};
            }
        }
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

/// The version that a column source follows: that of its product's port, else the oldest active major.
const Contract* followedVersion(const Mesh& mesh, const Contract& from, const QString& id) {
    if (id == from.id)
        return &from;
    const std::vector<const Contract*> versions = mesh.versionsOf(id);
    if (versions.size() < 2)
        return versions.empty() ? nullptr : versions.front();
    for (const InputPort* port : inputsOf(mesh, from))
        if (port->contractId == id)
            return mesh.contractFor(id, port->version);
    for (const Status wanted : {Status::Active, Status::Unknown, Status::Deprecated})
        if (const auto found = std::ranges::find(versions, wanted, &Asset::status); found != versions.end())
            return mesh.contractFor(id, (*found)->versionText);
    return versions.back();
}

struct ObjectIndex {
    QHash<QString, std::vector<const Contract*>> contractsByObjectName;
};

const ObjectIndex& objectIndex(const Mesh& mesh) {
    return mesh.memo.get<ObjectIndex>([&] {
        ObjectIndex index;
        for (const Contract* contract : mesh.contracts())
            for (const SchemaObject& object : contract->objects)
                for (const QString& name : {object.name, object.physicalName})
                    if (auto& list = index.contractsByObjectName[name.toLower()];
                        list.empty() || list.back() != contract)
                        list.push_back(contract);
        return index;
    });
}

/// The standard's `file.yaml#/schema/<id>/properties/<id>`.
Resolution byPointer(const Mesh& mesh, const Contract& from, const QString& file, const QString& pointer) {
    std::vector<const Contract*> contracts;
    if (file.isEmpty())
        contracts = {&from};
    for (const QString& path : {QDir::cleanPath(from.file + "/../" + file), QDir::cleanPath(file)})
        if (const MeshFile* found = mesh.file(path); contracts.empty() && found != nullptr && found->contract)
            contracts = {&*found->contract};
    if (const QString name = file.section('/', -1); contracts.empty())
        std::ranges::copy_if(mesh.contracts(), std::back_inserter(contracts), [&](const Contract* contract) {
            return contract->file.endsWith(name) && contract->file.section('/', -1) == name;
        });
    const QStringList steps = pointer.split('/', Qt::SkipEmptyParts);
    QStringList names;
    for (qsizetype i = 1; i < steps.size(); i += 2) {
        if (steps[i - 1] == "items")
            --i;
        else
            names << steps[i];
    }
    Resolution result;
    for (const Contract* contract : contracts) {
        absorb(result, names.isEmpty() ? Resolution{{{contract}}} : byObjectName(*contract, names.join('.')));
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

Resolution resolveWithin(const Contract& contract, const QString& reference) {
    Resolution result = byObjectName(contract, reference.trimmed());
    if (!result.matches.empty())
        return result;
    for (const SchemaObject& object : contract.objects)
        if (const Property* property = object.findProperty(reference.trimmed()))
            result.matches.push_back({&contract, &object, property});
    if (result.nearest.contract == nullptr)
        result.nearest = {&contract};
    return result;
}

Resolution resolveReference(const Mesh& mesh, const Contract& from, const QString& written) {
    const QString reference = written.trimmed();
    if (const qsizetype hash = reference.indexOf('#');
        hash >= 0 || reference.startsWith(u"/schema/") || reference.startsWith(u"schema/"))
        return byPointer(mesh, from, reference.left(std::max<qsizetype>(hash, 0)), reference.mid(hash + 1));

    const Resolution own = byObjectName(from, reference);
    if (!own.matches.empty())
        return own;
    Resolution result;
    forEachPrefix(reference, [&](const QString& id, const QString& rest) {
        if (const Contract* contract = followedVersion(mesh, from, id))
            absorb(result, rest.isEmpty() ? Resolution{{{contract}}} : resolveWithin(*contract, rest));
        return !result.matches.empty();
    });
    if (!result.matches.empty())
        return result;
    // A reference that names a contract by id must not drift to another one when its column goes.
    if (result.nearest.contract != nullptr && result.nearest.contract->id.contains('.'))
        return result;

    for (const InputPort* port : inputsOf(mesh, from))
        if (const Contract* contract = mesh.contractFor(port->contractId, port->version))
            absorb(result, byObjectName(*contract, reference));
    if (!result.matches.empty() || result.nearest.contract != nullptr)
        return result;
    absorb(result, own);
    forEachPrefix(reference.toLower(), [&](const QString& name, const QString&) {
        const auto& index = objectIndex(mesh).contractsByObjectName;
        if (const auto contracts = index.constFind(name); contracts != index.cend())
            for (const Contract* contract : *contracts)
                if (result.matches.size() < 10 &&
                    (contract->id.isEmpty() || contract == followedVersion(mesh, from, contract->id)))
                    absorb(result, byObjectName(*contract, reference));
        return !result.matches.empty();
    });
    if (result.matches.empty() && result.nearest.contract == nullptr)
        result.matches = resolveWithin(from, reference).matches;
    return result;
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
