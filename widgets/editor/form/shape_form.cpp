#include "widgets/editor/form/shape_form.h"

#include "model/authoring/field_edits.h"
#include "widgets/common/parts.h"
#include "widgets/editor/form/field_editor.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace mw::ui {

using standard::Field;

ShapeForm::ShapeForm(Binding& binding, QString pointer, const standard::Shape& shape, FormOptions options)
    : binding_(binding), place_(binding.file().document(), std::move(pointer)), shape_(shape),
      options_(std::move(options)), grid_(new QGridLayout),
      more_(button({}, [this] { refresh(); }, ButtonStyle::Flat)), unknown_(paragraph({}, TextStyle::Muted)) {
    grid_->setHorizontalSpacing(Theme::margin);
    grid_->setVerticalSpacing(options_.compact ? Theme::gap : 14);
    grid_->setColumnStretch(0, 1);
    grid_->setColumnStretch(1, options_.compact || options_.bare ? 0 : 1);
    more_->setCheckable(true);
    more_->setObjectName("moreFields");
    QBoxLayout* all = column();
    all->addLayout(grid_);
    all->addWidget(more_, 0, Qt::AlignLeft);
    all->addWidget(unknown_);
    setLayout(all);
}

std::vector<const Field*> ShapeForm::wantedFields() const {
    std::vector<const Field*> fields = visibleFields(shape_, node(), binding_.edition());
    const std::vector<const Field*> companys = binding_.company().fieldsAt(binding_.edition(), pointer());
    fields.insert(std::ranges::find(fields, std::string_view("description"), &Field::key), companys.begin(),
                  companys.end());
    // One editor stands for all the limits of a rule.
    std::erase_if(fields, [&](const Field* field) {
        const QString key = field->key;
        const bool isHidden =
            binding_.company().stanceOn(binding_.edition(), pointer(), key) == policy::CompanyForms::Stance::Hidden &&
            !fieldValue(node(), *field, binding_.edition());
        return isHidden || options_.except.contains(key) ||
               (!options_.only.isEmpty() && !options_.only.contains(key)) ||
               (&shape_ == &standard::ruleShape() && key.startsWith("must") && key != "mustBe");
    });
    std::ranges::stable_sort(fields, {}, [&](const Field* field) { return options_.only.indexOf(field->key); });
    return fields;
}

bool ShapeForm::isRequired(const Field& field) const {
    return field.isRequiredIn(binding_.edition()) ||
           binding_.company().stanceOn(binding_.edition(), pointer(), field.key) ==
               policy::CompanyForms::Stance::Required;
}

void ShapeForm::refresh() {
    const yaml::Node map = node();
    const standard::Edition edition = binding_.edition();
    std::vector<const Field*> fields = wantedFields();
    std::erase_if(fields, [&](const Field* field) { return !hasEditor(*this, *field); });
    const bool foldsAny = std::ranges::any_of(fields, [](const Field* field) { return !field->isRare; });
    const auto isFolded = [&](const Field* field) {
        const auto editor = editors_.find(field);
        const bool inUse = editor != editors_.end() && editor->second->isAncestorOf(window()->focusWidget());
        return foldsAny && field->isRare && !inUse && !isRequired(*field) && !fieldValue(map, *field, edition);
    };
    more_->setVisible(std::ranges::any_of(fields, isFolded));
    more_->setText(more_->isChecked() ? tr("Fewer fields") : tr("More fields"));
    if (!more_->isChecked())
        std::erase_if(fields, isFolded);
    std::ranges::stable_partition(fields, [](const Field* field) { return !field->isRare; });
    if (fields != shown_)
        layOut(fields);
    for (const Field* field : shown_)
        editors_[field]->refresh();

    QStringList unknown;
    for (const auto& entry : options_.only.isEmpty() ? map.entries() : decltype(map.entries())())
        if (shape_.find(entry.first.utf8(), map, edition) == nullptr)
            unknown << entry.first.text();
    unknown_->setText(tr("Also written here, and kept as it is: %1").arg(unknown.join(", ")));
    unknown_->setVisible(!unknown.isEmpty());
}

void ShapeForm::layOut(const std::vector<const Field*>& fields) {
    for (const Field* field : shown_) {
        grid_->removeWidget(editors_[field]);
        if (std::ranges::find(fields, field) == fields.end())
            editors_[field]->hide();
    }
    shown_ = fields;
    int cell = 0;
    for (const Field* field : fields) {
        FieldEditor*& editor = editors_[field];
        if (editor == nullptr)
            editor = makeEditor(*this, *field);
        const bool isOneColumn = options_.compact || options_.bare;
        const int span = isOneColumn || editor->isWide() ? 2 : 1;
        cell += span == 2 ? cell % 2 : 0;
        grid_->addWidget(editor, cell / 2, cell % 2, 1, isOneColumn ? 1 : span);
        cell += span;
        editor->show();
    }
    followLayoutWithTab(this);
}

void ShapeForm::leave() {
    for (const auto& [field, editor] : editors_)
        editor->leave();
}

void ShapeForm::setPointer(const QString& pointer) {
    if (pointer != this->pointer()) {
        const Bookmark next(binding_.file().document(), pointer);
        leave();
        place_ = next;
    }
    refresh();
}

void ShapeForm::reveal(const QString& pointer) {
    const Field* best = nullptr;
    for (const Field* field : shown_) {
        const yaml::Node value = fieldValue(node(), *field, binding_.edition());
        const bool isSetting = value && value.parent() != node() && isWithin(pointer, value.parent().pointer());
        if (isSetting || (best == nullptr && isWithin(pointer, yaml::pointerTo(this->pointer(), field->key))))
            best = field;
    }
    if (!shown_.empty())
        editors_[best != nullptr ? best : shown_.front()]->reveal(pointer);
}

} // namespace mw::ui
