#pragma once

#include "app/session/game_plan.h"

#include "editor/art/tile_painter.h"
#include <QScrollArea>

class QCheckBox;
class QLabel;
class QToolButton;

namespace hexwright {

// The add-ons of one player and of the whole table: which of them, and which of their tiles.
class AddOnList final : public QScrollArea {
    Q_OBJECT
public:
    // It changes the plan, which must outlive it.
    AddOnList(const std::vector<PackFile>& addOns, GamePlan& plan);

    void present(int seat);

signals:
    void changed();
    void correctValuesRequested(const hexwright::PackFile& file);

private:
    struct Row {
        PackFile file;
        QCheckBox* used;
        QLabel* summary;
        QLabel* ban;
        QWidget* details; // shown while it is used
        QLabel* picking;
        QList<QToolButton*> tiles;
    };

    QWidget* buildRow(const PackFile& file, const QString& label);
    void buildDetails(Row& row);
    void use(const PackFile& file, bool on);
    void pick(const PackFile& file, const Tile& tile, bool on);
    [[nodiscard]] QString banOf(const Pack& pack) const;
    [[nodiscard]] QString pickingOf(const Pack& pack) const;

    GamePlan& plan_;
    int seat_ = 0;
    TilePainter painter_;
    std::vector<Row> rows_;
};

} // namespace hexwright
