#include "editor/history/playtest_notes.h"
#include "editor/text/language.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class PackHistoryTest : public QObject {
    Q_OBJECT

    // The folder's name is in the text, so that no test adopts the history that another has left.
    static PackFile save(const PackFolder& folder, const QString& version, int count, const QString& name = "rats") {
        const PackFile file = loadPackFile(folder.write(
            name + ".yaml", QString("# %3\nformat: 1\nid: rats\nversion: '%1'\ntiles: [{id: hq, type: hq, picture: "
                                    "art/rat.png}, {id: rat, type: warrior, count: %2}]\n")
                                .arg(version, QString::number(1 + count % 90), folder.path())
                                .toUtf8()));
        PackHistory(file.path).keep(file, KeptFor::Saved);
        return file;
    }

    static QStringList namesIn(const PackFile& file) {
        QStringList names;
        std::ranges::transform(PackHistory(file.path).versions(), std::back_inserter(names), &Version::name);
        return names;
    }

    static QByteArray pictureOf(const Version& version) {
        QFile file(QFileInfo(version.path).path() + "/art/rat.png");
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void aVersionKeepsItsPicturesAndIsNotKeptTwice() {
        const PackFolder folder;
        folder.write("art/rat.png", "first");
        const PackFile file = save(folder, "", 1);
        const PackHistory history(file.path);
        history.keep(file, KeptFor::Printed);
        QCOMPARE(history.versions().size(), 1);
        QCOMPARE(history.versions().front().why(), "saved, printed");
        save(folder, "", 2);
        folder.write("art/rat.png", "the second");
        save(folder, "", 2);
        const std::vector<Version> versions = history.versions();
        QCOMPARE(versions.size(), 3);
        QCOMPARE(pictureOf(versions[0]), "the second");
        QCOMPARE(pictureOf(versions[2]), "first");
        QVERIFY(isSameFile(QFileInfo(versions[1].path).path() + "/art/rat.png",
                           QFileInfo(versions[2].path).path() + "/art/rat.png"));
        QCOMPARE(*loadPackFile(versions[2].path).text, *file.text);
        QCOMPARE(folder.names(), (QStringList{"art", "rats.yaml"}));
    }

    void aNewNumberNamesBothEnds() {
        const PackFolder folder;
        for (int count = 0; count < 3; ++count) {
            save(folder, "1.0", count);
        }
        const PackFile file = save(folder, "2.0", 3);
        QCOMPARE(namesIn(file), (QStringList{"2.0", "last before 2.0", "", "1.0"}));
        {
            const LanguageScope polish(Language::Polish);
            QCOMPARE(PackHistory(file.path).versions()[1].label(), "ostatnia przed 2.0");
        }
        save(folder, "1.0", 4); // as after a restore
        QCOMPARE(namesIn(file).front(), "");
        PackHistory(file.path).rename(5, "2.0");
        QCOMPARE(namesIn(file).front(), "2.0 (2)");
    }

    void theBoundNeverDropsANamedVersionOrTheLastPrint() {
        const PackFolder folder;
        folder.write("art/rat.png", "shared");
        const PackHistory history(save(folder, "1.0", 0).path);
        history.keep(save(folder, "1.0", 1), KeptFor::Printed);
        for (int count = 2; count < limits::unnamedVersions + 7; ++count) {
            save(folder, "1.0", count);
        }
        const std::vector<Version> versions = history.versions();
        QCOMPARE(versions.size(), limits::unnamedVersions + 2);
        QCOMPARE(versions.back().name, "1.0");
        QCOMPARE(versions[versions.size() - 2].number, 2);
        QCOMPARE(versions[versions.size() - 3].number, 8);
        QCOMPARE(pictureOf(versions.front()), "shared");
    }

    void packsOfOneIdAreKeptApartAndAMovedOneIsFoundAgain() {
        const PackFolder folder;
        const PackFile mine = save(folder, "1.0", 1);
        const PackFile theirs = save(folder, "7", 2, "rats-friend");
        QCOMPARE(namesIn(mine), QStringList{"1.0"});
        QCOMPARE(namesIn(theirs), QStringList{"7"});
        save(folder, "2.0", 1);
        QVERIFY(QFile::rename(mine.path, folder.filePath("moved.yaml")));
        const PackFile moved = loadPackFile(folder.filePath("moved.yaml"));
        PackHistory(moved.path).keep(moved, KeptFor::Opened);
        QCOMPARE(namesIn(moved), (QStringList{"2.0", "1.0"}));
    }

    void aCopyTakesVersionsAndNotesAlongAndThenGoesItsOwnWay() {
        const PackFolder folder;
        const PackFile first = save(folder, "1.0", 1);
        QVERIFY(!PlaytestNotes(first.path).add({.text = "Too slow", .tile = "rat", .turn = 4}, "a game"));
        const PackHistory copy(folder.filePath("copy.yaml"));
        QVERIFY(!copy.copyFrom(PackHistory(first.path)));
        QVERIFY(!copy.copyFrom(PackHistory(first.path)));
        copy.rename(1, "Renamed");
        QCOMPARE(copy.versions().size(), 1);
        QCOMPARE(namesIn(first), QStringList{"1.0"});
        QCOMPARE(PlaytestNotes(copy.versions().front().path).all().at(0).text, "Too slow");
    }

    void aDamagedVersionIsLeftOutAndAFailureIsTold() {
        const PackFolder folder;
        const PackFile file = save(folder, "1.0", 1);
        const PackHistory history(file.path);
        writeFile(history.folder() + "/versions/1/version.json", "{\"time\": ");
        QCOMPARE(namesIn(save(folder, "1.0", 2)), QStringList{"1.0"});
        QVERIFY(QDir(history.folder() + "/versions").removeRecursively());
        writeFile(history.folder() + "/versions", "in the way");
        QVERIFY(history.keep(file, KeptFor::Saved).has_value());
    }
};

HEXWRIGHT_TEST(PackHistoryTest);

} // namespace hexwright::test

#include "pack_history_test.moc"
