#include "model/code/readers/file.h"

#include "model/base/parallel.h"
#include "model/base/recent.h"
#include "model/base/text.h"
#include "model/base/tr.h"
#include "model/code/readers/dbt_folder.h"
#include "model/code/readers/readers.h"

#include "model/code/archived_unit.h"
#include <QSet>

namespace mw::code {
namespace {

using Role = File::Role;
constexpr qint64 megabyte = 1 << 20;

struct Format {
    QStringView suffix;
    /// Nothing when the text is of another kind.
    std::optional<Facts> (*read)(const QString& text) = nullptr;
    qint64 limit = 8 * megabyte;
};

const Format* formatOf(const QString& path) {
    static const Format formats[] = {{u".sql"},
                                     {u".sql.j2"},
                                     {u".sql.jinja"},
                                     {u".hql"},
                                     {u".ddl"},
                                     {u".py", readPython},
                                     {u".ipynb", readJupyter, 64 * megabyte},
                                     {u".yml", readYamlExport},
                                     {u".yaml", readYamlExport},
                                     {u".lkml", readLookMl},
                                     {u".tmdl", readTmdl},
                                     {u".bim", readBim, 64 * megabyte},
                                     {u".twb", readTableau, 64 * megabyte},
                                     {u".tds", readTableau, 64 * megabyte},
                                     {u".js", readCubeScript}};
    const auto* found = std::ranges::find_if(
        formats, [&](const Format& format) { return path.endsWith(format.suffix, Qt::CaseInsensitive); });
    return found == std::end(formats) ? nullptr : found;
}

bool isYaml(const QString& path) {
    return formatOf(path)->read == readYamlExport;
}

FactsPtr guarded(const std::function<std::optional<Facts>()>& read) {
    try {
        std::optional<Facts> facts = read();
        return facts ? std::make_shared<const Facts>(std::move(*facts)) : nullptr;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return std::make_shared<const Facts>(Facts{.problem = error.message()});
    }
}

Role roleOfYaml(const QString& path, const QString& text) {
    static const QRegularExpression properties(
        R"(^(sources|models|snapshots|exposures|semantic_models|metrics|groups)\s*:)",
        QRegularExpression::MultilineOption);
    const QStringView name = QStringView(path).mid(path.lastIndexOf(u'/') + 1);
    if (name == u"dbt_project.yml")
        return Role::DbtProject;
    return name == u"profiles.yml" || text.contains(properties) ? Role::DbtYaml : Role::None;
}

void findRole(File& file, const QString& text, const cache::Store* store) {
    static const QRegularExpression macro(R"(\{%-?\s*macro\b)");
    const Format& format = *formatOf(file.path);
    if (format.read)
        file.facts = cache::recall(
            store, cache::Book::Code, [&] { return cache::Digest::of(file.path, file.id); },
            [&] { return guarded([&] { return format.read(text); }); });
    if (file.facts)
        file.role = Role::Read;
    else if (!format.read)
        file.role = Role::Sql;
    else if (isYaml(file.path))
        file.role = roleOfYaml(file.path, text);
    file.definesMacros = file.role == Role::Sql && text.contains(u"{%") && text.contains(macro);
}

FactsPtr factsInContext(const File& file, const DbtFolder* project, const cache::Store* store) {
    struct Result {
        QByteArray context;
        FactsPtr facts;
    };
    if (file.role == Role::None || file.role == Role::Read || file.role == Role::Definition ||
        (!project && file.role != Role::Sql))
        return file.facts;
    const QByteArray context = project ? project->id() : QByteArray();
    const auto read = [&] { return guarded([&] { return project ? project->read(file) : readSqlFile(file.text); }); };
    const auto key = [&] { return cache::Digest::of(QByteArray("facts"), file.path, file.id, context); };
    return Recent<Result>::in(
               file.memo, [&](const Result& known) { return known.context == context; },
               [&] { return Result{context, cache::recall(store, cache::Book::Lineage, key, read)}; })
        ->facts;
}

} // namespace

bool mayBeCode(const QString& path) {
    static const QRegularExpression cubeFolder("(^|/)(model|schema|cubes)/");
    const Format* format = formatOf(path);
    return format != nullptr && (format->read != readCubeScript || path.contains(cubeFolder));
}

bool mayDefine(const QString& path) {
    static const QRegularExpression suffix(R"(\.(sql|sql\.j2|sql\.jinja|hql|ddl|py|avsc|proto|json|ya?ml)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(suffix);
}

bool isNamedAsSchema(const QString& path) {
    static constexpr QStringView endings[] = {u".avsc",        u".proto",       u".schema.json", u".schema.yaml",
                                              u"openapi.json", u"openapi.yaml", u"openapi.yml",  u"swagger.json",
                                              u"swagger.yaml", u"swagger.yml"};
    return std::ranges::any_of(endings, [&](QStringView ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

bool isSearchedByDefault(const QString& path) {
    static const QSet<QString> folders{
        "test",         "tests",         "__tests__",    "testdata",    "test_data",   "integration_tests",
        "fixtures",     "examples",      "docs",         "vendor",      "vendored",    "third_party",
        "node_modules", "site-packages", "dbt_packages", "dbt_modules", "target",      "build",
        "dist",         "venv",          ".venv",        ".tox",        "__pycache__", ".ipynb_checkpoints"};
    const QStringList parts = path.toLower().split(u'/');
    for (qsizetype i = 0; i + 1 < parts.size(); ++i) {
        // Below this, a folder such as `vendor` is a subject.
        if (parts[i] == "models")
            return !parts.contains(".ipynb_checkpoints");
        if (folders.contains(parts[i]))
            return false;
    }
    const QString& name = parts.last();
    return !name.endsWith(u".py") ||
           !(name.startsWith(u"test_") || name.endsWith(u"_test.py") || name == "conftest.py");
}

qint64 sizeLimitOf(const QString& path) {
    const Format* format = formatOf(path);
    return format != nullptr ? format->limit : Format().limit;
}

FilePtr unreadableCodeFile(const QString& path, const QByteArray& id, const QString& problem, File::Use use) {
    auto file = std::make_shared<File>();
    file->path = path;
    file->id = id;
    file->use = use;
    file->role = Role::Read;
    file->facts = std::make_shared<const Facts>(Facts{.problem = problem});
    return file;
}

FilePtr readCodeFile(const QString& path, const QByteArray& id, const QByteArray& bytes, File::Use use,
                     const cache::Store* store) {
    static const QRegularExpression oldLineEnd("\r\n?");
    if (const qint64 limit = sizeLimitOf(path); bytes.size() > limit)
        return unreadableCodeFile(path, id,
                                  Tr::tr("It is larger than the limit of %1 MB. Split it.").arg(limit / megabyte), use);
    QString text = decodeText(bytes);
    if (text.contains(QChar::Null))
        return unreadableCodeFile(path, id, Tr::tr("It is not text. Save it again as text."), use);
    if (text.contains(u'\r'))
        text.replace(oldLineEnd, "\n");

    auto file = std::make_shared<File>();
    file->path = path;
    file->id = id;
    file->use = use;
    if (use.isSearched)
        findRole(*file, text, store);
    if (use.mayDefine && file->role == Role::None)
        file->role = Role::Definition;
    if (file->role != Role::None && file->role != Role::Read)
        file->text = std::move(text);
    return file;
}

bool runsOnlyOnce(const File& file) {
    static const QRegularExpression migration(
        R"((^|/)(V\d[\d._]*__[^/]*|(migrations?|migrate)/(.*/)?(\d[^/]*|\d[^/]*/(up|down|migration)\.\w+))$)");
    static const QRegularExpression routine(R"(\b(function|procedure|proc|trigger|rule|task|event|pipe)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return file.role == Role::Sql && file.path.contains(migration) && !file.text.contains(routine);
}

const File* findFile(const Files& files, const QString& path) {
    const auto found = std::ranges::lower_bound(files, path, {}, &File::path);
    return found != files.end() && (*found)->path == path ? found->get() : nullptr;
}

std::vector<FactsPtr> factsOf(const Files& files, const cache::Store* store) {
    const std::vector<std::shared_ptr<const DbtFolder>> projects = DbtFolder::ofEach(files);
    std::vector<FactsPtr> facts(files.size());
    parallelFor(files.size(), [&](size_t i) { facts[i] = factsInContext(*files[i], projects[i].get(), store); });
    return facts;
}

} // namespace mw::code
