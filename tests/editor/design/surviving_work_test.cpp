#include "editor/design/pack_shelf.h"
#include "editor/document/pack_storage.h"
#include "editor/widgets/pack_labels.h"
#include "tests/editor/design/design_desk.h"
#include "tests/support/registry.h"

#include <QClipboard>
#include <QListWidget>
#include <QPlainTextEdit>

#include <filesystem>

namespace hexwright::test {

class SurvivingWorkTest : public QObject {
    Q_OBJECT

    static QByteArray rats() {
        return R"(format: 1
id: rats
name: Rats
tiles:
  - {id: slinger, name: Slinger, type: warrior, count: 9, abilities: [mobility], picture: art/rat.png}
  - {id: hq, type: hq}
)";
    }

    // Leaves the open pack's draft as a crash would, and gives its folder.
    static QString crash(DesignDesk& desk) {
        desk.document().storeDraft();
        const QString draft = desk.document().storage().draft().folder();
        QString left = draft + "-crashed";
        std::filesystem::copy(draft.toStdString(), left.toStdString(), std::filesystem::copy_options::recursive);
        desk.answer(QMessageBox::Discard);
        desk.command("close");
        return left;
    }

    static QByteArray spareOf(const DesignDesk& desk) {
        QFile spare(desk.document().storage().draft().sparesFolder() + "/art/rat.png");
        return spare.open(QIODevice::ReadOnly) ? spare.readAll() : QByteArray();
    }

    static QByteArray openWithPicture(DesignDesk& desk, const QString& folder, Qt::GlobalColor color = Qt::red) {
        desk.picture(folder + "/art/rat.png", 30, color);
        desk.open(rats(), folder + "/rats.yaml");
        return desk.folder.read(folder + "/art/rat.png");
    }

private slots:
    void recoveredWorkAsksBeforeItReplacesAChangedFile_data() {
        QTest::addColumn<int>("crashes");
        QTest::addColumn<bool>("byRelease1");
        QTest::newRow("one crash") << 1 << false;
        QTest::newRow("another before saving") << 2 << false;
        QTest::newRow("a draft of 1.0") << 1 << true;
    }

    void recoveredWorkAsksBeforeItReplacesAChangedFile() {
        QFETCH(const int, crashes);
        QFETCH(const bool, byRelease1);
        DesignDesk desk;
        desk.open(rats());
        desk.command("duplicate");
        const QString mine = desk.text();
        const QByteArray theirs = rats() + "# theirs\n";
        for (int i = 0; i < crashes; ++i) {
            const QString draft = crash(desk);
            QVERIFY(!byRelease1 || QFile::remove(draft + "/basis"));
            desk.folder.write("rats.yaml", theirs);
            QVERIFY(desk.view.recoverUnsavedWork());
        }
        QCOMPARE(desk.text(), mine);
        QTRY_VERIFY(desk.look("diskNotice") != nullptr);
        desk.answer(QMessageBox::Cancel);
        desk.command("save");
        QVERIFY(desk.asked.contains("has changed rats.yaml"));
        QCOMPARE(desk.folder.read("rats.yaml"), theirs);
        desk.answer(QMessageBox::Save);
        desk.command("save");
        QCOMPARE(desk.folder.read("rats.yaml"), mine.toUtf8());
    }

    void aDraftOfTheFirstReleaseGoesByTheAgeOfItsFile() {
        DesignDesk desk;
        desk.open(rats());
        desk.command("duplicate");
        const QString mine = desk.text();
        QVERIFY(QFile::remove(crash(desk) + "/basis"));
        QFile saved(desk.folder.filePath("rats.yaml"));
        QVERIFY(saved.open(QIODevice::Append) &&
                saved.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFileDevice::FileModificationTime));
        saved.close();
        QVERIFY(desk.view.recoverUnsavedWork());
        QVERIFY(desk.document().storage().diskState() == DiskState::Same);
        desk.command("save");
        QCOMPARE(desk.folder.read("rats.yaml"), mine.toUtf8());
    }

    void aRenamedFolderIsNoticedAndItsPicturesGoAlong_data() {
        QTest::addColumn<QString>("renamed");
        QTest::addColumn<QString>("savedAs");
        QTest::newRow("its own") << "packs/rats"
                                 << "new/rats.yaml";
        QTest::newRow("the one above") << "packs"
                                       << "new/rats.yaml";
        QTest::newRow("saved where it was") << "packs/rats"
                                            << "packs/rats/rats.yaml";
    }

    void aRenamedFolderIsNoticedAndItsPicturesGoAlong() {
        QFETCH(const QString, renamed);
        QFETCH(const QString, savedAs);
        DesignDesk desk;
        const QByteArray first = openWithPicture(desk, "packs/rats");
        QTRY_COMPARE(spareOf(desk), first);
        desk.picture("packs/rats/art/rat.png", 60, Qt::blue);
        const QByteArray repainted = desk.folder.read("packs/rats/art/rat.png");
        QTRY_COMPARE(spareOf(desk), repainted);

        QVERIFY(QDir(desk.folder.path()).rename(renamed, "renamed") && QDir(desk.folder.path()).mkdir("new"));
        QTRY_VERIFY(desk.look("diskNotice") != nullptr);
        QVERIFY(desk.view.isModified());
        QVERIFY(desk.view.shelf().saveAs(desk.document(), desk.folder.filePath(savedAs)));
        QCOMPARE(desk.folder.read(QFileInfo(savedAs).path() + "/art/rat.png"), repainted);
    }

    void savingDoesNotBringBackAPictureThatWasDeleted() {
        DesignDesk desk;
        const QByteArray picture = openWithPicture(desk, "rats");
        QTRY_COMPARE(spareOf(desk), picture);
        QVERIFY(QFile::remove(desk.folder.filePath("rats/art/rat.png")));
        desk.command("save");
        QCOMPARE(desk.folder.names("rats/art"), QStringList());
    }

    void aCutTileCarriesItsPicture() {
        DesignDesk desk;
        desk.view.newPack(PackKind::Faction);
        desk.command("add-hq");
        const QImage image(desk.picture("photo.png", 30));
        QGuiApplication::clipboard()->setImage(image);
        desk.command("paste");
        desk.command("cut");
        desk.answer(QMessageBox::Discard);
        desk.command("close");
        desk.open(rats());
        desk.command("paste");
        QCOMPARE(QImage(desk.folder.filePath(QString::fromStdString(desk.tile().picture.file))), image);
    }

    void aPastedPictureGivesWayToAnotherOfItsName() {
        DesignDesk desk;
        const QByteArray red = openWithPicture(desk, "red");
        desk.command("copy");
        const QByteArray blue = openWithPicture(desk, "blue", Qt::blue);
        desk.command("paste");
        QCOMPARE(desk.tile().id, "slinger-2");
        QCOMPARE(desk.folder.read("blue/" + QString::fromStdString(desk.tile().picture.file)), red);
        QCOMPARE(desk.folder.read("blue/art/rat.png"), blue);
    }

    void anUpdateIsShownFirstAndRemovesOnlyWhatIsTicked() {
        DesignDesk desk;
        desk.open(rats() + "  - {id: battle, type: instant, action: battle}\n");
        const QString before = desk.text();
        const QString sheet = desk.folder.write("counts.csv", "id,type,count,x-idea\nslinger,warrior,4,cheap\n");
        desk.view.shelf().updateFromSpreadsheet(desk.document(), sheet);
        QCOMPARE(desk.find<QPlainTextEdit>("updateChanges")->toPlainText(),
                 "The pack – Tiles: was 11, now 6.\nSlinger – Copies: was 9, now 4.\n"
                 "Slinger – x-idea: was none, now cheap.");
        desk.click("cancel");
        QCOMPARE(desk.text(), before);

        desk.view.shelf().updateFromSpreadsheet(desk.document(), sheet);
        desk.find<QListWidget>("unlisted")->item(1)->setCheckState(Qt::Checked);
        QVERIFY(desk.find<QPlainTextEdit>("updateChanges")->toPlainText().contains("Removed tile: battle"));
        desk.click("applyUpdate");
        QCOMPARE(desk.text(), rats().replace("count: 9", "count: 4").replace("rat.png", "rat.png, x-idea: cheap"));
        desk.command("undo");
        QCOMPARE(desk.text(), before);
    }

    void anUpdateWithAnErrorChangesNothing() {
        DesignDesk desk;
        desk.open(rats());
        desk.view.shelf().updateFromSpreadsheet(desk.document(),
                                                desk.folder.write("a.csv", "id,type,count\nslinger,warrior,many\n"));
        QVERIFY(desk.message().contains("a.csv:2"));
        QCOMPARE(desk.text(), rats());
    }

    void aTableWithNoTypesUpdatesAPackButIsNone() {
        DesignDesk desk;
        const QString sheet = desk.folder.write("counts.csv", "id,count\nslinger,4\n");
        QVERIFY(!desk.view.openFile(sheet) && !loadPackFile(sheet).ok);
        QVERIFY(desk.message().contains("type"));
        desk.open(rats());
        desk.view.shelf().updateFromSpreadsheet(desk.document(), sheet);
        desk.click("applyUpdate");
        QCOMPARE(desk.text(), rats().replace("count: 9", "count: 4"));
    }

    void namesakesAreLabelledByWhereTheyAre() {
        DesignDesk desk;
        for (const char* name : {"a/rats.yaml", "b/rats.yaml", "friend.yaml"}) {
            desk.open(rats(), name);
        }
        desk.open(rats().replace("name: Rats", "name: Mice"), "mice.yaml");
        QStringList labels;
        for (const PackFile& file : std::span(desk.library.packs()).last(4)) {
            labels << QDir::fromNativeSeparators(labelAmong(desk.library.packs(), file));
        }
        QCOMPARE(labels, QStringList({"Mice", "Rats (friend.yaml)", "Rats (b/rats.yaml)", "Rats (a/rats.yaml)"}));
        QCOMPARE(desk.find<QTabBar>("packs")->tabText(2), "Rats (friend.yaml)");
    }
};

HEXWRIGHT_TEST(SurvivingWorkTest);

} // namespace hexwright::test

#include "surviving_work_test.moc"
