#include "model/exchange/workbook/records.h"

#include "model/base/error.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/exchange/workbook/cell_values.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace mw::exchange::workbook {
namespace {

using yaml::Node;

constexpr int formatVersion = 1;

class Recorder {
public:
    Records records;

    void addContract(Node root) {
        add(Kind::Contract, root, -1);
        for (const Node table : root["schema"].items())
            if (table.isMap())
                addElement(Kind::Table, table, "/schema/" + QString::number(table.index()), 0,
                           {table["name"].text(), {}});
        addList(Kind::Promise, root, "/slaProperties");
        addList(Kind::Server, root, "/servers");
        addList(Kind::Member, root, root["team"].isMap() ? "/team/members" : "/team");
        addList(Kind::Channel, root, "/support");
        addList(Kind::Role, root, "/roles");
        addList(Kind::Custom, root, "/customProperties");
    }

private:
    struct Names {
        QString table, column;
    };

    /// An alias is written elsewhere than it is used, so pointers are made here and not asked of the nodes.
    int add(Kind kind, Node map, int parent, const QString& pointer = {}) {
        Record record{.kind = kind,
                      .parent = parent,
                      .tag = 'r' + QString::number(records.size()),
                      .pointer = pointer,
                      .id = map["id"].text()};
        for (const Heading& heading : headingsOf(kind))
            record.cells[heading.key] = cellText(map, heading);
        record.digest = QCryptographicHash::hash(yaml::toJson(map.value()), QCryptographicHash::Sha1).toHex().left(10);
        records.push_back(std::move(record));
        return int(records.size()) - 1;
    }

    void addList(Kind kind, Node root, const QString& pointer) {
        const std::vector<Node> items = root.at(pointer).items();
        for (size_t i = 0; i < items.size(); ++i)
            if (items[i].isMap() && !(kind == Kind::Custom && items[i]["value"] == ownerNode(root)))
                add(kind, items[i], 0, yaml::pointerTo(pointer, int(i)));
    }

    void addElement(Kind kind, Node map, const QString& pointer, int parent, const Names& names) {
        const int index = add(kind, map, parent, pointer);
        if (kind == Kind::Column)
            records.back().cells["name"] = names.column;
        const QString prefix = kind == Kind::Column ? names.column + '.' : QString();
        for (int i = 0; i < map["properties"].size(); ++i)
            if (const Node column = map["properties"].item(i); !column["name"].text().isEmpty())
                addElement(Kind::Column, column, yaml::pointerTo(pointer + "/properties", i), index,
                           {names.table, prefix + column["name"].text()});
        if (map["items"].isMap())
            addElement(Kind::Column, map["items"], pointer + "/items", index, {names.table, prefix + "items"});
        for (int i = 0; i < map["quality"].size(); ++i) {
            add(Kind::Rule, map["quality"].item(i), index, yaml::pointerTo(pointer + "/quality", i));
            records.back().cells.insert({{"@table", names.table}, {"@column", names.column}});
        }
        for (int i = 0; i < map["relationships"].size(); ++i) {
            add(Kind::Relationship, map["relationships"].item(i), index,
                yaml::pointerTo(pointer + "/relationships", i));
            records.back().cells["@level"] = kind == Kind::Column ? "property" : "schema";
            if (kind == Kind::Column)
                records.back().cells["@from"] = names.table + '.' + names.column;
        }
    }
};

void addUnshownKeys(Node node, const QString& pointer, const QString& shown, const QSet<QString>& whole,
                    const QSet<QString>& partly, QStringList& keys) {
    if (whole.contains(pointer))
        return;
    if (!partly.contains(pointer))
        return keys.append(shown);
    for (int i = 0; i < node.size(); ++i)
        addUnshownKeys(node.item(i), yaml::pointerTo(pointer, i), shown, whole, partly, keys);
    for (const auto& [key, value] : node.entries())
        addUnshownKeys(value, yaml::pointerTo(pointer, key.text()),
                       shown.isEmpty() ? key.text() : shown.section('.', -1) + '.' + key.text(), whole, partly, keys);
}

} // namespace

QString Record::place() const {
    const std::vector<Heading>& headings = headingsOf(kind);
    const auto first =
        std::ranges::find_if(headings, [&](const Heading& heading) { return places.contains(heading.key); });
    return first == headings.end() ? QString() : places[first->key];
}

QString Record::title() const {
    constexpr int mostWords = 3;
    QStringList words;
    for (const Heading& heading : headingsOf(kind))
        if (!cell(heading.key).isEmpty() && words.size() < mostWords)
            words << cell(heading.key).simplified().left(40);
    return name().isEmpty() ? words.join(" · ") : name();
}

Records recordsOf(Node contract) {
    Recorder recorder;
    recorder.addContract(contract);
    return std::move(recorder.records);
}

int tableOf(const Records& records, int index) {
    while (index >= 0 && records[size_t(index)].kind != Kind::Table)
        index = records[size_t(index)].parent;
    return index;
}

QStringList keysWithoutCell(Node contract, const Records& records) {
    QSet<QString> whole, partly{QString()};
    for (const Record& record : records) {
        const Node node = contract.at(record.pointer);
        for (const Heading& heading : headingsOf(record.kind)) {
            const QString path = pathOf(node, heading);
            if (!path.isEmpty())
                whole << record.pointer + '/' + path;
            for (QString above = record.pointer + '/' + path; !above.isEmpty();)
                partly << (above = yaml::parentPointer(above));
        }
        if (record.kind == Kind::Table)
            whole << record.pointer + "/logicalType";
    }
    whole << ownerNode(contract).parent()["property"].pointer();
    whole.remove({});
    QStringList keys;
    addUnshownKeys(contract, {}, {}, whole, partly, keys);
    keys.removeDuplicates();
    return keys;
}

QByteArray recordsJson(const Records& records) {
    Json list = Json::array();
    for (const Record& record : records) {
        Json cells = Json::object();
        for (const auto& [key, text] : record.cells.asKeyValueRange())
            if (!text.isEmpty())
                cells[key.toStdString()] = text;
        list.push_back({{"kind", kindKey(record.kind)},
                        {"parent", record.parent},
                        {"tag", *record.tag},
                        {"id", record.id},
                        {"digest", record.digest},
                        {"cells", cells}});
    }
    return QByteArray::fromStdString(Json{{"formatVersion", formatVersion}, {"records", list}}.dump());
}

Records recordsOfJson(const QByteArray& json) {
    const auto damaged = [] {
        return Error(
            Tr::tr("The hidden sheet “%1” is damaged. Delete it, or export the contract again.").arg(baseSheet));
    };
    Records records;
    try {
        const Json stored = Json::parse(json.toStdString());
        if (stored.at("formatVersion") != formatVersion)
            throw Error(Tr::tr("This workbook was exported by a later Meshwright. Upgrade to read it."));
        for (const Json& each : stored.at("records")) {
            const auto part = std::ranges::find(parts(), each.at("kind").get<QString>(),
                                                [](const Part& known) { return kindKey(known.kind); });
            const int parent = each.at("parent");
            if (part == parts().end() || parent >= int(records.size()) || records.empty() != (parent < 0) ||
                records.empty() != (part->kind == Kind::Contract))
                throw damaged();
            records.push_back({.kind = part->kind,
                               .parent = parent,
                               .tag = each.at("tag").get<QString>(),
                               .id = each.at("id").get<QString>(),
                               .digest = each.at("digest").get<QString>()});
            for (const auto& [key, text] : each.at("cells").items())
                records.back().cells[QString::fromStdString(key)] = text.get<QString>();
        }
    } catch (const Json::exception&) {
        throw damaged();
    }
    if (records.empty())
        throw damaged();
    return records;
}

Owners::Owners(const Records& records, const QHash<int, QString>& formerNames) : records_(records) {
    const auto learn = [&](int index, const QString& name) {
        const Record& record = records[size_t(index)];
        if (record.kind == Kind::Table)
            tables_[name] = index;
        else if (record.kind == Kind::Column)
            columns_[{record.parent, name}] = index;
    };
    for (const auto& [index, name] : formerNames.asKeyValueRange())
        learn(index, name);
    for (int index = 0; index < int(records.size()); ++index)
        learn(index, records[size_t(index)].name());
}

std::optional<int> Owners::columnNamed(int table, const QString& path) const {
    const auto found = columns_.constFind({table, path});
    return found == columns_.constEnd() ? std::nullopt : std::optional(*found);
}

/// The table, or the column with the longest name that starts its path; and where its own name begins.
std::pair<int, qsizetype> Owners::holderOf(int column) const {
    const Record& record = records_[size_t(column)];
    const QString path = record.name();
    for (qsizetype dot = path.lastIndexOf('.'); dot > 0; dot = path.lastIndexOf('.', dot - 1)) {
        const std::optional<int> holder = columnNamed(record.parent, path.left(dot));
        if (holder && holder != column &&
            QStringList{"", "object", "array"}.contains(records_[size_t(*holder)].cell("logicalType").trimmed(),
                                                        Qt::CaseInsensitive))
            return {*holder, dot + 1};
    }
    return {record.parent, 0};
}

QString Owners::ownName(int index) const {
    const Record& record = records_[size_t(index)];
    return record.kind == Kind::Column ? record.name().mid(holderOf(index).second) : record.name();
}

std::optional<int> Owners::ownerOfRelationship(const Record& record) const {
    static const QRegularExpression slashes("^/?schema/|/properties/");
    const QString from = record.cell("@from").section(',', 0, 0).trimmed().split(slashes, Qt::SkipEmptyParts).join('.');
    const bool isOfTable = record.cell("@level").trimmed().compare("schema", Qt::CaseInsensitive) == 0 ||
                           record.cell("@from").contains(',');
    for (qsizetype dot = from.indexOf('.'); dot > 0; dot = from.indexOf('.', dot + 1))
        if (const int table = tables_.value(from.left(dot), -1); table >= 0)
            return isOfTable ? table : columnNamed(table, from.mid(dot + 1));
    return std::nullopt;
}

std::optional<int> Owners::of(int index) const {
    const Record& record = records_[size_t(index)];
    if (record.kind == Kind::Column)
        return holderOf(index).first;
    if (record.kind == Kind::Relationship)
        return ownerOfRelationship(record);
    if (record.kind != Kind::Rule)
        return record.kind == Kind::Contract ? -1 : 0;
    const int table = tables_.value(record.cell("@table").trimmed(), -1);
    if (table < 0)
        return std::nullopt;
    return record.cell("@column").trimmed().isEmpty() ? table : columnNamed(table, record.cell("@column").trimmed());
}

} // namespace mw::exchange::workbook
