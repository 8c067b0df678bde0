#include "app/session/game_plan.h"

#include "app/session/series.h"

#include <QRandomGenerator>
#include <QSettings>

namespace hexwright {
namespace {

std::vector<std::string> picksOf(const GamePlan::AddOn& addOn) {
    const Pack& pack = *addOn.file.pack;
    std::vector<std::string> picks;
    for (const Tile& tile : pack.tiles) {
        const int copies = addOn.leftOut.contains(tile.id) ? 0
                           : pack.pick > 0                 ? std::min(tile.count, pack.pick)
                                                           : tile.count;
        picks.insert(picks.end(), copies, pickName(pack, tile));
    }
    return picks;
}

int copiesInAShare(const GamePlan& plan, const Pack& addOn, const Tile& tile) {
    return addOn.pick > 0 ? 1 : std::max(1, tile.count / static_cast<int>(plan.players.size()));
}

// Each player gets the tiles that they have named, or else some of those that nobody has.
void shareOut(const GamePlan& plan, const Pack& addOn, Setup& setup) {
    std::vector<std::vector<std::string>> shares(plan.players.size());
    std::vector<std::string> left;
    for (const Tile& tile : addOn.tiles) {
        const std::string name = pickName(addOn, tile);
        int copies = tile.count;
        for (std::size_t seat = 0; seat < shares.size(); ++seat) {
            const int taken = plan.players[seat].shares.contains(name) ? copiesInAShare(plan, addOn, tile) : 0;
            shares[seat].insert(shares[seat].end(), taken, name);
            copies -= taken;
        }
        left.insert(left.end(), std::max(0, copies), name);
    }
    Random(plan.seed, maxSeats).shuffle(left);
    const int each = addOn.pick > 0 ? addOn.pick : addOn.tileCount() / static_cast<int>(shares.size());
    for (std::size_t seat = 0; seat < shares.size(); ++seat) {
        for (int wanted = shares[seat].empty() ? each : 0; wanted > 0 && !left.empty(); --wanted) {
            shares[seat].push_back(left.back());
            left.pop_back();
        }
        std::ranges::copy(shares[seat], std::back_inserter(*setup.players[seat].picks));
    }
}

} // namespace

GamePlan GamePlan::quick(const std::vector<PackFile>& packs) {
    std::vector<PackFile> factions = ofKind(packs, PackKind::Faction);
    factions.resize(baseFactionFiles().size());
    GamePlan plan{.seed = freshSeed()};
    Random(plan.seed).shuffle(factions);
    plan.players = {{.faction = factions[0]}, {.faction = factions[1], .computer = usualOpponent()}};
    return plan;
}

GamePlan GamePlan::playtest(const std::vector<PackFile>& packs, const PackFile& tested) {
    GamePlan plan = quick(packs);
    Player& designer = plan.players.front();
    if (tested.pack->kind == PackKind::Faction) {
        designer.faction = tested;
        return plan;
    }
    if (tested.pack->ofTable) {
        plan.tableAddOns = {tested};
        std::vector<PackFile> allowed = ofKind(packs, PackKind::Faction);
        std::erase_if(allowed, [&](const PackFile& faction) { return tested.pack->bans(*faction.pack); });
        for (Player& player : plan.players) {
            player.faction =
                tested.pack->bans(*player.faction.pack) && !allowed.empty() ? allowed.front() : player.faction;
        }
        return plan;
    }
    designer.addOns = {wholeAddOn(tested)};
    // An add-on can ban a faction, or replace tiles that only some factions have.
    std::vector<PackFile> factions = ofKind(packs, PackKind::Faction);
    factions.insert(factions.begin(), designer.faction);
    for (const PackFile& faction : factions) {
        designer.faction = faction;
        if (Problems ignored; !tested.pack->bans(*faction.pack) && plan.begin(ignored)) {
            break;
        }
    }
    return plan;
}

bool GamePlan::hasTooManyFor(const Pack& addOn) const {
    return addOn.mostPlayers > 0 && std::ssize(players) > addOn.mostPlayers;
}

const GamePlan::Player* GamePlan::barredFrom(const Pack& addOn) const {
    const auto found =
        std::ranges::find_if(players, [&](const Player& each) { return addOn.bans(*each.faction.pack); });
    return found == players.end() ? nullptr : &*found;
}

bool GamePlan::suits(const Pack& addOn, const Player& player) const {
    return !hasTooManyFor(addOn) && (addOn.ofTable ? barredFrom(addOn) == nullptr : !addOn.bans(*player.faction.pack));
}

int GamePlan::sharesLeft(const Pack& addOn, const Tile& tile) const {
    const auto takers =
        std::ranges::count_if(players, [&](const Player& each) { return each.shares.contains(pickName(addOn, tile)); });
    return tile.count / copiesInAShare(*this, addOn, tile) - static_cast<int>(takers);
}

std::optional<GameRecord> GamePlan::begin(Problems& problems) const {
    Setup setup{.mode = mode, .faqSubstitution = faqSubstitution, .reinforcement = reinforcement, .seed = seed};
    const bool forPoints = mode == Mode::Points || mode == Mode::TeamPoints;
    for (const Player& player : players) {
        PlayerSetup seat{.id = seatId(static_cast<int>(setup.players.size())),
                         .faction = player.faction.pack,
                         .picks = std::vector<std::string>(),
                         .health = forPoints ? 0 : player.health,
                         .points = forPoints ? player.points : 0};
        for (const AddOn& addOn : player.addOns) {
            if (const auto picks = picksOf(addOn); !picks.empty() && suits(*addOn.file.pack, player)) {
                seat.addOns.push_back(addOn.file.pack);
                seat.picks->insert(seat.picks->end(), picks.begin(), picks.end());
            }
        }
        setup.players.push_back(std::move(seat));
    }
    for (const PackFile& file : tableAddOns) {
        if (suits(*file.pack, players.front())) {
            std::ranges::for_each(setup.players, [&](PlayerSetup& seat) { seat.addOns.push_back(file.pack); });
            if (isSharedOut(*file.pack)) {
                shareOut(*this, *file.pack, setup);
            }
        }
    }
    TableTerms terms{.casual = casual, .drawn = drawFirst && mode != Mode::Loner};
    terms.clock = ChessClock::set(minutes * 60, minutes > 0 ? increment : 0);
    terms.series.games = games;
    for (std::size_t i = 0; i < players.size(); ++i) {
        terms.computers.values[i] = players[i].computer;
        terms.people.values[i] = players[i].computer ? Person() : players[i].person;
    }
    return firstGameOf(std::move(setup), std::move(terms), problems);
}

PictureFolders GamePlan::folders() const {
    PictureFolders folders;
    folders.packs = tableAddOns;
    for (const Player& player : players) {
        folders.packs.push_back(player.faction);
        for (const AddOn& addOn : player.addOns) {
            folders.packs.push_back(addOn.file);
        }
    }
    return folders;
}

std::vector<PackFile> ofKind(std::vector<PackFile> packs, PackKind kind) {
    std::erase_if(packs, [kind](const PackFile& file) { return file.pack->kind != kind; });
    return packs;
}

std::vector<PackFile> ownFirst(std::vector<PackFile> packs) {
    std::ranges::stable_partition(packs, [](const PackFile& file) { return builtInPack(file.pack->id) == nullptr; });
    return packs;
}

GamePlan::AddOn wholeAddOn(const PackFile& file) {
    GamePlan::AddOn addOn{file};
    int taken = 0;
    for (const Tile& tile : file.pack->tiles) {
        const int copies = std::min(tile.count, file.pack->pick);
        if (taken + copies > file.pack->pick) {
            addOn.leftOut.insert(tile.id);
        } else {
            taken += copies;
        }
    }
    return addOn;
}

Level usualOpponent() {
    const auto* known =
        std::ranges::find(levelSpellings, QSettings().value("newGame/opponent").toString().toStdString());
    return known == levelSpellings.end() ? Level::Greedy : static_cast<Level>(known - levelSpellings.begin());
}

void setUsualOpponent(Level level) {
    QSettings().setValue("newGame/opponent", QString::fromUtf8(levelSpellings.at(static_cast<std::size_t>(level))));
}

std::uint64_t freshSeed() {
    return QRandomGenerator::global()->bounded(1, 1'000'000);
}

std::string seatId(int index) {
    return std::array{"red", "blue", "green", "yellow"}.at(index);
}

} // namespace hexwright
