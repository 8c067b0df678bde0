#include "editor/art/lettering.h"
#include "editor/pictures/fonts.h"
#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QScopeGuard>
#include <QTest>

#include <webp/encode.h>

namespace hexwright::test {

class PicturesInCommandsTest : public QObject {
    Q_OBJECT

    static QString packShowing(const PackFolder& folder, const QStringList& files) {
        QString tiles = "tiles:\n";
        for (const QString& file : files) {
            tiles +=
                QString("- {id: %1, type: warrior, abilities: [mobility], picture: {file: %2, whole-face: true}}\n")
                    .arg(file.section('.', 0, 0), file);
        }
        return folder.addOn("p", tiles).path;
    }

    static QByteArray redBytes(const char* format) {
        QImage image(400, 400, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

private slots:
    void checkAndPrintNameEachRefusedPictureAndItsCause() {
        const PackFolder folder;
        folder.write("good.png", redBytes("png"));
        folder.write("half.jpg", redBytes("jpeg").chopped(900));
        folder.write("old.bmp", redBytes("bmp"));
        folder.write("inner.svg", "<svg viewBox='0 0 9 9'><svg/></svg>");
        const QString pack = packShowing(folder, {"good.png", "half.jpg", "old.bmp", "inner.svg", "gone.png"});
        const CommandResult printed = resultOf({"print", pack, "-o", folder.filePath("a.pdf")});
        const CommandResult checked = resultOf({"check", pack});
        QCOMPARE(checked.status, 0);
        for (const char* cause : {"half.jpg: The picture's file is cut off", "old.bmp: This is not a PNG",
                                  "inner.svg: This SVG uses", "is missing"}) {
            QVERIFY2(checked.errors.contains(cause), qPrintable(checked.errors));
            QVERIFY2(printed.out.contains(cause), qPrintable(printed.out));
        }
        QVERIFY(checked.errors.startsWith(pack + ":6:3: warning: half.jpg"));
        QCOMPARE(checked.errors.count('\n'), 4);
        QCOMPARE(poppler("pdfimages", {"-list", folder.filePath("a.pdf")}).count('\n'), 2 + 1);
    }

    void aWebpIsSharedAndAnotherFormatIsNamed() {
        const PackFolder folder;
        const std::vector<std::uint8_t> white(400 * 400 * 3, 255);
        std::uint8_t* data = nullptr;
        const std::size_t size = WebPEncodeRGB(white.data(), 400, 400, 400 * 3, 80, &data);
        folder.write("a.webp", QByteArray(reinterpret_cast<char*>(data), size));
        WebPFree(data);
        QCOMPARE(resultOf({"convert", packShowing(folder, {"a.webp"}), "-o", folder.filePath("p.hexpack")}).errors, "");
        QCOMPARE(resultOf({"check", folder.filePath("p.hexpack")}).errors, "");
        folder.write("a.bmp", redBytes("bmp"));
        QVERIFY(resultOf({"convert", packShowing(folder, {"a.bmp"}), "-o", folder.filePath("p.hexpack")})
                    .errors.contains("“a.bmp” cannot be shared"));
    }

    void anSvgStaysInsideItsViewBoxOnPaper() {
        const PackFolder folder;
        folder.write("a.svg", "<svg viewBox='0 0 9 9'><rect x='10' width='9' height='9' fill='#0f0'/>"
                              "<rect width='9' height='9' fill='#f0f'/></svg>");
        const QString pack =
            folder.addOn("p", "tiles: [{id: a, type: warrior, picture: {file: a.svg, zoom: 0.3, whole-face: true}}]")
                .path;
        QCOMPARE(resultOf({"print", pack, "-o", folder.filePath("a.pdf")}).status, 0);
        const QImage page =
            QImage::fromData(renderedPage(folder.filePath("a.pdf"), 1, 50)).convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(page.bits()), page.sizeInBytes() / 4);
        QVERIFY(std::ranges::count(pixels, qRgb(255, 0, 255)) > 100);
        QCOMPARE(std::ranges::count(pixels, qRgb(0, 255, 0)), 0);
    }

    void aLetterThatNoFontHasIsReported() {
        const PackFolder folder;
        const QString pack = // the code point is not assigned
            folder
                .addOn("p",
                       "name: Żółć Щит\ntiles: [{id: a, type: warrior, abilities: [mobility], name: \"A\\u0378\"}]")
                .path;
        for (const QString& said :
             {resultOf({"check", pack}).errors, resultOf({"print", pack, "-o", folder.filePath("a.pdf")}).out}) {
            QVERIFY2(said.contains("U+0378") && said.count("U+") == 1, qPrintable(said));
        }
    }

    void arabicLettersAreJoined() {
        if (!glyphWarning("س").isEmpty()) {
            QSKIP("No font here has Arabic letters.");
        }
        const Lettering lettering(textFont(), Medium::Page);
        QVERIFY(lettering.width("سسسس", 10) < 0.9 * 4 * lettering.width("س", 10));
    }

    void runningOutOfMemoryIsAMessageAndWritesNothing() {
        if (onWindows) {
            QSKIP("Wine has set its memory aside before any limit.");
        }
        const PackFolder folder;
        QImage large(5400, 5400, QImage::Format_Mono);
        large.fill(0);
        QVERIFY(large.save(folder.filePath("a.png")));
        const QStringList command{"print", packShowing(folder, {"a.png"}), "-o", folder.filePath("a.pdf")};
        QCOMPARE(resultOf({"print", "footballers", "-o", folder.filePath("first.pdf")}).status, 0); // loads the fonts
        {
            QCOMPARE(
                runShell(
                    R"(prlimit --pid $PPID --as=$(($(cut -d' ' -f1 /proc/$PPID/statm) * $(getconf PAGESIZE) + $0)):)",
                    {QString::number(60 << 20)}),
                0);
            const auto lifted = qScopeGuard([] { runShell("prlimit --pid $PPID --as=unlimited:", {}); });
            const CommandResult result = resultOf(command);
            QCOMPARE(result.status, 1);
            QVERIFY(result.errors.contains("not enough memory") && !QFile::exists(command.back()));
        }
        QCOMPARE(resultOf(command).out, command.back() + '\n');
    }

    void aPdfAsksNotToBeScaled() {
        const PackFolder folder;
        const QString pdf = folder.filePath("a.pdf");
        QCOMPARE(resultOf({"print", "footballers", "-o", pdf}).status, 0);
        // Poppler copies the catalogue that it has parsed, and complains about a broken table.
        QCOMPARE(runTool("pdfseparate", {pdf, folder.filePath("copy.pdf")}).errors, "");
        QVERIFY(folder.read("copy.pdf").contains("/PrintScaling /None"));
    }

    void theGapOfTheBoardsCellsIsSet() {
        const PackFolder folder;
        const auto boardWidth = [&](const QStringList& options) {
            resultOf(QStringList{"print", "--board", "-o", folder.filePath("a.png"), "--dpi", "127"} + options);
            const QImage page(folder.filePath("a.png"));
            std::vector<int> inked;
            for (int x = 0; x < page.width(); ++x) {
                if (qGray(page.pixel(x, page.height() / 2)) < 128) {
                    inked.push_back(x);
                }
            }
            return inked.empty() ? 0 : (inked.back() - inked.front() + 1) / 5.0;
        };
        QVERIFY(std::abs(boardWidth({}) - 4.5 * 41) < 0.5);
        QVERIFY(std::abs(boardWidth({"--board-gap", "1"}) - 4.5 * 38) < 0.5);
        QCOMPARE(resultOf({"print", "--board", "--board-gap", "21", "-o", folder.filePath("a.pdf")}).status, 2);
    }
};

HEXWRIGHT_TEST(PicturesInCommandsTest);

} // namespace hexwright::test

#include "pictures_in_commands_test.moc"
