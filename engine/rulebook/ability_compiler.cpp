#include "engine/rulebook/ability_compiler.h"

#include <utility>

namespace hexwright {
namespace {

constexpr int mostCompiled = 20'000; // of selectors, rules or auras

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

template <typename Id, typename T>
Id append(std::vector<T>& table, T item) {
    if (table.size() >= mostCompiled) {
        throw OverCapacity{"abilities", mostCompiled};
    }
    table.push_back(std::move(item));
    return static_cast<Id>(table.size() - 1);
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
    case Lasting::DoTakeover:
    case Lasting::DoControl: return Layer::Control;
    case Lasting::DoSwitchOff:
    case Lasting::DoSilence: return Layer::Switches;
    case Lasting::DoEdges:
    case Lasting::DoAddTag:
    case Lasting::DoShare:
    case Lasting::DoRelay:
    case Lasting::DoImmune:
    case Lasting::DoForbid:
    case Lasting::DoTrait: return Layer::Traits;
    case Lasting::DoExtraSteps:
    case Lasting::DoActivations: return Layer::Turn;
    case Lasting::DoMelee:
    case Lasting::DoRanged:
    case Lasting::DoInitiative:
    case Lasting::DoToughness:
    case Lasting::DoExtraAttacks:
    case Lasting::DoAttacksAt:
    case Lasting::DoSetInitiative:
    case Lasting::DoGrant:
    case Lasting::DoMedic:
    case Lasting::DoOptionalMedic: break;
    }
    return Layer::Values;
}

// It only says what its bearer is like, so its giver can say so directly.
bool onlyDescribesBearer(const Definition& ability) {
    const auto plainStep = [](const Term& step) {
        return !step.has(Word::StepTarget) && !step.has(Word::StepIf) && !step.has(Word::StepPer);
    };
    return !ability.manual() && !ability.rules().empty() && std::ranges::all_of(ability.rules(), [&](const Term* rule) {
        return whenOf(*rule) == Word::WhenAlways && !rule->has(Word::Target) && !rule->has(Word::If) &&
               !rule->has(Word::Unless) && !rule->has(Word::EachEdge) &&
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

SelectorId AbilityCompiler::selector(const Term& written, bool byInstant) {
    Selector made{.atLeast = written.has(Word::AtMost) ? 0 : 1, .byInstant = byInstant};
    for (const Term& key : written.parts) {
        made.hasDetails = made.hasDetails || wordIs(key.word, Property::Detail);
        switch (as<SelectorKey>(key.word)) {
        case SelectorKey::Through: made.through = selector(key); break;
        case SelectorKey::Having: made.having = selector(key); break;
        case SelectorKey::Except: made.except = selector(key); break;
        case SelectorKey::MinWounds: made.minWounds = key.number; break;
        case SelectorKey::MaxWounds: made.maxWounds = key.number; break;
        case SelectorKey::Tag:
        case SelectorKey::NoTag:
            for (const Term& item : key.parts) {
                (key.word == Word::Tag ? made.tags : made.noTags) |= tag(item.name);
            }
            break;
        case SelectorKey::Marker:
        case SelectorKey::NoMarker:
            for (const Term& item : key.parts) {
                (key.word == Word::Marker ? made.markers : made.noMarkers).set(indexOf(marker(item.name)));
            }
            break;
        case SelectorKey::Ability:
            for (const Term& item : key.parts) {
                made.abilities.set(name(item.name));
            }
            break;
        case SelectorKey::Reach: made.reach = setOf<Reaches>(key.parts); break;
        case SelectorKey::What: made.what = written.choiceOf(Word::What, made.what); break;
        case SelectorKey::Side: made.side = written.choiceOf(Word::Side, made.side); break;
        case SelectorKey::Kind: made.kinds = setOf<Qualities>(key.parts); break;
        case SelectorKey::Is: made.is = setOf<Qualities>(key.parts); break;
        case SelectorKey::Not: made.isNot = setOf<Qualities>(key.parts); break;
        case SelectorKey::Distance: made.distance = key.number; break;
        case SelectorKey::MinDistance: made.minDistance = key.number; break;
        case SelectorKey::AtLeast: made.atLeast = key.number; break;
        case SelectorKey::AtMost: made.atMost = key.number; break;
        case SelectorKey::First: made.first = true; break;
        case SelectorKey::From:   // below, after the others
        case SelectorKey::Choose: // these three are the rule's questions
        case SelectorKey::UpTo:
        case SelectorKey::Chooser: break;
        }
    }
    made.asksForMarkers = (made.markers | made.noMarkers).any();
    made.asksForAbilities = made.abilities.any();
    rules_.askedFor |= made.abilities;
    made.hasQualities = !(made.kinds | made.is | made.isNot).empty();
    rules_.qualities |= made.kinds | made.is | made.isNot;
    rules_.qualities |= written.has(Word::MinWounds) || written.has(Word::MaxWounds) ? Word::IsWounded : Qualities();
    const bool bare = written.parts.size() == 1;
    made.asPicked = bare && made.reach == Reaches(Word::ReachTarget);
    // What is measured from a target or a victim does not need a unit to be still there.
    if (bare && written.word == Word::From && std::ranges::all_of(written.partsOf(Word::Reach), [](const Term& reach) {
            return wordIs(reach.word, Property::Named);
        })) {
        made.what = Word::WhatCell;
    }
    if (const Term* from = written.find(Word::From)) {
        made.from = selector(*from);
    }
    return append<SelectorId>(rules_.selectors, made);
}

Conditions AbilityCompiler::conditions(const Term& rule) {
    Conditions made;
    for (const Word key : {Word::If, Word::StepIf, Word::Unless}) {
        for (const Term& condition : rule.partsOf(key)) {
            (key == Word::Unless ? made.forbidden : made.required).push_back(selector(condition));
        }
    }
    return made;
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
    rules_.hasRelays = rules_.hasRelays || aura.verb == Word::DoRelay;
    rules_.bendsLinks =
        rules_.bendsLinks || aura.verb == Word::DoShare || aura.traits.meets({Word::Spy, Word::NoAlliedEffects});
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

void AbilityCompiler::addVerb(Kit& kit, const Term& verb, Aura aura) {
    aura.verb = verb.word;
    aura.number = verb.number;
    aura.value = valueOf(verb.word).value_or(Value::FixedInitiative);
    if (verb.word == Word::DoEdges) {
        addEdges(kit, verb, aura);
        return;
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

void AbilityCompiler::addVerbs(Kit& kit, const Term& step, const Aura& pattern) {
    for (const Term& verb : step.parts) {
        if (infoOf(verb.word).role == Role::Lasting) {
            addVerb(kit, verb, pattern);
        }
    }
}

void AbilityCompiler::addStandingRule(Kit& kit, const Term& rule, Aura aura) {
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
        // A standing rule has no registers, so a step's `target` stands for the rule's selector itself.
        for (std::size_t i = firstOfStep; i < rules_.selectors.size(); ++i) {
            rules_.selectors[i].standingTarget = ruleTarget;
        }
        addVerbs(kit, step, aura);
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
        if (whenOf(*one) == Word::WhenAlways || (usage != Usage::Ability && whenOf(*one) != Word::WhenTurn)) {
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
        rules_.watched |= rule.who != SelectorId::None ? rule.when : Moments();
        rules_.fixedPhases |= rule.when == Word::WhenPhase ? 1U << rule.phase : 0;
        ids.push_back(append<RuleId>(rules_.rules, std::move(rule)));
    }
    return compiled_[{&ability, usage}] = ids;
}

void AbilityCompiler::attach(Kit& kit, const Definition& definition, Edges edges) {
    kit.names.set(name(definition.id));
    kit.nameList.push_back(name(definition.id));
    for (const Term* rule : definition.rules()) {
        if (whenOf(*rule) == Word::WhenAlways && !definition.manual()) {
            addStandingRule(kit, *rule, {.name = name(definition.id), .edges = edges, .definition = &definition});
        }
    }
    for (const RuleId rule : rulesOf(definition, Usage::Ability)) {
        kit.rules.push_back({rule, edges});
        kit.moments |= rules_[rule].when;
    }
}

void AbilityCompiler::attach(Kit& kit, const std::string& ability, Edges edges) {
    attach(kit, *pack_.definitions.ability(ability), edges);
    if (!edges.empty()) {
        kit.edgeMarks.push_back({name(ability), edges});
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

MarkerId AbilityCompiler::lastingEffect(const Definition& ability, const Term& step) {
    if (const auto known = lasting_.find(&step); known != lasting_.end()) {
        return known->second;
    }
    const auto earlier = std::ranges::count_if(rules_.markers, [&](const MarkerRules& other) {
        return other.owner == seat_ && other.lastingStep != nullptr && other.definition->id == ability.id;
    });
    const MarkerId made = newMarker({.supply = 255,
                                     .several = true,
                                     .expires = step.choiceOf(Word::StepUntil, Word::UntilNever),
                                     .name = ability.id + "/" + std::to_string(earlier + 1),
                                     .definition = &ability,
                                     .lastingStep = &step});
    lasting_[&step] = made;
    Kit kit;
    addVerbs(kit, step, {.span = Aura::Span::Self, .evenNetted = true, .definition = &ability});
    rules_.markers[indexOf(made)].kit = std::move(kit);
    return made;
}

} // namespace hexwright
