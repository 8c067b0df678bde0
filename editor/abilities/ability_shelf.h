#pragma once

#include "editor/document/recipe_book.h"
#include "editor/forms/workbench.h"
#include "editor/recipes/word_search.h"
#include "editor/trial/trial.h"

#include <QCoreApplication>

namespace hexwright {

// A recipe, or an ability that a pack has.
struct ShelfItem {
    QString group;
    QString source;
    PackFile file;                            // where its pictures are; not set for a recipe
    const Definitions* definitions = nullptr; // that it names
    const Definition* ability = nullptr;
    const Recipe* recipe = nullptr;
    AbilityHost host = AbilityHost::Unit;
};

// All that may be put in one place: the pack's own abilities, the recipes by purpose, and the published abilities.
class AbilityShelf {
    Q_DECLARE_TR_FUNCTIONS(AbilityShelf)
public:
    // With no host there is no place yet, so each recipe is for its likeliest and the pack's own are left out.
    AbilityShelf(const Workbench& bench, std::optional<AbilityHost> host);

    [[nodiscard]] const std::vector<ShelfItem>& items() const { return items_; }
    // Indices of items, the best first.
    [[nodiscard]] std::vector<int> find(const QString& query);

    [[nodiscard]] Sketch sketchOf(int index) const;
    // What it does, and what its markers do.
    [[nodiscard]] QString rulesOf(int index) const;
    // Null if it cannot be played.
    [[nodiscard]] const Trial* trialOf(int index);

private:
    void addRecipes();
    void addPublished(const Workbench& bench);
    void add(ShelfItem item);

    std::optional<AbilityHost> host_;
    bool forCard_;
    std::shared_ptr<const Definitions> known_;
    std::vector<ShelfItem> items_;
    WordSearch search_;
    std::map<int, std::optional<Trial>> trials_;
};

} // namespace hexwright
