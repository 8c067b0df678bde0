#include "engine/balance/proposals.h"

#include "engine/balance/tweaks.h"

#include <cmath>
#include <numbers>
#include <set>

namespace hexwright {
namespace {

constexpr int mostTweaks = 8;
// Of the games that confirm a proposal: what a draft gets in a round, what the favourite gets in a heat, and after how
// many a confirmation that is going badly is given up.
constexpr double draftShare = 0.02;
constexpr double heatShare = 1.0 / 6;
constexpr double firstLookShare = 1.0 / 3;
constexpr int draftsInARound = 16;
constexpr int firstRounds = 6;
constexpr int laterRounds = 2;
constexpr int mostHeats = 5;
constexpr int draftsToChooseFrom = 120;
// A confirmed figure must be this far inside its target, so that the true one is hardly outside.
constexpr double acceptedShare = 0.7;
// What is as bad as one more edit.
constexpr double chanceLostPerEdit = 0.4;
constexpr double unevennessPerEdit = 0.08;
// Standard deviations: of one game's lead, and of what a draft does beyond the sum of its parts.
constexpr double leadNoise = 0.4;
constexpr double misfit = 0.01;

// Tweaks that go together.
struct Draft {
    std::set<int> tweaks;
    std::vector<DialChange> edits;
    Blend blend; // with the pack's own level
    double size = 0;
};

// Each round imagines what the effects might be, and plays the fewest edits that would then reach the target
// (Thompson sampling). Edits that do poorly are soon imagined no more.
class ProposalSearch {
public:
    ProposalSearch(Arena& arena, const Balancing& balancing, const EntrantRecord& baseline)
        : arena_(arena), request_(arena.request()), now_(*balancing.now), scoring_(request_.format.scoring()),
          random_(request_.seed, 1), tweaks_(tweaksFor(balancing, model_)), spent_(tweaks_.size()),
          leanings_(tweaks_.size(), std::vector<Mean>(request_.opponents.size())),
          lastGame_(arena.gamesPlayed() + std::llround(searchShare * request_.games)),
          accepted_(acceptedShare * (request_.target().high - request_.target().value)) {
        model_.doubtTheScale(0.4);
        const double lead = meanLead(baseline.results);
        level_ = model_.add(lead, leadNoise / std::sqrt(now_.games) + misfit);
        winsOverLead_.add(now_.winRate.value - lead, 20);
        if (now_.change) {
            withoutAddOn_.add(now_.winRate.value - now_.change->value, static_cast<double>(now_.games));
        }
    }

    void run(const std::function<void(BalanceStage, std::vector<BalanceProposal>)>& tell) {
        int hopeless = 0;
        for (int rounds = firstRounds; std::ssize(found_) < mostProposals && hopeless < 3; rounds = laterRounds) {
            if (!canSpare(rounds * draftsInARound * draftShare + heatShare)) {
                return;
            }
            tell(BalanceStage::Searching, proposals());
            for (int round = 0; round < rounds; ++round) {
                scout();
            }
            const std::optional<Draft> draft = raceFavourites();
            if (!draft || chanceOf(*draft) < 0.1) {
                ++hopeless;
                continue;
            }
            tell(BalanceStage::Confirming, proposals());
            confirm(*draft);
            tell(BalanceStage::Searching, proposals());
        }
    }

private:
    struct Mean {
        double sum = 0;
        double weight = 0;

        void add(double value, double times) {
            sum += value * times;
            weight += times;
        }
        [[nodiscard]] double value(double imagined = 0) const { return weight > 0 ? sum / (weight + imagined) : 0; }
    };

    // Whether that share of games still leaves those for a confirmation. An add-on's is also played without it.
    [[nodiscard]] bool canSpare(double share) const {
        return std::llround((share + (request_.ofAddOn() ? 2 : 1)) * request_.games) <=
               arena_.gamesLeft(lastGame_, thoughtInAll);
    }

    // The target, as a lead.
    [[nodiscard]] double wantedLead() const {
        return request_.target().value + withoutAddOn_.value() - winsOverLead_.value();
    }

    // Takes the tweak that does most for its size, again and again. Of those that arrive, the smallest is best.
    [[nodiscard]] Draft draftFor(const std::vector<double>& effects) const {
        const double near = accepted_ * 0.6;
        Draft draft{.blend = {{level_}}};
        double gap = wantedLead() - effects[level_];
        do {
            int best = -1;
            double bestGain = 0;
            for (int i = 0; i < std::ssize(tweaks_); ++i) {
                const double left = std::abs(gap - EffectModel::sumOf(tweaks_[i].effect, effects));
                const double gain = (std::abs(gap) - (left < near ? left / 10 : left)) / tweaks_[i].size;
                if (gain > bestGain && !spent_[i] && !draft.tweaks.contains(i) && goesWith(tweaks_[i], draft.edits)) {
                    best = i;
                    bestGain = gain;
                }
            }
            if (best < 0) {
                break;
            }
            const Tweak& tweak = tweaks_[best];
            draft.tweaks.insert(best);
            addTweak(draft.edits, tweak);
            draft.blend.insert(draft.blend.end(), tweak.effect.begin(), tweak.effect.end());
            draft.size += tweak.size;
            gap -= EffectModel::sumOf(tweak.effect, effects);
        } while (std::abs(gap) > near && std::ssize(draft.tweaks) < mostTweaks);
        return draft;
    }

    // Null for one that is not to be played.
    std::shared_ptr<const Pack> packOf(const Draft& draft) {
        if (draft.tweaks.empty() || refused_.contains(draft.tweaks)) {
            return nullptr;
        }
        auto pack = withChanges(*request_.pack, draft.edits);
        if (!isSound(*request_.pack, *pack)) {
            refuse(draft);
            return nullptr;
        }
        return pack;
    }

    void refuse(const Draft& draft) {
        refused_.insert(draft.tweaks);
        if (draft.tweaks.size() == 1) {
            spent_[*draft.tweaks.begin()] = true;
        }
    }

    void play(const std::vector<Draft>& drafts, double share) {
        const int deals = request_.dealsIn(share);
        std::vector<Heat> heats;
        for (const Draft& draft : drafts) {
            const auto pack = packOf(draft);
            heats.push_back({{pack}, arena_.freshDeals(deals), pack ? deals : 0});
        }
        const std::vector<DealResults> results = arena_.play(heats);
        for (std::size_t i = 0; i < drafts.size(); ++i) {
            if (results[i].empty()) {
                refused_.insert(drafts[i].tweaks);
            } else {
                learn(drafts[i], heats[i].firstDeal, results[i]);
            }
        }
    }

    void learn(const Draft& draft, int firstDeal, const DealResults& results) {
        const double lead = meanLead(results);
        const double games = static_cast<double>(results.size()) * scoring_.games;
        model_.observe(draft.blend, lead, leadNoise * leadNoise / games + misfit * misfit);
        for (int i = 0; i < std::ssize(results); ++i) {
            winsOverLead_.add(1.0 * results[i].score / scoring_.best() - results[i].lead, 1);
            const int opponent = arena_.opponentOf(firstDeal + i);
            const double leaning = results[i].lead - lead - (now_.matchups[opponent].value - now_.winRate.value);
            for (const int tweak : draft.tweaks) {
                leanings_[tweak][opponent].add(leaning / static_cast<double>(draft.tweaks.size()), 1);
            }
        }
    }

    void scout() {
        std::vector<Draft> drafts(draftsInARound);
        std::ranges::generate(drafts, [&] { return draftFor(model_.imagine(random_, 1)); });
        play(drafts, draftShare);
    }

    // Of being confirmed.
    [[nodiscard]] double chanceOf(const Draft& draft) const {
        const double doubt = std::sqrt(model_.variance(draft.blend) + misfit * misfit + 0.25 / request_.games);
        const double miss = model_.mean(draft.blend) - wantedLead();
        const auto under = [&](double bound) { return std::erfc((miss - bound) / doubt / std::numbers::sqrt2) / 2; };
        return under(accepted_) - under(-accepted_);
    }

    [[nodiscard]] double unevennessOf(const Draft& draft) const {
        constexpr double imaginedDeals = 100; // in which an edit did the same against every opponent
        Rating expected = now_;
        for (std::size_t opponent = 0; opponent < expected.matchups.size(); ++opponent) {
            for (const int tweak : draft.tweaks) {
                expected.matchups[opponent].value += leanings_[tweak][opponent].value(imaginedDeals);
            }
        }
        return expected.unevenness();
    }

    std::optional<Draft> favourite() {
        std::optional<Draft> best;
        double least = std::numeric_limits<double>::max();
        for (int i = 0; i < draftsToChooseFrom; ++i) {
            Draft draft = draftFor(model_.imagine(random_, 1.0 * i / draftsToChooseFrom));
            // However small, a draft that will not arrive is no use.
            const double cost = draft.size + std::log(chanceOf(draft) + 1e-9) / std::log(1 - chanceLostPerEdit) +
                                unevennessOf(draft) / unevennessPerEdit;
            if (cost < least && packOf(draft)) {
                least = cost;
                best = std::move(draft);
            }
        }
        return best;
    }

    // The favourite plays until it is either likely to be confirmed or no longer the favourite.
    std::optional<Draft> raceFavourites() {
        constexpr double likely = 0.8;
        std::optional<Draft> draft = favourite();
        for (int heat = 0; heat < mostHeats && draft && chanceOf(*draft) < likely && canSpare(heatShare); ++heat) {
            play({*draft}, heatShare);
            draft = favourite();
        }
        return draft;
    }

    void confirm(const Draft& draft) {
        const int deals = request_.dealsIn(1);
        EntrantRecord record{{packOf(draft)}, arena_.freshDeals(deals)};
        refused_.insert(draft.tweaks);
        if (!record.extend(arena_, request_.dealsIn(firstLookShare))) {
            return;
        }
        const auto missOf = [&] { return std::abs(record.rating(arena_).figure().value - request_.target().value); };
        const bool finished = missOf() < 2 * accepted_ && record.extend(arena_, deals);
        const Rating rating = record.rating(arena_);
        if (rating.change) {
            withoutAddOn_.add(rating.winRate.value - rating.change->value, static_cast<double>(rating.games));
        }
        learn(draft, record.firstDeal, record.results);
        if (finished && missOf() <= accepted_) {
            found_.emplace(draft.size + rating.unevenness() / unevennessPerEdit, BalanceProposal{draft.edits, rating});
            spendMainEditOf(draft);
        }
    }

    // The next proposal has to go another way.
    void spendMainEditOf(const Draft& draft) {
        const auto weight = [&](int tweak) { return std::abs(model_.mean(tweaks_[tweak].effect)); };
        const Dial& main = tweaks_[std::ranges::max(draft.tweaks, {}, weight)].changes.front().dial;
        for (std::size_t i = 0; i < tweaks_.size(); ++i) {
            spent_[i] = spent_[i] || tweaks_[i].changes.front().dial == main;
        }
    }

    [[nodiscard]] std::vector<BalanceProposal> proposals() const {
        std::vector<BalanceProposal> all;
        std::ranges::transform(found_, std::back_inserter(all), [](const auto& one) { return one.second; });
        return all;
    }

    Arena& arena_;
    const BalanceRequest& request_;
    Rating now_;
    Scoring scoring_;
    Random random_;
    EffectModel model_;
    std::vector<Tweak> tweaks_;
    std::vector<bool> spent_;
    std::vector<std::vector<Mean>> leanings_; // by tweak and opponent: what it does there beyond its usual effect
    std::int64_t lastGame_;
    double accepted_;
    int level_ = 0; // the effect that stands for the pack as it is
    Mean winsOverLead_;
    Mean withoutAddOn_;
    std::set<std::set<int>> refused_;
    std::multimap<double, BalanceProposal> found_; // by how much there is against it
};

} // namespace

void findProposals(Arena& arena, const Balancing& balancing, const EntrantRecord& baseline,
                   const std::function<void(BalanceStage, std::vector<BalanceProposal>)>& tell) {
    ProposalSearch(arena, balancing, baseline).run(tell);
}

} // namespace hexwright
