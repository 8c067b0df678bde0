#include "app/play/game_list.h"

#include "app/board/signs.h"
#include "app/records/results.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace hexwright {
namespace {

// At this size a tile could not be read, so each is its player's colour, and an HQ has a dot.
void paintSketch(QPainter& painter, const QRectF& area, const QPalette& palette, const GameEntry& game) {
    std::vector<QColor> colors;
    std::ranges::transform(game.players, std::back_inserter(colors),
                           [](const GameEntry::Player& player) { return QColor(player.color); });
    colors = distinctColors(colors);
    const BoardGeometry geometry(area, 0);
    painter.setPen(Qt::NoPen);
    for (const Cell cell : game.board.size() == cellCount ? CellSet::all() : CellSet()) {
        const QChar letter = game.board[indexOf(cell)];
        const int seat = letter.toLower().unicode() - 'a';
        const bool held = seat >= 0 && seat < std::ssize(colors);
        painter.fillPath(hexOutline(geometry.centre(cell), geometry.radius() * 0.92),
                         held ? colors[seat] : palette.mid().color());
        if (held && letter.isUpper()) {
            painter.setBrush(QColor(ink::paper));
            painter.drawEllipse(geometry.centre(cell), geometry.radius() * 0.36, geometry.radius() * 0.36);
        }
    }
}

class GameDelegate final : public QStyledItemDelegate {
public:
    explicit GameDelegate(GameList* list) : QStyledItemDelegate(list), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const GameEntry& game = list_->games()[index.row()];
        const QPalette& palette = option.palette;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(palette.highlight(), 1) : Qt::NoPen);
            painter->setBrush(mixed(palette.base().color(), palette.highlight().color(), 0.2));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
        }
        const int side = option.rect.height() - 10;
        paintSketch(*painter, QRectF(option.rect.left() + 6, option.rect.top() + 5, side, side), palette, game);
        QRect line(option.rect.left() + side + 16, option.rect.top() + 5, option.rect.width() - side - 24, side / 4);
        const auto write = [&](const QString& text, const QFont& font, const QColor& color) {
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(line, Qt::AlignVCenter | Qt::TextDontClip,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        };
        const QColor text = palette.text().color();
        write(GameResults::factions(game), scaledFont(option.font, 1.1, QFont::DemiBold), text);
        write(GameResults::players(game), option.font, text);
        write(GameResults::result(game), option.font,
              game.players.empty() ? dangerColor(palette)
              : game.over          ? text
                                   : palette.link().color());
        write(GameResults::occasion(game), scaledFont(option.font, 0.9), palette.placeholderText().color());
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {200, 4 * option.fontMetrics.height() + 18};
    }

private:
    const GameList* list_;
};

} // namespace

GameList::GameList() {
    setObjectName("gameList");
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new GameDelegate(this));
}

const GameEntry* GameList::chosen() const {
    return currentRow() >= 0 && currentRow() < std::ssize(games_) ? &games_[currentRow()] : nullptr;
}

void GameList::present(std::vector<GameEntry> games) {
    const QString kept = chosen() != nullptr && currentRow() > 0 ? chosen()->path : QString();
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker quiet(this);
    clear();
    games_ = std::move(games);
    for (const GameEntry& game : games_) {
        addItem(
            QStringList{GameResults::factions(game), GameResults::players(game), GameResults::result(game)}.join('\n'));
    }
    const auto row = std::ranges::find(games_, kept, &GameEntry::path) - games_.begin();
    setCurrentRow(row < count() ? static_cast<int>(row) : 0);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

} // namespace hexwright
