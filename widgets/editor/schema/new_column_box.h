#pragma once

#include "model/authoring/schema_edits.h"
#include "model/contract/identity.h"
#include "widgets/editor/form/binding.h"

#include <QLineEdit>

namespace mw::ui {

/// Adds a column for each name that is typed, with commas between them.
class NewColumnBox : public QLineEdit {
    Q_OBJECT
public:
    NewColumnBox(Binding& binding, std::function<Insertion()> place);

signals:
    void added(const QString& pointer);

private:
    void handIn(Buffer::Editors then);
    /// Gives the pointers of the columns.
    QStringList addTo(yaml::Editor& editor) const;

    Binding& binding_;
    std::function<Insertion()> place_;
    /// The columns that saving has made of a text that is still being typed.
    std::vector<Bookmark> provisional_;
};

} // namespace mw::ui
