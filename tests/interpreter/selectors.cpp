#include "tests/interpreter/world.h"

#include <stdexcept>

namespace hexwright::test::plain {
namespace {

const std::vector<int> everyWay{0, 1, 2, 3, 4, 5};

bool among(const auto& list, const auto& value) {
    return std::ranges::find(list, value) != list.end();
}

int markersOn(const World& world, const Scene& scene, Thing thing, std::span<const Term> names) {
    return static_cast<int>(std::ranges::count_if(world.tokens, [&](const Token& token) {
        return token.step == nullptr && token.on == thing && token.pack == scene.holding.pack &&
               std::ranges::count(names, token.definition->id, &Term::name) > 0;
    }));
}

// What a named reach means; nothing for any other.
std::optional<Things> named(const Scene& scene, Word reach) {
    switch (reach) {
    case Word::ReachSelf: return Things{scene.holding.self};
    case Word::ReachGiver: return scene.holding.giver == nowhere ? Things{} : Things{Thing::unit(scene.holding.giver)};
    case Word::ReachSubject: return scene.subject;
    case Word::ReachOther: return scene.other;
    case Word::ReachTarget: return scene.target;
    default: return std::nullopt;
    }
}

bool isEnough(Play& play, const Scene& scene, const Term& condition, const Things& found);

class Search {
public:
    Search(Play& play, const Scene& scene, const Term& selector, Word what)
        : play_(play), world_(play.world), scene_(scene), selector_(selector), what_(what) {}

    Things from(const Things& origins) {
        const std::span<const Term> reaches = selector_.partsOf(Word::Reach);
        const Word sole = reaches.size() == 1 ? reaches.front().word : Word::Item;
        if (sole == Word::ReachTarget && saysOnly(selector_, {Word::Reach, Word::IfAny}) && what_ == Word::WhatUnit) {
            return scene_.target;
        }
        // `self` is whatever the bearer is, and `subject` may be a player.
        if (sole == Word::ReachSelf && what_ == Word::WhatUnit && !scene_.holding.self.isUnit()) {
            what_ = scene_.holding.self.isPlayer() ? Word::WhatPlayer : Word::WhatCell;
        } else if (sole == Word::ReachSubject && !scene_.subject.empty() && scene_.subject.front().isPlayer()) {
            what_ = Word::WhatPlayer;
        }
        for (const Term& reach : reaches) {
            if (const auto things = named(scene_, reach.word)) {
                std::ranges::for_each(*things, [&](Thing thing) { addNamed(thing, reach.word); });
            } else if (reach.word == Word::ReachAnywhere) {
                addWhere([](int) { return true; });
            } else {
                for (const Thing origin : origins) {
                    if (!origin.isPlayer()) {
                        start_ = world_.cellOf(origin);
                        addAround(origin, reach.word);
                        start_ = nowhere;
                    }
                }
            }
        }
        std::ranges::sort(found_, {}, [&](Thing thing) { return std::pair(world_.cellOf(thing), thing.index); });
        return selector_.has(Word::First) && what_ != Word::WhatPlayer ? nearest(origins) : found_;
    }

private:
    [[nodiscard]] Things nearest(const Things& origins) const {
        const bool inLines =
            selector_.lists(Word::Reach, Word::ReachLine) || selector_.lists(Word::Reach, Word::ReachLinked);
        const auto isNearest = [&](Thing thing, int start) {
            const int cell = world_.cellOf(thing);
            return start != nowhere && (!inLines || wayFrom(start, cell) != nowhere) &&
                   std::ranges::none_of(found_, [&](Thing rival) {
                       const int other = world_.cellOf(rival);
                       return apart(start, other) < apart(start, cell) &&
                              (!inLines || wayFrom(start, other) == wayFrom(start, cell));
                   });
        };
        Things kept;
        std::ranges::copy_if(found_, std::back_inserter(kept), [&](Thing thing) {
            return std::ranges::any_of(origins, [&](Thing origin) { return isNearest(thing, world_.cellOf(origin)); });
        });
        return kept;
    }

    void add(Thing thing) {
        if (!among(found_, thing) && matches(thing)) {
            found_.push_back(thing);
        }
    }

    void addAt(int cell) {
        if (cell == nowhere || (start_ != nowhere && apart(start_, cell) < selector_.numberOf(Word::MinDistance))) {
            return;
        }
        const int unit = world_.unitAt(cell);
        if (what_ == Word::WhatCell || (what_ == Word::WhatEmpty && unit == nowhere)) {
            add(Thing::cell(cell));
        } else if (what_ != Word::WhatEmpty && unit != nowhere) {
            add(what_ == Word::WhatUnit ? Thing::unit(unit) : Thing::player(world_.pieces[unit].seat));
        }
    }

    // What has left still has its cell. A target then means whatever comes to stand there.
    void addNamed(Thing thing, Word reach) {
        const bool ofGround = what_ == Word::WhatCell || what_ == Word::WhatEmpty;
        if (thing.isPlayer() && what_ == Word::WhatPlayer) {
            add(thing);
        } else if (world_.isThere(thing) || reach == Word::ReachTarget || (ofGround && reach != Word::ReachGiver)) {
            addAt(world_.cellOf(thing));
        }
    }

    void addWhere(const auto& test) {
        for (int cell = 0; cell < cells; ++cell) {
            if (test(cell)) {
                addAt(cell);
            }
        }
    }

    // "This edge" is the front one, unless the ability is written on edges.
    [[nodiscard]] std::vector<int> edgesOf(Thing origin) const {
        const int unit = origin.isUnit() ? origin.index : world_.unitAt(origin.index);
        return !scene_.holding.ways.empty() ? scene_.holding.ways
               : unit != nowhere            ? std::vector{world_.pieces[unit].facing}
                                            : std::vector<int>();
    }

    [[nodiscard]] std::vector<int> waysFrom(Thing origin) const {
        if (!selector_.has(Word::Heading)) {
            return scene_.holding.ways.empty() ? everyWay : scene_.holding.ways;
        }
        const int here = world_.cellOf(scene_.holding.self);
        const std::map<Word, int> turns{
            {Word::HeadingOn, 0}, {Word::HeadingRight, 1}, {Word::HeadingBack, 3}, {Word::HeadingLeft, 5}};
        std::vector<int> headed;
        for (const int way :
             here == start_ ? edgesOf(origin) : std::vector{here == nowhere ? nowhere : wayFrom(here, start_)}) {
            for (const Term& heading : way == nowhere ? std::span<const Term>() : selector_.partsOf(Word::Heading)) {
                headed.push_back((way + turns.at(heading.word)) % 6);
            }
        }
        return headed;
    }

    void addLine(int way) {
        const Term* stop = selector_.find(Word::StopsAt);
        const Things stops = stop != nullptr ? find(play_, scene_, *stop) : Things{};
        for (const int cell : lineOfFire(play_, start_, way)) {
            if (apart(start_, cell) <= selector_.numberOf(Word::Distance, 4)) {
                addAt(cell);
            }
            if (std::ranges::any_of(stops, [&](Thing thing) { return world_.cellOf(thing) == cell; })) {
                return;
            }
        }
    }

    bool hasLink(Thing origin, int way) {
        const int unit = origin.isUnit() ? origin.index : world_.unitAt(origin.index);
        if (unit == nowhere) {
            return false;
        }
        const Piece& piece = world_.pieces[unit];
        return piece.gone ? piece.tile->edges[(way + 6 - piece.facing) % 6].link : play_.view[unit].marks[way].link;
    }

    void addAround(Thing origin, Word reach) {
        const int distance = selector_.numberOf(Word::Distance, 1);
        switch (reach) {
        case Word::ReachHere: addAt(start_); break;
        case Word::ReachAdjacent: addWhere([&](int cell) { return apart(start_, cell) == 1; }); break;
        case Word::ReachArea: addWhere([&](int cell) { return apart(start_, cell) <= distance; }); break;
        case Word::ReachRange:
            addWhere([&](int cell) { return apart(start_, cell) <= distance && cell != start_; });
            break;
        case Word::ReachLine: std::ranges::for_each(waysFrom(origin), [&](int way) { addLine(way); }); break;
        case Word::ReachEdge: std::ranges::for_each(edgesOf(origin), [&](int way) { addAt(next(start_, way)); }); break;
        case Word::ReachLinked:
            addWhere([&](int cell) {
                const int way = wayFrom(start_, cell);
                return way != nowhere && apart(start_, cell) <= distance && hasLink(origin, way);
            });
            break;
        case Word::ReachMarked:
            for (const Token& token : world_.tokens) {
                if (token.step == nullptr && token.giver != nowhere && token.giver == world_.unitAt(start_)) {
                    addAt(world_.cellOf(token.on));
                }
            }
            break;
        default: throw std::logic_error("no such reach: " + std::string(spelling(reach)));
        }
    }

    bool isSo(Thing thing, Word quality) {
        const int cell = world_.cellOf(thing);
        const int unit = thing.isUnit() ? thing.index : nowhere;
        const int here = world_.cellOf(scene_.holding.self);
        switch (quality) {
        case Word::IsSelf: return thing == scene_.holding.self || (cell != nowhere && cell == here);
        case Word::IsInBattle: return play_.time == Play::Time::Battle;
        case Word::IsInTurn: return seatOf(thing) == world_.seat;
        case Word::IsInner:
            return cell != nowhere &&
                   std::ranges::none_of(everyWay, [&](int way) { return next(cell, way) == nowhere; });
        default: break;
        }
        if (unit == nowhere) {
            return false;
        }
        const Bearing& bearing = play_.view[unit];
        switch (quality) {
        case Word::IsNetted: return bearing.netted;
        case Word::IsDisarmed: return bearing.netted || bearing.exceptions.contains(Word::NoAttacking);
        case Word::IsKin:
            return world_.pieces[unit].seat ==
                   (scene_.holding.self.isUnit() ? world_.pieces[scene_.holding.self.index].seat : scene_.holding.seat);
        case Word::IsWounded: return world_.pieces[unit].wounds > 0;
        case Word::IsArmored:
            return here == nowhere ? std::ranges::any_of(bearing.marks, &EdgeMarks::armor)
                                   : wayFrom(cell, here) != nowhere && bearing.marks[wayFrom(cell, here)].armor;
        default: return spelling(quality) == spelling(world_.pieces[unit].tile->type);
        }
    }

    [[nodiscard]] int seatOf(Thing thing) const {
        return thing.isUnit() ? world_.pieces[thing.index].seat : thing.isPlayer() ? thing.index : nowhere;
    }

    bool passes(Thing thing, const Term& key) {
        const auto so = [&](const Term& quality) { return isSo(thing, quality.word); };
        const auto tagged = [&](const Term& tag) { return play_.view[thing].tags.contains(tag.name); };
        const int wounds = thing.isUnit() ? world_.pieces[thing.index].wounds : 0;
        if (!thing.isUnit() && among(std::array{Word::Tag, Word::MinWounds}, key.word)) {
            return true; // The pack is warned that they do nothing.
        }
        switch (key.word) {
        case Word::Side:
            return key.has(Word::SideAny) || seatOf(thing) == nowhere ||
                   key.has(Word::SideEnemy) == (seatOf(thing) != scene_.holding.seat);
        case Word::Kind: return std::ranges::any_of(key.parts, so);
        case Word::Is: return std::ranges::all_of(key.parts, so);
        case Word::Not: return std::ranges::none_of(key.parts, so);
        case Word::Tag: return std::ranges::any_of(key.parts, tagged);
        case Word::NoTag: return std::ranges::none_of(key.parts, tagged);
        case Word::Marker: return markersOn(world_, scene_, thing, key.parts) > 0;
        case Word::NoMarker: return markersOn(world_, scene_, thing, key.parts) == 0;
        case Word::MinWounds: return wounds >= key.number;
        case Word::MaxWounds: return wounds <= key.number;
        case Word::Having:
            return isEnough(play_, scene_, key,
                            key.has(Word::From) ? find(play_, scene_, key) : findFrom(play_, scene_, key, {thing}));
        case Word::Except:
            return std::ranges::none_of(Search(play_, scene_, key, whatOf(saysOnlyWhere(key) ? selector_ : key))
                                            .from(originsOf(play_, scene_, key)),
                                        [&](Thing other) {
                                            return other == thing ||
                                                   (!thing.isPlayer() && world_.cellOf(other) == world_.cellOf(thing));
                                        });
        default: return true;
        }
    }

    bool matches(Thing thing) {
        return std::ranges::all_of(selector_.parts, [&](const Term& key) { return passes(thing, key); });
    }

    Play& play_;
    const World& world_;
    const Scene& scene_;
    const Term& selector_;
    Word what_;
    int start_ = nowhere;
    Things found_;
};

int measureOf(Play& play, Thing thing, Word measure) {
    const std::map<Word, Word> zones{{Word::CountHand, Word::InHand},
                                     {Word::CountPile, Word::InPile},
                                     {Word::CountDiscards, Word::InDiscards},
                                     {Word::CountPool, Word::InPool}};
    if (zones.contains(measure)) {
        const int seat = thing.isPlayer() ? thing.index : play[thing.index].seat;
        return static_cast<int>(play.zone(seat, zones.at(measure)).size());
    }
    if (!thing.isUnit()) {
        return 0;
    }
    const Piece& piece = play[thing.index];
    const Tile& tile = *piece.tile;
    int strongest = 0;
    for (const EdgeMarks& marks : tile.edges) {
        strongest = std::max({strongest, marks.melee, marks.ranged, marks.piercing});
    }
    switch (measure) {
    case Word::CountWounds: return piece.wounds;
    case Word::CountHealth:
        return std::max(0, (tile.type == TileType::Hq ? tile.health : tile.toughness + 1) - piece.wounds);
    case Word::CountInitiative: return tile.initiative.empty() ? 0 : tile.initiative.front();
    default: return strongest;
    }
}

int amountIn(Play& play, const Scene& scene, const Term& selector, const Things& found) {
    const Word measure = selector.choiceOf(Word::Count, Word::Item);
    if (wordIs(measure, Property::OfTheEvent)) {
        return measure == Word::CountHitStrength ? scene.strength : scene.wounds;
    }
    const std::span<const Term> reaches = selector.partsOf(Word::Reach);
    const bool ofMarkers = selector.has(Word::Marker) && reaches.size() == 1 && named(scene, reaches.front().word);
    int count = 0;
    std::set<int> seats;
    for (const Thing thing : found) {
        const int unit = unitOf(play, thing);
        if (measure == Word::Item) {
            count += ofMarkers ? markersOn(play.world, scene, thing, selector.partsOf(Word::Marker)) : 1;
        } else if ((thing.isPlayer() || unit != nowhere) &&
                   (!wordIs(measure, Property::OfTiles) ||
                    seats.insert(unit != nowhere ? play[unit].seat : thing.index).second)) {
            count += measureOf(play, unit != nowhere ? Thing::unit(unit) : thing, measure);
            const int seat = unit != nowhere ? play[unit].seat : thing.index;
            count -= measure == Word::CountDiscards && scene.holding.instant && seat == scene.holding.seat ? 1 : 0;
        }
    }
    return count;
}

bool isEnough(Play& play, const Scene& scene, const Term& condition, const Things& found) {
    const int count = amountIn(play, scene, condition, found);
    const Term* rival = condition.find(Word::MoreThan);
    return count >= condition.numberOf(Word::AtLeast, condition.has(Word::AtMost) ? 0 : 1) &&
           count <= condition.numberOf(Word::AtMost, count) &&
           (rival == nullptr || count > countOf(play, scene, *rival));
}

} // namespace

std::vector<int> lineOfFire(Play& play, int cell, int direction) {
    std::vector<int> line;
    for (const int passed : lineFrom(cell, direction)) {
        const int unit = play.world.unitAt(passed);
        const auto has = [&](Word trait) { return unit != nowhere && play.view[unit].exceptions.contains(trait); };
        const bool ends =
            has(Word::BlocksLines) || play.view[Thing::cell(passed)].exceptions.contains(Word::BlocksLines);
        if (ends || !has(Word::LetsLinesPass)) {
            line.push_back(passed);
        }
        if (ends) {
            break;
        }
    }
    return line;
}

Things findFrom(Play& play, const Scene& scene, const Term& selector, const Things& origins) {
    return Search(play, scene, selector, whatOf(selector)).from(origins);
}

Things originsOf(Play& play, const Scene& scene, const Term& selector) {
    const Term* from = selector.find(Word::From);
    if (from == nullptr) {
        return {scene.holding.self};
    }
    // What is only named need not be on the board any more.
    const bool bare = saysOnly(*from, {Word::Reach}) &&
                      std::ranges::all_of(from->partsOf(Word::Reach),
                                          [&](const Term& reach) { return named(scene, reach.word).has_value(); });
    return bare ? Search(play, scene, *from, Word::WhatCell).from({}) : find(play, scene, *from);
}

Things find(Play& play, const Scene& scene, const Term& selector) {
    return findFrom(play, scene, selector, originsOf(play, scene, selector));
}

int countOf(Play& play, const Scene& scene, const Term& selector) {
    return amountIn(play, scene, selector, find(play, scene, selector));
}

bool holds(Play& play, const Scene& scene, const Term& condition) {
    return isEnough(play, scene, condition, find(play, scene, condition));
}

bool allHold(Play& play, const Scene& scene, std::span<const Term> conditions) {
    return std::ranges::all_of(conditions, [&](const Term& condition) { return holds(play, scene, condition); });
}

bool applies(Play& play, const Scene& scene) {
    return allHold(play, scene, scene.rule->partsOf(Word::If)) &&
           std::ranges::none_of(scene.rule->partsOf(Word::Unless),
                                [&](const Term& condition) { return holds(play, scene, condition); });
}

} // namespace hexwright::test::plain
