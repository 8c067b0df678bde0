#include "app/lab/lab_view.h"
#include "app/play/play_view.h"
#include "app/printing/print_view.h"
#include "app/sandbox/sandbox_view.h"
#include "app/table/game_table.h"
#include "editor/design/design_view.h"
#include "editor/design/pack_shelf.h"
#include "editor/library/pack_library.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/encodings.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>

namespace hexwright::test {

class OldEncodingTest : public QObject {
    Q_OBJECT

    // Version 1.0 read and saved such packs without a word.
    static QByteArray rats() {
        return "format: 1\r\nid: rats\r\nname: Żółte szczury # zażółć gęślą jaźń\r\ntiles:\r\n"
               "  - {id: hq, type: hq, name: Źródło}\r\n  - {id: fight, type: instant, action: battle, count: 9}\r\n";
    }

    // Waits for the question about the encoding, and takes what it offers first.
    void answer(QDialog::DialogCode code) {
        preview_.clear();
        answering_.disconnect();
        connect(&answering_, &QTimer::timeout, this, [this, code] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (const auto* text =
                    dialog != nullptr ? dialog->findChild<QPlainTextEdit*>("encodingPreview") : nullptr) {
                preview_ = text->toPlainText();
                answering_.stop();
                dialog->done(code);
            }
        });
        answering_.start(0);
    }

    [[nodiscard]] bool asked() const { return preview_.contains("Żółte szczury"); }

    static void chooseRats(QComboBox& box) {
        box.setCurrentIndex(box.findText("szczury", Qt::MatchContains));
        QVERIFY(box.currentIndex() > 0);
        emit box.activated(box.currentIndex());
    }

    std::unique_ptr<PackFolder> folder_;
    std::unique_ptr<PackLibrary> library_;
    QString path_;
    QTimer answering_;
    QString preview_;

private slots:
    void init() {
        setLanguage(Language::English);
        folder_ = std::make_unique<PackFolder>();
        path_ = folder_->write("packs/rats.yaml", windows1250(rats()));
        library_ = std::make_unique<PackLibrary>(folder_->filePath("packs"));
    }

    void cleanup() {
        answering_.stop();
        library_.reset();
        QSettings().clear();
    }

    void theEditorAsksAndSavesUtf8() {
        DesignView view(*library_);
        view.show();
        answer(QDialog::Rejected);
        QVERIFY(!view.openFile(path_) && asked());
        QCOMPARE(folder_->read("packs/rats.yaml"), windows1250(rats()));
        answer(QDialog::Accepted);
        QVERIFY(view.openFile(path_) && view.isModified());
        QVERIFY(view.shelf().save(*view.document()));
        QCOMPARE(folder_->read("packs/rats.yaml"), rats());
    }

    void aCopyAsksAndKeepsTheComments() {
        DesignView view(*library_);
        answer(QDialog::Accepted);
        QVERIFY(view.shelf().copy(*library_->find("rats"))->source().text().find("gęślą jaźń") != std::string::npos);
    }

    void aNewGameOffersItAndAsks() {
        PlayView view(*library_);
        view.show();
        view.newGame();
        auto* factions = view.findChild<QListWidget*>("factions");
        factions->setCurrentItem(factions->findItems("szczury", Qt::MatchContains).value(0));
        answer(QDialog::Accepted);
        view.findChild<QPushButton*>("start")->click();
        QVERIFY(asked());
        QCOMPARE(tableIn(view).match()->rules().setup.players.at(0).faction->name.in("pl"), "Żółte szczury");
    }

    void thePrintPageOffersItAndAsks() {
        PrintView view(*library_);
        view.show();
        answer(QDialog::Accepted);
        view.findChild<QTreeWidget*>("printPacks")
            ->findItems("szczury", Qt::MatchContains)
            .at(0)
            ->setCheckState(0, Qt::Checked);
        QTRY_VERIFY(asked());
        QCOMPARE(view.job().packs.back().file.pack->tiles.at(0).name.in("pl"), "Źródło");
    }

    void theSandboxOffersItAndAsks() {
        SandboxView view(*library_);
        view.show();
        auto& packs = *view.findChild<QComboBox*>("sandboxPack");
        answer(QDialog::Accepted);
        chooseRats(packs);
        QVERIFY(asked());
        QCOMPARE(packs.currentText(), "Żółte szczury");
    }

    void theLabOffersItAndAsks() {
        LabView view(*library_);
        view.show();
        auto& factions = *view.findChild<QComboBox*>("labFirstFaction");
        chooseRats(factions);
        view.findChild<QComboBox*>("labLevel")->setCurrentIndex(static_cast<int>(Level::Random));
        answer(QDialog::Accepted);
        view.findChild<QPushButton*>("labStart")->click();
        QVERIFY(asked());
        QCOMPARE(factions.currentText(), "Żółte szczury");
    }
};

HEXWRIGHT_TEST(OldEncodingTest);

} // namespace hexwright::test

#include "old_encoding_test.moc"
