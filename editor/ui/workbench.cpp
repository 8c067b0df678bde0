#include "editor/ui/workbench.h"

#include "editor/document/pack_pictures.h"
#include "editor/document/pack_storage.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QToolButton>

namespace hexwright {
namespace {

std::string reported(PackDocument& document, const AddedPicture& added) {
    if (!added.message.isEmpty()) {
        emit document.troubled(added.message);
    }
    return added.file;
}

} // namespace

QString Workbench::folder() const {
    return document.storage().folder();
}

void Workbench::follow(QWidget* widget, const std::function<void()>& refresh) const {
    for (const auto signal : {&PackDocument::changed, &PackDocument::selectionChanged, &PackDocument::saved}) {
        QObject::connect(&document, signal, widget, refresh);
    }
    refresh();
}

std::string Workbench::choosePicture(QWidget* parent) const {
    const char* const key = "design/pictureFolder";
    const QString path = QFileDialog::getOpenFileName(
        parent, QCoreApplication::translate("Workbench", "Choose a picture"),
        QSettings().value(key, QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)).toString(),
        QCoreApplication::translate("Workbench", "Pictures") + " (*.png *.jpg *.jpeg *.svg *.PNG *.JPG *.JPEG *.SVG)");
    if (path.isEmpty()) {
        return {};
    }
    QSettings().setValue(key, QFileInfo(path).absolutePath());
    return reported(document, addPicture(path, folder()));
}

std::string Workbench::takePicture(const QMimeData& data) const {
    const QStringList files = pictureFilesIn(data);
    return reported(document, files.isEmpty() ? addPicture(qvariant_cast<QImage>(data.imageData()), folder())
                                              : addPicture(files.front(), folder()));
}

void Workbench::setPicture(const std::string& file) const {
    if (!file.empty()) {
        document.editTiles({QCoreApplication::translate("Workbench", "Set picture")},
                           [&](Tile& tile) { tile.picture = {.file = file, .wholeFace = tile.picture.wholeFace}; });
    }
}

QStringList pictureFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && hasPictureSuffix(url.toLocalFile())) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

bool holdsPicture(const QMimeData& data) {
    return data.hasImage() || !pictureFilesIn(data).isEmpty();
}

QIcon symbolIcon(const TilePainter& painter, const std::string& name) {
    return paintedIcon([&painter, name](QPainter& on, const QRectF& box, const QColor& color) {
        painter.paintSymbol(on, name, box, color);
    });
}

QIcon definitionIcon(const TilePainter& painter, const PackFile& file, const Definition& definition) {
    return paintedIcon([&painter, pack = file.pack, folder = file.folder(), definition](QPainter& on, const QRectF& box,
                                                                                        const QColor& color) {
        painter.paintIcon(on, {*pack, folder}, definition, box, color);
    });
}

QIcon backIcon(const TilePainter& painter, const PackFile& file) {
    return paintedIcon([&painter, file](QPainter& on, const QRectF& box, const QColor& /*color*/) {
        painter.paintBack(on, file, Placement::filling(box));
    });
}

QLabel* plainLabel(Tone tone, const QString& text) {
    QLabel* label = makeLabel(tone);
    label->setText(text);
    return label;
}

QPushButton* pushButton(const QString& name, const QString& text, const std::function<void()>& clicked) {
    auto* button = new QPushButton(withoutShortcut(text));
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, clicked);
    return button;
}

QToolButton* iconButton(const QString& name, Icon icon, const QString& tip, const std::function<void()>& clicked) {
    QToolButton* button = makeToolButton(name, icon, [tip] { return tip; });
    button->setIconSize({16, 16});
    QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            layout->addStretch(1);
            continue;
        }
        layout->addWidget(widget);
        if (row->focusProxy() == nullptr && (widget->focusPolicy() != Qt::NoFocus || widget->focusProxy() != nullptr)) {
            row->setFocusProxy(widget);
        }
    }
    return row;
}

void accentuate(QToolButton& button, bool on) {
    QPalette colors;
    if (on) {
        colors.setColor(QPalette::Button, QApplication::palette().highlight().color());
        colors.setColor(QPalette::ButtonText, QApplication::palette().highlightedText().color());
    }
    button.setPalette(colors);
}

QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QSize fittedToScreen(QSize wanted, const QWidget& window) {
    return wanted.boundedTo(window.screen()->availableSize() - QSize(16, 48));
}

void tell(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Hexwright", message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace hexwright
