#include "app/carriers/sealing.h"
#include "app/records/autosave.h"
#include "app/records/results.h"
#include "app/remote/journal.h"
#include "editor/history/playtest_notes.h"
#include "editor/pages/print_history.h"
#include "tests/fuzz/targets.h"
#include "tests/support/pack_folder.h"

// The small files that the program keeps for itself. An input's first letter says which it is.
namespace hexwright::fuzz {
namespace {

const PackFile& keptPack() {
    static const test::PackFolder folder;
    static const PackFile file =
        folder.addOn("a", "markers: {m: {supply: 2}}\ntiles: [{id: b, type: warrior, count: 2, toughness: 1}]\n");
    return file;
}

const PackHistory& keptHistory() {
    static const PackHistory history = [] {
        PackHistory made(keptPack().path);
        made.keep(keptPack(), KeptFor::Saved);
        return made;
    }();
    return history;
}

bool feedVersion(QByteArrayView json) {
    putFile(keptHistory().folder() + "/versions/1/version.json", json);
    const std::vector<Version> versions = keptHistory().versions();
    return !versions.empty() && !(versions.front().label() + versions.front().why()).isEmpty();
}

bool feedNote(QByteArrayView json) {
    static const PlaytestNotes notes(keptPack().path);
    putFile(notes.folder() + "/a.json", json);
    const std::vector<PlaytestNote> all = notes.all();
    return !all.empty() && !dateAndTime(all.front().time).isEmpty();
}

bool feedPrints(QByteArrayView json, Depth depth) {
    putFile(keptHistory().folder() + "/printed.json", json);
    PrintJob job{.packs = {{keptPack()}}, .extras = {.ownMarkers = true}};
    keepOnlyChanges(job);
    const int copies = job.packs.front().copies.at("b");
    require(copies >= 0 && copies <= 2, "what has changed is no more than a whole set");
    if (depth == Depth::Use) {
        recordPrint(job, true);
    }
    return copies < 2;
}

// An entry is believed only while its game's size and time are as it says.
bool feedIndex(QByteArrayView json) {
    static const bool stamped = [] {
        putFile(Autosave::folder() + "/a.hexgame", "a");
        QFile game(Autosave::folder() + "/a.hexgame");
        return game.open(QIODevice::Append) &&
               game.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000), QFileDevice::FileModificationTime);
    }();
    putFile(Autosave::folder() + "/index-1.json", json);
    GameIndex index;
    index.refresh();
    for (const GameEntry& entry : index.entries()) {
        GameResults::words(entry);
        GameResults::by(GameResults::Grouping::Level, index.entries(), std::nullopt);
    }
    return stamped && !index.entries().empty();
}

const Journal& keptJournal() {
    static const QByteArray seed(secretBytes, 's');
    static const Journal journal{.id = Signer(seed).id(),
                                 .invitation = {seed, Signer(seed).id(), {.kind = Route::Kind::Files}},
                                 .seed = seed,
                                 .letters = {{"letter/table", "sealed"}},
                                 .origins = {{"a", "a.yaml"}},
                                 .filedNotes = {{"a", {1}}},
                                 .turnedAway = {"b"}};
    return journal;
}

bool feedJournal(QByteArrayView json) {
    putFile(keptJournal().folder() + "/table.json", json);
    return Journal::read(keptJournal().id).has_value();
}

QByteArray contentOf(const QString& path) {
    Problems none;
    return QByteArray::fromStdString(readFile(path, none, 4096).value()).replace("    ", "");
}

} // namespace

bool feedRecord(const std::string& bytes, Depth depth) {
    const QByteArrayView json = QByteArrayView(bytes).sliced(bytes.empty() ? 0 : 1);
    switch (bytes[0]) {
    case 'v': return feedVersion(json);
    case 'n': return feedNote(json);
    case 'p': return feedPrints(json, depth);
    case 'i': return feedIndex(json);
    default: return feedJournal(json);
    }
}

QByteArrayList recordSeeds() {
    require(!keptJournal().save(), "a journal can be written");
    QFile::remove(keptHistory().folder() + "/printed.json");
    recordPrint({.packs = {{keptPack()}}, .extras = {.ownMarkers = true}}, false);
    return {'j' + contentOf(keptJournal().folder() + "/table.json"),
            'p' + contentOf(keptHistory().folder() + "/printed.json"),
            R"(v{"time": "2026-01-02T03:04:05Z", "name": "last before 2", "version": "1",
"digest": "a", "occasions": ["saved", "printed"]})",
            R"(n{"text": "Żółw", "tile": "b", "tile-name": {"en": "B"}, "version": "1", "digest": "a",
"time": "2026-01-02T03:04:05.006Z", "turn": 3})",
            R"(i{"a.hexgame": {"stamp": "1 1000000000000", "board": "A  b", "turn": 3, "over": true, "forfeit": 1,
"practice": false, "game": 1, "games": 3, "players": [
{"name": "Ola", "computer": null, "en": "A", "pl": "A", "color": "#102030", "side": 0, "score": 3, "won": true},
{"name": "", "computer": 2, "en": "B", "pl": "B", "side": 1}]}})"};
}

} // namespace hexwright::fuzz
