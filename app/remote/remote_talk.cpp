#include "app/remote/remote_game.h"
#include "app/remote/remote_text.h"
#include "editor/history/playtest_notes.h"
#include "engine/game_io/saved_game.h"
#include "engine/pack/limits.h"

// A RemoteGame's chat and playtest notes.
namespace hexwright {

std::vector<RemoteGame::Line> RemoteGame::talk() const {
    std::vector<Line> lines;
    for (const auto& [member, remarks] : post_.talk()) {
        for (const Remark& one : remarks) {
            lines.push_back({member, one});
        }
    }
    std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.remark.order; });
    return lines;
}

void RemoteGame::remark(Remark remark) {
    const std::vector<Line> lines = talk();
    remark.order = lines.empty() ? 1 : lines.back().remark.order + 1;
    const auto own = post_.talk().find(me());
    Talk said = own != post_.talk().end() ? own->second : Talk();
    said.push_back(std::move(remark));
    post_.post(std::move(said));
    soon_.start();
}

void RemoteGame::say(const QString& text) {
    if (const QString line = plainLine(text, limits::remarkLength); !line.isEmpty()) {
        remark({.text = line});
    }
}

bool RemoteGame::sendNote(const PackFile& pack, const QString& tile, int decision, const QString& text) {
    for (const auto& [parcel, file] : receivedPacks()) {
        if (file.path == pack.path) {
            remark({0, plainLine(text, limits::textLength), parcel.text.hash, tile, decision});
            return true;
        }
    }
    return false;
}

// Counted, since two remarks that cross have the same order.
int RemoteGame::unreadRemarks() const {
    const auto others = std::ranges::count_if(talk(), [this](const Line& line) { return line.member != me(); });
    return std::max(0, static_cast<int>(others) - journal_.readRemarks);
}

void RemoteGame::markRead() {
    if (const int unread = unreadRemarks(); unread > 0) {
        journal_.readRemarks += unread;
        post_.flushSoon();
        soon_.start();
    }
}

// A note about one of the user's own packs joins those that they have made themselves. It waits for its moment of the
// game, which may be in a letter that is still to come.
void RemoteGame::fileNotes() {
    for (const auto& [member, note] : ledger_ ? talk() : std::vector<Line>()) {
        const QString origin = journal_.origins.value(note.pack);
        const auto parcel =
            std::ranges::find(shelved_, note.pack, [](const Parcel& one) -> const QString& { return one.text.hash; });
        const QList<int> filed = journal_.filedNotes.value(member);
        GameRecord record = origin.isEmpty() || filed.contains(note.order) ? GameRecord() : ledger_->record();
        if (!record.rules || parcel == shelved_.end() || filed.size() >= limits::remarks ||
            (note.decision > record.last() && !record.state().over())) {
            continue;
        }
        record.rewindTo(std::min(note.decision, record.last()));
        const PackFile file = shelf_.fileOf(*parcel).value();
        const Tile* tile = file.pack->tile(note.tile.toStdString());
        const PlaytestNote kept{.text = RemoteText::name(*this, member) + ": " + note.text,
                                .tile = tile != nullptr ? tile->id : std::string(),
                                .tileName = tile != nullptr ? tile->name : Text(),
                                .packVersion = QString::fromStdString(file.pack->version),
                                .digest = digestOfText(*file.text),
                                .turn = record.state().turn.number};
        if (!PlaytestNotes(origin).add(kept, savedGameText(record))) {
            journal_.filedNotes[member] << note.order;
            post_.flushSoon();
        }
    }
}

} // namespace hexwright
