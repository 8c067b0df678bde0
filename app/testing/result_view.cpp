#include "app/testing/result_view.h"

#include "app/board/board_picture.h"
#include "app/narration/case_text.h"
#include "app/sandbox/test_maker.h"
#include "editor/text/problem_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/scrolling.h"
#include "engine/game_io/case_result.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace hexwright {

class ResultView::Diagram final : public QWidget {
public:
    void present(const QString& caption, BoardPicture picture) {
        picture_ = std::move(picture);
        setAccessibleName(caption);
        show();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const int line = fontMetrics().height() + 6;
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignTop, accessibleName());
        painter.setClipRect(rect().adjusted(0, line, 0, 0));
        paintBoard(painter, {rect().adjusted(0, line, 0, 0), 0}, palette(), picture_);
    }

private:
    BoardPicture picture_;
};

ResultView::ResultView() : words_(plainLabel(Tone::Body)) {
    auto* boards = new QHBoxLayout;
    for (Diagram*& diagram : diagrams_) {
        diagram = new Diagram;
        diagram->hide();
        boards->addWidget(diagram, 1);
    }
    diagrams_[1]->setObjectName("testBefore");
    words_->setObjectName("testDifferences");
    words_->setAlignment(Qt::AlignTop);
    words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(boards, 3);
    column->addWidget(scrolling(words_, Qt::StrongFocus), 1);
}

void ResultView::present(const TestResult& result, const PackFile& file) {
    std::ranges::for_each(diagrams_, &QWidget::hide);
    QStringList lines;
    if (result.verdict() == TestResult::Verdict::CannotRun) {
        lines << tr("This test no longer fits the pack. Undo the edit, mend the test in the YAML pane, or remove it.");
        for (const Problem& problem : result.run.problems) {
            lines << tr("Line %1: %2").arg(QString::number(problem.at.line), describe(problem));
        }
        words_->setText(lines.join('\n'));
        return;
    }
    const GameRecord& record = *result.run.record;
    CellSet differing;
    for (const Difference& difference : result.run.differences) {
        lines << CaseText(record, CaseText::Tense::Was).of(difference);
        differing |= cellNamed(difference.owner).value_or(Cell::None);
    }
    const auto sides = std::make_shared<Sides>(record.rules, foldersOfTests(file));
    const YamlNode* expect = result.test.position.find("expect");
    const bool passed = result.verdict() == TestResult::Verdict::Passed;
    diagrams_[0]->present(tr("The position"), {.sides = sides, .state = *record.origin});
    if (!passed && expect != nullptr && expect->find("exact") != nullptr) {
        diagrams_[1]->present(tr("Its result before"),
                              {.sides = sides, .state = expectedState(record, *expect), .pointed = differing});
    }
    diagrams_[2]->present(passed ? tr("Its result") : tr("Its result now"),
                          {.sides = sides, .state = record.state(), .pointed = differing});
    words_->setText(passed ? tr("It ends as it did when you said that it was right.") : lines.join('\n'));
}

} // namespace hexwright
