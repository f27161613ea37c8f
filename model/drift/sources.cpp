#include "model/drift/sources.h"

#include "model/base/error.h"
#include "model/base/parallel.h"
#include "model/base/recent.h"
#include "model/exchange/import.h"
#include "model/lineage/observed/evidence.h"

#include <QDir>

namespace mw::drift {
namespace {

bool isSqlFile(const QString& path) {
    static const QRegularExpression suffix(R"(\.(sql|sql\.j2|sql\.jinja|hql|ddl)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(suffix);
}

QString problemOf(const code::File& file) {
    return file.role == code::File::Role::Read && file.facts ? file.facts->problem : QString();
}

Format formatOfSchema(const code::File& file) {
    static const QRegularExpression openApi(R"re((^|")(openapi|swagger)"?\s*:)re", QRegularExpression::MultilineOption);
    static const QRegularExpression record(R"("type"\s*:\s*"record")");
    if (file.path.endsWith(u".proto", Qt::CaseInsensitive))
        return Format::Protobuf;
    if (file.path.endsWith(u".avsc", Qt::CaseInsensitive) || file.text.contains(record))
        return Format::Avro;
    return file.text.contains(openApi) ? Format::OpenApi : Format::JsonSchema;
}

/// More than a file defines, and quick to find: what spares reading most of them.
struct LikelyNames {
    QSet<QString> folded;
};

const QSet<QString>& likelyNamesIn(const code::File& file) {
    static const QRegularExpression inSql(
        R"(\b(?:table|view|rename\s+to|sp_rename)\s+(?:if\s+not\s+exists\s+)?((?:"[^"\n]*"|`[^`\n]*`|\[[^\]\n]*\]|[^\s(;,])+))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression inSchema(
        R"re(\bmessage\s+(\w+)|\b(?:name|title)"?\s*:\s*["']?([^"'\n,]+)|([\w.-]+)["']?\s*:\s*(?:\{|$))re",
        QRegularExpression::MultilineOption);
    const auto find = [&] {
        LikelyNames names;
        for (const QRegularExpressionMatch& match : (isSqlFile(file.path) ? inSql : inSchema).globalMatch(file.text))
            names.folded.insert(foldedName(match.captured(match.lastCapturedIndex()).section(u'.', -1)));
        if (!isSqlFile(file.path))
            names.folded.insert(foldedName(QFileInfo(file.path).baseName()));
        return names;
    };
    return file.memo.get<LikelyNames>(find).folded;
}

/// Where each word of a model is last written, which for a column is mostly where it is selected.
struct LastLines {
    QHash<QString, int> ofWord;
};

const QHash<QString, int>& lastLinesIn(const code::File& file) {
    const auto find = [&] {
        static const QRegularExpression word(R"(\w+|\n)", QRegularExpression::UseUnicodePropertiesOption);
        LastLines lines;
        int line = 1;
        for (const QRegularExpressionMatch& match : word.globalMatch(file.text))
            if (match.capturedView() == u"\n")
                ++line;
            else
                lines.ofWord.insert(match.captured().toLower(), line);
        return lines;
    };
    return file.memo.get<LastLines>(find).ofWord;
}

/// Whether a template writes the word only under a condition that has no other branch with it.
bool isConditional(const QString& text, const QString& word) {
    static const QRegularExpression tag(R"(\{%-?\s*(if|elif|else|endif)\b.*?%\})",
                                        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpression mention("\\b" + QRegularExpression::escape(word) + "\\b",
                                     QRegularExpression::CaseInsensitiveOption);
    int depth = 0;
    qsizetype from = 0;
    bool isWritten = false;
    bool isInElse = false;
    for (const QRegularExpressionMatch& match : tag.globalMatch(text)) {
        const bool isHere = text.mid(from, match.capturedStart() - from).contains(mention);
        if (isHere && (depth == 0 || (isInElse && isWritten)))
            return false;
        isWritten = isWritten || isHere;
        isInElse = match.capturedView(1) == u"else";
        depth += int(match.capturedView(1) == u"if") - int(match.capturedView(1) == u"endif");
        from = match.capturedEnd();
    }
    return isWritten && !text.mid(from).contains(mention);
}

SourcePtr sourceOfModel(const Mesh& mesh, const lineage::Evidence::Model& model) {
    const code::File* file = code::findFile(mesh.code(), model.file);
    const auto lineOfWord = [&](const QString& word) {
        return exchange::SourceLine{model.file, file ? lastLinesIn(*file).value(word.toLower()) : 0};
    };
    Source source{Format::Model, model.file, {model.file, model.evidence}};
    source.files.removeDuplicates();
    Table& table =
        source.tables.emplace_back(Table{model.table, {.name = model.table.last()}, true, model.hasAllColumns});
    table.entity.definedAt = lineOfWord("select");
    const bool hasConditions = file && model.file == model.evidence && file->text.contains(u"endif");
    for (const QString& column : model.columns) {
        if (hasConditions && isConditional(file->text, column))
            table.conditionalColumns << column;
        exchange::Field& field = table.entity.fields.emplace_back(exchange::Field{.name = column});
        field.definedAt = lineOfWord(column).line > 0 ? lineOfWord(column) : table.entity.definedAt;
    }
    return std::make_shared<const Source>(std::move(source));
}

/// The tables that a statement may have changed. One that names none concerns those that its file mentions, and all
/// when it mentions none and runs other code.
void assignDoubt(const exchange::DdlDoubt& doubt, const Series& series, std::vector<Table>& tables) {
    const auto file =
        doubt.table.isEmpty() ? std::ranges::find(series.files, doubt.at.file, &code::File::path) : series.files.end();
    const auto isNamed = [&](const Table& table) {
        return file == series.files.end()
                   ? doubt.table.value(doubt.table.size() - 1).compare(table.name.last(), Qt::CaseInsensitive) == 0
                   : lastLinesIn(**file).contains(table.name.last().toLower());
    };
    const auto hasWord = [&](const char* word) { return lastLinesIn(**file).contains(word); };
    const bool namesItsTables =
        file != series.files.end() && hasWord("table") &&
        std::ranges::none_of(std::array{"execute", "exec", "prepare", "call", "perform"}, hasWord);
    const bool concernsAll = doubt.table.isEmpty() && doubt.kind == exchange::DdlDoubt::Kind::Unfollowed &&
                             !namesItsTables && std::ranges::none_of(tables, isNamed);
    for (Table& table : tables)
        if (concernsAll || isNamed(table))
            table.doubts.push_back(doubt);
}

Source replayed(const Series& series, const QString& dialect) {
    Source source{series.isMigrations() ? Format::Migrations : Format::Ddl, series.place};
    std::vector<exchange::DdlText> texts;
    for (const code::File* file : series.files) {
        source.files << file->path;
        texts.push_back({file->path, forwardText(*file)});
        if (!problemOf(*file).isEmpty())
            source.problem = file->path + ": " + problemOf(*file);
    }
    exchange::DdlReplay replay = exchange::replayDdl(texts, dialect);
    for (exchange::DdlTable& made : replay.tables)
        source.tables.push_back(
            {made.name, std::move(made.entity), made.isDerived, made.hasAllColumns, std::move(made.removedColumns)});
    for (const exchange::DdlDoubt& doubt : replay.doubts)
        if (doubt.kind != exchange::DdlDoubt::Kind::Constraint)
            assignDoubt(doubt, series, source.tables);
    source.removedTables = std::move(replay.removedTables);
    const auto mistake =
        std::ranges::find(replay.doubts, exchange::DdlDoubt::Kind::Malformed, &exchange::DdlDoubt::kind);
    if (mistake != replay.doubts.end() && source.tables.empty())
        source.problem = mistake->message;
    return source;
}

struct Replayed {
    /// Of the dialect and of every file.
    QByteArray identity;
    Source source;
};

struct ReadSchema {
    /// The other files that it refers to, or looked for.
    QMap<QString, Content> referred;
    Source source;
};

Content schemaText(const Mesh& mesh, const QString& path) {
    if (const code::File* file = code::findFile(mesh.code(), path); file && !file->text.isEmpty())
        return file->text.toUtf8();
    const Reading reading = leadsOutside(path) ? Reading() : mesh.read(path, yaml::maxBytes);
    return reading.isRead() ? Content(reading.bytes) : std::nullopt;
}

ReadSchema parsedSchema(const Mesh& mesh, const code::File& file, const QStringList& avroFiles) {
    ReadSchema read{.source = {formatOfSchema(file), file.path, {file.path}}};
    read.source.problem = problemOf(file);
    if (!read.source.problem.isEmpty())
        return read;
    exchange::ImportRequest request{.source = file.path, .listsParts = true, .otherSchemas = avroFiles};
    request.files = [&](const QString& written) -> Content {
        const QString path = QDir::cleanPath(written);
        return path == file.path ? file.text.toUtf8() : *read.referred.insert(path, schemaText(mesh, path));
    };
    try {
        exchange::Draft draft = exchange::readSource(exchange::importerNamed(formatKey(read.source.format)), request);
        for (exchange::Entity& entity : draft.entities)
            read.source.tables.push_back({{entity.name}, std::move(entity), false, !draft.isPartial});
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        read.source.problem = error.message();
    }
    for (const auto& [path, content] : read.referred.asKeyValueRange())
        if (content)
            read.source.files << path;
    return read;
}

} // namespace

const Sources& Sources::of(const Mesh& mesh) {
    return mesh.memo.get<Sources>([&] { return Sources(mesh); });
}

Sources::Sources(const Mesh& mesh) : mesh_(mesh) {
    const std::vector<lineage::Evidence::Model>& models = lineage::Evidence::of(mesh).models;
    models_.resize(models.size());
    parallelFor(models.size(), [&](size_t i) { models_[i] = sourceOfModel(mesh, models[i]); });
    for (const SourcePtr& model : models_)
        for (const QString& file : model->files)
            modelsByFile_.insert(file, model);
    std::vector<const code::File*> scripts;
    for (const code::FilePtr& file : mesh.code())
        if (isScript(*file) && file->use.isSearched)
            scripts.push_back(file.get());
        else if (file->use.mayDefine && code::isNamedAsSchema(file->path))
            schemas_.push_back(file.get());
    for (const code::FilePtr& file : mesh.code())
        if (file->path.endsWith(u".avsc", Qt::CaseInsensitive))
            avroFiles_ << file->path;
    series_ = seriesAmong(scripts);
}

bool Sources::isScript(const code::File& file) const {
    return isSqlFile(file.path) && !file.definesMacros && !modelsByFile_.contains(file.path);
}

SourcePtr Sources::readScripts(const Series& series) const {
    const QString dialect = mesh_.settings().root()["lineage"]["dialect"].text();
    QByteArray identity = (dialect + u' ' + series.place).toUtf8();
    for (const code::File* file : series.files)
        identity += file->path.toUtf8() + file->id;
    const auto known = Recent<Replayed>::in(
        series.files.front()->memo, [&](const Replayed& earlier) { return earlier.identity == identity; },
        [&] { return Replayed{identity, replayed(series, dialect)}; });
    return {known, &known->source};
}

SourcePtr Sources::readSchema(const code::File& file) const {
    const auto stillHolds = [&](const ReadSchema& earlier) {
        return earlier.source.problem.isEmpty() &&
               std::ranges::all_of(earlier.referred.keys(), [&](const QString& path) {
                   return schemaText(mesh_, path) == earlier.referred[path];
               });
    };
    const auto known =
        Recent<ReadSchema>::in(file.memo, stillHolds, [&] { return parsedSchema(mesh_, file, avroFiles_); });
    return {known, &known->source};
}

std::vector<SourcePtr> Sources::defining(const std::function<bool(const QString& name)>& isWanted) const {
    const auto mayDefineOne = [&](const code::File* file) {
        return std::ranges::any_of(likelyNamesIn(*file), isWanted);
    };
    std::vector<SourcePtr> sources(series_.size() + schemas_.size());
    parallelFor(sources.size(), [&](size_t i) {
        if (i < series_.size() && std::ranges::any_of(series_[i].files, mayDefineOne))
            sources[i] = readScripts(series_[i]);
        else if (i >= series_.size() && mayDefineOne(schemas_[i - series_.size()]))
            sources[i] = readSchema(*schemas_[i - series_.size()]);
    });
    std::erase(sources, nullptr);
    return sources;
}

std::vector<SourcePtr> Sources::in(const QStringList& paths) const {
    std::vector<SourcePtr> sources;
    std::vector<const code::File*> scripts;
    for (const QString& path : paths) {
        const code::File* file = code::findFile(mesh_.code(), path);
        if (modelsByFile_.contains(path))
            std::ranges::copy(modelsByFile_.values(path), std::back_inserter(sources));
        else if (file && isScript(*file))
            scripts.push_back(file);
        else if (file && file->use.mayDefine && !isSqlFile(path) && !path.endsWith(u".py"))
            sources.push_back(readSchema(*file));
    }
    if (const Series series = oneSeriesOf(std::move(scripts)); !series.files.empty())
        sources.push_back(readScripts(series));
    return sources;
}

std::vector<SourcePtr> Sources::at(const Source& other) const {
    const auto series = std::ranges::find(series_, other.place, &Series::place);
    if (series != series_.end())
        return {readScripts(*series)};
    return in(other.format == Format::Migrations ? other.files : QStringList{other.place});
}

} // namespace mw::drift
