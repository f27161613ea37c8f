#include "model/quality/sources/local_source.h"

#include "model/base/log.h"
#include "model/base/tr.h"
#include "model/quality/engines/trust.h"
#include "model/quality/files/readers.h"
#include "model/quality/results/errors.h"
#include "model/quality/sources/servers.h"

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
    QString format, schema;
    bool chosenByUser = false;
};

class LocalSource : public Source {
public:
    LocalSource(DataFiles files, const Contract& contract, const Server* server, const RunOptions& options,
                const Budget& budget)
        : files_(std::move(files)), root_(files_.home()), contract_(contract), server_(server), options_(options),
          engine_(budget) {}

    const Dialect& dialect() const override { return duckDbDialect(); }
    Capabilities capabilities() const override {
        return {.surveysSpellings = true, .numbersRows = true, .handsOverValues = true, .exportsRows = true};
    }
    QString setupScript() const override { return engine_.setup(); }
    QStringList paths() const override { return paths_; }

    const Table& table(const Contract& contract, const SchemaObject& object) override {
        if (const auto found = opened_.find(&object); found != opened_.end())
            return found->second.table;
        const Location location = locate(contract, object);
        ReadRequest request{.engine = engine_, .tableName = object.storedName(), .schemaName = location.schema};
        for (const Property& property : object.properties)
            request.expected << property.storedName();
        request.admit = [this, location](const QString& path) { admit(path, location); };
        const FileFormat format = findFiles(location, request.files);
        for (const DataFile& file : request.files)
            request.admit(file.path);
        Opened opened{
            request, format, {.relation = QString("data_%1").arg(opened_.size() + 1), .shownName = location.shown}};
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
    };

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
        if (opened.request.files.size() > 1)
            table.reading.insert(1, Tr::tr("%n file(s)", nullptr, int(opened.request.files.size())));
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

    Location locate(const Contract& contract, const SchemaObject& object) const {
        const bool isOurs = &contract == &contract_;
        for (const auto& [name, path] : options_.data.asKeyValueRange())
            if (isOurs && contract.findObject(name) == &object)
                return {.pattern = QFileInfo(path).absoluteFilePath(), .shown = path, .chosenByUser = true};
        const Server* server = isOurs ? server_ : nullptr;
        for (const Server& candidate : contract.servers)
            if (!isOurs && isLocalServer(candidate) && (!server || (server_ && candidate.name == server_->name)))
                server = &candidate;
        if (!server)
            throw NoData(
                Tr::tr("There is no local data for “%1”. Give a file for it, or add a local server.").arg(object.name));

        static const QRegularExpression hole(R"(\$?\{(object|model|table)\})");
        const QString written = server->node[server->node["path"] ? "path" : "database"].text();
        if (written.isEmpty())
            throw NoData(Tr::tr("The server “%1” has no path. Add one.").arg(server->name));
        const QDir root(root_);
        const QDir beside = QFileInfo(root, contract.file).dir();
        Location location{.format = server->node["format"].text(), .schema = server->node["schema"].text()};
        for (const QString& name : {object.storedName(), object.name}) {
            const QString path = written.split(hole).join(name);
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

    FileFormat findFiles(const Location& location, std::vector<DataFile>& files) {
        paths_ << location.pattern;
        // A wildcard inside a Delta table would also match the files that its log has removed.
        const QString start = fixedPart(location.pattern);
        if (QFileInfo::exists(start + "/_delta_log") ||
            (formatNamed(location.format) == FileFormat::Delta && QFileInfo(start).isDir())) {
            files = {{QFileInfo(start).canonicalFilePath()}};
            return FileFormat::Delta;
        }
        files = findDataFiles(location.pattern);
        if (files.empty())
            throw NoData(Tr::tr("No file was found at %1. Correct the path, or give a data file.").arg(location.shown));
        if (QFileInfo(location.pattern).isDir()) {
            std::vector<DataFile> data = files;
            const FileFormat wanted = formatNamed(location.format);
            std::erase_if(data, [&](const DataFile& file) {
                const bool isNamed = QFileInfo(file.path).fileName().contains('.');
                return formatOfFile(file.path, isNamed ? QString() : location.format) == FileFormat::Unknown ||
                       (wanted != FileFormat::Unknown && formatOfFile(file.path, location.format) != wanted);
            });
            if (!data.empty())
                files = data;
        }
        const FileFormat format = formatOfFile(files.front().path, location.format);
        for (const DataFile& file : files)
            if (formatOfFile(file.path, location.format) != format)
                throw Error(Tr::tr("%1 holds files of different formats, such as %2 and %3. Narrow the path.")
                                .arg(location.shown, QFileInfo(files.front().path).fileName(),
                                     QFileInfo(file.path).fileName()));
        if (format == FileFormat::Unknown && !location.format.isEmpty())
            throw Error(Tr::tr("The format “%1” cannot be read. Export the data as CSV, JSON, Parquet or Avro.")
                            .arg(location.format));
        return format;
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
    QStringList paths_;
    std::map<const SchemaObject*, Opened> opened_;
};

} // namespace

std::unique_ptr<Source> localSource(const DataFiles& files, const Contract& contract, const Server* server,
                                    const RunOptions& options, const Budget& budget) {
    return std::make_unique<LocalSource>(files, contract, server, options, budget);
}

} // namespace mw::quality
