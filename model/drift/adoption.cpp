#include "model/drift/adoption.h"

#include "model/base/error.h"
#include "model/drift/binding.h"
#include "model/drift/sources.h"
#include "model/exchange/import.h"
#include "model/lineage/observed/evidence.h"
#include "model/lineage/ownership.h"
#include "model/mesh/defined_by.h"
#include "model/mesh/naming.h"

#include <QFileInfo>

namespace mw::drift {
namespace {

class AdoptableFinder {
public:
    explicit AdoptableFinder(const Mesh& mesh)
        : mesh_(mesh), evidence_(lineage::Evidence::of(mesh)), ownership_(mesh, lineage::CodeOwners::in(mesh.tree())) {
        for (const Binding& binding : bindingsOf(mesh))
            if (binding.definition)
                covered_ << identityOf(binding.definition);
        for (const lineage::ObservationsPtr& seen : evidence_.observations)
            addReaders(*seen);
    }

    std::vector<Adoptable> run() {
        const Sources& sources = Sources::of(mesh_);
        for (size_t i = 0; i < sources.models().size(); ++i)
            add({sources.models()[i], sources.models()[i]->tables.data()}, evidence_.models[i].name,
                evidence_.models[i].owner);
        for (const SourcePtr& source : sources.defining([](const QString&) { return true; }))
            for (const Table& table : source->tables)
                add({source, &table}, table.name.join(u'.'), {});
        std::ranges::stable_sort(found_, {}, [](const Adoptable& one) {
            return std::tuple(-one.readersElsewhere, -one.readers, one.name());
        });
        suggest();
        return std::move(found_);
    }

private:
    static QString identityOf(const Definition& definition) {
        return definition.table->entity.definedAt.file + u'#' + definition.table->name.join(u'.');
    }

    void addReaders(const lineage::Observations& seen) {
        QSet<std::pair<int, int>> known;
        for (const lineage::Flow& flow : seen.flows) {
            if (known.contains({flow.from, flow.to}))
                continue;
            known.insert({flow.from, flow.to});
            const lineage::Dataset& reader = seen.datasets[size_t(flow.to)];
            const QString file = reader.codeFile.isEmpty() ? seen.file : reader.codeFile;
            readers_[evidence_.placed(seen.datasets[size_t(flow.from)]).name.toLower()].insert(
                reader.name(), ownership_.ownerOf(reader.owner, file, true).domain);
        }
    }

    void add(const Definition& definition, const QString& dataset, const code::Owner& stated) {
        if (covered_.contains(identityOf(definition)) || evidence_.built.value(dataset.toLower()).target.object)
            return;
        Adoptable& one = found_.emplace_back(
            Adoptable{definition, ownership_.ownerOf(stated, definition.table->entity.definedAt.file, true)});
        for (const QString& domain :
             isSql(definition.format()) ? readers_.value(dataset.toLower()) : QHash<QString, QString>()) {
            ++one.readers;
            if (domain.isEmpty() || domain == one.owner.domain)
                continue;
            ++one.readersElsewhere;
            one.readingDomains << domain;
        }
        one.readingDomains.removeDuplicates();
        one.readingDomains.sort();
    }

    /// Where no owners can be told, the few that are read most.
    void suggest() {
        constexpr size_t few = 5;
        const bool knowsDomains = !found_.empty() && found_.front().readersElsewhere > 0;
        for (size_t i = 0; i < found_.size(); ++i)
            found_[i].isSuggested = knowsDomains ? found_[i].readersElsewhere > 0 : i < few && found_[i].readers > 0;
    }

    const Mesh& mesh_;
    const lineage::Evidence& evidence_;
    const lineage::Ownership ownership_;
    QSet<QString> covered_;
    /// By dataset in lower case: the domain of each reader.
    QHash<QString, QHash<QString, QString>> readers_;
    std::vector<Adoptable> found_;
};

/// What dbt's properties say of a model; nothing when no file of them has it, or that cannot be read.
std::optional<exchange::Entity> describedInDbt(const Mesh& mesh, const Source& model) {
    const QString name = QFileInfo(model.place).baseName();
    const QRegularExpression entry(R"(name:\s*["']?)" + QRegularExpression::escape(name) + R"(["']?\s*(#.*)?$)",
                                   QRegularExpression::MultilineOption);
    for (const code::FilePtr& file : mesh.code()) {
        if (file->role != code::File::Role::DbtYaml || !file->text.contains(u"models:") || !file->text.contains(entry))
            continue;
        const exchange::ImportRequest request{.source = file->path, .objects = {name}, .files = [&](const QString&) {
                                                  return Content(file->text.toUtf8());
                                              }};
        try {
            return exchange::readSource(exchange::importerNamed("dbt"), request).entities.front();
        } catch (const Error&) {
            Cancel::current().check();
        }
    }
    return std::nullopt;
}

/// The code says which columns there are, and the properties what they mean and what is tested.
void addDescriptions(exchange::Entity described, exchange::Entity& entity) {
    entity.description = described.description;
    for (exchange::Field& field : entity.fields)
        if (const exchange::Field* known = described.field(field.name)) {
            const QString name = field.name;
            field = *known;
            field.name = name;
        }
}

QByteArray draftOf(const Mesh& mesh, const Adoptable& chosen, const QString& id) {
    const Table& table = *chosen.definition.table;
    exchange::Draft draft{.name = table.name.last(), .entities = {table.entity}};
    exchange::Entity& entity = draft.entities.front();
    entity.name = table.name.last();
    // A model's schema is that of one target, and differs between a laptop and production.
    if (table.name.size() > 1 && chosen.definition.format() != Format::Model)
        entity.physicalName = table.name.join(u'.');
    if (auto described = chosen.definition.format() == Format::Model ? describedInDbt(mesh, *chosen.definition.source)
                                                                     : std::nullopt)
        addDescriptions(std::move(*described), entity);
    draft.description = entity.description;
    entity.foreignKeys.clear();
    entity.custom.set(definedByProperty, definedByFor(chosen.definition, entity.name));
    const exchange::ImportRequest request{.id = id, .domain = chosen.owner.domain, .owner = chosen.owner.name};
    const QString warning =
        table.hasAllColumns
            ? QString()
            : "# " + Tr::tr("Its code does not show all its columns. Add those that are missing here.") + '\n';
    return warning.toUtf8() + exchange::writeContracts(std::move(draft), request).files.front().bytes.value();
}

} // namespace

QString Adoptable::readersText() const {
    if (readers == 0)
        return Tr::tr("No reader seen");
    const QString all = Tr::tr("%n reader(s)", nullptr, readers);
    return readersElsewhere == 0
               ? all
               : Tr::tr("%1, %2 in %3").arg(all, QString::number(readersElsewhere), readingDomains.join(", "));
}

std::vector<Adoptable> adoptablesIn(const Mesh& mesh) {
    return AdoptableFinder(mesh).run();
}

bool mayHaveAdoptables(const Mesh& mesh) {
    return !mesh.lineageSources().empty() || std::ranges::any_of(mesh.code(), [](const code::FilePtr& file) {
        return file->role == code::File::Role::Sql || file->role == code::File::Role::Definition;
    });
}

std::vector<FileChange> draftsFor(const Mesh& mesh, const std::vector<Adoptable>& chosen) {
    std::vector<FileChange> drafts;
    QSet<QString> taken;
    for (const Adoptable& one : chosen) {
        const QString own = one.definition.table->name.last();
        QString id, path;
        const auto isFree = [&] {
            return !taken.contains(id) && !taken.contains(path) && mesh.versionsOf(id).empty() &&
                   !mesh.tree().isTaken(path);
        };
        for (int number = 1; number == 1 || !isFree(); ++number) {
            const QString name = number == 1 ? own : own + u'_' + QString::number(number);
            id = suggestedId(one.owner.domain, name);
            path = suggestedPath(mesh, one.owner.domain, name);
            // Beside models, dbt would take a contract for a file of its own.
            if (mesh.contracts().empty() || !path.contains(u'/'))
                path.prepend("contracts/");
        }
        taken << id << path;
        drafts.push_back({path, draftOf(mesh, one, id)});
    }
    return drafts;
}

} // namespace mw::drift
