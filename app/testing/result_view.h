#pragma once

#include "app/testing/test_runner.h"

#include <QWidget>

class QLabel;

namespace hexwright {

// One test's board at its start, as it was accepted and as it is now, over what differs in words.
class ResultView final : public QWidget {
    Q_OBJECT
public:
    ResultView();

    void present(const TestResult& result, const PackFile& file);

private:
    class Diagram;

    std::array<Diagram*, 3> diagrams_{};
    QLabel* words_;
};

} // namespace hexwright
