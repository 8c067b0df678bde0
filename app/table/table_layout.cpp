#include "app/table/table_layout.h"

#include "app/panels/player_panel.h"
#include "app/panels/side_tabs.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QSettings>
#include <QSplitter>

namespace hexwright {
namespace {

constexpr int playersWidth = 236;
constexpr int leastWideTable = 1180;

QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& parts,
                              const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts) {
        splitter->addWidget(part);
    }
    if (!splitter->restoreState(QSettings().value("table/" + name).toByteArray())) {
        splitter->setSizes(sizes);
    }
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, name] { QSettings().setValue("table/" + name, splitter->saveState()); });
    return splitter;
}

} // namespace

TableLayout::TableLayout(QWidget& table, const Parts& parts)
    : table_(table), parts_(parts), players_(new QWidget), buttons_(new QWidget), side_(new QWidget),
      columns_(new QHBoxLayout(&table)), sideColumn_(new QVBoxLayout(side_)),
      panes_(rememberedSplitter("side", Qt::Vertical, {parts.card, parts.tabs}, {310, 350})) {
    (new QVBoxLayout(buttons_))->setContentsMargins({});
    auto* players = new QVBoxLayout(players_);
    players->setSpacing(4);
    players->addWidget(parts.tools);
    players->addWidget(parts.players, 1);
    players->addWidget(buttons_);
    parts.tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    parts.tabs->setMinimumHeight(90);
    side_->setMinimumWidth(playersWidth + 6);
    sideColumn_->setContentsMargins(2, 6, 6, 4);
    sideColumn_->setSpacing(4);
    sideColumn_->addWidget(panes_, 1);
    sideColumn_->addWidget(parts.transport);
    QSplitter* rest = rememberedSplitter("columns", Qt::Horizontal, {parts.stage, side_}, {750, 300});
    rest->setStretchFactor(0, 3);
    rest->setStretchFactor(1, 1);
    columns_->setContentsMargins({});
    columns_->setSpacing(0);
    columns_->addWidget(rest, 1);
    setNarrow(true); // so that the window may be small
}

void TableLayout::addButton(QWidget* button) {
    buttons_->layout()->addWidget(button);
}

void TableLayout::setNarrow(bool narrow) {
    narrow_ = narrow;
    (narrow ? columns_ : sideColumn_)->removeWidget(players_);
    (narrow ? sideColumn_ : columns_)->insertWidget(0, players_);
    players_->layout()->setContentsMargins(narrow ? QMargins() : QMargins(8, 8, 8, 8));
    players_->setMinimumWidth(narrow ? 0 : playersWidth);
    players_->setMaximumWidth(narrow ? QWIDGETSIZE_MAX : playersWidth);
    buttons_->setVisible(!narrow);
}

void TableLayout::setCardInTabs(bool inTabs) {
    cardInTabs_ = inTabs;
    if (inTabs) {
        paneSizes_ = panes_->isVisible() ? panes_->sizes() : QList<int>{310, 350};
        const bool atFirst = parts_.tabs->currentIndex() == 0;
        parts_.tabs->addPane(
            parts_.card, [] { return QCoreApplication::translate("TableLayout", "Tile"); }, 0);
        parts_.tabs->setCurrentIndex(atFirst ? 0 : parts_.tabs->currentIndex());
    } else {
        parts_.tabs->removeTab(parts_.tabs->indexOf(parts_.card));
        panes_->insertWidget(0, parts_.card);
        parts_.card->show();
        panes_->setSizes(paneSizes_);
    }
}

void TableLayout::adapt(bool tallPane) {
    using Density = PlayerPanel::Density;
    if (const bool narrow = table_.width() < leastWideTable; narrow != narrow_) {
        setNarrow(narrow);
    }
    int room = table_.height() - parts_.transport->sizeHint().height() - 16; // for the card and the tabs
    int players = 0;
    if (narrow_) {
        room -= parts_.tools->sizeHint().height() + 8;
        const int brief = parts_.players->heightAt(Density::Brief);
        players = room - brief >= 230 ? brief : parts_.players->heightAt(Density::Line);
    }
    parts_.players->setMinimumHeight(players);
    parts_.players->setMaximumHeight(narrow_ ? players : QWIDGETSIZE_MAX);
    side_->setMaximumWidth(std::max(side_->minimumWidth(), table_.width() * 3 / 10));
    if (const bool inTabs = room - players < 380; inTabs != cardInTabs_) {
        setCardInTabs(inTabs);
    }
    if (!cardInTabs_) {
        parts_.card->setVisible(!tallPane);
    }
}

} // namespace hexwright
