#include "tests/app/cli/command_result.h"
#include "tests/support/games.h"
#include "tests/support/golden.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace hexwright::test {

// Follows each page of the manual from the top, in a folder that holds rats.yaml, rust-rats.yaml and position.yaml.
//  - A `yaml` block with a line "format: …" is a whole file. A pack is saved as ID.yaml and checked; a position is
//    saved as position.yaml and run. Any other `yaml` block need only parse.
//  - A `csv` block is converted to a pack.
//  - In a `sh` block, each line that calls the program must succeed. Simulations are cut to two random games.
class ManualTest : public QObject {
    Q_OBJECT

    static QString pageText() {
        QFETCH(QString, page);
        return sourceText(page);
    }

    static QString faultOfCall(const QStringList& arguments) {
        const CommandResult result = resultOf(arguments);
        return result.status == 0 ? QString() : arguments.join(' ') + '\n' + result.errors;
    }

    static QString faultOfYaml(const QString& text, const PackFolder& folder) {
        Problems problems;
        const auto root = parseYaml(text.toStdString(), problems);
        if (!root || root->find("format") == nullptr) {
            return messagesOf(problems);
        }
        if (const YamlNode* id = root->find("id")) {
            return faultOfCall({"check", folder.write(QString::fromStdString(id->text) + ".yaml", text.toUtf8())});
        }
        return faultOfCall({"run", folder.write("position.yaml", text.toUtf8())});
    }

    static QString faultOfShell(const QString& text) {
        static const QRegularExpression call(R"(^(?:time )?(?:\S*hexwright|\./dev run) ([^#>|\n]+))",
                                             QRegularExpression::MultilineOption);
        QString faults;
        for (const auto& match : call.globalMatch(text)) {
            QStringList arguments = QProcess::splitCommand(match.captured(1));
            if (arguments.value(0) == "simulate" || arguments.value(0) == "balance") {
                arguments << "--games=2"
                          << "--level=random"; // the last value counts
            }
            if (!readInvocation(arguments).opensWindow() && !arguments.contains("--printer")) {
                faults += faultOfCall(arguments);
            }
        }
        return faults;
    }

    static QStringList anchorsOf(const QString& page) {
        QStringList anchors;
        for (const auto& heading : QRegularExpression(R"((?:^|\n)#+ (.+))").globalMatch(sourceText(page))) {
            anchors << heading.captured(1).toLower().remove(QRegularExpression(R"([^\p{L}\d _-])")).replace(' ', '-');
        }
        return anchors;
    }

    QString startFolder_ = QDir::currentPath();

private slots:
    void cleanup() { QDir::setCurrent(startFolder_); }

    void itsExamplesWork_data() {
        QTest::addColumn<QString>("page");
        for (const QString folder : {"", "docs/"}) {
            for (const QString& name : QDir(HEXWRIGHT_SOURCE_DIR "/" + folder).entryList({"*.md"})) {
                QTest::newRow(qPrintable(folder + name)) << folder + name;
            }
        }
    }

    void itsExamplesWork() {
        const PackFolder folder;
        QDir::setCurrent(folder.path());
        for (const QString name : {"pack.yaml", "add-on.yaml", "position.yaml", "rat.svg"}) {
            QFile::copy(fixture(name), name);
        }
        QFile::copy("pack.yaml", "rats.yaml");
        QFile::copy("pack.yaml", "rust-rats.yaml");
        for (const auto& block : QRegularExpression(R"((?s)```(yaml|csv|sh)\n(.*?)```)").globalMatch(pageText())) {
            const QString text = block.captured(2);
            const QString fault =
                block.captured(1) == "yaml" ? faultOfYaml(text, folder)
                : block.captured(1) == "sh"
                    ? faultOfShell(text)
                    : faultOfCall({"convert", folder.write("table.csv", text.toUtf8()), "-o", "table.yaml"});
            QVERIFY2(fault.isEmpty(), qPrintable(fault + '\n' + text));
        }
    }

    void itsLinksLeadSomewhere_data() { itsExamplesWork_data(); }

    void itsLinksLeadSomewhere() {
        QFETCH(QString, page);
        QStringList broken;
        for (const auto& link : QRegularExpression(R"(\]\((?!https?:)([^)#]*)#?([^)]*)\))").globalMatch(pageText())) {
            const QString target = link.captured(1).isEmpty() ? page : QFileInfo(page).path() + '/' + link.captured(1);
            if (!QFileInfo::exists(HEXWRIGHT_SOURCE_DIR "/" + target) ||
                !(link.captured(2).isEmpty() || anchorsOf(target).contains(link.captured(2)))) {
                broken << link.captured().mid(1);
            }
        }
        broken.removeDuplicates();
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(' ')));
    }

    void theReadmesListEveryPage() {
        for (const QString& name : QDir(HEXWRIGHT_SOURCE_DIR "/docs").entryList({"*.md"})) {
            const QString readme = name.endsWith(".pl.md") ? "README.pl.md" : "README.md";
            QVERIFY2(sourceText(readme).contains("](docs/" + name + ')'), qPrintable(name));
        }
    }

    void aPolishPageKeepsUpWithTheEnglishOne() {
        const QStringList names = QDir(HEXWRIGHT_SOURCE_DIR "/docs").entryList({"*.pl.md"});
        QVERIFY(!names.isEmpty());
        for (const QString& polish : names) {
            const QString english = QString(polish).remove(".pl");
            QVERIFY2(sourceText("docs/" + english).contains("](" + polish + ')'), qPrintable(english));
            QVERIFY2(sourceText("docs/" + polish).contains("](" + english + ')'), qPrintable(polish));
            QVERIFY2(anchorsOf("docs/" + polish).size() == anchorsOf("docs/" + english).size(), qPrintable(polish));
        }
    }
};

HEXWRIGHT_TEST(ManualTest);

} // namespace hexwright::test

#include "manual_test.moc"
