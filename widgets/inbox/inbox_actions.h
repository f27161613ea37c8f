#pragma once

#include "model/requests/migration.h"
#include "model/requests/sheet.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

namespace mw::ui {

/// What the buttons of the inbox do. Each asks what it needs to, and says in the banner what came of it. They throw
/// what the model throws.
class InboxActions : public QObject {
    Q_OBJECT
public:
    InboxActions(Workspace& workspace, QWidget& page, Banner& outcome)
        : workspace_(workspace), page_(page), outcome_(outcome) {}

    Workspace& workspace() const { return workspace_; }
    /// Its work may rebuild the page that it is on, so that starts from the event loop, and an Error is shown.
    QPushButton* makeButton(const char* name, const QString& text, const std::function<void()>& work,
                            ButtonStyle style = ButtonStyle::Normal);
    void report(const QString& message, Tone tone);

    void fetch();
    void answer(const requests::Request& request, const requests::Part& part, review::Answer::Kind kind);
    void discardAnswers(const QString& request);
    void migrate(const requests::MigrationGoal& goal);
    void restore(const std::vector<FileChange>& edits);
    void join(const QString& request);

    void publish(const requests::Rehearsal& rehearsal);
    void edit(const requests::Request& request);
    void changeTerms(const requests::Request& request);
    void sendAgain(const requests::Request& request);
    void withdraw(const requests::Request& request);

    void markDone(const QString& key, bool isDone);

private:
    /// In a task, and the repository is read again whatever comes of it.
    void run(QWidget* parent, const QString& title,
             const std::function<void(const MeshPtr&, const git::Console&)>& work);
    /// False when the user would rather not.
    bool catchUpWithBase();
    bool offerToBringIn(const QString& base);

    Workspace& workspace_;
    QWidget& page_;
    Banner& outcome_;
};

} // namespace mw::ui
