#include "model/exchange/dbt_update.h"

#include "model/base/cancel.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/exchange/comments.h"
#include "model/exchange/export/dbt_model_edits.h"
#include "model/git/lines.h"

#include <QDir>

namespace mw::exchange {
namespace {

struct PropertiesFile {
    QString path;
    yaml::Document read;
    yaml::Editor editor;
};

/// Packages and build output hold copies that are not the project's to edit.
QStringList yamlFilesIn(const QDir& folder) {
    static const QStringList foreign{"target", "dbt_packages", "dbt_modules", "logs", "node_modules", "venv"};
    Cancel::current().check();
    QStringList paths;
    for (const QString& name : folder.entryList({"*.yml", "*.yaml"}, QDir::Files | QDir::NoSymLinks, QDir::Name))
        paths << folder.filePath(name);
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name))
        if (!foreign.contains(name))
            paths += yamlFilesIn(QDir(folder.filePath(name)));
    return paths;
}

class DbtProjectEdits {
public:
    explicit DbtProjectEdits(const QString& target) {
        const bool isFolder = QFileInfo(target).isDir();
        for (const QString& path : isFolder ? yamlFilesIn(QDir(target)) : QStringList(target)) {
            const yaml::Document document = yaml::Document::parse(readFile(path, yaml::maxBytes));
            if (const std::optional<yaml::Problem>& problem = document.error())
                notes_ << Tr::tr("%1, line %2, column %3: %4")
                              .arg(path, QString::number(problem->position.line),
                                   QString::number(problem->position.column), problem->message());
            else
                files_.push_back({path, document, yaml::Editor(document)});
        }
        if (!isFolder && !notes_.isEmpty())
            throw Error(notes_.first());
    }

    /// Returns whether the project describes it.
    bool edit(const Entity& entity, ExportJob& job) {
        const std::vector<Model> models = modelsOf(entity);
        if (models.empty())
            return false;
        const auto& [file, pointer] = models.front();
        if (models.size() > 1)
            throw Error(Tr::tr("Both %1 and %2 describe “%3”. Name one file or project.")
                            .arg(file->path, models[1].file->path, entity.name));
        if (file->editor.root().at(pointer)["versions"])
            kept_[Tr::tr("models with versions")] << entity.name;
        else
            editDbtModel(file->editor, pointer, entity, job, kept_);
        return true;
    }

    DbtUpdate finish() const {
        DbtUpdate update{.notes = notes_};
        for (const PropertiesFile& file : files_)
            if (file.editor.bytes() != file.read.bytes())
                update.files.push_back({file.path, file.read.bytes(),
                                        withCommentsOf(file.read, file.read.root().value(), file.editor.document())});
        for (const auto& [what, places] : kept_.asKeyValueRange())
            update.notes
                << Tr::tr("Kept as written, although the contract differs: %1 (%2).").arg(what, someOf(places));
        return update;
    }

private:
    struct Model {
        PropertiesFile* file;
        QString pointer;
    };

    std::vector<Model> modelsNamed(const QString& name, const QString& key) {
        std::vector<Model> found;
        for (PropertiesFile& file : files_)
            for (const QString section : {"/models", "/seeds", "/snapshots"})
                for (int i = 0; const yaml::Node model : file.read.root().at(section).items())
                    if (const QString pointer = yaml::pointerTo(section, i++);
                        model.at(key).text().compare(name, Qt::CaseInsensitive) == 0)
                        found.push_back({&file, pointer});
        return found;
    }

    /// By the table that a model builds, else by the object's own name.
    std::vector<Model> modelsOf(const Entity& entity) {
        const QString table = entity.name.section('.', -1);
        for (const auto& [name, key] :
             {std::pair(table, "/config/alias"), {table, "/name"}, {entity.object->name, "/name"}})
            if (std::vector<Model> found = modelsNamed(name, key); !found.empty())
                return found;
        return {};
    }

    std::vector<PropertiesFile> files_;
    DbtDifferences kept_;
    QStringList notes_;
};

} // namespace

QString DbtUpdate::difference(const QString& folder) const {
    QString text;
    for (const File& file : files) {
        const QString name = QDir(folder).relativeFilePath(QFileInfo(file.path).absoluteFilePath());
        text += "diff --git a/" + name + " b/" + name + "\n--- a/" + name + "\n+++ b/" + name + '\n' +
                git::unifiedDiff(file.before, file.after);
    }
    return text;
}

void DbtUpdate::write() const {
    for (const File& file : files)
        if (readIfThere(file.path) != file.before)
            throw FileChanged(file.path);
    for (const File& file : files)
        replaceFile(file.path, file.before, file.after);
}

DbtUpdate updateDbtProperties(const ExportRequest& request, const QString& target) {
    if (!request.dialect.isEmpty())
        dialectFor(exporterNamed("dbt"), request.dialect);
    DbtProjectEdits project(target);
    QStringList undescribed;
    const QStringList losses = runExportJob(request, dialectKey(request.dialect), [&](ExportJob& job) {
        std::vector<Entity> described;
        for (Entity& entity : job.entities) {
            if (project.edit(entity, job))
                described.push_back(std::move(entity));
            else
                undescribed << entity.name;
        }
        job.entities = std::move(described);
        if (job.entities.empty())
            throw Error(
                Tr::tr("%1 describes no dbt model named %2. Add an entry with that name, or export dbt to a new file.")
                    .arg(target, someOf(undescribed)));
    });
    DbtUpdate update = project.finish();
    if (!undescribed.isEmpty())
        update.notes
            << Tr::tr("%1 describes no dbt model named %2. Add an entry with that name, or export dbt to a new file.")
                   .arg(target, someOf(undescribed));
    update.notes += losses;
    return update;
}

QString dbtProjectNear(const Mesh& mesh, const QString& contractFile) {
    std::optional<QString> best;
    for (const code::FilePtr& file : mesh.code()) {
        const QString folder = file->path.left(file->path.lastIndexOf('/') + 1);
        if (file->role == code::File::Role::DbtProject &&
            (!best ||
             (contractFile.startsWith(folder) && (!contractFile.startsWith(*best) || folder.size() > best->size()))))
            best = folder;
    }
    return best ? QDir::cleanPath(mesh.dataFiles().home() + '/' + *best) : QString();
}

} // namespace mw::exchange
