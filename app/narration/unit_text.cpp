#include "app/narration/unit_text.h"

#include "editor/text/pack_words.h"
#include "editor/text/rules_text.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

QString phaseList(std::uint32_t phases) {
    QStringList values;
    for (; phases != 0; phases &= phases - 1) {
        values.prepend(QString::number(std::countr_zero(phases)));
    }
    return values.join('/');
}

// R6.3
std::uint32_t shifted(std::uint32_t phases, int bonus) {
    std::uint32_t result = 0;
    for (; phases != 0; phases &= phases - 1) {
        result |= 1U << std::clamp(std::countr_zero(phases) + bonus, 0, 31);
    }
    return result;
}

// "2/1": each strength that the unit has of one kind of attack.
QString strengthList(const Face& face, std::uint8_t Face::Attack::*kind, int bonus) {
    std::uint32_t strengths = 0;
    for (const Face::Attack& attack : face.attack) {
        strengths |= attack.*kind > 0 ? 1U << std::clamp(attack.*kind + bonus, 0, 31) : 0;
    }
    return phaseList(strengths);
}

// The blanks are the unit and where the influence comes from.
QString influenceText(const Names& names, const State& state, const Influence& influence, Blanks blanks) {
    if (influence.verb == Word::DoControl) {
        const bool byUnit = state.board.occupied.has(influence.from) && influence.marker == MarkerId::None;
        const Phrase holder =
            byUnit ? Phrase(names.name(state.board.units[influence.from].tile) + ", " + cellName(influence.from))
                   : blanks.phrases[1];
        return narrate("Controlled by {0} ({1}).", "Pod kontrolą {0:gen} ({1}).",
                       {{names.phrase(state.standing.controller[influence.to]), holder}});
    }
    blanks.phrases.emplace_back(influence.definition != nullptr ? nameOf(*influence.definition)
                                                                : wordLabel(influence.verb));
    return influence.verb == Word::DoNet     ? narrate("Netted by {1}.", "{0~zasieciowany} przez {1:acc}.", blanks)
           : influence.verb == Word::DoMedic ? narrate("Protected by {1}.", "{0~chroniony} przez {1:acc}.", blanks)
           : influence.verb == Word::DoTakeover
               ? narrate("Taken over by {1}.", "{0~zeskoperowany} przez {1:acc}.", blanks)
               : narrate("{2}, from {1}.", "{2} od {1:gen}.", blanks);
}

} // namespace

QStringList UnitText::standing(const Names& names, const State& state, Cell cell) {
    const Rulebook& rules = names.rules();
    const TileRules& tile = tileAt(rules, state, cell);
    const Phrase unit = names.phrase(state.board.units[cell].tile);
    const auto source = [&](const Influence& influence) {
        if (influence.marker != MarkerId::None) {
            return names.phrase(influence.marker);
        }
        if (influence.definition != nullptr && (influence.from == cell || influence.from == Cell::None)) {
            return titled(Noun::Ability, nameOf(*influence.definition));
        }
        return names.phraseAt(state, influence.from);
    };
    const auto isKnown = [&](const Influence& influence) {
        return influence.marker != MarkerId::None ? rules[influence.marker].definition != nullptr
                                                  : influence.definition != nullptr || influence.from != Cell::None;
    };
    std::map<Word, QString> sums;
    std::map<Word, int> totals;
    QStringList others;
    for (const Influence& influence : influencesIn(rules, state)) {
        const bool own = influence.from == cell && influence.marker == MarkerId::None;
        if (influence.to != cell) {
            continue;
        }
        if (wordIs(influence.verb, Property::Bonus)) {
            totals[influence.verb] += influence.amount;
            sums[influence.verb] +=
                (influence.amount < 0 ? " − " : " + ") +
                fill("{#} from {0}", "{#} od {0:gen}", {{source(influence)}, std::abs(influence.amount)});
        } else if (influence.verb == Word::DoNet && own) {
            others << tr("It has no power.");
        } else if (influence.verb == Word::DoNet || (!own && isKnown(influence))) {
            // A marker that nobody gave has a line of its own.
            others << influenceText(names, state, influence, {{unit, source(influence)}});
        }
    }
    QStringList lines;
    const auto sum = [&](Word verb, const QString& now, const QString& printed) {
        if (now != printed || (!printed.isEmpty() && sums.contains(verb))) {
            lines << wordLabel(verb) + " " + now + (sums.contains(verb) ? " = " + printed + sums[verb] : QString());
        }
    };
    const Values& values = state.standing.values[cell];
    // In the middle of a phase the board has moved on, while its values still hold.
    for (const auto& [verb, value] : {std::pair(Word::DoInitiative, Value::Initiative),
                                      {Word::DoMelee, Value::Melee},
                                      {Word::DoRanged, Value::Ranged}}) {
        if (totals[verb] != values[value]) {
            sums.erase(verb);
        }
    }
    const Face face = faceAt(rules, state, cell);
    State resting = state;
    resting.board.units[cell].spentChances = 0;
    const std::uint32_t phases = phasesAt(rules, resting, cell);
    const std::uint32_t raised = shifted(tile.initiative, values[Value::Initiative]);
    sum(Word::DoInitiative, phaseList(raised), phaseList(tile.initiative));
    if (phases != raised && phases != 0) {
        lines << tr("Its phases, with every effect: %1.").arg(phaseList(phases));
    }
    sum(Word::DoMelee, strengthList(face, &Face::Attack::melee, values[Value::Melee]),
        strengthList(face, &Face::Attack::melee, 0));
    sum(Word::DoRanged, strengthList(face, &Face::Attack::ranged, values[Value::Ranged]),
        strengthList(face, &Face::Attack::ranged, 0));
    const int wounds = state.board.units[cell].wounds;
    if (tile.type == TileType::Hq) {
        if (!rules.forPoints()) {
            lines.prepend(
                tr("Health: %1 of %2.").arg(std::max(0, tile.endurance + 1 - wounds)).arg(tile.endurance + 1));
        }
    } else {
        sum(Word::DoToughness, QString::number(enduranceAt(rules, state, cell)), QString::number(tile.endurance));
        if (wounds > 0) {
            lines << tr("It has %n wound(s).", nullptr, wounds);
        }
    }
    others.removeDuplicates();
    return lines + others;
}

QString UnitText::fate(const Forecast& forecast, Cell cell) {
    if (forecast.falls.has(cell)) {
        return tr("In a battle now, it would fall.");
    }
    if (forecast.mayFall.has(cell)) {
        return tr("In a battle now, it might fall: that depends on a choice.");
    }
    if (!forecast.proven) {
        return tr("In a battle now, it might take %n wound(s): there are too many choices to be sure.", nullptr,
                  forecast.most[cell]);
    }
    if (forecast.least[cell] != forecast.most[cell]) {
        return tr("In a battle now, it would take from %1 to %n wound(s), depending on a choice.", nullptr,
                  forecast.most[cell])
            .arg(forecast.least[cell]);
    }
    return forecast.most[cell] == 0 ? QString()
                                    : tr("In a battle now, it would take %n wound(s).", nullptr, forecast.most[cell]);
}

} // namespace hexwright
