#include "tests/runner/runner.h"
#include "tests/support/scratch.h"
#include "widgets/common/theme.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>

#include <cstdio>

#if defined(__clang__) && defined(Q_OS_LINUX)
#if __has_feature(thread_sanitizer)
// QProcess starts a child that shares its parent's memory, which the thread sanitizer cannot follow. It gets a copy.
extern "C" int __interceptor_clone(int (*)(void*), void*, int, void*, ...);
extern "C" int clone(int (*child)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list more;
    va_start(more, argument);
    int* descriptor = va_arg(more, int*);
    va_end(more);
    return __interceptor_clone(child, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr, nullptr);
}
#endif
#endif

namespace {

/// Puts every item model of our own under Qt's tester, from when a view first shows it until it is deleted.
class ModelWatch : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* view = event->type() == QEvent::Show ? qobject_cast<QAbstractItemView*>(watched) : nullptr;
        QAbstractItemModel* model = view ? view->model() : nullptr;
        if (model && QByteArray(typeid(*model).name()).contains("mw") && !model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
        return false;
    }
};

} // namespace

int main(int argc, char** argv) {
    mw::test::isolateEnvironment();
    // The offscreen platform remarks on every window that it shows.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith("This plugin does not support"))
            std::fprintf(stderr, "%s\n", qPrintable(message));
    });
    const QApplication application(argc, argv);
    ModelWatch watch;
    qApp->installEventFilter(&watch);
    mw::ui::theme().apply(mw::ui::Theme::Mode::Light);
    return mw::test::runTests(argc, argv);
}
