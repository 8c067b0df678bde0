#include "engine/balance/tweaks.h"

#include "engine/pack/naming.h"
#include "engine/pack/validation.h"

#include <cmath>

namespace hexwright {
namespace {

constexpr int mostStepsDown = 3;
constexpr int mostStepsUp = 2;
constexpr int mostCopiesMoved = 2; // to one tile
constexpr int mostEffects = 600;   // the model's work grows with their square
constexpr double furtherStepSize = 0.5;
constexpr double swapSize = 1.5;
// Mending what is to blame comes before making up for it elsewhere.
constexpr double blamedDiscount = 0.7;

// First guesses in win rate: for one step on each copy of a tile, and for a point of HQ health.
constexpr double usualStep = 0.009;
constexpr double edgeStep = 0.005;
constexpr double healthStep = 0.04;
constexpr int copiesOfAnHq = 8; // it is on the board all game

bool isStrength(Knob knob) {
    return knob == Knob::Melee || knob == Knob::Ranged || knob == Knob::Piercing;
}

// Of a dial of an edge: the same mark, on that edge.
int levelOn(const Pack& pack, Dial dial, int edge) {
    dial.place = (edge + sideCount) % sideCount;
    return settingOf(pack, dial);
}

int edgesWithMark(const Pack& pack, const Dial& dial) {
    return static_cast<int>(
        std::ranges::count_if(allEdges, [&](Edge edge) { return levelOn(pack, dial, indexOf(edge)) > 0; }));
}

// What more of the number is likely to do to its ability: 1 strengthens it, -1 weakens it, and 0 may do either.
int senseOf(const Dial& dial, int setting) {
    const WordInfo& info = infoOf(dial.word);
    if (info.group == Group::Cost || dial.word == Word::MinDistance) {
        return -1;
    }
    const bool isCondition = info.group == Group::Selector && dial.word != Word::Choose && dial.word != Word::Distance;
    return isCondition || dial.word == Word::Phase ? 0 : setting < 0 ? -1 : 1;
}

class TweakList {
public:
    TweakList(const Balancing& balancing, EffectModel& model)
        : balancing_(balancing), pack_(*balancing.request->pack), model_(model), way_(-balancing.excess()) {
        // A locked tile must play as it does, so all that it leads to is locked with it.
        std::vector<const Definition*> roots;
        for (const std::string& id : balancing.request->locks) {
            const Tile* tile = pack_.tile(id);
            std::ranges::copy(
                withAllNamed(pack_.definitions, tile != nullptr ? tile->mentions() : std::vector<Mention>()),
                std::back_inserter(roots));
            roots.insert(roots.end(), {pack_.definitions.ability(id), pack_.definitions.marker(id)});
        }
        std::erase(roots, nullptr);
        locked_ = withAllNamed(pack_.definitions, roots);
    }

    std::vector<Tweak> take() {
        for (const Definition* definition : definitionsInPlay(pack_)) {
            if (std::ranges::count(locked_, definition) == 0) {
                addForDefinition(*definition);
            }
        }
        std::vector<const Tile*> inPile;
        for (const Tile& tile : pack_.tiles) {
            if (tile.count == 0 || std::ranges::count(balancing_.request->locks, tile.id) > 0) {
                continue;
            }
            tile.type == TileType::Hq ? addForHq(tile) : addForTile(tile);
            if (tile.type != TileType::Hq && !pack_.startsByHq(tile)) {
                inPile.push_back(&tile);
            }
        }
        addSwaps(inPile);
        return std::move(tweaks_);
    }

private:
    // What a part was measured to be worth, shrunk by as much as that is in doubt.
    struct Worth {
        double mean = 0;
        double doubt = 0;
        bool blamed = false;
    };

    [[nodiscard]] Worth worthOf(const PackPart& part) const {
        constexpr double usualWorth = 0.05;
        const auto cause = std::ranges::find(balancing_.causes, part, &Cause::part);
        if (cause == balancing_.causes.end()) {
            return {0, usualWorth};
        }
        const double error =
            (cause->effect.high - cause->effect.low) / 2 / criticalValue(static_cast<int>(balancing_.causes.size()));
        const double spread = std::max(usualWorth, std::abs(cause->effect.value) - error);
        const double trust = spread * spread / (spread * spread + error * error);
        return {trust * cause->effect.value, error * std::sqrt(trust), balancing_.blames(*cause)};
    }

    // A tweak for each of the settings. Each goes a step further than the last, and every step has its own effect.
    void addSteps(const Dial& dial, const std::vector<int>& settings, double guess, double doubt) {
        const int from = settingOf(pack_, dial);
        Tweak tweak{.size = worthOf(dial.part).blamed ? blamedDiscount : 1};
        const double further = furtherStepSize * tweak.size;
        for (const int to : settings) {
            if (to < dial.limits().least || to > dial.limits().most || model_.size() >= mostEffects) {
                return;
            }
            tweak.changes = {{dial, from, to}};
            tweak.effect.push_back({model_.add(guess, doubt), 1});
            tweaks_.push_back(tweak);
            tweak.size += further;
        }
    }

    // An amount never comes to nothing, which would take the ability away.
    [[nodiscard]] std::vector<int> stepsOf(const Dial& dial, int step, int count) const {
        const int from = settingOf(pack_, dial);
        const bool isAmount = dial.limits().least < 0 || dial.word == Word::StrikeStrength;
        std::vector<int> settings;
        for (int to = from + step; std::ssize(settings) < count && !(isAmount && to * from <= 0); to += step) {
            settings.push_back(to);
        }
        return settings;
    }

    void addTileSteps(const Dial& dial, const std::vector<int>& settings, double size) {
        addSteps(dial, settings, way_ * size, 0.6 * size + 0.005);
    }

    // Players know what an HQ is, so its numbers only come nearer to the usual ones.
    void addForHq(const Tile& hq) {
        for (const auto& [dial, from, to] : changesToUsualHq(pack_, hq)) {
            const int step = to > from ? 1 : -1;
            if (step == (dial.knob == Knob::Infliction ? -way_ : way_)) {
                addTileSteps(dial, stepsOf(dial, step, std::abs(to - from)),
                             dial.knob == Knob::Health ? healthStep : copiesOfAnHq * usualStep);
            }
        }
    }

    void addForTile(const Tile& tile) {
        const PackPart part{PartKind::Tile, tile.id};
        // A tile that is to blame has more to lose, or to gain.
        const double weight = tile.count + std::max(-way_ * worthOf(part).mean, 0.0) / 4 / usualStep;
        for (const Dial& dial : dialsOf(pack_, part)) {
            if (dial.knob == Knob::EdgeLevel) {
                addForEdge(dial, weight * edgeStep);
            } else if (dial.knob != Knob::Count) {
                const int step = dial.knob == Knob::Infliction ? -way_ : way_;
                addTileSteps(dial, stepsOf(dial, step, way_ < 0 ? mostStepsDown : mostStepsUp), weight * usualStep);
            }
        }
    }

    // A mark goes, or weakens, where the tile has more of its kind. One comes beside its kind, or as armor in front.
    void addForEdge(const Dial& dial, double size) {
        const int level = settingOf(pack_, dial);
        const int edges = edgesWithMark(pack_, dial);
        const bool armor = dial.word == Word::AddArmor;
        const bool beside = levelOn(pack_, dial, dial.place - 1) + levelOn(pack_, dial, dial.place + 1) > 0;
        const bool wanted = way_ < 0
                                ? level > 0 && (edges > 1 || armor)
                                : level == 0 && (beside || (armor && edges == 0 && dial.place == indexOf(Edge::Front)));
        if (wanted) {
            addTileSteps(dial, {level + way_}, armor || dial.word == Word::AddLink ? size / 2 : size);
        }
    }

    // A standard ability means one thing to every player, so only a marker's supply is the pack's to change.
    void addForDefinition(const Definition& definition) {
        const PackPart part = PackPart::of(pack_, definition);
        const Worth worth = worthOf(part);
        const double guess = worth.mean / 3; // of a step that strengthens it
        const double doubt = (std::abs(worth.mean) + worth.doubt / 2) / 4;
        for (const Dial& dial : dialsOf(pack_, part)) {
            const int own = settingOf(pack_, dial);
            if (dial.knob == Knob::Supply) {
                constexpr int scarce = 4;
                const int first = std::min(own - 1, scarce);
                addSteps(dial, {first, first - 1, first - 2, first - 3}, -guess / 2, doubt);
                addSteps(dial, stepsOf(dial, 1, own <= scarce ? mostStepsUp : 0), guess / 3, doubt / 2);
            } else if (dial.knob == Knob::Limit && !definition.standard) {
                addLimits(dial, guess, doubt);
            } else if (!definition.standard) {
                // A point of HQ health costs as much whatever it buys.
                const double size = senseOf(dial, own) * (dial.knob == Knob::Cost ? std::abs(guess) : guess);
                addSteps(dial, stepsOf(dial, -1, own > 0 ? mostStepsDown : mostStepsUp), -size, doubt);
                addSteps(dial, stepsOf(dial, 1, own < 0 ? mostStepsDown : mostStepsUp), size, doubt);
            }
        }
    }

    void addLimits(const Dial& dial, double guess, double doubt) {
        const RuleLimit own = RuleLimit::of(settingOf(pack_, dial));
        const auto add = [&](RuleLimit limit, double size) { addSteps(dial, {limit.setting()}, size, doubt); };
        if (own.period == Word::LimitNone) {
            addSteps(dial, {RuleLimit{Word::LimitTurn, true}.setting(), RuleLimit{Word::LimitGame, true}.setting()},
                     -guess, doubt);
            return;
        }
        add({own.period, !own.shared}, own.shared ? guess / 2 : -guess / 2);
        if (own.period == Word::LimitGame) {
            add({Word::LimitTurn, own.shared}, guess);
        } else {
            add({Word::LimitGame, own.shared}, -guess);
        }
    }

    // Every tile keeps a copy, and the pack its number of tiles.
    void addSwaps(const std::vector<const Tile*>& tiles) {
        struct Stack {
            Dial dial;
            int copies = 0;
            int effect = 0; // of one more, in the place of an average tile
            bool blamed = false;
        };
        std::vector<Stack> stacks;
        for (const Tile* tile : tiles) {
            constexpr double leastDoubt = 0.004;
            const PackPart part{PartKind::Tile, tile->id};
            const Worth worth = worthOf(part);
            stacks.push_back(
                {dialNamed(pack_, part, "count").value(), tile->count,
                 model_.add(worth.mean / tile->count, std::min(worth.doubt / tile->count, 0.015) + leastDoubt),
                 worth.blamed});
        }
        for (const Stack& giver : stacks) {
            for (const Stack& taker : stacks) {
                const double discount = giver.blamed ? blamedDiscount : 1;
                for (int copies = 1; copies <= mostCopiesMoved && copies < giver.copies && &giver != &taker &&
                                     taker.copies + copies <= taker.dial.limits().most;
                     ++copies) {
                    tweaks_.push_back({{{giver.dial, giver.copies, giver.copies - copies},
                                        {taker.dial, taker.copies, taker.copies + copies}},
                                       {{giver.effect, -copies}, {taker.effect, copies}},
                                       discount * (swapSize + (copies - 1) * furtherStepSize)});
                }
            }
        }
    }

    const Balancing& balancing_;
    const Pack& pack_;
    EffectModel& model_;
    int way_; // 1 to strengthen the pack, -1 to weaken it
    std::vector<const Definition*> locked_;
    std::vector<Tweak> tweaks_;
};

bool clash(const DialChange& one, const DialChange& other) {
    const Dial& a = one.dial;
    const Dial& b = other.dial;
    if (a.part != b.part) {
        return false;
    }
    if (a == b) { // a tile may give copies to several others
        return a.knob != Knob::Count || one.to > one.from || other.to > other.from || one.to + other.to <= one.from;
    }
    return (isStrength(a.knob) && b.knob == Knob::EdgeLevel) || (isStrength(b.knob) && a.knob == Knob::EdgeLevel);
}

} // namespace

std::vector<Tweak> tweaksFor(const Balancing& balancing, EffectModel& model) {
    return TweakList(balancing, model).take();
}

bool goesWith(const Tweak& tweak, const std::vector<DialChange>& edits) {
    return std::ranges::none_of(tweak.changes, [&](const DialChange& change) {
        return std::ranges::any_of(edits, [&](const DialChange& edit) { return clash(change, edit); });
    });
}

void addTweak(std::vector<DialChange>& edits, const Tweak& tweak) {
    for (const DialChange& change : tweak.changes) {
        if (const auto same = std::ranges::find(edits, change.dial, &DialChange::dial); same != edits.end()) {
            same->to += change.to - change.from;
        } else {
            edits.push_back(change);
        }
    }
}

bool isSound(const Pack& before, const Pack& after) {
    const auto kindsOn = [](const Tile& tile) {
        std::array<bool, 5> kinds{};
        for (const EdgeMarks& edge : tile.edges) {
            kinds = {kinds[0] || edge.melee > 0, kinds[1] || edge.ranged > 0, kinds[2] || edge.piercing > 0,
                     kinds[3] || edge.net, kinds[4] || edge.link};
        }
        return kinds;
    };
    Problems old;
    Problems now;
    validate(before, {}, old);
    validate(after, {}, now);
    return !hasErrors(now) && now.size() <= old.size() &&
           std::ranges::equal(before.tiles, after.tiles, {}, kindsOn, kindsOn);
}

std::vector<const Definition*> definitionsInPlay(const Pack& pack) {
    std::vector<Mention> mentions = pack.playerAbilities;
    for (const Tile& tile : pack.tiles) {
        std::ranges::copy(tile.count > 0 ? tile.mentions() : std::vector<Mention>(), std::back_inserter(mentions));
    }
    return withAllNamed(pack.definitions, mentions);
}

std::vector<DialChange> changesToUsualHq(const Pack& pack, const Tile& hq) {
    const bool alone = hq.count == 1 && std::ranges::count(pack.tiles, TileType::Hq, &Tile::type) == 1;
    std::vector<DialChange> changes;
    for (const Dial& dial : dialsOf(pack, {PartKind::Tile, hq.id})) {
        const int own = settingOf(pack, dial);
        const int usual = dial.knob == Knob::Health       ? (alone ? usualHealth : own)
                          : dial.knob == Knob::Initiative ? 0
                                                          : std::clamp(own, -1, 1);
        if (usual != own && dial.sweepable()) {
            changes.push_back({dial, own, usual});
        }
    }
    return changes;
}

} // namespace hexwright
