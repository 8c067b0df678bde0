#include "editor/files/staged_files.h"
#include "tests/support/full_disk.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class SafeWritingTest : public QObject {
    Q_OBJECT

private slots:
    // Qt buffers 16 kB, and treats what stays in the buffer differently.
    void aFullDiskKeepsTheOldFile_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("within the buffer") << 1000;
        QTest::newRow("beyond it") << 100'000;
    }

    void aFullDiskKeepsTheOldFile() {
        QFETCH(int, size);
        const PackFolder folder;
        const QString path = folder.write("a.yaml", "old");
        QString said;
        {
            const FullDisk full(size - 1);
            said = saveFile(path, QByteArray(size, 'n'), {}).error;
        }
        QVERIFY2(said.contains(FullDisk::reason), qPrintable(said));
        QCOMPARE(folder.read("a.yaml"), "old");
        QCOMPARE(folder.names(), QStringList{"a.yaml"});
    }

    void aNameThatWindowsForbidsIsChanged() {
        const QMap<QString, QString> changed{{"aux", "aux_"},
                                             {"CON/nul.tar.png", "CON_/nul_.tar.png"},
                                             {"a/com1 .png", "a/com1_ .png"},
                                             {"why?.png", "why%3F.png"},
                                             {"a./b /c.", "a%2E/b%20/c%2E"},
                                             {"<\"|*>\t:", "%3C%22%7C%2A%3E%09%3A"},
                                             {"a/.../b", "a/..%2E/b"}};
        for (const auto& [name, portable] : changed.asKeyValueRange()) {
            QCOMPARE(portablePath(name), portable);
            QCOMPARE(portablePath(portable), portable);
        }
        for (const QString name :
             {"./a/../b.png", "..", "console.yaml", "my-aux.png", "com10", "żółć 100%.png", ".a"}) {
            QCOMPARE(portablePath(name), name);
        }
    }

    void aNameThatIsTypedIsRefusedWhereTheSystemForbidsIt() {
        const PackFolder folder;
        for (const QString name : {"nul.pdf", "a:b.pdf", "why?.pdf"}) {
            const FileOutcome outcome = saveFile(folder.path() + '/' + name, "new", {});
            QCOMPARE(outcome.error.contains("Windows does not allow"), onWindows);
            QCOMPARE(folder.names().contains(name), !onWindows);
        }
    }

    void aFileThatIsOpenElsewhereIsReplacedOrNamed() {
        const PackFolder folder;
        QFile reader(folder.write("a.pdf", "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        QCOMPARE(saveFile(reader.fileName(), "new", {}).error.contains("open in another program"), onWindows);
        QCOMPARE(folder.read("a.pdf"), onWindows ? "old" : "new");
        QCOMPARE(folder.names(), QStringList{"a.pdf"});
    }
};

HEXWRIGHT_TEST(SafeWritingTest);

} // namespace hexwright::test

#include "safe_writing_test.moc"
