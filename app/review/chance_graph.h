#pragma once

#include "app/board/sides.h"
#include "app/coaching/game_review.h"

#include <QWidget>

namespace hexwright {

// Each side's chance to win from turn to turn, as bands on top of each other, with the battles and the turning points.
class ChanceGraph final : public QWidget {
    Q_OBJECT
public:
    ChanceGraph();

    [[nodiscard]] QSize sizeHint() const override;

    // The review must outlive the next call.
    void watch(const std::shared_ptr<const Sides>& sides, const GameReview* review);
    void setChosen(int index);
    // Of the turn with that index.
    [[nodiscard]] double xOf(int index) const;

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    [[nodiscard]] QRectF plot() const;
    // Where the band of the side with that index ends.
    [[nodiscard]] QPointF edgeOf(int side, int index) const;
    void paintBands(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    std::shared_ptr<const Sides> sides_;
    const GameReview* review_ = nullptr;
    int chosen_ = -1;
};

QColor colorOf(Mark mark, const QPalette& palette);

} // namespace hexwright
