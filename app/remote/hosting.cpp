#include "app/remote/hosting.h"

#include "app/remote/ledger.h"
#include "app/session/series.h"
#include "engine/game_io/saved_game.h"

namespace hexwright {
namespace {

BlobRef storedGame(const GameRecord& record, BlobStore& blobs) {
    return blobs.add(QByteArray::fromStdString(savedGameText(record)));
}

// The player's own add-ons that ban the faction are left out, as in any new game.
Setup withFaction(Setup setup, std::size_t seat, const std::shared_ptr<const Pack>& faction) {
    PlayerSetup& player = setup.players[seat];
    player.faction = faction;
    std::erase_if(player.addOns, [&](const std::shared_ptr<const Pack>& addOn) {
        const bool banned = !addOn->ofTable && addOn->bans(*faction);
        if (banned && player.picks) {
            std::erase_if(*player.picks, [&](const std::string& pick) { return pick.starts_with(addOn->id + '/'); });
        }
        return banned;
    });
    return setup;
}

std::shared_ptr<const Pack> chosenBy(const MemberLetter& guest, ParcelShelf& shelf) {
    const PackFile* builtIn = builtInPack(guest.builtInFaction.toStdString());
    const std::optional<PackFile> file = builtIn != nullptr ? *builtIn : shelf.fileOf(guest.faction);
    return file && file->pack->kind == PackKind::Faction ? file->pack : nullptr;
}

MemberLetter guestAt(const Sitter& seat, const Members& members) {
    const auto letter = members.find(seat.member);
    return seat.forGuest && letter != members.end() ? letter->second : MemberLetter();
}

} // namespace

std::optional<GameRecord> gameIn(const QByteArray& text) {
    Problems problems;
    const auto noFile = [](const Field& name) {
        name.report(Fault::BrokenPack, {name.string()});
        return std::shared_ptr<const Pack>();
    };
    const auto root = parseYaml({text.data(), static_cast<std::size_t>(text.size())}, problems);
    auto game = root ? readGame(*root, noFile, problems) : std::nullopt;
    if (!game || !std::ranges::all_of(
                     game->actions, [&](const WrittenAction& action) { return game->record.take(action, problems); })) {
        return std::nullopt;
    }
    return std::move(game->record);
}

void seatGuests(TableLetter& table, const Members& members, const MemberLetter& host, const QStringList& turnedAway) {
    const auto wantsSeat = [&](const QString& id, const MemberLetter& guest) {
        return !guest.watches && !guest.left && guest.rules == host.rules && !turnedAway.contains(id) &&
               (table.draft || guest.proof == host.proof);
    };
    for (Sitter& seat : table.seats) {
        if (seat.forGuest && !seat.member.isEmpty() && !wantsSeat(seat.member, guestAt(seat, members))) {
            seat = {.forGuest = true, .choice = seat.choice};
        }
    }
    for (const auto& [id, guest] : members) {
        auto seat = std::ranges::find(table.seats, id, &Sitter::member);
        if (seat == table.seats.end() && wantsSeat(id, guest)) {
            seat = std::ranges::find(table.seats, QString(), &Sitter::member);
        }
        if (seat != table.seats.end() && seat->forGuest) {
            seat->member = id;
            seat->name = guest.name;
            seat->computer = guest.computer;
        }
    }
}

void redraft(TableLetter& table, const Members& members, const Journal& journal, BlobStore& blobs, ParcelShelf& shelf) {
    const auto isAwaited = [&](const MemberLetter& guest) {
        return !guest.faction.text.hash.isEmpty() && !blobs.has(guest.faction.text);
    };
    const auto isNew = [&](const Sitter& seat) {
        const MemberLetter guest = guestAt(seat, members);
        return guest.choice() != seat.choice && !isAwaited(guest);
    };
    std::optional<GameRecord> draft =
        std::ranges::any_of(table.seats, isNew) ? gameIn(blobs.read(journal.firstDraft)) : std::nullopt;
    if (!draft) {
        return;
    }
    TableLetter next = table;
    std::erase_if(next.parcels, [&](const Parcel& parcel) { return !shelf.isOwn(parcel); });
    for (std::size_t index = 0; index < next.seats.size(); ++index) {
        Sitter& seat = next.seats[index];
        const MemberLetter guest = guestAt(seat, members);
        seat.choice = isAwaited(guest) ? QString() : guest.choice();
        seat.choiceRefused = !seat.choice.isEmpty();
        const auto faction = seat.choice.isEmpty() ? nullptr : chosenBy(guest, shelf);
        Problems ignored;
        if (const auto rules = faction ? compile(withFaction(draft->rules->setup, index, faction), ignored) : nullptr) {
            const TableTerms terms(*draft);
            draft = GameRecord::begin(rules, newGame(*rules));
            static_cast<TableTerms&>(*draft) = terms;
            seat.choiceRefused = false;
            if (blobs.has(guest.faction.text) && std::ranges::count(next.parcels, guest.faction) == 0) {
                next.parcels.push_back(guest.faction);
            }
        }
    }
    next.game = storedGame(*draft, blobs);
    if (blobs.has(next.game)) {
        table = std::move(next);
    }
}

bool isReadyToStart(const TableLetter& table, const Members& members) {
    return table.draft && table.isFull() && std::ranges::all_of(table.seats, [&](const Sitter& seat) {
               return guestAt(seat, members).choice() == seat.choice;
           });
}

void startGame(TableLetter& table, const GameRecord& draft, BlobStore& blobs) {
    PerSeat<Sitter> sitters;
    TableTerms terms(draft);
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        sitters.values[seat] = table.seats[seat];
        terms.computers.values[seat] = table.seats[seat].computer;
        terms.people.values[seat].name = table.seats[seat].name.toStdString();
    }
    const auto record = withSittersMoved(terms, sitters, [&](const TableTerms& marked) {
        Problems ignored;
        return firstGameOf(draft.rules->setup, marked, ignored);
    });
    if (const BlobRef game = record ? storedGame(*record, blobs) : BlobRef(); blobs.has(game)) {
        table.game = game;
        table.draft = false;
        for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
            table.seats[seat] = sitters.values[seat];
            table.seats[seat].name = QString::fromStdString(record->people.values[seat].name);
        }
    }
}

} // namespace hexwright
