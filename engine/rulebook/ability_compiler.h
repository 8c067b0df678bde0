#pragma once

#include "engine/rulebook/rulebook.h"

#include <set>

namespace hexwright {

// How a tile holds an ability.
enum class Usage : std::uint8_t { Ability, Instant, Implant, Card };

struct OverCapacity {
    std::string what;
    int limit = 0;
};

constexpr int mostCompiled = 20'000; // of selectors, rules or auras

template <typename Id, typename T>
Id append(std::vector<T>& table, T item) {
    if (table.size() >= mostCompiled) {
        throw OverCapacity{"abilities", mostCompiled};
    }
    table.push_back(std::move(item));
    return static_cast<Id>(table.size() - 1);
}

template <typename Set>
Set setOf(std::span<const Term> values) {
    Set set;
    for (const Term& value : values) {
        set |= value.word;
    }
    return set;
}

// Compiles what one seat needs from one pack, each ability once. Throws OverCapacity.
class AbilityCompiler {
public:
    // Abilities and tags go by name across all packs, so that one faction can switch off another's mobility.
    struct Names {
        std::vector<std::string> abilities;
        std::vector<std::string> tags;
        std::set<std::string> switchedOff; // by any pack
        std::set<std::string> askedFor;
        bool silences = false;
        // What the standing rules that settle up to Layer::Traits look at.
        Tags earlyTags = 0;
        bool earlyShapes = false;
    };

    AbilityCompiler(Rulebook& rules, Names& names, Seat seat, const Pack& pack)
        : rules_(rules), names_(names), seat_(seat), pack_(pack) {}

    void attach(Kit& kit, const std::string& ability, Edges edges = {}, TileId tile = TileId::None);
    void attachCard(TileId tile, const Definition& action);
    void attachEffects(Kit& kit, const Effects& effects, Aura::Span span);
    std::vector<RuleId> rulesOf(const Definition& ability, Usage usage);
    MarkerId marker(const std::string& id);
    Tags tag(const std::string& name);

    // For the compiler of rules.
    SelectorId selector(const Term& written, bool byInstant = false);
    TileFilter tileFilter(const Term& which);
    Selector& edit(SelectorId id) { return rules_.selectors[static_cast<std::size_t>(id)]; }
    Conditions conditions(const Term& rule);
    MarkerId lastingEffect(const Definition& ability, const Term& step, bool onCells);
    int name(const std::string& ability);
    // Only an intricate rulebook keeps track of who is left out of a battle.
    void noteDeed(const Op& op) {
        rules_.intricate = rules_.intricate || op.verb == Word::DoSkirmish || (op.verb == Word::DoBattle && op.onCells);
    }
    void lend(MarkerId id) { rules_.markers[indexOf(id)].lent = true; }
    [[nodiscard]] const Pack& pack() const { return pack_; }
    [[nodiscard]] bool gameHasFoundations() const;

private:
    void noteEarlyReads(const Term& rule);
    void attach(Kit& kit, const Definition& definition, Edges edges, TileId tile = TileId::None);
    Kit& absentee(TileId tile, Word zone);
    void addStandingRule(Kit& kit, const Term& rule, Aura aura);
    void addVerbs(Kit& kit, const Term& step, Aura pattern);
    void addVerb(Kit& kit, const Term& step, const Term& verb, Aura aura);
    void addEdges(Kit& kit, const Term& edges, Aura aura);
    void addGrant(Kit& kit, const Definition& ability, Aura aura);
    void add(Kit& kit, Layer layer, const Aura& aura);
    MarkerId newMarker(MarkerRules marker);
    MarkerId newEffect(const Definition& ability, const Term& step, Word until);

    Rulebook& rules_;
    Names& names_;
    Seat seat_;
    const Pack& pack_;
    std::map<std::pair<const Definition*, Usage>, std::vector<RuleId>> compiled_;
    std::map<const Definition*, AbilityId> granted_;
    std::map<const Term*, MarkerId> lasting_;
    int auraCount_ = 0;
};

// The steps of a rule that is not a standing one.
Rule compileRule(AbilityCompiler& compiler, const Definition& ability, const Term& written, Usage usage);

// R4.3: a move that goes on from the last.
Rule furtherStepRule();

} // namespace hexwright
