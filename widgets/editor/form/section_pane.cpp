#include "widgets/editor/form/section_pane.h"

#include "model/authoring/field_edits.h"
#include "model/authoring/rules.h"
#include "model/base/tr.h"
#include "widgets/common/parts.h"
#include "widgets/editor/form/column_picker.h"
#include "widgets/editor/form/list_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace mw::ui {
namespace {

/// The rules of every table, and of every column that has some.
class AllRules : public Pane {
public:
    explicit AllRules(Binding& binding)
        : binding_(binding), groups_(column()), more_(button(
                                                    Tr::tr("Show more"),
                                                    [this] {
                                                        limit_ += 25;
                                                        refresh();
                                                    },
                                                    ButtonStyle::Flat)) {
        QPushButton* adder =
            button(Tr::tr("Add a rule to a column…"), [this] { addToColumn(); }, ButtonStyle::Normal, "add");
        adder->setObjectName("addColumnRule");
        QBoxLayout* all = column();
        all->addLayout(row({adder, nullptr}));
        all->addLayout(groups_);
        all->addWidget(more_, 0, Qt::AlignLeft);
        setLayout(all);
    }

    void refresh() override {
        const auto file = MeshFile::read({}, binding_.file().document());
        std::vector<std::pair<QString, QString>> wanted;
        for (size_t i = 0; file->contract && i < file->contract->objects.size(); ++i) {
            const SchemaObject& object = file->contract->objects[i];
            wanted.emplace_back(object.name, object.node.pointer() + "/quality");
            for (const Property* column : object.allProperties())
                if (!column->quality.empty())
                    wanted.emplace_back(object.name + '.' + column->path, column->node.pointer() + "/quality");
        }
        const auto sought =
            std::ranges::find_if(wanted, [&](const auto& group) { return isWithin(sought_, group.second); });
        limit_ = std::max(limit_, sought == wanted.end() ? 0 : size_t(sought - wanted.begin()) + 1);
        more_->setVisible(wanted.size() > limit_);
        wanted.resize(std::min(wanted.size(), limit_));
        if (wanted != shown_)
            build(wanted);
        for (ListEditor* list : lists_)
            list->refresh();
    }

    void reveal(const QString& pointer) override {
        sought_ = pointer;
        refresh();
        for (size_t i = 0; i < shown_.size(); ++i)
            if (isWithin(pointer, shown_[i].second))
                lists_[i]->reveal(pointer);
    }

private:
    void build(const std::vector<std::pair<QString, QString>>& groups) {
        shown_ = groups;
        lists_.clear();
        clearLayout(groups_);
        for (const auto& group : groups) {
            groups_->addSpacing(4);
            groups_->addWidget(label(group.first, TextStyle::Heading));
            groups_->addWidget(lists_.emplace_back(
                new ListEditor(binding_, [pointer = group.second] { return pointer; }, standard::ruleShape(), false)));
            lists_.back()->show();
        }
    }

    void addToColumn() {
        const auto file = MeshFile::read({}, binding_.file().document());
        QString last;
        const std::vector<Target> columns =
            file->contract ? pickColumns(this, Tr::tr("Add a rule to a column"), {&*file->contract})
                           : std::vector<Target>();
        binding_.tryEdit(this, Tr::tr("Add a rule"), [&](yaml::Editor& editor) {
            for (const Target& target : columns) {
                const QString list = target.property->node.pointer() + "/quality";
                last = yaml::pointerTo(list, int(target.property->quality.size()));
                addItem(editor, list, rulePresets(true, binding_.edition()).front().rule);
            }
        });
        if (!last.isEmpty())
            reveal(last);
    }

    Binding& binding_;
    QBoxLayout* groups_;
    QPushButton* more_;
    size_t limit_ = 25;
    QString sought_;
    std::vector<std::pair<QString, QString>> shown_; ///< title and pointer of each list
    std::vector<ListEditor*> lists_;
};

/// A title above a form of readable width.
class TitledPane : public Pane {
public:
    TitledPane(const Section& section, Pane* content) : content_(content) {
        QBoxLayout* page = column({label(section.title, TextStyle::Title)});
        page->setSpacing(4);
        if (!section.purpose.isEmpty()) {
            page->addWidget(paragraph(section.purpose, TextStyle::Muted));
            page->addSpacing(12);
        }
        page->addWidget(content);
        page->addStretch(1);
        page->setContentsMargins(24, Theme::margin, 24, 24);
        auto* sheet = new QWidget;
        sheet->setLayout(page);
        sheet->setMaximumWidth(860);
        setLayout(column({scrolled(sheet)}));
    }
    void refresh() override { content_->refresh(); }
    void reveal(const QString& pointer) override { content_->reveal(pointer); }

private:
    Pane* content_;
};

} // namespace

Pane* makeSectionPane(Binding& binding, const Section& section) {
    if (section.kind == Section::Kind::Rules)
        return new TitledPane(section, new AllRules(binding));
    return new TitledPane(section,
                          new ShapeForm(binding, {}, standard::rootShape(binding.edition()), {.only = section.keys}));
}

QScrollArea* scrolled(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::ClickFocus);
    return area;
}

} // namespace mw::ui
