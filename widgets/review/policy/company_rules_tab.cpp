#include "model/base/tr.h"
#include "widgets/common/lists.h"
#include "widgets/review/policy/policy_draft.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace mw::ui {
namespace {

/// One line of `where` or `require` as the form shows it.
struct ConditionLine {
    QString attribute, test, value;
};

/// The conditions under one key, a line each.
class ConditionsEditor : public QWidget {
public:
    ConditionsEditor(PolicyDraft& draft, QString pointer) : draft_(draft), pointer_(std::move(pointer)) {
        for (const auto& [key, value] : draft.root().at(pointer_).entries()) {
            if (!value.isMap())
                lines_.push_back({key.text(), "is", value.texts().join(", ")});
            for (const auto& [test, operand] : value.entries())
                lines_.push_back({key.text(),
                                  test.text() == "oneOf"                          ? "is"
                                  : test.text() == "present" && !operand.isTrue() ? "absent"
                                                                                  : test.text(),
                                  test.text() == "present" ? QString() : operand.texts().join(", ")});
        }
        setObjectName(pointer_);
        setLayout(rows_);
        rebuild();
    }

private:
    void rebuild() {
        clearLayout(rows_);
        for (size_t i = 0; i < lines_.size(); ++i)
            addLine(i);
        QPushButton* add = button(
            Tr::tr("Add a condition"),
            [this] {
                lines_.push_back({{}, "is", {}});
                rebuild();
            },
            ButtonStyle::Flat, "add");
        add->setObjectName("addCondition");
        rows_->addLayout(row({add, nullptr}));
    }

    void addLine(size_t i) {
        const std::pair<const char*, QString> tests[] = {
            {"is", Tr::tr("is (one of)")},    {"not", Tr::tr("is not")},
            {"present", Tr::tr("is given")},  {"absent", Tr::tr("is not given")},
            {"matches", Tr::tr("matches")},   {"atLeast", Tr::tr("is at least")},
            {"atMost", Tr::tr("is at most")}, {"minLength", Tr::tr("has a length of at least")}};
        auto* attribute = new QLineEdit(lines_[i].attribute);
        attribute->setPlaceholderText(Tr::tr("classification"));
        attribute->setAccessibleName(Tr::tr("Attribute"));
        auto* test = new QComboBox;
        test->setAccessibleName(Tr::tr("Test"));
        for (const auto& [key, text] : tests)
            test->addItem(text, key);
        test->setCurrentIndex(test->findData(lines_[i].test));
        auto* value = new QLineEdit(lines_[i].value);
        value->setAccessibleName(Tr::tr("Value"));
        const auto takesValue = [test] { return test->currentData() != "present" && test->currentData() != "absent"; };
        value->setEnabled(takesValue());
        const auto commit = [this, i, attribute, test, value, takesValue] {
            value->setEnabled(takesValue());
            lines_[i] = {attribute->text().trimmed(), test->currentData().toString(), value->text().trimmed()};
            write();
        };
        connect(attribute, &QLineEdit::textEdited, this, commit);
        connect(value, &QLineEdit::textEdited, this, commit);
        connect(test, &QComboBox::activated, this, commit);
        rows_->addLayout(row({attribute, test, value, iconButton("remove", Tr::tr("Remove this condition"), [this, i] {
                                  lines_.erase(lines_.begin() + qsizetype(i));
                                  write();
                                  rebuild();
                              })}));
    }

    static yaml::Value operandOf(const ConditionLine& line) {
        if (line.test == "present" || line.test == "absent")
            return yaml::Value::boolean(line.test == "present");
        const QStringList values = line.value.split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts);
        if (line.test == "matches" || line.value.isEmpty())
            return line.value;
        return values.size() > 1 ? yaml::Value::texts(values) : yaml::Value::plain(line.value);
    }

    /// Attribute by attribute, so that the others keep their comments.
    void write() {
        yaml::Value all = yaml::Value::map();
        for (const ConditionLine& line : lines_)
            if (!line.attribute.isEmpty() && !operandOf(line).isEmpty()) {
                yaml::Value tests = all.find(line.attribute) ? *all.find(line.attribute) : yaml::Value::map();
                all.set(line.attribute, tests.set(line.test == "absent" ? "present" : line.test, operandOf(line)));
            }
        draft_.edit([&](yaml::Editor& editor) {
            const yaml::Value old = editor.root().at(pointer_).value();
            for (const QString& key : all.keys) {
                const yaml::Value& tests = *all.find(key);
                const yaml::Value& value = tests.keys == QStringList{"is"} ? tests.items.front() : tests;
                if (!old.find(key) || *old.find(key) != value)
                    editor.set(yaml::pointerTo(pointer_, key), value);
            }
            for (const QString& key : old.keys)
                if (!all.find(key))
                    editor.remove(all.keys.isEmpty() ? pointer_ : yaml::pointerTo(pointer_, key));
        });
    }

    PolicyDraft& draft_;
    QString pointer_;
    std::vector<ConditionLine> lines_;
    QBoxLayout* rows_ = column();
};

class CompanyRulesTab : public QWidget {
public:
    explicit CompanyRulesTab(PolicyDraft& draft) : draft_(draft) {
        list_->setAccessibleName(Tr::tr("Company rules"));
        list_->setFixedWidth(210);
        QPushButton* add = button(
            Tr::tr("Add"),
            [this] {
                const int count = draft_.root()["policies"].size();
                draft_.set("/policies/-",
                           yaml::Value::map({{"id", QString("rule-%1").arg(count + 1)}, {"for", "contract"}}));
                list_->setCurrentRow(count);
            },
            ButtonStyle::Normal, "add");
        add->setObjectName("addPolicy");
        QPushButton* remove = button(Tr::tr("Remove"), [this] {
            if (const int index = list_->currentRow(); index >= 0)
                draft_.edit([&](yaml::Editor& editor) {
                    editor.remove(list_->count() > 1 ? yaml::pointerTo("/policies", index) : "/policies");
                });
            presentRule();
        });
        QBoxLayout* left = column({list_});
        left->addLayout(row({add, remove}));
        QBoxLayout* layout = row();
        layout->setContentsMargins(0, 12, 0, 0);
        layout->setSpacing(Theme::margin);
        layout->addLayout(left);
        layout->addWidget(scrolling(detail_), 1);
        setLayout(layout);
        connect(&draft_, &PolicyDraft::changed, this, &CompanyRulesTab::listRules);
        connect(list_, &QListWidget::currentRowChanged, this, &CompanyRulesTab::presentRule);
        listRules();
        list_->setCurrentRow(0);
        presentRule();
    }

private:
    void listRules() {
        const QSignalBlocker quiet(list_);
        const int current = list_->currentRow();
        list_->clear();
        for (const yaml::Node rule : draft_.root()["policies"].items())
            list_->addItem(rule["id"].text());
        list_->setCurrentRow(std::min(current, list_->count() - 1));
    }

    void presentRule() {
        clearLayout(detail_);
        if (list_->currentRow() < 0)
            return detail_->addWidget(
                new EmptyState("settings", Tr::tr("Your own rules"),
                               Tr::tr("Add a rule such as: for each property, where classification is restricted, "
                                      "require that customProperties.steward is given.")));
        const QString rule = yaml::pointerTo("/policies", list_->currentRow());
        auto* form = new QFormLayout;
        form->addRow(Tr::tr("Id"), draft_.field(rule + "/id", {}));
        form->addRow(Tr::tr("For each"),
                     draft_.choice(rule + "/for", Tr::tr("Default (contract)"), policy::subjectKeys()));
        form->addRow(Tr::tr("Where"), new ConditionsEditor(draft_, rule + "/where"));
        form->addRow(Tr::tr("Require"), new ConditionsEditor(draft_, rule + "/require"));
        form->addRow(Tr::tr("Severity"),
                     draft_.choice(rule + "/severity", Tr::tr("Default (warning)"), {"error", "warning", "info"}));
        form->addRow(Tr::tr("Message"), draft_.field(rule + "/message", Tr::tr("What to do when it is broken")));
        auto* holder = new QWidget;
        holder->setLayout(form);
        detail_->addWidget(holder);
    }

    PolicyDraft& draft_;
    QListWidget* list_ = new QListWidget;
    QBoxLayout* detail_ = column();
};

} // namespace

QWidget* companyRulesTab(PolicyDraft& draft) {
    return new CompanyRulesTab(draft);
}

} // namespace mw::ui
