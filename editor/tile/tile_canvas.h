#pragma once

#include "editor/tile/mark_palette.h"

namespace hexwright {

// The tile, large. Its edges take marks, its discs and its picture can be dragged, and all of that has keys too.
class TileCanvas : public QWidget {
    Q_OBJECT
public:
    enum class Mode : std::uint8_t { Marks, Picture, Back };

    TileCanvas(const Workbench& bench, MarkPalette& marks);

    void setMode(Mode mode);
    [[nodiscard]] Placement placement() const;

signals:
    void pictureDropped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Drag {
        std::string part; // a key of the tile's layout; empty for the picture
        QPointF grip;     // from the pointer to the part, in tile units
        QPointF start;    // of the pointer, in pixels
        bool moved = false;
    };

    // The picture that a drag or the wheel would move; null if there is none.
    [[nodiscard]] const Picture* movablePicture() const;
    [[nodiscard]] std::vector<TileHandle> handles() const;
    [[nodiscard]] std::optional<TileHandle> handleNamed(const std::string& part) const;
    [[nodiscard]] QString hint() const;
    void point(QPointF position);
    void paintPointers(QPainter& painter) const;

    void addMark(Edge edge, bool everywhere);
    void removeMark(Edge edge, bool everywhere);
    void movePart(const std::string& part, QPointF to);
    void changePicture(const std::function<void(Picture&)>& change);
    bool handleKey(const QKeyEvent& key);
    bool handleArrow(QPointF way);

    Workbench bench_;
    MarkPalette& marks_;
    Mode mode_ = Mode::Marks;
    std::optional<Edge> edge_; // under the pointer, or chosen by the keys
    std::string part_;         // likewise
    bool byKeys_ = false;
    std::optional<Drag> drag_;
};

} // namespace hexwright
