#pragma once

#include "editor/pictures/ink.h"
#include "engine/pack/pack.h"

#include <QCache>
#include <QImage>
#include <QPolygonF>

namespace hexwright {

// What a style does to a picture.
struct PictureFinish {
    bool grey = false;
    QColor tint;        // of the middle tones, in place of its own colours
    QPolygonF ifOpaque; // all that is shown of a picture whose middle is not clear
};

// Draws a pack's pictures. Each is read when it is first drawn, no larger than it is needed, and then kept.
class PictureStore {
public:
    PictureStore(InkStyle style, Medium medium);

    // The painter is in tile units. Returns false if the picture is refused. On a page that waits for it, a want of
    // memory is thrown as std::bad_alloc.
    bool paint(QPainter& painter, const QString& folder, const Picture& picture, const QPolygonF& within,
               const PictureFinish& finish = {});
    // All of the picture, in the middle of `area`.
    bool paintFitted(QPainter& painter, const QString& folder, const std::string& file, const QRectF& area);

    // Without waiting, a photo that is not at hand is read on another thread. Meanwhile it is left out or drawn
    // coarsely.
    void setWaiting(bool waits) { waits_ = waits; }
    [[nodiscard]] bool waits() const { return waits_; }
    // Counts the times that this has happened.
    [[nodiscard]] unsigned standIns() const { return standIns_; }

private:
    struct Stored {
        QImage image;
        QByteArray svg; // only where it can stay vector
    };

    QSize shapeOf(const QString& folder, const std::string& file);
    Stored load(const QPainter& painter, const QString& folder, const std::string& file, double pixels,
                const PictureFinish& finish = {});
    // Nothing while it is being read.
    std::optional<QImage> read(const QString& path, QSize shape, int side);
    [[nodiscard]] double pixelsPerUnit(const QPainter& painter) const;
    void paintCut(QPainter& painter, const QImage& image, const QTransform& placing, const QRectF& frame,
                  const QPolygonF& within) const;

    InkStyle style_;
    Medium medium_;
    QCache<QString, Stored> stored_;
    QHash<QString, QSize> shapes_;
    bool waits_ = true;
    unsigned standIns_ = 0;
    QHash<QString, int> arrivals_;
};

// Changes when the file does. Empty if there is no such picture.
QString pictureStamp(const QString& folder, const std::string& file);

} // namespace hexwright
