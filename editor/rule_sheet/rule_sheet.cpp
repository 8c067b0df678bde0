#include "editor/rule_sheet/rule_sheet.h"

#include "editor/library/pack_files.h"
#include "editor/pictures/emblems.h"
#include "editor/text/rules_text.h"

#include <QCoreApplication>

#include <set>

namespace hexwright {
namespace {

QStringList linesOf(const QString& text) {
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        line = line.simplified();
    }
    lines.removeAll(QString());
    return lines;
}

// What several factions of the base game have, every player knows.
bool isCommon(const Definition& ability) {
    const auto uses = [&](const PackFile& file) { return file.pack->definitions.ability(ability.id) != nullptr; };
    return ability.standard && std::ranges::count_if(baseFactionFiles(), uses) > 1;
}

class SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(RuleSheet)
public:
    SheetWriter(const Pack& pack, SheetDetail detail)
        : pack_(pack), detail_(detail), bare_{.definitions = pack.definitions} {}

    RuleSheet write() {
        sheet_ = {.language = currentLanguage(), .title = nameOf(pack_), .facts = facts(), .notice = notice()};
        if (detail_ == SheetDetail::Overview) {
            addTiles();
            add(SheetSection::Kind::Tiles, tr("Markers"), markers());
            return sheet_;
        }
        sheet_.story = linesOf(localized(pack_.story));
        addPackRule();
        add(SheetSection::Kind::Rules, tr("Abilities"), abilities());
        add(SheetSection::Kind::Rules, tr("Markers"), markers());
        addTiles();
        add(SheetSection::Kind::Points, tr("Advice"), paragraphs(linesOf(localized(pack_.advice))));
        add(SheetSection::Kind::Points, tr("Rulings"), paragraphs(linesOf(localized(pack_.rulings))));
        sheet_.credits = linesOf(localized(pack_.credits));
        return sheet_;
    }

private:
    void add(SheetSection::Kind kind, const QString& title, std::vector<SheetEntry> entries) {
        if (!entries.empty()) {
            sheet_.sections.push_back({kind, title, std::move(entries)});
        }
    }

    static std::vector<SheetEntry> paragraphs(const QStringList& lines) {
        std::vector<SheetEntry> entries;
        for (const QString& line : lines) {
            entries.push_back({.text = line});
        }
        return entries;
    }

    static QString joined(QStringList parts) {
        parts.removeAll(QString());
        return parts.join("  ·  ");
    }

    [[nodiscard]] bool ofCards() const { return pack_.kind == PackKind::AddOn && pack_.enters == Entry::Card; }

    [[nodiscard]] QString facts() const {
        const QString version = QString::fromStdString(pack_.version).simplified();
        int tiles = 0; // also those that start on the board
        for (const Tile& tile : pack_.tiles) {
            tiles += tile.count;
        }
        return joined({pack_.kind == PackKind::Faction ? tr("Faction of %n tile(s)", nullptr, tiles)
                       : ofCards()                     ? tr("Add-on of %n card(s)", nullptr, tiles)
                                                       : tr("Add-on of %n tile(s)", nullptr, tiles),
                       version.isEmpty() ? version : tr("Version %1").arg(version),
                       QString::fromStdString(pack_.author).simplified()});
    }

    [[nodiscard]] QString notice() const {
        const QString license = QString::fromStdString(pack_.license).simplified();
        return joined({emblemNames().isEmpty() ? QString() : emblemCredit(),
                       license.isEmpty() ? license : tr("Licence: %1").arg(license)});
    }

    // The player's abilities get entries of their own, for the sake of their icons.
    void addPackRule() {
        Pack heading = pack_;
        heading.playerAbilities.clear();
        std::vector<SheetEntry> entries = paragraphs(linesOf(packRules(heading).join('\n')));
        for (const Mention& mention : pack_.playerAbilities) {
            if (const Definition* ability = pack_.definitions.ability(mention.id)) {
                told_.insert(ability->id);
                entries.push_back({nameOf(*ability), abilityRules(pack_.definitions, *ability, AbilityHost::Player),
                                   nullptr, ability});
            }
        }
        for (const TileType type : {TileType::Implant, TileType::Foundation}) {
            const auto example = std::ranges::find_if(
                pack_.tiles, [&](const Tile& tile) { return tile.type == type && tile.count > 0; });
            if (const QString rule = tileRules(bare_, {.type = type}).join(' ');
                example != pack_.tiles.end() && !rule.isEmpty()) {
                entries.push_back({typeName(type), rule, &*example});
            }
        }
        if (pack_.provisional) {
            entries.push_back({.text = tileRules({.provisional = true}, {}).join(' ')});
        }
        add(SheetSection::Kind::Rules, pack_.kind == PackKind::Faction ? tr("Faction rules") : tr("Add-on rules"),
            entries);
    }

    // A way out of a relay is told after the way in.
    [[nodiscard]] std::vector<Mention> inTellingOrder(const Tile& tile) const {
        std::vector<Mention> mentions = tile.mentions();
        std::ranges::stable_partition(mentions, [&](const Mention& mention) {
            const Definition* ability = pack_.definitions.ability(mention.id);
            return ability == nullptr ||
                   !anyTerm(ability->body, [](const Term& term) { return term.word == Word::RelayOut; });
        });
        return mentions;
    }

    // What the ability means in each place where the tile names it. One that is handed on speaks of the linked unit.
    [[nodiscard]] QStringList rulesOn(const Tile& tile, const Definition& ability) const {
        const Mention mention{ability.id};
        const auto among = [&](const std::vector<Mention>& list) { return std::ranges::count(list, mention) > 0; };
        const auto onEdge = [&](const Tile& face) {
            return std::ranges::any_of(face.edges, among, &EdgeMarks::abilities);
        };
        QStringList texts;
        for (const auto& [named, host] :
             {std::pair(tile.action == mention, AbilityHost::Action),
              {onEdge(tile) || onEdge(tile.turnedOver()), AbilityHost::Edge},
              {among(tile.abilities), tile.type == TileType::Foundation ? AbilityHost::Foundation : AbilityHost::Unit},
              {among(tile.grants.abilities), AbilityHost::Granted}}) {
            if (named) {
                texts << abilityRules(pack_.definitions, ability, host);
            }
        }
        if (among(tile.inflicts.abilities)) {
            const QString told = tileRules(bare_, {.inflicts = {.abilities = {mention}}}).value(0);
            const QString title = nameOf(ability) + ": ";
            texts << (told.startsWith(title) ? told.mid(title.size()) : told);
        }
        return texts;
    }

    // Once for each thing that it means in this pack, and then those that it grants or uses.
    void tell(const std::string& id, std::vector<SheetEntry>& entries) {
        const Definition* ability = pack_.definitions.ability(id);
        if (ability == nullptr || isCommon(*ability) || !told_.insert(id).second) {
            return;
        }
        QStringList texts;
        for (const Tile& tile : pack_.tiles) {
            for (const QString& text : tile.count > 0 ? rulesOn(tile, *ability) : QStringList()) {
                texts << text;
                carriers_[{ability, text}].push_back(&tile);
            }
        }
        texts.removeDuplicates();
        for (const QString& text : texts.isEmpty() ? QStringList(abilityRules(pack_.definitions, *ability)) : texts) {
            entries.push_back({nameOf(*ability), text, nullptr, ability});
        }
        tellNamedIn(*ability, entries);
    }

    void tellNamedIn(const Definition& definition, std::vector<SheetEntry>& entries) {
        forEachTerm(definition.body, [&](const Term& term) {
            if (term.word == Word::DoGrant || term.word == Word::DoUse) {
                for (const Term& name : term.parts) {
                    tell(name.name, entries);
                }
            }
        });
    }

    std::vector<SheetEntry> abilities() {
        std::vector<SheetEntry> entries;
        for (const Tile& tile : pack_.tiles) {
            for (const Mention& mention : tile.count > 0 ? inTellingOrder(tile) : std::vector<Mention>()) {
                tell(mention.id, entries);
            }
        }
        for (const Mention& mention : pack_.playerAbilities) {
            if (const Definition* ability = pack_.definitions.ability(mention.id)) {
                tellNamedIn(*ability, entries);
            }
        }
        for (const Definition& marker : pack_.definitions.markers) {
            tellNamedIn(marker, entries);
        }
        // Namesakes are told apart by their tiles.
        std::map<QString, int> uses;
        for (const SheetEntry& entry : entries) {
            ++uses[entry.name];
        }
        for (SheetEntry& entry : entries) {
            QStringList tiles;
            for (const Tile* tile : carriers_[{entry.ability, entry.text}]) {
                // "Paralysis (Paralysis)" would tell nothing.
                const bool byType =
                    nameOf(*tile) == entry.name || (tile->type == TileType::Instant && entry.ability->standard);
                tiles << (byType ? typeName(tile->type) : nameOf(*tile));
            }
            tiles.removeDuplicates();
            if (uses[entry.name] > 1 && !tiles.isEmpty()) {
                entry.name += " (" + tiles.join(", ") + ')';
            }
        }
        return entries;
    }

    [[nodiscard]] std::vector<SheetEntry> markers() const {
        std::vector<SheetEntry> entries;
        for (const Definition& marker : pack_.definitions.markers) {
            const bool ruled = detail_ != SheetDetail::Overview;
            entries.push_back({.name = nameOf(marker),
                               .text = ruled ? markerRules(pack_.definitions, marker) : QString(),
                               .marker = &marker,
                               .count = ruled ? 0 : supplyOf(marker)});
        }
        return entries;
    }

    // A picture shows an ability's icon, but not its name.
    [[nodiscard]] QString notesOn(const Tile& tile) const {
        QStringList names;
        for (const Mention& mention : inTellingOrder(tile)) {
            if (const Definition* ability = pack_.definitions.ability(mention.id)) {
                names << nameOf(*ability);
            }
        }
        names.removeDuplicates();
        if (names.size() == 1 && names.front().compare(nameOf(tile), Qt::CaseInsensitive) == 0) {
            names.clear();
        }
        Tile rest{.text = tile.text,
                  .allegiance = tile.allegiance,
                  .tags = tile.tags,
                  .replaces = tile.replaces,
                  .provisional = tile.provisional};
        if (detail_ == SheetDetail::WordsAlone) {
            rest.type = tile.type == TileType::Hq ? tile.type : rest.type;
            rest.health = tile.health;
            rest.toughness = tile.toughness;
            rest.initiative = tile.initiative;
            rest.edges = tile.edges;
            rest.otherFace = tile.otherFace;
        }
        // The HQ's bonus is what a faction is known by, and an icon does not say that it is for enemies.
        rest.grants = detail_ == SheetDetail::WordsAlone || tile.type == TileType::Hq ? tile.grants : Effects();
        rest.inflicts = tile.inflicts;
        rest.grants.abilities.clear();
        rest.inflicts.abilities.clear();
        return linesOf(names.join(", ") + '\n' + tileRules(bare_, rest).join(' ')).join('\n');
    }

    void addTiles() {
        const std::array titles{tr("HQ"),       tr("Warriors"),    tr("Modules"),
                                tr("Implants"), tr("Foundations"), ofCards() ? tr("Cards") : tr("Instants")};
        for (std::size_t type = 0; type < titles.size(); ++type) {
            std::vector<SheetEntry> entries;
            for (const Tile& tile : pack_.tiles) {
                if (tile.type == static_cast<TileType>(type) && tile.count > 0) {
                    entries.push_back({.name = nameOf(tile),
                                       .text = detail_ == SheetDetail::Overview ? QString() : notesOn(tile),
                                       .tile = &tile,
                                       .count = tile.count});
                    if (const auto other = tile.flipped(); other && detail_ != SheetDetail::WordsAlone) {
                        const auto face = std::make_shared<const Tile>(*other);
                        entries.push_back({.name = tr("%1, other face").arg(nameOf(tile)),
                                           .tile = face.get(),
                                           .count = tile.count,
                                           .otherFace = face});
                    }
                }
            }
            add(SheetSection::Kind::Tiles, titles[type], entries);
        }
    }

    const Pack& pack_;
    SheetDetail detail_;
    Pack bare_; // in which a part of a tile can be put into words alone
    RuleSheet sheet_;
    std::set<std::string> told_;
    std::map<std::pair<const Definition*, QString>, std::vector<const Tile*>> carriers_; // by ability and text
};

} // namespace

RuleSheet ruleSheetOf(const Pack& pack, Language language, SheetDetail detail) {
    const LanguageScope scope(language);
    return SheetWriter(pack, detail).write();
}

} // namespace hexwright
