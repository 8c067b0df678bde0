#include "editor/widgets/painted_icon.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace hexwright {
namespace {

class PaintedIcon final : public QIconEngine {
public:
    explicit PaintedIcon(std::function<void(QPainter&, const QRectF&, const QColor&)> paint)
        : paint_(std::move(paint)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const double side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paint_(
            *painter, QRectF(QRectF(rect).center() - QPointF(side, side) / 2, QSizeF(side, side)),
            QApplication::palette().color(group, mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text));
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) { // a button that its layout has not given room yet
            return {};
        }
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }
    [[nodiscard]] QIconEngine* clone() const override { return new PaintedIcon(paint_); }

private:
    std::function<void(QPainter&, const QRectF&, const QColor&)> paint_;
};

} // namespace

QIcon paintedIcon(const std::function<void(QPainter&, const QRectF&, const QColor&)>& paint) {
    return QIcon(new PaintedIcon(paint));
}

} // namespace hexwright
