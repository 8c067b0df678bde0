#pragma once

#include "editor/art/tile_painter.h"

#include <QListWidget>

namespace hexwright {

// The tiles of two versions, each beside its other self.
class TilePairList final : public QListWidget {
    Q_OBJECT
public:
    explicit TilePairList(const TilePainter& painter);

    void present(const PackFile& before, const PackFile& after, bool unchangedToo);
    // Empty if none is chosen.
    [[nodiscard]] std::string chosenTile() const;

private:
    const TilePainter& painter_;
};

} // namespace hexwright
