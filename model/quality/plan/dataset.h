#pragma once

#include "model/quality/plan/cell.h"
#include "model/quality/sources/source.h"

#include <QSet>

#include <set>

namespace mw::quality {

using ConvertedColumns = std::map<size_t, QString>;

/// A schema object bound to its data. In SQL it is two WITH entries: `cellsName`, with each column both as stored and
/// as its declared type, and `name`, with the typed values only, which is what a contract's own SQL sees.
class Dataset {
public:
    /// `where` picks the rows, and has been admitted. Throws when the data cannot be opened.
    Dataset(Source& source, const Contract& contract, const SchemaObject& object, QString name, QString where);

    Source& source() const { return source_; }
    const Dialect& dialect() const { return source_.dialect(); }
    Capabilities capabilities() const { return source_.capabilities(); }
    const Contract& contract() const { return contract_; }
    const SchemaObject& object() const { return object_; }
    const Table& table() const { return table_; }

    /// One for each column of the table, in its order.
    const std::vector<Cell>& columns() const { return columns_; }
    /// Its `absence` tells when the data lacks it. Throws when its parent cannot be looked into.
    Cell cell(const Property& property) const;
    /// Throws NotApplicable when the data lacks it.
    Cell presentCell(const Property& property) const;
    /// Where its files differ: one that has the property in each type, or without a type one that lacks it.
    std::vector<std::pair<QString, const StoredType*>> variantsOf(const Property& property) const;
    /// Throws when the contract has no property of that name.
    const Property& property(const QString& name) const;
    /// Whether samples and reports must not show the column's values.
    bool isMasked(const Cell& column) const;
    /// Takes out of an engine's message what it quotes of the data, if any of that is masked.
    QString withoutValues(const QString& message) const;
    /// What to say in place of a message that only the rows have brought about, and that may hold one in any form.
    QString complaintAboutRows(const QString& message) const;

    QString name() const { return dialect().quoted(name_); }
    QString cellsName() const { return dialect().quoted(name_ + "_cells"); }
    /// What stands after FROM for the cells of all rows, whatever the filter. It needs no WITH.
    QString allCells() const;
    /// With `numbered`, the cells have the row's number in `mw_row`.
    QStringList definitions(bool numbered = false) const;
    /// The same with the engine converting some columns, which their spelling and the table's census must allow. Each
    /// is given with the SQL for its value. What it has as stored then tells only whether it is NULL.
    QStringList definitionsConverting(const ConvertedColumns& columns) const;
    /// The columns of whose stored value the SQL asks more than that.
    static std::set<size_t> columnsNeededAsText(const QString& sql);

    /// Reads a column in this spelling, and as its type.
    void respell(size_t column, const Spelling& spelling);
    /// The same for the numbers of a nested property.
    void setDigits(const Property& property, const Digits& digits) { digits_[&property] = digits; }
    /// A column whose values could be read in two ways has none.
    void markAmbiguous(size_t column, const QString& explanation);
    /// Whether the spelling of its columns has been looked at.
    bool isSurveyed = false;
    /// A value of the wrong type, by column.
    QMap<QString, QString> badExamples;
    void keepBadExample(const Cell& column, const QString& text);
    /// The table's own notes, and the spellings that are not the standard ones.
    QStringList reading() const;

private:
    void bind(size_t column);
    QString storedName(size_t column) const;
    /// Gives `reading` under the column's own name, and the column itself under its stored name.
    QString projectionOf(size_t column, const QString& reading) const;
    QStringList definitionsOf(const QStringList& projections, const QString& relation) const;
    bool hasMaskedColumn() const;

    Source& source_;
    const Contract& contract_;
    const SchemaObject& object_;
    const Table& table_;
    QString name_, where_;
    std::vector<Cell> columns_;
    QSet<QString> lowerNames_;
    QStringList projections_;
    std::map<const Property*, size_t> columnOf_;
    std::map<const Property*, QString> absences_;
    std::map<const Property*, const Property*> parents_;
    std::map<const Property*, std::optional<Digits>> digits_;
};

} // namespace mw::quality
