#pragma once

#include "editor/files/file_outcome.h"

#include <QFutureWatcher>
#include <QWidget>

#include <atomic>

class QProgressBar;

namespace hexwright {

// Runs one export at a time on another thread. It shows only while it does, with a button to cancel.
class TaskBar : public QWidget {
    Q_OBJECT
public:
    using Task = std::function<FileOutcome(const Progress&)>;

    explicit TaskBar(QWidget* parent = nullptr);
    ~TaskBar() override;

    // `done` is called on this thread.
    void start(const Task& task, std::function<void(const FileOutcome&)> done);
    [[nodiscard]] bool busy() const { return static_cast<bool>(done_); }

private:
    QProgressBar* bar_;
    QFutureWatcher<FileOutcome> watcher_;
    std::atomic<bool> cancelled_ = false;
    std::function<void(const FileOutcome&)> done_;
};

} // namespace hexwright
