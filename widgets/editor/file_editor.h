#pragma once

#include "model/authoring/sections.h"
#include "widgets/editor/form/binding.h"

class QButtonGroup;
class QLabel;
class QListWidget;
class QStackedWidget;

namespace mw::ui {

class Badge;
class Banner;
class YamlPane;

/// One tab of the editor: a file as forms, as YAML or as a diagram, with its problems below.
class FileEditor : public QWidget {
    Q_OBJECT
public:
    enum class Mode { Form, Yaml, Diagram };
    FileEditor(Workspace& workspace, OpenFile& file);
    ~FileEditor() override;

    OpenFile& file() const { return binding_.file(); }
    void setMode(Mode mode);
    void reveal(const Place& place);
    void startFinding();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHeader();
    /// Whether the text is a contract or product that the forms can edit.
    bool hasForms() const;
    void refresh();
    void refreshHeader();
    void refreshNotice();
    void refreshSections();
    Pane* currentPane();

    Binding binding_;
    Mode mode_ = Mode::Form;
    /// Only then is there a notice, which would otherwise come and go with every half-typed line.
    bool sentToYaml_ = false;
    std::vector<Section> sections_;
    std::optional<standard::Edition> edition_;
    std::map<QString, Pane*> panes_;
    QLabel* title_;
    QLabel* subtitle_;
    Badge* status_;
    QButtonGroup* modes_;
    Banner* notice_;
    QListWidget* sectionList_;
    QStackedWidget* stack_;
};

} // namespace mw::ui
