#pragma once

#include "editor/design/design_menus.h"

namespace hexwright {

// What the editor shows while no pack is open: the ways to begin one.
class DesignStart : public QWidget {
    Q_OBJECT
public:
    DesignStart(const DesignMenus& menus, PackShelf& shelf, PackLibrary& library, const TilePainter& painter);
};

} // namespace hexwright
