#pragma once

#include "app/session/game_plan.h"

#include "editor/art/tile_painter.h"
#include <QScrollArea>

class QCheckBox;
class QLabel;
class QToolButton;

namespace hexwright {

// One player's add-ons: which of them, and which of their tiles.
class AddOnList final : public QScrollArea {
    Q_OBJECT
public:
    explicit AddOnList(const std::vector<PackFile>& addOns);

    void present(const GamePlan::Player& player);

signals:
    void changed(const std::vector<hexwright::GamePlan::AddOn>& addOns);
    void correctValuesRequested(const hexwright::PackFile& file);

private:
    struct Row {
        PackFile file;
        QCheckBox* used;
        QList<QToolButton*> tiles;
        QLabel* ban;
    };

    QWidget* buildRow(const PackFile& file, const QString& label, const TilePainter& painter);
    void report(std::size_t touched);

    std::vector<Row> rows_;
};

} // namespace hexwright
