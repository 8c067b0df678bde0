#include "app/carriers/turn_file.h"
#include "app/coaching/puzzle_shelf.h"
#include "app/lab/lab_run.h"
#include "app/records/autosave.h"
#include "app/records/results.h"
#include "app/remote/hosting.h"
#include "app/sandbox/kept_layout.h"
#include "app/setup/remembered_plan.h"
#include "editor/document/draft.h"
#include "editor/files/json_text.h"
#include "editor/history/playtest_notes.h"
#include "editor/library/pack_tests.h"
#include "editor/styling/saved_styles.h"
#include "tests/app/shell/stored_files.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

// What release 2.0 itself wrote opens whole.
class SecondReleaseTest : public QObject {
    Q_OBJECT

    static constexpr auto release = HEXWRIGHT_SOURCE_DIR "/tests/fixtures/release-2.0";

    static QString document(const QString& name) { return release + ("/documents/" + name); }
    static QString kept(const QString& name) { return pathOf(UserFolder::Data) + '/' + name; }

    // A history's folder is named after its pack's path, so here it needs another name.
    static QString packWithItsHistory() {
        const auto folderFor = [](const QString& path) {
            return kept("history/" + digestOfText(path.toStdString()).left(16));
        };
        const QString path = QFileInfo(document("żółwie.yaml")).canonicalFilePath();
        QDir().rename(folderFor("/home/user/Documents/żółwie.yaml"), folderFor(path));
        return path;
    }

    // The letters are opened, but not played: a later release's rules may refuse to go on with this one's.
    static void checkTable(const Correspondence& post, const BlobStore& blobs, const QString& host) {
        const TableLetter table = post.tableLetter().value();
        QVERIFY(table.hasBegun());
        QCOMPARE(table.seats.at(0).name, "Żaneta");
        QCOMPARE(post.members().size(), 2);
        QCOMPARE(post.members().at(host).steps.at(0).action, "place hq c3 north");
        QCOMPARE(post.talk().at(host).at(0).text, "Cześć!");
        QCOMPARE(gameIn(blobs.read(table.game)).value().rules->player(Seat{0}).faction->id, "zolwie");
    }

private slots:
    void init() { takeOverFrom(release); }
    void cleanupTestCase() { forgetStored(); }

    void aPackWithItsStyleAndItsTestInEachFormat() {
        for (const QString suffix : {"yaml", "csv", "xlsx", "hexpack"}) {
            const QString path = document("żółwie." + suffix);
            QCOMPARE(lossAgainst(document("żółwie.json"), "show", path), QString());
            const PackFile file = loadPackFile(path);
            QVERIFY(file.pack->style.base == TileStyle::Base::Dossier);
            const std::vector<PackTest> tests = testsOf(PackSource(*file.text, standardDefinitions()).root());
            QCOMPARE(tests.at(0).title().in("pl"), "Bitwa: Gniazdo żółwi, Kąsacz");
            QVERIFY(runTest(tests.at(0), file.pack).holds());
        }
    }

    void aGameOfAMatchWithAClock() {
        QCOMPARE(lossAgainst(document("match.json"), "run", document("match.hexgame")), QString());
        const GameRecord record = loadGame(document("match.hexgame")).record.value();
        QVERIFY(record.people[Seat{0}] == (Person{"Żaneta", "pl"}) && record.computers[Seat{1}] == Level::Hard);
        QCOMPARE((QList{record.clock.seconds, record.clock.increment, record.clock.left[Seat{0}]}),
                 (QList{300, 5, 250'000}));
        QCOMPARE((QList{record.series.games, record.series.number, record.series.wins[Seat{0}]}), (QList{3, 2, 1}));
        QVERIFY(record.decisions.back().forfeit == Forfeit::Resigned);
    }

    void theIndexOfGames() {
        const QString path = Autosave::latest();
        const QString stamp =
            QJsonValue(readJson(kept("games/index-1.json")))[QFileInfo(path).fileName()]["stamp"].toString();
        QFile game(path);
        QVERIFY(game.open(QIODevice::Append));
        QVERIFY(game.setFileTime(QDateTime::fromMSecsSinceEpoch(stamp.section(' ', 1).toLongLong()),
                                 QFileDevice::FileModificationTime));
        game.close();
        GameIndex index;
        index.refresh();
        QCOMPARE(index.entries().size(), 1); // at once, so not from the game itself
        QCOMPARE(GameResults::factions(index.entries().at(0)), "Turtles – Borgo");
        QCOMPARE(index.entries().at(0).players.at(0).name, "Żaneta");
    }

    void versions() {
        const std::vector<Version> versions = PackHistory(packWithItsHistory()).versions();
        QCOMPARE(versions.size(), 3);
        QVERIFY(versions.front().occasions == (QList{KeptFor::Saved, KeptFor::Shared, KeptFor::Printed}));
        QCOMPARE(versions.back().name, "0.3");
        const PackFile oldest = loadPackFile(versions.back().path);
        QCOMPARE(oldest.pack->tile("medic")->name.in("pl"), "Znachor");
        QVERIFY(QFileInfo::exists(picturePaths(*oldest.pack, oldest.folder()).at(0)));
    }

    void aNoteWithItsGame() {
        const PlaytestNotes notes(packWithItsHistory());
        const PlaytestNote note = notes.all().at(0);
        QCOMPARE(note.text, "Kąsacz jest za słaby");
        QCOMPARE(note.packVersion, "0.3");
        QCOMPARE(note.turn, 3);
        QCOMPARE(loadGame(notes.gameOf(note)).record.value().state().turn.number, 3);
    }

    void theRecordOfPrints() {
        const PackFolder folder;
        const CommandResult result =
            resultOf({"print", packWithItsHistory(), "--changed", "--lang", "pl", "-o", folder.filePath("a.pdf")});
        QVERIFY((result.out + result.errors).contains("nic się nie zmieniło"));
    }

    void aDraft() {
        const auto drafts = Draft::abandoned();
        QCOMPARE(drafts.size(), 1);
        QCOMPARE(loadPackFile(drafts.front()->textPath()).pack->tile("snapper")->count, 21);
        QVERIFY(drafts.front()->origin().endsWith("/żółwie.yaml") && drafts.front()->basis());
    }

    void aSavedStyle() {
        const SavedStyle saved = savedStyles().at(0);
        QCOMPARE(saved.name, "Żółta teczka");
        QVERIFY(saved.style == loadPackFile(document("żółwie.yaml")).pack->style);
    }

    void puzzlesAndWhichAreSolved() {
        QStringList damaged;
        const ShelvedPuzzle own = usersPuzzles(damaged).at(0);
        QVERIFY(own.puzzle.goal == Goal::Win && own.solved() == Solved::NotYet);
        QCOMPARE(own.puzzle.solution.size(), 2);
        QVERIFY(ShelvedPuzzle{":/puzzles/moloch-win-1.yaml"}.solved() == Solved::Unaided);
    }

    void theSandbox() {
        Problems problems;
        SandboxLayout layout = keptLayout(problems).value();
        QCOMPARE(layout.pieceAt(cellNamed("e3").value())->wounds, 18);
        QCOMPARE(layout.factionOf(0), "zolwie");
        QCOMPARE(layout.pieces.size(), 4); // two HQs, and a hand of two
    }

    void theLabsRuns() {
        const LabRun study = LabRun::fromJson(readJson(kept("lab/20261231-090450-256.json"))).value();
        const Tally total = study.findings.value().total();
        QCOMPARE((QList<qint64>{total.wins[0], total.draws, total.wins[1]}), (QList<qint64>{4, 5, 11}));
        QCOMPARE(study.findings->tiles().size(), 4);
        const LabRun balance = LabRun::fromJson(readJson(kept("lab/20261231-090539-418.json"))).value();
        QCOMPARE(balance.games(), 3656);
        QCOMPARE(balance.balancing.value().proposals.size(), 2);
        QCOMPARE(balance.balancing->proposals.front().edits.at(0).dial.name, "front-left-melee");
    }

    void theLastGamesChoices() {
        const GamePlan plan = rememberedPlan({loadPackFile(document("żółwie.yaml")), *builtInPack("borgo")}, {});
        QCOMPARE(plan.players.at(0).person.name, "Żaneta");
        QCOMPARE(plan.players.at(1).faction.pack->id, "borgo");
    }

    void aHostsJournalAndKeys() {
        Journal journal = Journal::read(loadGame(Autosave::latest()).remote).value();
        QVERIFY(journal.hosts() && journal.invitation.route.kind == Route::Kind::Files);
        BlobStore blobs(journal.folder() + "/blobs");
        checkTable(Correspondence(journal, blobs), blobs, journal.id);
    }

    void anInvitationAndATurnFile() {
        Journal journal = Journal::forGuest(Invitation::read(storedBytes(document("invitation.txt"))).value());
        BlobStore blobs(journal.folder() + "/blobs");
        Correspondence post(journal, blobs);
        const TurnFile file = TurnFile::read(storedBytes(document("ruch.hexturn"))).value();
        QCOMPARE(file.table, post.table());
        for (const Sealed& sealed : file.messages) {
            post.receive(sealed);
            if (post.tableLetter()) {
                blobs.want({post.tableLetter()->game});
            }
        }
        checkTable(post, blobs, journal.invitation.host);
    }
};

HEXWRIGHT_TEST(SecondReleaseTest);

} // namespace hexwright::test

#include "second_release_test.moc"
