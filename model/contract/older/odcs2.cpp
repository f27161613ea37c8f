#include "model/base/tr.h"
#include "model/contract/older/restating.h"

namespace mw {
namespace {

using older::Restating;
using older::textOf;
using yaml::Node;
using yaml::Value;

void carryAnnotations(Restating& element) {
    element.set("tags", Value::texts(element.take("tags").texts()));
    for (const Node link : element.take("authoritativeDefinitions").items())
        element.add("authoritativeDefinitions",
                    Value::map({{"url", link["url"].text()}, {"type", link["type"].text()}}));
    for (const Node entry : element.take("customProperties").items())
        element.addCustom(entry["property"].text(), entry["value"].value());
}

/// Version 2 describes checks that a named tool runs, which is what a custom rule is.
void carryQuality(Restating& owner) {
    for (const Node source : owner.take("quality").items()) {
        Value rule = Value::map({{"type", "custom"},
                                 {"engine", source["toolName"].isScalar() ? source["toolName"].text() : "unknown"},
                                 {"implementation", source.isMap() ? source.value() : Value(source.text())}});
        rule.origin = source.offset();
        for (const char* key : {"description", "severity", "businessImpact"})
            rule.setIfAny(key, textOf(source[key]));
        owner.add("quality", rule);
    }
}

Value convertColumn(Node source) {
    Restating column(source);
    column.copyText("column", "name");
    const Node written = column.take("logicalType");
    const Value logical = older::logicalTypeFor(written.text());
    column.set("logicalType", logical.isEmpty() ? older::logicalTypeFor(source["physicalType"].text()) : logical);
    if (!source["physicalType"].isScalar() && written.text().compare(logical.text, Qt::CaseInsensitive) != 0)
        column.addCustom("logicalType", written.value());
    for (const char* key :
         {"physicalType", "businessName", "description", "classification", "transformLogic", "transformDescription"})
        column.copyText(key);
    if (const Node nullable = column.take("isNullable"); nullable.isScalar() && !nullable.isTrue())
        column.set("required", Value::boolean(true));
    for (const auto& [from, to] : {std::pair{"isPrimary", "primaryKey"},
                                   {"isPrimaryKey", "primaryKey"},
                                   {"isUnique", "unique"},
                                   {"partitionStatus", "partitioned"},
                                   {"criticalDataElementStatus", "criticalDataElement"}})
        if (column.take(from).isTrue())
            column.set(to, Value::boolean(true));
    for (const char* key : {"primaryKeyPosition", "partitionKeyPosition"})
        if (const auto position = column.take(key).number(); position > 0)
            column.set(key, Value::number(*position));
    column.copyText("encryptedColumnName", "encryptedName");
    column.set("transformSourceObjects", Value::texts(column.take("transformSourceTables").texts()));
    if (source["sampleValues"].isList())
        column.copy("sampleValues", "examples");
    carryQuality(column);
    carryAnnotations(column);
    return column.finish();
}

Value convertTable(Node source) {
    Restating table(source);
    table.copyText("table", "name");
    table.copyText("physicalName");
    table.copyText("description");
    table.copyText("dataGranularity", "dataGranularityDescription");
    for (const Node column : table.take("columns").items())
        table.add("properties", convertColumn(column));
    carryQuality(table);
    carryAnnotations(table);
    return table.finish();
}

/// Copies the listed keys as text, and reports the others.
Value pickTexts(Node source, const QStringList& keys, QStringList& notes) {
    Value picked = Value::map();
    for (const auto& [key, value] : source.entries()) {
        if (keys.contains(key.text()))
            picked.setIfAny(key.text(), textOf(value));
        else if (value.kind() != yaml::Kind::Null)
            notes << Tr::tr("“%1” on line %2 has no place in ODCS 3 and was left out.")
                         .arg(key.text(), QString::number(key.position().line));
    }
    return picked;
}

} // namespace

Conversion convertOdcs2(yaml::Node root) {
    QStringList notes;
    Restating contract(root);
    for (const char* key : {"apiVersion", "kind"})
        contract.take(key);
    contract.set("apiVersion", "v3.1.0");
    contract.set("kind", "DataContract");
    contract.set("id", older::textOr(contract.take("uuid"), "uuid", "unnamed", notes));
    contract.copyText("quantumName", "name");
    contract.set("version", older::textOr(contract.take("version"), "version", "1.0.0", notes));
    contract.set("status", older::textOr(contract.take("status"), "status", "active", notes));
    contract.copyText("datasetDomain", "domain");
    contract.copyText("tenant");
    contract.set("description", pickTexts(contract.take("description"), {"purpose", "usage", "limitations"}, notes));
    for (const Node table : contract.take("dataset").items())
        contract.add("schema", convertTable(table));
    const QString defaultElement = contract.take("slaDefaultColumn").text();
    for (const Node source : contract.take("slaProperties").items()) {
        Value sla = older::slaEntry(source["property"].text(), source["value"],
                                    source["column"] ? source["column"].text() : defaultElement);
        sla.setIfAny("valueExt", source["valueExt"].value()).setIfAny("unit", textOf(source["unit"]));
        contract.add("slaProperties", sla.setIfAny("driver", textOf(source["driver"])));
    }
    Value members;
    for (const Node member : contract.take("stakeholders").items())
        members.append(pickTexts(member, {"username", "role", "dateIn", "dateOut", "replacedByUsername"}, notes));
    contract.set("team", Value::map().setIfAny("members", members));
    for (const Node role : contract.take("roles").items())
        contract.add("roles",
                     pickTexts(role, {"role", "access", "firstLevelApprovers", "secondLevelApprovers"}, notes));
    if (const Node list = contract.take("productDl"); list.isScalar())
        contract.add("support",
                     Value::map({{"channel", list.text()}, {"tool", "email"}, {"url", "mailto:" + list.text()}}));
    if (const Node channel = contract.take("productSlackChannel"); channel.isScalar())
        contract.add("support", Value::map({{"channel", channel.text()}, {"tool", "slack"}}));
    contract.copy("price");
    contract.copyText("contractCreatedTs");
    for (const char* key : {"username", "password"})
        if (contract.take(key).isScalar())
            notes << Tr::tr("“%1” was left out: a contract holds no credentials.").arg(key);
    carryAnnotations(contract);
    return {contract.finish(), notes};
}

} // namespace mw
