#include "editor/pictures/picture_file.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QTest>

namespace hexwright::test {

class SvgTest : public QObject {
    Q_OBJECT

    QString file(const QByteArray& body) {
        return folder_.write(QString("%1.svg").arg(++files_),
                             "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                             "xmlns:tool='urn:tool' viewBox='0 0 200 200'>" +
                                 body + "</svg>");
    }

    PackFolder folder_;
    int files_ = 0;

private slots:
    void aDrawingLooksLikeItsPlainEqual_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("plain");
        const QByteArray square = "<rect width='200' height='100' fill='red'/>";
        const auto row = [&](const char* name, const QByteArray& body) { QTest::newRow(name) << body << square; };
        row("a symbol",
            "<symbol id='s'><rect y='50' width='200' height='100' fill='red'/></symbol><use href='#s' y='-50'/>");
        row("a symbol defined later", "<use xlink:href='#s'/><defs><symbol id='s'>" + square + "</symbol></defs>");
        row("percentages", "<rect width='100%' height='50%' fill='red'/>");
        row("a link", "<a href='https://example.org' fill='red'><rect width='200' height='100'/></a>");
        row("an editor's notes", "<tool:page><rect width='200' height='200'/></tool:page>" + square);
        row("effects that nothing uses",
            "<defs><mask id='m'><rect width='200' height='200'/></mask><filter id='f'/></defs>"
            "<g style='filter:none;letter-spacing:0px;marker:none'>" +
                square + "</g>");
        row("a clip to the whole canvas",
            "<g clip-path='url(#c)'>" + square + "</g><clipPath id='c'><rect width='200' height='200'/></clipPath>");
        row("a hidden layer", "<g style='display:none'><image href='sketch.png'/></g>" + square);
        row("a style sheet", "<style>.a{fill:red}</style><rect class='a' width='200' height='100'/>");
        QImage wide(20, 10, QImage::Format_RGB32);
        wide.fill(Qt::red);
        QBuffer png;
        wide.save(&png, "png");
        row("a picture keeps its shape",
            "<image y='-50' width='200' height='200' href='data:image/png;base64," + png.data().toBase64() + "'/>");
        QTest::newRow("lines of text")
            << QByteArray(
                   "<text font-size='40'>\n<tspan x='9' y='50'>One</tspan> <tspan x='9' y='120'>Two</tspan></text>")
            << QByteArray("<text font-size='40' x='9' y='50'>One</text><text font-size='40' x='9' y='120'>Two</text>");
    }

    void aDrawingLooksLikeItsPlainEqual() {
        QFETCH(QByteArray, body);
        QFETCH(QByteArray, plain);
        const LoadedPicture drawn = loadPicture(file(body), 100);
        QCOMPARE(describe(drawn.fault), QString());
        QCOMPARE(drawn.image, loadPicture(file(plain), 100).image);
        QVERIFY(drawn.image != loadPicture(file(""), 100).image);
    }

    void aDrawingIsCentredOnAPageOfAnotherShape() {
        const QString path = folder_.write(
            "page.svg", "<svg width='40mm' height='20mm' viewBox='0 0 9 9'><rect width='9' height='9'/></svg>");
        const QImage image = loadPicture(path, 100).image;
        QCOMPARE(image.pixelColor(23, 25).alpha(), 0);
        QCOMPARE(image.pixelColor(27, 25), QColor(Qt::black));
    }

    void whatQtWouldDrawWronglyIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("body");
        const auto row = [](const char* cause, const QByteArray& body) { QTest::newRow(cause) << body; };
        row("“<svg>”", "<svg width='8' height='8' viewBox='0 0 1 1'><rect width='1' height='1'/></svg>");
        row("“<symbol viewBox>”", "<symbol id='s' viewBox='0 0 1 1'/><use href='#s'/>");
        row("“clip-path”", "<clipPath id='c'><rect width='4' height='4'/></clipPath><g clip-path='url(#c)'/>");
        row("“mask”", "<g style='fill:red; mask: url(#m)'/>");
        row("“filter”", "<style>.a { filter: url(#f) }</style>");
        row("“<pattern>”", "<rect fill='url(#p)'/><pattern id='p'/>");
        row("“marker-end”", "<path marker-end='url(#m)'/>");
        row("“fill: rgba(0,0,255,.5)”", "<rect fill='rgba(0,0,255,.5)'/>");
        row("“stroke: #ff000080”", "<rect stroke='#ff000080'/>");
        row("“<tspan dy>”", "<text>One<tspan dy='20'>Two</tspan></text>");
        row("“<textPath>”", "<text><textPath href='#p'>One</textPath></text>");
        row("“<foreignObject>”", "<foreignObject/>");
        row("“paint-order”", "<text paint-order='stroke'>One</text>");
        row("“<g opacity>”", "<style>.a,.b{opacity:.5}</style><g class='a'><rect/><rect/></g>");
        row("U+0378", "<text>&#x378;</text>");
        row("cut off at line 2", "<g>\n");
    }

    void whatQtWouldDrawWronglyIsRefusedByName() {
        QFETCH(QByteArray, body);
        const QString path = file(body);
        QVERIFY2(inspectPicture(path).refusal.contains(QString::fromUtf8(QTest::currentDataTag())),
                 qPrintable(inspectPicture(path).refusal));
        QVERIFY(loadPicture(path, 64).image.isNull());
    }
};

HEXWRIGHT_TEST(SvgTest);

} // namespace hexwright::test

#include "svg_test.moc"
