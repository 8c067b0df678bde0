#pragma once

#include "editor/pictures/picture_file.h"

// The pictures beside a pack. Nothing here reads or writes outside the pack's folder, whatever links it holds.
namespace hexwright {

bool hasPictureSuffix(const QString& path);
// A picture or a font.
bool travelsWithPack(const QString& path);

struct AddedPicture {
    std::string file; // relative to the folder; empty if it was refused
    QString message;  // why
};

// Copies a picture into the folder. Its name comes from its content, so it never replaces another.
AddedPicture addPicture(const QString& path, const QString& folder);
AddedPicture addPicture(const QImage& image, const QString& folder);
AddedPicture addFont(const QString& path, const QString& folder);

// Writes a picture that is not there yet. These two return why they could not.
std::optional<QString> storePicture(const QString& folder, const std::string& file, std::string_view bytes);
// Missing ones are skipped. `from` may be empty.
std::optional<QString> copyPictures(const std::vector<std::string>& files, const QString& from, const QString& to);

struct PictureTiles {
    std::vector<Tile> tiles;
    QStringList messages;
};

// A finished face for each picture, named after its file. "Wolf x3.png" gives three copies, and "HQ.png" an HQ.
PictureTiles tilesFromPictures(const QStringList& paths, const QString& folder);
QStringList picturesIn(const QString& folder);

struct ArtProblem {
    int tile = -1; // or none, for the back and the icons
    QString key;
    QString message;
};

// Finds pictures that are missing, refused or too coarse to print, unknown emblems, and letters that no font has.
class ArtChecker {
public:
    // A thorough one reads each picture to its end. Any other knows of damage once the picture has been drawn.
    explicit ArtChecker(bool thorough = false) : thorough_(thorough) {}

    [[nodiscard]] std::vector<ArtProblem> check(const Pack& pack, const QString& folder) const;
    // Empty if all is well.
    [[nodiscard]] QString check(const Picture& picture, const QString& folder, double millimetres = 37) const;

private:
    bool thorough_;
};

} // namespace hexwright
