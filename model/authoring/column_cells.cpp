#include "model/authoring/field_edits.h"
#include "model/authoring/schema_edits.h"
#include "model/base/csv_splitter.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/contract/types.h"

#include <QRegularExpression>

namespace mw {
namespace {

using Rows = std::vector<QStringList>;
constexpr size_t maxPastedRows = 2000;

Rows splitCells(const QString& text, char separator) {
    Rows rows;
    CsvSplitter splitter(separator, true, [&](const CsvRecord& record) {
        QStringList cells;
        for (const QByteArray& cell : record.cells)
            cells << QString::fromUtf8(cell).trimmed();
        if (!cells.join("").isEmpty())
            rows.push_back(cells);
    });
    splitter.feed(text.toUtf8());
    // A selection may end inside a quoted cell.
    if (!splitter.finish())
        splitter.feed("\"\n");
    return rows;
}

char separatorOf(const QString& text) {
    if (text.contains('\t'))
        return '\t';
    // Semicolons count only when every line has one, since descriptions contain them too.
    const qsizetype lines = text.trimmed().split('\n', Qt::SkipEmptyParts).size();
    if (text.count(';') >= std::max<qsizetype>(lines - 2, 1))
        return ';';
    return text.count('|') >= lines ? '|' : ',';
}

Rows readRows(QString text) {
    text.remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace('\r', '\n').replace(QChar::Nbsp, ' ');
    static const QRegularExpression typeArguments(R"(\((\d+), ?(\d+)\))");
    const char separator = separatorOf(text);
    Rows rows = splitCells(text.replace(typeArguments, "(\\1\037\\2)"), separator);
    for (QStringList& cells : rows)
        cells.replaceInStrings("\037", ",");
    return rows;
}

/// The key of the standard that a header cell stands for; empty when there is none.
QString keyOfHeader(const QString& cell) {
    static const std::pair<const char*, const char*> headers[] = {
        {"name", "name column columnname field fieldname attribute property spalte feld colonne nom champ"},
        {"logicalType", "type datatype logicaltype typ datentyp"},
        {"physicalType", "physicaltype storedas sqltype dbtype"},
        {"description", "description comment meaning definition beschreibung"},
        {"required", "required mandatory notnull pflicht pflichtfeld obligatoire"},
        {"nullable", "nullable isnullable null optional"},
        {"primaryKey", "primarykey pk key"},
        {"unique", "unique"},
        {"classification", "classification sensitivity"},
        {"businessName", "businessname title label"},
        {"physicalName", "physicalname"}};
    QString word = cell.toLower();
    word.removeIf([](QChar c) { return !c.isLetter(); });
    for (const auto& [key, words] : headers)
        if (QString(words).split(' ').contains(word))
            return key;
    return {};
}

/// Drops any title rows and the header, and returns what each cell of a row means.
QStringList takeHeader(Rows& rows) {
    for (size_t i = 0; i < std::min<size_t>(rows.size(), 5); ++i) {
        QStringList keys;
        for (const QString& cell : rows[i])
            keys << keyOfHeader(cell);
        if (keys.contains("name") && keys.size() - keys.count(QString()) >= 2) {
            rows.erase(rows.begin(), rows.begin() + qsizetype(i) + 1);
            return keys;
        }
    }
    return {"name", "logicalType", "description", "required"};
}

bool meansYes(const QString& cell, const QString& column) {
    const QString word = cell.toLower();
    if (QStringList{"yes", "y", "true", "x", "1", "✓", "ja", "j", "wahr", "oui", "vrai", "required", "not null", "pk"}
            .contains(word))
        return true;
    if (QStringList{"no", "n", "false", "0", "-", "nein", "falsch", "non", "faux", "optional", "null"}.contains(word))
        return false;
    throw Error(
        Tr::tr("“%1” in the row of “%2” is neither yes nor no. Correct it, or copy the cells with a header row.")
            .arg(cell, column));
}

yaml::Value columnOf(const QStringList& cells, const QStringList& keys, standard::Edition edition) {
    const QString name = cells.value(keys.indexOf("name"));
    yaml::Value column = yaml::Value::map({{"name", name}});
    for (qsizetype i = 0; i < std::min(keys.size(), cells.size()); ++i) {
        const QString& key = keys[i];
        const QString& cell = cells[i];
        if (key.isEmpty() || cell.isEmpty())
            continue;
        if (key == "logicalType") {
            const bool isLogical = logicalTypeOf(cell) != LogicalType::Unknown;
            LogicalType type = isLogical ? logicalTypeOf(cell) : logicalTypeOf(PhysicalType::parse(cell).family);
            if (edition < standard::Edition::Odcs31 && (type == LogicalType::Timestamp || type == LogicalType::Time))
                type = LogicalType::Date;
            column.setIfAny(key, type == LogicalType::Map ? "object" : logicalTypeName(type))
                .setIfAny("physicalType", isLogical ? QString() : cell);
        } else if (key == "required" || key == "nullable" || key == "primaryKey" || key == "unique") {
            column.set(key == "nullable" ? "required" : key,
                       meansYes(cell, name) == (key != "nullable") ? yaml::Value::boolean(true) : yaml::Value());
        } else {
            column.set(key, cell);
        }
    }
    return column;
}

} // namespace

void mergeColumns(yaml::Editor& editor, const Insertion& place, const std::vector<yaml::Value>& columns) {
    QHash<QString, int> present;
    for (const yaml::Node item : editor.root().at(place.list).items())
        present.insert(item["name"].text(), item.index());
    QStringList known;
    std::vector<yaml::Value> updates;
    std::vector<yaml::Value> fresh;
    QHash<QString, size_t> freshByName;
    for (const yaml::Value& column : columns) {
        const QString& name = column.find("name")->text;
        if (present.contains(name)) {
            known << yaml::pointerTo(place.list, present[name]);
            updates.push_back(column);
            continue;
        }
        if (!freshByName.contains(name)) {
            freshByName.insert(name, fresh.size());
            fresh.emplace_back();
        }
        for (qsizetype i = 0; i < column.keys.size(); ++i)
            fresh[freshByName[name]].setIfAny(column.keys[i], column.items[size_t(i)]);
    }
    editor.editEach(known, [&](yaml::Editor& part, const QString& pointer, qsizetype index) {
        const yaml::Value& column = updates[size_t(index)];
        for (qsizetype i = 0; i < column.keys.size(); ++i)
            writeKey(part, pointer, column.keys[i], column.items[size_t(i)]);
    });
    addItems(editor, place.list, fresh, std::min(place.index, editor.root().at(place.list).size()));
}

int pasteColumns(yaml::Editor& editor, const Insertion& place, const QString& cells) {
    Rows rows = readRows(cells);
    const QStringList keys = takeHeader(rows);
    std::erase_if(rows, [&](const QStringList& row) { return row.value(keys.indexOf("name")).isEmpty(); });
    if (rows.empty() || rows.size() > maxPastedRows)
        throw Error(Tr::tr(
            "Copy from 1 to 2,000 rows from a spreadsheet first: one row a column, with its name, type and description."));
    std::vector<yaml::Value> columns;
    for (const QStringList& row : rows)
        columns.push_back(columnOf(row, keys, standard::editionOf(editor.root())));
    mergeColumns(editor, place, columns);
    return int(rows.size());
}

QString copyColumns(yaml::Node root, const QStringList& elements) {
    static const QRegularExpression special(R"([\t\n"])");
    static const QRegularExpression formula(R"(^[=+\-@])");
    const QStringList keys{"name",     "logicalType", "physicalType", "description",
                           "required", "primaryKey",  "unique",       "classification"};
    QString text = keys.join('\t') + '\n';
    for (const QString& element : elements) {
        QStringList cells;
        for (const QString& key : keys) {
            // A leading space keeps a spreadsheet from taking the cell for a formula, and pasting trims it again.
            QString cell = root.at(element).child(key).text().trimmed();
            cell.prepend(cell.contains(formula) ? " " : "");
            cells << (cell.contains(special) ? '"' + cell.replace('"', "\"\"") + '"' : cell);
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

} // namespace mw
