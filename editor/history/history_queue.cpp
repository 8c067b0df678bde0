#include "editor/history/history_queue.h"

#include <QFutureWatcher>
#include <QPointer>
#include <QPromise>
#include <QThreadPool>

namespace hexwright {
namespace {

// It goes with the application, which so waits for the last job.
QThreadPool& historyThread() {
    static QPointer<QThreadPool> pool;
    if (pool == nullptr) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(1);
    }
    return *pool;
}

} // namespace

void queueForHistory(HistoryJob job, QObject* receiver,
                     const std::function<void(const std::optional<QString>&)>& done) {
    const auto promise = std::make_shared<QPromise<std::optional<QString>>>();
    promise->start();
    if (receiver != nullptr) {
        auto* watcher = new QFutureWatcher<std::optional<QString>>(receiver);
        QObject::connect(watcher, &QFutureWatcherBase::finished, receiver, [watcher, done] {
            watcher->deleteLater();
            done(watcher->result());
        });
        watcher->setFuture(promise->future());
    }
    historyThread().start([promise, job = std::move(job)] {
        promise->addResult(job());
        promise->finish();
    });
}

void keepVersionSoon(const PackFile& file, KeptFor occasion) {
    queueForHistory([history = PackHistory(file.path), file, occasion] { return history.keep(file, occasion); });
}

void waitForHistory() {
    historyThread().waitForDone();
}

} // namespace hexwright
