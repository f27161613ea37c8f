#pragma once

#include "widgets/common/parts.h"
#include "widgets/editor/form/binding.h"

namespace mw::ui {

/// What stands above a file that is not as usual: in conflict with the disk, deleted, unreadable, of an older format,
/// or another domain's.
class FileNotice : public Banner {
    Q_OBJECT
public:
    explicit FileNotice(Binding& binding);
    /// `mentionsSyntax` once the forms have had to give way. It would otherwise come and go with every half-typed line.
    void refresh(bool mentionsSyntax);

private:
    void showOwner(const QString& domain);
    void offerChoice();
    void settle(git::Side side);
    void compare();

    Binding& binding_;
    bool mentionsSyntax_ = false;
    /// Kept while the text does not parse, so that the notice does not come and go.
    QString owner_;
};

} // namespace mw::ui
