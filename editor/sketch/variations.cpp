#include "editor/sketch/variations.h"

#include "editor/sketch/mending.h"
#include "editor/sketch/menu_words.h"
#include "editor/sketch/spot_values.h"

#include <QCollator>

#include <set>

namespace hexwright {
namespace {

// What a new value cannot do without, or makes pointless and no check would report.
void fitToValue(Term& clause, Word value) {
    if (value == Word::WhenPhase && !clause.has(Word::Phase)) {
        setKey(clause, numberTerm(Word::Phase, 2));
    } else if ((value == Word::ReachRange || value == Word::ReachPath) && !clause.has(Word::Distance)) {
        setKey(clause, numberTerm(Word::Distance, 2));
    } else if (wordIs(value, Property::Named) || wordIs(value, Property::Chosen)) {
        for (const Word key : {Word::Choose, Word::UpTo, Word::First, Word::From}) {
            eraseKey(clause, key);
        }
        if (value == Word::ReachSelf) {
            eraseKey(clause, Word::Side);
        }
    }
}

// A lasting effect that is given at some moment is rarely meant for good.
void limitLasting(Term& step, Word when) {
    const auto lasts = [](const Term& key) { return infoOf(key.word).role == Role::Lasting; };
    if (when != Word::WhenAlways && std::ranges::any_of(step.parts, lasts) && !step.has(Word::StepUntil)) {
        setKey(step, choiceTerm(Word::StepUntil, Word::UntilBattleEnd));
    }
}

class Variations {
    Q_DECLARE_TR_FUNCTIONS(Variations)
public:
    Variations(const Sketch& sketch, const Spot& spot, Offered offered, const std::vector<std::string>& tags)
        : sketch_(sketch), spot_(spot), clause_(termAt(sketch, spot.clause)), key_(clause_.find(spot.key)),
          inSentence_(offered == Offered::InSentence), tags_(tags), mender_(sketch) {}

    std::vector<Variation> list() {
        switch (spot_.kind) {
        case Spot::Kind::Value: listValue(); break;
        case Spot::Kind::Verb: listVerb(); break;
        case Spot::Kind::Noun: listNoun(); break;
        case Spot::Kind::Aim: offerTargets(); break;
        case Spot::Kind::NewKey: offerKeys(spot_.clause); break;
        case Spot::Kind::NewItem: listNewItem(); break;
        case Spot::Kind::Addition:
            offerKeys(spot_.clause);
            offerSteps(Word::Do);
            break;
        }
        QStringList headings;
        for (const Variation& one : all_) {
            headings << one.heading;
        }
        std::ranges::stable_sort(
            all_, {}, [&](const Variation& one) { return std::pair(!one.sound, headings.indexOf(one.heading)); });
        return std::move(all_);
    }

private:
    // The first of the ways that is sound is taken.
    void offer(Variation entry, const std::vector<Sketch>& ways, Word kept = Word::Item) {
        for (const Sketch& way : entry.current ? std::vector<Sketch>() : ways) {
            if (auto sound = mender_.mended(way, kept)) {
                entry.sketch = std::move(*sound);
                all_.push_back(std::move(entry));
                return;
            }
        }
        if (entry.current || !inSentence_) {
            entry.sketch = entry.current ? sketch_ : ways.front();
            entry.sketch.openNamedMarkers();
            entry.sound = entry.current;
            entry.heading = entry.sound ? entry.heading : tr("Needs other changes too");
            all_.push_back(std::move(entry));
        }
    }

    [[nodiscard]] Variation entryFor(Word word, bool current = false) const {
        const QString heading = MenuWords::heading(word);
        return {.name = QString::fromUtf8(spelling(word)),
                .heading = heading.isEmpty() ? titleOf(spot_) : heading,
                .label = wordLabel(word),
                .help = wordHelp(word),
                .current = current};
    }

    template <typename Change>
    [[nodiscard]] Sketch changed(const Change& change) const {
        Sketch copy = sketch_;
        change(copy);
        return copy;
    }

    void offerNumbers() {
        const WordInfo& info = infoOf(spot_.key);
        std::set<int> numbers{key_ != nullptr ? key_->number : info.least};
        const int first = std::max(info.least, -4);
        for (int number = first; number <= std::min(info.most, first + 9); ++number) {
            if (number != 0 || info.least == 0) {
                numbers.insert(number);
            }
        }
        for (const int number : numbers) {
            offer({.name = QString::number(number),
                   .heading = wordLabel(spot_.key),
                   .label = (info.least < 0 && number > 0 ? "+" : "") + QString::number(number).replace('-', u'−'),
                   .help = wordHelp(spot_.key),
                   .current = key_ != nullptr && key_->number == number},
                  {withValue(sketch_, spot_, {.number = number})}, spot_.key);
        }
    }

    [[nodiscard]] bool isNow(const Term& value) const {
        return key_ == nullptr ? value.word == Word::WhenAlways
                               : spot_.item < std::ssize(key_->parts) && key_->parts[spot_.item] == value;
    }

    void offerChoices() {
        for (const Word word : wordsOf(infoOf(spot_.key).of)) {
            Sketch way = withValue(sketch_, spot_, {.word = word});
            Term& clause = termAt(way, spot_.clause);
            if (spot_.kind == Spot::Kind::Value) {
                fitToValue(clause, word);
            }
            for (Term& key : clause.parts) {
                if (key.word == Word::Do && spot_.key == Word::When && whenOf(clause_) == Word::WhenAlways) {
                    std::ranges::for_each(key.parts, [&](Term& step) { limitLasting(step, word); });
                }
            }
            if (isNow({.word = word}) || key_ == nullptr || !key_->has(word)) {
                offer(entryFor(word, isNow({.word = word})), {way}, spot_.key);
            }
        }
    }

    void offerName(const std::string& id, const QString& heading) {
        if (std::ranges::count(all_, QString::fromStdString(id), &Variation::name) == 0) {
            offer({.name = QString::fromStdString(id),
                   .heading = heading,
                   .label = nameIn(sketch_, spot_.key, id),
                   .help = wordHelp(spot_.key),
                   .current = isNow({.name = id})},
                  {withValue(sketch_, spot_, {.name = id})}, spot_.key);
        }
    }

    void offerNames() {
        const Shape shape = infoOf(spot_.key).shape;
        const QString own = tr("This pack");
        if (shape == Shape::TagNames) {
            std::ranges::for_each(key_->parts, [&](const Term& tag) { offerName(tag.name, own); });
            std::ranges::for_each(tags_, [&](const std::string& tag) { offerName(tag, own); });
            return;
        }
        const bool markers = shape == Shape::MarkerNames;
        for (const int index : sketch_.sheetsInUse()) {
            if (const Sheet& sheet = sketch_.sheets[index]; sheet.isMarker == markers && !sheet.definition.standard) {
                offerName(sheet.definition.id, own);
            }
        }
        if (markers) {
            Sketch way = sketch_;
            const std::string id = way.addMarker();
            offer({"new-marker", own, tr("Make a marker"), tr("Make a marker of your own, here and now.")},
                  {withValue(way, spot_, {.name = id})}, spot_.key);
        }
        std::vector<const Definition*> known;
        for (const Definition& one : markers ? sketch_.known->markers : sketch_.known->abilities) {
            known.push_back(&one);
        }
        const QCollator order(localeOf(currentLanguage()));
        std::ranges::sort(known,
                          [&](const Definition* a, const Definition* b) { return order(nameOf(*a), nameOf(*b)); });
        for (const Definition* one : known) {
            offerName(one->id, one->standard ? tr("Standard") : own);
        }
    }

    void offerValues() {
        const Shape shape = infoOf(spot_.key).shape;
        if (shape == Shape::Number) {
            offerNumbers();
        } else if (holdsNames(spot_.key)) {
            offerNames();
        } else if (shape == Shape::Flag) {
            offer(entryFor(spot_.key, true), {});
        } else {
            offerChoices();
        }
    }

    void listValue() {
        const bool picks = spot_.key == Word::Choose;
        const Sketch without = changed([&](Sketch& way) {
            if (key_ != nullptr && key_->parts.size() > 1) {
                auto& values = termAt(way, spot_.clause.down(key_ - clause_.parts.data())).parts;
                values.erase(values.begin() + spot_.item);
            } else {
                removeKey(way, spot_.clause, spot_.key);
            }
        });
        if (picks && inSentence_) {
            offer({.name = "all",
                   .heading = wordLabel(Word::Choose),
                   .label = tr("All of them"),
                   .help = tr("Nobody chooses: it takes all that it finds."),
                   .current = key_ == nullptr},
                  {without});
        }
        offerValues();
        if (!inSentence_) {
            return;
        }
        const bool needed = spot_.key == Word::When || spot_.key == Word::Reach || isVerb(spot_.key);
        if (key_ != nullptr && !picks && (!needed || key_->parts.size() > 1)) {
            offer({"remove", tr("Or"), tr("Leave this out"), tr("The rest of the sentence stays.")}, {without});
        }
        if (spot_.key == Word::Reach || isTarget(clause_)) {
            offerTargets();
        }
        if (spot_.key == Word::Reach) {
            offerKeys(spot_.clause);
        }
        if (spot_.key == Word::When || spot_.key == Word::Reach) {
            offerRemoval();
        }
    }

    void offerRemoval() {
        if (!spot_.clause.parts.empty()) {
            offer({"remove-all", tr("Or"), MenuWords::removal(keyAbove(sketch_, spot_.clause)),
                   tr("The rest of the sentence stays.")},
                  {changed([&](Sketch& way) { removeClause(way, spot_.clause); })});
        }
    }

    // The step as it stands, and then with each target that may suit its verb better.
    [[nodiscard]] static std::vector<Sketch> aimedWays(Sketch base, const ClausePath& step, Word verb) {
        const ClausePath rule = ruleAround(base, step);
        limitLasting(termAt(base, step), whenOf(termAt(base, rule)));
        const bool aimless = wordIs(verb, Property::Aimless) && verb != Word::DoOneOf;
        using Aims = std::vector<std::optional<Whom>>;
        std::vector<Sketch> ways;
        if (!aimless && verb != Word::DoPlace) {
            ways.push_back(base);
        }
        for (const auto whom : aimless                    ? Aims{std::nullopt}
                               : verb == Word::DoPlace    ? Aims{Whom::AdjacentCell, Whom::AnyCell}
                               : verb == Word::DoExchange ? Aims{Whom::TwoEnemies}
                                                          : Aims{usualAim(termAt(base, step)), Whom::AnyEnemy}) {
            ways.push_back(base);
            aimStep(ways.back(), step, whom);
        }
        // A deed needs a moment, which a rule with no other step can be given.
        if (whenOf(termAt(base, rule)) == Word::WhenAlways && infoOf(verb).role == Role::Deed &&
            termAt(base, step.up()).parts.size() == 1) {
            const Word when = base.sheets[step.sheet].isMarker ? Word::WhenBattleEnd : Word::WhenTurn;
            for (Sketch way : std::vector(ways)) {
                setKey(termAt(way, rule), choiceTerm(Word::When, when));
                ways.push_back(std::move(way));
            }
        }
        return ways;
    }

    static std::vector<Word> verbs() {
        std::vector<Word> words = wordsOf(Group::Step);
        std::erase_if(words, [](Word word) { return !isVerb(word); });
        std::ranges::stable_partition(words, [](Word word) { return infoOf(word).role == Role::Deed; });
        return words;
    }

    void listVerb() {
        const ClausePath verb = spot_.clause.down(key_ - clause_.parts.data());
        for (const Word word : verbs()) {
            if (word == spot_.key || !clause_.has(word)) {
                Sketch way = sketch_;
                Term fresh = freshKey(way, word);
                termAt(way, verb) = std::move(fresh);
                offer(entryFor(word, word == spot_.key), aimedWays(way, spot_.clause, word));
            }
        }
        if (!inSentence_) {
            return;
        }
        if (infoOf(spot_.key).shape == Shape::Clause && infoOf(spot_.key).of != Group::Selector) {
            offerKeys(verb);
        }
        offerKeys(spot_.clause);
        const int place = spot_.clause.parts.back();
        const auto shifted = [&](int by) { return changed([&](Sketch& way) { shiftClause(way, spot_.clause, by); }); };
        if (place > 0) {
            offer({"earlier", tr("Or"), tr("Do it earlier"), tr("Steps are done in their order.")}, {shifted(-1)});
        }
        if (place + 1 < std::ssize(termAt(sketch_, spot_.clause.up()).parts)) {
            offer({"later", tr("Or"), tr("Do it later"), tr("Steps are done in their order.")}, {shifted(1)});
        }
        offerRemoval();
    }

    void offerSteps(Word key) {
        for (const Word word : clause_.partsOf(key).size() < longestList ? verbs() : std::vector<Word>()) {
            Sketch way = sketch_;
            const Term step{.parts = {freshKey(way, word)}};
            Term& clause = termAt(way, spot_.clause);
            Term steps = clause.has(key) ? *clause.find(key) : Term{.word = key};
            steps.parts.push_back(step);
            setKey(clause, steps);
            const ClausePath path =
                spot_.clause.down(clause.find(key) - clause.parts.data()).down(std::ssize(steps.parts) - 1);
            Variation entry = entryFor(word);
            entry.name.prepend(spot_.kind == Spot::Kind::Addition ? "do-" : "");
            offer(entry, aimedWays(way, path, word));
        }
    }

    void listNewItem() {
        if (infoOf(spot_.key).of == Group::Step) {
            offerSteps(spot_.key);
        } else {
            offerValues();
        }
    }

    [[nodiscard]] std::vector<Sketch> waysToAdd(const ClausePath& path, Word key) const {
        std::vector<Sketch> ways{sketch_};
        Term fresh = freshKey(ways.front(), key);
        if (key == Word::Target || key == Word::StepTarget) {
            fresh.parts = keysOf(usualAim(termAt(sketch_, path)));
        }
        const Term* old = termAt(sketch_, path).find(key);
        Term whole = old != nullptr ? *old : Term{.word = key, .number = fresh.number};
        whole.parts.insert(whole.parts.end(), fresh.parts.begin(), fresh.parts.end());
        setKey(termAt(ways.front(), path), whole);
        if (infoOf(key).shape == Shape::Choice || infoOf(key).shape == Shape::Choices) {
            for (const Word value : wordsOf(infoOf(key).of)) {
                whole.parts.back().word = value;
                ways.push_back(changed([&](Sketch& way) { setKey(termAt(way, path), whole); }));
            }
        } else if (infoOf(key).of == Group::Selector) {
            (infoOf(key).shape == Shape::Clause ? whole : whole.parts.back()).parts = keysOf(Whom::EnemyHq);
            ways.push_back(changed([&](Sketch& way) { setKey(termAt(way, path), whole); }));
        }
        return ways;
    }

    void offerKeys(const ClausePath& path) {
        const Term& clause = termAt(sketch_, path);
        for (const Word key : wordsOf(groupAt(sketch_, path))) {
            const bool more = inSentence_ && clause.partsOf(key).size() < longestList &&
                              (infoOf(key).shape == Shape::Clauses || key == Word::Is || key == Word::Not);
            const bool elsewhere = isVerb(key) || key == Word::Do || key == Word::When ||
                                   (spot_.kind == Spot::Kind::Noun && (key == Word::What || key == Word::Kind));
            if (key == Word::Manual || (clause.has(key) && !more) || (inSentence_ && elsewhere)) {
                continue;
            }
            Variation entry = entryFor(key);
            entry.name.prepend(inSentence_ ? "add-" : "");
            const bool asks = inSentence_ && infoOf(key).shape != Shape::Flag;
            entry.label = key == Word::Also ? tr("Also: another rule") : entry.label + (asks ? "…" : "");
            offer(entry, waysToAdd(path, key), key);
        }
    }

    void offerTargets() {
        for (int i = 0; i <= static_cast<int>(Whom::Opponent); ++i) {
            const auto whom = static_cast<Whom>(i);
            const bool implied = spot_.kind == Spot::Kind::Aim;
            const Sketch way = changed([&](Sketch& copy) {
                if (implied) {
                    aimStep(copy, spot_.clause, whom);
                } else {
                    termAt(copy, spot_.clause).parts = keysOf(whom);
                }
            });
            const bool listed = std::ranges::count(all_, MenuWords::label(whom), &Variation::label) > 0;
            if (implied || (clause_.parts != keysOf(whom) && !listed)) {
                offer({.name = "whom-" + QString::number(i),
                       .heading = implied ? wordLabel(Word::Target) : tr("Another altogether"),
                       .label = MenuWords::label(whom),
                       .help = tr("A common choice, which you can then narrow."),
                       .current = implied && whom == Whom::Itself && !underTarget(sketch_, spot_.clause)},
                      {way}, Word::Choose);
            }
        }
    }

    void listNoun() {
        for (const Group group : {Group::What, Group::Kind}) {
            for (const Word word : wordsOf(group)) {
                const Sketch way = changed([&](Sketch& copy) {
                    Term& selector = termAt(copy, spot_.clause);
                    eraseKey(selector, Word::What);
                    eraseKey(selector, Word::Kind);
                    if (word != Word::WhatUnit) {
                        setKey(selector, choiceTerm(group == Group::What ? Word::What : Word::Kind, word));
                        if (selector.partsOf(Word::Not).size() == 1 && selector.lists(Word::Not, Word::KindHq)) {
                            eraseKey(selector, Word::Not);
                        }
                    }
                });
                offer(entryFor(word, clause_.choiceOf(Word::Kind, whatOf(clause_)) == word), {way}, Word::What);
            }
        }
        offerKeys(spot_.clause);
        offerTargets();
        offerRemoval();
    }

    const Sketch& sketch_;
    const Spot& spot_;
    const Term& clause_;
    const Term* key_;
    bool inSentence_;
    const std::vector<std::string>& tags_;
    Mender mender_;
    std::vector<Variation> all_;
};

} // namespace

std::vector<Variation> variationsAt(const Sketch& sketch, const Spot& spot, Offered offered,
                                    const std::vector<std::string>& tags) {
    return Variations(sketch, spot, offered, tags).list();
}

} // namespace hexwright
