#include "editor/ui/design_view.h"

#include "editor/library/pack_library.h"

namespace hexwright {

DesignView::DesignView(PackLibrary& library, QWidget* parent) : QWidget(parent), library_(library) {}

bool DesignView::canOpen(const QString& path) {
    return path.endsWith(".yaml") || path.endsWith(".yml");
}

void DesignView::newPack(PackKind /*kind*/) {}

bool DesignView::openFile(const QString& path) {
    library_.remember(path);
    return true;
}

void DesignView::openCopy(const PackFile& /*file*/) {}

void DesignView::correctValues(const PackFile& /*file*/) {}

void DesignView::applyTile(const PackFile& /*file*/, const Tile& /*tile*/) {}

bool DesignView::recoverUnsavedWork() {
    return false;
}

bool DesignView::confirmClose() {
    return true;
}

QString DesignView::title() const {
    return {};
}

bool DesignView::isModified() const {
    return false;
}

} // namespace hexwright
