#pragma once

#include "app/board/sides.h"
#include "app/narration/figure_table.h"

#include <QTableView>

namespace hexwright {

class FigureModel;

// For what is neither good nor bad. The accent colour is too like the warning's.
QColor chartColor(const QPalette& palette);
QColor colorOf(Figure::Mood mood, const QPalette& palette);

// A table of a report, with its charts. It is as tall as its rows, so that a page of them scrolls as one.
class FigureView final : public QTableView {
    Q_OBJECT
public:
    explicit FigureView(const TilePainter& painter);

    // The table points into `source`, so the view keeps that alive.
    void present(FigureTable table, std::shared_ptr<const void> source, const PictureFolders& folders);

signals:
    void gameRequested(hexwright::GameRef game);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void requestGame(const QModelIndex& index);
    void fitToRows();

    FigureModel* figures_;
};

} // namespace hexwright
