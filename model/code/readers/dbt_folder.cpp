#include "model/code/readers/dbt_folder.h"

#include "model/base/recent.h"
#include "model/code/readers/readers.h"
#include "model/sql/script.h"

#include <QCryptographicHash>
#include <QDir>

namespace mw::code {
namespace {

QString folderOfFile(const QString& path) {
    return path.left(path.lastIndexOf(u'/') + 1);
}

const yaml::Document& documentOf(const File& file) {
    return file.memo.get<yaml::Document>([&] { return yaml::Document::parse(file.text.toUtf8()); });
}

const jinja::Nodes& templateOf(const File& file) {
    return file.memo.get<jinja::Nodes>([&] { return jinja::parse(Text(file.text)); });
}

std::shared_ptr<const DbtFolder> folderFor(const File& project, const Files& inputs) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(project.id);
    for (const FilePtr& input : inputs)
        hash.addData(QByteArray(input->path.toUtf8() + input->id));
    const QByteArray id = hash.result();
    return Recent<DbtFolder>::in(
        project.memo, [&](const DbtFolder& known) { return known.id() == id; },
        [&] { return DbtFolder(project, inputs, id); });
}

} // namespace

std::vector<std::shared_ptr<const DbtFolder>> DbtFolder::ofEach(const Files& files) {
    struct Project {
        const File* file = nullptr;
        Files inputs;
        std::vector<size_t> members;
    };
    QHash<QString, Project> projects;
    for (const FilePtr& file : files)
        if (file->role == File::Role::DbtProject)
            projects.insert(folderOfFile(file->path), {file.get()});
    for (size_t i = 0; i < files.size() && !projects.isEmpty(); ++i) {
        QString folder = folderOfFile(files[i]->path);
        while (!folder.isEmpty() && !projects.contains(folder))
            folder = folderOfFile(folder.chopped(1));
        const auto project = projects.find(folder);
        if (project == projects.end())
            continue;
        project->members.push_back(i);
        if (files[i]->role == File::Role::DbtYaml || files[i]->definesMacros)
            project->inputs.push_back(files[i]);
    }
    std::vector<std::shared_ptr<const DbtFolder>> result(files.size());
    for (const Project& project : std::as_const(projects)) {
        const std::shared_ptr<const DbtFolder> folder = folderFor(*project.file, project.inputs);
        for (const size_t member : project.members)
            result[member] = folder;
    }
    return result;
}

DbtFolder::DbtFolder(const File& project, const Files& inputs, QByteArray id)
    : id_(std::move(id)), folder_(folderOfFile(project.path)), settings_(documentOf(project)) {
    surroundings_.project = settings_.root()["name"].text();
    for (const FilePtr& input : inputs) {
        try {
            if (!input->definesMacros) {
                readDescriptions(documentOf(*input).root());
                continue;
            }
            macroFiles_.push_back(input);
            jinja::addMacros(templateOf(*input), surroundings_.macros);
        } catch (const sql::TooComplex&) {
            continue; // Reading that file says so, and its macros are unknown ones.
        }
    }
    readVars(settings_.root()["vars"]);
    readVars(settings_.root()["vars"].child(surroundings_.project));
}

void DbtFolder::readVars(yaml::Node vars) {
    for (const auto& [name, value] : vars.entries())
        surroundings_.vars.insert(name.text(), jinjaValueOf(value, surroundings_));
}

void DbtFolder::readDescriptions(yaml::Node root) {
    const yaml::Node profile = root.child(settings_.root()["profile"].text());
    for (const auto& [target, output] : profile["outputs"].entries())
        if (!dialect_ || target.text() == profile["target"].text())
            dialect_ = sql::Dialect::named(output["type"].text());
    for (const yaml::Node source : root["sources"].items())
        for (const yaml::Node table : source["tables"].items())
            surroundings_.sources.insert(table["name"].text(), source["name"].text());
    for (const yaml::Node group : root["groups"].items())
        groups_.insert(group["name"].text(), {{}, group["owner"]["name"].text(), group["owner"]["email"].text()});
    for (const char* section : {"models", "snapshots"})
        for (const yaml::Node model : root[section].items()) {
            const QString name = model["name"].text();
            addDbtConfig(model, described_[name]);
            const std::vector<yaml::Node> versions = model["versions"].items();
            for (const yaml::Node version : versions) {
                const QString numbered = name + "_v" + version["v"].text();
                const QString file = version["defined_in"] ? version["defined_in"].text() : numbered;
                const yaml::Node latest = model["latest_version"] ? model["latest_version"] : versions.back()["v"];
                addDbtConfig(model, described_[file]);
                addDbtConfig(version, described_[file]);
                versionNames_.insert(file, numbered);
                if (latest.text() == version["v"].text()) {
                    versionNames_.insert(file, name);
                    versionNames_.insert(name, numbered);
                }
            }
        }
}

bool DbtFolder::liesIn(const QString& path, const char* setting, const char* usual) const {
    const yaml::Node named = settings_.root()[setting];
    return std::ranges::any_of(named ? named.texts() : QStringList(usual), [&](const QString& folder) {
        return QDir::cleanPath(folder) == "." || path.startsWith(folder_ + QDir::cleanPath(folder) + u'/');
    });
}

/// From the project's settings for its folders, and then from its description.
DbtFolder::Config DbtFolder::configOf(const char* section, const QString& path, const QString& name) const {
    Config config;
    yaml::Node node = settings_.root()[section];
    addDbtConfig(node, config);
    const QStringList steps = path.mid(folder_.size()).split(u'/').mid(1);
    for (const QString& step :
         QStringList(surroundings_.project) + steps.mid(0, steps.size() - 1) + QStringList(name)) {
        node = node.child(step);
        addDbtConfig(node, config);
    }
    config.insert(described_.value(name));
    return config;
}

std::optional<Unit> DbtFolder::modelOf(Kind kind, const QString& path, const QString& name,
                                       const jinja::Nodes& nodes) const {
    const jinja::Rendering rendering = jinja::render(nodes, surroundings_, name);
    Config config = configOf(kind == Kind::DbtSnapshot ? "snapshots" : "models", path, name);
    config.insert(rendering.config);
    if (config.value("enabled").truth() == false)
        return std::nullopt;
    Unit unit{
        .kind = kind, .name = name, .project = surroundings_.project, .owner = dbtOwnerOf(config), .dialect = dialect_};
    unit.owner.fillFrom(groups_.value(unit.owner.domain));
    rendering.addTo(unit);
    for (const char* key : {"pre_hook", "post_hook", "pre-hook", "post-hook"}) {
        jinja::Values hooks;
        config.value(key).collect(hooks);
        for (const jinja::Value& hook : hooks)
            addDbtHook(Text().appendAt(hook.text, 1), surroundings_, unit);
    }
    const auto setting = [&](const char* key) {
        const jinja::Value value = config.value(key);
        return value.isKnown() ? value.text : QString();
    };
    if (kind == Kind::Query)
        return unit;
    unit.table = QStringList{setting(config.contains("target_schema") ? "target_schema" : "schema"),
                             setting("alias").isEmpty() ? name : setting("alias")};
    unit.table.removeAll(QString());
    unit.isEphemeral = setting("materialized") == "ephemeral";
    for (const QString& each : QStringList(name) + versionNames_.values(name))
        unit.handles << handleOf(Handle::Model, {each});
    return unit;
}

std::optional<Facts> DbtFolder::read(const File& file) const {
    if (file.role != File::Role::Sql) {
        const yaml::Document& document = documentOf(file);
        return document.error() ? problemOf(document) : readDbtProperties(document.root(), surroundings_);
    }
    const bool isModel = liesIn(file.path, "model-paths", "models") || liesIn(file.path, "source-paths", "models");
    if (!isModel && !jinja::hasTags(file.text))
        return readSqlFile(file.text);
    const jinja::Nodes nodes = jinja::parse(Text(file.text));
    Facts facts;
    const auto add = [&](Kind kind, const QString& name, const jinja::Nodes& body, int line) {
        if (std::optional<Unit> unit = modelOf(kind, file.path, name, body))
            facts.units.emplace_back(std::move(*unit)).line = line;
    };
    for (const jinja::Node& node : nodes)
        if (node.tag == "snapshot")
            add(Kind::DbtSnapshot, node.source, node.body, node.line);
    if (std::ranges::count(nodes, QLatin1String("snapshot"), &jinja::Node::tag) == 0)
        add(isModel ? Kind::DbtModel : Kind::Query, isModel ? QFileInfo(file.path).completeBaseName() : QString(),
            nodes, 1);
    return facts;
}

} // namespace mw::code
