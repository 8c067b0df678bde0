#pragma once

#include "editor/rule_sheet/naming.h"

#include <QStringList>

#include <memory>

namespace hexwright {

// A tile, an ability, a marker, or with none of them a paragraph.
struct SheetEntry {
    QString name;
    QString text; // its lines are paragraphs
    const Tile* tile = nullptr;
    const Definition* ability = nullptr;
    const Definition* marker = nullptr;
    int count = 0;                         // none where the picture is only an icon
    std::shared_ptr<const Tile> otherFace; // owns `tile`, where that is the back of the tile before it

    // "×2". An other face is no tile more.
    [[nodiscard]] QString copies() const { return otherFace ? QString() : "×" + QString::number(count); }
};

struct SheetSection {
    enum class Kind : std::uint8_t { Rules, Tiles, Points };

    Kind kind = Kind::Rules;
    QString title;
    std::vector<SheetEntry> entries; // never empty
};

// All that a pack's rule sheet says, in order, as plain text in one language. It points into the pack.
struct RuleSheet {
    Language language = Language::English;
    QString title;
    QString facts; // "Faction of 35 tiles · Version 1.2 · A. Author"
    QStringList story;
    std::vector<SheetSection> sections;
    QStringList credits;
    QString notice; // the licences
};

enum class SheetDetail : std::uint8_t {
    BesidePictures, // of a tile, only what its picture does not show
    WordsAlone,     // its values too
    Overview,       // the tiles and markers with their counts, and no rules
};

RuleSheet ruleSheetOf(const Pack& pack, Language language, SheetDetail detail = SheetDetail::BesidePictures);

} // namespace hexwright
