#pragma once

#include "model/contract/finding.h"

#include <QPlainTextEdit>
#include <QTimer>

#include <map>

class QCompleter;
class QStandardItemModel;

namespace mw::ui {

/// A text box for YAML, with line numbers, problem markers, indentation and completion.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT
public:
    CodeEdit();

    /// With every character as it is, which `toPlainText` does not give.
    QString exactText() const;
    void setProblems(const std::vector<Finding>& problems);
    /// Both count from 1.
    void goTo(int line, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paintGutter();
    void fitGutter();
    void breakLine();
    void shiftLines(bool right);
    void complete(bool asked);
    bool explainAt(const QHelpEvent& event);

    QWidget* gutter_;
    QStandardItemModel* choices_;
    QCompleter* completer_;
    QTimer typingPause_;
    int typedLength_ = 0;
    std::multimap<int, Finding> problems_; ///< by line
};

} // namespace mw::ui
