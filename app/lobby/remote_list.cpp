#include "app/lobby/remote_list.h"

#include "app/remote/remote_text.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace hexwright {

RemoteList::RemoteList(const RemoteGames& games) : games_(games), rows_(new QTreeWidget) {
    rows_->setObjectName("remoteGames");
    rows_->setColumnCount(3);
    rows_->setHeaderHidden(true);
    rows_->setRootIsDecorated(false);
    rows_->setFrameShape(QFrame::NoFrame);
    rows_->setAllColumnsShowFocus(true);
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rows_->header()->setSectionResizeMode(QHeaderView::Stretch);
    rows_->viewport()->setCursor(Qt::PointingHandCursor);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 8);
    column->setSpacing(4);
    column->addWidget(makeLabel(Tone::Caption, [] { return tr("With people elsewhere"); }));
    column->addWidget(rows_);
    const auto choose = [this](QTreeWidgetItem* row) { emit chosen(row->data(0, Qt::UserRole).toString()); };
    connect(rows_, &QTreeWidget::itemClicked, this, choose);
    connect(rows_, &QTreeWidget::itemActivated, this, choose);
    connect(&games, &RemoteGames::changed, this, &RemoteList::present);
    onLanguage(this, [this] {
        rows_->setAccessibleName(tr("With people elsewhere"));
        present();
    });
}

// The rows stay, so that the focus does.
void RemoteList::present() {
    const int count = static_cast<int>(games_.all().size());
    const int rowHeight = fontMetrics().height() + 12;
    while (rows_->topLevelItemCount() > count) {
        delete rows_->topLevelItem(count);
    }
    for (int index = 0; index < count; ++index) {
        const RemoteGame& game = *games_.all()[index];
        QTreeWidgetItem* row =
            index < rows_->topLevelItemCount() ? rows_->topLevelItem(index) : new QTreeWidgetItem(rows_);
        QStringList others;
        for (const auto& [id, member] : game.post().members()) {
            if (id != game.me() && game.table() && game.table()->hasSeatFor(id)) {
                others << RemoteText::name(game, id) + " (" + RemoteText::presence(game, id) + ')';
            }
        }
        const int unread = game.unreadRemarks();
        const QStringList texts{RemoteText::title(game), others.join(", "),
                                RemoteText::status(game) +
                                    (unread > 0 ? ' ' + tr("%n new message(s).", nullptr, unread) : QString())};
        for (int column = 0; column < texts.size(); ++column) {
            row->setText(column, texts[column]);
            row->setToolTip(column, plainToolTip(texts[column]));
        }
        row->setData(0, Qt::UserRole, game.me());
        row->setSizeHint(0, {0, rowHeight});
        row->setFont(0, scaledFont(font(), 1, QFont::DemiBold));
        row->setFont(2, scaledFont(font(), 1, game.awaitsUser() ? QFont::Bold : QFont::Normal));
    }
    rows_->setFixedHeight(std::min(count, 5) * rowHeight + 2);
    if (count == 0 || parentWidget() != nullptr) {
        setVisible(count > 0);
    }
}

} // namespace hexwright
