#include "tests/interpreter/world.h"

namespace hexwright::test::plain {
namespace {

constexpr int longestChain = 6;

bool hears(Play& play, const Scene& scene, const Happening& happening) {
    const Term& rule = *scene.rule;
    const Word moment = happening.moment;
    if (wordIs(moment, Property::OfAPlayer)) {
        const Word whose = rule.choiceOf(Word::Whose, Word::SideOwn);
        return whose == Word::SideAny || (whose == Word::SideEnemy) == (happening.subject.index != scene.holding.seat);
    }
    if (!wordIs(moment, Property::HasSubject)) {
        return moment != Word::WhenPhase || rule.numberOf(Word::Phase) == play.phase;
    }
    const int cell = play.world.cellOf(happening.subject);
    const Thing self = scene.holding.self;
    const bool own = play.world.cellOf(self) == cell;
    const bool byEdge =
        own && wordIs(moment, Property::OfAHit) && wordIs(moment, Property::ByEdge) && !scene.holding.ways.empty();
    const auto isOfKind = [&](const Term& kind) { return happening.blow.kinds.contains(kind.word); };
    if ((rule.has(Word::By) && std::ranges::none_of(rule.partsOf(Word::By), isOfKind)) ||
        (byEdge && scene.holding.ways.front() != happening.blow.way) || (happening.ownOnly && !own)) {
        return false;
    }
    if (const Term* who = rule.find(Word::Who)) {
        return std::ranges::any_of(find(play, scene, *who),
                                   [&](Thing thing) { return play.world.cellOf(thing) == cell; });
    }
    return self.isPlayer() ? play[happening.subject.index].seat == self.index : own;
}

// What one rule hears of the same unit while it waits is one event.
void enqueue(Play& play, const Scene& scene) {
    const Word moment = whenOf(*scene.rule);
    std::vector<Scene>& queue = wordIs(moment, Property::StillBoard) ? play.urgent : play.agenda;
    for (Scene& waiting : queue) {
        if (wordIs(moment, Property::Gathers) && waiting.rule == scene.rule && waiting.subject == scene.subject &&
            waiting.holding == scene.holding) {
            std::ranges::copy(scene.other, std::back_inserter(waiting.other));
            waiting.wounds += scene.wounds;
            waiting.strength += scene.strength;
            return;
        }
    }
    const int firstSeat = play.time >= Play::Time::Battle ? 1 - play.world.seat : play.world.seat;
    const auto order = [&](const Scene& one) {
        const int cell = play.world.cellOf(one.holding.self);
        return std::tuple(one.depth, whenOf(*one.rule) == Word::WhenHit, one.holding.seat != firstSeat,
                          cell == nowhere ? cells : cell);
    };
    auto place = queue.end();
    while (place != queue.begin() && order(scene) < order(*std::prev(place))) {
        --place;
    }
    queue.insert(place, scene);
}

void runFirst(Play& play, std::vector<Scene>& queue) {
    const Scene scene = queue.front();
    queue.erase(queue.begin());
    if (scene.depth > longestChain) {
        throw Beyond{};
    }
    const Word moment = whenOf(*scene.rule);
    const bool tooLate = (!play.world.isThere(scene.holding.self) && !wordIs(moment, Property::HasSubject)) ||
                         (wordIs(moment, Property::Intercepts) && play.blows[play.blow].cancelled);
    if (!tooLate && canUse(play, scene)) {
        run(play, scene);
    }
}

} // namespace

std::vector<Scene> scenesAt(Play& play, Word moment) {
    std::vector<Holding> holdings = play.view.holdings;
    std::ranges::stable_partition(holdings, &Holding::granted);
    std::vector<Scene> scenes;
    for (auto holding = holdings.begin(); holding != holdings.end(); ++holding) {
        const bool again = holding->granted && std::ranges::any_of(holdings, [&](const Holding& other) {
                               return (!other.granted || &other < &*holding) && !other.ofMarker() &&
                                      other.self == holding->self && other.definition->id == holding->definition->id;
                           });
        for (const Term* rule : holding->definition->rules()) {
            const auto scene = whenOf(*rule) == moment && (!again || rule->has(Word::Stacks))
                                   ? sceneOf(play, *holding, *rule)
                                   : std::nullopt;
            if (scene && play.world.isThere(holding->self)) {
                scenes.push_back(*scene);
            }
        }
    }
    return scenes;
}

// A rule's conditions are looked at when it is set off.
void announce(Play& play, const Happening& happening) {
    for (Scene scene : scenesAt(play, happening.moment)) {
        scene.subject = {happening.subject};
        scene.other = happening.other;
        scene.wounds = happening.blow.wounds;
        scene.strength = happening.blow.melee + happening.blow.shot;
        scene.depth = play.depth + 1;
        const std::vector<int> ways = scene.holding.ways;
        for (const int way : ways.empty() ? std::vector{nowhere} : ways) {
            scene.holding.ways = way == nowhere ? std::vector<int>() : std::vector{way};
            if (hears(play, scene, happening) && applies(play, scene) && canUse(play, scene)) {
                enqueue(play, scene);
            }
        }
    }
}

void runUrgent(Play& play) {
    while (!play.urgent.empty()) {
        runFirst(play, play.urgent);
    }
}

// The hits and markers of triggers that follow each other land together.
void runAgenda(Play& play) {
    do {
        while (!play.agenda.empty()) {
            runFirst(play, play.agenda);
        }
        settle(play);
    } while (!play.agenda.empty());
    play.depth = 0;
}

} // namespace hexwright::test::plain
