#pragma once

#include "model/base/cancel.h"

#include <QObject>

#include <functional>
#include <future>
#include <list>
#include <map>
#include <memory>

namespace mw::ui {

/// Runs work on another thread and hands the result to the window's thread. The newest job wins: starting one cancels
/// the one before and drops its result. Destruction cancels and waits, so `work` must capture only values.
class Job : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;
    ~Job() override;

    /// `work(const Cancel&)` returns what `done` receives. An Error that it throws becomes `failed`.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Cancel& cancel) -> std::function<void()> {
            auto result = std::make_shared<std::invoke_result_t<Work, const Cancel&>>(work(cancel));
            return [done, result] { done(std::move(*result)); };
        });
    }
    /// Asks the work to stop. What it then returns is still delivered.
    void cancel() { cancel_.request(); }
    /// Asks the work to stop and drops its result.
    void abandon();
    bool isRunning() const { return running_; }

signals:
    void runningChanged(bool running);
    void failed(const QString& message);

private:
    void launch(std::function<std::function<void()>(const Cancel&)> task);
    void setRunning(bool running);
    Q_INVOKABLE void deliver(int generation);

    Cancel cancel_;
    int generation_ = 0;
    bool running_ = false;
    std::map<int, std::function<void()>> pending_;
    std::list<std::future<void>> threads_;
};

} // namespace mw::ui
