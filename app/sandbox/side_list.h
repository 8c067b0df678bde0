#pragma once

#include "app/sandbox/sandbox.h"

#include <QScrollArea>

class QComboBox;

namespace hexwright {

class TileStrip;

// The sandbox's sides: how many there are, whose turn it is, and what each has off the board.
class SideList final : public QScrollArea {
    Q_OBJECT
public:
    explicit SideList(Sandbox& sandbox);

    // It scrolls only where there is no room for all.
    [[nodiscard]] QSize sizeHint() const override { return {width(), widget()->heightForWidth(width())}; }

signals:
    void pointed(const std::shared_ptr<const hexwright::Sides>& sides, hexwright::TileId tile);

private:
    struct Row {
        QWidget* whole = nullptr;
        QPushButton* button = nullptr;
        QLabel* markers = nullptr;
        std::array<TileStrip*, allAsides.size()> strips{};
        std::array<QLabel*, allAsides.size()> captions{};
    };

    Row buildRow(int side);
    void present();
    void presentRow(int side);

    Sandbox& sandbox_;
    std::array<Row, maxSeats> rows_;
    QComboBox* format_;
    QComboBox* toMove_;
};

} // namespace hexwright
