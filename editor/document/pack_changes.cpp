#include "editor/document/pack_changes.h"

#include "editor/document/ability_meaning.h"
#include "editor/text/entry_text.h"
#include "editor/text/grammar.h"
#include "editor/text/rules_text.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

// Two versions differ where their facts do. A fact is a label and a value in words.
class PackChanges {
    Q_DECLARE_TR_FUNCTIONS(PackChanges)
public:
    PackChanges(const Pack& before, const Pack& after) : before_(before), after_(after) {}

    QStringList describe() {
        compare(tr("The pack"), factsOf(before_), factsOf(after_));
        compareWords(tr("The pack"), {tr("English idea"), tr("Polish idea")}, before_.idea, after_.idea);
        compareNameAndText(tr("The pack"), before_, after_);
        if (before_.back != after_.back || before_.emblem != after_.emblem || before_.color != after_.color) {
            lines_ << tr("The colour, emblem or tile back has changed.");
        }
        if (before_.style != after_.style) {
            lines_ << tr("The tile style has changed.");
        }
        if (std::tie(before_.story, before_.advice, before_.rulings, before_.credits) !=
            std::tie(after_.story, after_.advice, after_.rulings, after_.credits)) {
            lines_ << tr("The story, advice, rulings or credits have changed.");
        }
        if (before_.nameForms != after_.nameForms) {
            lines_ << tr("The forms of Polish names have changed.");
        }
        compareTiles();
        compareDefinitions(&Definitions::abilities);
        compareDefinitions(&Definitions::markers);
        return lines_;
    }

    static QString markName(Mark::Kind kind) {
        const std::array names{tr("Melee"), tr("Shot"), tr("Piercing"), tr("Armor"), tr("Net"), tr("Link")};
        return names.at(static_cast<std::size_t>(kind));
    }

private:
    using Facts = std::vector<std::pair<QString, QString>>;

    static QString yesOrNo(bool value) { return value ? tr("yes") : tr("no"); }

    static QString quoted(const std::string& words) {
        return words.empty() ? QString() : tr("“%1”").arg(QString::fromStdString(words));
    }

    static QString listed(const std::vector<int>& values) {
        QStringList numbers;
        for (const int value : values) {
            numbers << QString::number(value);
        }
        return allOf(numbers);
    }

    static QStringList namesOf(const Pack& pack, const std::vector<Mention>& mentions) {
        QStringList names;
        for (const Mention& mention : mentions) {
            names << abilityName(pack.definitions, mention.id);
        }
        names.sort();
        return names;
    }

    static QString describeEffects(const Pack& pack, const Effects& effects) {
        QStringList parts;
        for (const auto& [label, value] :
             {std::pair(tr("Melee"), effects.melee), std::pair(tr("Shot"), effects.ranged),
              std::pair(tr("Initiative"), effects.initiative), std::pair(tr("Toughness"), effects.toughness)}) {
            if (value != 0) {
                parts << label + QString::asprintf(" %+d", value);
            }
        }
        return (parts + namesOf(pack, effects.abilities)).join(", ");
    }

    static Facts factsOf(const Pack& pack) {
        Facts facts{{tr("Id"), QString::fromStdString(pack.id)},
                    {tr("Tiles"), QString::number(pack.tileCount())},
                    {tr("Kind"), pack.kind == PackKind::Faction ? tr("faction") : tr("add-on")},
                    {tr("Version"), QString::fromStdString(pack.version)},
                    {tr("Author"), QString::fromStdString(pack.author)},
                    {tr("Licence"), QString::fromStdString(pack.license)},
                    {tr("Stand-in values"), yesOrNo(pack.provisional)},
                    {tr("Enters play"), entryName(pack.enters)},
                    {tr("Belongs to the whole table"), yesOrNo(pack.ofTable)},
                    {tr("Most players"), pack.mostPlayers > 0 ? QString::number(pack.mostPlayers) : tr("any number")},
                    {tr("Difficulty"), difficultyName(pack.difficulty)},
                    {tr("Tiles to pick"), pack.pick > 0 ? QString::number(pack.pick) : tr("all")},
                    {tr("Banned with"), commaList(pack.bannedWith)},
                    {tr("The player's abilities"), namesOf(pack, pack.playerAbilities).join(", ")}};
        return facts;
    }

    static Facts factsOf(const Pack& pack, const Tile& tile) {
        const OtherFace other = tile.otherFace.value_or(OtherFace());
        Facts facts{{tr("Type"), typeName(tile.type)},
                    {tr("Copies"), QString::number(tile.count)},
                    {tr("HQ health"), QString::number(tile.health)},
                    {tr("Toughness"), QString::number(tile.toughness)},
                    {tr("Initiative"), listed(tile.initiative)},
                    {tr("The unit is"), allegianceName(tile.allegiance)},
                    {tr("Two faces"), yesOrNo(tile.otherFace.has_value())},
                    {tr("Initiative of the other face"), listed(other.initiative)},
                    {tr("For linked friends"), describeEffects(pack, tile.grants)},
                    {tr("For linked enemies"), describeEffects(pack, tile.inflicts)},
                    {tr("Abilities"), namesOf(pack, tile.abilities).join(", ")},
                    {tr("Action"), abilityName(pack.definitions, tile.action.id)},
                    {tr("Tags"), commaList(tile.tags)},
                    {tr("Replaces"), QString::fromStdString(tile.replaces)},
                    {tr("Stand-in values"), yesOrNo(tile.provisional)}};
        for (const Edge edge : allEdges) {
            facts.emplace_back(tr("Edge (%1)").arg(edgeName(edge)), describeMarks(pack.definitions, tile.edge(edge)));
            facts.emplace_back(tr("Edge of the other face (%1)").arg(edgeName(edge)),
                               describeMarks(pack.definitions, other.edges[indexOf(edge)]));
        }
        return facts;
    }

    void compare(const QString& subject, const Facts& before, const Facts& after) {
        const auto orNone = [](const QString& value) { return value.isEmpty() ? tr("none") : value; };
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (before[i] != after[i]) {
                lines_ << tr("%1 – %2: was %3, now %4.")
                              .arg(subject, after[i].first, orNone(before[i].second), orNone(after[i].second));
            }
        }
    }

    // A language that only falls back on the other has no words of its own to change.
    void compareWords(const QString& subject, const std::array<QString, 2>& labels, const Text& was, const Text& is) {
        for (const Language language : allLanguages) {
            const std::string code = languageCode(language).toStdString();
            const auto own = [&](const Text& text) {
                return text.versions.contains(code) || text.versions.contains("") ? quoted(text.in(code)) : QString();
            };
            const bool written =
                language == Language::English || was.versions.contains(code) || is.versions.contains(code);
            if (const QString& label = labels.at(static_cast<std::size_t>(language));
                written && was.in(code) != is.in(code)) {
                compare(subject, {{label, own(was)}}, {{label, own(is)}});
            }
        }
    }

    template <typename Named>
    void compareNameAndText(const QString& subject, const Named& was, const Named& is) {
        compareWords(subject, {tr("English name"), tr("Polish name")}, was.name, is.name);
        compareWords(subject, {tr("English text"), tr("Polish text")}, was.text, is.text);
    }

    static QString rulesOf(const Pack& pack, const Definition& one) {
        const bool isAction =
            std::ranges::any_of(pack.tiles, [&](const Tile& tile) { return tile.action.id == one.id; });
        return pack.definitions.marker(one.id) == &one
                   ? markerRules(pack.definitions, one, Prose::Generated)
                   : abilityRules(pack.definitions, one, isAction ? AbilityHost::Action : AbilityHost::Unit,
                                  Prose::Generated);
    }

    // With those of its markers, where the difference may lie.
    static QString wholeRulesOf(const Pack& pack, const Definition& one) {
        QStringList parts;
        for (const Definition* part : withAllNamed(pack.definitions, std::vector{&one})) {
            parts << (part == &one ? QString() : nameOf(*part) + ": ") + rulesOf(pack, *part);
        }
        return parts.join(' ');
    }

    [[nodiscard]] bool doTheSame(const Definition& old, const Definition& now) const {
        return meaningOf(before_.definitions, old) == meaningOf(after_.definitions, now);
    }

    void tellNewRule(const Definition& old, const Definition& now, const QStringList& tiles) {
        const auto rules = rulesOf(before_, old) == rulesOf(after_, now) ? wholeRulesOf : rulesOf;
        lines_ << (tiles.isEmpty() ? tr("%1 works differently.").arg(nameOf(now))
                                   : tr("%1 (%2) works differently.").arg(nameOf(now), tiles.join(", ")))
               << "    " + tr("Was: %1").arg(rules(before_, old)) << "    " + tr("Now: %1").arg(rules(after_, now));
    }

    // A tile's list of abilities reads the same if one has given way to another of its name.
    void compareNamesakes(const Tile& old, const Tile& tile) {
        const auto onlyOn = [](const Pack& pack, const Tile& one, const Tile& other) {
            std::vector<const Definition*> found;
            for (const Mention& mention : one.mentions()) {
                if (const Definition* ability = pack.definitions.ability(mention.id);
                    ability != nullptr && std::ranges::count(other.mentions(), mention) == 0) {
                    found.push_back(ability);
                }
            }
            return found;
        };
        for (const Definition* now : onlyOn(after_, tile, old)) {
            for (const Definition* was : onlyOn(before_, old, tile)) {
                if (nameOf(*was) == nameOf(*now) && !doTheSame(*was, *now)) {
                    tellNewRule(*was, *now, {localized(tile.name)});
                }
            }
        }
    }

    [[nodiscard]] QStringList tilesWith(const Definition& definition) const {
        QStringList names;
        for (const Tile& tile : after_.tiles) {
            if (std::ranges::count(withAllNamed(after_.definitions, tile.mentions()), &definition) > 0) {
                names << localized(tile.name);
            }
        }
        return names;
    }

    void compareTiles() {
        for (const Tile& tile : after_.tiles) {
            const Tile* old = before_.tile(tile.id);
            if (old == nullptr) {
                lines_ << tr("New tile: %1 ×%2.").arg(localized(tile.name), QString::number(tile.count));
                continue;
            }
            Tile moved = *old;
            moved.at = tile.at;
            if (moved != tile) {
                compare(localized(tile.name), factsOf(before_, *old), factsOf(after_, tile));
                compareNameAndText(localized(tile.name), *old, tile);
                compareNamesakes(*old, tile);
            }
            if (std::tie(old->emblem, old->picture, old->layout) != std::tie(tile.emblem, tile.picture, tile.layout)) {
                lines_ << tr("%1 looks different.").arg(localized(tile.name));
            }
        }
        for (const Tile& tile : before_.tiles) {
            if (after_.tile(tile.id) == nullptr) {
                lines_ << tr("Removed tile: %1 ×%2.").arg(localized(tile.name), QString::number(tile.count));
            }
        }
    }

    void compareDefinitions(std::vector<Definition> Definitions::*list) {
        const bool markers = list == &Definitions::markers;
        const auto in = [&](const Pack& pack, const std::string& id) {
            return markers ? pack.definitions.marker(id) : pack.definitions.ability(id);
        };
        const auto hasOnlyANewId = [&](const Definition& old, const Definition& now) {
            return old.name == now.name && in(after_, old.id) == nullptr && in(before_, now.id) == nullptr &&
                   doTheSame(old, now);
        };
        for (const Definition& now : after_.definitions.*list) {
            const Definition* old = in(before_, now.id);
            if (old == nullptr && !now.standard &&
                std::ranges::none_of(before_.definitions.*list,
                                     [&](const Definition& one) { return hasOnlyANewId(one, now); })) {
                lines_ << (markers ? tr("New marker: %1. %2") : tr("New ability: %1. %2"))
                              .arg(nameOf(now), rulesOf(after_, now));
            } else if (old != nullptr) {
                compareNameAndText(nameOf(now), *old, now);
                if (old->wording != now.wording && !now.standard) {
                    lines_ << tr("%1 is worded differently.").arg(nameOf(now));
                }
                if (old->icon != now.icon) {
                    lines_ << tr("%1 looks different.").arg(nameOf(now));
                }
                if (old->body != now.body && !doTheSame(*old, now)) {
                    tellNewRule(*old, now, tilesWith(now));
                }
            }
        }
        for (const Definition& old : before_.definitions.*list) {
            if (!old.standard && in(after_, old.id) == nullptr &&
                std::ranges::none_of(after_.definitions.*list,
                                     [&](const Definition& one) { return hasOnlyANewId(old, one); })) {
                lines_ << (markers ? tr("Removed marker: %1.") : tr("Removed ability: %1.")).arg(nameOf(old));
            }
        }
    }

    const Pack& before_;
    const Pack& after_;
    QStringList lines_;
};

} // namespace

QStringList describeChanges(const Pack& before, const Pack& after) {
    return PackChanges(before, after).describe();
}

QString abilityName(const Definitions& definitions, const std::string& id) {
    const Definition* ability = definitions.ability(id);
    return ability != nullptr ? nameOf(*ability) : QString::fromStdString(id);
}

QString markName(const Definitions& definitions, const Mark& mark) {
    return mark.kind == Mark::Kind::Ability ? abilityName(definitions, mark.ability) : PackChanges::markName(mark.kind);
}

QString describeMarks(const Definitions& definitions, const EdgeMarks& marks) {
    QStringList parts;
    for (const Mark& mark : marksOn(marks)) {
        parts << markName(definitions, mark) + (mark.hasStrength() ? " " + QString::number(levelOf(marks, mark)) : "");
    }
    return parts.join(", ");
}

QString commaList(const std::vector<std::string>& words) {
    QStringList list;
    for (const std::string& word : words) {
        list << QString::fromStdString(word);
    }
    return list.join(", ");
}

} // namespace hexwright
