#include "app/review/review_view.h"

#include "app/board/board_view.h"
#include "app/board/plan_picture.h"
#include "app/board/tile_strip.h"
#include "app/coaching/review_text.h"
#include "app/panels/table_options.h"
#include "app/review/chance_graph.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/scrolling.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace hexwright {

ReviewView::ReviewView()
    : board_(new BoardView), hand_(new TileStrip(190, false)), graph_(new ChanceGraph),
      moments_(new QButtonGroup(this)), retry_(makeButton("retry", [] { return tr("Try it again from here"); })),
      list_(new QTreeWidget), summary_(makeLabel(Tone::Body)), heading_(makeLabel(Tone::Heading)),
      details_(makeLabel(Tone::Body)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(buildCentre(), 5);
    layout->addWidget(buildSide(), 2);
    setFocusProxy(list_);
    connect(graph_, &ChanceGraph::chosen, this, &ReviewView::choose);
    connect(board_, &BoardView::cursorMoved, this, &ReviewView::presentBoard);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this] {
        touched_ = true;
        presentTurn();
    });
    // The summary takes its room from the list once the last turn is judged.
    connect(
        list_->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] { list_->scrollToItem(list_->currentItem()); }, Qt::QueuedConnection);
    connect(moments_, &QButtonGroup::idClicked, this, [this](int id) {
        wanted_ = static_cast<Moment>(id);
        presentTurn();
    });
    connect(retry_, &QPushButton::clicked, this, [this] {
        emit retryRequested(review_->record(), review_->turns()[chosen()].first - 1, sides_->folders());
    });
    onLanguage(this, [this] {
        list_->setAccessibleName(tr("Turns"));
        list_->setHeaderLabels({tr("Turn"), tr("Player"), tr("Choice"), tr("Luck")});
        list_->headerItem()->setToolTip(2, tr("Points of the chance to win that the turn gave up"));
        list_->headerItem()->setToolTip(3, tr("Points that the draw was better or worse than an average one"));
        if (review_) {
            seat(sides_->folders());
        }
    });
}

QWidget* ReviewView::buildCentre() {
    board_->setObjectName("reviewBoard");
    board_->setCompanion(hand_);
    board_->setFocusPolicy(Qt::NoFocus);
    const std::array buttons{makeButton("before", [] { return tr("Before the turn"); }),
                             makeButton("played", [] { return tr("As played"); }),
                             makeButton("better", [] { return tr("The better turn"); })};
    for (QPushButton* button : buttons) {
        button->setCheckable(true);
        moments_->addButton(button, static_cast<int>(moments_->buttons().size()));
    }
    QWidget* row = rowOf({buttons[0], buttons[1], buttons[2], nullptr});
    row->setContentsMargins(8, 0, 8, 0);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->addWidget(board_, 1);
    layout->addWidget(row);
    layout->addWidget(graph_);
    return centre;
}

QWidget* ReviewView::buildSide() {
    summary_->setObjectName("reviewSummary");
    details_->setObjectName("reviewDetails");
    list_->setObjectName("reviewTurns");
    list_->setColumnCount(4);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    QScrollArea* scroller = scrolling(new QWidget, Qt::StrongFocus);
    scrolled_ = new QVBoxLayout(scroller->widget());
    scrolled_->setContentsMargins({});
    scrolled_->addWidget(details_);
    scrolled_->addStretch();
    QPushButton* back = makeButton("leaveReview", [] { return tr("Back"); });
    connect(back, &QPushButton::clicked, this, &ReviewView::left);
    QLabel* title = makeLabel(Tone::Heading, [] { return tr("Review"); });
    title->setFont(scaledFont(font(), 1.5, QFont::DemiBold));
    title->setWordWrap(false);
    auto* side = new QWidget;
    side->setMinimumWidth(310);
    side_ = new QVBoxLayout(side);
    side_->addWidget(rowOf({title, nullptr, back}));
    side_->addWidget(list_, 1);
    side_->addWidget(heading_);
    side_->addWidget(scroller, 1);
    side_->addWidget(retry_);
    scrolled_->insertWidget(1, summary_);
    return side;
}

// On a low screen the summary scrolls with the turn's text.
void ReviewView::resizeEvent(QResizeEvent* /*event*/) {
    graph_->setMaximumHeight(std::max(graph_->minimumHeight(), height() / 4));
    if (QBoxLayout* home = height() < 560 ? scrolled_ : side_; home->indexOf(summary_) < 0) {
        home->insertWidget(1, summary_);
    }
}

void ReviewView::review(const GameRecord& record, const PictureFolders& folders, const Thoroughness& thoroughness) {
    game_ = record;
    if (review_ && review_->record().decisions.back().after == record.decisions.back().after) {
        seat(folders);
        return;
    }
    const QSignalBlocker quiet(list_);
    list_->clear();
    review_ = std::make_unique<GameReview>(record, thoroughness);
    connect(review_.get(), &GameReview::grew, this, &ReviewView::onGrown);
    for (std::size_t i = 0; i < review_->turns().size(); ++i) {
        auto* item = new QTreeWidgetItem(list_);
        item->setTextAlignment(3, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    wanted_ = Moment::Better;
    touched_ = false;
    seat(folders);
}

void ReviewView::seat(const PictureFolders& folders) {
    sides_ = std::make_shared<Sides>(game_, folders, Audience::ofTable(game_, TableOptions::load().bilingual));
    graph_->watch(sides_, review_.get());
    presentList();
    presentTurn();
}

int ReviewView::chosen() const {
    return list_->indexOfTopLevelItem(list_->currentItem());
}

const TurnReview* ReviewView::judgement() const {
    return chosen() >= 0 && chosen() < std::ssize(review_->judged()) ? &review_->judged()[chosen()] : nullptr;
}

void ReviewView::choose(int index) {
    list_->setCurrentItem(list_->topLevelItem(index));
}

// A user who has waited for the end is taken to the choice that cost the most.
void ReviewView::onGrown() {
    presentList();
    const std::vector<TurnReview>& judged = review_->judged();
    if (review_->finished() && !touched_) {
        const GameRecord& record = review_->record();
        choose(static_cast<int>(
            std::ranges::max_element(judged, {},
                                     [&](const TurnReview& one) {
                                         return std::pair(!record.state().result.winners.has(one.turn.seat), one.loss);
                                     }) -
            judged.begin()));
    }
    presentTurn();
}

void ReviewView::presentList() {
    const std::vector<TurnReview>& judged = review_->judged();
    const std::vector<int> turning = turningPoints(sides_->rules(), judged);
    for (int i = 0; i < list_->topLevelItemCount(); ++i) {
        QTreeWidgetItem& item = *list_->topLevelItem(i);
        const PlayedTurn& turn = review_->turns()[i];
        item.setText(0, QString::number(turn.number));
        item.setText(1, sides_->person(turn.seat).isEmpty() ? sides_->name(turn.seat) : sides_->person(turn.seat));
        if (i >= std::ssize(judged)) {
            item.setText(2, "…");
            continue;
        }
        const TurnReview& one = judged[i];
        item.setText(2, ReviewText::marked(one));
        item.setForeground(2, colorOf(one.mark(), palette()));
        item.setText(3, ReviewText::luck(one).isEmpty() ? QString() : ReviewText::points(one.luck));
        for (int column = 0; column < list_->columnCount(); ++column) {
            item.setFont(column,
                         scaledFont(font(), 1, std::ranges::count(turning, i) > 0 ? QFont::Bold : QFont::Normal));
        }
    }
    summary_->setText(sides_->audience().inLines([&] {
        QStringList lines =
            review_->finished()
                ? ReviewText::summary(*sides_, review_->record(), judged)
                : QStringList{tr("Judging turn %1 of %2…").arg(judged.size() + 1).arg(review_->turns().size())};
        lines << ReviewText::caveat(review_->record(), review_->turns());
        return lines.join('\n').trimmed();
    }));
}

std::vector<Action> ReviewView::actionsOf(Moment moment) const {
    if (moment == Moment::Better) {
        return judgement()->better;
    }
    const PlayedTurn& turn = review_->turns()[chosen()];
    std::vector<Action> actions;
    for (int i = turn.first; moment == Moment::Played && i <= turn.last; ++i) {
        actions.push_back(*review_->record().decisions[i].action);
    }
    return actions;
}

void ReviewView::presentTurn() {
    const TurnReview* judged = judgement();
    const bool hasBetter = judged != nullptr && !judged->better.empty();
    const Moment moment = wanted_ == Moment::Better && !hasBetter ? Moment::Played : wanted_;
    for (QAbstractButton* button : moments_->buttons()) {
        button->setEnabled(chosen() >= 0 && (hasBetter || static_cast<Moment>(moments_->id(button)) != Moment::Better));
    }
    moments_->button(static_cast<int>(moment))->setChecked(true);
    retry_->setEnabled(chosen() >= 0);
    graph_->setChosen(chosen());
    presentBoard();
    if (chosen() < 0) {
        heading_->clear();
        details_->clear();
        return;
    }
    const PlayedTurn& turn = review_->turns()[chosen()];
    heading_->setText(tr("Turn %1: %2").arg(QString::number(turn.number), sides_->player(turn.seat).in(Form::Nom)));
    const Audience& readers = sides_->audience();
    QStringList parts;
    if (judged != nullptr) {
        parts << readers.inLines([&] { return ReviewText::verdict(*judged); })
              << readers.inLines([&] { return hasBetter ? ReviewText::whyBetter(*sides_, judged->reason) : QString(); })
              << readers.inLines([&] { return ReviewText::luck(*judged); });
    }
    if (moment != Moment::Before) {
        const State& before = review_->record().stateAfter(turn.first - 1);
        parts << readers.versionsOf([&] {
            return (moment == Moment::Played ? tr("As played") : tr("The better turn")) + ":\n" +
                   ReviewText::numbered(*sides_, before, actionsOf(moment)).join('\n');
        });
    }
    parts.removeAll(QString());
    details_->setText(parts.join("\n\n"));
}

void ReviewView::presentBoard() {
    if (!review_) {
        return;
    }
    const GameRecord& record = review_->record();
    const State& before = chosen() < 0 ? record.state() : record.stateAfter(review_->turns()[chosen()].first - 1);
    BoardPicture picture{.sides = sides_, .state = before, .traced = board_->cursorCell()};
    if (chosen() >= 0) {
        showPlan(picture,
                 TurnPlan::along(*record.rules, before, actionsOf(static_cast<Moment>(moments_->checkedId()))));
        picture.forecast = forecastOf(*record.rules, picture.state);
    }
    hand_->setItems(sides_, TileStrip::each(before[before.turn.seat].hand));
    board_->setPicture(std::move(picture));
}

} // namespace hexwright
