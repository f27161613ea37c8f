#pragma once

#include "model/contract/finding.h"

#include <nlohmann/json.hpp>

/// Forgiving access to other tools' JSON, in which anything may be missing or of another type.
namespace mw::lineage {

/// Sorted keys make lookups quick, and order means nothing in these files.
using Record = nlohmann::json;

/// Deeper JSON is refused, because copying it would overflow the stack.
constexpr int deepestRecord = 500;

/// JSON is Unicode, so other bytes are left for the parser to refuse.
QByteArray jsonAsUtf8(const QByteArray& bytes);
/// Where the value at `start` ends, judged by brackets alone; -1 when it nests too deeply.
qsizetype endOfRecord(const QByteArray& text, qsizetype start);

/// Null when there is no such member.
const Record& member(const Record& record, const char* key);
QString textOf(const Record& record);
QString textOf(const Record& record, const char* key);
/// The texts in an array.
QStringList textsOf(const Record& array);

struct PlacedRecord {
    Record record;
    Place place;
};
/// Every JSON value in a file: one, or many after each other. A value that does not parse is a finding, and reading
/// goes on at the next line that starts an object.
std::vector<PlacedRecord> readRecords(const QByteArray& bytes, const QString& file, std::vector<Finding>& findings);

Finding malformed(const Place& place, const Phrase& phrase);

} // namespace mw::lineage
