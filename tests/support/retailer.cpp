#include "tests/support/retailer.h"

#include "model/base/error.h"

#include <QDateTime>
#include <QFile>

namespace mw::test {

QByteArray contractText(const QString& id, const QString& properties, const QString& rest, const QString& version) {
    return QString(
               "apiVersion: v3.1.0\nkind: DataContract\nid: %1\nversion: %2\n%3domain: %4\nschema:\n  - name: t\n    properties: [%5]\n%6\n")
        .arg(id, version, rest.startsWith("status") ? "" : "status: active\n", id.section('.', 0, 0), properties, rest)
        .toUtf8();
}

QByteArray productText(const QString& id, const QString& inputs, const QString& outputs) {
    return QString(
               "apiVersion: v1.0.0\nkind: DataProduct\nid: %1\nstatus: active\ndomain: %2\ninputPorts: [%3]\noutputPorts: [%4]\n")
        .arg(id, id.section('.', 0, 0), inputs, outputs)
        .toUtf8();
}

MeshPtr meshOfTexts(const QList<QByteArray>& texts) {
    std::vector<FileChange> files;
    for (const QByteArray& text : texts)
        files.push_back({QString("%1.yaml").arg(files.size()), text});
    return Mesh().with(files);
}

Retailer::Retailer(const QByteArray& settings) {
    write(orders, R"(apiVersion: v3.1.0
kind: DataContract
id: sales.orders
name: Orders
version: 1.0.0
status: active
domain: sales
team:
  name: Sales team
schema:
  - name: orders
    properties:
      - name: id
        logicalType: string
        required: true
      # Agreed with finance.
      - id: total
        name: total
        logicalType: number
      - name: note
        logicalType: string
slaProperties:
  - property: latency
    value: 4
    unit: h
)");
    write(revenue, R"(apiVersion: v3.1.0
kind: DataContract
id: finance.revenue
name: Revenue
version: 1.0.0
status: active
domain: finance
team:
  name: Finance team
schema:
  - name: revenue
    properties:
      - name: amount
        logicalType: number
        transformSourceObjects: [sales.orders.orders.total]
      - name: day
        logicalType: date
        transformSourceObjects: []
)");
    const QString consumer = R"(apiVersion: v1.0.0
kind: DataProduct
id: %1.%2
name: %2
status: active
domain: %1
team:
  name: %1 team
support:
  - channel: mail
    url: mailto:%1@example.com
inputPorts:
  - name: input
    version: 1.0.0
    contractId: %3
    customProperties:
      - property: fields
        value: [%4]
)";
    write(forecast, consumer.arg("marketing", "forecast", "finance.revenue", "revenue.amount").toUtf8());
    write("logistics/board.odps.yaml", consumer.arg("logistics", "board", "sales.orders", "orders.id").toUtf8());
    if (!settings.isEmpty())
        write(settingsFileName, settings);
    commitAll("Start");
    remote.git({"init", "-q", "--bare", "-b", "main"});
    git({"remote", "add", "origin", remote.path()});
    git({"push", "-q", "-u", "origin", "main"});
}

void Retailer::replace(const QString& file, const QByteArray& old, const QByteArray& fresh) const {
    QByteArray text = read(file);
    if (!text.contains(old))
        throw Error(file + " lacks " + old);
    write(file, text.replace(text.indexOf(old), old.size(), fresh));
}

void Retailer::edit(const QString& file, const yaml::Edit& change) const {
    yaml::Editor editor(yaml::Document::parse(read(file)));
    change(editor);
    write(file, editor.bytes());
}

void Retailer::apply(const std::vector<FileChange>& changes) const {
    for (const FileChange& change : changes)
        if (change.bytes)
            write(change.path, *change.bytes);
        else
            QFile::remove(path(change.path));
}

void Retailer::removeTotal() const {
    edit(orders, [](yaml::Editor& editor) { editor.remove("/schema/0/properties/1"); });
}

void Retailer::removeNote() const {
    edit(orders, [](yaml::Editor& editor) { editor.remove("/schema/0/properties/2"); });
}

void Retailer::subscribe(const QString& file, const QString& id, const QString& column) const {
    write(file, productText(id, "{name: in, contractId: sales.orders, version: 1.0.0, customProperties: "
                                "[{property: fields, value: [orders." +
                                    column + "]}]}"));
}

void Retailer::addColumn(const char* name) const {
    edit(orders, [&](yaml::Editor& editor) {
        editor.set("/schema/0/properties/-", yaml::Value::map({{"name", name}, {"logicalType", "string"}}));
    });
}

void Retailer::land(int daysAgo) const {
    QProcessEnvironment then = QProcessEnvironment::systemEnvironment();
    then.insert("GIT_COMMITTER_DATE", QDateTime::currentDateTimeUtc().addDays(-daysAgo).toString(Qt::ISODate));
    git({"add", "-A"});
    if (const Output output = runProgram("git", {"commit", "-q", "-m", "Change"}, path(), then); output.exit != 0)
        throw Error("git commit: " + output.err + output.out);
    git({"push", "-q", "origin", "HEAD"});
}

void Retailer::cloneInto(const Scratch& folder) const {
    folder.git({"clone", "-q", remote.path(), "."});
}

} // namespace mw::test
