#include "editor/text/rules_text.h"

#include "editor/library/pack_files.h"
#include "editor/text/condition_clauses.h"
#include "editor/text/entry_text.h"
#include "editor/text/lasting_clauses.h"
#include "editor/text/pack_words.h"
#include "editor/text/step_clauses.h"
#include "editor/text/value_names.h"
#include "engine/hex/cell.h"
#include "engine/pack/limits.h"
#include "engine/rulebook/seating.h"

#include <set>

namespace hexwright {
namespace {

Referent alwaysCalled(const Phrase& phrase, Word what = Word::WhatUnit) {
    return {phrase, phrase, what};
}

Cast linkedCast(Word side) {
    return {{nounPhrase(Noun::Unit).before(sideAdjective(side)).before(say("linked", "podłączony")).indefinite(),
             nounPhrase(Noun::Unit).before(say("linked", "podłączony")).definite()},
            alwaysCalled(thisOne(Noun::Tile))};
}

Cast castOf(AbilityHost host) {
    Cast cast{alwaysCalled(thisOne(Noun::Unit)), alwaysCalled(thisOne(Noun::Tile))};
    switch (host) {
    case AbilityHost::Unit: break;
    case AbilityHost::Edge: cast.onEdge = true; break;
    case AbilityHost::Foundation: cast.self = alwaysCalled(thisOne(Noun::Tile), Word::WhatFoundation); break;
    case AbilityHost::Player: cast.self = alwaysCalled(youPhrase(), Word::WhatPlayer); break;
    case AbilityHost::Granted: return linkedCast(Word::SideFriend);
    case AbilityHost::Action:
        cast.self = {nounPhrase(Noun::Unit).before(say("", "własny")).then(say("of yours", "")).indefinite(),
                     currentLanguage() == Language::English ? Phrase("it") : thatOne(Noun::Unit)};
        cast.action = cast.selfIsPicked = true;
        break;
    }
    return cast;
}

// Swapping one chosen unit with another of the same sort is swapping two of them.
Term asExchange(Term rule) {
    const Term* target = rule.find(Word::Target);
    const auto steps = rule.partsOf(Word::Do);
    if (target != nullptr && target->has(Word::From) && target->numberOf(Word::Choose) == 1 && steps.size() == 1 &&
        steps.front().has(Word::DoSwap) && saysOnly(steps.front(), {Word::DoSwap}) &&
        soleReach(*target) == Word::ReachAnywhere &&
        std::ranges::is_permutation(without(*target, Word::From).parts, target->find(Word::From)->parts)) {
        Term both = without(without(*target, Word::From), Word::Choose);
        both.parts.push_back({.word = Word::Choose, .number = 2});
        rule = without(without(rule, Word::Target), Word::Do);
        rule.parts.push_back(both);
        rule.parts.push_back({.word = Word::Do, .parts = {{.parts = {{.word = Word::DoExchange, .number = 1}}}}});
    }
    return rule;
}

// A rule that is itself about nets, or only says what a unit is, needs no word on whether a net stops it.
bool goesWithoutNets(const Term& rule) {
    const auto isPlain = [](const Term& verb) {
        return verb.word == Word::DoAddTag || verb.word == Word::DoEdges || verb.word == Word::DoAttacksAt ||
               verb.has(Word::ImmuneNets) || verb.has(Word::SlowedByNets) || verb.has(Word::BreaksFree) ||
               verb.has(Word::NeedsPower);
    };
    return !rule.has(Word::Target) && std::ranges::all_of(rule.partsOf(Word::Do), [&](const Term& step) {
        return std::ranges::all_of(step.parts, isPlain);
    });
}

// Leaves out what goes without saying: a condition without which the marker would not be there at all, and that a
// marker is not put where it lies already.
Term worthTelling(Term rule, const Definition& definition) {
    const auto given = definition.body.partsOf(Word::MarkerStaysWhile);
    const auto steps = rule.partsOf(Word::Do);
    const auto marked = steps.empty() ? steps : steps.back().partsOf(Word::DoMark);
    const bool shifts = !marked.empty() && std::ranges::equal(steps.front().partsOf(Word::DoUnmark), marked);
    for (Term& key : rule.parts) {
        if (key.word == Word::If) {
            std::erase_if(key.parts, [&](const Term& condition) { return std::ranges::count(given, condition) > 0; });
        } else if (key.word == Word::Target && shifts && std::ranges::equal(key.partsOf(Word::NoMarker), marked)) {
            key = without(key, Word::NoMarker);
        }
    }
    return asExchange(rule);
}

QString generatedRules(const Definitions& definitions, const Definition& definition, const Cast& cast) {
    const std::vector<const Term*> rules = definition.rules();
    const auto despiteNets = [&](const Term* rule) {
        return rule->has(Word::EvenNetted) && cast.self.what == Word::WhatUnit && !goesWithoutNets(*rule);
    };
    const bool allDespiteNets = !rules.empty() && std::ranges::all_of(rules, despiteNets);
    QStringList parts;
    const Term* before = nullptr;
    for (const Term* rule : rules) {
        QString told = ruleSentences(definitions, worthTelling(*rule, definition), cast, std::exchange(before, rule));
        if (despiteNets(rule) && !allDespiteNets && !told.isEmpty()) {
            told.insert(told.size() - 1, say(" (a net does not stop this)", " (Sieć tego nie wyłącza)"));
        }
        parts << told;
    }
    if (allDespiteNets) {
        parts << say("Nets do not stop this.", "Sieć tego nie wyłącza.");
    }
    parts.removeAll(QString());
    return parts.join(' ');
}

QString ownWords(const Definition& definition, AbilityHost host, Prose prose) {
    return prose == Prose::Worded ? wordingOf(definition, host) : QString();
}

QString definitionRules(const Definitions& definitions, const Definition& definition, const Cast& cast,
                        const QString& wording) {
    QStringList parts{wording.isEmpty() ? generatedRules(definitions, definition, cast) : wording};
    parts.insert(definition.manual() ? 0 : parts.size(), localized(definition.text));
    if (definition.manual()) {
        parts << say("The players carry this out themselves.", "Gracze rozstrzygają to ręcznie.");
    }
    parts.removeAll(QString());
    return parts.join(' ');
}

// The paragraphs about a tile's abilities, and about those that they name in turn.
class AbilityList {
public:
    AbilityList(const Definitions& definitions, Prose prose, QStringList& paragraphs)
        : definitions_(definitions), prose_(prose), paragraphs_(paragraphs) {}

    void add(const std::string& id, AbilityHost host, const QString& where = {}, bool titled = true) {
        add(id, host, castOf(host), where, titled);
    }

    void add(const std::string& id, AbilityHost host, const Cast& cast, const QString& where = {}, bool titled = true) {
        const Definition* ability = definitions_.ability(id);
        if (ability == nullptr) {
            return;
        }
        told_.insert(id);
        const QString rules = definitionRules(definitions_, *ability, cast, ownWords(*ability, host, prose_));
        const QString title = nameOf(*ability) + (where.isEmpty() ? where : " (" + where + ")");
        paragraphs_ << (rules.isEmpty() ? title + "." : titled ? title + ": " + rules : rules);
        forEachTerm(ability->body, [&](const Term& term) {
            if (term.word == Word::DoGrant || term.word == Word::DoUse) {
                for (const Term& name : term.parts) {
                    if (!told_.contains(name.name)) {
                        add(name.name, AbilityHost::Unit,
                            Cast{alwaysCalled(thatOne(Noun::Unit)), alwaysCalled(thisOne(Noun::Tile))});
                    }
                }
            }
        });
    }

private:
    const Definitions& definitions_;
    Prose prose_;
    QStringList& paragraphs_;
    std::set<std::string> told_;
};

// Edges that `describe` gives the same words for, together, clockwise from the front.
template <typename Describe>
QStringList edgeGroups(const Tile& tile, const Describe& describe) {
    QStringList groups;
    Edges told;
    for (const Edge edge : allEdges) {
        const QString marks = describe(tile.edge(edge));
        Edges alike;
        for (const Edge other : Edges::all() - told) {
            alike |= describe(tile.edge(other)) == marks ? Edges(other) : Edges();
        }
        told |= alike;
        if (!marks.isEmpty() && !alike.empty()) {
            groups << marks + " " + edgesText(alike);
        }
    }
    return groups;
}

void addValues(const Tile& tile, QStringList& paragraphs) {
    QStringList phases;
    for (const int phase : tile.initiative) {
        phases << QString::number(phase);
    }
    const QString attacks = edgeGroups(tile, [](const EdgeMarks& marks) {
                                return marksText({marks.melee, marks.ranged, marks.piercing});
                            }).join("; ");
    if (!phases.isEmpty()) {
        const Blanks when{{allOf(phases)}};
        const QString lead = phases.size() == 1
                                 ? fill("attacks in phase {0}", "atakuje w segmencie Inicjatywy {0}", when)
                                 : fill("attacks in phases {0}", "atakuje w segmentach Inicjatywy {0}", when);
        paragraphs << sentence(attacks.isEmpty() ? lead : lead + ": " + attacks);
    } else if (!attacks.isEmpty()) {
        paragraphs << fill("Has {0}, but no initiative.", "Ma {0}, ale nie ma Inicjatywy.", {{attacks}});
    }
    if (std::ranges::any_of(tile.edges, [](const EdgeMarks& marks) { return marks.piercing > 0; })) {
        paragraphs << say("A piercing shot hits every enemy in its line.",
                          "Strzał Gaussa trafia każdego wroga w linii strzału.");
    }
    for (const QString& armor :
         edgeGroups(tile, [](const EdgeMarks& marks) { return marksText({.armor = marks.armor}); })) {
        paragraphs << sentence(armor + say(" takes 1 off each shot that arrives there",
                                           " osłabia o 1 każdy Strzał, który stamtąd nadlatuje"));
    }
    for (const QString& net : edgeGroups(tile, [](const EdgeMarks& marks) { return marksText({.net = marks.net}); })) {
        paragraphs << sentence(
            net + say(" holds the enemy there: it cannot attack, move or give effects",
                      " unieruchamia stojącego tam wroga: nie może on atakować, ruszać się ani dawać efektów"));
    }
    if (tile.type == TileType::Hq) {
        paragraphs << fill("Starts with {#} health.", "Wytrzymałość Sztabu na początku gry: {#}.", {{}, tile.health});
    }
    if (tile.toughness > 0) {
        paragraphs << fill("Toughness: survives {#wound|wounds}.", "Wytrzymałość: przeżywa {#Ranę|Rany|Ran}.",
                           {{}, tile.toughness});
    }
}

QString builtInTileName(const std::string& id) {
    for (const PackFile& file : builtInPacks()) {
        if (const Tile* tile = file.pack->tile(id)) {
            return localized(tile->name);
        }
    }
    return QString::fromStdString(id);
}

void addEffects(const Pack& pack, const Effects& effects, Word side, Prose prose, QStringList& paragraphs) {
    const Term step = effects.bonuses();
    if (!step.parts.empty()) {
        const Phrase each = nounPhrase(Noun::Unit)
                                .before(sideAdjective(side))
                                .before(say("linked", "podłączony"))
                                .before(say("each", "każdy"));
        const Term standing;
        Telling telling(pack.definitions, standing, {alwaysCalled(each)});
        paragraphs << sentence(StepClauses(telling).step(step));
    }
    AbilityList list(pack.definitions, prose, paragraphs);
    for (const Mention& ability : effects.abilities) {
        list.add(ability.id, AbilityHost::Granted, linkedCast(side));
    }
}

// AD1.1: fewer players may share out more of the table's tiles.
QString pickRule(const Pack& addOn) {
    QStringList more;
    for (int players = 2; addOn.enters < Entry::Board && players <= limits::players; ++players) {
        if (const int most = mostPicks(addOn, players);
            most > addOn.pick && (addOn.mostPlayers == 0 || players <= addOn.mostPlayers)) {
            const Blanks blanks{{QString::number(players)}, most};
            more << (players == 2 ? fill("{#} in a duel", "{#} w pojedynku", blanks)
                                  : fill("{#} with {0} players", "{#} przy {0} graczach", blanks));
        }
    }
    return fill("A player takes up to {#tile|tiles} of this add-on",
                "Gracz bierze z tego dodatku najwyżej {#żeton|żetony|żetonów}", {{}, addOn.pick}) +
           (more.isEmpty() ? QString() : say(", or if all agree, ", ", a za zgodą wszystkich ") + allOf(more)) + '.';
}

} // namespace

QString typeName(TileType type) {
    return say("HQ|Warrior|Module|Implant|Foundation|Instant", "Sztab|Wojownik|Moduł|Wszczep|Podłoże|Natychmiastowy")
        .section('|', static_cast<int>(type), static_cast<int>(type));
}

QString edgeName(Edge edge) {
    return say("front|front right|back right|back|back left|front left",
               "przód|prawy przód|prawy tył|tył|lewy tył|lewy przód")
        .section('|', indexOf(edge), indexOf(edge));
}

QString directionName(Direction direction) {
    return say("north|north-east|south-east|south|south-west|north-west",
               "północ|północny wschód|południowy wschód|południe|południowy zachód|północny zachód")
        .section('|', indexOf(direction), indexOf(direction));
}

QStringList tileRules(const Pack& pack, const Tile& tile, Prose prose) {
    QStringList paragraphs;
    AbilityList list(pack.definitions, prose, paragraphs);
    if (tile.type == TileType::Implant) {
        paragraphs << say("In your turn, you may activate this implant to carry out its action.",
                          "W swojej turze możesz aktywować ten Wszczep, aby wykonać jego działanie.");
    } else if (tile.type == TileType::Foundation) {
        paragraphs << say("Lies on a cell, and a unit can stand on it.",
                          "Leży na polu, a jednostka może na nim stanąć.");
    }
    list.add(tile.action.id, AbilityHost::Action, QString(), tile.type != TileType::Instant);
    paragraphs << allegianceRule(tile.allegiance);
    addValues(tile, paragraphs);
    if (const std::optional<Tile> other = tile.flipped()) {
        QStringList values;
        addValues({.initiative = other->initiative, .edges = other->edges}, values);
        paragraphs << say("Other face: ", "Druga strona: ") +
                          (values.isEmpty() ? say("blank.", "pusta.") : values.join(' '));
    }
    std::map<std::string, Edges> onEdges;
    for (const Edge edge : allEdges) {
        for (const Mention& ability : tile.edge(edge).abilities) {
            onEdges[ability.id] |= edge;
        }
    }
    for (const auto& ability : onEdges) {
        list.add(ability.first, AbilityHost::Edge, edgesText(ability.second));
    }
    for (const QString& link :
         edgeGroups(tile, [](const EdgeMarks& marks) { return marksText({.link = marks.link}); })) {
        paragraphs << sentence(say("has ", "ma ") + link);
    }
    addEffects(pack, tile.grants, Word::SideFriend, prose, paragraphs);
    addEffects(pack, tile.inflicts, Word::SideEnemy, prose, paragraphs);
    for (const Mention& ability : tile.abilities) {
        list.add(ability.id, tile.type == TileType::Foundation ? AbilityHost::Foundation : AbilityHost::Unit);
    }
    QStringList tags;
    for (const std::string& tag : tile.tags) {
        tags << tagName(pack.definitions, tag);
    }
    if (!tags.isEmpty()) {
        paragraphs << sentence(say("it is of type ", "jest typu ") + allOf(tags));
    }
    if (!tile.replaces.empty()) {
        paragraphs << fill("Each copy takes the place of one {0} in the pile.",
                           "Każda sztuka zastępuje w stosie jeden żeton {0}.",
                           {{quoted(builtInTileName(tile.replaces))}});
    }
    paragraphs << localized(tile.text);
    if (pack.provisional) {
        paragraphs << say("These values are stand-ins, not the printed ones.",
                          "To wartości zastępcze, a nie te z wydrukowanego żetonu.");
    } else if (tile.provisional) {
        paragraphs << say("A rule or a value of this tile is a stand-in.",
                          "Zasada lub wartość tego żetonu jest zastępcza.");
    }
    paragraphs.removeAll(QString());
    return paragraphs;
}

QStringList packRules(const Pack& pack, Prose prose) {
    QStringList paragraphs{localized(pack.text)};
    AbilityList list(pack.definitions, prose, paragraphs);
    for (const Mention& ability : pack.playerAbilities) {
        list.add(ability.id, AbilityHost::Player);
    }
    if (pack.kind == PackKind::AddOn) {
        paragraphs << entryRule(pack.enters, pack.ofTable);
    }
    if (pack.mostPlayers > 0) {
        paragraphs << fill("For games of at most {#} players.", "Liczba graczy: najwyżej {#}.", {{}, pack.mostPlayers});
    }
    if (pack.pick > 0) {
        paragraphs << pickRule(pack);
    }
    QStringList banned;
    for (const std::string& id : pack.bannedWith) {
        const PackFile* faction = builtInPack(id);
        banned << (faction != nullptr ? localized(faction->pack->name) : QString::fromStdString(id));
    }
    if (!banned.isEmpty()) {
        paragraphs << banRule(pack, banned);
    }
    paragraphs.removeAll(QString());
    return paragraphs;
}

QString banRule(const Pack& addOn, const QStringList& factions) {
    Phrase who = allOf(factions);
    if (factions.size() == 1) {
        who = declinedName(addOn, {{{"", factions.front().toStdString()}}})
                  .value_or(titled(Noun::Faction, factions.front()));
    }
    who.plural |= factions.size() > 1;
    return sentence(fill("{0} cannot play with this add-on", "{0} nie {0?może|mogą} grać z {1:ins}",
                         {{who, declinedName(addOn, addOn.name).value_or(Phrase("tym dodatkiem"))}}));
}

QString abilityRules(const Definitions& definitions, const Definition& ability, AbilityHost host, Prose prose) {
    return definitionRules(definitions, ability, castOf(host), ownWords(ability, host, prose));
}

QString markerRules(const Definitions& definitions, const Definition& marker, Prose prose) {
    const Word carrier = carrierOf(definitions, marker);
    const Noun noun = carrier == Word::WhatUnit ? Noun::Unit : carrier == Word::WhatPlayer ? Noun::Player : Noun::Cell;
    Cast cast{
        alwaysCalled(nounPhrase(noun).before(say("marked", "oznaczony")).definite(),
                     noun == Noun::Cell ? Word::WhatCell : carrier),
        alwaysCalled(
            nounPhrase(Noun::Tile).after(say("", "nakładający"), say("that gave the marker", "znacznik")).definite())};
    cast.marker = marker.id;

    const QString wording = ownWords(marker, AbilityHost::Unit, prose);
    QStringList parts{definitionRules(definitions, marker, cast, wording)};
    // A wording tells all but the supply.
    const Term body = wording.isEmpty() ? marker.body : Term();
    QStringList stay;
    if (const Word expiry = body.choiceOf(Word::MarkerExpires, Word::UntilNever); expiry != Word::UntilNever) {
        stay << untilClause(expiry);
    }
    QStringList conditions;
    Telling telling(definitions, body, cast);
    for (const Term& selector : body.partsOf(Word::MarkerStaysWhile)) {
        conditions << ConditionClauses(telling).condition(selector);
    }
    if (!conditions.isEmpty()) {
        stay << say("only while ", "tylko dopóty, dopóki ") + allOf(conditions);
    }
    if (!stay.isEmpty()) {
        parts << sentence(say("the marker stays ", "znacznik zostaje ") + stay.join(say(", but ", ", ale ")));
    }
    if (body.has(Word::MarkerSeveral)) {
        parts << say("Several can lie together.", "W jednym miejscu może ich leżeć kilka.");
    }
    if (body.has(Word::MarkerLent)) {
        parts << say("Other players may use these markers too.", "Tych znaczników mogą używać także inni gracze.");
    }
    if (body.has(Word::MarkerPooled)) {
        parts << say("Allies share their supplies.", "Sojusznicy mają wspólny zapas.");
    }
    if (parts.join("").isEmpty()) {
        parts << say("It does nothing by itself; other abilities look for it.",
                     "Sam nic nie robi; odwołują się do niego inne cechy.");
    }
    // One for each cell never runs out.
    if (const Term* supply = marker.body.find(Word::MarkerSupply);
        supply != nullptr && (supply->number < cellCount || marker.body.has(Word::MarkerSeveral))) {
        parts << fill("Supply: {#}.", "Sztuk: {#}.", {{}, supply->number});
    }
    parts.removeAll(QString());
    return parts.join(' ');
}

QString stepRules(const Definitions& definitions, const Term& step) {
    const Term rule{.parts = {{.word = Word::When, .parts = {{.word = Word::WhenTurn}}}}};
    Cast cast = castOf(AbilityHost::Unit);
    cast.self = alwaysCalled(thatOne(Noun::Tile));
    Telling telling(definitions, rule, cast);
    return sentence(StepClauses(telling).step(step)).chopped(step.parts.empty() ? 0 : 1);
}

QString stepQuestion(const Definitions& definitions, const Definition& ability, const Term& step) {
    constexpr int longest = 60;
    for (const Term* rule : ability.rules()) {
        const auto steps = rule->partsOf(Word::Do);
        const bool alone = step.has(Word::StepOptional) || (steps.size() == 1 && !rule->has(Word::Cost));
        if (alone && std::ranges::count(steps, step) > 0 &&
            !anyTerm(step, [](const Term& term) { return infoOf(term.word).role == Role::Lasting; })) {
            Telling telling(definitions, *rule, castOf(AbilityHost::Unit));
            telling.infinitive = telling.youAct = telling.asks = true;
            if (const Term* target = rule->find(Word::Target)) {
                telling.target = SelectorPhrases(telling).referent(*target);
            }
            const QString told = StepClauses(telling).step(without(step, Word::StepOptional));
            return told.size() <= longest ? told + '?' : QString();
        }
    }
    return {};
}

} // namespace hexwright
