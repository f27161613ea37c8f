#include "model/base/tr.h"
#include "model/code/readers/readers.h"
#include "model/sql/tokens.h"

#include <QXmlStreamReader>

namespace mw::code {
namespace {

struct TableauSource {
    struct Relation {
        QString name, connection;
        WholeRead table;
        Text query;
    };
    struct Connection {
        QString kind, database;
    };
    QString name, caption;
    int line = 0;
    QHash<QString, Connection> connections;
    std::vector<Relation> relations;
    /// By the name of the field: its relation and its column.
    QMap<QString, std::pair<QString, QString>> columns;
    /// The fields that sheets, calculations and filters name, and the columns that joins name; each with a line.
    QMap<QString, int> used;
    QMap<std::pair<QString, QString>, int> joined;
    Text initialSql;
};

/// The names in `[a].[b]`, or in a formula.
QStringList bracketedNames(QStringView text) {
    static const QRegularExpression name(R"(\[((?:[^\]]|\]\])*+)\])");
    QStringList names;
    for (const QRegularExpressionMatch& match : name.globalMatch(text.toString()))
        names << match.captured(1).replace("]]", "]");
    return names;
}

class TableauReader {
public:
    explicit TableauReader(const QString& text) : xml_(text) { xml_.setNamespaceProcessing(false); }

    Facts run() {
        while (!xml_.atEnd()) {
            if (xml_.readNext() == QXmlStreamReader::StartElement)
                readElement();
            if (xml_.isEndElement() && xml_.qualifiedName() == u"datasource-dependencies")
                current_ = nullptr;
        }
        Facts facts;
        for (const auto& [name, source] : sources_)
            facts.units.push_back(unitOf(source));
        if (xml_.hasError()) {
            facts.problem = Tr::tr("It is not valid XML. Save it again from Tableau.");
            facts.problemLine = line();
        }
        return facts;
    }

private:
    int line() const { return int(xml_.lineNumber()); }
    QString attribute(const char* name) const { return xml_.attributes().value(QLatin1String(name)).toString(); }

    void readElement() {
        // An element of a newer format has the feature's name before its own.
        const QString element = xml_.qualifiedName().toString().section("...", -1);
        hasSheets_ = hasSheets_ || element == "worksheet";
        if (element == "datasource" && !hasSheets_)
            startSource(attribute("name") + attribute("formatted-name"));
        else if (element == "datasource-dependencies")
            current_ = &sources_[attribute("datasource")];
        else if (element == "extract" || element == "thumbnails")
            xml_.skipCurrentElement();
        else if (element == "worksheet")
            current_ = nullptr;
        else if (current_ != nullptr)
            readInSource(element, *current_);
    }

    void startSource(const QString& name) {
        current_ = &sources_[name];
        *current_ = {name, attribute("caption"), line()};
        connection_.clear();
    }

    void readInSource(const QString& element, TableauSource& source) {
        if (element == "named-connection") {
            connection_ = attribute("name");
        } else if (element == "connection") {
            source.connections.insert(connection_, {attribute("class"), attribute("dbname")});
            source.initialSql.addStatement(Text().appendAt(attribute("one-time-sql"), line()));
        } else if (element == "relation") {
            readRelation(source);
        } else if (element == "metadata-record") {
            readRecord(source);
        } else if (const QStringList target = bracketedNames(attribute("value"));
                   element == "map" && target.size() == 2) {
            source.columns.insert(bracketedNames(attribute("key")).value(0), {target[0], target[1]});
        } else if (const QStringList operand = bracketedNames(attribute("op")); operand.size() == 2) {
            source.joined.insert({operand[0], operand[1]}, line());
        } else {
            const bool isUse = hasSheets_ && element == "column";
            for (const char* key : {isUse ? "name" : "formula", "op", "column", "level"})
                for (const QString& name : bracketedNames(attribute(key)))
                    source.used.insert(name, source.used.value(name, line()));
        }
    }

    void readRelation(TableauSource& source) {
        static const QRegularExpression parameter(R"(<\[?Parameters\]?\.[^>]*>|<<|>>)");
        TableauSource::Relation relation{
            attribute("name"), attribute("connection"), {bracketedNames(attribute("table")), line()}};
        if (attribute("type") == "text") {
            const int first = line();
            // Tableau doubles the angles of a comparison, to tell them from those of a parameter.
            relation.query = Text(xml_.readElementText(QXmlStreamReader::SkipChildElements), first)
                                 .replaced(parameter, [](const auto& found) {
                                     return found.capturedLength() == 2 ? found.captured().left(1) : QString(sql::hole);
                                 });
        }
        const bool isNew = std::ranges::count(source.relations, relation.name, &TableauSource::Relation::name) == 0;
        if (isNew && (!relation.query.isEmpty() || !relation.table.table.isEmpty()))
            source.relations.push_back(std::move(relation));
    }

    void readRecord(TableauSource& source) {
        QHash<QString, QString> parts;
        while (xml_.readNextStartElement()) {
            const QString name = xml_.qualifiedName().toString();
            parts.insert(name, xml_.readElementText(QXmlStreamReader::SkipChildElements));
        }
        if (const QStringList field = bracketedNames(parts.value("local-name")); !field.isEmpty())
            source.columns.insert(field.first(),
                                  {bracketedNames(parts.value("parent-name")).value(0), parts.value("remote-name")});
    }

    static Selection usedOf(const TableauSource& source, const QString& relation) {
        Selection selection;
        for (const auto& [field, line] : source.used.asKeyValueRange()) {
            const auto column = source.columns.constFind(field);
            if (column == source.columns.cend())
                selection.add(Text().appendAt(QString(sql::hole + ('(' + quoted(field) + ')')), line), {});
            else if (column->first == relation)
                selection.addColumn(column->second, line);
        }
        for (const auto& [column, line] : source.joined.asKeyValueRange())
            if (column.first == relation)
                selection.addColumn(column.second, line);
        return selection;
    }

    Unit unitOf(const TableauSource& source) const {
        static const QStringList noDatabases{"hyper",    "dataengine", "excel", "excel-direct",
                                             "textscan", "sqlproxy",   "ogr"};
        Unit unit{Kind::Tableau, source.caption.isEmpty() ? source.name : source.caption, source.line};
        unit.sideSql = source.initialSql;
        for (const auto& [name, connectionName, read, query] : source.relations) {
            const auto [kind, database] = source.connections.value(connectionName);
            if (noDatabases.contains(kind))
                continue;
            unit.dialect = sql::Dialect::named(kind);
            unit.sideSql.addStatement(query);
            if (!query.isEmpty())
                continue;
            QStringList table = read.table.join(u'.').split(u'.');
            if (!database.isEmpty() && table.size() == (kind == "mysql" ? 1 : 2))
                table.prepend(database);
            unit.sql.addStatement(usedOf(source, name).from(table, read.line));
            // What is built on a data source of its own cannot be seen from here.
            if (!hasSheets_)
                unit.wholeReads.push_back({table, read.line});
        }
        return unit;
    }

    QXmlStreamReader xml_;
    std::map<QString, TableauSource> sources_;
    TableauSource* current_ = nullptr;
    QString connection_;
    bool hasSheets_ = false;
};

} // namespace

std::optional<Facts> readTableau(const QString& text) {
    return TableauReader(text).run();
}

} // namespace mw::code
