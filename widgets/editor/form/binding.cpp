#include "widgets/editor/form/binding.h"

#include "model/authoring/rename.h"
#include "model/contract/reader.h"
#include "model/lint/lint.h"
#include "model/policy/settings.h"
#include "widgets/common/parts.h"
#include "widgets/common/task.h"

#include <QKeyEvent>

namespace mw::ui {
namespace {

class UndoPasser : public QObject {
public:
    using QObject::QObject;
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

} // namespace

Binding::Binding(Workspace& workspace, OpenFile& file) : workspace_(workspace), file_(file) {
    connect(&workspace, &Workspace::meshChanged, this, &Binding::collectProblems);
    collectProblems();
}

MeshPtr Binding::mesh() const {
    return workspace_.meshNow();
}

void Binding::edit(const QString& label, const yaml::Edit& change, const QString& typing) {
    yaml::Editor editor(file_.document());
    change(editor);
    file_.remember(editor.document());
    file_.change(label, editor.bytes(), typing);
}

bool Binding::tryEdit(QWidget* parent, const QString& label, const yaml::Edit& change) {
    workspace_.collectEdits();
    return attempt(parent, [&] { edit(label, change); });
}

void Binding::editMany(QWidget* parent, const QString& label, const yaml::Edit& change) {
    workspace_.collectEdits();
    const yaml::Document before = file_.document();
    yaml::Editor editor(before);
    runTask(parent, label, [&](const git::Console&) { change(editor); });
    file_.remember(before);
    file_.remember(editor.document());
    // The disk may have brought a change meanwhile.
    file_.change(label, git::mergeFile({}, before.bytes(), editor.bytes(), file_.content()).bytes);
}

QString Binding::columnAt(const QString& pointer) const {
    const auto contract = pointer.isEmpty() ? std::nullopt : readContract(file_.document(), file_.path());
    const Target target = contract ? targetAt(*contract, pointer) : Target();
    return target.property != nullptr ? target.object->name + '.' + target.property->path : QString();
}

void Binding::rename(const QString& pointer, const QString& name) {
    if (const QString old = root().at(pointer)["name"].text(); old != name)
        file_.change(tr("Rename %1").arg(old), withRenamed(*mesh(), file_.path(), pointer, name).bytes);
}

void Binding::followSettings() {
    const MeshPtr mesh = workspace_.mesh();
    if (std::exchange(settings_, mesh->settings().bytes()) != settings_)
        companies_.push_back(policy::Settings::of(*mesh).forms);
}

void Binding::collectProblems() {
    followSettings();
    problems_.clear();
    problemsByPointer_.clear();
    std::ranges::copy_if(workspace_.findings(), std::back_inserter(problems_),
                         [&](const Finding& finding) { return finding.place.file == file_.path(); });
    // A file that has lost the line that makes it a contract has left the mesh, and still needs to be told why.
    const bool isYaml =
        file_.path().endsWith("ml") && !file_.path().startsWith('.') && file_.path() != settingsFileName;
    if (workspace_.isLoaded() && workspace_.isSettled() && workspace_.mesh()->file(file_.path()) == nullptr &&
        file_.content() && isYaml && problems_.empty())
        problems_ = lint::lintFile(*MeshFile::read(file_.path(), file_.document()));
    std::ranges::stable_sort(problems_, std::greater(), &Finding::severity);
    for (size_t i = 0; i < problems_.size(); ++i)
        problemsByPointer_.emplace(problems_[i].place.pointer, i);
    emit problemsChanged();
}

const Finding* Binding::problemAt(const QString& pointer, bool within) const {
    size_t worst = problems_.size();
    for (auto [entry, end] = problemsByPointer_.equal_range(pointer); entry != end; ++entry)
        worst = std::min(worst, entry->second);
    for (auto entry = problemsByPointer_.lower_bound(pointer + '/');
         within && entry != problemsByPointer_.end() && isWithin(entry->first, pointer); ++entry)
        worst = std::min(worst, entry->second);
    return worst < problems_.size() ? &problems_[worst] : nullptr;
}

void leaveUndoToDocument(QWidget* input) {
    input->installEventFilter(new UndoPasser(input));
}

} // namespace mw::ui
