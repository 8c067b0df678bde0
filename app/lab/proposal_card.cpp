#include "app/lab/proposal_card.h"

#include "app/lab/report_card.h"
#include "app/narration/balance_text.h"
#include "editor/versions/tile_pair_list.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexwright {
namespace {

constexpr int proposalMargin = 14;

} // namespace

ProposalCard::ProposalCard(const Balancing& balancing, int proposal, const PackFile& file, const TilePainter& painter)
    : tiles_(new TilePairList(painter)) {
    auto* head = new QHBoxLayout;
    head->addWidget(plainLabel(Tone::Heading, BalanceText::title(balancing, proposal)), 1);
    head->addWidget(pushButton("labApplyProposal" + QString::number(proposal + 1), tr("Apply in the editor"),
                               [this] { emit applied(); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(proposalMargin, 8, proposalMargin, 8);
    column->setSpacing(4);
    column->addLayout(head);
    for (QLabel* label : {plainLabel(Tone::Quiet, BalanceText::outcome(balancing, proposal)),
                          plainLabel(Tone::Body, BalanceText::edits(balancing, proposal).join('\n'))}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setMinimumWidth(1); // a long name must not widen the page
        column->addWidget(label);
    }
    PackFile after = file;
    after.pack = withChanges(*file.pack, balancing.proposals[proposal].edits);
    tiles_->present(file, after, false);
    tiles_->setSelectionMode(QAbstractItemView::NoSelection);
    tiles_->setFocusPolicy(Qt::NoFocus);
    tiles_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tiles_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column->addWidget(tiles_);
}

void ProposalCard::paintEvent(QPaintEvent* /*event*/) {
    paintCardGround(*this);
}

// The list is as tall as its tiles, so that the page scrolls as one.
void ProposalCard::resizeEvent(QResizeEvent* /*event*/) {
    const int inARow = std::max((width() - 2 * proposalMargin - 1) / tiles_->gridSize().width(), 1);
    tiles_->setFixedHeight((tiles_->count() + inARow - 1) / inARow * tiles_->gridSize().height());
}

} // namespace hexwright
