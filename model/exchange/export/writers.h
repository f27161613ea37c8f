#pragma once

#include "model/base/json.h"
#include "model/exchange/export/job.h"

/// One writer a format, and what they share.
namespace mw::exchange {

QByteArray writeSqlDdl(ExportJob& job);
QByteArray writeAvroSchema(ExportJob& job);
QByteArray writeConfluentRequests(ExportJob& job);
QByteArray writeApicurioRequests(ExportJob& job);
QByteArray writeJsonSchema(ExportJob& job);
QByteArray writeProtobuf(ExportJob& job);
QByteArray writeDbtModels(ExportJob& job);
QByteArray writeSodaChecks(ExportJob& job);
QByteArray writeExpectationSuite(ExportJob& job);
QByteArray writeMarkdown(ExportJob& job);
QByteArray writeOpenLineage(ExportJob& job);

/// Hands out names of ASCII letters, digits and underscores, none of them twice.
class Identifiers {
public:
    Identifiers() = default;
    /// With `loosely`, names that differ only in case or underscores count as the same, as they do in Protobuf.
    explicit Identifiers(bool loosely) : loosely_(loosely) {}
    /// Keeps the plain ones among these names for their owners.
    void reserve(const std::vector<Field>& fields);
    QString take(const QString& wanted);

private:
    QString keyOf(const QString& name) const { return loosely_ ? name.toLower().remove('_') : name; }

    bool loosely_ = false;
    QSet<QString> taken_;
    QHash<QString, QString> reserved_;
};

/// `order_lines` as `OrderLines`.
QString typeNameOf(const QString& name);
/// A value of the field, as JSON of its type.
Json typedJson(const Field& field, const QString& text);
/// The stored names of the columns that a rule allows no duplicates of; none when it is another rule.
QStringList uniqueColumnsOf(const QualityRule& rule, const SchemaObject& object);
/// A SQL rule's query with its placeholders filled in.
QString filledQuery(const QualityRule& rule, const QString& table, const QString& column);

} // namespace mw::exchange
