#include "editor/document/draft.h"
#include "editor/files/staged_files.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>
#include <QThread>

#include <sys/wait.h>
#include <unistd.h>

namespace hexwright::test {

class LinksAndKillsTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveThroughALinkKeepsTheLink() {
        const PackFolder folder;
        QVERIFY(QFile::link(folder.write("real.yaml", "old"), folder.filePath("link.yaml")));
        QVERIFY(!writeFile(folder.filePath("link.yaml"), "new"));
        QCOMPARE(folder.read("real.yaml"), "new");
        QVERIFY(QFile::setPermissions(folder.filePath("real.yaml"), QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(saveFile(folder.filePath("link.yaml"), "newer", {}).ok());
        QCOMPARE(folder.read("real.yaml"), "newer");
        QVERIFY(!QFile::permissions(folder.filePath("real.yaml")).testFlag(QFile::ReadOther));
    }

    void aKillDuringSavesLeavesTheOldFileOrTheNew() {
        const PackFolder folder;
        const Draft draft;
        const std::array texts{std::string(200'000, 'a'), std::string(3000, 'b')};
        const QString path = folder.write("a.yaml", texts[0].c_str());
        QVERIFY(!draft.store(texts[0], path, {}));
        QRandomGenerator random(5);
        std::set<std::string> found;
        for (int round = 0; round < 300; ++round) {
            std::array<int, 2> started{};
            QVERIFY(pipe(started.data()) == 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                for (int i = round; i < round + 1000 && write(started[1], "!", 1) == 1; ++i) {
                    if (writeFile(path, texts.at(i % 2)) || draft.store(texts.at(i % 2), path, {})) {
                        break;
                    }
                }
                _exit(1);
            }
            close(started[1]);
            // Every tenth round lets one save finish, however slow the disk.
            for (char sign = 0, waits = round % 10 == 1 ? 2 : 1; waits > 0; --waits) {
                QCOMPARE(read(started[0], &sign, 1), 1);
            }
            QThread::usleep(random.bounded(3000));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            close(started[0]);
            Problems problems;
            for (const QString& file : {path, draft.textPath()}) {
                found.insert(readFile(file, problems, texts[0].size()).value_or("gone"));
            }
        }
        QVERIFY(found == std::set(texts.begin(), texts.end()));
    }
};

HEXWRIGHT_TEST(LinksAndKillsTest);

} // namespace hexwright::test

#include "links_and_kills_test_unix.moc"
