#pragma once

#include "app/testing/test_runner.h"
#include "editor/forms/workbench.h"

#include <QStackedWidget>

class QLineEdit;
class QListWidget;

namespace hexwright {

class ResultView;

// The editor's page for a pack's saved tests. Its window title says how they stand, also while it is out of sight.
class TestsPage final : public QStackedWidget {
    Q_OBJECT
public:
    explicit TestsPage(const Workbench& bench);

    [[nodiscard]] const TestRunner& runner() const { return runner_; }

signals:
    void watchRequested(const hexwright::PackFile& file, const hexwright::PackTest& test);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildWelcome();
    QWidget* buildResults();
    void refresh();
    void list();
    void showChosen();
    void rename();
    void put(const QString& step, const std::vector<PackTest>& tests);
    // Null while the results are not those of the pack as it is.
    [[nodiscard]] const TestResult* chosen() const;
    [[nodiscard]] int countOf(TestResult::Verdict verdict) const;

    Workbench bench_;
    TestRunner runner_;
    QLabel* summary_;
    QListWidget* list_;
    QLineEdit* title_;
    ResultView* result_;
    QPushButton* accept_ = nullptr;
    QPushButton* acceptAll_ = nullptr;
    QPushButton* watch_ = nullptr;
    QPushButton* remove_ = nullptr;
};

} // namespace hexwright
