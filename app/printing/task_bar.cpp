#include "app/printing/task_bar.h"

#include "editor/widgets/basics.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentRun>

namespace hexwright {

TaskBar::TaskBar(QWidget* parent) : QWidget(parent), bar_(new QProgressBar) {
    QPushButton* cancel = makeButton("printCancel", [] { return tr("Cancel"); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar_, 1);
    layout->addWidget(cancel);
    hide();
    connect(cancel, &QPushButton::clicked, this, [this] { cancelled_ = true; });
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        hide();
        std::exchange(done_, {})(watcher_.result());
    });
}

TaskBar::~TaskBar() {
    cancelled_ = true;
    watcher_.waitForFinished();
}

void TaskBar::start(const Task& task, std::function<void(const FileOutcome&)> done) {
    cancelled_ = false;
    done_ = std::move(done);
    bar_->setRange(0, 0);
    show();
    const Progress progress = [this](std::size_t step, std::size_t total) {
        QMetaObject::invokeMethod(bar_, [bar = bar_, step, total] {
            bar->setRange(0, static_cast<int>(total));
            bar->setValue(static_cast<int>(step));
        });
        return !cancelled_;
    };
    watcher_.setFuture(QtConcurrent::run([task, progress] { return task(progress); }));
}

} // namespace hexwright
