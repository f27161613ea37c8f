#include "model/demo/demo.h"
#include "tests/widgets/driver.h"
#include "widgets/common/open_file.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>

#include <random>

using namespace mw;

namespace {

/// A user who does anything, in any order, and waits for nothing.
class Wanderer {
public:
    Wanderer(const test::Scratch& folder, unsigned seed) : folder_(folder), user_(folder.path()), generator_(seed) {
        for (const auto& file : user_.workspace().mesh()->files())
            files_ << file->path;
        QObject::connect(&dismisser_, &QTimer::timeout, [this] { dismiss(); });
        dismisser_.start(15);
    }

    test::Driver& user() { return user_; }

    void step() {
        const QString file = dice(2) == 0 ? "sales/orders.odcs.yaml" : files_[dice(int(files_.size()))];
        const QList<QKeyCombination> keys{Qt::Key_Delete,       Qt::Key_Insert,       Qt::CTRL | Qt::Key_Z,
                                          Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::Key_W,
                                          Qt::ALT | Qt::Key_Up, Qt::ALT | Qt::Key_1,  Qt::ALT | Qt::Key_2,
                                          Qt::ALT | Qt::Key_3,  Qt::Key_Down,         Qt::Key_Tab,
                                          Qt::Key_Return,       Qt::Key_Escape,       Qt::Key_X,
                                          Qt::Key_Colon};
        const int action = dice(20);
        if (action < 3) {
            user_.window.view()->go(dice(2) == 0 ? ui::Page::Editor : ui::Page(dice(5)), file);
        } else if (action < 9) {
            user_.press(keys[dice(int(keys.size()))]);
        } else if (action < 13) {
            if (auto* view = anyVisible<QAbstractItemView>())
                QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                                  QPoint(dice(view->width()), dice(std::min(view->height(), 400))));
        } else if (action < 16) {
            // Buttons start and cancel jobs too. The demo names no server that can be connected to.
            if (auto* button = anyVisible<QAbstractButton>())
                QTest::mouseClick(button, Qt::LeftButton);
        } else if (action < 18) {
            if (auto* line = anyVisible<QLineEdit>()) {
                line->setFocus();
                QTest::keyClicks(line, "a1");
            }
        } else if (action == 18 && QFileInfo::exists(folder_.path(file))) {
            dice(6) == 0 ? void(QFile::remove(folder_.path(file)))
                         : void(folder_.write(file, folder_.read(file).replace("status: active", "status: draft") +
                                                        "# outside\n"));
        } else {
            test::runProgram("git", {"switch", "-q", "--discard-changes", dice(2) == 0 ? "main" : "rename-order-total"},
                             folder_.path());
        }
        QTest::qWait(dice(8) == 0 ? 250 : 5);
    }

private:
    int dice(int sides) { return int(generator_() % unsigned(std::max(sides, 1))); }

    template <class Widget>
    Widget* anyVisible() {
        QList<Widget*> all = user_.window.centralWidget()->template findChildren<Widget*>();
        all.removeIf([](const Widget* each) { return !each->isVisible() || !each->isEnabled(); });
        return all.value(dice(int(all.size())));
    }

    void dismiss() {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            const auto buttons =
                dialog->inherits("QMessageBox") ? dialog->findChildren<QAbstractButton*>() : QList<QAbstractButton*>();
            buttons.isEmpty() ? dialog->reject() : buttons[dice(int(buttons.size()))]->click();
        }
    }

    const test::Scratch& folder_;
    test::Driver user_;
    std::mt19937 generator_;
    QStringList files_;
    QTimer dismisser_;
};

} // namespace

TEST_CASE("A random walk through the window ends with the mesh showing what the editors hold", "[end_to_end][walk]") {
    const int seeds = qEnvironmentVariableIsSet("MESHWRIGHT_EXHAUSTIVE") ? 12 : 2;
    for (int seed = 1; seed <= seeds; ++seed) {
        INFO("seed " << seed);
        const test::Scratch folder;
        demo::create(folder.path());
        Wanderer wanderer(folder, unsigned(seed));
        for (int step = 0; step < 250; ++step)
            wanderer.step();
        wanderer.user().workspace().reload();
        wanderer.user().settle();
        const MeshPtr mesh = wanderer.user().workspace().mesh();
        CHECK(mesh->contracts().size() > 10);
        for (const ui::OpenFile* file : wanderer.user().workspace().openFiles())
            if (const MeshFile* known = mesh->file(file->path()))
                CHECK(known->document.bytes() == file->content().value());
    }
}
