#include "model/drift/binding.h"

#include "model/drift/sources.h"
#include "model/exchange/shape/shape.h"
#include "model/lineage/observed/evidence.h"
#include "model/mesh/defined_by.h"

#include <QFileInfo>

namespace mw::drift {
namespace {

using BindingState = Binding::State;

QString lastNameOf(const SchemaObject& object) {
    return object.storedName().section(u'.', -1);
}

qsizetype sharedColumns(const Definition& definition, const SchemaObject& object) {
    return std::ranges::count_if(object.properties, [&](const Property& property) {
        return fieldNamed(definition.table->entity.fields, property.storedName(), Format::Protobuf) != nullptr;
    });
}

bool hasHalfOf(const SchemaObject& object, const Definition& definition) {
    return !object.properties.empty() && 2 * sharedColumns(definition, object) >= std::ssize(object.properties);
}

/// How many folders two paths share.
qsizetype nearness(const QString& one, const QString& other) {
    return QStringView(one.begin(), std::ranges::mismatch(one, other).in1).count(u'/');
}

bool isEvent(const Target& target) {
    static const QStringList brokers{"kafka", "kinesis", "pubsub", "api"};
    static const QStringList kinds{"topic", "message", "record", "event"};
    return kinds.contains(target.object->physicalType, Qt::CaseInsensitive) ||
           std::ranges::any_of(target.contract->servers,
                               [](const Server& server) { return brokers.contains(server.type, Qt::CaseInsensitive); });
}

/// The table of that name, the one whose schema agrees first.
Binding tableNamed(const std::vector<SourcePtr>& sources, const QString& name, const QString& schema) {
    const auto isIt = [&, folded = foldedName(name)](const QStringList& parts) {
        return foldedName(parts.last()) == folded;
    };
    const auto fit = [&](const QStringList& parts) {
        const QString own = parts.value(parts.size() - 2);
        return std::pair(own.compare(schema, Qt::CaseInsensitive) == 0,
                         parts.last().compare(name, Qt::CaseInsensitive) == 0);
    };
    Binding best;
    for (const SourcePtr& source : sources)
        for (const Table& table : source->tables)
            if (isIt(table.name) && (!best.definition || fit(table.name) > fit(best.definition.table->name)))
                best = {.state = BindingState::Found, .definition = {source, &table}};
    for (const SourcePtr& source : sources)
        for (const exchange::DdlRemoval& removal : source->removedTables)
            if (isIt(removal.name) &&
                (!best.definition || fit(removal.name).first > fit(best.definition.table->name).first))
                best = {.state = BindingState::Removed, .definition = {source}, .removal = &removal};
    return best;
}

std::optional<Binding> unreadableAmong(const std::vector<SourcePtr>& sources) {
    const auto broken =
        std::ranges::find_if(sources, [](const SourcePtr& source) { return !source->problem.isEmpty(); });
    if (broken == sources.end())
        return std::nullopt;
    return Binding{.state = BindingState::Broken,
                   .definition = {*broken},
                   .problem = Tr::phrase("%1 cannot be read. %2").arg((*broken)->place, hint((*broken)->problem))};
}

/// Binds the objects that say where their code is.
class Chosen {
public:
    explicit Chosen(const Mesh& mesh) : sources_(Sources::of(mesh)) {
        for (const code::FilePtr& file : mesh.code())
            if (file->use.mayDefine)
                paths_ << file->path;
        for (const LineageSource& source : mesh.lineageSources())
            for (const AttachmentPtr& file : source.files)
                paths_ << file->path;
        paths_.sort();
        paths_.removeDuplicates();
    }

    Binding bind(const Target& target, const DefinedBy& named) {
        if (named.isNothing())
            return {BindingState::Dismissed};
        if (named.places.isEmpty())
            return broken(Tr::phrase("“definedBy” is empty. Name a file or a folder, or write “none”."));
        QStringList meant;
        for (const QString& place : named.places) {
            const QStringList meanings = meaningsOfPlace(place, *target.contract);
            const auto meaning =
                std::ranges::find_if(meanings, [&](const QString& one) { return !filesAt(one).isEmpty(); });
            if (meaning == meanings.end())
                return broken(
                    Tr::phrase("“definedBy” names %1, and no SQL, Avro, Protobuf, JSON Schema or OpenAPI file "
                               "is there. Correct the path.")
                        .arg(place));
            meant << *meaning;
        }
        return bindAmong(sourcesAt(meant), target, named);
    }

private:
    static Binding broken(const Phrase& problem, const SourcePtr& source = {}) {
        return {.state = BindingState::Broken, .definition = {source}, .problem = problem};
    }

    static Binding bindAmong(const std::vector<SourcePtr>& sources, const Target& target, const DefinedBy& named) {
        const SchemaObject& object = *target.object;
        const QString whole = named.name.isEmpty() ? object.storedName() : named.name;
        QString schema = whole.section(u'.', -2, -2);
        for (const Server& server : target.contract->servers)
            schema = schema.isEmpty() ? server.node["schema"].text() : schema;
        Binding binding = tableNamed(sources, whole.section(u'.', -1), schema);
        if (binding.state == BindingState::Unknown && named.name.isEmpty())
            binding = tableNamed(sources, object.name, schema);
        if (const auto unreadable =
                unreadableAmong(binding.definition.source ? std::vector{binding.definition.source} : sources))
            return *unreadable;
        if (binding.state != BindingState::Unknown)
            return binding;

        QStringList names;
        for (const SourcePtr& source : sources)
            for (const Table& table : source->tables) {
                names << table.name.last();
                binding = {.state = BindingState::Found, .definition = {source, &table}};
            }
        // One thing in one file is meant whatever its name, unless the contract's other objects might mean it.
        const bool isAlone = target.contract->objects.size() == 1 || customProperty(object.node, definedByProperty);
        if (names.size() == 1 && named.name.isEmpty() && isAlone && binding.definition.format() != Format::Migrations)
            return binding;
        const QString place = named.places.join(", ");
        return broken(
            names.isEmpty()
                ? Tr::phrase("“definedBy” names %1, which defines no table, model or message. Correct the path.")
                      .arg(place)
                : Tr::phrase("%1 does not define %2. It defines %3. Correct “definedBy”, or add #NAME to it.")
                      .arg(place, whole, hint(exchange::someOf(names))),
            sources.empty() ? nullptr : sources.front());
    }

    const QStringList& filesAt(const QString& place) {
        const auto [files, isNew] = files_.try_emplace(place);
        if (!isNew)
            return files->second;
        if (place == ".")
            return files->second = paths_;
        files->second = pathsStartingWith(paths_, place + u'/');
        if (std::ranges::binary_search(paths_, place))
            files->second << place;
        if (files->second.isEmpty() && Glob::hasWildcard(place)) {
            const Glob file(place), below(place + "/**");
            files->second = pathsStartingWith(paths_, Glob::fixedPart(place));
            files->second.removeIf([&](const QString& path) { return !file.matches(path) && !below.matches(path); });
        }
        return files->second;
    }

    const std::vector<SourcePtr>& sourcesAt(const QStringList& places) {
        const auto [read, isNew] = read_.try_emplace(places);
        if (isNew) {
            QStringList files;
            for (const QString& place : places)
                files << filesAt(place);
            files.removeDuplicates();
            read->second = sources_.in(files);
        }
        return read->second;
    }

    const Sources& sources_;
    QStringList paths_;
    std::map<QString, QStringList> files_;
    std::map<QStringList, std::vector<SourcePtr>> read_;
};

/// Binds the objects whose names make it certain.
class ByName {
public:
    ByName(const Mesh& mesh, const std::vector<Target>& open) : evidence_(lineage::Evidence::of(mesh)), matcher_(mesh) {
        for (const Target& target : open) {
            byName_.insert(foldedName(lastNameOf(*target.object)), target);
            if (foldedName(target.object->name) != foldedName(lastNameOf(*target.object)))
                byName_.insert(foldedName(target.object->name), target);
        }
        const Sources& sources = Sources::of(mesh);
        for (size_t i = 0; i < sources.models().size(); ++i)
            claimAsBuilt({sources.models()[i], sources.models()[i]->tables.data()}, evidence_.models[i].name);
        for (const SourcePtr& source :
             sources.defining([this](const QString& name) { return byName_.contains(name); })) {
            for (const Table& table : source->tables)
                claim({source, &table});
            if (!source->problem.isEmpty())
                unreadable_.insert(foldedName(QFileInfo(source->place).baseName()), source);
        }
    }

    Binding bind(const Target& target) const {
        std::vector<Definition> rivals = claims_.value(target.object);
        const auto rank = [&](const Definition& definition) {
            return std::tuple(isSql(definition.format()) != isEvent(target),
                              nearness(definition.source->place, target.contract->file), -int(definition.format()));
        };
        std::ranges::stable_sort(rivals, std::greater(), rank);
        if (const SourcePtr namesake = unreadable_.value(foldedName(lastNameOf(*target.object))); rivals.empty())
            return namesake ? unreadableAmong({namesake}).value() : Binding();
        if (rivals.size() > 1 && rank(rivals[0]) == rank(rivals[1]))
            return {.state = BindingState::Ambiguous,
                    .problem =
                        Tr::phrase(
                            "Both %1 and %2 could define %3, so it is held against neither. Choose one as “definedBy”.")
                            .arg(hint(placeText(placeOf(rivals[0].table->entity.definedAt))),
                                 hint(placeText(placeOf(rivals[1].table->entity.definedAt))), target.object->name)};
        return unreadableAmong({rivals[0].source})
            .value_or(Binding{.state = BindingState::Found, .definition = rivals[0]});
    }

private:
    void claim(const Definition& definition) {
        const QString name = definition.table->name.join(u'.');
        if (definition.table->isDerived)
            return claimAsBuilt(definition, name);
        std::vector<Target> likely;
        if (isSql(definition.format())) {
            const lineage::Placement placement = matcher_.place(name, {{{}, name}}, lineage::Naming::Written, {});
            if (placement.isFirm() && placement.target.object)
                return claimFor(placement.target, definition);
            likely = placement.fitting;
        } else {
            QList<Target> named = byName_.values(foldedName(name));
            if (named.isEmpty() && definition.source->tables.size() == 1)
                named = byName_.values(foldedName(QFileInfo(definition.source->place).baseName()));
            likely.assign(named.begin(), named.end());
        }
        std::erase_if(likely, [&](const Target& target) { return !hasHalfOf(*target.object, definition); });
        const auto near = [&](const Target& target) {
            return nearness(target.contract->file, definition.source->place);
        };
        std::ranges::stable_sort(likely, std::greater(), near);
        const auto isRival = [&](const Target& other) {
            return other.contract->id != likely.front().contract->id && near(other) == near(likely.front());
        };
        if (!likely.empty() && std::ranges::none_of(likely, isRival))
            claimFor(likely.front(), definition);
    }

    /// What is built from other tables may as well be a namesake's reader, which lineage tells apart.
    void claimAsBuilt(const Definition& definition, const QString& dataset) {
        if (const Target target = evidence_.built.value(dataset.toLower()).target; target.object)
            claimFor(target, definition);
    }

    /// Every version of the contract that names the same table has the same code.
    void claimFor(const Target& target, const Definition& definition) {
        for (const Target& version : byName_.values(foldedName(lastNameOf(*target.object))))
            if (version.object == target.object ||
                (version.contract != target.contract && version.contract->id == target.contract->id &&
                 !target.contract->id.isEmpty() && version.object->storedName() == target.object->storedName() &&
                 version.contract->node["servers"].value() == target.contract->node["servers"].value()))
                claims_[version.object].push_back(definition);
    }

    const lineage::Evidence& evidence_;
    const lineage::DatasetMatcher matcher_;
    QMultiHash<QString, Target> byName_;
    /// By the folded name of the file.
    QHash<QString, SourcePtr> unreadable_;
    QHash<const SchemaObject*, std::vector<Definition>> claims_;
};

Bindings bindAll(const Mesh& mesh) {
    Bindings bindings;
    std::vector<Target> open;
    Chosen chosen(mesh);
    for (const auto& file : mesh.files()) {
        if (!file->contract || file->contract->status == Status::Retired)
            continue;
        const bool namesAny = namesItsCode(*file);
        for (const SchemaObject& object : file->contract->objects) {
            const Target target{&*file->contract, &object};
            const std::optional<DefinedBy> named = namesAny ? DefinedBy::of(*target.contract, object) : std::nullopt;
            if (named)
                (bindings[&object] = chosen.bind(target, *named)).isChosen = true;
            else
                open.push_back(target);
        }
    }
    if (open.empty() || (mesh.code().empty() && Sources::of(mesh).models().empty()))
        return bindings;
    const ByName byName(mesh, open);
    for (const Target& target : open)
        bindings[target.object] = byName.bind(target);
    return bindings;
}

} // namespace

const Bindings& bindingsOf(const Mesh& mesh) {
    return mesh.memo.get<Bindings>([&] { return bindAll(mesh); });
}

Binding bindLike(const Mesh& mesh, const Definition& earlier) {
    const std::vector<SourcePtr> sources = Sources::of(mesh).at(*earlier.source);
    const QStringList& name = earlier.table->name;
    if (const auto unreadable = unreadableAmong(sources))
        return *unreadable;
    const QString& file = earlier.source->files.front();
    const bool isManifest = earlier.format() == Format::Model && file.endsWith(u".json");
    if (sources.empty() && !isManifest && !code::findFile(mesh.code(), file) && !mesh.tree().read(file, 0).isAbsent())
        return {.state = BindingState::Broken,
                .problem = Tr::phrase("%1 is no longer searched. Name it as “definedBy”.").arg(earlier.source->place)};
    Binding binding = tableNamed(sources, name.last(), name.value(name.size() - 2));
    if (binding.state == BindingState::Unknown && !sources.empty())
        binding.definition.source = sources.front();
    return binding;
}

QString definedByFor(const Definition& definition, const QString& objectName) {
    const QStringList& name = definition.table->name;
    const QString place = definition.source->place.isEmpty() ? "/*.sql" : definition.source->place;
    const auto isNamesake = [&](const Table& other) {
        return foldedName(other.name.last()) == foldedName(name.last());
    };
    if (std::ranges::count_if(definition.source->tables, isNamesake) > 1)
        return place + u'#' + name.join(u'.');
    return foldedName(objectName) == foldedName(name.last()) ? place : place + u'#' + name.last();
}

std::vector<Choice> choicesFor(const Mesh& mesh, const SchemaObject& object, size_t most) {
    const Sources& sources = Sources::of(mesh);
    std::vector<SourcePtr> all = sources.defining([](const QString&) { return true; });
    std::ranges::copy(sources.models(), std::back_inserter(all));
    std::vector<std::pair<qsizetype, Definition>> ranked;
    for (const SourcePtr& source : all)
        for (const Table& table : source->tables) {
            const bool isNamesake = foldedName(table.name.last()) == foldedName(lastNameOf(object));
            const qsizetype shared = sharedColumns({source, &table}, object);
            ranked.push_back({isNamesake ? shared + std::ssize(object.properties) + 1 : shared, {source, &table}});
        }
    std::ranges::stable_sort(ranked, std::greater(), &decltype(ranked)::value_type::first);
    std::vector<Choice> choices;
    for (size_t i = 0; i < std::min(most, ranked.size()); ++i)
        choices.push_back({definedByFor(ranked[i].second, lastNameOf(object)), ranked[i].second});
    return choices;
}

} // namespace mw::drift
