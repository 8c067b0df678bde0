#pragma once

#include "editor/pictures/ink.h"
#include "engine/pack/pack.h"

#include <QCache>
#include <QImage>
#include <QPolygonF>

namespace hexwright {

// Draws a pack's pictures. Each is read when it is first drawn, no larger than it is needed, and then kept.
class PictureStore {
public:
    PictureStore(InkStyle style, Medium medium);

    // The painter is in tile units. Returns false if the picture cannot be had.
    bool paint(QPainter& painter, const QString& folder, const Picture& picture, const QPolygonF& within);
    // All of the picture, in the middle of `area`.
    bool paintFitted(QPainter& painter, const QString& folder, const std::string& file, const QRectF& area);

private:
    struct Stored {
        QImage image;
        QByteArray svg; // only where it can stay vector
    };

    QSize shapeOf(const QString& folder, const std::string& file);
    Stored load(const QString& folder, const std::string& file, double pixels);
    [[nodiscard]] double pixelsPerUnit(const QPainter& painter) const;
    void paintCut(QPainter& painter, const QImage& image, const QTransform& placing, const QRectF& frame,
                  const QPolygonF& within) const;

    InkStyle style_;
    Medium medium_;
    QCache<QString, Stored> stored_;
    QHash<QString, QSize> shapes_;
};

// Changes when the file does. Empty if there is no such picture.
QString pictureStamp(const QString& folder, const std::string& file);

} // namespace hexwright
