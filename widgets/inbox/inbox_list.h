#pragma once

#include "model/requests/inbox.h"

#include <QListWidget>

namespace mw::ui {

/// What a row of the inbox stands for.
struct InboxRow {
    /// The same from one look at the inbox to the next.
    QString key;
    /// The request whose page it opens; empty when it has a page of its own.
    QString request;
    std::optional<requests::Item> item;
    std::optional<review::Answer> unsent;
    /// Its item is about a contract of mine, and lists others' consumers.
    bool isProducers = false;
};

/// The inbox in sections, two lines a row.
class InboxList : public QListWidget {
    Q_OBJECT
public:
    InboxList();
    /// Keeps to the row that was current, else to one of its request, else goes to the first.
    void present(const requests::Inbox& inbox, bool mayChooseFirst);
    /// Without a signal. False, and no row is current, when it has none for that request.
    bool chooseRequest(const QString& name);
    std::optional<InboxRow> current() const;

signals:
    void chosen();

protected:
    /// Chooses no row, as the page may be of a request that has none.
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Entry;
    class Delegate;
    void addSection(const QString& title, const std::vector<Entry>& entries);
    bool choose(const std::function<bool(const InboxRow&)>& fits);

    /// By row; none for a heading.
    std::vector<std::optional<InboxRow>> rows_;
};

} // namespace mw::ui
