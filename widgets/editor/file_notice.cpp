#include "widgets/editor/file_notice.h"

#include "widgets/exchange/dialogs.h"
#include "widgets/git/merge_dialog.h"
#include "widgets/review/ask_dialog.h"

#include <QPushButton>

namespace mw::ui {

FileNotice::FileNotice(Binding& binding) : binding_(binding) {
    setObjectName("fileNotice");
    connect(&binding.workspace().inbox(), &LiveInbox::meChanged, this, [this] { refresh(mentionsSyntax_); });
}

void FileNotice::refresh(bool mentionsSyntax) {
    mentionsSyntax_ = mentionsSyntax;
    OpenFile& file = binding_.file();
    const MeshPtr mesh = binding_.workspace().mesh();
    const MeshFile* known = mesh->file(file.path());
    if (file.hasConflict()) {
        offerChoice();
    } else if (!file.content()) {
        set(file.saved() ? tr("Saving deletes this file. Undo keeps it.")
            : !file.undoStack().canUndo() && file.undoStack().canRedo()
                ? tr("Creating this file was undone. Close it, or bring it back with Redo.")
                : tr("This file does not exist here any more."),
            Tone::Warning);
    } else if (mentionsSyntax && known != nullptr && known->document.error()) {
        set(tr("The text cannot be read as YAML, so the forms are off until line %1 is mended.")
                .arg(known->document.error()->position.line),
            Tone::Warning);
    } else if (known != nullptr && known->contract && !known->contract->isNative()) {
        set(tr("This contract is in an older format, which has no forms. Converting it changes nothing for its consumers."),
            Tone::Accent);
        addButton(tr("Convert…"), [this] {
            convertContractFile(binding_.workspace(), binding_.file().path(), this);
        })->setObjectName("convertHere");
    } else if (known == nullptr || known->contract || known->product) {
        showOwner(known != nullptr && known->asset() ? mesh->domainOf(*known->asset()) : QString());
    } else {
        showOwner(owner_);
    }
}

void FileNotice::showOwner(const QString& domain) {
    const requests::Me& me = binding_.workspace().me();
    owner_ = domain;
    if (domain.isEmpty() || me.domains.isEmpty() || me.owns(domain))
        return hide();
    const QString words = tr("This belongs to %1. Send them your edits as a request.").arg(domain);
    if (words == text() && !isHidden())
        return;
    set(words, Tone::Accent);
    addButton(tr("Ask %1…").arg(fontMetrics().elidedText(domain, Qt::ElideRight, 160).replace('&', "&&")), [this] {
        QWidget* top = window();
        QTimer::singleShot(0, this, [&workspace = binding_.workspace(), top] {
            attempt(top, [&] { askInteractively(workspace, top); });
        });
    })->setObjectName("askOwner");
}

void FileNotice::offerChoice() {
    const OpenFile& file = binding_.file();
    set(file.onDisk() ? tr("Someone else has changed the same part of this file as you. Nothing has been overwritten.")
                      : tr("This file was deleted while you were editing it."),
        Tone::Warning);
    if (file.content() && file.onDisk())
        addButton(tr("Compare…"), [this] { attempt(this, [this] { compare(); }); })->setObjectName("mergeWithDisk");
    addButton(tr("Keep mine"), [this] { settle(git::Side::Ours); })->setObjectName("keepMine");
    addButton(tr("Take theirs"), [this] { settle(git::Side::Theirs); })->setObjectName("takeTheirs");
}

void FileNotice::settle(git::Side side) {
    binding_.workspace().collectEdits();
    attempt(this, [&] { binding_.file().resolveConflict(git::sameForAll(binding_.file().conflicts(), side)); });
}

void FileNotice::compare() {
    binding_.workspace().collectEdits();
    OpenFile& file = binding_.file();
    const Content theirs = file.onDisk();
    const std::optional<git::Choices> choices = chooseSides(file.conflicts(), this);
    // The disk may have changed once more while the user was choosing; then the question stays open.
    if (choices && file.hasConflict() && theirs == file.onDisk())
        file.resolveConflict(*choices);
}

} // namespace mw::ui
