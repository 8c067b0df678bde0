#pragma once

#include "editor/document/pack_document.h"

#include <QCoreApplication>

namespace hexwright {

// The edits that concern whole tiles. Each is one step of the document's history, and acts on its selection.
class TileCommands {
    Q_DECLARE_TR_FUNCTIONS(TileCommands)
public:
    explicit TileCommands(PackDocument& document) : document_(document) {}

    // After the selection, under free ids.
    void add(std::vector<Tile> tiles) const;
    void duplicate() const;
    void remove() const;
    // To just before the tile that is now at `index`.
    void moveTo(int index) const;
    void moveBy(int places) const;
    void rotate(int steps) const;
    void mirror() const;
    void changeCount(int by) const;
    // A tile that has not been saved yet takes its id from its name.
    void rename(const std::string& language, const std::string& words) const;
    // Says that the stand-in values are the printed ones, and goes on to the next tile that has any.
    void confirmValues() const;

    // Every tile of another source, after the selection.
    void paste(const PackSource& other) const;

private:
    [[nodiscard]] SelectedTiles inOrder() const;
    [[nodiscard]] int afterSelection() const;

    PackDocument& document_;
};

} // namespace hexwright
