#pragma once

#include "widgets/editor/form/field_editor.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

/// The editors for single values.
namespace mw::ui {

class DurationInput;

/// Writes what is typed after a short pause, and at once when asked to.
class TypedEditor : public FieldEditor {
    Q_OBJECT
public:
    TypedEditor(ShapeForm& form, const standard::Field& field);
    void leave() override;

protected:
    virtual QString text() const = 0;
    virtual void setText(const QString& text) = 0;
    virtual void write(const QString& text);
    /// What `write` does to the document.
    virtual void apply(yaml::Editor& editor, const QString& text) const;
    /// Whether half-typed text may be written, as it may not for a name that others refer to.
    virtual bool writesWhileTyping() const { return true; }
    void load() override;
    void typed();
    void flush();
    bool isTyping() const { return pending_ || writing_; }

private:
    QTimer pause_;
    bool pending_ = false;
    bool writing_ = false;
    QString loaded_;
};

class LineEditor : public TypedEditor {
    Q_OBJECT
public:
    /// `extra` stands beside the line.
    LineEditor(ShapeForm& form, const standard::Field& field, QWidget* extra = nullptr);

protected:
    QString text() const override;
    void setText(const QString& text) override;
    QLineEdit* line_;
};

/// The name of a table or column.
class NameEditor : public LineEditor {
    Q_OBJECT
public:
    using LineEditor::LineEditor;

protected:
    void write(const QString& text) override;
    bool writesWhileTyping() const override { return false; }
};

/// The path of a data file, which can be browsed for.
class PathEditor : public LineEditor {
    Q_OBJECT
public:
    PathEditor(ShapeForm& form, const standard::Field& field);

private:
    void browse();
};

class DurationEditor : public TypedEditor {
    Q_OBJECT
public:
    DurationEditor(ShapeForm& form, const standard::Field& field);

protected:
    QString text() const override;
    void setText(const QString& text) override;

private:
    DurationInput* input_;
};

class ProseEditor : public TypedEditor {
    Q_OBJECT
public:
    ProseEditor(ShapeForm& form, const standard::Field& field);
    bool isWide() const override { return true; }

protected:
    QString text() const override;
    void setText(const QString& text) override;

private:
    QPlainTextEdit* area_;
};

class TickEditor : public FieldEditor {
    Q_OBJECT
public:
    TickEditor(ShapeForm& form, const standard::Field& field);

protected:
    void load() override;

private:
    QCheckBox* box_;
};

/// A list to choose from, which also takes other text where the standard does.
class ChoiceEditor : public TypedEditor {
    Q_OBJECT
public:
    using Choices = std::function<std::vector<standard::Choice>()>;
    using Write = std::function<void(yaml::Editor&, const QString& value)>;
    /// By default the choices are the table's, and the value is simply written.
    ChoiceEditor(ShapeForm& form, const standard::Field& field, Choices choices = {}, Write write = {});

protected:
    QString text() const override;
    void setText(const QString& text) override;
    void write(const QString& text) override;
    void apply(yaml::Editor& editor, const QString& text) const override;
    bool writesWhileTyping() const override { return false; }

private:
    void fill();

    QComboBox* box_;
    Choices choices_;
    Write write_;
};

/// A rule's comparison and its number, or two.
class LimitEditor : public TypedEditor {
    Q_OBJECT
public:
    LimitEditor(ShapeForm& form, const standard::Field& field);

protected:
    void load() override;
    QString text() const override { return {}; }
    void setText(const QString&) override {}
    void apply(yaml::Editor& editor, const QString& text) const override;

private:
    QComboBox* comparison_;
    QLineEdit* low_;
    QLineEdit* high_;
};

} // namespace mw::ui
