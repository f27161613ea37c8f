#pragma once

#include "widgets/editor/form/binding.h"

class QLabel;
class QLineEdit;

namespace mw::ui {

class CodeEdit;

/// The file as text, on the same document and undo stack as the forms. It works on text that does not parse.
class YamlPane : public Pane {
    Q_OBJECT
public:
    explicit YamlPane(Binding& binding);

    void refresh() override;
    void reveal(const QString& pointer) override;
    void goTo(int line, int column);
    void startFinding();
    /// The pointer of the value at the cursor.
    QString pointerAtCursor() const;

private:
    QWidget* makeFindBar();
    void find(bool backward, bool fromSelectionStart = false);
    void textTyped();

    Binding& binding_;
    CodeEdit* code_;
    QLineEdit* query_;
    QLabel* matches_;
    QWidget* findBar_;
    QString shown_;
    QByteArray bytes_; ///< that `shown_` stands for
    bool loading_ = false;
    bool isReloading_ = false;
};

} // namespace mw::ui
