#include "engine/balance/causes.h"

#include "engine/balance/tweaks.h"
#include "engine/pack/editing.h"
#include "engine/pack/naming.h"

#include <cmath>

namespace hexwright {
namespace {

// Of the games that confirm a proposal: what each part gets at first, and at most.
constexpr double firstShare = 0.08;
constexpr double fullShare = 0.64;
// Of what is left to spend: the most for the first round, and for a later one.
constexpr double firstRound = 0.3;
constexpr double laterRound = 0.5;
constexpr double narrowingPart = 0.75; // of the thought, after which only a race goes on
// So many of the ranking's head get their full share, unless they are clear sooner.
constexpr int leaders = 3;
constexpr int fewestPlaces = 5; // in a round, while there are games for them

std::optional<Entrant> withoutTile(const std::shared_ptr<const Pack>& pack, const Tile& tile) {
    const PackPart part{PartKind::Tile, tile.id};
    if (tile.type == TileType::Hq) {
        // Nobody can play without an HQ, so it is played without what is unusual in its numbers.
        const std::vector<DialChange> changes = changesToUsualHq(*pack, tile);
        return changes.empty() ? std::nullopt : std::optional(Entrant{withChanges(*pack, changes)});
    }
    if (pack->kind == PackKind::Faction && !pack->startsByHq(tile)) {
        return Entrant{pack, tile.id, {tile.id}};
    }
    return Entrant{withChanges(*pack, {{.dial = dialNamed(*pack, part, "count").value(), .to = 0}}), {}, {tile.id}};
}

// None if the player has it too.
std::vector<std::string> tilesLeadingTo(const Pack& pack, const Definition& definition) {
    const auto leadsThere = [&](const std::vector<Mention>& abilities) {
        return std::ranges::count(withAllNamed(pack.definitions, abilities), &definition) > 0;
    };
    std::vector<std::string> ids;
    for (const Tile& tile : leadsThere(pack.playerAbilities) ? std::span<const Tile>() : pack.tiles) {
        if (tile.count > 0 && leadsThere(tile.mentions())) {
            ids.push_back(tile.id);
        }
    }
    return ids;
}

Entrant withoutDefinition(const Pack& pack, const Definition& definition) {
    const PackPart part = PackPart::of(pack, definition);
    const auto without = std::make_shared<Pack>(pack);
    if (part.kind == PartKind::Marker) {
        putDefinition(without->definitions.markers, {.id = part.id, .body = {.parts = {{Word::MarkerSupply, 0}}}});
    } else {
        withdrawAbility(*without, part.id);
        putDefinition(without->definitions.abilities, {.id = part.id}); // others may grant or use it
    }
    return {without, {}, tilesLeadingTo(pack, definition)};
}

// The tiles that have the ability as their action, if no tile has it in another way.
std::vector<const Tile*> tilesThatAreOnly(const Pack& pack, const Definition& ability) {
    const Mention mention{ability.id};
    std::vector<const Tile*> tiles;
    for (const Tile& tile : pack.tiles) {
        if (tile.action == mention) {
            tiles.push_back(&tile);
        } else if (std::ranges::count(tile.mentions(), mention) > 0) {
            return {};
        }
    }
    return tiles;
}

struct Suspect {
    Cause cause;
    Entrant entrant;
    DealResults results;
    double leadLost = 0;            // a steadier hint of the effect
    std::optional<PackPart> action; // of an instant, if that is the pack's own and does nothing elsewhere

    [[nodiscard]] double size() const { return std::abs(cause.effect.value); }
    [[nodiscard]] double reach() const { return (cause.effect.high - cause.effect.low) / 2; }
};

// An action is all that its instant is, so the tile is tried for both: a blank tile would be a handicap of its own. A
// standard one, such as Battle, needs no row.
std::vector<Suspect> suspectsOf(const std::shared_ptr<const Pack>& pack) {
    std::vector<Suspect> suspects;
    std::map<const Tile*, PackPart> actions;
    for (const Definition* definition : definitionsInPlay(*pack)) {
        const PackPart part = PackPart::of(*pack, *definition);
        const bool ability = part.kind == PartKind::Ability;
        const std::vector<const Tile*> tiles =
            ability ? tilesThatAreOnly(*pack, *definition) : std::vector<const Tile*>();
        if (ability && (definition->manual() || (definition->standard && !tiles.empty()))) {
            continue;
        }
        if (tiles.size() == 1 && tiles.front()->type == TileType::Instant &&
            tilesLeadingTo(*pack, *definition) == std::vector{tiles.front()->id}) {
            actions.emplace(tiles.front(), part);
        } else {
            suspects.push_back({{part}, withoutDefinition(*pack, *definition)});
        }
    }
    for (const Tile& tile : pack->tiles) {
        if (const auto entrant = tile.count > 0 ? withoutTile(pack, tile) : std::nullopt) {
            suspects.push_back({{{PartKind::Tile, tile.id}}, *entrant});
            suspects.back().action = actions.contains(&tile) ? std::optional(actions.at(&tile)) : std::nullopt;
        }
    }
    return suspects;
}

class CauseRace {
public:
    CauseRace(Arena& arena, const EntrantRecord& baseline, int excess)
        : arena_(arena), request_(arena.request()), baseline_(baseline), excess_(excess),
          suspects_(suspectsOf(request_.pack)), looks_(static_cast<int>(suspects_.size())),
          lastGame_(arena.gamesPlayed() + std::llround(causesShare * request_.games)),
          fullDeals_(std::min(request_.dealsIn(fullShare), static_cast<int>(baseline.results.size()))) {
        for (const DealResult& result : baseline.results) {
            allScores_.add(result.score);
        }
    }

    void run(const std::function<void(std::vector<Cause>)>& tell) {
        firstDeals_ = std::clamp(static_cast<int>(firstRound * dealsLeft() / std::max(looks_, 1)), 1,
                                 std::min(request_.dealsIn(firstShare), fullDeals_));
        std::vector<Suspect*> racing = everyone();
        for (int places = looks_ / 2; !racing.empty(); places /= 2) {
            playOn(racing);
            std::erase_if(suspects_, [](const Suspect& one) { return one.results.empty(); });
            std::ranges::stable_sort(suspects_, std::greater(), &Suspect::size);
            tell(causes());
            racing = mostPromising(std::max(places, fewestPlaces));
            racing = racing.empty() ? leastKnown() : racing;
        }
    }

private:
    [[nodiscard]] int dealsLeft(double thought = thoughtForCauses) const {
        return static_cast<int>(arena_.gamesLeft(lastGame_, thought) / request_.format.scoring().games);
    }

    [[nodiscard]] std::vector<Cause> causes() const {
        std::vector<Cause> all;
        for (const Suspect& suspect : suspects_) {
            if (suspect.action) {
                all.push_back({*suspect.action, suspect.cause.effect, suspect.cause.games});
            }
            all.push_back(suspect.cause);
        }
        return all;
    }

    [[nodiscard]] int nextDeals(const Suspect& suspect) const {
        const int done = static_cast<int>(suspect.results.size());
        return std::min(std::max(done / 2, firstDeals_), fullDeals_ - done);
    }

    // How large its effect may well be. One that pulls the pack towards fairness is of less interest.
    [[nodiscard]] double promiseOf(const Suspect& suspect) const {
        const double effect = (suspect.cause.effect.value + 2 * suspect.leadLost) / 3;
        return std::abs(effect) * (effect * excess_ < 0 ? 0.3 : 1) + suspect.reach() / 3;
    }

    [[nodiscard]] bool isClear(const Suspect& suspect) const {
        return suspect.size() > (suspect.cause.effect.value * excess_ < 0 ? 1.5 : 2.5) * suspect.reach();
    }

    std::vector<Suspect*> everyone() {
        std::vector<Suspect*> all;
        std::ranges::transform(suspects_, std::back_inserter(all), [](Suspect& one) { return &one; });
        return all;
    }

    // Those that get more games: the ranking's head, so that no luck stays there, and the most promising.
    std::vector<Suspect*> mostPromising(int places) {
        double clearest = 0;
        for (const Suspect& suspect : suspects_) {
            if (suspect.cause.effect.value * excess_ >= 0 && !suspect.cause.effect.covers(0)) {
                clearest = std::max(clearest, suspect.size() - suspect.reach() / 3);
            }
        }
        std::vector<Suspect*> all = everyone();
        std::stable_sort(all.begin() + std::min<int>(leaders, std::ssize(all)), all.end(),
                         [&](const Suspect* a, const Suspect* b) { return promiseOf(*a) > promiseOf(*b); });
        const int left = dealsLeft();
        int spent = 0;
        std::vector<Suspect*> racing;
        for (Suspect* suspect : all) {
            const int deals = nextDeals(*suspect);
            if (deals == 0 || spent + deals > left || isClear(*suspect) || promiseOf(*suspect) < clearest / 2) {
                continue;
            }
            if (std::ssize(racing) == places || (std::ssize(racing) >= leaders && spent + deals > laterRound * left)) {
                break;
            }
            racing.push_back(suspect);
            spent += deals;
        }
        return racing;
    }

    // A race that is over early leaves games to narrow the widest intervals.
    std::vector<Suspect*> leastKnown() {
        std::vector<Suspect*> all = everyone();
        std::ranges::stable_sort(all, std::greater(), &Suspect::reach);
        int left = dealsLeft(narrowingPart * thoughtForCauses);
        std::vector<Suspect*> racing;
        for (Suspect* suspect : std::span(all).first((all.size() + 1) / 2)) {
            if (const int deals = nextDeals(*suspect); deals > 0 && deals <= left) {
                racing.push_back(suspect);
                left -= deals;
            }
        }
        return racing;
    }

    void playOn(const std::vector<Suspect*>& racing) {
        std::vector<Heat> heats;
        std::ranges::transform(racing, std::back_inserter(heats), [&](const Suspect* one) {
            return Heat{one->entrant, baseline_.firstDeal + static_cast<int>(one->results.size()), nextDeals(*one)};
        });
        const std::vector<DealResults> results = arena_.play(heats);
        for (std::size_t i = 0; i < racing.size(); ++i) {
            std::ranges::copy(results[i], std::back_inserter(racing[i]->results));
            if (results[i].empty()) {
                racing[i]->results.clear();
            } else {
                judge(*racing[i]);
            }
        }
    }

    void judge(Suspect& suspect) const {
        const std::span same = std::span(baseline_.results).first(suspect.results.size());
        Sample losses;
        Sample scores;
        std::int64_t products = 0;
        for (std::size_t i = 0; i < same.size(); ++i) {
            const int loss = same[i].score - suspect.results[i].score;
            losses.add(loss);
            scores.add(same[i].score);
            products += loss * same[i].score;
        }
        const Scoring scoring = request_.format.scoring();
        suspect.cause.effect = steadiedChangeOf(losses, scores, products, allScores_, looks_, scoring);
        suspect.cause.games = losses.count * scoring.games;
        // About half of the baseline's luck on these deals is the suspect's too.
        suspect.leadLost = (meanLead(same) + meanLead(baseline_.results)) / 2 - meanLead(suspect.results);
    }

    Arena& arena_;
    const BalanceRequest& request_;
    const EntrantRecord& baseline_;
    int excess_;
    std::vector<Suspect> suspects_;
    int looks_;
    std::int64_t lastGame_;
    int fullDeals_;
    int firstDeals_ = 1;
    Sample allScores_;
};

} // namespace

void findCauses(Arena& arena, const EntrantRecord& baseline, int excess,
                const std::function<void(std::vector<Cause>)>& tell) {
    CauseRace(arena, baseline, excess).run(tell);
}

} // namespace hexwright
