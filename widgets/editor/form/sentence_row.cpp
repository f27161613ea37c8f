#include "widgets/editor/form/sentence_row.h"

#include "model/contract/column_comparison.h"
#include "model/contract/reader.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/parts.h"

#include <QComboBox>
#include <QLabel>

namespace mw::ui {

SentenceRow::SentenceRow(Binding& binding, const QString& pointer, const standard::Shape& shape,
                         std::vector<SentencePart> parts)
    : binding_(binding), place_(binding.file().document(), pointer), parts_(std::move(parts)) {
    setLayout(new FlowLayout);
    for (const SentencePart& part : parts_)
        layout()->addWidget(widgetFor(part, pointer, shape));
}

QWidget* SentenceRow::widgetFor(const SentencePart& part, const QString& pointer, const standard::Shape& shape) {
    const FormOptions blank{.only = {part.text}, .bare = true};
    switch (part.kind) {
    case SentencePart::Kind::Words:
        return label(part.text);
    case SentencePart::Kind::Field:
        return blanks_.emplace_back(new ShapeForm(binding_, pointer, shape, blank));
    case SentencePart::Kind::Argument:
        return blanks_.emplace_back(new ShapeForm(binding_, pointer + "/arguments",
                                                  *standard::shapeAt(binding_.root(), pointer + "/arguments"), blank));
    default:
        return comparison_[part.kind] = comparisonBox(part);
    }
}

QComboBox* SentenceRow::comparisonBox(const SentencePart& part) {
    auto* box = new QComboBox;
    box->setObjectName("field:" + part.text);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMaxVisibleItems(16);
    box->setMaximumWidth(240);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const bool isRelation = part.kind == SentencePart::Kind::Relation;
    box->setAccessibleName(isRelation ? tr("Comparison") : tr("Column"));
    for (int relation = 0; isRelation && relation < int(Comparison::Between); ++relation)
        box->addItem(ColumnComparison::wordsFor(Comparison(relation)));
    connect(box, &QComboBox::activated, this, &SentenceRow::writeComparison);
    return box;
}

QStringList SentenceRow::keys() const {
    QStringList shown = comparison_.empty() ? QStringList() : QStringList{"query", "mustBe", "unit"};
    for (const SentencePart& part : parts_)
        if (part.kind == SentencePart::Kind::Field || part.kind == SentencePart::Kind::Argument)
            shown << (part.kind == SentencePart::Kind::Field ? part.text : "arguments");
    return shown;
}

void SentenceRow::refresh() {
    for (ShapeForm* blank : blanks_)
        blank->refresh();
    if (const std::optional<QString>& pointer = place_.in(binding_.file().document()); pointer && !comparison_.empty())
        showComparison(binding_.root().at(*pointer));
}

void SentenceRow::showComparison(yaml::Node rule) {
    const std::optional<ColumnComparison> written = ColumnComparison::in(readQualityRule(rule));
    if (!written)
        return;
    QStringList columns = comparableColumns(rule) << written->left << written->right;
    columns.removeDuplicates();
    for (const auto& [kind, name] : {std::pair{SentencePart::Kind::LeftColumn, written->left},
                                     {SentencePart::Kind::RightColumn, written->right}}) {
        QComboBox* box = comparison_.at(kind);
        box->clear();
        box->addItems(columns);
        box->setCurrentText(name);
    }
    comparison_.at(SentencePart::Kind::Relation)->setCurrentIndex(int(written->relation));
}

void SentenceRow::writeComparison() {
    const ColumnComparison chosen{comparison_.at(SentencePart::Kind::LeftColumn)->currentText(),
                                  Comparison(comparison_.at(SentencePart::Kind::Relation)->currentIndex()),
                                  comparison_.at(SentencePart::Kind::RightColumn)->currentText()};
    binding_.tryEdit(this, tr("Change the comparison"), [&](yaml::Editor& editor) {
        if (const std::optional<QString>& pointer = place_.in(editor.document()))
            editor.set(*pointer + "/query", chosen.query());
    });
}

void SentenceRow::reveal(const QString& pointer) {
    if (blanks_.empty())
        comparison_.begin()->second->setFocus();
    else
        blanks_.front()->reveal(pointer);
}

} // namespace mw::ui
