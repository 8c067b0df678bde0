#include "app/testing/test_runner.h"

#include "editor/document/pack_document.h"
#include "engine/game_io/case_result.h"

#include <QtConcurrent/QtConcurrentRun>

namespace hexwright {

PackTest TestResult::accepted() const {
    PackTest made = test;
    if (test.position.find("expect") != nullptr) {
        made.position = withResult(made.position, *run.record);
    }
    if (test.position.find("outcomes") != nullptr) {
        made.position.set("outcomes", run.outcomes);
    }
    return made;
}

TestRunner::TestRunner(const PackDocument& document) : document_(document) {
    settling_.setSingleShot(true);
    settling_.setInterval(delay);
    connect(&settling_, &QTimer::timeout, this, &TestRunner::start);
    connect(&document, &PackDocument::changed, this, &TestRunner::noticeEdit);
    connect(&running_, &QFutureWatcherBase::finished, this, [this] {
        if (!running_.isCanceled()) {
            results_ = running_.result();
            current_ = true;
            emit changed();
        }
    });
    noticeEdit();
}

TestRunner::~TestRunner() {
    running_.cancel();
}

void TestRunner::noticeEdit() {
    running_.cancel();
    const PackSource& source = document_.source();
    current_ = source.reading().parsed && source.root().find("tests") == nullptr;
    if (current_) {
        results_.clear();
    }
    !current_&& source.reading().ok() ? settling_.start() : settling_.stop();
    emit changed();
}

// The job holds all that it needs, so nobody has to wait for one that was called off.
void TestRunner::start() {
    running_.setFuture(
        QtConcurrent::run([source = document_.sharedSource()](QPromise<std::vector<TestResult>>& promise) {
            std::vector<TestResult> results;
            for (PackTest& test : testsOf(source->root())) {
                if (promise.isCanceled()) {
                    return;
                }
                CaseRun run = runTest(test, {source, &source->pack()});
                results.push_back({std::move(test), std::move(run)});
            }
            promise.addResult(std::move(results));
        }));
}

} // namespace hexwright
