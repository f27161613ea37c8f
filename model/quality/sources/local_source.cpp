#include "model/quality/sources/local_source.h"

#include "model/base/log.h"
#include "model/base/tr.h"
#include "model/contract/variables.h"
#include "model/quality/engines/trust.h"
#include "model/quality/files/readers.h"
#include "model/quality/results/errors.h"
#include "model/quality/results/personal.h"
#include "model/quality/sources/servers.h"
#include "model/quality/store/object_store.h"
#include "model/quality/streams/topic_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace mw::quality {
namespace {

using FormatReader = Table (*)(const ReadRequest&);

FormatReader readerFor(FileFormat format) {
    switch (format) {
    case FileFormat::Json:
        return readJson;
    case FileFormat::Parquet:
        return readParquet;
    case FileFormat::Avro:
        return readAvro;
    case FileFormat::DuckDb:
        return readDuckDbFile;
    case FileFormat::Delta:
        return readDelta;
    case FileFormat::Workbook:
        return readWorkbook;
    default:
        return readDelimited;
    }
}

bool isWithin(const QString& path, const QString& folder) {
    const QString top = QFileInfo(folder).canonicalFilePath();
    return !top.isEmpty() && (path == top || path.startsWith(top.endsWith('/') ? top : top + '/'));
}

/// Where an object's files are said to be.
struct Location {
    QString pattern; ///< absolute
    QString shown;   ///< as written, so that a variable's value is never told
    QString format, schema, encoding;
    bool chosenByUser = false;
};

class LocalSource : public Source {
public:
    LocalSource(DataFiles files, const Contract& contract, const Server* server, const RunOptions& options,
                const Budget& budget)
        : files_(std::move(files)), root_(files_.home()), contract_(contract), server_(server), options_(options),
          engine_(budget), store_(root_, options_, engine_) {}

    const Dialect& dialect() const override { return duckDbDialect(); }
    Capabilities capabilities() const override {
        return {.holdsLiveData = server_ && !isLocalServer(*server_),
                .surveysSpellings = true,
                .numbersRows = true,
                .handsOverValues = true,
                .exportsRows = !server_ || !isKafka(*server_)};
    }
    QString setupScript() const override { return engine_.setup(); }
    QStringList paths() const override { return paths_; }

    const Table& table(const Contract& contract, const SchemaObject& object) override {
        if (const auto found = opened_.find(&object); found != opened_.end())
            return found->second.table;
        const Server* server = serverOf(contract);
        if (server && isKafka(*server))
            return openTopic(contract, object, *server);
        const bool isInStore = server && isObjectStore(*server) && givenPath(contract, object).isEmpty();
        const Location location = isInStore ? locateInStore(*server, object) : locate(contract, object);
        FoundData found = isInStore ? store_.copy(*server, location.shown) : findFiles(location);
        for (DataFile& file : found.files)
            file.encoding = location.encoding;
        ReadRequest request{.engine = engine_,
                            .files = std::move(found.files),
                            .tableName = object.storedName(),
                            .schemaName = location.schema,
                            .holdsPersonal = holdsPersonal(object),
                            .folder = found.folder,
                            .sheet = sheetOf(contract, object),
                            .isForSchemaOnly = options_.schemaOnly};
        for (const Property& property : object.properties)
            request.expected << property.storedName();
        Opened opened{request, found.format, {.relation = nextRelation(), .shownName = location.shown}, found.leftOut};
        qCDebug(logQuality).noquote() << object.name << "is read from" << request.files.size() << "files at"
                                      << location.shown;
        read(opened);
        return opened_.emplace(&object, std::move(opened)).first->second.table;
    }

    Rows query(const QString& sql) override {
        try {
            return engine_.query(sql);
        } catch (const Stopped&) {
            throw;
        } catch (const Error& error) {
            if (!error.message().contains("CSV") || !readTolerantly())
                throw;
        }
        return engine_.query(sql);
    }

    QString rejectedBy(const ValueQuery& values, const std::function<bool(const QString&)>& accepts) override {
        // A stream cannot begin again, so a file that has to be read tolerantly must show it first.
        query(values.prelude + "SELECT count(" + values.text + ") FROM " + values.from);
        if (values.isInList)
            return rejectedAsList(values, accepts);
        return rejectedAsFile(values, accepts);
    }

    QString exportRows(const QString& sql, ExportFormat format) override {
        return engine_.copy(sql, format == ExportFormat::Csv ? "FORMAT csv, HEADER" : "FORMAT parquet");
    }

private:
    struct Opened {
        ReadRequest request;
        FileFormat format;
        Table table;
        QStringList leftOut;
    };

    QString nextRelation() const { return QString("data_%1").arg(opened_.size() + 1); }

    const Table& openTopic(const Contract& contract, const SchemaObject& object, const Server& server) {
        const auto readNamed = [&](const QString& path) -> Content {
            for (const QDir& base : {QFileInfo(QDir(root_), contract.file).dir(), QDir(root_)}) {
                const QString located = files_.locate(QDir::cleanPath(base.absoluteFilePath(path)));
                if (!QFileInfo(located).isFile())
                    continue;
                admit(located, {.shown = path});
                return readFile(located, yaml::maxBytes);
            }
            return std::nullopt;
        };
        Table table = readTopic({engine_, root_, contract, object, server, options_, readNamed});
        engine_.defineView(nextRelation(), table.relation);
        table.relation = nextRelation();
        table.shownName = topicOf(contract, object);
        return opened_.emplace(&object, Opened{{engine_}, FileFormat::Json, std::move(table)}).first->second.table;
    }

    void forEachValue(const ValueQuery& values, const std::function<void(const QString&)>& take) {
        engine_.stream(values.prelude + "SELECT DISTINCT " + values.text + " FROM " + values.from, [&](const Row& row) {
            engine_.budget().check();
            if (row[0])
                take(*row[0]);
        });
    }

    QString rejectedAsList(const ValueQuery& values, const std::function<bool(const QString&)>& accepts) {
        QStringList rejected;
        forEachValue(values, [&](const QString& value) {
            if (!accepts(value))
                rejected << dialect().literal(value);
        });
        if (rejected.isEmpty())
            return "false";
        return "list_contains([" + rejected.join(", ") + "], " + values.text + ')';
    }

    QString rejectedAsFile(const ValueQuery& values, const std::function<bool(const QString&)>& accepts) {
        QFile rejected(engine_.scratchFile());
        bool isComplete = rejected.open(QIODevice::WriteOnly);
        forEachValue(values, [&](const QString& value) {
            if (!accepts(value) && isComplete)
                isComplete = rejected.write(QByteArray::fromStdString(Json{{"value", value}}.dump()) + '\n') > 0;
        });
        if (!isComplete || !rejected.flush())
            throw Error(
                Tr::tr("Cannot write a working file: %1. Free some space, or set TMPDIR.").arg(rejected.errorString()));
        if (rejected.size() == 0)
            return "false";
        return values.text + " IN (SELECT value FROM read_json(" + engine_.allow(rejected.fileName()) +
               ", format = 'newline_delimited', columns = {value: 'VARCHAR'}))";
    }

    void read(Opened& opened) {
        Table table = readerFor(opened.format)(opened.request);
        engine_.defineView(opened.table.relation, table.relation);
        table.relation = opened.table.relation;
        table.shownName = opened.table.shownName;
        table.isColumnar = opened.format == FileFormat::Parquet || opened.format == FileFormat::Delta ||
                           opened.format == FileFormat::DuckDb;
        table.files = table.files.value_or(int(opened.request.files.size()));
        if (!opened.leftOut.isEmpty())
            table.reading << Tr::tr("not taken for data: %1")
                                 .arg(opened.leftOut.mid(0, 5).join(", ") + (opened.leftOut.size() > 5 ? ", …" : ""));
        table.reading.removeDuplicates();
        opened.table = std::move(table);
    }

    /// A large file is first given to DuckDB as it is, because nearly all are regular.
    bool readTolerantly() {
        bool changed = false;
        for (auto& [object, opened] : opened_) {
            if (!opened.table.isDelimited || opened.request.tolerant)
                continue;
            qCDebug(logQuality).noquote() << opened.table.shownName << "is irregular, and is read again tolerantly";
            Opened again = opened;
            again.request.tolerant = true;
            read(again);
            opened.table = again.table;
            opened.request.tolerant = changed = true;
        }
        return changed;
    }

    /// Another contract's data is on its server of the same name, else on its first of the same kind.
    const Server* serverOf(const Contract& contract) const {
        if (&contract == &contract_)
            return server_;
        const auto isAlike = !server_ || isLocalServer(*server_) ? isLocalServer
                             : isKafka(*server_)                 ? isKafka
                                                                 : isObjectStore;
        const Server* server = nullptr;
        for (const Server& candidate : contract.servers)
            if (isAlike(candidate) && (!server || (server_ && candidate.name == server_->name)))
                server = &candidate;
        return server;
    }

    QString givenPath(const Contract& contract, const SchemaObject& object) const {
        for (const auto& [name, path] : options_.data.asKeyValueRange())
            if (&contract == &contract_ && contract.findObject(name) == &object)
                return path;
        return {};
    }

    QString sheetOf(const Contract& contract, const SchemaObject& object) const {
        for (const auto& [name, sheet] : options_.sheets.asKeyValueRange())
            if (&contract == &contract_ && contract.findObject(name) == &object)
                return sheet;
        return customProperty(object.node, "sheet").text();
    }

    static Location locationOn(const Server& server) {
        return {.format = withDefaults(server.node["format"].text()),
                .schema = withDefaults(server.node["schema"].text()),
                .encoding = withDefaults(server.node["encoding"].text())};
    }

    static QString forObject(const QString& written, const QString& name) {
        static const QRegularExpression hole(R"(\$?\{(object|model|table)\})");
        return written.split(hole).join(name);
    }

    static Location locateInStore(const Server& server, const SchemaObject& object) {
        Location location = locationOn(server);
        location.shown = forObject(server.node["location"].text(), object.storedName());
        return location;
    }

    Location locate(const Contract& contract, const SchemaObject& object) const {
        if (const QString path = givenPath(contract, object); !path.isEmpty())
            return {.pattern = QFileInfo(path).absoluteFilePath(), .shown = path, .chosenByUser = true};
        const Server* server = serverOf(contract);
        if (!server)
            throw NoData(
                Tr::tr("There is no local data for “%1”. Give a file for it, or add a local server.").arg(object.name));
        const QString written = server->node[server->node["path"] ? "path" : "database"].text();
        if (written.isEmpty())
            throw NoData(Tr::tr("The server “%1” has no path. Add one.").arg(server->name));
        const QDir root(root_);
        const QDir beside = QFileInfo(root, contract.file).dir();
        Location location = locationOn(*server);
        for (const QString& name : {object.storedName(), object.name}) {
            const QString path = forObject(written, name);
            QString expanded = expandVariables(path).replace('\\', '/');
            if (expanded.startsWith("file://"))
                expanded.remove(0, 7);
            for (const QDir& base : {beside, root}) {
                const QString pattern = files_.locate(QDir::cleanPath(base.absoluteFilePath(expanded)));
                if (!location.pattern.isEmpty() && !holdsData(pattern))
                    continue;
                location.pattern = pattern;
                location.shown = path;
                if (holdsData(pattern))
                    return location;
            }
        }
        return location;
    }

    static bool holdsData(const QString& pattern) {
        return QFileInfo::exists(pattern) || !findDataFiles(pattern).empty();
    }

    FoundData findFiles(const Location& location) {
        paths_ << location.pattern;
        // A wildcard inside a Delta table would also match the files that its log has removed.
        const QString start = fixedPart(location.pattern);
        if (QFileInfo::exists(start + "/_delta_log") ||
            (formatNamed(location.format) == FileFormat::Delta && QFileInfo(start).isDir()))
            return {.format = FileFormat::Delta, .folder = deltaFolder(start, location)};
        std::vector<DataFile> files = findEveryDataFile(location.pattern);
        for (const DataFile& file : files)
            admit(file.path, location);
        return sortOut(std::move(files), QFileInfo(location.pattern).isDir(), location.format, location.shown);
    }

    TableFolder deltaFolder(const QDir& folder, const Location& location) const {
        admit(folder.path(), location);
        const auto fetch = [this, folder, location](QStringList paths) {
            for (QString& path : paths) {
                path = QFileInfo(folder, path.startsWith("file:") ? path.mid(5) : path).canonicalFilePath();
                if (!path.isEmpty())
                    admit(path, location);
            }
            return paths;
        };
        return {folder.dirName(), QDir(folder.filePath("_delta_log")).entryList(QDir::Files, QDir::Name), fetch};
    }

    void admit(const QString& path, const Location& location) const {
        const QString real = QFileInfo(path).canonicalFilePath();
        const auto holds = [&](const QString& folder) { return isWithin(real, folder); };
        // Git keeps the credentials of a CI checkout in its own folder.
        if ((holds(root_) && !holds(root_ + "/.git")) || files_.isCopy(real) ||
            (location.chosenByUser && holds(fixedPart(location.pattern))) ||
            std::ranges::any_of(options_.allowedPaths, holds))
            return;
        const Consent consent{Consent::Kind::Path, QFileInfo(real).isDir() ? real : QFileInfo(real).path()};
        if (!isAllowed(root_, consent))
            throw NeedsConsent(Tr::tr("The contract reads %1, which is outside the repository. Allow that folder if "
                                      "you trust the contract.")
                                   .arg(location.shown),
                               consent);
    }

    DataFiles files_;
    QString root_;
    const Contract& contract_;
    const Server* server_;
    const RunOptions& options_;
    DuckDb engine_;
    ObjectStore store_;
    QStringList paths_;
    std::map<const SchemaObject*, Opened> opened_;
};

} // namespace

std::unique_ptr<Source> localSource(const DataFiles& files, const Contract& contract, const Server* server,
                                    const RunOptions& options, const Budget& budget) {
    return std::make_unique<LocalSource>(files, contract, server, options, budget);
}

} // namespace mw::quality
