#include "editor/pages/playing_cards.h"

#include "editor/text/rules_text.h"

#include <QCoreApplication>
#include <QPainter>

namespace hexwright {
namespace {

// In as large letters as fit.
void paintCardText(QPainter& painter, const Lettering& letters, const QStringList& paragraphs, const QRectF& area) {
    constexpr double leading = 1.25;
    QStringList lines;
    double size = 0;
    for (int tenths = 36; tenths >= 12; --tenths) {
        size = tenths / 10.0;
        lines.clear();
        for (const QString& paragraph : paragraphs) {
            lines << letters.wrapped(paragraph, size, area.width());
        }
        if (static_cast<double>(lines.size()) * size * leading <= area.height()) {
            break;
        }
    }
    const auto room = static_cast<qsizetype>(area.height() / (size * leading) + 0.01);
    for (qsizetype line = 0; line < std::min(lines.size(), room); ++line) {
        const bool cut = line + 1 == room && lines.size() > room;
        letters.paint(painter, cut ? QString("…") : lines[line],
                      area.topLeft() + QPointF(0, size * (1 + leading * static_cast<double>(line))), size, Qt::black);
    }
}

} // namespace

void paintPlayingCard(QPainter& painter, const Press& press, const PrintJob& job, const Piece& card) {
    const PackFile& file = job.packs[card.pack].file;
    const Tile& tile = file.pack->tiles[card.item];
    QStringList names;
    QStringList paragraphs;
    for (const Language language : job.textLanguages()) {
        const LanguageScope scope(language);
        names << nameOf(tile);
        paragraphs << QStringList(paragraphs.isEmpty() ? 0 : 1, " ") << tileRules(*file.pack, tile);
    }
    names.removeDuplicates();
    const QRectF whole(-QPointF(playingCardSize.width(), playingCardSize.height()) / 2, playingCardSize);
    const QRectF inside = whole.adjusted(3, 3, -3, -3);
    painter.fillRect(whole, Qt::white);
    painter.setPen(QPen(Inks(QColor(file.pack->color.c_str()), press.style).deep, 0.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inside, 2, 2);
    press.tiles.paintBanner(painter, file, {inside.left() + 1.5, inside.top() + 1.5, inside.width() - 3, 9},
                            names.join(" / "), true);
    press.tiles.paintTile(painter, file, tile, {{0, inside.top() + 24.5}, 14});
    paintCardText(painter, press.text, paragraphs, inside.adjusted(3, 38.5, -3, -6));
    press.text.paintCentred(painter,
                            nameOf(*file.pack) + "  ·  " + QCoreApplication::translate("PlayingCards", "one use"),
                            {0, inside.bottom() - 3}, 2.5, QColor(0x40, 0x40, 0x40), inside.width() - 6);
}

std::vector<Page> playingCardPages(const SharedJob& job) {
    std::vector<Piece> cards = piecesOf(*job);
    std::erase_if(cards, [](const Piece& piece) { return piece.kind != Piece::Kind::Card; });
    const PageFrame frame(job->options, false);
    const QSizeF size = playingCardSize.scaled(playingCardSize.boundedTo(frame.area.size()), Qt::KeepAspectRatio);
    const int columns = std::max(1, static_cast<int>(frame.area.width() / size.width()));
    const int rows = std::max(1, static_cast<int>(frame.area.height() / size.height()));
    const QPointF first(frame.area.center().x() - (columns - 1) * size.width() / 2,
                        frame.area.top() + size.height() / 2);
    std::vector<Page> pages;
    for (int i = 0; i < std::ssize(cards); ++i) {
        if (i % (columns * rows) == 0) {
            pages.push_back({Page::Kind::PlayingCards, frame.size});
        }
        const int column = i % columns;
        const int row = i / columns % rows;
        pages.back().fronts.push_back(
            {cards[i], {first + QPointF(column * size.width(), row * size.height()), size.width() / 2}});
    }
    for (Page& page : pages) {
        page.paint = [job, frame, size, fronts = page.fronts](QPainter& painter, const Press& press) {
            QStringList captions;
            for (const PlacedPiece& card : fronts) {
                paintFront(painter, press, *job, card);
                captions << captionOf(*job->packs[card.piece.pack].file.pack);
            }
            for (const PlacedPiece& card : fronts) {
                const QRectF box(card.at.centre - QPointF(size.width(), size.height()) / 2, size);
                paintOutline(painter, box, QColor(0x70, 0x70, 0x70), 0.1);
            }
            captions.removeDuplicates();
            paintFooter(painter, press, frame.footer(), captions.join("  ·  "));
        };
    }
    return pages;
}

} // namespace hexwright
