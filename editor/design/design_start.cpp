#include "editor/design/design_start.h"

#include "editor/design/pack_shelf.h"
#include "editor/library/pack_library.h"
#include "editor/text/language.h"

#include "editor/widgets/pack_labels.h"
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace hexwright {
namespace {

QListWidget* packStrip(const QString& name) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({84, 84});
    list->setGridSize({130, 116});
    list->setTextElideMode(Qt::ElideMiddle);
    list->setFrameShape(QFrame::NoFrame);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->viewport()->setBackgroundRole(QPalette::Window);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    return list;
}

} // namespace

DesignStart::DesignStart(const DesignMenus& menus, PackShelf& shelf, PackLibrary& library, const TilePainter& painter) {
    QWidget* buttons = rowOf({});
    for (const char* name : {"newFaction", "newAddOn", "open", "fromPictures"}) {
        QAction* action = menus.action(name);
        QPushButton* button = pushButton(QString(name) + "Button", action->text(), [action] { action->trigger(); });
        button->setMinimumHeight(38);
        button->setDefault(buttons->layout()->isEmpty());
        buttons->layout()->addWidget(button);
    }
    QLabel* ownTitle = plainLabel(Tone::Caption, tr("Your packs"));
    QListWidget* own = packStrip("ownPacks");
    QListWidget* builtIn = packStrip("builtInPacks");
    auto* column = new QWidget;
    column->setMaximumWidth(960);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(10);
    layout->addWidget(plainLabel(Tone::Title, tr("Design a faction or an add-on")));
    layout->addWidget(plainLabel(
        Tone::Quiet, tr("Click marks onto tiles. The rules text, the game and the printed sheets follow from them.")));
    layout->addWidget(buttons);
    layout->addSpacing(10);
    layout->addWidget(ownTitle);
    layout->addWidget(own, 1);
    layout->addWidget(plainLabel(Tone::Caption, tr("Or start from a copy")));
    layout->addWidget(builtIn, 3);
    auto* page = new QHBoxLayout(this);
    page->setContentsMargins(24, 28, 24, 8);
    page->addWidget(column);

    const auto offer = [&painter, &library](QListWidget* list, const PackFile& file) {
        auto* item = new QListWidgetItem(backIcon(painter, file), labelAmong(library.packs(), file), list);
        item->setData(Qt::UserRole, file.path);
        item->setToolTip(plainToolTip(file.builtIn() ? item->text() : file.path));
    };
    for (const PackFile& file : builtInPacks()) {
        offer(builtIn, file);
    }
    const auto listOwn = [&library, own, ownTitle, offer] {
        own->clear();
        for (const PackFile& file : library.packs()) {
            if (!file.builtIn()) {
                offer(own, file);
            }
        }
        own->setVisible(own->count() > 0);
        ownTitle->setVisible(own->count() > 0);
    };
    listOwn();
    connect(&library, &PackLibrary::changed, this, listOwn, Qt::QueuedConnection);
    // A click may come as both signals; the first hides this page.
    const auto openOn = [&](auto signal) {
        connect(builtIn, signal, this, [this, &shelf, builtIn](const QListWidgetItem* item) {
            if (isVisible()) {
                shelf.copy(builtInPacks().at(builtIn->row(item)));
            }
        });
        connect(own, signal, this, [this, &shelf](const QListWidgetItem* item) {
            if (isVisible()) {
                shelf.open(item->data(Qt::UserRole).toString());
            }
        });
    };
    openOn(&QListWidget::itemClicked);
    openOn(&QListWidget::itemActivated);
}

} // namespace hexwright
