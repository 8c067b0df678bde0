#include "editor/pictures/picture_file.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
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
        QVERIFY(onWindows || folder.link(outside, "pack/link.png"));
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
            return loadPicture(folder.write(name, svg), 16).image.pixelColor(8, 8);
        };
        QCOMPARE(middleOf("a.svg", showing("data:image/png;base64," + png.toBase64())), QColor(Qt::red));
        for (const QString& path : {folder.write("b.svg", leak), folder.write("c.png", leak)}) {
            QVERIFY(inspectPicture(path).refusal.contains("other files"));
            QVERIFY(loadPicture(path, 16).image.isNull() && readSafeSvg(path).isEmpty());
        }
        QVERIFY(loadPicture(folder.write("d.svg", showing("data:image/png;base64," + leak.toBase64())), 16).fault);
    }

    void aPhotoOf48MegapixelsIsRead() {
        const PackFolder folder;
        QImage photo(8000, 6000, QImage::Format_RGB16);
        photo.fill(Qt::red);
        QVERIFY(photo.save(folder.filePath("a.jpg")));
        QCOMPARE(loadPicture(folder.filePath("a.jpg"), 400).image.size(), QSize(400, 300));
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
        QVERIFY(loadPicture(path, 64).image.isNull());
    }

    // Qt's own reader is the witness.
    void aPhotoIsTurnedAsItsExifSays() {
        QImage photo(80, 40, QImage::Format_RGB32);
        photo.fill(Qt::black);
        QPainter(&photo).fillRect(0, 0, 40, 20, Qt::white);
        QBuffer plain;
        photo.save(&plain, "jpeg");
        const PackFolder folder;
        for (int turn = 1; turn <= 8; ++turn) {
            const QByteArray exif =
                QByteArray::fromHex("ffe10022457869660000 4d4d002a00000008 0001 0112000300000001000" +
                                    QByteArray::number(turn) + "0000 00000000");
            const QString path = folder.write(QString("%1.jpg").arg(turn), QByteArray(plain.data()).insert(2, exif));
            QImageReader reader(path);
            reader.setAutoTransform(true);
            const QImage expected = reader.read();
            QCOMPARE(inspectPicture(path).size, turn > 4 ? QSize(40, 80) : QSize(80, 40));
            const QImage image = loadPicture(path, 20).image;
            QCOMPARE(image.size(), expected.size() / 4);
            for (const QPoint corner : {QPoint(0, 0), image.rect().topRight(), image.rect().bottomLeft()}) {
                QCOMPARE(qGray(image.pixel(corner)) > 128, qGray(expected.pixel(corner * 4)) > 128);
            }
        }
    }
};

HEXWRIGHT_TEST(PictureFileTest);

} // namespace hexwright::test

#include "picture_file_test.moc"
