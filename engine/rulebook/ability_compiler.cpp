#include "engine/rulebook/ability_compiler.h"

#include <utility>

namespace hexwright {
namespace {

int intern(std::vector<std::string>& known, const std::string& name, const char* what, int limit) {
    const auto index = static_cast<int>(std::ranges::find(known, name) - known.begin());
    if (index == limit) {
        throw OverCapacity{what, limit};
    }
    if (index == std::ssize(known)) {
        known.push_back(name);
    }
    return index;
}

// The value that a lasting verb adds to, if any.
std::optional<Value> valueOf(Word verb) {
    static const std::map<Word, Value> values{{Word::DoMelee, Value::Melee},
                                              {Word::DoRanged, Value::Ranged},
                                              {Word::DoInitiative, Value::Initiative},
                                              {Word::DoToughness, Value::Toughness},
                                              {Word::DoExtraAttacks, Value::ExtraAttacks},
                                              {Word::DoExtraSteps, Value::ExtraSteps},
                                              {Word::DoActivations, Value::Activations}};
    const auto found = values.find(verb);
    return found != values.end() ? std::optional(found->second) : std::nullopt;
}

Layer layerOf(Word verb) {
    switch (as<Lasting>(verb)) {
    case Lasting::DoNet:
    case Lasting::DoPower: return Layer::Nets;
    case Lasting::DoFreeze:
    case Lasting::DoJoin:
    case Lasting::DoTakeover:
    case Lasting::DoControl: return Layer::Control;
    case Lasting::DoSwitchOff:
    case Lasting::DoSilence: return Layer::Switches;
    case Lasting::DoEdges:
    case Lasting::DoAddTag:
    case Lasting::DoShare:
    case Lasting::DoShareTaken:
    case Lasting::DoMedicUses:
    case Lasting::DoLinkRange:
    case Lasting::DoCopyAttacks:
    case Lasting::DoRelay:
    case Lasting::DoImmune:
    case Lasting::DoForbid:
    case Lasting::DoTrait: return Layer::Traits;
    case Lasting::DoExtraSteps:
    case Lasting::DoOrders:
    case Lasting::DoActivations: return Layer::Turn;
    case Lasting::DoMelee:
    case Lasting::DoRanged:
    case Lasting::DoInitiative:
    case Lasting::DoToughness:
    case Lasting::DoExtraAttacks:
    case Lasting::DoAttacksAt:
    case Lasting::DoSetInitiative:
    case Lasting::DoGrant:
    case Lasting::DoCopyAbilities:
    case Lasting::DoCopyGrants:
    case Lasting::DoFallsLate:
    case Lasting::DoMedic:
    case Lasting::DoOptionalMedic: break;
    }
    return Layer::Values;
}

// It only says what its bearer is like, so its giver can say so directly.
bool onlyDescribesBearer(const Definition& ability) {
    const auto plainStep = [](const Term& step) {
        return std::ranges::none_of(step.parts, [](const Term& key) { return infoOf(key.word).of == Group::Selector; });
    };
    return !ability.manual() && !ability.rules().empty() && std::ranges::all_of(ability.rules(), [&](const Term* rule) {
        return whenOf(*rule) == Word::WhenAlways && !rule->has(Word::Target) && !rule->has(Word::If) &&
               !rule->has(Word::Unless) && !rule->has(Word::EachEdge) && !rule->has(Word::WhileIn) &&
               std::ranges::all_of(rule->partsOf(Word::Do), plainStep);
    });
}

} // namespace

int AbilityCompiler::name(const std::string& ability) {
    return intern(names_.abilities, ability, "abilities", capacity::abilityNames);
}

Tags AbilityCompiler::tag(const std::string& name) {
    return Tags{1} << intern(names_.tags, name, "tags", capacity::tags);
}

bool AbilityCompiler::gameHasFoundations() const {
    return std::ranges::count(rules_.tiles, TileType::Foundation, &TileRules::type) > 0;
}

void AbilityCompiler::add(Kit& kit, Layer layer, const Aura& aura) {
    if (++auraCount_ > mostCompiled) {
        throw OverCapacity{"abilities", mostCompiled};
    }
    rules_.intricate =
        rules_.intricate || !wordIs(aura.verb, Property::Common) || (!aura.plain && layer != Layer::Turn);
    kit.auras[static_cast<int>(layer)].push_back(aura);
    kit.layers.set(indexOf(layer));
    rules_.traits |= aura.traits;
    rules_.hasExceptions = rules_.hasExceptions || aura.against != SelectorId::None;
    rules_.bendsLines =
        rules_.bendsLines || aura.verb == Word::DoRelay ||
        aura.traits.meets({Word::BlocksLines, Word::LetsLinesPass, Word::HitsFriends, Word::MeleeHitsFriends});
    rules_.freezes = rules_.freezes || aura.verb == Word::DoFreeze;
    rules_.joins = rules_.joins || aura.verb == Word::DoJoin;
    rules_.hasRelays = rules_.hasRelays || aura.verb == Word::DoRelay;
    rules_.bendsLinks = rules_.bendsLinks || aura.verb == Word::DoShare || aura.verb == Word::DoShareTaken ||
                        aura.traits.meets({Word::Spy, Word::NoAlliedEffects});
}

void AbilityCompiler::addEdges(Kit& kit, const Term& edges, Aura aura) {
    Face face;
    // A number on one edge overrides that on all.
    std::vector<Term> keys = edges.parts;
    std::stable_partition(keys.begin(), keys.end(), [](const Term& key) { return key.word == Word::EdgeAll; });
    for (const Term& key : keys) {
        const EdgeMarks marks = marksOf(key);
        for (const Edge edge : edgesOf(key.word)) {
            Face::Attack& attack = face.attack[indexOf(edge)];
            attack.melee = marks.melee > 0 ? marks.melee : attack.melee;
            attack.ranged = marks.ranged > 0 ? marks.ranged : attack.ranged;
            attack.piercing = marks.piercing > 0 ? marks.piercing : attack.piercing;
            face.attacking |= attack == Face::Attack{} ? Edges() : edge;
            face.shooting |= attack.ranged + attack.piercing > 0 ? edge : Edges();
            face.armor |= marks.armor ? edge : Edges();
            face.net |= marks.net ? edge : Edges();
            face.link |= marks.link ? edge : Edges();
        }
    }
    aura.face = append<int>(rules_.addedFaces, face);
    if (!face.net.empty()) {
        add(kit, Layer::Nets, aura);
    }
    add(kit, Layer::Traits, aura);
}

void AbilityCompiler::addGrant(Kit& kit, const Definition& ability, Aura aura) {
    aura.definition = &ability;
    if (aura.name < 0) {
        aura.name = name(ability.id);
    }
    if (onlyDescribesBearer(ability)) {
        if (names_.askedFor.contains(ability.id)) {
            Aura label = aura;
            label.verb = Word::DoGrant;
            label.granted = append<AbilityId>(
                rules_.granted, Kit{.names = AbilityNames().set(name(ability.id)), .nameList = {name(ability.id)}});
            add(kit, Layer::Values, label);
        }
        aura.given = names_.switchedOff.contains(ability.id) ? name(ability.id) : aura.given;
        for (const Term* rule : ability.rules()) {
            for (const Term& step : rule->partsOf(Word::Do)) {
                addVerbs(kit, step, aura);
            }
        }
        return;
    }
    if (!granted_.contains(&ability)) {
        granted_[&ability] = append<AbilityId>(rules_.granted, Kit{});
        Kit given;
        attach(given, ability, {});
        rules_.intricate = rules_.intricate || given.layers.any();
        rules_.granted[static_cast<std::size_t>(granted_[&ability])] = std::move(given);
    }
    aura.verb = Word::DoGrant;
    aura.granted = granted_[&ability];
    const Kit& given = rules_[aura.granted];
    add(kit, given.moments == Moments(Word::WhenTurn) && given.layers.none() ? Layer::Turn : Layer::Values, aura);
}

void AbilityCompiler::addVerb(Kit& kit, const Term& step, const Term& verb, Aura aura) {
    aura.verb = verb.word;
    aura.number = verb.number;
    aura.value = valueOf(verb.word).value_or(Value::FixedInitiative);
    if (verb.word == Word::DoEdges) {
        addEdges(kit, verb, aura);
        return;
    }
    if (wordIs(verb.word, Property::Copies)) {
        rules_.copies = true;
        aura.original = aura.original != SelectorId::None ? aura.original : selector(verb);
        add(kit, layerOf(verb.word), aura);
        return;
    }
    if (verb.word == Word::DoFallsLate) {
        if (!lasting_.contains(&verb)) {
            lasting_[&verb] = newEffect(*aura.definition, step, step.choiceOf(verb.word, Word::UntilBattleEnd));
        }
        aura.marker = lasting_[&verb];
        rules_.putsOffFalls = rules_.markers[indexOf(aura.marker)].putsOffFall = true;
    }
    for (const Term& item : verb.parts) {
        if (verb.word == Word::DoGrant) {
            addGrant(kit, *pack_.definitions.ability(item.name), aura);
        } else if (verb.word == Word::DoSwitchOff) {
            aura.switchedOff.set(name(item.name));
        } else if (verb.word == Word::DoAddTag) {
            aura.tags |= tag(item.name);
        } else if (infoOf(verb.word).shape == Shape::Choice) {
            aura.choice = item.word;
        } else {
            aura.traits |= item.word;
        }
    }
    aura.evenNetted =
        aura.evenNetted || (aura.span == Aura::Span::Self && aura.traits.meets(Traits::thatAre(Property::DespiteNets)));
    if (verb.word != Word::DoGrant) {
        const Layer layer = layerOf(verb.word);
        const bool printed = aura.plain && layer == Layer::Values && (valueOf(verb.word) || verb.word == Word::DoMedic);
        add(kit, printed ? Layer::Links : layer, aura);
    }
}

void AbilityCompiler::addVerbs(Kit& kit, const Term& step, Aura pattern) {
    pattern.scales = step.has(Word::StepPer);
    pattern.against = step.has(Word::StepAgainst) ? selector(*step.find(Word::StepAgainst)) : SelectorId::None;
    for (const Term& verb : step.parts) {
        if (infoOf(verb.word).role == Role::Lasting) {
            addVerb(kit, step, verb, pattern);
        }
    }
}

void AbilityCompiler::noteEarlyReads(const Term& rule) {
    using enum Word;
    const auto isEarly = [](const Term& term) {
        return infoOf(term.word).role == Role::Lasting && (layerOf(term.word) <= Layer::Traits || term.word == DoGrant);
    };
    if (!rule.has(Do) || !anyTerm(*rule.find(Do), isEarly)) {
        return;
    }
    forEachTerm(rule, [&](const Term& term) {
        constexpr std::array shapes{ReachLinked, ReachAttacked, ReachPointing, ReachLine,
                                    IsArmored,   IsDisarmed,    EachEdge};
        names_.earlyShapes = names_.earlyShapes || std::ranges::count(shapes, term.word) > 0;
        for (const Term& item :
             term.word == Tag || term.word == NoTag ? std::span(term.parts) : std::span<const Term>()) {
            names_.earlyTags |= tag(item.name);
        }
    });
}

void AbilityCompiler::addStandingRule(Kit& kit, const Term& rule, Aura aura) {
    noteEarlyReads(rule);
    aura.evenNetted = rule.has(Word::EvenNetted);
    aura.eachEdge = rule.choiceOf(Word::EachEdge, Word::Item);
    const Conditions ruleConditions = conditions(rule);
    const SelectorId ruleTarget = rule.has(Word::Target) ? selector(*rule.find(Word::Target)) : SelectorId::None;
    for (const Term& step : rule.partsOf(Word::Do)) {
        const std::size_t firstOfStep = rules_.selectors.size();
        aura.target = step.has(Word::StepTarget) ? selector(*step.find(Word::StepTarget)) : ruleTarget;
        aura.span = aura.target == SelectorId::None ? Aura::Span::Self : Aura::Span::Selected;
        aura.per = step.has(Word::StepPer) ? selector(*step.find(Word::StepPer)) : SelectorId::None;
        aura.conditions = ruleConditions;
        std::ranges::copy(conditions(step).required, std::back_inserter(aura.conditions.required));
        if (step.has(Word::StepTarget) && ruleTarget != SelectorId::None &&
            !rule.find(Word::Target)->has(Word::IfAny)) {
            aura.conditions.required.push_back(ruleTarget);
        }
        addVerbs(kit, step, aura);
        // A standing rule has no registers, so a step's `target` stands for the rule's selector itself.
        for (std::size_t i = firstOfStep; i < rules_.selectors.size(); ++i) {
            SelectorId& target = rules_.selectors[i].standingTarget;
            target = target != SelectorId::None ? target : ruleTarget;
        }
    }
}

std::vector<RuleId> AbilityCompiler::rulesOf(const Definition& ability, Usage usage) {
    if (const auto known = compiled_.find({&ability, usage}); known != compiled_.end()) {
        return known->second;
    }
    // People must be told of a manual ability that names no moment: when it comes into play, and before a battle.
    static const std::array reminders{Term{.parts = {{.word = Word::When, .parts = {{.word = Word::WhenPlaced}}}}},
                                      Term{.parts = {{.word = Word::When, .parts = {{.word = Word::WhenBattleStart}}}}},
                                      Term{.parts = {{.word = Word::When, .parts = {{.word = Word::WhenTurn}}}}}};
    std::vector<const Term*> written = ability.rules();
    if (ability.manual() && usage != Usage::Ability) {
        written = {&reminders[2]};
    } else if (ability.manual() && (written.empty() || whenOf(*written.front()) == Word::WhenAlways)) {
        written = {reminders.data(), &reminders[1]};
    }
    std::vector<RuleId> ids;
    RuleId firstActivated = RuleId::None;
    int ordinal = 0;
    for (const Term* one : written) {
        // A card is played as an instant is, and does the rest from where it lies.
        if (whenOf(*one) == Word::WhenAlways ||
            (usage != Usage::Ability && (whenOf(*one) == Word::WhenTurn) == (usage == Usage::Card))) {
            continue;
        }
        Rule rule = compileRule(*this, ability, *one, usage);
        rule.owner = seat_;
        rule.name = name(ability.id);
        rule.ledger = static_cast<RuleId>(rules_.rules.size());
        if (activatedMoments.has(rule.when)) {
            rule.ordinal = ordinal++;
            firstActivated = firstActivated == RuleId::None ? rule.ledger : firstActivated;
            rule.ledger = firstActivated == rule.ledger || rules_[firstActivated].limit == rule.limit ? firstActivated
                                                                                                      : rule.ledger;
        }
        rules_.moments |= rule.when;
        rules_.notesAttacks = rules_.notesAttacks || rule.when == Word::WhenFalling;
        rules_.limitsPhases = rules_.limitsPhases || rule.limit == Word::LimitPhase;
        rules_.watched |= rule.who != SelectorId::None ? rule.when : Moments();
        rules_.fixedPhases |= rule.when == Word::WhenPhase ? 1U << rule.phase : 0;
        ids.push_back(append<RuleId>(rules_.rules, std::move(rule)));
    }
    return compiled_[{&ability, usage}] = ids;
}

Kit& AbilityCompiler::absentee(TileId tile, Word zone) {
    rules_.intricate = rules_.readsZones = true;
    return rules_.absentees.emplace_back(Absentee{tile, zone}).kit;
}

// Only a tile's own rule can be `while-in` anywhere.
void AbilityCompiler::attach(Kit& kit, const Definition& definition, Edges edges, TileId tile) {
    kit.names.set(name(definition.id));
    kit.nameList.push_back(name(definition.id));
    for (const Term* rule : definition.rules()) {
        const Word zone = rule->choiceOf(Word::WhileIn, Word::Item);
        if (whenOf(*rule) != Word::WhenAlways || definition.manual()) {
            continue;
        }
        if (zone == Word::Item) {
            addStandingRule(kit, *rule, {.name = name(definition.id), .edges = edges, .definition = &definition});
        } else if (tile != TileId::None) {
            addStandingRule(absentee(tile, zone), *rule, {.definition = &definition});
        }
    }
    for (const RuleId rule : rulesOf(definition, Usage::Ability)) {
        const Word zone = rules_[rule].zone;
        if (zone == Word::Item || tile != TileId::None) {
            Kit& home = zone == Word::Item ? kit : absentee(tile, zone);
            home.rules.push_back({rule, zone == Word::Item ? edges : Edges()});
            home.moments |= rules_[rule].when;
        }
    }
}

void AbilityCompiler::attach(Kit& kit, const std::string& ability, Edges edges, TileId tile) {
    attach(kit, *pack_.definitions.ability(ability), edges, tile);
    if (!edges.empty()) {
        kit.edgeMarks.push_back({name(ability), edges});
    }
}

void AbilityCompiler::attachCard(TileId tile, const Definition& action) {
    Kit kit;
    for (const Term* rule : action.manual() ? std::vector<const Term*>() : action.rules()) {
        if (whenOf(*rule) == Word::WhenAlways) {
            addStandingRule(kit, *rule, {.definition = &action});
        }
    }
    for (const RuleId rule : rulesOf(action, Usage::Card)) {
        kit.rules.push_back({rule});
        kit.moments |= rules_[rule].when;
    }
    if (!kit.rules.empty() || kit.layers.any()) {
        absentee(tile, Word::Item) = std::move(kit);
    }
}

void AbilityCompiler::attachEffects(Kit& kit, const Effects& effects, Aura::Span span) {
    const Aura pattern{.span = span, .plain = true};
    addVerbs(kit, effects.bonuses(), pattern);
    for (const Mention& ability : effects.abilities) {
        addGrant(kit, *pack_.definitions.ability(ability.id), pattern);
    }
}

MarkerId AbilityCompiler::newMarker(MarkerRules marker) {
    if (rules_.markers.size() == capacity::markerKinds) {
        throw OverCapacity{"markers", capacity::markerKinds};
    }
    rules_.intricate = true;
    marker.owner = seat_;
    marker.pack = &pack_;
    return append<MarkerId>(rules_.markers, std::move(marker));
}

MarkerId AbilityCompiler::marker(const std::string& id) {
    if (const MarkerId known = rules_.markerNamed(seat_, id); known != MarkerId::None) {
        return known;
    }
    const Definition& definition = *pack_.definitions.marker(id);
    const Term& body = definition.body;
    MarkerRules rules{.supply = capacity::usualSupply, .name = id, .definition = &definition};
    for (const Term& key : body.parts) {
        switch (as<MarkerKey>(key.word)) {
        case MarkerKey::MarkerSupply: rules.supply = key.number; break;
        case MarkerKey::MarkerSeveral: rules.several = true; break;
        case MarkerKey::MarkerLent: rules.lent = true; break;
        case MarkerKey::MarkerPooled: rules.pooled = true; break;
        case MarkerKey::MarkerExpires: rules.expires = body.choiceOf(key.word, rules.expires); break;
        case MarkerKey::MarkerStaysWhile: break; // below
        }
    }
    // It is listed before its rules are compiled, since they may name it.
    const MarkerId made = newMarker(std::move(rules));
    Kit kit;
    attach(kit, definition, {});
    std::vector<SelectorId> staysWhile;
    for (const Term& condition : body.partsOf(Word::MarkerStaysWhile)) {
        staysWhile.push_back(selector(condition));
    }
    MarkerRules& entry = rules_.markers[indexOf(made)];
    entry.kit = std::move(kit);
    entry.staysWhile = std::move(staysWhile);
    return made;
}

MarkerId AbilityCompiler::newEffect(const Definition& ability, const Term& step, Word until) {
    const auto earlier = std::ranges::count_if(rules_.markers, [&](const MarkerRules& other) {
        return other.owner == seat_ && other.lastingStep != nullptr && other.definition->id == ability.id;
    });
    return newMarker({.supply = 255,
                      .several = true,
                      .expires = until,
                      .name = ability.id + "/" + std::to_string(earlier + 1),
                      .definition = &ability,
                      .lastingStep = &step});
}

MarkerId AbilityCompiler::lastingEffect(const Definition& ability, const Term& step, bool onCells) {
    if (const auto known = lasting_.find(&step); known != lasting_.end()) {
        return known->second;
    }
    const MarkerId made = lasting_[&step] = newEffect(ability, step, step.choiceOf(Word::StepUntil, Word::UntilNever));
    const auto says = [&](Property property) {
        return std::ranges::any_of(step.parts, [&](const Term& key) { return wordIs(key.word, property); });
    };
    Aura aura{.span = Aura::Span::Self, .evenNetted = true, .definition = &ability};
    if (says(Property::Copies)) {
        aura.original = append<SelectorId>(rules_.selectors, Selector{.reach = Word::ReachGiver});
    }
    Kit kit;
    addVerbs(kit, step, aura);
    MarkerRules& entry = rules_.markers[indexOf(made)];
    entry.onCells = onCells && std::ranges::any_of(kit.auras[indexOf(Layer::Traits)], [](const Aura& one) {
                        return one.traits.meets(Traits::thatAre(Property::OnEmptyCells));
                    });
    entry.sets = says(Property::Sets) && step.has(Word::StepPer);
    entry.copies = says(Property::Copies);
    entry.kit = std::move(kit);
    return made;
}

} // namespace hexwright
