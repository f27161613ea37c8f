#include "widgets/editor/schema/new_column_box.h"

#include "widgets/common/parts.h"

namespace mw::ui {

NewColumnBox::NewColumnBox(Binding& binding, std::function<Insertion()> place)
    : binding_(binding), place_(std::move(place)) {
    setObjectName("newColumn");
    setPlaceholderText(tr("Type a new column's name, then Enter"));
    setAccessibleName(tr("New column"));
    leaveUndoToDocument(this);
    OpenFile* file = &binding.file();
    connect(this, &QLineEdit::returnPressed, this, [this] { handIn(Buffer::Editors::Close); });
    connect(this, &QLineEdit::textEdited, file, &Buffer::drafted);
    connect(file, &Buffer::draftsDue, this, &NewColumnBox::handIn);
    connect(file, &Buffer::draftsWanted, this, [this](std::vector<yaml::Edit>& drafts) {
        if (isModified())
            drafts.emplace_back([this](yaml::Editor& editor) { addTo(editor); });
    });
}

QStringList NewColumnBox::addTo(yaml::Editor& editor) const {
    QStringList pointers;
    for (const QString& part : text().split(',')) {
        const QString name = part.trimmed();
        if (name.isEmpty())
            continue;
        const auto index = size_t(pointers.size());
        const std::optional<QString> made =
            index < provisional_.size() ? Bookmark(provisional_[index]).in(editor.document()) : std::nullopt;
        if (made)
            editor.set(*made + "/name", name);
        pointers << (made
                         ? *made
                         : addColumn(editor,
                                     pointers.isEmpty() ? place_() : insertionAt(editor.root(), pointers.last(), false),
                                     name));
    }
    return pointers;
}

void NewColumnBox::handIn(Buffer::Editors then) {
    QStringList pointers;
    if (isModified()) {
        setModified(false);
        if (!attempt(this, [&] {
                binding_.edit(tr("Add a column"), [&](yaml::Editor& editor) { pointers = addTo(editor); });
            }))
            return setModified(true);
        provisional_.clear();
        for (const QString& pointer : std::as_const(pointers))
            provisional_.emplace_back(binding_.file().document(), pointer);
    }
    if (then == Buffer::Editors::Close || !hasFocus()) {
        clear();
        setModified(false);
        provisional_.clear();
    }
    if (!pointers.isEmpty())
        emit added(pointers.last());
}

} // namespace mw::ui
