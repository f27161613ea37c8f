#pragma once

#include "model/quality/run.h"
#include "model/quality/sql/stored_type.h"

namespace mw::quality {

struct Bar {
    QString label;
    qint64 count = 0;
};

struct ColumnProfile {
    QString name;
    QString pointer; ///< of its property; empty when the contract lacks it
    LogicalType type = LogicalType::Unknown;
    StoredType storedType;
    /// Of a personal or restricted field, only counts are told.
    bool isMasked = false;
    qint64 nulls = 0, distinct = 0;
    QString minimum, maximum;
    std::optional<double> mean;
    std::optional<qint64> shortest, longest;
    /// Equal ranges of a number or time; otherwise the most frequent values.
    std::vector<Bar> histogram;
    /// Rules that the data keeps and the contract does not state yet.
    std::vector<Fix> suggestions;
};

struct Profile {
    QString object, source, reading;
    qint64 rows = 0;
    std::vector<ColumnProfile> columns;
};

/// The names of the objects that `options` chooses or gives files for; all, when it does neither.
QStringList chosenObjects(const Contract& contract, const RunOptions& options);

/// Describes every column of an object's data, also those that the contract lacks.
Profile profileObject(const Mesh& mesh, const Contract& contract, const QString& object, const RunOptions& options);

} // namespace mw::quality
