#pragma once

#include "widgets/editor/form/binding.h"

class QButtonGroup;
class QLabel;
class QStackedWidget;

namespace mw::ui {

class Badge;
class FileNotice;
class SectionBar;

/// One tab of the editor: a file as forms, as YAML or as a diagram, with its problems below.
class FileEditor : public QWidget {
    Q_OBJECT
public:
    enum class Mode { Form, Yaml, Diagram };

    /// `commands` go into its menu.
    FileEditor(Workspace& workspace, OpenFile& file, const QList<QAction*>& commands);
    ~FileEditor() override;

    OpenFile& file() const { return binding_.file(); }
    void setMode(Mode mode);
    void reveal(const Place& place);
    /// `object.property` of the column that the user is at; else empty.
    QString currentColumn() const;
    void startFinding();
    void startGuide();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHeader(const QList<QAction*>& commands);
    /// Whether the text is a contract or product that the forms can edit.
    bool hasForms() const;
    void refresh();
    void leaveForms();
    void refreshHeader();
    void refreshSections();
    Pane* currentPane();

    Binding binding_;
    Mode mode_ = Mode::Form;
    bool sentToYaml_ = false;
    /// It was sent to the text, and goes back once that is converted, or is mended by someone else.
    bool returnsToForms_ = false;
    bool wasOlderFormat_ = false;
    std::map<QString, Pane*> sectionPanes_;
    std::map<Mode, Pane*> otherPanes_;
    QLabel* title_;
    QLabel* subtitle_;
    Badge* status_;
    QButtonGroup* modes_;
    FileNotice* notice_;
    SectionBar* sections_;
    QStackedWidget* stack_;
};

} // namespace mw::ui
