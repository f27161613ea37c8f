#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace mw::bench {

inline double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

/// Handles events, without the coarse sleeps of Qt Test, until the condition holds.
inline void spinUntil(const std::function<bool()>& condition) {
    QTimer tick;
    tick.start(1);
    while (!condition()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

/// The longest time for which the window's thread handled no event.
class StallWatch {
public:
    StallWatch() {
        clock_.start();
        tick_.callOnTimeout([this] {
            longest_ = longest();
            clock_.restart();
        });
        tick_.start(1);
    }
    double longest() const { return std::max(longest_, double(clock_.nsecsElapsed()) / 1e6); }

private:
    QElapsedTimer clock_;
    QTimer tick_;
    double longest_ = 0;
};

} // namespace mw::bench
