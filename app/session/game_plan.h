#pragma once

#include "editor/library/pack_files.h"
#include "engine/game_io/game_record.h"

#include <set>

namespace hexwright {

// What the user asks of a new game.
struct GamePlan {
    struct AddOn {
        PackFile file;
        std::set<std::string> leftOut; // tiles' ids
    };
    struct Player {
        PackFile faction;
        std::vector<AddOn> addOns; // one that bans the faction stays here, and is not used
        // Of the table's add-ons, as "add-on-id/tile-id". Whoever names none of one is dealt theirs.
        std::set<std::string> shares;
        std::optional<Level> computer;
        Person person;
        bool elsewhere = false; // a seat for a guest
        int health = 0;         // V9; 0 for the usual
        int points = 0;
    };

    std::vector<Player> players;
    std::vector<PackFile> tableAddOns; // one that does not fit the game stays here, and is not used
    Mode mode = Mode::Deathmatch;
    bool faqSubstitution = false;
    bool reinforcement = false;
    bool casual = true;
    bool drawFirst = false;
    int minutes = 0; // on each person's clock; 0 for none
    int increment = 0;
    int games = 1;
    std::uint64_t seed = 0;

    // A person against the computer, with two of the base factions.
    static GamePlan quick(const std::vector<PackFile>& packs);
    // The same, but the person plays this faction, or has this add-on.
    static GamePlan playtest(const std::vector<PackFile>& packs, const PackFile& tested);

    [[nodiscard]] bool hasTooManyFor(const Pack& addOn) const;
    // The first player whose faction may not use it, if there is one.
    [[nodiscard]] const Player* barredFrom(const Pack& addOn) const;
    [[nodiscard]] bool suits(const Pack& addOn, const Player& player) const;
    // How many more players can still name this tile of one of the table's add-ons.
    [[nodiscard]] int sharesLeft(const Pack& addOn, const Tile& tile) const;

    // Nothing, with problems, if the rules do not allow it.
    [[nodiscard]] std::optional<GameRecord> begin(Problems& problems) const;
    [[nodiscard]] PictureFolders folders() const;
};

std::vector<PackFile> ofKind(std::vector<PackFile> packs, PackKind kind);
// The user's own before the built-in ones, among which a corrected one keeps its place.
std::vector<PackFile> ownFirst(std::vector<PackFile> packs);

// AD1.1: the table has one set of it, and each player takes a part.
inline bool isSharedOut(const Pack& addOn) {
    return addOn.ofTable && addOn.enters < Entry::Board;
}
inline std::string pickName(const Pack& addOn, const Tile& tile) {
    return addOn.id + "/" + tile.id;
}

// With as many of its tiles as a player may take.
GamePlan::AddOn wholeAddOn(const PackFile& file);

// The level that was last chosen for a game; easy until then.
Level usualOpponent();
void setUsualOpponent(Level level);

// Short enough to read out to a friend.
std::uint64_t freshSeed();

// "red", "blue": as files name the seats.
std::string seatId(int index);

} // namespace hexwright
