#include "engine/rulebook/ability_compiler.h"

namespace hexwright {

SelectorId AbilityCompiler::selector(const Term& written, bool byInstant) {
    Selector made{.atLeast = written.has(Word::AtMost) ? 0 : 1, .openHqs = byInstant};
    for (const Term& key : written.parts) {
        made.hasDetails = made.hasDetails || wordIs(key.word, Property::Detail);
        switch (as<SelectorKey>(key.word)) {
        case SelectorKey::Through: made.through = selector(key); break;
        case SelectorKey::Having: made.having = selector(key); break;
        case SelectorKey::Except:
            made.except = selector(key);
            if (saysOnlyWhere(key)) {
                edit(made.except).what = whatOf(written);
            }
            break;
        case SelectorKey::StopsAt: made.stopsAt = selector(key); break;
        case SelectorKey::MoreThan: made.moreThan = selector(key); break;
        case SelectorKey::Heading: made.headings = setOf<Headings>(key.parts); break;
        case SelectorKey::OpenHqs: made.openHqs = true; break;
        case SelectorKey::Count: made.measure = written.choiceOf(key.word, made.measure); break;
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
        case SelectorKey::Choose: // these four are the rule's questions
        case SelectorKey::IfAny:
        case SelectorKey::UpTo:
        case SelectorKey::Chooser: break;
        }
    }
    made.asksForMarkers = (made.markers | made.noMarkers).any();
    made.asksForAbilities = made.abilities.any();
    rules_.askedFor |= made.abilities;
    made.hasQualities = !(made.kinds | made.is | made.isNot).empty();
    rules_.qualities |= made.kinds | made.is | made.isNot;
    rules_.notesAttacks = rules_.notesAttacks || rules_.qualities.has(Word::IsFought);
    const bool readsWounds = written.has(Word::MinWounds) || written.has(Word::MaxWounds) || written.has(Word::Count);
    rules_.qualities |= readsWounds ? Word::IsWounded : Qualities();
    rules_.readsZones = rules_.readsZones || wordIs(made.measure, Property::OfTiles);
    made.onlySide = made.reach == Reaches(Word::ReachAnywhere) &&
                    saysOnly(written, {Word::Reach, Word::Side, Word::What}) &&
                    (made.what == Word::WhatUnit || made.what == Word::WhatPlayer);
    const bool bare = saysOnly(written, {Word::Reach, Word::IfAny});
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

TileFilter AbilityCompiler::tileFilter(const Term& which) {
    TileFilter made;
    for (const Term& key : which.parts) {
        switch (as<WhichKey>(key.word)) {
        case WhichKey::WhichType: made.types = setOf<TileTypes>(key.parts); break;
        case WhichKey::WhichThis: made.itself = true; break;
        case WhichKey::WhichTag:
            for (const Term& item : key.parts) {
                made.tags |= tag(item.name);
            }
            break;
        }
    }
    return made;
}

} // namespace hexwright
