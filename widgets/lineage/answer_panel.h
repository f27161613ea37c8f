#pragma once

#include "model/explore/answer.h"
#include "widgets/common/workspace.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace mw::ui {

class Banner;
class EntryList;
class ImpactTable;

/// Beside the picture, the whole answer as a list, whatever the picture folds.
class AnswerPanel : public QWidget {
    Q_OBJECT
public:
    explicit AnswerPanel(Workspace& workspace);

    void present(const explore::AnswerPtr& answer);
    /// Lists what is behind a cell or a link, until the user goes back to the answer.
    void showDetail(const QString& title, const QString& text, std::vector<explore::Entry> entries);
    /// Follows the picture, without a signal.
    void choose(const QString& key);

signals:
    void cardChosen(const QString& key);
    void scenarioChosen(const mw::lineage::Scenario& scenario);

private:
    QWidget* makeWhatIf();
    QWidget* makeEntryFooter();
    void showAnswer();
    void showScenario(const lineage::Scenario& scenario);
    void showList(std::vector<explore::Entry> entries);
    void showCurrentEntry();
    void openEntry(const QModelIndex& index);
    void showInGraph(const explore::Entry& entry);

    Workspace& workspace_;
    explore::AnswerPtr answer_;
    bool showsDetail_ = false;
    bool isFollowing_ = false;
    QLabel *title_, *about_, *coverage_;
    QPushButton *back_, *subscribe_, *open_, *code_, *audit_;
    Banner* caveats_;
    QWidget* whatIf_ = nullptr;
    QComboBox* scenario_;
    QLineEdit* type_;
    QDoubleSpinBox* hours_;
    ImpactTable* table_;
    EntryList* list_;
    QWidget* footer_ = nullptr;
    QLabel* entryText_;
    QPushButton *entryGraph_ = nullptr, *entryPlace_ = nullptr, *entryCode_ = nullptr;
};

} // namespace mw::ui
