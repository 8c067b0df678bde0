#pragma once

#include "editor/library/pack_files.h"
#include "editor/pictures/ink.h"
#include "editor/rule_sheet/naming.h"

#include <QPointF>
#include <QSizeF>

// What to print and how. Every length in this folder is in millimetres, unless it says otherwise.
namespace hexwright {

enum class SheetLayout : std::uint8_t { Straight, Honeycomb, Spaced };
enum class Backs : std::uint8_t { None, LongEdge, ShortEdge, Pattern, FoldOver };
enum class TextLanguage : std::uint8_t { Program, English, Polish, Both };

// As the command line and the settings write them.
inline constexpr std::array sheetLayoutSpellings{"straight", "honeycomb", "spaced"};
inline constexpr std::array backsSpellings{"none", "long-edge", "short-edge", "pattern", "fold"};
inline constexpr std::array inkStyleSpellings{"color", "greyscale", "outline"};
inline constexpr std::array textLanguageSpellings{"program", "en", "pl", "both"};

struct Paper {
    const char* name;
    QSizeF size;
};
inline constexpr std::array standardPapers{Paper{"A4", {210, 297}}, Paper{"Letter", {215.9, 279.4}},
                                           Paper{"A3", {297, 420}}};

struct Bounds {
    double least;
    double most;
};
constexpr Bounds tileSizeBounds{10, 1000};
constexpr Bounds paperBounds{80, 1200};
constexpr Bounds marginBounds{0, 50};
constexpr Bounds bleedBounds{0, 10};
constexpr Bounds offsetBounds{-10, 10};
constexpr Bounds boardGapBounds{0, 20};
constexpr Bounds dpiBounds{30, 2400};
constexpr int mostExtras = 99; // blank tiles, or markers of one kind, for one pack

constexpr double millimetresPerInch = 25.4;
constexpr double usualTileSize = 37; // from a fan-made editor; no bought tile was measured
constexpr double usualBoardGap = 4;  // so that fingers fit between tiles

constexpr QSizeF playingCardSize(63, 88); // that of poker cards, which sleeves fit

constexpr double usualBleed(SheetLayout layout) {
    return layout == SheetLayout::Spaced ? 2 : 0;
}

struct PrintOptions {
    QSizeF paper = standardPapers.front().size;
    double margin = 5;
    double tileSize = usualTileSize; // corner to corner
    SheetLayout layout = SheetLayout::Straight;
    double bleed = 0;
    Backs backs = Backs::None;
    QPointF backOffset; // to the right and down, on the back page
    InkStyle style = InkStyle::Color;
    QSizeF unprintable{0, 0}; // the margins that a printer needs on upright paper: at the sides, and at the ends
    TextLanguage text = TextLanguage::Program; // of the tiles

    [[nodiscard]] bool hasTileBacks() const { return backs != Backs::None && backs != Backs::Pattern; }
    [[nodiscard]] bool doubleSided() const { return backs != Backs::None && backs != Backs::FoldOver; }
};

struct PackOrder {
    PackFile file;
    std::map<std::string, int> copies;  // by tile id, where it is not to be the tile's count
    std::map<std::string, int> markers; // the same for its own markers
    // For a print of only the changes: the version that is in the box, if not what was last printed,
    std::optional<PackFile> since;
    QStringList takeOut; // and what must leave that box, a line each

    [[nodiscard]] int copiesOf(const Tile& tile) const {
        const auto found = copies.find(tile.id);
        return found == copies.end() ? tile.count : found->second;
    }
};

// What is added to each pack's tiles.
struct Extras {
    int blanks = 0;
    int wounds = 0;
    int nets = 0;
    int owners = 0;
    bool ownMarkers = false;
};

struct PrintJob {
    std::vector<PackOrder> packs;
    Extras extras;
    PrintOptions options;
    std::optional<PackFile> backsOf; // one back for all, so that an add-on can hide in a faction's pile
    Language language = currentLanguage();

    bool tiles = true;
    std::vector<Language> cardLanguages; // none for no rule sheets
    bool board = false;
    bool fitTest = false;
    bool registrationTest = false;
    double boardGap = usualBoardGap; // how much wider than a tile a cell is, corner to corner
    bool anyPaper = false;           // none was chosen, so a printer uses its own

    [[nodiscard]] std::vector<Language> languagesOf(TextLanguage choice) const; // of both, its own comes first
    [[nodiscard]] std::vector<Language> textLanguages() const { return languagesOf(options.text); }
};

inline bool printsBothSides(const PrintJob& job) {
    return (job.tiles && job.options.doubleSided()) || job.registrationTest;
}

// One thing to cut out.
struct Piece {
    enum class Kind : std::uint8_t { Tile, OtherFace, Card, Blank, Wound, Net, Owner, OwnMarker };

    Kind kind = Kind::Tile;
    std::size_t pack = 0; // in the job
    std::size_t item = 0; // in that pack's tiles or markers

    [[nodiscard]] bool round() const { return kind > Kind::Blank; }
    bool operator==(const Piece&) const = default;
};

// Every copy, pack by pack: tiles or cards, blanks, then markers. Unless the job prints backs that lie exactly behind
// the fronts, a tile's other face is a piece of its own, to be glued to the first.
std::vector<Piece> piecesOf(const PrintJob& job);

// The tile of a Tile, an OtherFace or a Card, with that face up. Else a blank one.
Tile tileOf(const PrintJob& job, const Piece& piece);
// What is on the back of a tile with two faces.
std::optional<Piece> otherFaceOf(const PrintJob& job, const Piece& piece);

int copiesOf(const PackOrder& order, const Definition& marker);

// "37" or "32.04", as the current language writes it.
QString millimetres(double length);

} // namespace hexwright
