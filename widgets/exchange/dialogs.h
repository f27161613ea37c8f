#pragma once

#include <QString>

class QWidget;

/// Each shows its result before anything changes. `file` is the contract to offer first; it may be empty.
namespace mw::ui {

class Workspace;

void importContracts(Workspace& workspace, const QString& file, QWidget* parent);
/// Offers contracts for what code defines.
void draftFromCode(Workspace& workspace, const QString& file, QWidget* parent);
void updateContract(Workspace& workspace, const QString& file, QWidget* parent);
/// Adds the columns of a file or table to this contract.
void takeColumns(Workspace& workspace, const QString& file, const QString& table, QWidget* parent);
void exportContractAs(Workspace& workspace, const QString& file, QWidget* parent);
void writeIntoDbt(Workspace& workspace, const QString& file, QWidget* parent);
void exportCatalog(Workspace& workspace, const QString& file, QWidget* parent);
void convertContractFile(Workspace& workspace, const QString& file, QWidget* parent);

} // namespace mw::ui
