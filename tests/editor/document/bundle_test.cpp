#include "editor/document/bundle.h"
#include "editor/document/pack_pictures.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>
#include <zip.h>

namespace hexwright::test {

class BundleTest : public QObject {
    Q_OBJECT

    static QByteArray packWith(const QByteArray& picture) {
        return "format: 1\nid: a\nkind: add-on\ntiles:\n  - {id: b, type: module, picture: " + picture + "}\n";
    }

    static UnpackedBundle unpack(const PackFolder& folder, const QMap<QByteArray, QByteArray>& entries) {
        zip_t* archive = zip_open(qPrintable(folder.filePath("a.hexpack")), ZIP_CREATE, nullptr);
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            const zip_int64_t index =
                zip_file_add(archive, entry.key(), zip_source_buffer(archive, entry->data(), entry->size(), 0), 0);
            zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
        }
        zip_close(archive);
        return unpackBundle(folder.filePath("a.hexpack"), folder.filePath("out"));
    }

private slots:
    void onlyWhatThePackNamesIsUnpacked() {
        const PackFolder folder;
        const UnpackedBundle bundle =
            unpack(folder, {{"rats/rats.yaml", packWith("b.png")}, {"rats/b.png", "art"}, {"rats/notes.txt", "x"}});
        QCOMPARE(bundle.text.c_str(), packWith("b.png"));
        QCOMPARE(folder.names("out"), QStringList{"b.png"});
    }

    void isRefused_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<qint64>("size");
        QTest::addColumn<QString>("cause");
        QTest::newRow("above its folder") << QByteArray("../b.png") << qint64{1} << "outside its own folder";
        QTest::newRow("the same, from Windows") << QByteArray("..\\b.png") << qint64{1} << "outside its own folder";
        QTest::newRow("no picture") << QByteArray("b.sh") << qint64{1} << "not a picture";
        QTest::newRow("too large") << QByteArray("b.png") << limits::pictureBytes + 1 << "too large";
    }

    void isRefused() {
        QFETCH(QByteArray, name);
        QFETCH(qint64, size);
        QFETCH(QString, cause);
        const PackFolder folder;
        const QString refusal = unpack(folder, {{"pack.yaml", packWith(name)}, {name, QByteArray(size, 'x')}}).refusal;
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
        QCOMPARE(folder.names(), QStringList{"a.hexpack"});
    }

    void aFileCutShortIsRefused() {
        const PackFolder folder;
        unpack(folder, {{"pack.yaml", packWith("b.png")}});
        QVERIFY(unpackBundle(folder.write("a.hexpack", folder.read("a.hexpack").chopped(30)), folder.path())
                    .refusal.contains("cut short"));
    }

    void aLinkCannotLeadOutOfThePack() {
        const PackFolder folder;
        folder.write("private/b.png", "not the pack's");
        folder.write("pack/a.yaml", "");
        QVERIFY(QFile::link(folder.filePath("private"), folder.filePath("pack/pictures")));
        const PackSource source(packWith("pictures/b.png").toStdString(), standardDefinitions());
        QVERIFY(writeBundle(source, folder.filePath("pack"), folder.filePath("a.hexpack")).has_value());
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
