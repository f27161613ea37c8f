#include "model/release/registration.h"

#include "model/base/tr.h"
#include "model/compat/diff.h"
#include "model/contract/reader.h"
#include "model/contract/variables.h"
#include "model/exchange/export.h"
#include "model/exchange/export/writers.h"
#include "model/exchange/import.h"
#include "model/exchange/import/readers.h"
#include "model/quality/engines/engine.h"
#include "model/quality/streams/brokers.h"

namespace mw::release {
namespace {

using quality::Schema;
using quality::SchemaFormat;

/// Its Kafka server's, else the one that it was imported from; nothing when it says neither.
std::optional<SchemaFormat> statedFormat(const Contract& contract, const SchemaObject& object) {
    for (const Server& server : contract.servers)
        if (const auto format = quality::schemaFormatNamed(withDefaults(quality::serverField(server, "format")));
            format && quality::isKafka(server))
            return format;
    return quality::schemaFormatNamed(customProperty(object.node, "schemaFormat").text());
}

Schema schemaOf(const Mesh& mesh, const Contract& contract, const SchemaObject& object, SchemaFormat format) {
    const exchange::Exporter& exporter =
        exchange::exporterNamed(format == SchemaFormat::Json ? "jsonschema" : quality::formatKey(format));
    return {format,
            exchange::exportContract(exporter, {mesh, contract, {}, {object.name}}).bytes,
            {},
            contract.versionText};
}

/// What only our own export adds to a JSON Schema.
void dropAnnotations(std::vector<exchange::Field>& fields) {
    for (exchange::Field& field : fields) {
        field.physicalType.clear();
        field.keyPosition = 0;
        dropAnnotations(field.children);
    }
}

/// The fields and the symbols of enums, which Avro writes by their position.
QStringList namesInOrder(const std::vector<exchange::Field>& fields) {
    QStringList names;
    for (const exchange::Field& field : fields)
        names << field.name << field.allowed.value_or(QStringList()) << namesInOrder(field.children);
    return names;
}

QStringList unfitNames(const std::vector<exchange::Field>& fields) {
    QStringList paths;
    for (const exchange::Field& field : fields) {
        if (!field.name.isEmpty() && !exchange::isPlainName(field.name))
            paths << field.path;
        paths += unfitNames(field.children);
    }
    return paths;
}

struct ReadBack {
    Contract contract;
    QString recordName;
    QStringList namesInOrder;
    /// What the reader had to leave out.
    QStringList notes;
    bool isPartial = false;
};

/// Both sides go through the same reader, so that only what the format can say is compared.
ReadBack readBack(const Schema& schema, const QString& name) {
    exchange::Draft draft = exchange::draftOfSchema(schema, name);
    exchange::Entity& entity = draft.entities.front();
    const yaml::Value* space = entity.custom.find("avroNamespace");
    ReadBack read{.recordName = (space && !space->text.isEmpty() ? space->text + '.' : QString()) + entity.name,
                  .namesInOrder = namesInOrder(entity.fields),
                  .notes = draft.notes,
                  .isPartial = draft.isPartial};
    entity.custom.remove("avroNamespace");
    entity.name = draft.name = name;
    if (schema.format == SchemaFormat::Json)
        dropAnnotations(entity.fields);
    const FileChange file = exchange::writeContracts(std::move(draft), {.id = "schema"}).files.front();
    read.contract = readContract(yaml::Document::parse(*file.bytes), file.path).value();
    return read;
}

bool isSameRecordName(const QString& one, const QString& other, SchemaFormat format) {
    if (format == SchemaFormat::Protobuf)
        return exchange::foldedName(one) == exchange::foldedName(other);
    return format == SchemaFormat::Json || one == other;
}

void compareWith(const Schema& registered, Registration& state) {
    const Schema& own = state.schema;
    QStringList& differences = state.differences;
    if (registered.format != own.format)
        differences << Tr::tr("The registry has %1, and the contract says %2.")
                           .arg(formatLabel(registered.format), formatLabel(own.format));
    if (registered.format != own.format || registered.text.trimmed() == own.text.trimmed())
        return;
    const ReadBack theirs = readBack(registered, state.object);
    const ReadBack ours = readBack(own, state.object);
    if (theirs.isPartial)
        differences << Tr::tr(
            "The registered schema refers to something that was not followed, so not all of it could be compared.");
    if (!isSameRecordName(theirs.recordName, ours.recordName, own.format))
        differences << Tr::tr("The record is called %1 there, and %2 here.").arg(theirs.recordName, ours.recordName);
    for (const compat::Change& change : compat::diff(&theirs.contract, &ours.contract, {true, true}))
        if (change.level > compat::Level::Cosmetic)
            differences << change.message();
    if (differences.isEmpty() && own.format == SchemaFormat::Avro && theirs.namesInOrder != ours.namesInOrder)
        differences << Tr::tr(
            "Fields or the symbols of an enum are in another order, which changes the bytes of a message.");
    state.notCompared = theirs.notes;
    state.notCompared.removeIf([&](const QString& note) { return ours.notes.contains(note); });
}

QStringList obstaclesOf(const Registration& state, const exchange::Entity& entity) {
    QStringList obstacles;
    if (const QStringList unfit = unfitNames(entity.fields);
        state.schema.format != SchemaFormat::Json && !unfit.isEmpty())
        obstacles
            << Tr::tr("%1 allows only ASCII letters, digits and underscores in names. Give these a physicalName: %2.")
                   .arg(formatLabel(state.schema.format), exchange::someOf(unfit));
    if (!state.registeredAs.isEmpty() && !state.schemaMatches())
        obstacles
            << Tr::tr("The contract's schema is the older version %1, and a registry takes no schema twice. Change a "
                      "description in the table, or delete the later versions there.")
                   .arg(state.registeredAs);
    return obstacles;
}

Registration registrationOf(quality::Registry& registry, const Mesh& mesh, const Contract& contract,
                            const SchemaObject& object) {
    const quality::Subject subject = quality::subjectOf(contract, object);
    const std::optional<Schema> latest = registry.latest(subject);
    const SchemaFormat format = statedFormat(contract, object).value_or(latest ? latest->format : SchemaFormat::Avro);
    Registration state{object.name, subject, registry.nameOf(subject), schemaOf(mesh, contract, object, format),
                       exchange::registryModeOf(mesh, contract)};
    state.registryMode = registry.modeOf(subject);
    if (latest) {
        state.latest = latest->version;
        state.registeredAs = registry.versionWith(subject, state.schema);
        if (state.registeredAs != state.latest)
            compareWith(*latest, state);
    }
    state.obstacles = obstaclesOf(state, exchange::entityOf(mesh, contract, object));
    if (state.needsVersion())
        state.objections = registry.objectionsTo(subject, state.schema);
    return state;
}

QStringList refusalOf(const Registration& each, QStringList objections) {
    if (!objections.isEmpty())
        objections.prepend(
            Tr::tr("The registry refuses the schema for %1, so no version is registered.").arg(each.subjectName));
    return objections;
}

} // namespace

std::vector<Registration::Line> Registration::account() const {
    std::vector<Line> lines;
    lines.push_back(
        {schemaMatches(),
         latest.isEmpty() ? Tr::tr("The registry has no schema for it.")
         : schemaMatches()
             ? Tr::tr("The schema matches version %1, the latest.").arg(latest)
             : Tr::tr("The schema differs from version %1, the latest. From there to the contract:").arg(latest)});
    for (const QString& difference : differences)
        lines.push_back({false, difference});
    for (const QString& note : notCompared)
        lines.push_back({false, Tr::tr("Not compared, since no contract can say it. %1").arg(note)});
    lines.push_back(
        {modeMatches(),
         modeMatches()
             ? Tr::tr("The compatibility mode is %1, as in the contract.").arg(mode)
             : Tr::tr("The compatibility mode is %1, and the contract asks for %2.").arg(registryMode.word, mode)});
    if (needsVersion())
        lines.push_back(
            {objections.isEmpty(),
             (objections.isEmpty()
                  ? Tr::tr("In the mode %1, the registry would accept the contract's schema as the next version.")
                  : Tr::tr("In the mode %1, the registry would refuse the contract's schema:"))
                 .arg(registryMode.word)});
    for (const QString& objection : objections + obstacles)
        lines.push_back({false, objection});
    return lines;
}

QStringList Registration::steps() const {
    QStringList all;
    if (needsMode() && modeMatches())
        all << Tr::tr("Give %1 the compatibility mode %2 as its own; now it only inherits it.").arg(subjectName, mode);
    else if (needsMode())
        all << Tr::tr("Set the compatibility mode of %1 to %2; now %3 holds.")
                   .arg(subjectName, mode, registryMode.word);
    if (needsVersion())
        all << Tr::tr("Register the %1 schema of “%2” as the next version of %3.")
                   .arg(formatLabel(schema.format), object, subjectName);
    if (needsVersion() && !notCompared.isEmpty())
        all << Tr::tr("That version lacks what only the registered one says. %1").arg(notCompared.join(' '));
    return all;
}

Json Registration::json() const {
    return {{"object", object},
            {"subject", subjectName},
            {"format", formatKey(schema.format)},
            {"latestVersion", textOrNull(latest)},
            {"registeredAs", textOrNull(registeredAs)},
            {"schemaMatches", schemaMatches()},
            {"differences", jsonList(differences)},
            {"notCompared", jsonList(notCompared)},
            {"obstacles", jsonList(obstacles)},
            {"mode", mode},
            {"registryMode", registryMode.word},
            {"modeMatches", modeMatches()},
            {"accepted", objections.isEmpty()},
            {"objections", jsonList(objections)},
            {"steps", jsonList(steps())}};
}

std::vector<Registration> checkRegistry(quality::Registry& registry, const Mesh& mesh, const Contract& contract,
                                        const QStringList& objects) {
    for (const QString& name : objects)
        if (!contract.findObject(name))
            throw Error(Tr::tr("The contract has no object “%1”. Check the name.").arg(name));
    std::vector<Registration> all;
    for (const SchemaObject& object : contract.objects) {
        if (!objects.isEmpty() &&
            std::ranges::none_of(objects, [&](const QString& name) { return contract.findObject(name) == &object; }))
            continue;
        const Registration& added = all.emplace_back(registrationOf(registry, mesh, contract, object));
        if (std::ranges::count(all, added.subjectName, &Registration::subjectName) > 1)
            throw Error(Tr::tr("Two tables have the subject %1. Give each its own custom property “subject”.")
                            .arg(added.subjectName));
    }
    if (all.empty())
        throw Error(Tr::tr("The contract has no schema, so there is nothing to check. Add an object."));
    return all;
}

QStringList certainRefusals(const std::vector<Registration>& plan) {
    QStringList refusals;
    for (const Registration& each : plan)
        refusals += each.obstacles + refusalOf(each, each.modeMatches() ? each.objections : QStringList());
    return refusals;
}

Pushed pushToRegistry(quality::Registry& registry, const std::vector<Registration>& plan) {
    Pushed pushed{.refusals = certainRefusals(plan)};
    if (!pushed.refusals.isEmpty())
        return pushed;
    try {
        for (const Registration& each : plan) {
            if (!each.needsMode())
                continue;
            registry.setMode(each.subject, each.mode, each.schema.format);
            pushed.done << Tr::tr("The compatibility mode of %1 is now %2.").arg(each.subjectName, each.mode);
            pushed.refusals +=
                refusalOf(each, each.needsVersion() ? registry.objectionsTo(each.subject, each.schema) : QStringList());
        }
        for (const Registration& each : plan)
            if (each.needsVersion() && pushed.refusals.isEmpty())
                pushed.done << Tr::tr("Registered as version %1 of %2.")
                                   .arg(registry.add(each.subject, each.schema), each.subjectName);
    } catch (const Error& error) {
        throw Error(
            (pushed.done << error.message() << Tr::tr("Pushing again takes only the steps that are left.")).join(' '));
    }
    return pushed;
}

} // namespace mw::release
