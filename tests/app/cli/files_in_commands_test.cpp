#include "tests/app/cli/command_result.h"
#include "tests/support/encodings.h"
#include "tests/support/full_disk.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/zips.h"

#include <QDirIterator>
#include <QImage>
#include <QTest>

namespace hexwright::test {

class FilesInCommandsTest : public QObject {
    Q_OBJECT

    static QByteArray rats() {
        return "format: 1\nid: rats\nname: Żółte szczury # zażółć gęślą jaźń\ntiles:\n"
               "  - {id: hq, type: hq, picture: żuk-1.png}\n  - {id: fight, type: instant, action: battle, count: 9}\n";
    }

    static QByteArray position(const QByteArray& faction) {
        return "format: 1\n# Żółw\nplayers: [{id: red, faction: " + faction + "}, {id: blue, faction: moloch}]\n";
    }

    // `@` stands for the scratch folder.
    int run(const QString& line) {
        const CommandResult result = resultOf(line.split(' ').replaceInStrings("@", folder_->path() + '/'));
        said_ = result.out + result.errors;
        return result.status;
    }

    [[nodiscard]] QMap<QString, QByteArray> everything() const {
        QMap<QString, QByteArray> files;
        for (QDirIterator all(folder_->path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
             all.hasNext();) {
            const QString name = QDir(folder_->path()).relativeFilePath(all.next());
            files.insert(name, folder_->read(name));
        }
        return files;
    }

    std::unique_ptr<PackFolder> folder_;
    QString said_;

private slots:
    void init() {
        folder_ = std::make_unique<PackFolder>();
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(folder_->filePath("żuk-1.png")));
        folder_->write("rats.yaml", rats());
        folder_->write("position.yaml", position("rats.yaml"));
    }

    void whatAJobReadsIsNeverReplaced_data() {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"print @rats.yaml --format pdf -o @rats.yaml", "print @rats.yaml --format pdf -o @sub/../rats.yaml",
              "print @rats.yaml -o @soft.pdf", "print @rats.yaml -o @hard.zip",
              "print @rats.yaml --dpi 72 -o @żuk-1.png", "print @rats.yaml --dpi 72 --backs long-edge -o @żuk.png",
              "print borgo --back-of @rats.yaml -o @soft.pdf", "print @rats.yaml --format tts -o @rats.yaml",
              "print @rats.yaml --format cut-dxf --dpi 72 -o @rats.yaml", "convert @rats.yaml -o @soft.csv",
              "convert @rats.yaml -o @hard.zip", "run @position.yaml --save @position.yaml",
              "run @position.yaml --save @rats.yaml", "run @position.yaml --save @żuk-1.png"}) {
            QTest::newRow(line) << line;
        }
    }

    void whatAJobReadsIsNeverReplaced() {
        QFETCH(QString, line);
        folder_->write("sub/a", "a");
        QVERIFY(folder_->link("rats.yaml", "soft.pdf") && folder_->link("rats.yaml", "soft.csv"));
        std::filesystem::create_hard_link(nativePath(folder_->filePath("rats.yaml")),
                                          nativePath(folder_->filePath("hard.zip")));
        const auto before = everything();
        QCOMPARE(run(line + " --force"), 1);
        QVERIFY2(said_.contains("that this is made from"), qPrintable(said_));
        QVERIFY(everything() == before);
    }

    void aPackOrAGameIsUpdatedInItsOwnFormat() {
        for (const QString name : {"@rats.yaml", "@a.csv", "@a.xlsx", "@a.hexpack"}) {
            QCOMPARE(run("convert @rats.yaml -o " + name), 0);
            QCOMPARE(run("convert @rats.yaml -o " + name), 0);
            QCOMPARE(run("convert " + name + " -o " + name), 0);
        }
        QCOMPARE(run("run @position.yaml --save @a.hexgame"), 0);
        QCOMPARE(run("run @a.hexgame --save @a.hexgame"), 0);
    }

    void anotherPackTakesForce() {
        for (const QString name : {"@a.csv", "@a.xlsx", "@a.hexpack"}) {
            QCOMPARE(run("convert @rats.yaml -o " + name), 0);
        }
        folder_->write("old.yaml", windows1250(rats()));
        folder_->write("broken.yaml", rats() + "  - {id: 'open\n");
        for (const QString line :
             {"convert moloch -o @rats.yaml", "convert moloch -o @old.yaml", "convert moloch -o @broken.yaml",
              "convert moloch -o @a.csv", "convert moloch -o @a.xlsx", "run @p.yaml --save @a.hexpack"}) {
            folder_->write("p.yaml", position("borgo"));
            const auto before = everything();
            QCOMPARE(run(line), 1);
            QVERIFY2(said_.contains("another pack, “rats”") && said_.contains("--force"), qPrintable(said_));
            QVERIFY(everything() == before);
            QCOMPARE(run(line + " --force"), 0);
            QVERIFY(everything() != before);
        }
        QCOMPARE(run("print footballers --format pdf -o @rats.yaml"), 1);
        QVERIFY2(said_.contains("--force"), qPrintable(said_));
    }

    void otherOutputsAreReplaced() {
        folder_->write("a.pdf", "old");
        folder_->write("a.csv", "some,thing\n");
        QCOMPARE(run("print footballers -o @a.pdf"), 0);
        QCOMPARE(run("convert moloch -o @a.csv"), 0);
        QVERIFY(folder_->read("a.pdf").startsWith("%PDF") && folder_->read("a.csv").contains("Moloch"));
    }

    void aFullDiskIsNamed() {
        const auto before = everything();
        for (const QString line :
             {"convert moloch -o @a.yaml", "convert moloch -o @a.csv", "convert moloch -o @a.xlsx",
              "convert moloch -o @a.hexpack", "run @position.yaml --save @a.hexgame", "print footballers -o @a.pdf"}) {
            int status = 0;
            {
                const FullDisk full(500);
                status = run(line);
            }
            const bool byTheCRuntime = onWindows && line.endsWith("xlsx"); // which has another stand-in for the name
            QVERIFY2(status == 1 && said_.contains(byTheCRuntime ? "Invalid argument" : FullDisk::reason),
                     qPrintable(line + said_));
            QVERIFY(everything() == before);
        }
    }

    void everyCommandTakesEveryFormat() {
        const auto shown = [this](const QString& name) {
            return resultOf({"show", "--json", folder_->filePath(name)}).json();
        };
        QCOMPARE(shown("rats.yaml")["id"], "rats");
        for (const QString name : {"a.csv", "a.tsv", "a.xlsx", "a.hexpack"}) {
            QCOMPARE(run("convert @rats.yaml -o @" + name), 0);
            QCOMPARE(shown(name), shown("rats.yaml"));
            QCOMPARE(run("check @" + name), 0);
            QCOMPARE(run("simulate --games 2 --level random moloch @" + name), 0);
            folder_->write("p.yaml", position(name.toUtf8()));
            QCOMPARE(run("battle @p.yaml"), 0);
        }
        QVERIFY(QFile::remove(folder_->filePath("żuk-1.png")));
        QCOMPARE(run("print @a.hexpack -o @a.svg"), 0);
        QVERIFY(folder_->read("a.svg").contains("<image"));
        QCOMPARE(run("check " HEXWRIGHT_SOURCE_DIR "/tests/fixtures/calc/rats.ods"), 0);
        folder_->write("pack.txt", rats());
        QCOMPARE(run("check @pack.txt"), 0);
    }

    void theEncodingHoldsForEveryFileThatIsRead() {
        folder_->write("old.yaml", windows1250(rats()));
        folder_->write("old.csv", windows1250("name;type\nŻółw;hq\n"));
        folder_->write("p.yaml", position("old.yaml"));
        folder_->write("q.yaml", windows1250(position("old.hexpack")));
        writeZip(folder_->filePath("old.hexpack"), {{"pack.yaml", windows1250(rats())}});
        writeZip(folder_->filePath("army.zip"),
                 {{"\xBEuk.png", folder_->read("żuk-1.png")},
                  {"info.json",
                   windows1250(QByteArray("{'name': 'Żuki', 'bases': [{'name': 'HQ', 'q': 1, 'img': 'żuk.png'}]}")
                                   .replace("'", "\""))}});
        for (const QString line :
             {"check @old.yaml @rats.yaml", "show @old.csv", "print @old.hexpack -o @a.pdf", "battle @p.yaml",
              "run @q.yaml", "simulate @old.yaml moloch --games 2 --level random", "convert @army.zip -o @army.yaml"}) {
            QCOMPARE(run(line), 1);
            QVERIFY2(said_.contains("--encoding NAME"), qPrintable(said_));
            QVERIFY2(run(line + " --encoding windows-1250") == 0, qPrintable(said_));
        }
        QVERIFY(folder_->read("army.yaml").contains("Żuki"));
        QCOMPARE(run("check @old.yaml --encoding polish"), 2);
    }

    void aWindows1250PackIsUpgradedWhole() {
        folder_->write("rats.yaml", windows1250(rats()));
        QCOMPARE(run("check @rats.yaml"), 1);
        QVERIFY2(said_.contains("rats.yaml:3:7: error:"), qPrintable(said_));
        QCOMPARE(run("convert @rats.yaml --encoding windows-1250 -o @rats.yaml"), 0);
        QCOMPARE(folder_->read("rats.yaml"), rats());
    }
};

HEXWRIGHT_TEST(FilesInCommandsTest);

} // namespace hexwright::test

#include "files_in_commands_test.moc"
