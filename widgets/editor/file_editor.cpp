#include "widgets/editor/file_editor.h"

#include "model/contract/reader.h"
#include "widgets/common/parts.h"
#include "widgets/editor/disk_conflict.h"
#include "widgets/editor/form/section_pane.h"
#include "widgets/editor/problems_panel.h"
#include "widgets/editor/schema/diagram_pane.h"
#include "widgets/editor/schema/schema_pane.h"
#include "widgets/editor/text/yaml_pane.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

#include <ranges>

namespace mw::ui {

FileEditor::FileEditor(Workspace& workspace, OpenFile& file)
    : binding_(workspace, file), title_(label({}, TextStyle::Heading)), subtitle_(label({}, TextStyle::Muted)),
      status_(new Badge), modes_(new QButtonGroup(this)), notice_(new Banner), sectionList_(new QListWidget),
      stack_(new QStackedWidget) {
    notice_->setObjectName("fileNotice");
    sectionList_->setObjectName("sections");
    sectionList_->setProperty("role", "sections");
    sectionList_->setAccessibleName(tr("Sections"));
    sectionList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* body = new QWidget;
    body->setLayout(row({sectionList_, stack_}));
    body->layout()->setSpacing(0);
    QBoxLayout* all = column({makeHeader(), notice_, body, new ProblemsPanel(binding_)});
    all->setSpacing(0);
    all->setStretch(2, 1);
    setLayout(all);

    connect(sectionList_, &QListWidget::currentRowChanged, this, [this] {
        binding_.workspace().collectEdits();
        refresh();
    });
    connect(&file, &OpenFile::contentChanged, this, &FileEditor::refresh);
    connect(&file, &OpenFile::stateChanged, this, &FileEditor::refreshNotice);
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

QWidget* FileEditor::makeHeader() {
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
    connect(modes_, &QButtonGroup::idClicked, this, [this](int mode) { setMode(Mode(mode)); });
    bar->setContentsMargins(Theme::margin, 6, Theme::gap, 6);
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
    const Mode before = std::exchange(mode_, mode);
    // The two views open at the same place.
    QString pointer;
    if (before == Mode::Yaml && mode == Mode::Form && panes_.contains("yaml"))
        pointer = static_cast<YamlPane*>(panes_["yaml"])->pointerAtCursor();
    else if (before == Mode::Form && mode == Mode::Yaml && sectionList_->currentRow() >= 0)
        pointer = '/' + sections_[size_t(sectionList_->currentRow())].keys.value(0, "schema");
    refresh();
    refreshHeader();
    if (!pointer.isEmpty() && binding_.root().at(pointer))
        reveal(placeOf(file().path(), binding_.root().at(pointer)));
}

Pane* FileEditor::currentPane() {
    const Section* section = mode_ == Mode::Form ? &sections_[size_t(sectionList_->currentRow())] : nullptr;
    Pane*& pane = panes_[section != nullptr ? section->id : mode_ == Mode::Yaml ? "yaml" : "diagram"];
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
    // Typing in the YAML view never waits for the text to be parsed.
    if (mode_ == Mode::Form && !hasForms()) {
        mode_ = Mode::Yaml;
        sentToYaml_ = true;
    }
    if (mode_ == Mode::Form)
        refreshSections();
    sectionList_->setVisible(mode_ == Mode::Form);
    modes_->button(int(mode_))->setChecked(true);
    Pane* pane = currentPane();
    stack_->setCurrentWidget(pane);
    pane->refresh();
}

void FileEditor::refreshSections() {
    const QSignalBlocker notChosen(sectionList_);
    if (const standard::Edition edition = binding_.edition(); edition != edition_) {
        const int row = edition_ ? sectionList_->currentRow() : standard::odcs.has(edition) && file().saved() ? 2 : 0;
        for (const Section& section : sections_)
            if (auto old = panes_.extract(section.id))
                old.mapped()->deleteLater();
        edition_ = edition;
        sections_ = sectionsOf(edition);
        sectionList_->clear();
        for (const Section& section : sections_)
            new QListWidgetItem(icon(section.icon), section.title, sectionList_);
        sectionList_->setCurrentRow(std::min(row, sectionList_->count() - 1));
        sectionList_->ensurePolished();
        sectionList_->setFixedWidth(std::min(sectionList_->sizeHintForColumn(0) + 26, 220));
    }
    std::vector<std::optional<Severity>> worst(sections_.size());
    for (const Finding& problem : binding_.problems() | std::views::take(200))
        if (auto& known = worst[size_t(sectionAt(sections_, binding_.root(), problem.place.pointer))];
            !known && problem.severity != Severity::Info)
            known = problem.severity;
    for (size_t i = 0; i < sections_.size(); ++i)
        sectionList_->item(int(i))->setIcon(worst[i] ? toneIcon(toneOf(*worst[i])) : icon(sections_[i].icon));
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
    refreshNotice();
}

void FileEditor::refreshNotice() {
    const MeshPtr mesh = binding_.workspace().mesh();
    const MeshFile* known = mesh->file(file().path());
    if (file().hasConflict())
        offerMerge(*notice_, file());
    else if (!file().content())
        notice_->set(file().saved() ? tr("Saving deletes this file. Undo keeps it.")
                     : !file().undoStack().canUndo() && file().undoStack().canRedo()
                         ? tr("Creating this file was undone. Close it, or bring it back with Redo.")
                         : tr("This file does not exist here any more. Undo brings its text back."),
                     Tone::Warning);
    else if (sentToYaml_ && known != nullptr && known->document.error())
        notice_->set(tr("The text cannot be read as YAML, so the forms are off until line %1 is mended.")
                         .arg(known->document.error()->position.line),
                     Tone::Warning);
    else
        notice_->hide();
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
        const bool staysWithRules = sections_[size_t(sectionList_->currentRow())].kind == Section::Kind::Rules &&
                                    place.pointer.contains("/quality/");
        if (!staysWithRules)
            sectionList_->setCurrentRow(sectionAt(sections_, binding_.root(), place.pointer));
    }
    refresh();
    Pane* pane = currentPane();
    pane->refresh();
    if (inForm || place.line == 0)
        pane->reveal(place.pointer);
    else
        static_cast<YamlPane*>(pane)->goTo(place.line, place.column);
}

void FileEditor::startFinding() {
    if (auto* schema = qobject_cast<SchemaPane*>(currentPane()))
        return schema->startFinding();
    setMode(Mode::Yaml);
    static_cast<YamlPane*>(currentPane())->startFinding();
}

} // namespace mw::ui
