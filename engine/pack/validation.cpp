#include "engine/pack/validation.h"

#include "engine/pack/idle_words.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

namespace hexwright {
namespace {

class TileChecker {
public:
    TileChecker(const Pack& pack, const Definitions& library, Problems& problems) : pack_(pack), problems_(problems) {
        for (const Definitions* source : {&pack.definitions, &library}) {
            std::ranges::transform(source->abilities, std::back_inserter(abilityIds_), &Definition::id);
        }
    }

    void checkPack() {
        for (const Mention& mention : pack_.playerAbilities) {
            checkMention(mention);
        }
        for (const Tile& tile : pack_.tiles) {
            checkTile(tile);
        }
        if (pack_.kind == PackKind::Faction) {
            checkFaction();
        }
    }

private:
    void report(Fault fault, std::vector<std::string> arguments, SourcePosition at,
                Severity severity = Severity::Error) {
        if (problems_.size() < limits::problems || (severity == Severity::Error && !hasErrors(problems_))) {
            problems_.push_back({fault, std::move(arguments), at, severity});
        }
    }
    void warn(Fault fault, const Tile& tile) { report(fault, {tile.id}, tile.at, Severity::Warning); }

    void checkMention(const Mention& mention) {
        if (pack_.definitions.ability(mention.id) == nullptr) {
            report(Fault::UnknownAbility,
                   {mention.id, problems_.size() < limits::problems ? nearest(mention.id, abilityIds_) : ""},
                   mention.at);
        }
    }

    // Whether one of the abilities uses one of the words. Nobody can tell what a manual or unknown one uses.
    [[nodiscard]] bool mayUse(const std::vector<Mention>& mentions, std::initializer_list<Word> words,
                              bool ifUnknown = true) const {
        bool found = false;
        for (const Mention& mention : mentions) {
            const Definition* ability = pack_.definitions.ability(mention.id);
            if (ability == nullptr || ability->manual()) {
                found = found || ifUnknown;
                continue;
            }
            forEachTerm(ability->body,
                        [&](const Term& term) { found = found || std::ranges::find(words, term.word) != words.end(); });
        }
        return found;
    }

    void checkFaction() {
        if (std::ranges::none_of(pack_.tiles,
                                 [](const Tile& tile) { return tile.type == TileType::Hq && tile.count > 0; })) {
            report(Fault::NoHq, {}, pack_.at, Severity::Warning);
        }
        if (pack_.tileCount() != usualTileCount) {
            report(Fault::TileCount, {std::to_string(pack_.tileCount())}, pack_.at, Severity::Warning);
        }
        for (const auto& [key, used] :
             {std::pair("enters", pack_.enters != Entry::Pile), std::pair("pick", pack_.pick > 0),
              std::pair("belongs-to", pack_.ofTable), std::pair("most-players", pack_.mostPlayers > 0),
              std::pair("allegiance",
                        std::ranges::any_of(pack_.tiles,
                                            [](const Tile& tile) { return tile.allegiance != Allegiance::Owner; })),
              std::pair("banned-with", !pack_.bannedWith.empty())}) {
            if (used) {
                report(Fault::KeyNotForFaction, {key}, pack_.at);
            }
        }
        const auto implant = std::ranges::find(pack_.tiles, TileType::Implant, &Tile::type);
        const auto activates = [&](const Tile& tile) { return mayUse(tile.mentions(), {Word::DoActivations}, false); };
        if (implant != pack_.tiles.end() && !implant->action.id.empty() &&
            std::ranges::none_of(pack_.tiles, activates) &&
            !mayUse(pack_.playerAbilities, {Word::DoActivations}, false)) {
            warn(Fault::NoActivations, *implant);
        }
    }

    void checkKeys(const Tile& tile) {
        const auto refuse = [&](const char* key, bool used) {
            if (used) {
                report(Fault::KeyNotForType, {tile.id, key, std::string(spelling(tile.type))}, tile.at);
            }
        };
        const bool acts = tile.type == TileType::Instant || tile.type == TileType::Implant;
        const auto marked = [&](const EdgeMarks& marks) {
            return marks.attacks() || marks.armor || marks.net ||
                   (tile.type == TileType::Instant && marks != EdgeMarks{});
        };
        refuse("health", tile.health > 0 && tile.type != TileType::Hq);
        refuse("toughness", tile.toughness > 0 && (tile.type == TileType::Hq || !isUnit(tile.type)));
        refuse("action", !tile.action.id.empty() && !acts);
        refuse("edges", !isUnit(tile.type) && std::ranges::any_of(tile.edges, marked));
        refuse("other-face", tile.otherFace && !isUnit(tile.type));
        refuse("allegiance", tile.allegiance != Allegiance::Owner && !isUnit(tile.type));
        if (pack_.enters == Entry::Card && tile.type != TileType::Instant) {
            report(Fault::NotACard, {tile.id}, tile.at);
        } else if ((pack_.enters == Entry::Board || pack_.enters == Entry::Beside) && !isUnit(tile.type)) {
            report(Fault::NotAUnit, {tile.id, std::string(spelling(pack_.enters))}, tile.at);
        }
        if (tile.type == TileType::Instant) {
            refuse("initiative", !tile.initiative.empty());
            refuse("grants", !tile.grants.empty());
            refuse("inflicts", !tile.inflicts.empty());
            refuse("abilities", !tile.abilities.empty());
        }
        if (!tile.replaces.empty() && (pack_.kind == PackKind::Faction || pack_.enters != Entry::Pile)) {
            report(Fault::ReplacesNotHere, {tile.id}, tile.at);
        }
    }

    void checkTile(const Tile& tile) {
        const std::vector<Mention> mentions = tile.mentions();
        for (const Mention& mention : mentions) {
            checkMention(mention);
        }
        checkKeys(tile);
        if (tile.type == TileType::Hq && pack_.kind == PackKind::AddOn) {
            report(Fault::AddOnHasHq, {tile.id}, tile.at);
        }
        if (const Definition* action = pack_.definitions.ability(tile.action.id);
            action != nullptr && !canBeAction(*action) && pack_.enters != Entry::Card) {
            report(Fault::NotAnAction, {tile.id, action->id}, tile.action.at);
        }
        if (tile.type == TileType::Instant) {
            if (tile.action.id.empty()) {
                warn(Fault::NoAction, tile);
            }
            return;
        }
        if (const auto hasFaces = [](const Tile& one) { return one.otherFace.has_value(); };
            std::ranges::none_of(pack_.tiles, hasFaces) && mayUse(tile.abilities, {Word::DoFlip}, false)) {
            warn(Fault::NoOtherFace, tile);
        }
        const bool links = std::ranges::any_of(tile.edges, &EdgeMarks::link);
        const bool attacks = std::ranges::any_of(tile.edges, &EdgeMarks::attacks);
        const bool effects = !tile.grants.empty() || !tile.inflicts.empty();
        if (links && !effects && !mayUse(mentions, {Word::ReachLinked, Word::EachLink, Word::DoCopyGrants})) {
            warn(Fault::LinkWithoutEffect, tile);
        } else if (effects && !links) {
            warn(Fault::EffectWithoutLink, tile);
        }
        if (attacks && tile.initiative.empty() && !mayUse(mentions, {Word::DoAttacksAt, Word::DoAttack})) {
            warn(Fault::AttackNoInitiative, tile);
        } else if (!attacks && !tile.initiative.empty() &&
                   !mayUse(mentions, {Word::WhenAttacking, Word::WhenPhase, Word::DoEdges, Word::DoCopyAttacks})) {
            warn(Fault::InitiativeNoAttack, tile);
        }
        const bool blank = std::ranges::count(tile.edges, EdgeMarks{}) == sideCount;
        if (blank && !effects && mentions.empty() && tile.tags.empty() && tile.toughness == 0 &&
            tile.initiative.empty() && tile.type != TileType::Hq) {
            warn(Fault::DoesNothing, tile);
        }
    }

    const Pack& pack_;
    Problems& problems_;
    std::vector<std::string> abilityIds_;
};

} // namespace

bool canBeAction(const Definition& ability) {
    return ability.manual() ||
           std::ranges::any_of(ability.rules(), [](const Term* rule) { return whenOf(*rule) == Word::WhenTurn; });
}

void validate(const Pack& pack, const Definitions& library, Problems& problems) {
    validateDefinitions(pack.definitions, library, problems);
    TileChecker(pack, library, problems).checkPack();
    warnOfIdleWords(pack, problems);
}

} // namespace hexwright
