#pragma once

#include "editor/art/tile_painter.h"
#include "engine/balance/balancing.h"

#include <QWidget>

namespace hexwright {

class TilePairList;

// One of the balancer's proposals: its win rate, its edits in words, and the tiles before and after.
class ProposalCard final : public QWidget {
    Q_OBJECT
public:
    // `file` holds the pack that was balanced.
    ProposalCard(const Balancing& balancing, int proposal, const PackFile& file, const TilePainter& painter);

signals:
    void applied();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    TilePairList* tiles_;
};

} // namespace hexwright
