#include "engine/changes/ending.h"
#include "engine/game_io/position.h"
#include "engine/game_io/state_reader.h"
#include "engine/pack/limits.h"
#include "engine/pack/validation.h"

#include <utility>

namespace hexwright {
namespace {

constexpr int mostActions = 100'000;

std::vector<Record> playerRecords(const Field& field) {
    const std::vector<Field> entries = field.list(maxSeats);
    return {entries.begin(), entries.end()};
}

// A player has one faction, so tiles from any other pack come as an add-on that holds just them.
std::shared_ptr<const Pack> readLoan(const Field& field, const PackFinder& findPack) {
    Record loan(field);
    const Field from = loan.required("from");
    const Field id = loan["as"];
    const std::vector<std::string> tiles = loan["tiles"].keywords();
    loan.finish();
    if (from.node().isScalar() && from.string().empty()) {
        from.report(Fault::MissingValue, {"from"});
    }
    const std::shared_ptr<const Pack> lender = from.string().empty() ? nullptr : findPack(from);
    if (lender == nullptr) {
        return nullptr;
    }
    auto pack = std::make_shared<Pack>(*lender);
    std::erase_if(pack->tiles, [&](const Tile& tile) { return std::ranges::count(tiles, tile.id) == 0; });
    for (Tile& tile : pack->tiles) {
        tile.count = 1;
        tile.replaces.clear();
        // A card that waits for its moment is no instant, and a game that held it as one would not load again.
        const Definition* action = pack->definitions.ability(tile.action.id);
        if (lender->enters == Entry::Card && action != nullptr && !canBeAction(*action)) {
            from.report(Fault::StaysInReserve, {tile.id});
            return nullptr;
        }
    }
    if (std::exchange(pack->kind, PackKind::AddOn) == PackKind::Faction) {
        pack->playerAbilities.clear();
    }
    pack->id = id.present() ? id.id() : pack->id;
    pack->enters = Entry::Pile;
    pack->pick = 0;
    pack->ofTable = false;
    pack->mostPlayers = 0;
    pack->bannedWith.clear();
    return pack;
}

PlayerSetup readPlayerSetup(Record& record, const PackFinder& findPack) {
    PlayerSetup player;
    const Field id = record.required("id");
    player.id = id.keyword();
    if (id.node().isScalar() && player.id.empty()) {
        id.report(Fault::MissingValue, {"id"});
    }
    if (const Field faction = record.required("faction"); !faction.string().empty()) {
        player.faction = findPack(faction);
    } else if (faction.node().isScalar()) {
        faction.report(Fault::MissingValue, {"faction"});
    }
    for (const Field& addOn : record["add-ons"].list(capacity::tileKinds)) {
        player.addOns.push_back(addOn.string().empty() ? nullptr : findPack(addOn));
    }
    for (const Field& loan : record["borrows"].list(capacity::tileKinds)) {
        player.addOns.push_back(readLoan(loan, findPack));
    }
    if (const Field picks = record["picks"]; picks.present()) {
        player.picks = picks.keywords();
    }
    player.health = record["health"].number(1, limits::health);
    player.points = record["points"].number(0, winningScore - 1);
    if (const Field stream = record["stream"]; stream.present()) {
        player.stream = stream.number(0, 255);
    }
    return player;
}

Setup readSetup(Record& root, std::vector<Record>& players, const PackFinder& findPack) {
    Setup setup;
    setup.mode = root["mode"].choice(modeSpellings, Mode::Deathmatch);
    const Field seed = root["seed"];
    // The whole range of 64 bits is written as a signed number.
    setup.seed = static_cast<std::uint64_t>(
        seed.longNumber(std::numeric_limits<long long>::min(), std::numeric_limits<long long>::max()));
    for (const Field& option : root["options"].list()) {
        const auto which = option.oneOf({"faq-substitution", "reinforcement"});
        setup.faqSubstitution = setup.faqSubstitution || which == 0;
        setup.reinforcement = setup.reinforcement || which == 1;
    }
    for (Record& record : players) {
        PlayerSetup player = readPlayerSetup(record, findPack);
        const auto same = std::ranges::find(setup.players, player.id, &PlayerSetup::id);
        if (same != setup.players.end() && !player.id.empty()) {
            record["id"].report(Fault::DuplicateId,
                                {player.id, std::to_string(players[same - setup.players.begin()]["id"].at().line)});
        }
        setup.players.push_back(std::move(player));
    }
    return setup;
}

bool isWhole(const Setup& setup) {
    return std::ranges::all_of(setup.players, [](const PlayerSetup& player) {
        return player.faction != nullptr && std::ranges::count(player.addOns, nullptr) == 0;
    });
}

// Compiling knows nothing of the file, so its problems are put at the player who has the pack that they name.
SourcePosition placeOf(const Problem& problem, const Setup& setup, std::vector<Record>& players,
                       SourcePosition otherwise) {
    const auto mentions = [&](const Pack& pack) { return std::ranges::count(problem.arguments, pack.id) > 0; };
    for (std::size_t i = 0; i < players.size(); ++i) {
        const PlayerSetup& player = setup.players[i];
        const bool ofAddOn = std::ranges::any_of(player.addOns, [&](const auto& addOn) { return mentions(*addOn); });
        if (problem.fault == Fault::AddOnBanned ? ofAddOn && mentions(*player.faction)
                                                : ofAddOn || mentions(*player.faction)) {
            return players[i][ofAddOn ? "add-ons" : "faction"].at();
        }
    }
    return otherwise;
}

} // namespace

std::optional<Position> readPosition(const YamlNode& root, const PackFinder& findPack, Problems& problems,
                                     const std::vector<std::string>& otherKeys) {
    auto record = openDocument(root, problems);
    if (!record) {
        return std::nullopt;
    }
    const Field playerList = record->required("players");
    std::vector<Record> players = playerRecords(playerList);
    const Setup setup = readSetup(*record, players, findPack);
    Position position;
    const std::size_t before = problems.size();
    position.rules = isWhole(setup) && playerList.present() ? compile(setup, problems) : nullptr;
    for (std::size_t i = before; i < problems.size(); ++i) {
        problems[i].at = placeOf(problems[i], setup, players, playerList.at());
    }
    if (position.rules != nullptr) {
        position.state = readStateFields(*position.rules, *record, players);
        for (const Field& action : (*record)["actions"].list(mostActions)) {
            position.actions.push_back({action.string(), action.at()});
        }
        // A case says what it shows and what must come of it, and a puzzle what it asks.
        for (const std::string key : {"title", "rules", "outcomes", "expect", "puzzle"}) {
            (*record)[key];
        }
        std::ranges::for_each(otherKeys, [&](const std::string& key) { (*record)[key]; });
        record->finish();
        std::ranges::for_each(players, &Record::finish);
    }
    sortByPosition(problems);
    return position.rules != nullptr && !hasErrors(problems) ? std::optional(std::move(position)) : std::nullopt;
}

std::optional<State> readState(const Rulebook& rules, const YamlNode& root, Problems& problems) {
    Record record(Field("", &root, root.at, problems));
    const Field playerList = record.required("players");
    std::vector<Record> players = playerRecords(playerList);
    if (players.size() != rules.setup.players.size()) {
        const std::string count = std::to_string(rules.setup.players.size());
        playerList.report(Fault::PlayerCount, {count, count});
        return std::nullopt;
    }
    const State state = readStateFields(rules, record, players);
    return hasErrors(problems) ? std::nullopt : std::optional(state);
}

} // namespace hexwright
