#include "app/lab/lab_view.h"
#include "app/lab/report_card.h"
#include "app/lab/sweep_chart.h"
#include "app/narration/balance_text.h"
#include "app/play/play_view.h"
#include "app/shell/main_window.h"
#include "app/table/game_table.h"
#include "editor/design/design_view.h"
#include "editor/document/pack_changes.h"
#include "editor/document/pack_document.h"
#include "editor/files/json_text.h"
#include "editor/files/user_folders.h"
#include "editor/text/language.h"
#include "editor/versions/tile_pair_list.h"
#include "tests/support/games.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/unfair.h"

#include "editor/design/pack_shelf.h"
#include "tests/app/table/table_driver.h"
#include <QComboBox>
#include <QJsonDocument>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace hexwright::test {

class LabViewTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget& part(const QString& name = {}) {
        return *window_->findChild<Widget*>(name);
    }
    void click(const QString& name) { QTest::mouseClick(&part<QAbstractButton>(name), Qt::LeftButton); }
    QString text(const QString& name) { return part<QLabel>(name).text(); }
    LabView& lab() { return part<LabView>(); }
    bool finish() {
        return QTest::qWaitFor([this] { return !lab().running(); }, 60'000);
    }

    void openRun(int index) {
        part<QComboBox>("labRuns").setCurrentIndex(index);
        emit part<QComboBox>("labRuns").activated(index);
    }

    PackFolder folder_;
    std::unique_ptr<MainWindow> window_;

private slots:
    void init() {
        setLanguage(Language::English);
        QDir(pathOf(UserFolder::Data) + "/lab").removeRecursively();
        window_ = std::make_unique<MainWindow>();
        window_->resize(1366, 740);
        window_->show();
        click("labPage");
        part<QComboBox>("labLevel").setCurrentIndex(static_cast<int>(Level::Random));
        part<QSpinBox>("labGames").setValue(20);
    }

    void cleanup() {
        if (PackDocument* document = part<DesignView>().document()) {
            document->undoStack().setClean();
        }
        window_.reset();
        setLanguage(Language::English);
    }

    void aFigureLeadsToTheReplayOfAGameBehindIt() {
        click("labStart");
        QVERIFY(finish());
        QVERIFY(text("labHeadline").startsWith("Moloch"));
        QVERIFY(text("labLimits").startsWith("Games: 80."));
        auto& view = part<FigureView>();
        const QModelIndex turns = view.model()->index(1, view.model()->columnCount() - 1);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(turns).center());
        QTRY_VERIFY(part<PlayView>().isVisible());
        GameTable& table = tableIn(part<PlayView>());
        const GameRecord& record = table.match()->record();
        QCOMPARE(record.state().turn.number, lab().findings().value().tallies[1][0].longest.weight);
        QVERIFY(record.state().over());
        QVERIFY(table.sitting().playback().decision() < record.last());
    }

    void figuresFillInLiveAndStoppingKeepsThem() {
        part<QSpinBox>("labGames").setValue(1'000'000);
        click("labStart");
        QTRY_VERIFY(part<FigureView>().model()->index(0, 1).data().toString().contains('%'));
        QCOMPARE(text("labHeadline"), "Playing…");
        click("labStart");
        QVERIFY(finish());
        QVERIFY(text("labHeadline").startsWith("Moloch"));
        QVERIFY(text("labLimits").contains("Games planned: 4,000,000."));
    }

    void anUnsavedPackIsMeasuredAndASweptValueGoesBackUndoably() {
        auto& design = part<DesignView>();
        click("designPage");
        design.shelf().copy(*builtInPack("borgo"));
        PackDocument& document = *design.document();
        document.edit({"rename"}, [](Pack& pack) { pack.name = {{{"", "<b>Rats</b>"}}}; });
        click("labButton");
        QVERIFY(lab().isVisible() && finish());
        QVERIFY(text("labHeadline").startsWith("<b>Rats</b>"));

        click("labAsk-sweep");
        part<QComboBox>("labTile").setCurrentText("Mutant");
        part<QSpinBox>("labLeast").setValue(3);
        click("labStart");
        QVERIFY(finish());
        auto& chart = part<SweepChart>();
        QTest::mouseClick(&chart, Qt::LeftButton, {}, {1, 50});
        // An edit made since the games were played must survive.
        document.edit({"toughen"},
                      [](Pack& pack) { std::ranges::find(pack.tiles, "mutant", &Tile::id)->toughness = 2; });
        click("labApply");
        QVERIFY(design.isVisible());
        QCOMPARE(design.document(), &document);
        QCOMPARE(document.pack().tile("mutant")->count, 3);
        QCOMPARE(document.pack().tile("mutant")->toughness, 2);
        document.undoStack().undo();
        QCOMPARE(document.pack().tile("mutant")->count, builtInPack("borgo")->pack->tile("mutant")->count);
    }

    void thePackFromTheEditorStaysChosenWhenItIsSavedAndClosed() {
        auto& design = part<DesignView>();
        PackDocument& document = *design.shelf().copy(*builtInPack("borgo"));
        document.edit({"rename"}, [](Pack& pack) {
            pack.name = {{{"", "Rats"}}};
            pack.version = "0.3";
        });
        lab().measure(document.file());
        QVERIFY(finish());
        const QString run = part<QComboBox>("labRuns").itemText(0);
        QVERIFY2(run.count("Rats") == 1 && run.endsWith(" · version 0.3"), qPrintable(run));
        click("designPage");
        QVERIFY(design.shelf().saveAs(document, folder_.filePath("rats.yaml")));
        click("labPage");
        QCOMPARE(part<QComboBox>("labFirstFaction").currentText(), "Rats (in the editor)");
        click("designPage");
        QVERIFY(design.shelf().close(document));
        click("labPage");
        QCOMPARE(part<QComboBox>("labFirstFaction").currentText(), "Rats");
        QFile::remove(folder_.filePath("rats.yaml"));
    }

    void anAddOnIsMeasuredAgainstGoingWithout() {
        part<DesignView>().correctValues(*builtInPack("footballers"));
        lab().measure(part<DesignView>().document()->file());
        QVERIFY(finish());
        const StudyPlan& plan = lab().findings().value().plan();
        QCOMPARE(plan.versions.at(0).id() + " " + plan.versions.at(1).id(), "moloch moloch+footballers");
        QVERIFY(part<QComboBox>("labVersion").currentText().startsWith("B"));

        click("labAsk-sweep");
        QCOMPARE(part<QComboBox>("labFirstAddOn").currentText(), "Footballers (in the editor)");
        QCOMPARE(part<QComboBox>("labTile").currentText(), "Linebacker");
        click("labAsk-" + QString::fromUtf8(studyKindSpellings[static_cast<int>(StudyKind::Comparison)].data()));
        QCOMPARE(part<QComboBox>("labFirstAddOn").currentText(), "No add-on");
    }

    void oneButtonBalancesAndAProposalIsOneUndo() {
        auto& design = part<DesignView>();
        QVERIFY(design.openFile(folder_.write("plain.yaml", plainFaction())));
        QVERIFY(design.openFile(folder_.write("rotten.yaml", rottenFaction())));
        PackDocument& document = *design.document();
        click("labNone");
        part<QListWidget>("labOpponents").findItems("Plain", Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
        part<QSpinBox>("labGames").setValue(200);
        part<QSpinBox>("labConfirming").setValue(900);
        lab().measure(document.file());
        QVERIFY(finish());
        part<QListWidget>("labLocks").findItems("Dart", Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
        QVERIFY(part<QPushButton>("labBalanceIt").isVisibleTo(&lab()));
        click("labBalanceIt");
        QVERIFY(lab().running() && finish());
        QCOMPARE(text("labHeadline"), "Rotten is too strong");
        QVERIFY(text("labRemarks").contains("Rot (marker)") && text("labLimits").contains("Locked: Dart."));
        QVERIFY(lab().findChild<TilePairList*>()->count() > 0);

        const QString report = BalanceText::report(lab().balancing().value());
        QCOMPARE(part<QComboBox>("labRuns").itemText(0).count("Rotten"), 1);
        QCOMPARE(part<QComboBox>("labRuns").itemText(1).count("Rotten"), 1);
        openRun(1);
        QVERIFY(lab().findings() && !lab().balancing());
        openRun(0);
        QCOMPARE(BalanceText::report(lab().balancing().value()), report);

        const std::vector<DialChange> edits = lab().balancing()->proposals.at(0).edits;
        click("labApplyProposal1");
        QTRY_VERIFY(design.isVisible());
        for (const DialChange& edit : edits) {
            QCOMPARE(settingOf(document.pack(), edit.dial), edit.to);
        }
        click("labPage");
        QVERIFY(text("labSince").startsWith("Rotten has changed since this run"));
        document.undoStack().undo();
        QCOMPARE(document.source().text(), rottenFaction().toStdString());

        const std::vector<BalanceProposal> proposals = lab().balancing()->proposals;
        QVERIFY(proposals.size() > 1);
        const Pack measured = document.pack();
        for (const int proposal : {1, 0}) {
            click("labPage");
            click("labApplyProposal" + QString::number(proposal + 1));
            QTRY_VERIFY(design.isVisible());
            QCOMPARE(describeChanges(*withChanges(measured, proposals[proposal].edits), document.pack()),
                     QStringList());
        }

        document.edit({"toughen"}, [](Pack& pack) { std::ranges::find(pack.tiles, "dart", &Tile::id)->toughness = 1; });
        const std::string edited = document.source().text();
        click("labPage");
        click("labApplyProposal2");
        QTRY_VERIFY(lab().findChild<QMessageBox*>() != nullptr);
        QCOMPARE(document.source().text(), edited);
        lab().findChild<QMessageBox*>()->button(QMessageBox::Yes)->click();
        QTRY_VERIFY(design.isVisible());
        QCOMPARE(describeChanges(*withChanges(measured, proposals[1].edits), document.pack()).size(), 1);
    }

    void aLimitIsToldInWords() {
        const auto pack = packFrom(rottenFaction().toStdString());
        const Dial dial = dialNamed(*pack, {PartKind::Ability, "burst"}, "limit").value();
        const Balancing balancing{.request = std::make_shared<BalanceRequest>(BalanceRequest{pack}),
                                  .proposals = {{{{dial, 0, RuleLimit{Word::LimitTurn, true}.setting()}}}}};
        QCOMPARE(BalanceText::edits(balancing, 0).front(),
                 "Burst (ability) – Limit: was none, now once a turn, for all its tiles together.");
        setLanguage(Language::Polish);
        QCOMPARE(BalanceText::edits(balancing, 0).front(),
                 "Burst (cecha) – Limit: dotąd brak, teraz raz na turę, łącznie dla wszystkich żetonów.");
    }

    void severalAddOnsTwoLevelsAndFourPlayersAreKeptForAnotherDay() {
        part<QComboBox>("labFirstAddOn").setCurrentText("Footballers");
        part<QComboBox>("labFirstAddOn2").setCurrentText("Assassin");
        QVERIFY(part<QComboBox>("labFirstAddOn3").isVisible() && !part<QComboBox>("labFirstAddOn4").isVisible());
        part<QComboBox>("labOtherLevel").setCurrentText("Greedy");
        part<QComboBox>("labFormat").setCurrentText("Two teams of two");
        part<QSpinBox>("labGames").setValue(2);
        click("labStart");
        QVERIFY(finish());
        const Findings findings = lab().findings().value();
        QCOMPARE(findings.plan().subject.id(), "moloch+footballers+assassin");
        QCOMPARE(findings.plan().players[1].level, Level::Greedy);
        QCOMPARE(findings.plan().format, (LabFormat{Mode::Teams, 4}));

        window_ = std::make_unique<MainWindow>();
        window_->show();
        click("labPage");
        QVERIFY(part<QComboBox>("labRuns").itemText(0).contains("Moloch + Footballers + Assassin"));
        openRun(0);
        QVERIFY(lab().findings().value().tallies == findings.tallies);
        QCOMPARE(LabText::report(*lab().findings()), LabText::report(findings));
        click("labForget");
        QVERIFY(!lab().findings() && part<QComboBox>("labRuns").count() == 0);
    }

    void aDamagedRunIsRefused() {
        click("labAsk-sweep");
        click("labStart");
        QVERIFY(finish());
        const QDir runs(pathOf(UserFolder::Data) + "/lab");
        const QString path = runs.filePath(runs.entryList(QDir::Files).at(0));
        const QJsonObject whole = readJson(path);
        for (const QString key : {"format", "packs", "study", "tallies"}) {
            QJsonObject damaged = whole;
            damaged.remove(key);
            QVERIFY(!writeJson(path, damaged));
            openRun(0);
            QCOMPARE(text("labHeadline"), "This run cannot be opened");
        }
        QVERIFY(!writeJson(path, whole));
        openRun(0);
        QCOMPARE(lab().findings().value().plan().kind, StudyKind::Sweep);
    }

    void aPackWithErrorsIsRefusedWithItsProblems() {
        QVERIFY(part<DesignView>().openFile(folder_.addOn("bad", "tiles: [{id: a, type: wizard}]\n").path));
        lab().measure(part<DesignView>().document()->file());
        QVERIFY(!lab().running() && !lab().findings());
        QVERIFY(text("labRemarks").contains("wizard"));
        click("labNone");
        QVERIFY(!part<QPushButton>("labStart").isEnabled());
    }

    void aCrossTableSortsChangesLanguageAndIsSaved() {
        click("labAsk-cross");
        click("labStart");
        QVERIFY(finish());
        auto& view = part<FigureView>();
        view.sortByColumn(0, Qt::DescendingOrder);
        setLanguage(Language::Polish);
        QTRY_COMPARE(view.model()->index(0, 0).data().toString(), "Hegemonia");
        QVERIFY(text("labLimits").startsWith("Gry: 120."));

        auto& card = part<ReportCard>();
        const QImage picture = card.picture();
        QCOMPARE(picture.width(), 2 * card.width());
        QVERIFY(picture.height() > 2 * card.height());
        QVERIFY(lab().saveReport(folder_.filePath("a.json")) && lab().saveReport(folder_.filePath("a.csv")));
        QCOMPARE(QJsonDocument::fromJson(folder_.read("a.json"))["games"].toInt(), 120);
        QVERIFY(folder_.read("a.csv").startsWith("section,"));
    }
};

HEXWRIGHT_TEST(LabViewTest);

} // namespace hexwright::test

#include "lab_view_test.moc"
