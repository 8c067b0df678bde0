#include "tests/interpreter/world.h"

namespace hexwright::test::plain {
namespace {

void addMarks(Play& play, int unit, const Term& edges) {
    constexpr std::array keys{Word::EdgeFront, Word::EdgeFrontRight, Word::EdgeBackRight,
                              Word::EdgeBack,  Word::EdgeBackLeft,   Word::EdgeFrontLeft};
    for (int edge = 0; edge < 6; ++edge) {
        const auto amount = [&](Word mark) {
            const int ofAll = edges.has(Word::EdgeAll) ? edges.find(Word::EdgeAll)->numberOf(mark) : 0;
            return edges.has(keys[edge]) ? edges.find(keys[edge])->numberOf(mark, ofAll) : ofAll;
        };
        EdgeMarks& marks = play.view[unit].marks[(edge + play[unit].facing) % 6];
        marks.melee += amount(Word::AddMelee);
        marks.ranged += amount(Word::AddRanged);
        marks.piercing += amount(Word::AddPiercing);
        marks.armor = marks.armor || amount(Word::AddArmor) > 0;
        marks.net = marks.net || amount(Word::AddNet) > 0;
        marks.link = marks.link || amount(Word::AddLink) > 0;
    }
}

void bestowStep(Play& play, const Holding& from, Thing thing, const Term& step, int times);

// An ability that only says what its bearer is like is the giver's effect, as a bonus is: the receiver's net leaves it.
void grant(Play& play, const Holding& from, const std::string& name, Thing receiver, int times) {
    const Definition* ability = from.pack->definitions.ability(name);
    const bool describes = std::ranges::all_of(ability->rules(), [](const Term* rule) {
        return whenOf(*rule) == Word::WhenAlways && !rule->has(Word::EachEdge) &&
               std::ranges::none_of(rule->parts, [](const Term& key) {
                   return infoOf(key.word).group == Group::Rule &&
                          anyTerm(key, [](const Term& term) { return term.word == Word::Reach; });
               });
    });
    if (!describes) {
        const int giver = from.ofMarker() ? from.giver : unitOf(play, from.self);
        play.view.holdings.push_back(
            {from.pack, ability, receiver, play[receiver.index].seat, giver, {}, nowhere, true});
        return;
    }
    for (const Term* rule :
         play.view[receiver].switchedOff.contains(name) ? std::vector<const Term*>() : ability->rules()) {
        for (const Term& step : rule->partsOf(Word::Do)) {
            bestowStep(play, from, receiver, step, times);
        }
    }
}

void bestow(Play& play, const Holding& from, Thing thing, const Term& verb, int times, bool scales) {
    Bearing& bearing = play.view[thing];
    const int setting = std::min(9, verb.number * (scales ? times : 1));
    switch (verb.word) {
    case Word::DoNet: bearing.netted = true; break;
    case Word::DoSilence: bearing.silenced = true; break;
    case Word::DoSetInitiative: bearing.setInitiative = std::min(setting, bearing.setInitiative.value_or(9)); break;
    case Word::DoAttacksAt: bearing.attacksAt.insert(setting); break;
    case Word::DoEdges:
        if (thing.isUnit()) {
            addMarks(play, thing.index, verb);
        }
        break;
    case Word::DoAddTag:
    case Word::DoSwitchOff:
        for (const Term& name : verb.parts) {
            (verb.word == Word::DoAddTag ? bearing.tags : bearing.switchedOff).insert(name.name);
        }
        break;
    case Word::DoGrant:
        for (const Term& name : thing.isUnit() ? std::span(verb.parts) : std::span<const Term>()) {
            grant(play, from, name.name, thing, times);
        }
        break;
    case Word::DoImmune:
    case Word::DoForbid:
    case Word::DoTrait:
        for (const Term& value : verb.parts) {
            const bool ofUnits = !wordIs(value.word, Property::OnEmptyCells) && thing.sort == Thing::Sort::Cell;
            const int unit = ofUnits ? play.world.unitAt(thing.index) : nowhere;
            play.view[unit != nowhere ? Thing::unit(unit) : thing].exceptions.insert(value.word);
        }
        break;
    default: bearing.bonus[verb.word] = std::clamp(bearing.plus(verb.word) + verb.number * times, -99, 99);
    }
}

void bestowStep(Play& play, const Holding& from, Thing thing, const Term& step, int times) {
    for (const Term& verb : step.parts) {
        const bool onGround = thing.sort == Thing::Sort::Cell && !wordIs(verb.word, Property::OnAnything);
        const int unit = onGround ? play.world.unitAt(thing.index) : nowhere;
        if (infoOf(verb.word).role == Role::Lasting) {
            bestow(play, from, unit != nowhere ? Thing::unit(unit) : thing, verb, times, step.has(Word::StepPer));
        }
    }
}

// R5
void castNets(Play& play) {
    const std::vector<int> units = play.world.units();
    const auto aims = [&](int from, int at) {
        const int way = wayFrom(play[from].cell, play[at].cell);
        return play[from].seat != play[at].seat && apart(play[from].cell, play[at].cell) == 1 &&
               play.view[from].marks[way].net;
    };
    const auto nets = [&](int from, int at) { return aims(from, at) && !aims(at, from); };
    std::set<int> open;
    std::ranges::copy_if(units, std::inserter(open, open.end()), [&](int unit) { return !play.view[unit].netted; });
    const auto threatened = [&](int unit) {
        return std::ranges::any_of(open, [&](int from) { return nets(from, unit); });
    };
    for (auto free = std::ranges::find_if_not(open, threatened); free != open.end();
         free = std::ranges::find_if_not(open, threatened)) {
        const int netter = *free;
        open.erase(free);
        for (const int unit : units) {
            if (nets(netter, unit)) {
                play.view[unit].netted = true;
                open.erase(unit);
            }
        }
    }
    // What is left hangs on closed loops, which the plain resolver checks.
    if (!open.empty()) {
        throw Beyond{};
    }
}

void holdPrinted(Play& play, int unit) {
    const Piece& piece = play[unit];
    const Pack* pack = play.world.players[piece.seat].pack;
    const auto hold = [&](const std::string& id, const std::vector<int>& ways) {
        play.view.holdings.push_back({pack, pack->definitions.ability(id), Thing::unit(unit), piece.seat, unit, ways});
    };
    for (const Mention& mention : piece.tile->abilities) {
        hold(mention.id, {});
    }
    std::map<std::string, std::vector<int>> onEdges;
    for (int way = 0; way < 6; ++way) {
        for (const Mention& mention : play.view[unit].marks[way].abilities) {
            onEdges[mention.id].push_back(way);
        }
    }
    for (const auto& [id, ways] : onEdges) {
        hold(id, ways);
    }
}

// R6.1
void giveAlongLinks(Play& play, int unit) {
    const Piece& piece = play[unit];
    const Pack* pack = play.world.players[piece.seat].pack;
    for (int way = 0; way < 6 && !play.view[unit].netted && !play.view[unit].silenced; ++way) {
        const int cell = next(piece.cell, way);
        const int linked = cell != nowhere && play.view[unit].marks[way].link ? play.world.unitAt(cell) : nowhere;
        if (linked == nowhere) {
            continue;
        }
        const Effects& effects = play[linked].seat == piece.seat ? piece.tile->grants : piece.tile->inflicts;
        const Holding giver{pack, nullptr, Thing::unit(unit), piece.seat, unit};
        bestowStep(play, giver, Thing::unit(linked), effects.bonuses(), 1);
        for (const Mention& mention : effects.abilities) {
            if (!play.view[unit].switchedOff.contains(mention.id)) {
                grant(play, giver, mention.id, Thing::unit(linked), 1);
            }
        }
    }
}

void stand(Play& play, Scene scene) {
    if (!applies(play, scene)) {
        return;
    }
    const Term* target = scene.rule->find(Word::Target);
    scene.target = target != nullptr ? find(play, scene, *target) : Things{scene.holding.self};
    if (scene.target.empty() && !target->has(Word::IfAny)) {
        return;
    }
    for (const Term& step : scene.rule->partsOf(Word::Do)) {
        if (allHold(play, scene, step.partsOf(Word::StepIf))) {
            const int times = step.has(Word::StepPer) ? countOf(play, scene, *step.find(Word::StepPer)) : 1;
            const Term* own = step.find(Word::StepTarget);
            for (const Thing thing : own != nullptr ? find(play, scene, *own) : scene.target) {
                bestowStep(play, scene.holding, thing, step, times);
            }
        }
    }
}

} // namespace

Holding holdingOf(const World& world, int token) {
    const Token& it = world.tokens[token];
    return {it.pack, it.definition, it.on, it.seat, it.giver, {}, token};
}

std::optional<Scene> sceneOf(Play& play, const Holding& holding, const Term& rule) {
    const Bearing& bearing = play.view[holding.self];
    if ((bearing.netted && !rule.has(Word::EvenNetted)) ||
        (!holding.ofMarker() && (bearing.silenced || bearing.switchedOff.contains(holding.definition->id)))) {
        return std::nullopt;
    }
    Scene scene{holding, &rule};
    if (!rule.has(Word::EachEdge)) {
        return scene;
    }
    scene.holding.ways.clear();
    for (int way = 0; way < 6; ++way) {
        const EdgeMarks& marks = bearing.marks[way];
        const std::map<Word, bool> marked{{Word::EachMelee, marks.melee > 0},
                                          {Word::EachRanged, marks.ranged > 0},
                                          {Word::EachPiercing, marks.piercing > 0},
                                          {Word::EachArmor, marks.armor},
                                          {Word::EachNet, marks.net},
                                          {Word::EachLink, marks.link}};
        if (marked.at(rule.choiceOf(Word::EachEdge, Word::Item)) &&
            (holding.ways.empty() || std::ranges::count(holding.ways, way) > 0)) {
            scene.holding.ways.push_back(way);
        }
    }
    return scene.holding.ways.empty() ? std::nullopt : std::optional(scene);
}

void look(Play& play) {
    const World& world = play.world;
    View& view = play.view;
    view = {};
    const std::vector<int> units = world.units();
    for (const int unit : units) {
        const Piece& piece = world.pieces[unit];
        std::ranges::rotate_copy(piece.tile->edges, piece.tile->edges.begin() + (6 - piece.facing) % 6,
                                 view[unit].marks.begin());
        view[unit].tags = {piece.tile->tags.begin(), piece.tile->tags.end()};
        holdPrinted(play, unit);
    }
    // What takes abilities away comes before what gives them.
    for (const bool grants : {false, true}) {
        for (int i = 0; i < std::ssize(world.tokens); ++i) {
            const Token& token = world.tokens[i];
            if (token.step == nullptr && !grants) {
                view.holdings.push_back(holdingOf(world, i));
            } else if (token.step != nullptr && token.step->has(Word::DoGrant) == grants) {
                bestowStep(play, holdingOf(world, i), token.on, *token.step, token.times);
            }
        }
    }
    for (int seat = 0; seat < 2; ++seat) {
        const Pack* pack = world.players[seat].pack;
        for (const Mention& mention : pack->playerAbilities) {
            view.holdings.push_back({pack, pack->definitions.ability(mention.id), Thing::player(seat), seat});
        }
    }
    castNets(play);
    std::ranges::for_each(units, [&](int unit) { giveAlongLinks(play, unit); });
    // The list grows as abilities are granted.
    for (std::size_t done = 0; done < view.holdings.size();) {
        const Holding holding = view.holdings[done++];
        for (const Term* rule : holding.definition->rules()) {
            if (whenOf(*rule) == Word::WhenAlways) {
                if (const std::optional<Scene> scene = sceneOf(play, holding, *rule)) {
                    stand(play, *scene);
                }
            }
        }
    }
}

} // namespace hexwright::test::plain
