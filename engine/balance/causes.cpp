#include "engine/balance/causes.h"

#include "engine/balance/tweaks.h"
#include "engine/pack/editing.h"

#include <cmath>

namespace hexwright {
namespace {

// Of the games that confirm a proposal: what each part gets at first, and at most.
constexpr double firstShare = 0.08;
constexpr double fullShare = 0.64;
// So many of the ranking's head get their full share, unless they are clear sooner.
constexpr int leaders = 3;

std::optional<Entrant> withoutTile(const std::shared_ptr<const Pack>& pack, const Tile& tile) {
    const PackPart part{PartKind::Tile, tile.id};
    if (tile.type == TileType::Hq) {
        // Nobody can play without an HQ, so it is played without what is unusual in its numbers.
        const std::vector<DialChange> changes = changesToUsualHq(*pack, tile);
        return changes.empty() ? std::nullopt : std::optional(Entrant{withChanges(*pack, changes)});
    }
    if (pack->kind == PackKind::Faction && !pack->startsByHq(tile)) {
        return Entrant{pack, tile.id};
    }
    return Entrant{withChanges(*pack, {{.dial = dialNamed(*pack, part, "count").value(), .to = 0}})};
}

Entrant withoutDefinition(const Pack& pack, const PackPart& part) {
    const auto without = std::make_shared<Pack>(pack);
    if (part.kind == PartKind::Marker) {
        putDefinition(without->definitions.markers, {.id = part.id, .body = {.parts = {{Word::MarkerSupply, 0}}}});
    } else {
        withdrawAbility(*without, part.id);
        putDefinition(without->definitions.abilities, {.id = part.id}); // others may grant or use it
    }
    return {without};
}

// A standard action, such as Battle, is all that its tile is, and the tile is tried.
bool isOnlyAnAction(const Pack& pack, const Definition& ability) {
    const Mention mention{ability.id};
    return ability.standard && std::ranges::count(pack.tiles, mention, &Tile::action) > 0 &&
           std::ranges::all_of(pack.tiles, [&](const Tile& tile) {
               return tile.action == mention || std::ranges::count(tile.mentions(), mention) == 0;
           });
}

struct Suspect {
    Cause cause;
    Entrant entrant;
    DealResults results;
    double leadLost = 0; // a steadier hint of the effect

    [[nodiscard]] double size() const { return std::abs(cause.effect.value); }
    [[nodiscard]] double reach() const { return (cause.effect.high - cause.effect.low) / 2; }
};

std::vector<Suspect> suspectsOf(const std::shared_ptr<const Pack>& pack) {
    std::vector<Suspect> suspects;
    for (const Definition* definition : definitionsInPlay(*pack)) {
        const PackPart part = PackPart::of(*pack, *definition);
        if (part.kind == PartKind::Marker || !(definition->manual() || isOnlyAnAction(*pack, *definition))) {
            suspects.push_back({{part}, withoutDefinition(*pack, part)});
        }
    }
    for (const Tile& tile : pack->tiles) {
        if (const auto entrant = tile.count > 0 ? withoutTile(pack, tile) : std::nullopt) {
            suspects.push_back({{{PartKind::Tile, tile.id}}, *entrant});
        }
    }
    return suspects;
}

class CauseRace {
public:
    CauseRace(Arena& arena, const EntrantRecord& baseline, int excess)
        : arena_(arena), request_(arena.request()), baseline_(baseline), excess_(excess),
          suspects_(suspectsOf(request_.pack)), looks_(static_cast<int>(suspects_.size())),
          dealsLeft_(request_.dealsIn(causesShare)),
          fullDeals_(std::min(request_.dealsIn(fullShare), static_cast<int>(baseline.results.size()))) {
        for (const DealResult& result : baseline.results) {
            allScores_.add(result.score);
        }
    }

    void run(const std::function<void(std::vector<Cause>)>& tell) {
        firstDeals_ =
            std::clamp(dealsLeft_ / 2 / std::max(looks_, 1), 1, std::min(request_.dealsIn(firstShare), fullDeals_));
        std::vector<Suspect*> racing = mostPromising(looks_);
        for (int places = looks_ / 2; !racing.empty(); places /= 2) {
            doubleGames(racing);
            std::erase_if(suspects_, [](const Suspect& one) { return one.results.empty(); });
            std::ranges::stable_sort(suspects_, std::greater(), &Suspect::size);
            std::vector<Cause> causes;
            std::ranges::transform(suspects_, std::back_inserter(causes), &Suspect::cause);
            tell(std::move(causes));
            racing = mostPromising(std::max(places, leaders));
        }
    }

private:
    [[nodiscard]] int nextDeals(const Suspect& suspect) const {
        const int done = static_cast<int>(suspect.results.size());
        return std::min(std::max(done, firstDeals_), fullDeals_ - done);
    }

    // How large its effect may well be. One that pulls the pack towards fairness is of less interest.
    [[nodiscard]] double promiseOf(const Suspect& suspect) const {
        const double effect = (suspect.cause.effect.value + 2 * suspect.leadLost) / 3;
        return std::abs(effect) * (effect * excess_ < 0 ? 0.6 : 1) + suspect.reach() / 3;
    }

    // Those that get more games: the ranking's head, so that no luck stays there, and the most promising.
    std::vector<Suspect*> mostPromising(int places) {
        std::vector<Suspect*> all;
        double clearest = 0;
        for (Suspect& suspect : suspects_) {
            all.push_back(&suspect);
            if (suspect.cause.effect.value * excess_ >= 0 && !suspect.cause.effect.covers(0)) {
                clearest = std::max(clearest, suspect.size() - suspect.reach() / 3);
            }
        }
        const std::vector head(all.begin(), all.begin() + std::min<int>(leaders, std::ssize(all)));
        std::ranges::stable_sort(all, std::greater(), [&](const Suspect* one) { return promiseOf(*one); });
        all.resize(std::min<std::size_t>(places, all.size()));
        all.insert(all.begin(), head.begin(), head.end());
        std::vector<Suspect*> racing;
        for (Suspect* suspect : all) {
            const int deals = nextDeals(*suspect);
            const bool settled = suspect->size() > 2.5 * suspect->reach() || promiseOf(*suspect) < clearest / 2;
            if (std::ranges::count(racing, suspect) == 0 &&
                (suspect->results.empty() || (deals > 0 && deals <= dealsLeft_ && !settled))) {
                racing.push_back(suspect);
                dealsLeft_ -= deals;
            }
        }
        return racing;
    }

    void doubleGames(const std::vector<Suspect*>& racing) {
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
    int dealsLeft_;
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
