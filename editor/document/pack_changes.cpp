#include "editor/document/pack_changes.h"

#include "editor/text/entry_text.h"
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
        return numbers.join(", ");
    }

    static void addTexts(Facts& facts, const Text& name, const Text& text) {
        facts.insert(facts.end(), {{tr("English name"), quoted(name.in("en"))},
                                   {tr("Polish name"), quoted(name.in("pl"))},
                                   {tr("English text"), quoted(text.in("en"))},
                                   {tr("Polish text"), quoted(text.in("pl"))}});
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
                    {tr("English idea"), quoted(pack.idea.in("en"))},
                    {tr("Polish idea"), quoted(pack.idea.in("pl"))},
                    {tr("Tiles to pick"), pack.pick > 0 ? QString::number(pack.pick) : tr("all")},
                    {tr("Banned with"), commaList(pack.bannedWith)},
                    {tr("The player's abilities"), namesOf(pack, pack.playerAbilities).join(", ")}};
        addTexts(facts, pack.name, pack.text);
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
        addTexts(facts, tile.name, tile.text);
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
        for (const Definition& now : after_.definitions.*list) {
            const Definition* old = in(before_, now.id);
            const auto rules = [&] {
                return markers ? markerRules(after_.definitions, now, Prose::Generated)
                               : abilityRules(after_.definitions, now, AbilityHost::Unit, Prose::Generated);
            };
            if (old == nullptr && !now.standard) {
                lines_ << (markers ? tr("New marker: %1. %2") : tr("New ability: %1. %2")).arg(nameOf(now), rules());
            } else if (old != nullptr) {
                Facts was;
                Facts is;
                addTexts(was, old->name, old->text);
                addTexts(is, now.name, now.text);
                compare(nameOf(now), was, is);
                if (old->wording != now.wording && !now.standard) {
                    lines_ << tr("%1 is worded differently.").arg(nameOf(now));
                }
                if (old->icon != now.icon) {
                    lines_ << tr("%1 looks different.").arg(nameOf(now));
                }
                if (!(old->body == now.body)) {
                    lines_ << tr("%1 works differently now. %2").arg(nameOf(now), rules());
                }
            }
        }
        for (const Definition& old : before_.definitions.*list) {
            if (!old.standard && in(after_, old.id) == nullptr) {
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
