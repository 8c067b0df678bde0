#include "tests/fuzz/targets.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace hexwright::test {

class FuzzFindsTest : public QObject {
    Q_OBJECT

private slots:
    // If a target refused its own seeds, the fuzzer would never get past the reader's first checks.
    void everyTargetAcceptsItsFirstSeed() {
        for (const fuzz::Target& target : fuzz::targets()) {
            QVERIFY2(target.feed(target.seeds().front().toStdString()), target.name);
        }
    }

    void whatOnceBrokeAReaderNoLongerDoes() {
        int finds = 0;
        for (const fuzz::Target& target : fuzz::targets()) {
            const QDir folder(HEXWRIGHT_SOURCE_DIR "/tests/fuzz/finds/" + QString(target.name));
            for (const QString& name : folder.entryList(QDir::Files)) {
                QFile file(folder.filePath(name));
                QVERIFY(file.open(QIODevice::ReadOnly));
                try {
                    target.feed(file.readAll().toStdString());
                } catch (const std::exception& broken) {
                    QFAIL(qPrintable(name + ": " + broken.what()));
                }
                ++finds;
            }
        }
        QVERIFY(finds > 0);
    }
};

HEXWRIGHT_TEST(FuzzFindsTest);

} // namespace hexwright::test

#include "fuzz_finds_test.moc"
