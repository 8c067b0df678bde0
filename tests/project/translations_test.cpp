#include "tests/support/registry.h"
#include "tests/support/tools.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace hexwright::test {

class TranslationsTest : public QObject {
    Q_OBJECT

    static QSet<QString> placeholdersIn(const QString& text) {
        static const QRegularExpression placeholder("%L?[1-9]");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            found << match.captured().remove('L');
        }
        return found;
    }

    static QStringList unfinishedIn(const QString& catalogue) {
        QFile file(catalogue);
        if (!file.open(QIODevice::ReadOnly)) {
            return {"no catalogue"};
        }
        QStringList unfinished;
        QString source;
        for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                const bool marked = xml.attributes().hasAttribute("type");
                const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                if (marked || text.isEmpty() || placeholdersIn(text) != placeholdersIn(source)) {
                    unfinished << source;
                }
            }
        }
        return unfinished;
    }

private slots:
    // The game's own terms, "armor" among them, are spelt as on its tiles, and so are the values of flags.
    void theEnglishIsBritishButForTheGamesTerms() {
        static const QRegularExpression stray(
            R"(<source>[^<]*\b(armour|gray|behavior|neighbor|favor|canceled|colors?\b(?![”:]| \(default\)))[^<]*)",
            QRegularExpression::CaseInsensitiveOption);
        const QFileInfoList catalogues = QDir(HEXWRIGHT_SOURCE_DIR "/translations").entryInfoList({"*_pl.ts"});
        QVERIFY(!catalogues.isEmpty());
        for (const QFileInfo& catalogue : catalogues) {
            QFile file(catalogue.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(stray.match(QString::fromUtf8(file.readAll())).captured(), QString());
        }
    }

    void everyStringOfTheSourcesIsTranslated_data() {
        QTest::addColumn<QString>("folder");
        for (const QString part : {"editor", "app"}) {
            for (const QFileInfo& folder :
                 QDir(HEXWRIGHT_SOURCE_DIR "/" + part).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
            }
        }
    }

    // lupdate runs on a copy, so a string that never reached the catalogue fails too.
    void everyStringOfTheSourcesIsTranslated() {
        QFETCH(QString, folder);
        const QTemporaryDir scratch;
        for (const QString language : {"pl", "en"}) {
            const QString name = QFileInfo(folder).fileName() + "_" + language + ".ts";
            QFile::copy(HEXWRIGHT_SOURCE_DIR "/translations/" + name, scratch.filePath(name));
            QStringList arguments{"-silent", "-no-obsolete",        "-I", HEXWRIGHT_SOURCE_DIR, folder,
                                  "-ts",     scratch.filePath(name)};
            if (language == "en") {
                arguments.prepend("-pluralonly");
            }
            QCOMPARE(runTool(HEXWRIGHT_LUPDATE, arguments).status, 0);
            QCOMPARE(unfinishedIn(scratch.filePath(name)).join(" | "), QString());
        }
    }
};

HEXWRIGHT_TEST(TranslationsTest);

} // namespace hexwright::test

#include "translations_test.moc"
