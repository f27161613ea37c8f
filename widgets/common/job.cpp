#include "widgets/common/job.h"

namespace mw::ui {

Job::~Job() {
    cancel_.request();
    for (const auto& thread : threads_)
        thread.wait();
}

void Job::abandon() {
    cancel_.request();
    ++generation_;
    setRunning(false);
}

void Job::setRunning(bool running) {
    if (std::exchange(running_, running) != running)
        emit runningChanged(running);
}

void Job::launch(std::function<std::function<void()>(const Cancel&)> task) {
    cancel_.request();
    cancel_ = Cancel();
    threads_.remove_if(
        [](const auto& thread) { return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    // The result travels through a future and not through Qt's event queue, whose locks ThreadSanitizer cannot see.
    auto outcome = std::make_shared<std::promise<std::function<void()>>>();
    const int generation = ++generation_;
    pending_[generation] = [this, generation, result = outcome->get_future().share()] {
        if (generation != generation_)
            return;
        setRunning(false);
        result.get()();
    };
    threads_.push_back(
        std::async(std::launch::async, [this, task = std::move(task), cancel = cancel_, outcome, generation] {
            try {
                outcome->set_value(task(cancel));
            } catch (const std::exception& error) {
                outcome->set_value([this, message = QString::fromUtf8(error.what())] { emit failed(message); });
            }
            QMetaObject::invokeMethod(this, "deliver", Qt::QueuedConnection, Q_ARG(int, generation));
        }));
    setRunning(true);
}

void Job::deliver(int generation) {
    pending_.extract(generation).mapped()();
}

} // namespace mw::ui
