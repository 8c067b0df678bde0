#include "editor/forms/bound_form.h"
#include "tests/editor/design/design_desk.h"
#include "tests/support/registry.h"

#include <QClipboard>
#include <QPlainTextEdit>

namespace hexwright::test {

class BoundFormTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyPasteDoesNothingInAnyBox() {
        DesignDesk desk;
        desk.view.newPack(PackKind::Faction);
        const QString before = desk.text();
        const auto boxes = desk.view.findChildren<QPlainTextEdit*>();
        QVERIFY(boxes.size() >= 5);
        QGuiApplication::clipboard()->setMimeData(new QMimeData);
        for (QPlainTextEdit* box : boxes) {
            box->selectAll();
            box->paste();
        }
        QCOMPARE(desk.text(), before);
        desk.showTab("panes", 2);
        QGuiApplication::clipboard()->setText("# pasted\n");
        desk.find<QPlainTextEdit>("yaml")->moveCursor(QTextCursor::Start);
        desk.find<QPlainTextEdit>("yaml")->paste();
        QVERIFY(desk.text().contains("# pasted\n"));
    }

    void aFormThatIsTakenApartReadsNothing() {
        int reads = 0;
        auto form = std::make_unique<BoundForm>();
        QLineEdit* line = form->lineField([&] { return std::to_string(++reads); }, [](const std::string&) {});
        form->addRow("line", {}, line);
        QWidget window;
        form->setParent(&window);
        window.show();
        window.activateWindow();
        line->setFocus();
        QTRY_VERIFY(line->hasFocus());
        QTest::keyClicks(line, "typed");
        form.reset();
        QCoreApplication::processEvents();
        QCOMPARE(reads, 0);
    }

    void aFieldIsTidiedWhenTypingEnds() {
        BoundForm form;
        std::string value;
        QLineEdit* line = form.lineField([&] { return value; }, [&](const std::string& typed) { value = typed; });
        form.addRow("line", {}, line);
        QTest::keyClicks(line, " rat ");
        QCOMPARE(line->text(), " rat ");
        QTest::keyClick(line, Qt::Key_Return);
        QTRY_COMPARE(line->text(), "rat");
    }
};

HEXWRIGHT_TEST(BoundFormTest);

} // namespace hexwright::test

#include "bound_form_test.moc"
