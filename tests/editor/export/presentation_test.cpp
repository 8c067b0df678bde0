#include "editor/export/export.h"
#include "editor/pages/print_history.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>
#include <QTextDocument>

namespace hexwright::test {

class PresentationTest : public QObject {
    Q_OBJECT

    static QString awkward() { return "<b>R&amp;D</b> *a* _b_ `c` [url=x]d[/url] ![e](f) | #g \\ \"h\" %2 $i$ ~~j~~"; }

    // It says that wherever a pack can say anything.
    static PrintJob awkwardJob() {
        const Text text{{{"", awkward().toStdString()}}};
        Pack pack{.id = "a",
                  .kind = PackKind::AddOn,
                  .name = text,
                  .text = text,
                  .story = text,
                  .advice = {{{"", "1. one\n- two\n# three"}}},
                  .rulings = text,
                  .credits = text,
                  .version = text.in(""),
                  .author = text.in(""),
                  .license = text.in("")};
        pack.definitions.markers = {{"m", text, text}};
        pack.tiles = {{.id = "t", .name = text, .text = text}};
        return {.packs = {{{std::make_shared<const Pack>(pack)}}}};
    }
    static constexpr int timesSaid = 12;

    static QStringList captured(const QString& text, const QString& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

private slots:
    void htmlIsOneFileAndTextStaysText() {
        const PackFolder folder;
        QVERIFY(exportJob(awkwardJob(), {ExportFormat::Html, folder.filePath("a.html")}).ok());
        QCOMPARE(folder.names(), QStringList("a.html"));
        const QString html = QString::fromUtf8(folder.read("a.html"));
        QTextDocument page;
        page.setHtml(html);
        QCOMPARE(page.toPlainText().count(awkward()), timesSaid - 1); // the title is a picture
        QCOMPARE(html.count("<b>R"), 0);
        const QStringList pictures = captured(html, "src=\"data:image/png;base64,([^\"]+)\"");
        QCOMPARE(pictures.size(), html.count("<img"));
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(pictures.back().toLatin1())).width(), 300);
    }

    void markdownHasItsPicturesBesideItAndTextStaysText() {
        const PackFolder folder;
        QVERIFY(exportJob(awkwardJob(), {ExportFormat::Markdown, folder.filePath("my (new) pack.md")}).ok());
        const QString text = QString::fromUtf8(folder.read("my (new) pack.md"));
        const QStringList links = captured(text, "\\]\\(([^ )]+\\.png)\\)");
        QCOMPARE(links.size(), 3);
        for (const QString& link : links) {
            QVERIFY(!QImage(folder.filePath(QUrl::fromPercentEncoding(link.toUtf8()))).isNull());
        }
        QTextDocument page;
        page.setMarkdown(QString(text).remove(QRegularExpression("!\\[(\\\\.|[^\\]])*\\]\\([^ )]+\\.png\\)")));
        QCOMPARE(page.toPlainText().count(awkward()), timesSaid);
        QVERIFY(page.toPlainText().contains("1. one\n- two\n# three"));
    }

    void bbcodeHasOnlyOurOwnTags() {
        const PackFolder folder;
        const Destination to{.format = ExportFormat::Bbcode,
                             .path = folder.filePath("a.bbcode"),
                             .baseUrl = "https://example.org/a [b]"};
        QVERIFY(exportJob(awkwardJob(), to).ok());
        QString text = QString::fromUtf8(folder.read("a.bbcode"));
        QStringList tags = captured(text, "\\[/?([a-z*]+)");
        tags.removeDuplicates();
        tags.sort();
        QCOMPARE(tags, QStringList({"*", "b", "i", "img", "list", "u"}));
        QVERIFY(text.contains("[img]https://example.org/a%20%5Bb%5D/a-t-en.png[/img]"));
        QVERIFY(folder.names("a-images").contains("a-t-en.png"));
        QCOMPARE(text.remove(QChar(0x200b)).count(awkward()), timesSaid);
    }

    void aCancelledExportWritesNothing() {
        const PackFolder folder;
        const auto stop = [](std::size_t done, std::size_t /*total*/) { return done < 2; };
        QVERIFY(
            exportJob({.packs = {{*builtInPack("moloch")}}}, {ExportFormat::Markdown, folder.filePath("a.md")}, stop)
                .cancelled);
        QCOMPARE(folder.names(), QStringList());
    }

    void oneFormatAfterAnotherAsksOnlyAboutPicturesThatDiffer() {
        const PackFolder folder;
        PrintJob job{.packs = {{*builtInPack("assassin")}}};
        const auto save = [&](ExportFormat format, const char* name) {
            Destination to{format, folder.filePath(name)};
            to.replacing.named = to.path;
            return exportJob(job, to);
        };
        QVERIFY(save(ExportFormat::Markdown, "a.md").ok());
        QVERIFY(save(ExportFormat::Bbcode, "a.txt").ok());
        job.options.style = InkStyle::Outline;
        QVERIFY(save(ExportFormat::Bbcode, "a.txt").needsConsent);
    }

    void thereIsAnOverviewForEachPackAndLanguage() {
        const PackFolder folder;
        const PrintJob job{.packs = {{*builtInPack("footballers")}}, .options = {.text = TextLanguage::Both}};
        QVERIFY(exportJob(job, {ExportFormat::Overview, folder.filePath("o.png")}).ok());
        QCOMPARE(folder.names(), QStringList({"o-en.png", "o-pl.png"}));
        QVERIFY(folder.read("o-en.png") != folder.read("o-pl.png"));
        QByteArray copied;
        QVERIFY(presentJob(job, {ExportFormat::Overview}, copied).ok());
        QCOMPARE(copied, folder.read("o-en.png"));
    }

    void tilesAreInTheSheetsLanguage_data() {
        QTest::addColumn<int>("choice");
        QTest::addColumn<bool>("english");
        QTest::addColumn<bool>("polish");
        QTest::newRow("the program's") << static_cast<int>(TextLanguage::Program) << true << false;
        QTest::newRow("Polish") << static_cast<int>(TextLanguage::Polish) << false << true;
        QTest::newRow("both") << static_cast<int>(TextLanguage::Both) << true << true;
    }

    void tilesAreInTheSheetsLanguage() {
        QFETCH(int, choice);
        QFETCH(bool, english);
        QFETCH(bool, polish);
        const PackFolder folder;
        const PrintJob job{.packs = {{*builtInPack("footballers")}},
                           .options = {.text = static_cast<TextLanguage>(choice)}};
        QVERIFY(exportJob(job, {.path = folder.filePath("a.pdf")}).ok());
        const QString text = textOfPdf(folder.filePath("a.pdf"));
        QCOMPARE(text.contains("Defender"), english);
        QCOMPARE(text.contains("Obrońca"), polish);
        QVERIFY(text.contains("Print at 100%"));
    }

    void aFactionWithBacksAndItsRuleSheetIsUnderAMegabyte() {
        const PackFolder folder;
        const PrintJob job{.packs = {{*builtInPack("moloch")}},
                           .options = {.backs = Backs::LongEdge},
                           .cardLanguages = {Language::Polish}};
        QVERIFY(exportJob(job, {.path = folder.filePath("a.pdf")}).ok());
        QVERIFY(folder.read("a.pdf").size() < 1'000'000);
        QCOMPARE(textOfPdf(folder.filePath("a.pdf")).count("100%"), 2); // the rule sheet has no ruler
    }

    void aNewStyleOrLanguageCallsForAReprintButAStoryDoesNot() {
        const PackFolder folder;
        const auto jobOf = [&](const QString& keys, TextLanguage text = TextLanguage::Program) {
            const PackFile file = folder.addOn(
                "a", keys + "\ntiles: [{id: t, name: {en: Rat, pl: Szczur}, type: warrior, toughness: 1}]");
            return PrintJob{.packs = {{file}}, .options = {.text = text}};
        };
        const auto reprinted = [&](PrintJob job) {
            keepOnlyChanges(job);
            return piecesOf(job).size();
        };
        recordPrint(jobOf(""), false);
        QCOMPARE(reprinted(jobOf("style: classic\nstory: New.", TextLanguage::English)), 0);
        QCOMPARE(reprinted(jobOf("style: wasteland")), 1);
        QCOMPARE(reprinted(jobOf("", TextLanguage::Both)), 1);
    }
};

HEXWRIGHT_TEST(PresentationTest);

} // namespace hexwright::test

#include "presentation_test.moc"
