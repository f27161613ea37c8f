#pragma once

#include "model/contract/standard/standard.h"
#include "model/policy/company_forms.h"
#include "widgets/common/open_file.h"
#include "widgets/common/workspace.h"

#include <QWidget>
#include <list>

namespace mw::ui {

/// What the views of one file share: its document, its problems, and the way to change it.
class Binding : public QObject {
    Q_OBJECT
public:
    Binding(Workspace& workspace, OpenFile& file);

    Workspace& workspace() const { return workspace_; }
    OpenFile& file() const { return file_; }
    yaml::Node root() const { return file_.document().root(); }
    standard::Edition edition() const { return standard::editionOf(root()); }
    /// A snapshot that has this very moment's text.
    MeshPtr mesh() const;
    /// Its fields last as long as this object, also once the settings have changed.
    const policy::CompanyForms& company() const { return companies_.back(); }

    /// One undo step; see OpenFile::change for `typing`. Throws when the edit cannot be made.
    void edit(const QString& label, const yaml::Edit& change, const QString& typing = {});
    /// The same for a button or menu: half-typed text is handed in first, and an Error is shown.
    bool tryEdit(QWidget* parent, const QString& label, const yaml::Edit& change);
    /// The same for an edit of many places, which is worked out while the window stays awake. Throws.
    void editMany(QWidget* parent, const QString& label, const yaml::Edit& change);
    /// `object.property` of the column at a pointer; else empty.
    QString columnAt(const QString& pointer) const;
    /// Renames a table or column, with the references to it in this file. Throws.
    void rename(const QString& pointer, const QString& name);

    const std::vector<Finding>& problems() const { return problems_; }
    /// The worst problem at exactly this pointer, or with `within`, anywhere below it. Null when there is none.
    const Finding* problemAt(const QString& pointer, bool within = false) const;
    /// Tells the other panes where the cursor of the text is.
    void enterLine(int line) { emit lineEntered(line); }

signals:
    void problemsChanged();
    /// The cursor of the YAML view has moved; lines count from 1.
    void lineEntered(int line);

private:
    void collectProblems();
    void followSettings();

    Workspace& workspace_;
    OpenFile& file_;
    std::list<policy::CompanyForms> companies_{1};
    QByteArray settings_;
    std::vector<Finding> problems_;
    std::multimap<QString, size_t> problemsByPointer_;
};

/// A view of part of the document. Whoever shows it calls `refresh` after each change.
class Pane : public QWidget {
    Q_OBJECT
public:
    virtual void refresh() = 0;
    /// Brings what is at the pointer into view, and focuses it.
    virtual void reveal(const QString& /*pointer*/) { setFocus(); }
    /// `object.property` of the column that the user is at; empty when the pane has no such thing.
    virtual QString currentColumn() const { return {}; }
};

using yaml::isWithin;

/// Lets Undo and Redo reach the document's stack while a text box has the focus.
void leaveUndoToDocument(QWidget* input);

} // namespace mw::ui
