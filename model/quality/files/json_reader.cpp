#include "model/base/tr.h"
#include "model/quality/files/readers.h"
#include "model/quality/files/text_file.h"
#include "model/quality/results/errors.h"

#include <QFileInfo>

namespace mw::quality {
namespace {

/// DuckDB reads only plain UTF-8, and knows gzip only by its extension.
QString plainJsonFile(const ReadRequest& request, const QString& path, QStringList& notes) {
    TextFile file(path, TextFile::Look::AtAll);
    const QString name = QFileInfo(path).fileName();
    notes << file.notes();
    QByteArray piece = file.read();
    if (piece.trimmed().isEmpty())
        throw Error(Tr::tr("%1 is empty. Export it again.").arg(name));
    if (file.isPlainUtf8() && file.isGzipped() == path.endsWith(".gz"))
        return path;
    QFile copy(request.engine.scratchFile());
    for (copy.open(QIODevice::WriteOnly); !piece.isEmpty(); piece = file.read()) {
        request.engine.budget().check();
        if (copy.write(piece) != piece.size() || !copy.flush())
            throw Error(Tr::tr("Cannot write a working copy of %1: %2. Free some space, or set TMPDIR.")
                            .arg(name, copy.errorString()));
    }
    return copy.fileName();
}

struct JsonShape {
    QStringList keys;
    qint64 records = 0;
};

/// Every record is looked at, since a key may first appear in the last one.
JsonShape jsonShape(DuckDb& engine, const QString& records) {
    JsonShape shape;
    QSet<QString> known;
    engine.stream("SELECT json_type(json), to_json(json_keys(json)), count(*) FROM (" + records +
                      ") GROUP BY ALL ORDER BY len(any_value(json_keys(json))) DESC, 3 DESC, 2",
                  [&](const Row& row) {
                      shape.records =
                          row[0] == "OBJECT" && shape.records >= 0 ? shape.records + row[2]->toLongLong() : -1;
                      for (const Json& key : Json::parse(row[1].value_or("[]").toStdString())) {
                          if (!known.contains(key.get<QString>()))
                              shape.keys << key.get<QString>();
                          known << key.get<QString>();
                      }
                  });
    if (shape.records < 0)
        throw Error(
            Tr::tr("The JSON holds values that are not objects. Write a list of objects, or one object a line."));
    return shape;
}

QString jsonPointerLiteral(const QString& key) {
    return duckDbDialect().literal('/' + QString(key).replace('~', "~0").replace('/', "~1"));
}

} // namespace

Table readJson(const ReadRequest& request) {
    DuckDb& engine = request.engine;
    Table table{.reading = {"JSON"}};
    std::vector<DataFile> files = request.files;
    for (DataFile& file : files)
        file.path = plainJsonFile(request, file.path, table.reading);
    const auto recordsBeside = [&](const QStringList& own) {
        return selectFiles(engine, files, "read_json_objects", "format = 'auto', maximum_object_size = 67108864", own);
    };
    JsonShape shape = jsonShape(engine, recordsBeside({}));

    // An export often wraps its records, as in {"data": [...]}.
    QString unwrap = "*";
    const auto isExpected = [&](const QString& key) { return request.expected.contains(key, Qt::CaseInsensitive); };
    if (shape.records == qint64(files.size()) && std::ranges::none_of(shape.keys, isExpected)) {
        const Rows lists = engine.query("SELECT DISTINCT key FROM (SELECT json, unnest(json_keys(json)) AS key FROM (" +
                                        recordsBeside({}) + ")) WHERE json_type(json, '/' || key || '/0') = 'OBJECT'");
        if (lists.size() == 1 && (!request.expected.isEmpty() || shape.keys.size() == 1)) {
            unwrap = "* REPLACE (unnest(json_extract(json_extract(json, " + jsonPointerLiteral(*lists[0][0]) +
                     "), '$[*]')) AS json)";
            shape = jsonShape(engine, "SELECT " + unwrap + " FROM (" + recordsBeside({}) + ')');
            table.reading << Tr::tr("records under “%1”").arg(*lists[0][0]);
        }
    }
    // A list without records has no keys, and yet lacks no column.
    if (shape.records == 0)
        shape.keys = request.expected;
    if (shape.keys.isEmpty())
        throw Error(Tr::tr("The JSON has no fields. Export it again."));

    QStringList pointers, cells, names;
    QSet<QString> taken;
    for (const QString& key : std::as_const(shape.keys)) {
        names << uniqueSqlName(key, taken);
        table.columns.push_back({key, names.last(), StoredType::parse("JSON")});
        pointers << jsonPointerLiteral(key);
        cells << QString("mw_values[%1] AS ").arg(pointers.size()) + duckDbDialect().quoted(names.last());
    }
    addPartitionColumns(table, files);
    for (size_t i = names.size(); i < table.columns.size(); ++i)
        cells << duckDbDialect().quoted(table.columns[i].sqlName);
    table.relation = "SELECT " + cells.join(", ") + " FROM (SELECT *, json_extract(json, [" + pointers.join(", ") +
                     "]) AS mw_values FROM (SELECT " + unwrap + " FROM (" + recordsBeside(names) + ")))";
    return table;
}

} // namespace mw::quality
