#include "editor/pictures/picture_file.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QImageWriter>
#include <QTest>

namespace hexwright::test {

class PictureFileTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(QSize size, const char* format) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

    static QByteArray showing(const QByteArray& target) {
        return "<svg xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 9 9'>"
               "<image width='9' height='9' xlink:href='" +
               target + "'/></svg>";
    }

private slots:
    void onlyThePacksFolderIsRead() {
        const PackFolder folder;
        const QString outside = folder.write("pack-2/a.png", encoded({4, 4}, "png"));
        folder.write("pack/art/ż ó.png", encoded({4, 4}, "png"));
        QFile::link(outside, folder.filePath("pack/link.png"));
        const QString pack = folder.filePath("pack");
        QVERIFY(picturePath(pack, "art/ż ó.png"));
        for (const std::string& name :
             std::vector<std::string>{"../pack-2/a.png", outside.toStdString(), "link.png", "art"}) {
            QVERIFY2(!picturePath(pack, name), name.c_str());
        }
    }

    void anSvgShowsEmbeddedPicturesAndNoOtherFile() {
        const PackFolder folder;
        const QByteArray png = encoded({4, 4}, "png");
        const QByteArray leak = showing(folder.write("other.png", png).toUtf8());
        const auto middleOf = [&](const QString& name, const QByteArray& svg) {
            return readPicture(folder.write(name, svg), 16).pixelColor(8, 8);
        };
        QCOMPARE(middleOf("a.svg", showing("data:image/png;base64," + png.toBase64())), QColor(Qt::red));
        QCOMPARE(middleOf("b.svg", leak).alpha(), 0);
        QCOMPARE(middleOf("c.png", leak).alpha(), 0);
        QCOMPARE(middleOf("d.svg", showing("data:image/png;base64," + leak.toBase64())).alpha(), 0);
        QVERIFY(inspectPicture(folder.filePath("a.svg")).warning.isEmpty());
        QVERIFY(inspectPicture(folder.filePath("b.svg")).warning.contains("other files"));
    }

    void anSvgThatWillLookDifferentEarnsAWarning() {
        const PackFolder folder;
        const QString path =
            folder.write("a.svg", "<svg viewBox='0 0 9 9'><clipPath id='c'><rect width='4' height='4'/></clipPath>"
                                  "<rect width='9' height='9' clip-path='url(#c)'/></svg>");
        QVERIFY(inspectPicture(path).refusal.isEmpty() && !inspectPicture(path).warning.isEmpty());
    }

    // In colour it would be past Qt's limit of 128 MB, unless it shrinks while it is decoded.
    void aPhotoOf48MegapixelsIsRead() {
        const PackFolder folder;
        QImage photo(8000, 6000, QImage::Format_RGB16);
        photo.fill(Qt::red);
        QVERIFY(photo.save(folder.filePath("a.jpg")));
        QCOMPARE(readPicture(folder.filePath("a.jpg"), 400).size(), QSize(400, 300));
    }

    void whatIsPastTheLimitsIsRefused_data() {
        QTest::addColumn<QByteArray>("bytes");
        QByteArray doubling = "<svg viewBox='0 0 9 9'><rect id='n0' width='9' height='9'/>";
        for (int level = 1; level < 30; ++level) {
            const QByteArray use = "<use href='#n" + QByteArray::number(level - 1) + "'/>";
            doubling += "<g id='n" + QByteArray::number(level) + "'>" + use + use + "</g>";
        }
        QTest::newRow("uses that multiply") << QByteArray(doubling + "</svg>");
        QTest::newRow("a use of itself") << QByteArray("<svg viewBox='0 0 9 9'><g id='a'><use href='#a'/></g></svg>");
        QTest::newRow("deep") << QByteArray("<svg viewBox='0 0 9 9'>" + QByteArray("<g>").repeated(99) +
                                            QByteArray("</g>").repeated(99) + "</svg>");
        QTest::newRow("too wide") << encoded({limits::pictureSide + 1, 1}, "png");
        QTest::newRow("cut short") << encoded({4, 4}, "png").left(12);
        QTest::newRow("another format") << encoded({4, 4}, "bmp");
        QTest::newRow("empty") << QByteArray();
    }

    void whatIsPastTheLimitsIsRefused() {
        QFETCH(QByteArray, bytes);
        const PackFolder folder;
        const QString path = folder.write("a.png", bytes);
        QVERIFY(!inspectPicture(path).refusal.isEmpty());
        QVERIFY(readPicture(path, 64).isNull());
    }

    void aPhotoIsTurnedAsItsExifSays() {
        const QByteArray turnRight =
            QByteArray::fromHex("ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const PackFolder folder;
        const QString path = folder.write("a.jpg", encoded({80, 40}, "jpeg").insert(2, turnRight));
        QCOMPARE(inspectPicture(path).size, QSize(40, 80));
        QCOMPARE(readPicture(path, 20).size(), QSize(10, 20));
    }
};

HEXWRIGHT_TEST(PictureFileTest);

} // namespace hexwright::test

#include "picture_file_test.moc"
