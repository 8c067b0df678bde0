#pragma once

#include "app/board/sides.h"
#include "app/panels/table_options.h"
#include "app/session/forecast.h"
#include "editor/text/rules_text.h"

#include <QTextBrowser>

namespace hexwright {

// The tile that was last pointed at: its picture, how it stands, its rules, and links to the rules reference.
class TileCard final : public QTextBrowser {
    Q_OBJECT
public:
    TileCard();

    void setOptions(const TableOptions& options);
    void showTile(const std::shared_ptr<const Sides>& sides, TileId tile);
    // The unit there, or else the foundation, with the cell's markers. False if the cell is bare.
    bool showCell(const std::shared_ptr<const Sides>& sides, const State& state, Cell cell,
                  const std::optional<Forecast>& forecast);
    // If it shows a unit, it goes on showing that one as it now stands, or its bare tile once it has left the board.
    void follow(const std::shared_ptr<const Sides>& sides, const State& state, const std::optional<Forecast>& forecast);
    void showNothing(const Audience& audience = {});
    [[nodiscard]] bool isIdle() const { return sides_ == nullptr; }
    // The rule that the tile's first link leads to; empty with no tile.
    [[nodiscard]] QString mainRule() const;

signals:
    void ruleRequested(const QString& id);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void compose();
    void layOut();
    [[nodiscard]] Audience audience() const;
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QStringList standing() const;
    [[nodiscard]] QStringList body(Prose prose) const;

    TableOptions options_;
    std::shared_ptr<const Sides> sides_;
    TileId tile_ = TileId::None;
    Cell cell_ = Cell::None;
    State state_;
    std::optional<Forecast> forecast_;
    Prose prose_ = Prose::Worded;
    Audience idle_; // while there is nothing to show
    QString html_;  // with an @ for the picture's width
    std::weak_ptr<const Sides> shownSides_;
    QImage picture_;
    QSize laidOutFor_;
};

} // namespace hexwright
