#include "app/panels/tile_card.h"

#include "app/narration/faction_text.h"
#include "app/narration/unit_text.h"
#include "app/narration/why_text.h"
#include "app/reference/rules_book.h"
#include "editor/text/pack_words.h"
#include "editor/widgets/theme.h"
#include "engine/standing/standing.h"

#include <QEvent>
#include <QRegularExpression>

namespace hexwright {
namespace {

constexpr int pictureWidth = 104;

// Each paragraph with its translation right under it, so that neither reader has to scroll past the other's text.
QString interleaved(const std::vector<QStringList>& bodies) {
    QString html;
    for (qsizetype i = 0; i < std::max(bodies.front().size(), bodies.back().size()); ++i) {
        QString first = bodies.front().value(i);
        QString second = bodies.back().value(i);
        html += first == second ? first
                                : first.replace("margin:4px 0;", "margin:5px 0 0 0;") +
                                      second.replace("margin:4px 0;", "margin:0 0 5px 0;font-style:italic;");
    }
    return html;
}

QString paragraph(const QString& text, const QColor& color = {}) {
    QString html = text.toHtmlEscaped();
    // An ability's name leads its paragraph.
    static const QRegularExpression title(R"(^([^0-9.:]+:)(?= \p{Lu}))");
    if (!color.isValid()) {
        html.replace(title, "<b>\\1</b>");
    }
    return text.isEmpty()
               ? text
               : "<p style='margin:4px 0;" + (color.isValid() ? "color:" + color.name() : "") + "'>" + html + "</p>";
}

} // namespace

TileCard::TileCard() {
    setObjectName("card");
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setFocusPolicy(Qt::TabFocus);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        if (url.scheme() != "prose") {
            emit ruleRequested(url.fragment());
            return;
        }
        prose_ = prose_ == Prose::Worded ? Prose::Generated : Prose::Worded;
        compose();
    });
    compose();
}

void TileCard::setOptions(const TableOptions& options) {
    options_ = options;
    compose();
}

void TileCard::showTile(const std::shared_ptr<const Sides>& sides, TileId tile) {
    sides_ = sides;
    tile_ = tile;
    cell_ = Cell::None;
    compose();
}

bool TileCard::showCell(const std::shared_ptr<const Sides>& sides, const State& state, Cell cell,
                        const std::optional<Forecast>& forecast) {
    const Board& board = state.board;
    const bool marked =
        cell != Cell::None && std::ranges::find(board.markers, cell, &Marker::cell) != board.markers.end();
    if (!(board.occupied | board.grounded).has(cell) && !marked) {
        return false;
    }
    sides_ = sides;
    tile_ = board.occupied.has(cell)   ? board.units[cell].tile
            : board.grounded.has(cell) ? board.foundations[cell].tile
                                       : TileId::None;
    cell_ = cell;
    state_ = state;
    forecast_ = forecast;
    compose();
    return true;
}

void TileCard::follow(const std::shared_ptr<const Sides>& sides, const State& state,
                      const std::optional<Forecast>& forecast) {
    if (!sides_ || &sides_->rules() != &sides->rules()) {
        if (cell_ != Cell::None) {
            showTile(tile_ == TileId::None ? nullptr : sides_, tile_);
        }
        return;
    }
    const Board& board = state.board;
    const Unit was = (state_.board.occupied.has(cell_) ? state_.board.units : state_.board.foundations)[cell_];
    const Cell now = tile_ == TileId::None ? cell_ : board.cellOf(was.id);
    const auto isIt = [&](const Unit& unit) {
        return unit.tile != TileId::None && sides->rules()[unit.tile].front == sides->rules()[tile_].front;
    };
    const bool there = cell_ != Cell::None && now != Cell::None &&
                       (tile_ == TileId::None || isIt(board.units[now]) || isIt(board.foundations[now]));
    if (there ? !showCell(sides, state, now, forecast) : cell_ != Cell::None || sides != sides_) {
        showTile(tile_ == TileId::None ? nullptr : sides, tile_);
    }
}

void TileCard::showNothing(const Audience& audience) {
    idle_ = audience;
    showTile(nullptr, TileId::None);
}

QString TileCard::mainRule() const {
    return tile_ == TileId::None ? QString()
                                 : rulesAbout(*sides_->rules()[tile_].pack, *sides_->rules()[tile_].tile).value(0);
}

void TileCard::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange) {
        compose();
    }
}

void TileCard::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (std::exchange(laidOutFor_, size()) != size()) {
        layOut();
    }
}

QStringList TileCard::standing() const {
    QStringList html;
    if (cell_ == Cell::None || !state_.board.occupied.has(cell_)) {
        return html;
    }
    for (const QString& line : UnitText::standing(*sides_, state_, cell_)) {
        html += paragraph(line, palette().highlight().color());
    }
    if (forecast_) {
        // The board shows that nobody stands in its way, and a net has its line already.
        const bool aims =
            (attackedBy(sides_->rules(), state_, cell_) | aimOf(sides_->rules(), state_, cell_).victims).any();
        html +=
            paragraph(aims && !state_.standing.netted.has(cell_) ? WhyText::attack(*sides_, state_, cell_) : QString(),
                      dangerColor(palette()));
        html += paragraph(UnitText::fate(*forecast_, cell_), dangerColor(palette()));
    }
    return html;
}

QStringList TileCard::body(Prose prose) const {
    const Rulebook& rules = sides_->rules();
    QStringList html;
    std::map<const Definition*, const Pack*> markers;
    if (tile_ != TileId::None) {
        const TileRules& kind = rules[tile_];
        const Tile& front = *rules[kind.front].tile;
        const bool standsForPack = kind.type == TileType::Hq || kind.entry > Entry::Substitution;
        for (const QString& text : tileRules(*kind.pack, kind.front == tile_ ? front : front.turnedOver(), prose) +
                                       (standsForPack ? packRules(*kind.pack, prose) : QStringList())) {
            html += paragraph(text);
        }
        for (const QString& text :
             kind.pack->kind == PackKind::AddOn ? FactionText::rulings(*kind.pack) : QStringList()) {
            html += paragraph(text, palette().placeholderText().color());
        }
        for (const Definition* marker : markersOf(*kind.pack, *kind.tile)) {
            markers[marker] = kind.pack;
        }
    }
    if (cell_ != Cell::None && (state_.board.occupied & state_.board.grounded).has(cell_)) {
        const TileRules& ground = rules[state_.board.foundations[cell_].tile];
        html += paragraph(localized(ground.tile->name) + ": " + tileRules(*ground.pack, *ground.tile, prose).join(' '));
    }
    for (const Marker& marker : state_.board.markers) {
        if (cell_ != Cell::None && marker.cell == cell_ && rules[marker.kind].lastingStep == nullptr) {
            markers[rules[marker.kind].definition] = rules[marker.kind].pack;
        }
    }
    for (const auto& marker : markers) {
        html += paragraph(tr("Marker “%1”").arg(nameOf(*marker.first)) + ": " +
                          markerRules(marker.second->definitions, *marker.first, prose));
    }
    return html;
}

Audience TileCard::audience() const {
    const Audience table = sides_ ? sides_->audience() : idle_;
    return options_.bilingual ? Audience(table.first(), true) : table;
}

QString TileCard::heading() const {
    const TileRules& kind = sides_->rules()[tile_];
    const Audience readers = audience();
    const auto kindName = [&] { return kind.entry == Entry::Card ? tr("Card") : typeName(kind.type); };
    return QString("<table cellspacing='0'><tr><td><img src='tile:%1' width='@'></td><td valign='middle' "
                   "style='padding-left:10px'><span style='font-size:large;font-weight:600'>%2</span><br><span "
                   "style='color:%3'>%4<br>%5</span></td></tr></table>")
        .arg(QString::number(indexOf(tile_)),
             readers.versionsOf([this] { return sides_->name(tile_).toHtmlEscaped(); }).join("<br>"),
             palette().placeholderText().color().name(),
             readers.inOneLine(kindName) + " ×" + QString::number(sides_->rules()[kind.front].tile->count),
             readers.inOneLine([&] { return localized(kind.pack->name); }).toHtmlEscaped());
}

void TileCard::compose() {
    setAccessibleName(tr("The tile pointed at"));
    const Audience readers = audience();
    const LanguageScope scope(readers.first());
    const QColor quiet = palette().placeholderText().color();
    QString html = tile_ != TileId::None ? heading() : QString();
    html += interleaved(readers.inEach([&] {
        return sides_ ? standing() + body(prose_)
                      : QStringList(paragraph(tr("Point at a tile to read its rules."), quiet));
    }));
    if (sides_ && body(Prose::Worded) != body(Prose::Generated)) {
        const auto offer = [this] {
            return prose_ == Prose::Worded ? tr("Show the rule as the program plays it")
                                           : tr("Show the designer's wording");
        };
        html += "<p style='margin:4px 0'><a href='prose:'>" + readers.inOneLine(offer).toHtmlEscaped() + "</a></p>";
    }
    if (tile_ != TileId::None) {
        QStringList links;
        for (const QString& id : rulesAbout(*sides_->rules()[tile_].pack, *sides_->rules()[tile_].tile)) {
            links << "<a href='#" + id + "'>" + readers.inOneLine([&] { return ruleTitle(id); }).toHtmlEscaped() +
                         "</a>";
        }
        html += "<p style='margin-top:6px;color:" + quiet.name() + "'>" + tr("Rules (F1):") + " " + links.join(" · ") +
                "</p>";
    }
    // An edit can change a tile's picture and none of its words.
    const bool otherSides = std::exchange(shownSides_, sides_).lock() != sides_;
    if (std::exchange(html_, html) != html || otherSides) {
        picture_ = {};
        if (tile_ != TileId::None) {
            const TileRules& kind = sides_->rules()[tile_];
            picture_ = sides_->painter().tileImage(sides_->art(*kind.pack), *kind.tile,
                                                   qRound(pictureWidth * devicePixelRatioF()), sides_->look(tile_));
        }
        layOut();
    }
}

// Before it takes a scroll bar, a card makes its picture and its letters smaller.
void TileCard::layOut() {
    for (const double scale : {1.0, 0.92, 0.84}) {
        const int shown = scale == 1 ? pictureWidth : qRound(pictureWidth * (scale - 0.3));
        document()->clear();
        document()->setDefaultFont(scaledFont(font(), scale));
        document()->addResource(
            QTextDocument::ImageResource, QUrl("tile:" + QString::number(indexOf(tile_))),
            scale == 1 || picture_.isNull()
                ? picture_
                : picture_.scaledToWidth(qRound(shown * devicePixelRatioF()), Qt::SmoothTransformation));
        QString html = html_;
        const qsizetype at = picture_.isNull() ? -1 : html.indexOf('@');
        setHtml(at < 0 ? html : html.replace(at, 1, QString::number(shown)));
        if (!isVisible() || document()->size().height() <= height()) {
            return;
        }
    }
}

} // namespace hexwright
