#include "widgets/editor/file_editor.h"

#include "model/contract/reader.h"
#include "widgets/common/parts.h"
#include "widgets/editor/file_notice.h"
#include "widgets/editor/form/section_pane.h"
#include "widgets/editor/form/shape_form.h"
#include "widgets/editor/guide.h"
#include "widgets/editor/problems_panel.h"
#include "widgets/editor/schema/diagram_pane.h"
#include "widgets/editor/schema/schema_pane.h"
#include "widgets/editor/section_bar.h"
#include "widgets/editor/text/yaml_pane.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTimer>

namespace mw::ui {

FileEditor::FileEditor(Workspace& workspace, OpenFile& file, const QList<QAction*>& commands)
    : binding_(workspace, file), title_(label({}, TextStyle::Heading)), subtitle_(label({}, TextStyle::Muted)),
      status_(new Badge), modes_(new QButtonGroup(this)), notice_(new FileNotice(binding_)),
      sections_(new SectionBar(binding_)), stack_(new QStackedWidget) {
    QBoxLayout* all = column({makeHeader(commands), notice_, sections_, stack_, new ProblemsPanel(binding_)});
    all->setSpacing(0);
    all->setStretchFactor(stack_, 1);
    setLayout(all);

    connect(sections_, &SectionBar::chosen, this, [this] {
        binding_.workspace().collectEdits();
        refresh();
    });
    connect(&file, &OpenFile::contentChanged, this, &FileEditor::refresh);
    connect(&file, &OpenFile::stateChanged, this, &FileEditor::refreshHeader);
    connect(&binding_, &Binding::problemsChanged, this, [this] {
        refresh();
        refreshHeader();
    });
}

FileEditor::~FileEditor() {
    // The panes hold on to the binding, which as a member would otherwise go before them.
    file().disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* FileEditor::makeHeader(const QList<QAction*>& commands) {
    subtitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title_->setMaximumWidth(320);
    title_->setMinimumWidth(40);
    QBoxLayout* bar = row({title_, status_, subtitle_});
    bar->setStretch(2, 1);
    const std::tuple<Mode, const char*, QString> modes[] = {{Mode::Form, "formMode", tr("Form")},
                                                            {Mode::Yaml, "yamlMode", "YAML"},
                                                            {Mode::Diagram, "diagramMode", tr("Diagram")}};
    for (const auto& [mode, name, text] : modes) {
        QPushButton* choice = button(text, {}, ButtonStyle::Flat);
        choice->setObjectName(name);
        choice->setCheckable(true);
        modes_->addButton(choice, int(mode));
        bar->addWidget(choice);
    }
    QPushButton* more = iconButton("more", tr("Duplicate, move or delete"), {});
    more->setMenu(new QMenu(more));
    more->menu()->addActions(commands);
    bar->addWidget(more);
    connect(modes_, &QButtonGroup::idClicked, this, [this](int mode) { setMode(Mode(mode)); });
    bar->setContentsMargins(Theme::margin, 3, Theme::gap, 3);
    auto* header = new QFrame;
    header->setProperty("role", "topBar");
    header->setLayout(bar);
    return header;
}

bool FileEditor::hasForms() const {
    const auto format = formatOf(binding_.root());
    return format == Format::Odcs3 || format == Format::Odps;
}

void FileEditor::setMode(Mode mode) {
    binding_.workspace().collectEdits();
    const QString column = currentColumn();
    const Mode before = std::exchange(mode_, mode);
    if (mode == Mode::Diagram)
        static_cast<DiagramPane*>(currentPane())->markColumn(column);
    returnsToForms_ = false;
    // The two views open at the same place.
    QString pointer;
    if (before == Mode::Yaml && mode == Mode::Form && otherPanes_.contains(Mode::Yaml))
        pointer = static_cast<YamlPane*>(otherPanes_[Mode::Yaml])->pointerAtCursor();
    else if (before == Mode::Form && mode == Mode::Yaml && !sectionPanes_.empty())
        pointer = '/' + sections_->current().keys.value(0, "schema");
    refresh();
    refreshHeader();
    if (!pointer.isEmpty() && binding_.root().at(pointer))
        reveal(placeOf(file().path(), binding_.root().at(pointer)));
}

Pane* FileEditor::currentPane() {
    const Section* section = mode_ == Mode::Form ? &sections_->current() : nullptr;
    Pane*& pane = section != nullptr ? sectionPanes_[section->id] : otherPanes_[mode_];
    if (pane == nullptr) {
        pane = mode_ == Mode::Yaml                      ? static_cast<Pane*>(new YamlPane(binding_))
               : mode_ == Mode::Diagram                 ? new DiagramPane(binding_)
               : section->kind == Section::Kind::Schema ? new SchemaPane(binding_)
                                                        : makeSectionPane(binding_, *section);
        stack_->addWidget(pane);
    }
    return pane;
}

void FileEditor::refresh() {
    if (!isVisible())
        return;
    // The notice says what has become of a file that is gone.
    stack_->setEnabled(file().content().has_value());
    if (!file().content())
        return;
    if (mode_ == Mode::Form && !hasForms())
        leaveForms();
    // Typing in the YAML view never waits for the text to be parsed.
    const bool isMending = !wasOlderFormat_ && stack_->isAncestorOf(QApplication::focusWidget());
    if (mode_ == Mode::Yaml && returnsToForms_ && !isMending && hasForms())
        mode_ = Mode::Form;
    if (mode_ == Mode::Form) {
        sentToYaml_ = returnsToForms_ = false;
        refreshSections();
    }
    sections_->setVisible(mode_ == Mode::Form);
    modes_->button(int(mode_))->setChecked(true);
    Pane* pane = currentPane();
    stack_->setCurrentWidget(pane);
    pane->refresh();
}

void FileEditor::leaveForms() {
    mode_ = Mode::Yaml;
    sentToYaml_ = returnsToForms_ = true;
    wasOlderFormat_ = formatOf(binding_.root()).has_value();
    // Keys that were meant for a form must not land in the text.
    if (stack_->isAncestorOf(QApplication::focusWidget()))
        title_->setFocus();
}

void FileEditor::refreshSections() {
    if (!sections_->refresh())
        return;
    // The columns are the same under any settings, and keep their place.
    std::erase_if(sectionPanes_, [this](const auto& entry) {
        const bool goes = entry.first != "schema" || !standard::odcs.has(binding_.edition());
        if (goes) {
            for (ShapeForm* form : entry.second->template findChildren<ShapeForm*>())
                QTimer::singleShot(0, form, &ShapeForm::leave);
            QTimer::singleShot(0, entry.second, &QObject::deleteLater);
        }
        return goes;
    });
}

void FileEditor::refreshHeader() {
    const MeshPtr mesh = binding_.workspace().mesh();
    const MeshFile* known = mesh->file(file().path());
    const Asset* asset = known != nullptr ? known->asset() : nullptr;
    title_->setText(asset != nullptr ? asset->title() : file().path().section('/', -1));
    subtitle_->setText(asset != nullptr ? asset->versionText + "  ·  " + file().path() : file().path());
    status_->set(asset != nullptr && asset->status != Status::Unknown ? statusLabel(asset->status) : QString(),
                 Tone::Neutral);
    modes_->button(int(Mode::Diagram))->setEnabled(known != nullptr && known->contract);
    modes_->button(int(Mode::Form))->setEnabled(mode_ == Mode::Form || (asset != nullptr && asset->isNative()));
    notice_->refresh(sentToYaml_);
    sentToYaml_ = sentToYaml_ && (known == nullptr || known->document.error() || !binding_.workspace().isSettled());
}

void FileEditor::showEvent(QShowEvent*) {
    refresh();
    refreshHeader();
}

void FileEditor::reveal(const Place& place) {
    if (place.line <= 1 && place.pointer.isEmpty() && !file().document().error())
        return;
    const bool inForm = mode_ != Mode::Yaml && hasForms() && !place.pointer.isEmpty();
    mode_ = inForm ? Mode::Form : Mode::Yaml;
    if (inForm) {
        refreshSections();
        sections_->chooseFor(place.pointer);
    }
    refresh();
    Pane* pane = currentPane();
    pane->refresh();
    if (inForm || place.line == 0)
        pane->reveal(place.pointer);
    else
        static_cast<YamlPane*>(pane)->goTo(place.line, place.column);
}

QString FileEditor::currentColumn() const {
    const auto* pane = static_cast<const Pane*>(stack_->currentWidget());
    return pane != nullptr ? pane->currentColumn() : QString();
}

void FileEditor::startFinding() {
    if (auto* schema = qobject_cast<SchemaPane*>(currentPane()))
        return schema->startFinding();
    setMode(Mode::Yaml);
    static_cast<YamlPane*>(currentPane())->startFinding();
}

void FileEditor::startGuide() {
    auto* guide = new Guide(binding_);
    static_cast<QBoxLayout*>(layout())->insertWidget(1, guide);
    connect(guide, &Guide::placeWanted, this,
            [this](const QString& pointer) { reveal({.file = file().path(), .pointer = pointer}); });
    guide->showStep(0);
}

} // namespace mw::ui
