#include "editor/abilities/ability_shelf.h"

#include "editor/library/pack_library.h"
#include "editor/widgets/pack_labels.h"
#include "editor/widgets/searching.h"
#include "engine/pack/validation.h"

#include <set>

namespace hexwright {
namespace {

// The ids that installed packs put in such a place. They are listed first.
std::set<std::string> usedOn(AbilityHost bearer, const std::vector<PackFile>& packs) {
    std::set<std::string> ids;
    const auto note = [&](AbilityHost place, const std::vector<Mention>& mentions) {
        for (const Mention& mention : place == bearer ? mentions : std::vector<Mention>()) {
            ids.insert(mention.id);
        }
    };
    for (const PackFile& file : packs) {
        note(AbilityHost::Player, file.pack->playerAbilities);
        for (const Tile& tile : file.pack->tiles) {
            note(tile.type == TileType::Foundation ? AbilityHost::Foundation : AbilityHost::Unit, tile.abilities);
            note(AbilityHost::Action, {tile.action});
            note(AbilityHost::Granted, tile.grants.abilities);
            note(AbilityHost::Granted, tile.inflicts.abilities);
            for (const EdgeMarks& marks : tile.edges) {
                note(AbilityHost::Edge, marks.abilities);
            }
        }
    }
    return ids;
}

} // namespace

AbilityShelf::AbilityShelf(const Workbench& bench, std::optional<AbilityHost> host)
    : host_(host), forCard_(host && isCardAction(bench.pack(), *host)), known_(knownTo(bench.pack())) {
    for (const Definition& ability : known_->abilities) {
        if (host && !ability.standard) {
            add({tr("This pack"), tr("this pack"), bench.document.file(), known_.get(), &ability});
        }
    }
    addRecipes();
    addPublished(bench);
}

void AbilityShelf::addRecipes() {
    for (const Recipe& recipe : recipes()) {
        if (!host_ || std::ranges::count(recipe.hosts, *host_) > 0) {
            items_.push_back({purposeName(recipe.purpose), tr("recipe"), PackFile(), recipe.source, recipe.ability,
                              &recipe, host_.value_or(recipe.hosts.front())});
        }
    }
}

void AbilityShelf::addPublished(const Workbench& bench) {
    const std::ptrdiff_t first = std::ssize(items_);
    const PackFile own = bench.document.file();
    for (const Definition& ability : known_->abilities) {
        if (ability.standard) {
            add({tr("Published"), tr("standard"), own, known_.get(), &ability});
        }
    }
    for (const PackFile& file : bench.library.packs()) {
        for (const Definition& ability : file.pack->definitions.abilities) {
            if (file.ok && !file.needsEncoding && file.path != own.path && !ability.standard) {
                add({file.builtIn() ? tr("Published") : tr("Your other packs"), labelAmong(bench.library.packs(), file),
                     file, &file.pack->definitions, &ability});
            }
        }
    }
    const std::set<std::string> usual = usedOn(host_.value_or(AbilityHost::Unit), bench.library.packs());
    const QString published = tr("Published");
    std::ranges::stable_sort(items_.begin() + first, items_.end(), {}, [&](const ShelfItem& item) {
        return std::tuple(item.group != published, !usual.contains(item.ability->id), !item.ability->standard,
                          searchable(nameOf(*item.ability)));
    });
}

void AbilityShelf::add(ShelfItem item) {
    const bool repeated = std::ranges::any_of(items_, [&](const ShelfItem& other) {
        return other.recipe == nullptr && other.ability->id == item.ability->id &&
               other.ability->name == item.ability->name && other.ability->body == item.ability->body;
    });
    item.host = host_.value_or(AbilityHost::Unit);
    const bool ofACard = forCard_ && !item.ability->standard && item.file.pack->enters == Entry::Card;
    if (!repeated && (item.host != AbilityHost::Action || ofACard || canBeAction(*item.ability))) {
        items_.push_back(std::move(item));
    }
}

Sketch AbilityShelf::sketchOf(int index) const {
    const ShelfItem& item = items_[index];
    Sketch sketch = sketchFrom(known_, *item.definitions, item.ability->id, item.host);
    sketch.onCard = forCard_;
    return sketch;
}

QString AbilityShelf::rulesOf(int index) const {
    const ShelfItem& item = items_[index];
    QStringList parts{abilityRules(*item.definitions, *item.ability, item.host)};
    forEachTerm(item.ability->body, [&](const Term& term) {
        for (const Term& name : term.parts) {
            if (const Definition* marker = term.word == Word::DoMark ? item.definitions->marker(name.name) : nullptr) {
                parts << nameOf(*marker) + ": " + markerRules(*item.definitions, *marker);
            }
        }
    });
    parts.removeDuplicates();
    return parts.join(' ');
}

const Trial* AbilityShelf::trialOf(int index) {
    if (!trials_.contains(index)) {
        trials_[index] = tryOut(sketchOf(index));
    }
    const std::optional<Trial>& trial = trials_[index];
    return trial ? &*trial : nullptr;
}

std::vector<int> AbilityShelf::find(const QString& query) {
    const int unread = search_.empty() ? static_cast<int>(items_.size()) : 0;
    for (int index = 0; index < unread; ++index) {
        const ShelfItem& item = items_[index];
        QStringList names;
        QStringList words{item.recipe != nullptr ? item.recipe->words : item.source,
                          QString::fromStdString(item.ability->id)};
        QStringList rules;
        for (const Language language : allLanguages) {
            const LanguageScope scope(language);
            names << nameOf(*item.ability);
            words << (item.recipe != nullptr ? purposeName(item.recipe->purpose) : QString());
            rules << rulesOf(index);
        }
        search_.add(names, words.join(' '), rules.join(' '));
    }
    return search_.find(query);
}

} // namespace hexwright
