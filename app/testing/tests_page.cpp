#include "app/testing/tests_page.h"

#include "app/testing/result_view.h"
#include "editor/text/language.h"
#include "editor/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace hexwright {
namespace {

using TestVerdict = TestResult::Verdict;

QIcon verdictIcon(TestVerdict verdict) {
    return paintedIcon([verdict](QPainter& on, const QRectF& box, const QColor& ink) {
        const bool passed = verdict == TestVerdict::Passed;
        const bool selected = ink == QApplication::palette().highlightedText().color();
        paintIcon(on,
                  passed                            ? Icon::Confirm
                  : verdict == TestVerdict::Changed ? Icon::Warning
                                                    : Icon::Cancel,
                  box, selected ? ink : (passed ? safeColor : dangerColor)(QApplication::palette()));
    });
}

} // namespace

TestsPage::TestsPage(const Workbench& bench)
    : bench_(bench), runner_(bench.document), summary_(plainLabel(Tone::Quiet)), list_(new QListWidget),
      title_(new QLineEdit), result_(new ResultView) {
    setObjectName("tests");
    setWindowTitle(tr("Tests"));
    addWidget(buildWelcome());
    addWidget(buildResults());
    connect(&runner_, &TestRunner::changed, this, &TestsPage::refresh);
    connect(list_, &QListWidget::currentRowChanged, this, &TestsPage::showChosen);
    connect(title_, &QLineEdit::editingFinished, this, &TestsPage::rename);
}

QWidget* TestsPage::buildWelcome() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(20, 14, 20, 14);
    column->setSpacing(18);
    column->addWidget(plainLabel(Tone::Heading, tr("No saved tests yet")));
    column->addWidget(plainLabel(
        Tone::Quiet, tr("Set up a position in the sandbox with “Try the tile”, fight the battle or play a turn, and "
                        "choose “This is right”. It is kept with the pack and played again after each edit, so you see "
                        "at once if its result changes.")));
    column->addStretch();
    return page;
}

QWidget* TestsPage::buildResults() {
    summary_->setObjectName("testSummary");
    list_->setObjectName("testList");
    list_->setAccessibleName(tr("Tests"));
    list_->setWordWrap(true);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    title_->setObjectName("testTitle");
    title_->setAccessibleName(tr("The test's name"));
    title_->setMaxLength(200);
    accept_ = pushButton("acceptTest", tr("Accept the new result"),
                         [this] { put(tr("Accept a result"), {chosen()->accepted()}); });
    accept_->setDefault(true);
    acceptAll_ = pushButton("acceptTests", tr("Accept all"), [this] {
        std::vector<PackTest> tests;
        for (const TestResult& result : runner_.results()) {
            if (result.verdict() == TestVerdict::Changed) {
                tests.push_back(result.accepted());
            }
        }
        put(tr("Accept a result"), tests);
    });
    watch_ = pushButton("watchTest", tr("Watch it in the sandbox"),
                        [this] { emit watchRequested(bench_.document.file(), PackTest(chosen()->test)); });
    remove_ = pushButton("removeTest", tr("Remove"), [this] { put(tr("Remove a test"), {{chosen()->test.id}}); });
    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().horizontalAdvance('0') * 32);
    auto* left = new QVBoxLayout(side);
    left->setContentsMargins({});
    left->addWidget(list_, 1);
    left->addWidget(summary_);
    left->addWidget(acceptAll_);
    auto* right = new QVBoxLayout;
    right->addWidget(title_);
    right->addWidget(result_, 1);
    right->addWidget(rowOf({remove_, nullptr, watch_, accept_}));
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->addWidget(side);
    row->addLayout(right, 1);
    return page;
}

int TestsPage::countOf(TestVerdict verdict) const {
    return static_cast<int>(std::ranges::count(runner_.results(), verdict, &TestResult::verdict));
}

const TestResult* TestsPage::chosen() const {
    const int row = list_->currentRow();
    return runner_.isCurrent() && row >= 0 && row < std::ssize(runner_.results()) ? &runner_.results()[row] : nullptr;
}

void TestsPage::showEvent(QShowEvent* /*event*/) {
    list_->setCurrentRow(-1); // so that one which has changed comes up
    list();
}

// The title of the last run stays while the next is under way, or it would flicker with each edit.
void TestsPage::refresh() {
    const auto all = static_cast<int>(runner_.results().size());
    const int failing = all - countOf(TestVerdict::Passed);
    const bool waiting = !runner_.isCurrent() && !bench_.document.source().reading().ok();
    const QString title = all == 0 || waiting ? tr("Tests")
                          : failing == 0      ? tr("Tests (%n passed)", nullptr, all)
                                              : tr("Tests (%n changed)", nullptr, failing);
    if (title != windowTitle()) {
        setWindowIcon(all == 0 || waiting ? QIcon()
                                          : verdictIcon(failing == 0 ? TestVerdict::Passed : TestVerdict::Changed));
        setWindowTitle(title);
    }
    if (isVisible()) {
        list();
    }
}

void TestsPage::list() {
    const std::vector<TestResult>& results = runner_.results();
    setCurrentIndex(results.empty() && runner_.isCurrent() ? 0 : 1);
    const auto failing = std::ranges::find_if(results, [](const TestResult& result) { return !result.run.holds(); });
    const int row = list_->currentRow() >= 0   ? std::min<int>(list_->currentRow(), std::ssize(results) - 1)
                    : failing != results.end() ? static_cast<int>(failing - results.begin())
                                               : 0;
    const QSignalBlocker quiet(list_);
    list_->clear();
    const std::array verdicts{tr("passed"), tr("changed"), tr("cannot be played")};
    for (const TestResult& result : results) {
        new QListWidgetItem(verdictIcon(result.verdict()),
                            localized(result.test.title()).simplified() + '\n' +
                                verdicts.at(static_cast<std::size_t>(result.verdict())),
                            list_);
    }
    list_->setCurrentRow(row);
    summary_->setText(runner_.isCurrent()
                          ? tr("Passed: %1 of %2.").arg(countOf(TestVerdict::Passed)).arg(results.size())
                      : bench_.document.source().reading().ok() ? tr("Playing them again…")
                                                                : tr("The tests wait until the pack has no errors."));
    showChosen();
}

void TestsPage::showChosen() {
    const TestResult* result = chosen();
    acceptAll_->setEnabled(runner_.isCurrent() && countOf(TestVerdict::Changed) > 0);
    accept_->setEnabled(result != nullptr && result->verdict() == TestVerdict::Changed);
    watch_->setEnabled(result != nullptr && result->verdict() != TestVerdict::CannotRun);
    remove_->setEnabled(result != nullptr);
    title_->setReadOnly(result == nullptr);
    result_->setVisible(result != nullptr || bench_.document.source().reading().ok());
    if (result != nullptr) {
        title_->setText(localized(result->test.title()));
        result_->present(*result, bench_.document.file());
    }
}

void TestsPage::rename() {
    if (const TestResult* result = chosen();
        result != nullptr && title_->isModified() && !title_->text().trimmed().isEmpty()) {
        title_->setModified(false);
        PackTest test = result->test;
        test.position.set("title", YamlNode::string(title_->text().trimmed().toStdString()));
        put(tr("Rename a test"), {test});
    }
}

void TestsPage::put(const QString& step, const std::vector<PackTest>& tests) {
    std::optional<PackSource> source = bench_.document.source();
    for (const PackTest& test : tests) {
        source = source ? withTest(*source, test) : std::nullopt;
    }
    bench_.document.replaceSource({step}, std::move(source));
}

} // namespace hexwright
