#include "editor/forms/workbench.h"

#include "editor/document/pack_pictures.h"
#include "editor/document/pack_storage.h"
#include "editor/files/user_folders.h"

#include <QApplication>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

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
    const QString path =
        QFileDialog::getOpenFileName(parent, QCoreApplication::translate("Workbench", "Choose a picture"),
                                     QSettings().value(key, pathOf(UserFolder::Pictures)).toString(),
                                     QCoreApplication::translate("Workbench", "Pictures") +
                                         " (*.png *.jpg *.jpeg *.jfif *.webp *.svg *.PNG *.JPG *.JPEG *.WEBP *.SVG)");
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

} // namespace hexwright
