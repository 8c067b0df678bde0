#include "editor/design/pack_shelf.h"
#include "editor/document/pack_storage.h"
#include "tests/editor/design/design_desk.h"
#include "tests/support/encodings.h"
#include "tests/support/full_disk.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTextBlock>

#include <filesystem>

namespace hexwright::test {

class KeepingFilesTest : public QObject {
    Q_OBJECT

    static QByteArray sample() { return QByteArray(handWrittenPack).replace("Szczury", "Żółwie"); }

    // A crash leaves the draft as it is and its lock free; a copy under another name is just that.
    static QString leaveAsIfCrashed(PackDocument& document) {
        const QString draft = document.storage().draft().folder();
        QString left = draft + "-crashed";
        std::filesystem::copy(draft.toStdString(), left.toStdString(), std::filesystem::copy_options::recursive);
        return left;
    }

private slots:
    void aFileIsSavedAsUtf8() {
        DesignDesk desk;
        desk.open(utf16(sample()));
        desk.clickRow("tiles", 4);
        desk.command("fewerCopies");
        desk.command("save");
        QCOMPARE(desk.folder.read("rats.yaml"), sample().replace("count: 6", "count: 5"));
    }

    void savingOverAnotherPackTakesAQuestion() {
        DesignDesk desk;
        desk.open(sample());
        const QByteArray theirs = "format: 1\nid: mice\ntiles: []\n";
        const QString other = desk.folder.write("mice.yaml", theirs);
        desk.answer(QMessageBox::Cancel);
        QVERIFY(!desk.view.shelf().saveAs(desk.document(), other));
        QVERIFY2(desk.asked.contains("another pack, “mice”"), qPrintable(desk.asked));
        desk.answer(QMessageBox::Cancel);
        desk.view.shelf().exportAs(desk.document(), other);
        QCOMPARE(desk.folder.read("mice.yaml"), theirs);
        desk.answer(QMessageBox::Yes);
        QVERIFY(desk.view.shelf().saveAs(desk.document(), other));
        QCOMPARE(desk.folder.read("mice.yaml"), sample());
    }

    void anExportNeverReplacesThePacksOwnFile() {
        DesignDesk desk;
        desk.open(sample());
        QVERIFY(desk.folder.link("rats.yaml", "link.xlsx"));
        desk.view.shelf().exportAs(desk.document(), desk.folder.filePath("link.xlsx"));
        QVERIFY(desk.message().contains("that this is made from"));
        QCOMPARE(desk.folder.read("rats.yaml"), sample());
    }

    void aFullDiskLosesNothing() {
        DesignDesk desk;
        desk.open(sample());
        desk.command("duplicate");
        {
            const FullDisk full(100);
            desk.command("save");
        }
        QVERIFY(desk.message().contains("could not be saved"));
        QCOMPARE(desk.folder.read("rats.yaml"), sample());
        QCOMPARE(desk.folder.names(), (QStringList{"library", "rats.yaml"}));
        QVERIFY(desk.view.isModified());
    }

    void aFolderThatTakesNoFileLosesNothing() {
        DesignDesk desk;
        const QString path = desk.open(sample());
        desk.command("duplicate");
        QVERIFY(!desk.view.shelf().saveAs(desk.document(), path + "/inside.yaml"));
        QVERIFY(desk.message().contains("could not be saved"));
        QVERIFY(desk.view.isModified());
        QCOMPARE(desk.document().storage().path(), path);
    }

    void closingAsksFirst() {
        DesignDesk desk;
        desk.open(sample());
        desk.command("duplicate");
        desk.answer(QMessageBox::Cancel);
        QVERIFY(!desk.view.confirmClose());
        desk.answer(QMessageBox::Save);
        desk.command("close");
        QVERIFY(desk.view.document() == nullptr && desk.folder.read("rats.yaml").contains("id: hq-2"));
    }

    void aChangeOnDiskIsOfferedAndNeverOverwrittenUnasked() {
        DesignDesk desk;
        desk.open(sample());
        desk.command("duplicate");
        const QString mine = desk.text();
        const QByteArray theirs = sample().replace("count: 6", "count: 9");
        desk.folder.write("rats.yaml", theirs);
        QTRY_VERIFY(desk.look("diskNotice") != nullptr);
        QTRY_COMPARE(desk.library.find("rust-rats")->pack->tile("battle")->count, 9);
        desk.answer(QMessageBox::Cancel);
        desk.command("save");
        QCOMPARE(desk.folder.read("rats.yaml"), theirs);
        desk.click("reload");
        QCOMPARE(desk.text(), theirs);
        QVERIFY(desk.look("diskNotice") == nullptr && !desk.view.isModified());
        desk.command("undo");
        QCOMPARE(desk.text(), mine);
    }

    void twoWindowsOnOneFileKnowOfEachOther() {
        DesignDesk first;
        const QString path = first.open(sample());
        QVERIFY(first.look("notice") == nullptr);
        DesignDesk second;
        second.view.openFile(path);
        QVERIFY(second.find<QLabel>({}, second.find("notice"))->text().contains("another Hexwright window"));
        // Each save replaces the file, which must not end the watch on it.
        for (int save = 0; save < 2; ++save) {
            first.command("duplicate");
            first.command("save");
            QTRY_VERIFY(second.look("diskNotice") != nullptr);
            second.click("reload");
            QCOMPARE(second.text(), first.text());
        }
    }

    void aDraftThatCannotBeWrittenIsMentionedOnce() {
        DesignDesk desk;
        desk.open(sample());
        desk.command("duplicate");
        for (const bool first : {true, false}) {
            {
                const FullDisk full(100);
                desk.document().storeDraft();
            }
            QCOMPARE(desk.message().contains("save often"), first);
        }
    }

    void unsavedWorkComesBackAfterACrash() {
        DesignDesk desk;
        desk.open(sample());
        desk.command("duplicate");
        const QString mine = desk.text();
        QTRY_VERIFY(QFileInfo::exists(desk.document().storage().draft().textPath()));
        QVERIFY(!desk.view.recoverUnsavedWork()); // a running program holds it
        leaveAsIfCrashed(desk.document());
        desk.answer(QMessageBox::Discard);
        desk.command("close");

        QVERIFY(desk.view.recoverUnsavedWork());
        QCOMPARE(desk.text(), mine);
        QVERIFY(desk.view.isModified());
        desk.command("save");
        QCOMPARE(desk.folder.read("rats.yaml"), mine.toUtf8());
        desk.command("close");
        QVERIFY(!desk.view.recoverUnsavedWork());
    }

    void aDamagedDraftIsSetAside() {
        DesignDesk desk;
        desk.view.newPack(PackKind::Faction);
        QVERIFY(!writeFile(leaveAsIfCrashed(desk.document()) + "/pack.yaml", std::string(9, '\0')));
        QVERIFY(!desk.view.recoverUnsavedWork());
        QVERIFY(desk.message().contains("damaged-"));
    }

    void aSyntaxErrorOpensAsTextAtItsLine() {
        DesignDesk desk;
        desk.open(sample().replace("  type: HQ", "\ttype: HQ"));
        auto* yaml = desk.find<QPlainTextEdit>("yaml");
        QCOMPARE(yaml->textCursor().block().text(), "\ttype: HQ");
        QVERIFY(desk.look("tiles") == nullptr);
        QTest::keyClick(yaml, Qt::Key_Home);
        QTest::keyClick(yaml, Qt::Key_Delete);
        QTest::keyClicks(yaml, "  ");
        QCOMPARE(desk.text(), sample());
        QCOMPARE(desk.find<QListView>("tiles")->model()->rowCount(), 5);
    }

    void anOwnerCorrectsTheFootballers() {
        DesignDesk desk;
        desk.view.correctValues(*desk.library.find("footballers"));
        desk.click("initiative3");
        QVERIFY(!desk.tile().provisional && desk.pack().tiles[1].provisional);
        desk.clickRow("tiles", 1);
        desk.click("confirmValues");
        QCOMPARE(desk.tile().id, "attacker");
        desk.click("confirmValues");
        desk.click("saveCorrection");
        const PackFile offered = *PackLibrary(desk.library.userFolder()).find("footballers");
        QCOMPARE(offered.path, desk.folder.filePath("library/footballers.yaml"));
        QCOMPARE(desk.library.find("footballers")->path, offered.path);
        QCOMPARE(offered.pack->tile("linebacker")->initiative, (std::vector{3, 1}));
        QVERIFY(std::ranges::none_of(offered.pack->tiles, &Tile::provisional) &&
                offered.pack->bans(*builtInPack("dancer")->pack));
    }

    void aCopyDoesNotReplaceItsOriginal() {
        DesignDesk desk;
        desk.view.shelf().copy(*builtInPack("moloch"));
        QVERIFY(desk.view.shelf().saveAs(desk.document(), desk.folder.filePath("mine.yaml")));
        QVERIFY(desk.library.find("moloch")->builtIn());
        QCOMPARE(desk.library.find("moloch-copy")->pack->tileCount(), usualTileCount);
    }

    void aFolderOfPicturesBecomesAPackThatCanBeShared() {
        DesignDesk desk;
        desk.picture("Stare Wilki/HQ.png", 400, Qt::red);
        desk.picture("Stare Wilki/Wilk_alfa x3.jpg", 400);
        QVERIFY(desk.view.openFile(desk.folder.filePath("Stare Wilki")));
        QCOMPARE(desk.pack().tiles.at(0).type, TileType::Hq);
        const Tile wolf = desk.pack().tiles.at(1);
        QVERIFY(wolf.name.in("en") == "Wilk alfa" && wolf.count == 3 && wolf.picture.wholeFace);
        desk.view.shelf().exportAs(desk.document(), desk.folder.filePath("wilki.hexpack"));

        DesignDesk stranger;
        QVERIFY(stranger.view.openFile(desk.folder.filePath("wilki.hexpack")));
        QCOMPARE(stranger.text(), desk.text());
        QCOMPARE(stranger.library.find("stare-wilki")->path,
                 stranger.folder.filePath("library/stare-wilki/stare-wilki.yaml"));
        QCOMPARE(stranger.folder.read("library/stare-wilki/" + QString::fromStdString(wolf.picture.file)),
                 desk.folder.read("Stare Wilki/Wilk_alfa x3.jpg"));
    }

    void aSpreadsheetUpdatesThePackAndKeepsItsComments() {
        DesignDesk desk;
        desk.open(sample());
        desk.view.shelf().exportAs(desk.document(), desk.folder.filePath("rats.csv"));
        desk.view.shelf().updateFromSpreadsheet(
            desk.document(),
            desk.folder.write("rats.csv", desk.folder.read("rats.csv").replace("instant,6", "instant,4")));
        desk.click("applyUpdate");
        QCOMPARE(desk.text(), sample().replace("count: 6", "count: 4"));
        desk.showTab("pages", 3);
        QTRY_COMPARE(desk.find<QPlainTextEdit>("changes")->toPlainText(),
                     "The pack – Tiles: was 12, now 10.\nbattle – Copies: was 6, now 4.");
    }
};

HEXWRIGHT_TEST(KeepingFilesTest);

} // namespace hexwright::test

#include "keeping_files_test.moc"
