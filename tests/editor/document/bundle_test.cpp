#include "editor/document/pack_exchange.h"
#include "editor/document/pack_pictures.h"
#include "editor/files/zip_file.h"
#include "tests/support/encodings.h"
#include "tests/support/games.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/zips.h"

#include <QTest>

namespace hexwright::test {

class BundleTest : public QObject {
    Q_OBJECT

    using Entries = QMap<QByteArray, QByteArray>;

    static QByteArray packWith(const QByteArray& picture, const QByteArray& back = {}) {
        return "format: 1\nid: a\nkind: add-on\n" + (back.isEmpty() ? "" : "back: {picture: " + back + "}\n") +
               "tiles:\n  - {id: b, type: module, picture: " + picture + "}\n";
    }

    static PackFile unpack(const Entries& entries) {
        const PackFolder folder;
        return loadPackFile(writeZip(folder.filePath("a.hexpack"), entries));
    }

    static std::string pictureOf(const PackFile& file) {
        Problems ignored;
        return readFile(picturePath(file.folder(), file.pack->tiles.at(0).picture.file).value_or(""), ignored, 99)
            .value_or("none");
    }

    static bool has(const PackFile& file, Fault fault) {
        return std::ranges::count(file.problems, fault, &Problem::fault) > 0;
    }

private slots:
    void onlyWhatThePackNamesIsUnpacked() {
        const PackFile file =
            unpack({{"rats/rats.yaml", packWith("b.png")}, {"rats/b.png", "art"}, {"rats/notes.txt", "x"}});
        QVERIFY(file.ok);
        QCOMPARE(QDir(file.folder()).entryList(QDir::Files), QStringList{"b.png"});
    }

    void thePictureIsFound_data() {
        QTest::addColumn<Entries>("entries");
        const QByteArray pack = packWith("art/żubr.png");
        QTest::newRow("macOS") << Entries{
            {"A/a.yaml", pack}, {"A/art/z\xCC\x87ubr.png", "art"}, {"__MACOSX/._a.yaml", "x"}, {"A/._a.yaml", "x"}};
        QTest::newRow("letter case") << Entries{{"A.YAML", pack}, {"Art/ŻUBR.PNG", "art"}};
        QTest::newRow("the exact one first")
            << Entries{{"a.yaml", pack}, {"art/Żubr.png", "other"}, {"art/żubr.png", "art"}};
        QTest::newRow("backslashes") << Entries{{"a.yaml", pack}, {"art\\żubr.png", "art"}};
        QTest::newRow("a dot in the pack") << Entries{{"a.yaml", packWith("./b.png")}, {"b.png", "art"}};
        QTest::newRow("a dot in the zip") << Entries{{"./a.yaml", pack}, {"./art//żubr.png", "art"}};
        QTest::newRow("Polish Windows") << Entries{
            {"\x9Dowcy/a.yaml", pack}, {"\x9Dowcy/art/\xBEubr.png", "art"}, {"\x9Dowcy/art/ubr.png", "other"}};
        QTest::newRow("a position beside it")
            << Entries{{"battle.yaml", "players: []"}, {"rats.yaml", pack}, {"art/żubr.png", "art"}};
        QTest::newRow("an older version beside it")
            << Entries{{"old.yaml", packWith("c.png")}, {"pack.yaml", pack}, {"art/żubr.png", "art"}};
    }

    void thePictureIsFound() {
        QFETCH(Entries, entries);
        const PackFile file = unpack(entries);
        QVERIFY2(file.ok && !has(file, Fault::PictureNotInZip), qPrintable(messagesOf(file.problems)));
        QCOMPARE(pictureOf(file), "art");
    }

    void aPictureIsNeverGuessed_data() {
        QTest::addColumn<Entries>("entries");
        QTest::newRow("missing") << Entries{{"a.yaml", packWith("żuk.png")}};
        QTest::newRow("another name in UTF-8") << Entries{{"a.yaml", packWith("żuk.png")}, {"łuk.png", "x"}};
        QTest::newRow("two entries fit") << Entries{
            {"a.yaml", packWith("żuk.png")}, {"\xBEuk.png", "x"}, {"\x88uk.png", "y"}};
        QTest::newRow("two names fit") << Entries{{"a.yaml", packWith("żuk.png", "łuk.png")}, {"\x88uk.png", "x"}};
        QTest::newRow("a name in ASCII") << Entries{{"a.yaml", packWith("uk.png")}, {"\x88uk.png", "x"}};
        QTest::newRow("two cases fit") << Entries{{"a.yaml", packWith("b.png")}, {"B.png", "x"}, {"b.PNG", "y"}};
    }

    void aPictureIsNeverGuessed() {
        QFETCH(Entries, entries);
        const PackFile file = unpack(entries);
        QVERIFY(file.ok && has(file, Fault::PictureNotInZip));
        QCOMPARE(pictureOf(file), "none");
    }

    void isRefusedWithItsCause() {
        const QByteArray pack = packWith("b.png");
        QVERIFY(has(unpack({{"a.yaml", pack}, {"../b.png", "x"}}), Fault::ZipLeavesFolder));
        QVERIFY(has(unpack({{"a.yaml", pack}, {"..\\b.png", "x"}}), Fault::ZipLeavesFolder));
        QVERIFY(
            has(unpack({{"a.yaml", pack}, {"b.png", QByteArray(limits::pictureBytes + 1, 'x')}}), Fault::ZipTooLarge));
        QVERIFY(has(unpack({{"a.yaml", pack}, {"b.yaml", pack}}), Fault::SeveralPacksInZip));
        QVERIFY(has(unpack({{"b.png", "x"}}), Fault::NoPackInZip));
        QVERIFY(has(unpack({{"a.yaml", windows1250(packWith("żuk.png"))}}), Fault::NotUtf8));
        const PackFolder folder;
        QVERIFY(
            has(loadPackFile(writeZip(folder.filePath("a.zip"), {{"a.yaml", pack}}, "secret")), Fault::ZipPassword));
        QVERIFY(
            has(loadPackFile(writeZip(folder.filePath("b.zip"), {{"info.json", "{}"}}, "secret")), Fault::ZipPassword));
        QVERIFY(has(loadPackFile(folder.write("a.hexpack", folder.read("a.zip").chopped(30))), Fault::NotAZip));
    }

    void aPictureWhoseNameWindowsForbidsTravelsUnderAnother() {
        const PackFile file = unpack({{"a.yaml", packWith("'aux/why?.png'")}, {"aux/why?.png", "art"}});
        QCOMPARE(pictureOf(file), "art");
        QVERIFY(QFileInfo::exists(file.folder() + "/aux_/why%3F.png"));

        const PackFolder folder;
        const PackSource source(*file.text, standardDefinitions());
        QVERIFY(exportPack(source, file.folder(), folder.filePath("a.hexpack")).ok());
        Problems none;
        QCOMPARE(ZipFile::open(folder.filePath("a.hexpack"), none)->entries().back(), "aux_/why%3F.png");
        QCOMPARE(pictureOf(loadPackFile(folder.filePath("a.hexpack"))), "art");
        QVERIFY(!copyPictures({"aux/why?.png"}, file.folder(), folder.filePath("copy")));
        QCOMPARE(folder.names("copy") + folder.names("copy/aux_"), (QStringList{"aux_", "why%3F.png"}));
    }

    void aLinkCannotLeadOutOfThePack() {
        if (onWindows) {
            QSKIP("Wine makes no symbolic links.");
        }
        const PackFolder folder;
        folder.write("private/b.png", "not the pack's");
        folder.write("pack/a.yaml", "");
        QVERIFY(QFile::link(folder.filePath("private"), folder.filePath("pack/pictures")));
        const PackSource source(packWith("pictures/b.png").toStdString(), standardDefinitions());
        QVERIFY(!exportPack(source, folder.filePath("pack"), folder.filePath("a.hexpack")).ok());
        QVERIFY(storePicture(folder.filePath("pack"), "pictures/c.png", "art").has_value());
        QVERIFY(!copyPictures({"pictures/b.png"}, folder.filePath("pack"), folder.filePath("copy")));
        QCOMPARE(folder.names() + folder.names("private"), (QStringList{"pack", "private", "b.png"}));
    }

    void aPictureNeverReplacesAnother() {
        const PackFolder folder;
        folder.write("b.png", "mine");
        QVERIFY(!storePicture(folder.path(), "b.png", "mine"));
        QVERIFY(storePicture(folder.path(), "b.png", "theirs").has_value());
        QCOMPARE(folder.read("b.png"), "mine");
    }
};

HEXWRIGHT_TEST(BundleTest);

} // namespace hexwright::test

#include "bundle_test.moc"
