#include "engine/state/random.h"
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
            const QByteArray seed = target.seeds().front();
            QVERIFY2(seed.size() <= target.mostBytes, target.name);
            QVERIFY2(target.feed(seed.toStdString(), fuzz::Depth::Read), target.name);
            QVERIFY2(target.feed(seed.toStdString(), fuzz::Depth::Use), target.name);
        }
    }

    void everyKindOfRecordAndRunIsReached() {
        for (const QByteArray& seed : fuzz::recordSeeds()) {
            QVERIFY2(fuzz::feedRecord(seed.toStdString(), fuzz::Depth::Use), seed);
        }
        for (const QByteArray& seed : fuzz::labRunSeeds()) {
            QVERIFY2(fuzz::feedLabRun(seed.toStdString(), fuzz::Depth::Use), seed);
        }
    }

    void aRunWithMoreWinsThanCanBeAddedUpIsRefused() {
        QFile file(HEXWRIGHT_SOURCE_DIR "/tests/fuzz/finds/lab/largest-number-of-wins");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(!fuzz::feedLabRun(file.readAll().toStdString(), fuzz::Depth::Read));
    }

    void seededChangesBreakNoMessageReader() {
        Random random(1);
        int accepted = 0;
        for (const QByteArray& seed : fuzz::messageSeeds()) {
            for (int round = 0; round < 300; ++round) {
                std::string bytes = seed.toStdString();
                for (int changes = 1 + random.below(3); changes > 0; --changes) {
                    bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(128));
                }
                accepted += fuzz::feedMessage(bytes, fuzz::Depth::Use) ? 1 : 0;
            }
        }
        QVERIFY(accepted > 300);
    }

    void whatOnceBrokeAReaderNoLongerDoes() {
        int finds = 0;
        for (const fuzz::Target& target : fuzz::targets()) {
            const QDir folder(HEXWRIGHT_SOURCE_DIR "/tests/fuzz/finds/" + QString(target.name));
            for (const QString& name : folder.entryList(QDir::Files)) {
                QFile file(folder.filePath(name));
                QVERIFY(file.open(QIODevice::ReadOnly));
                try {
                    target.feed(file.readAll().toStdString(), fuzz::Depth::Use);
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
