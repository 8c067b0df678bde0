#include "editor/widgets/pack_icons.h"

#include "editor/widgets/painted_icon.h"

namespace hexwright {

QIcon symbolIcon(const TilePainter& painter, const std::string& name) {
    return paintedIcon([&painter, name](QPainter& on, const QRectF& box, const QColor& color) {
        painter.paintSymbol(on, name, box, color);
    });
}

QIcon definitionIcon(const TilePainter& painter, const PackFile& file, const Definition& definition) {
    return paintedIcon([&painter, pack = file.pack, folder = file.folder(), definition](QPainter& on, const QRectF& box,
                                                                                        const QColor& color) {
        painter.paintIcon(on, {*pack, folder}, definition, box, color);
    });
}

QIcon backIcon(const TilePainter& painter, const PackFile& file) {
    return paintedIcon([&painter, file](QPainter& on, const QRectF& box, const QColor& /*color*/) {
        painter.paintBack(on, file, Placement::filling(box));
    });
}

} // namespace hexwright
