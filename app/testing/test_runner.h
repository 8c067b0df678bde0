#pragma once

#include "editor/library/pack_tests.h"

#include <QFutureWatcher>
#include <QTimer>

namespace hexwright {

class PackDocument;

struct TestResult {
    enum class Verdict : std::uint8_t { Passed, Changed, CannotRun };

    PackTest test;
    CaseRun run;

    [[nodiscard]] Verdict verdict() const {
        return hasErrors(run.problems) ? Verdict::CannotRun : run.holds() ? Verdict::Passed : Verdict::Changed;
    }
    // The test as it would pass.
    [[nodiscard]] PackTest accepted() const;
};

// Runs an open pack's saved tests on another thread, shortly after each edit.
class TestRunner final : public QObject {
    Q_OBJECT
public:
    static constexpr std::chrono::milliseconds delay{120}; // a drag or a typed word is many edits

    explicit TestRunner(const PackDocument& document);
    ~TestRunner() override;

    // Of the last run that was finished.
    [[nodiscard]] const std::vector<TestResult>& results() const { return results_; }
    // They are of the pack as it is now. They never are while it has errors.
    [[nodiscard]] bool isCurrent() const { return current_; }

signals:
    void changed();

private:
    void noticeEdit();
    void start();

    const PackDocument& document_;
    std::vector<TestResult> results_;
    bool current_ = false;
    QTimer settling_;
    QFutureWatcher<std::vector<TestResult>> running_;
};

} // namespace hexwright
