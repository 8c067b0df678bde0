#include "editor/forms/emblem_gallery.h"

#include "editor/forms/emblem_words.h"
#include "editor/pictures/emblems.h"
#include "editor/pictures/glyphs.h"
#include "editor/widgets/searching.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace hexwright {
namespace {

class EmblemNames final : public QStringListModel {
public:
    using QStringListModel::QStringListModel;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return QStringListModel::data(index, role == Qt::ToolTipRole ? Qt::DisplayRole : role);
    }
};

class EmblemDelegate final : public QStyledItemDelegate {
public:
    EmblemDelegate(const TilePainter& painter, QObject* parent) : QStyledItemDelegate(parent), painter_(painter) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {50, 50};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(selected ? option.palette.highlight() : option.palette.midlight());
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
        }
        painter_.paintSymbol(*painter, index.data().toString().toStdString(), option.rect.adjusted(6, 6, -6, -6),
                             (selected ? option.palette.highlightedText() : option.palette.text()).color());
        painter->restore();
    }

private:
    const TilePainter& painter_;
};

} // namespace

EmblemGallery::EmblemGallery(const TilePainter& painter, bool withGlyphs)
    : withGlyphs_(withGlyphs), names_(new EmblemNames(this)), view_(new QListView),
      search_(searchField(tr("Search emblems: skull, wolf, gun…"), view_)) {
    view_->setModel(names_);
    view_->setItemDelegate(new EmblemDelegate(painter, this));
    view_->setFlow(QListView::LeftToRight);
    view_->setWrapping(true);
    view_->setResizeMode(QListView::Adjust);
    view_->setUniformItemSizes(true);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setMinimumHeight(160);
    view_->setAccessibleName(tr("Emblems"));
    view_->viewport()->setAttribute(Qt::WA_Hover);
    QLabel* credit =
        plainLabel(Tone::Quiet, emblemNames().isEmpty() ? tr("This build has no emblems.") : emblemCredit());
    credit->setFont(scaledFont(font(), 0.8));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search_);
    layout->addWidget(view_, 1);
    layout->addWidget(credit);
    setFocusProxy(search_);
    connect(search_, &QLineEdit::textChanged, this, &EmblemGallery::list);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (!view_->selectionModel()->hasSelection()) {
            view_->setCurrentIndex(names_->index(0));
        }
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!now.isEmpty() && !choosing_) {
            const QScopedValueRollback busy(choosing_, true);
            emit chosen(now.indexes().front().data().toString().toStdString());
        }
    });
}

void EmblemGallery::list() {
    const QString query = searchable(search_->text()).trimmed();
    QStringList names = withGlyphs_ ? glyphNames().filter(query) : QStringList();
    for (const QString& words : englishSearches(query)) {
        names << (words.isEmpty()  ? suggestedEmblems(subject_, current_)
                  : words == query ? findEmblems(words)
                                   : emblemsOfWord(words));
    }
    names.removeDuplicates();
    names_->setStringList(names);
}

void EmblemGallery::showEvent(QShowEvent* /*event*/) {
    if (search_->text().isEmpty()) {
        list();
    }
    setCurrent(current_.toStdString());
}

void EmblemGallery::showFor(const Tile& tile) {
    const QString subject = QString::fromStdString(tile.name.in("en") + " " + tile.name.in("pl"));
    current_ = QString::fromStdString(tile.emblem);
    if (subject != std::exchange(subject_, subject) && isVisible() && search_->text().isEmpty()) {
        list();
    }
    if (isVisible()) {
        setCurrent(tile.emblem);
    }
}

void EmblemGallery::setCurrent(const std::string& name) {
    if (choosing_) {
        return;
    }
    const QScopedValueRollback busy(choosing_, true);
    const QModelIndex index =
        names_->index(static_cast<int>(names_->stringList().indexOf(QString::fromStdString(name))));
    view_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    if (!index.isValid()) {
        view_->clearSelection();
    }
}

QToolButton* emblemButton(const Workbench& bench, bool pictures, const std::function<void(const std::string&)>& set) {
    auto* button = new QToolButton;
    button->setIconSize({24, 24});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setText(EmblemGallery::tr("Choose…"));
    QObject::connect(button, &QToolButton::clicked, button, [bench, pictures, set, button] {
        auto* dialog = new QDialog(button);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(EmblemGallery::tr("Emblems"));
        const auto finish = [dialog, set](const std::string& name) {
            set(name);
            dialog->accept();
        };
        auto* gallery = new EmblemGallery(bench.painter, pictures);
        const auto picked = std::make_shared<std::string>();
        QObject::connect(gallery, &EmblemGallery::chosen, dialog,
                         [picked](const std::string& name) { *picked = name; });
        QPushButton* use = pushButton("use", EmblemGallery::tr("Use it"), [finish, picked, dialog] {
            picked->empty() ? dialog->reject() : finish(*picked);
        });
        QObject::connect(gallery->findChild<QListView*>(), &QListView::doubleClicked, use, &QPushButton::click);
        QPushButton* own = pushButton("picture", EmblemGallery::tr("Your own picture…"), [bench, dialog, finish] {
            if (const std::string file = bench.choosePicture(dialog); !file.empty()) {
                finish(file);
            }
        });
        auto* layout = new QVBoxLayout(dialog);
        layout->addWidget(gallery);
        layout->addWidget(
            rowOf({pushButton("none", EmblemGallery::tr("None"), [finish] { finish(""); }), own, nullptr,
                   pushButton("cancel", EmblemGallery::tr("Cancel"), [dialog] { dialog->reject(); }), use}));
        own->setVisible(pictures);
        use->setDefault(true);
        dialog->resize(fittedToScreen({600, 520}, *dialog));
        dialog->open();
    });
    return button;
}

void showEmblem(QToolButton& button, const Workbench& bench, const std::string& name) {
    button.setIcon(name.empty() ? QIcon()
                                : definitionIcon(bench.painter, bench.document.file(), {.id = name, .icon = name}));
    button.setToolTip(plainToolTip(QString::fromStdString(name)));
}

} // namespace hexwright
