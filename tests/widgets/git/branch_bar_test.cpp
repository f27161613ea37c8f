#include "tests/support/git_server.h"
#include "tests/support/retailer.h"
#include "tests/widgets/driver.h"
#include "widgets/git/clone_dialog.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>

using namespace mw;
using test::Retailer;

namespace {

void runGitCommand(test::Driver& user, const QString& name) {
    auto* action = user.window.findChild<QAction*>(name);
    REQUIRE(test::eventually([&] { return action->isEnabled(); }));
    action->trigger();
}

/// Calls `answer` whenever the dialog of that name is on top. A progress dialog may or may not come before it.
std::unique_ptr<QTimer> whenDialogShows(const QString& name, const std::function<void(QWidget&)>& answer) {
    auto watch = std::make_unique<QTimer>();
    watch->callOnTimeout([name, answer] {
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog->objectName() == name)
            answer(*dialog);
    });
    watch->start(20);
    return watch;
}

void clickIn(const QWidget& dialog, const QString& name) {
    QWidget* target = dialog.findChild<QWidget*>(name);
    QTest::mouseClick(target, Qt::LeftButton, {}, QPoint(8, target->height() / 2));
}

} // namespace

TEST_CASE("Cloning asks for the password in the window", "[git]") {
    const Retailer shop;
    const test::GitServer server(shop.remote.path());
    const test::Scratch into;
    test::Driver user;
    const auto prompts = whenDialogShows("gitTask", [](const QWidget& dialog) {
        if (auto* answer = dialog.findChild<QLineEdit*>("gitAnswer"); answer->isVisible()) {
            QTest::keyClicks(answer, answer->echoMode() == QLineEdit::Password ? "right" : "team");
            QTest::keyClick(answer, Qt::Key_Return);
        }
    });
    QString root;
    user.inDialog([&] { root = ui::cloneRepository(&user.window); },
                  [&] {
                      QTest::keyClicks(&user.widget("cloneAddress"), server.url());
                      user.widget<QLineEdit>("cloneFolder").setText(into.path("clone"));
                      user.click("confirm");
                  });
    CHECK(root == into.path("clone"));
    CHECK(into.read(QString("clone/") + Retailer::orders) == shop.read(Retailer::orders));
}

TEST_CASE("A pull's conflict with an unsaved edit is settled in a form", "[git]") {
    const Retailer shop;
    shop.replace(Retailer::orders, "name: Orders", "name: Theirs");
    shop.land();
    shop.git({"reset", "-q", "--hard", "HEAD~"});
    test::Driver user(shop.path());
    CHECK(user.shows("1 behind"));
    user.workspace().edit(Retailer::orders, {}, [](yaml::Editor& editor) {
        editor.set("/name", "Mine");
        editor.set("/version", "1.0.1");
    });
    const auto form = whenDialogShows("mergeDialog", [](const QWidget& dialog) {
        clickIn(dialog, "takeTheirs");
        clickIn(dialog, "confirm");
    });
    runGitCommand(user, "pull");
    CHECK(user.text(Retailer::orders).contains("name: Theirs\nversion: 1.0.1"));
}

TEST_CASE("A branch is started and its edits are discarded without a terminal", "[git]") {
    const Retailer shop;
    shop.addColumn();
    test::Driver user(shop.path());
    user.inDialog([&] { runGitCommand(user, "newBranch"); }, [&] { user.type("add channel\n"); });
    CHECK(user.shows("Branch: add-channel"));
    CHECK(user.shows("not pushed"));
    const auto form = whenDialogShows("discardDialog", [](const QWidget& dialog) { clickIn(dialog, "confirm"); });
    runGitCommand(user, "discard");
    CHECK(shop.git({"status", "--porcelain"}).isEmpty());
}

TEST_CASE("A remote is added without a terminal, and the dialog makes room for its complaint", "[git]") {
    const Retailer shop;
    shop.git({"remote", "remove", "origin"});
    test::Driver user(shop.path());
    CHECK(user.shows("no remote"));
    user.inDialog([&] { runGitCommand(user, "addRemote"); },
                  [&] {
                      const QWidget& dialog = *QApplication::activeModalWidget();
                      user.type("\n");
                      CHECK(user.shows("Give the address"));
                      CHECK(dialog.height() >= dialog.heightForWidth(dialog.width()));
                      user.type(shop.remote.path() + '\n');
                  });
    CHECK(shop.git({"remote", "get-url", "origin"}) == shop.remote.path());
}
