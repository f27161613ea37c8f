#pragma once

#include "widgets/editor/form/binding.h"

#include <QAbstractItemModel>

namespace mw::ui {

/// The tables and columns of a contract as a tree, with a list's items and a map's key and value as rows too.
class SchemaModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column { Name, LogicalType, Required, Key, Unique, PhysicalType, Classification, Description, ColumnCount };
    enum class Role { Table, Field, Part };

    explicit SchemaModel(Binding& binding, QObject* parent = nullptr);
    /// Reads the document again. It signals the rows that came, went or changed.
    void refresh();

    QString pointerOf(const QModelIndex& index) const;
    /// The innermost row at or around the pointer.
    QModelIndex indexAt(const QString& pointer) const;
    Role roleOf(const QModelIndex& index) const { return rowAt(index).role; }
    yaml::Node nodeOf(const QModelIndex& index) const { return rowAt(index).node; }
    /// The field of the standard that a cell shows; null when it shows none.
    const standard::Field* fieldOf(const QModelIndex& index) const;
    static const char* keyOf(Column column);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The user changed a cell. The view decides which rows that is meant for.
    void editRequested(const QModelIndex& index, const mw::yaml::Value& value);

private:
    /// What a row shows, and where that is written.
    struct Source {
        yaml::Node node;
        Role role = Role::Table;
        const char* step = ""; ///< from the parent's pointer; a list's index follows it
        int item = -1;
    };
    struct Row : Source {
        Row* parent = nullptr;
        int position = 0;
        int destination = -1; ///< while the rows are matched
        std::vector<std::unique_ptr<Row>> children;
    };
    const Row& rowAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Row& row, int column = 0) const;
    static std::vector<Source> sourcesBelow(const Row& row);
    static std::unique_ptr<Row> newRow(const Source& source, Row& parent, int position);
    /// Makes the children be those of `sources`, and keeps each that stays the same table or column.
    void matchChildren(Row& parent, const std::vector<Source>& sources);
    /// Sorts the children by `place`.
    void reorderChildren(Row& parent, const std::function<int(const Row&)>& place);
    void updateChildren(Row& parent);
    void announceProblems(const Row& parent);
    QVariant textOf(const QModelIndex& index, bool forEditing) const;
    QIcon iconOf(const QModelIndex& index) const;

    Binding& binding_;
    yaml::Document document_;
    Row root_;
};

} // namespace mw::ui
