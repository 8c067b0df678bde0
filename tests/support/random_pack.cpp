#include "tests/support/random_pack.h"

#include "editor/library/pack_files.h"
#include "engine/pack/idle_words.h"
#include "engine/pack/validation.h"
#include "engine/pack_io/pack_writer.h"
#include "engine/pack_io/term_io.h"

namespace hexwright::test {
namespace {

constexpr int abilityCount = 10;
constexpr int markerCount = 3;

class PackDrawer {
public:
    PackDrawer(Random& random, const Dialect& dialect) : random_(random), dialect_(dialect) {}

    Pack draw() {
        pack_.id = "random";
        for (int i = 0; i < markerCount; ++i) {
            pack_.definitions.markers.push_back({.id = dialect_.prefix + "m" + std::to_string(i)});
        }
        for (int i = 0; i < abilityCount; ++i) {
            pack_.definitions.abilities.push_back({.id = dialect_.prefix + "a" + std::to_string(i)});
            define(pack_.definitions.abilities.back(), Group::Ability);
        }
        for (Definition& marker : pack_.definitions.markers) {
            define(marker, Group::Marker);
        }
        pack_.playerAbilities = {{"activates-implants"}, ability()};
        if (narrow()) {
            return narrowed();
        }
        constexpr std::array types{TileType::Hq,         TileType::Warrior, TileType::Warrior, TileType::Warrior,
                                   TileType::Warrior,    TileType::Module,  TileType::Module,  TileType::Implant,
                                   TileType::Foundation, TileType::Instant, TileType::Instant};
        std::ranges::transform(types, std::back_inserter(pack_.tiles), [&](TileType type) { return tile(type); });
        pack_.tiles.push_back({.id = "battle", .type = TileType::Instant, .count = 5, .action = {"battle"}});
        return pack_;
    }

private:
    [[nodiscard]] bool narrow() const { return dialect_.word != nullptr; }

    [[nodiscard]] bool speaks(const Definition& definition) const {
        return !narrow() || (!anyTerm(definition.body, [&](const Term& term) {
            return !dialect_.word(term.word);
        }) && std::ranges::all_of(definition.rules(), [&](const Term* rule) { return dialect_.rule(*rule); }));
    }

    [[nodiscard]] bool earnsWarnings() const {
        Pack whole = pack_;
        borrowDefinitions(whole, standardDefinitions());
        Problems problems;
        warnOfIdleWords(whole, problems);
        return !problems.empty();
    }

    // Each part is drawn again until the pack earns no warning.
    Pack narrowed() {
        pack_.playerAbilities.clear();
        for (int tries = 0; tries < 100 && earnsWarnings(); ++tries) {
            define(pack_.definitions.markers[tries % markerCount], Group::Marker);
        }
        pack_.playerAbilities = {ability()};
        if (earnsWarnings()) {
            pack_.playerAbilities.clear();
        }
        for (const TileType type :
             {TileType::Hq, TileType::Warrior, TileType::Warrior, TileType::Warrior, TileType::Warrior,
              TileType::Module, TileType::Module, TileType::Instant, TileType::Instant}) {
            pack_.tiles.push_back(tile(type));
            for (int tries = 0; tries < 100 && earnsWarnings(); ++tries) {
                pack_.tiles.pop_back();
                pack_.tiles.push_back(tile(type));
            }
        }
        pack_.tiles.push_back({.id = "battle", .type = TileType::Instant, .count = 8, .action = {"battle"}});
        return pack_;
    }

    template <typename Test>
    std::vector<Definition> spoken(const std::vector<Definition>& all, const Test& test) const {
        std::vector<Definition> some;
        std::ranges::copy_if(all, std::back_inserter(some),
                             [&](const Definition& one) { return speaks(one) && test(one); });
        return some;
    }

    bool oneIn(int n) { return random_.below(n) == 0; }

    template <typename List>
    const auto& anyOf(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }

    Mention ability() {
        // The standard markers are no part of a dialect.
        const auto fits = [&](const Definition& one) {
            return !narrow() || !anyTerm(one.body, [](const Term& term) { return term.word == Word::DoMark; });
        };
        return {oneIn(5) ? anyOf(spoken(standardDefinitions().abilities, fits)).id
                         : anyOf(pack_.definitions.abilities).id};
    }

    // Most keys are rare, or next to no rule would ever apply.
    static int rarityOf(Word key) {
        switch (key) {
        case Word::When:
        case Word::Do: return 1;
        case Word::Reach:
        case Word::Target: return 2;
        case Word::Side:
        case Word::Choose:
        case Word::StepTarget:
        case Word::Phase: return 4;
        case Word::Manual: return 60;
        default: break;
        }
        const Group group = infoOf(key).group;
        return group == Group::Selector ? 25 : group == Group::Rule || group == Group::Step ? 12 : 4;
    }

    Term clause(Group group, int depth) {
        Term made;
        std::vector<Word> verbs;
        for (const Word key : wordsOf(group)) {
            const bool nests = infoOf(key).shape == Shape::Clause || infoOf(key).shape == Shape::Clauses;
            if ((nests && depth > 4) || (narrow() && !dialect_.word(key))) {
                continue;
            }
            if (infoOf(key).role != Role::Other) {
                // Deeds set more off than lasting effects do.
                verbs.insert(verbs.end(), narrow() && infoOf(key).role == Role::Deed ? 3 : 1, key);
            } else if (oneIn(rarityOf(key))) {
                made.parts.push_back(term(key, depth));
            }
        }
        if (!verbs.empty()) {
            made.parts.push_back(term(anyOf(verbs), depth));
        }
        return made;
    }

    Word anyValueOf(Group group) {
        std::vector<Word> words = wordsOf(group);
        std::erase_if(words, [&](Word word) { return narrow() && !dialect_.word(word); });
        return anyOf(words);
    }

    Term term(Word key, int depth) {
        const WordInfo& info = infoOf(key);
        Term made{.word = key,
                  .number = info.shape == Shape::Number
                                ? info.least + random_.below(oneIn(4) ? info.most - info.least + 1 : 2)
                                : 1};
        const bool many = info.shape == Shape::Choices || info.shape == Shape::Clauses;
        for (int count = many && oneIn(3) ? 2 : 1; count > 0; --count) {
            switch (info.shape) {
            case Shape::Choice:
            case Shape::Choices:
                made.parts.push_back({.word = key == Word::When && oneIn(narrow() ? 4 : 2)
                                                  ? (oneIn(2) ? Word::WhenTurn : Word::WhenAlways)
                                                  : anyValueOf(info.of)});
                break;
            case Shape::Clause: made.parts = clause(info.of, depth + 1).parts; break;
            case Shape::Clauses: made.parts.push_back(clause(info.of, depth + 1)); break;
            case Shape::AbilityNames: made.parts.push_back({.name = anyOf(pack_.definitions.abilities).id}); break;
            case Shape::MarkerNames: made.parts.push_back({.name = anyOf(pack_.definitions.markers).id}); break;
            case Shape::TagNames: made.parts.push_back({.name = oneIn(2) ? "big" : "small"}); break;
            default: break;
            }
        }
        return made;
    }

    // Draws again until validation accepts it. It goes through the reader, which fills in what is left unsaid.
    void define(Definition& definition, Group group) {
        for (Problems problems{{}}; hasErrors(problems) || (narrow() && (!problems.empty() || !speaks(definition)));) {
            problems.clear();
            const YamlNode written = termNode(clause(group, 0));
            definition.body = readClause(Field("", &written, {}, problems).entries(), group);
            validateDefinitions(pack_.definitions, {}, problems);
            if (narrow() && problems.empty()) {
                warnOfIdleWords({.definitions = {{definition}, {}}}, problems);
            }
        }
    }

    Tile tile(TileType type) {
        Tile made{.id = type == TileType::Hq ? "hq" : "t" + std::to_string(pack_.tiles.size()),
                  .type = type,
                  .count = type == TileType::Hq ? 1 : 3};
        if (type == TileType::Instant || type == TileType::Implant) {
            const std::vector<Definition> actions =
                spoken(oneIn(3) ? standardDefinitions().abilities : pack_.definitions.abilities, canBeAction);
            made.action = {actions.empty() ? "move" : anyOf(actions).id};
        }
        if (type == TileType::Instant) {
            return made;
        }
        made.abilities = {ability(), ability()};
        made.abilities.resize(made.abilities[0] == made.abilities[1] && narrow() ? 1 : 2);
        made.tags = {oneIn(2) ? "big" : "small"};
        made.toughness = isUnit(type) && type != TileType::Hq ? random_.below(3) : 0;
        made.initiative = {random_.below(4)};
        for (EdgeMarks& marks : made.edges) {
            if (isUnit(type)) {
                marks = {oneIn(3) ? 1 : 0, oneIn(6) ? 2 : 0, oneIn(15) ? 1 : 0, oneIn(8), oneIn(12), oneIn(3)};
            }
            if (oneIn(6)) {
                marks.abilities = {ability()};
            }
        }
        if (isUnit(type) && !narrow() && oneIn(4)) {
            made.otherFace = {{random_.below(4)}, made.edges};
            std::ranges::reverse(made.otherFace->edges);
        }
        if (type == TileType::Module || oneIn(5)) {
            made.grants.abilities = {ability()};
            made.inflicts.abilities = {ability()};
        }
        return made;
    }

    Random& random_;
    const Dialect& dialect_;
    Pack pack_;
};

} // namespace

std::string randomPack(Random& random, const Dialect& dialect) {
    return emitYaml(packNode(PackDrawer(random, dialect).draw()));
}

} // namespace hexwright::test
