#pragma once

#include "model/quality/engines/census.h"
#include "model/quality/results/result.h"
#include "model/quality/sql/stored_type.h"
#include <future>
#include <map>

namespace mw::quality {

struct Column {
    QString name;    ///< as the data has it
    QString sqlName; ///< unique in its table
    StoredType type;
    QString absentFrom; ///< one of several files that lacks it
    /// Where files differ in it: each other type that it has, with a file that has it so.
    std::vector<std::pair<QString, StoredType>> variants;
    bool isPartition = false;
    bool isNeverNull = false; ///< by the server's word
    QString comment;
    /// Why its values cannot be read exactly.
    QString problem;
};

/// The part of a topic that a table's rows are from.
struct TopicWindow {
    std::vector<OffsetRange> offsets;
    /// It has all that the topic holds.
    bool isWhole = false;
    /// The latest timestamp of a message; invalid when there is none.
    QDateTime newest;
    qint64 tombstones = 0;
    qint64 undecodable = 0;
    /// A sentence for each cause.
    QStringList whyUndecodable;
};

/// SQL types, by the place of a column in its table.
using ColumnTypes = std::map<size_t, QString>;

/// The data of one schema object.
struct Table {
    QString relation; ///< what stands after FROM
    std::vector<Column> columns;
    QString shownName;
    QStringList reading; ///< how it was read, in the user's words
    /// Rows whose number of cells is not the header's. Final only once the table has been scanned.
    qint64 raggedRows = 0;
    QString raggedExample;
    /// Cells of a workbook that hold an error in place of a value.
    qint64 errorCells = 0;
    QString errorExample;
    /// Names the place of a value, for a row that counts from 1: a workbook's cell, or a message's offset.
    std::function<QString(qint64 row, const QString& column)> placeOf;
    std::optional<TopicWindow> window;
    bool isDelimited = false;
    /// Whether its rows can be counted, and one column read, without reading the rest.
    bool isColumnar = false;
    /// The separator of a delimited file, which hints at its decimal mark.
    char separator = ',';
    std::optional<int> files;
    /// A look at the files that runs beside the scan. It throws when rows are lost, and says where some may be.
    std::shared_future<QString> audit;

    /// Another, at every cell of the columns that are no partitions. It gives nothing for files that do not allow one.
    std::shared_future<std::optional<Census>> census;
    /// With a census: what stands after FROM for the same rows, with the engine converting some columns.
    std::function<QString(const ColumnTypes&)> converted;

    /// Each waits for its look.
    QString auditedDoubt() const { return audit.valid() ? audit.get() : QString(); }
    const Census* takenCensus() const { return census.valid() && census.get() ? &*census.get() : nullptr; }
};

/// The positions of the exact match, else of the matches that ignore case and outer spaces.
std::vector<int> matchingNames(const QStringList& names, const QString& wanted);

/// The one match among the tables that a server has listed. Throws when there is none, or several.
QString onlyTableNamed(const QStringList& names, const QString& wanted);

} // namespace mw::quality
